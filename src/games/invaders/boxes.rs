//! How the state tells where things are: as `[left, top, right, bottom]`, the last two exclusive.

use crate::engine::Rect;

pub fn edges(area: Rect) -> [i32; 4] {
    [area.x, area.y, area.right(), area.bottom()]
}

pub fn boxes(areas: &mut dyn Iterator<Item = Rect>) -> Vec<[i32; 4]> {
    areas.map(edges).collect()
}
