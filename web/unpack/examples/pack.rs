//! Packs its standard input for `unpack`, onto its standard output.

use std::io;

use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> io::Result<()> {
    let options = LzmaOptions {
        dict_size: 2 << 20,
        // WebAssembly aligns nothing, so the byte before tells more than the position does.
        lc: 5,
        pb: 0,
        ..LzmaOptions::with_preset(9)
    };
    let mut packer = LzmaWriter::new_use_header(io::BufWriter::new(io::stdout()), &options, None)?;
    io::copy(&mut io::stdin(), &mut packer)?;
    io::Write::flush(&mut packer.finish()?)
}
