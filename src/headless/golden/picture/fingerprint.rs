//! A note in a blessed PNG file, by which a check knows its pixels without inflating them.
//!
//! The note is the file's last chunk: a 128-bit hash of the pixels together with every byte of the
//! file before it. So it holds only while both are as they were blessed. It can only spare work:
//! where it is absent or does not hold, the pixels are decoded and compared.

use twox_hash::XxHash3_128;

use crate::headless::Frame;

/// The letters' case tells other programs to ignore the chunk, and to drop it if they edit the file.
const NAME: &[u8] = b"frCD";
const HASH_BYTES: usize = 16;
/// With its length, name and checksum.
const CHUNK_BYTES: usize = HASH_BYTES + 12;
const LAST_CHUNK: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";

/// The frame as a PNG file with a fingerprint.
pub fn encode(frame: &Frame) -> Vec<u8> {
    let png = frame.to_png();
    let body = &png[..png.len() - LAST_CHUNK.len()];
    [body, &ending(body, frame)].concat()
}

/// Whether [`encode`] made this file, of this frame.
pub fn holds(png: &[u8], frame: &Frame) -> bool {
    let (body, end) = png.split_at(png.len().saturating_sub(CHUNK_BYTES + LAST_CHUNK.len()));
    end.get(4..8) == Some(NAME) && end == ending(body, frame)
}

fn ending(body: &[u8], frame: &Frame) -> Vec<u8> {
    let hash = XxHash3_128::oneshot;
    let parts = [hash(body), hash(frame.rgba()), frame.width().into()].map(u128::to_be_bytes);
    let content = [NAME, &hash(parts.as_flattened()).to_be_bytes()].concat();
    let mut checksum = flate2::Crc::new();
    checksum.update(&content);
    let [length, checksum] = [HASH_BYTES as u32, checksum.sum()].map(u32::to_be_bytes);
    [&length, &content[..], &checksum, LAST_CHUNK].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fingerprint_holds_until_a_pixel_the_shape_or_a_byte_of_the_file_changes() {
        let rgba: Vec<u8> = (0..24).collect();
        let frame = |width, rgba: &[u8]| Frame::from_rgba(width, 6 / width, rgba).unwrap();
        let flipped = |bytes: &[u8], place: usize| {
            let mut bytes = bytes.to_vec();
            bytes[place] ^= 1;
            bytes
        };
        let png = encode(&frame(3, &rgba));
        assert!(holds(&png, &frame(3, &rgba)) && !holds(&png, &frame(2, &rgba)));
        assert!((0..rgba.len()).all(|place| !holds(&png, &frame(3, &flipped(&rgba, place)))));
        assert!((0..png.len()).all(|place| !holds(&flipped(&png, place), &frame(3, &rgba))));
    }

    #[test]
    fn a_file_with_a_fingerprint_is_a_sound_png() {
        let frame = Frame::from_rgba(1, 1, [1, 2, 3, 4]).unwrap();
        let mut options = png::DecodeOptions::default();
        options.set_skip_ancillary_crc_failures(false);
        let decoder = png::Decoder::new_with_options(std::io::Cursor::new(encode(&frame)), options);
        let (mut reader, mut pixel) = (decoder.read_info().unwrap(), [0; 4]);
        reader.next_frame(&mut pixel).unwrap();
        reader.finish().unwrap();
        assert_eq!(pixel, [1, 2, 3, 4]);
    }
}
