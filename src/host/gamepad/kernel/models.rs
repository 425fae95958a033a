//! Common gamepads that have no driver of their own, and so give their buttons only numbers. The
//! numbers are those that SDL_GameControllerDB records.

/// The number, from 1, of the button for each of `numbered::BUTTONS`, or 0 if there is none.
pub type Order = [usize; 10];

//                          A  B  X  Y  L  R  L2 R2 Select Start
const PLAYSTATION: Order = [2, 3, 1, 4, 5, 6, 7, 8, 9, 10];
pub const XBOX: Order = [1, 2, 3, 4, 5, 6, 0, 0, 7, 8];
const ANDROID: Order = [1, 2, 4, 5, 7, 8, 9, 10, 11, 12];
/// Numbered by labels that stand as on a Nintendo pad, with A on the right.
const ANDROID_MIRRORED: Order = [2, 1, 5, 4, 7, 8, 9, 10, 11, 12];

const EIGHT_BIT_DO: u16 = 0x2dc8;
const LOGITECH: u16 = 0x046d;
const MICROSOFT: u16 = 0x045e;
/// Sony, Mad Catz, Brook, PDP, Hori, Razer, PowerA and Qanba.
const PLAYSTATION_MAKERS: [u16; 8] = [
    0x054c, 0x0738, 0x0c12, 0x0e6f, 0x0f0d, 0x1532, 0x20d6, 0x2c22,
];

pub fn order(vendor: u16, product: u16, buttons: usize) -> Option<Order> {
    match (vendor, product) {
        // The Xbox One S pad by Bluetooth, and the many that pose as it.
        (MICROSOFT, 0x02e0) => Some(XBOX),
        // Dual Action and F310, RumblePad 2 and F510, F710, and Precision.
        (LOGITECH, 0xc216 | 0xc218 | 0xc219 | 0xc21a) => Some(PLAYSTATION),
        // Both of their orders need a twelfth button for Start.
        (EIGHT_BIT_DO, _) if buttons < 12 => None,
        // The SN30, SF30, Pro, Lite, Zero 2 and Micro, and their receivers.
        (
            EIGHT_BIT_DO,
            0x2830
            | 0x2862
            | 0x2865
            | 0x3010
            | 0x3101..=0x3104
            | 0x3230
            | 0x3810
            | 0x3820
            | 0x5103
            | 0x5111
            | 0x5112
            | 0x6000..=0x6009
            | 0x6100..=0x6102
            | 0x9000..=0x9020
            | 0xab21,
        ) => Some(ANDROID_MIRRORED),
        (EIGHT_BIT_DO, _) => Some(ANDROID),
        // A PlayStation 3 pad has 13 buttons, and one for the PlayStation 4 or the Switch has 14.
        _ if PLAYSTATION_MAKERS.contains(&vendor) && matches!(buttons, 13 | 14) => {
            Some(PLAYSTATION)
        }
        _ => None,
    }
}
