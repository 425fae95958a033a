//! Lines of text from bytes as they arrive, in the encodings and line endings that a file may have.

use std::io::{self, BufRead, ErrorKind};

use encoding_rs::{Decoder, UTF_8};

use crate::script::stream::MOST_LINE_BYTES;

/// Enough for the parser to refuse a line, even if decoding has made three bytes of each one.
const MOST_KEPT_BYTES: usize = 4 * MOST_LINE_BYTES;

pub struct Lines<R> {
    input: R,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    decoded: String,
    /// How much of that has been read.
    used: usize,
    line: String,
    is_after_a_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            decoder: Some(UTF_8.new_decoder()),
            decoded: String::new(),
            used: 0,
            line: String::new(),
            is_after_a_return: false,
        }
    }

    /// Waits for no byte beyond the line's end. Of a line that is too long, it keeps the start.
    pub fn next(&mut self) -> io::Result<Option<&str>> {
        self.line.clear();
        loop {
            for character in self.decoded[self.used..].chars() {
                self.used += character.len_utf8();
                let was_after_a_return = self.is_after_a_return;
                self.is_after_a_return = character == '\r';
                match character {
                    '\n' if was_after_a_return => {}
                    '\n' | '\r' => return Ok(Some(&self.line)),
                    _ if self.line.len() < MOST_KEPT_BYTES => self.line.push(character),
                    _ => {}
                }
            }
            if !self.decode_more()? {
                return Ok((!self.line.is_empty()).then_some(&self.line));
            }
        }
    }

    /// Returns whether there may be more to read.
    fn decode_more(&mut self) -> io::Result<bool> {
        let Some(decoder) = &mut self.decoder else {
            return Ok(false);
        };
        let bytes = match self.input.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            bytes => bytes?,
        };
        let (has_ended, room) = (
            bytes.is_empty(),
            decoder.max_utf8_buffer_length(bytes.len()),
        );
        self.decoded.clear();
        self.decoded.reserve(room.unwrap_or(MOST_KEPT_BYTES));
        let (_, read, _) = decoder.decode_to_string(bytes, &mut self.decoded, has_ended);
        self.input.consume(read);
        self.used = 0;
        if has_ended {
            self.decoder = None;
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufReader, Read};

    use super::*;

    fn lines_of(input: impl BufRead) -> Vec<String> {
        let mut lines = Lines::new(input);
        std::iter::from_fn(|| lines.next().unwrap().map(str::to_owned)).collect()
    }

    #[test]
    fn lines_are_the_same_however_their_bytes_are_cut_up() {
        let text = "\u{feff}é\r\n\r\n世\rb\n\nc";
        let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [text.as_bytes(), &utf16] {
            for size in 1..8 {
                let lines = lines_of(BufReader::with_capacity(size, bytes));
                assert_eq!(lines, ["é", "", "世", "b", "", "c"]);
            }
        }
    }

    #[test]
    fn a_line_of_any_length_takes_little_memory() {
        let input = io::repeat(b'x').take(4 << 20).chain(&b"\nnext"[..]);
        let mut lines = Vec::new();
        let counted = allocation_counter::measure(|| lines = lines_of(BufReader::new(input)));
        assert!(counted.bytes_max < 128 << 10, "{}", counted.bytes_max);
        assert!(lines[0].len() > MOST_LINE_BYTES && lines[1] == "next");
    }
}
