//! Colours, and those that all screens share. A piece of scenery has its own beside its code.

/// Red, green, blue and alpha, as the frame holds them.
pub type Pixel = [u8; 4];

/// An opaque colour. [`rgb`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub(crate) Pixel);

impl Color {
    /// A colour some sixteenths of the way to another.
    #[inline]
    pub const fn blend(self, to: Self, sixteenths: u16) -> Self {
        // Every other channel, so that two are mixed in one multiplication.
        const PAIR: u32 = 0x00ff_00ff;
        let (from, to) = (u32::from_le_bytes(self.0), u32::from_le_bytes(to.0));
        let less = 16_u32.saturating_sub(sixteenths as u32);
        let more = 16 - less;
        let even = ((from & PAIR) * less + (to & PAIR) * more) >> 4 & PAIR;
        let odd = ((from >> 8 & PAIR) * less + (to >> 8 & PAIR) * more) >> 4 & PAIR;
        Self((even | odd << 8).to_le_bytes())
    }
}

pub const fn tones<const N: usize>(hexes: [u32; N]) -> [Color; N] {
    let (mut colors, mut index) = ([INK; N], 0);
    while index < N {
        colors[index] = rgb(hexes[index]);
        index += 1;
    }
    colors
}

/// The colour `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color([red, green, blue, 255])
}

/// Three shades of one hue, for bevels and shading. [`ramp`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp {
    /// Where the light falls.
    pub light: Color,
    /// The hue itself.
    pub base: Color,
    /// In the shade.
    pub dark: Color,
}

impl Ramp {
    pub(crate) const fn new(light: Color, base: Color, dark: Color) -> Self {
        Self { light, base, dark }
    }

    /// The lightest first.
    pub(crate) const fn shades(self) -> [Color; 3] {
        [self.light, self.base, self.dark]
    }

    pub(crate) const fn blend(self, to: Color, sixteenths: u16) -> Self {
        Self::new(
            self.light.blend(to, sixteenths),
            self.base.blend(to, sixteenths),
            self.dark.blend(to, sixteenths),
        )
    }
}

/// From three colours, each `0xRRGGBB`.
pub const fn ramp(light: u32, base: u32, dark: u32) -> Ramp {
    Ramp::new(rgb(light), rgb(base), rgb(dark))
}

/// The darkest of the eight neutrals, and `k` in a sprite.
pub const INK: Color = rgb(0x090a1a);
/// The second darkest neutral.
pub const NIGHT: Color = rgb(0x13152e);
/// The third darkest neutral, and `n` in a sprite.
pub const NAVY: Color = rgb(0x1d2145);
/// The fourth darkest neutral, and `d` in a sprite.
pub const DUSK: Color = rgb(0x2f3566);
/// The fifth darkest neutral, and `s` in a sprite.
pub const SLATE: Color = rgb(0x4f5896);
/// The sixth darkest neutral, and `g` in a sprite.
pub const GREY: Color = rgb(0x8f98c8);
/// The seventh darkest neutral, and `l` in a sprite.
pub const SILVER: Color = rgb(0xc5cbea);
/// The lightest neutral, and `w` or `#` in a sprite.
pub const WHITE: Color = rgb(0xf6f7ff);

/// Its base is `r` in a sprite.
pub const RED: Ramp = ramp(0xff9494, 0xf0404f, 0x9c1f3f);
/// Its base is `o` in a sprite.
pub const ORANGE: Ramp = ramp(0xffc27a, 0xf78a2b, 0xa84c1e);
/// Its base is `y` in a sprite.
pub const YELLOW: Ramp = ramp(0xfff3a0, 0xfad334, 0xb5861b);
/// Its base is `e` in a sprite.
pub const GREEN: Ramp = ramp(0xa8f590, 0x47cf58, 0x1f7f4a);
/// Its base is `c` in a sprite.
pub const CYAN: Ramp = ramp(0xa5f4ff, 0x33cfe8, 0x1a7fa8);
/// Its base is `b` in a sprite.
pub const BLUE: Ramp = ramp(0x93b4ff, 0x4272f5, 0x2a3aa8);
/// Its base is `p` in a sprite.
pub const PURPLE: Ramp = ramp(0xdba3ff, 0xa855ec, 0x622ea8);
/// Its base is `m` in a sprite.
pub const PINK: Ramp = ramp(0xffb3d9, 0xf562ac, 0xa52f7d);
pub const PEARL: Ramp = Ramp::new(WHITE, SILVER, GREY);
pub const STEEL: Ramp = Ramp::new(SILVER, GREY, SLATE);
pub const SHADE: Ramp = Ramp::new(SLATE, DUSK, NAVY);

/// Stand-ins that differ in lightness as well as in hue, around the colours of Okabe and Ito.
pub const FOR_COLOR_BLINDNESS: [(Ramp, Ramp); 8] = [
    (RED, ramp(0xf59150, 0xc24d00, 0x7a2e00)),
    (ORANGE, ramp(0xffcd66, 0xe69f00, 0x946400)),
    (YELLOW, ramp(0xfffbc0, 0xf5ec62, 0xaaa02a)),
    (GREEN, ramp(0x62d6b0, 0x009e73, 0x005c45)),
    (CYAN, ramp(0xd0eeff, 0x86cdf5, 0x3a86b5)),
    (BLUE, ramp(0x5a9ce0, 0x1159b8, 0x0b3470)),
    (PURPLE, ramp(0xf2bcda, 0xcc79a7, 0x86456a)),
    (PINK, ramp(0xa8a0b8, 0x6e6680, 0x433d52)),
];

/// The colour of a letter in a sprite sheet. The digits stand for the shades of two ramps.
pub fn by_letter(letter: char, [ramp, second]: [Ramp; 2]) -> Option<Color> {
    Some(match letter {
        '1' => ramp.light,
        '2' => ramp.base,
        '3' => ramp.dark,
        '4' => second.light,
        '5' => second.base,
        '6' => second.dark,
        'k' => INK,
        'n' => NAVY,
        'd' => DUSK,
        's' => SLATE,
        'g' => GREY,
        'l' => SILVER,
        'w' | '#' => WHITE,
        'r' => RED.base,
        'o' => ORANGE.base,
        'y' => YELLOW.base,
        'e' => GREEN.base,
        'c' => CYAN.base,
        'b' => BLUE.base,
        'p' => PURPLE.base,
        'm' => PINK.base,
        _ => return None,
    })
}
