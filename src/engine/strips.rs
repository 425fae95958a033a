//! The strips along a rectangle's edges, from which screens are laid out.

use super::Rect;

impl Rect {
    pub(crate) const fn top_strip(self, h: i32) -> Self {
        Self { h, ..self }
    }

    pub(crate) const fn bottom_strip(self, h: i32) -> Self {
        Self::new(self.x, self.bottom() - h, self.w, h)
    }

    pub(crate) const fn left_strip(self, w: i32) -> Self {
        Self { w, ..self }
    }

    pub(crate) const fn right_strip(self, w: i32) -> Self {
        Self::new(self.right() - w, self.y, w, self.h)
    }

    /// What remains to the right of a left strip of this width.
    pub(crate) const fn without_left(self, w: i32) -> Self {
        self.right_strip(self.w - w)
    }
}
