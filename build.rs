//! Gives `framecade.exe` its icon and its manifest. Other programs and platforms get nothing.
//!
//! The crates for this need a resource compiler, and everyone who uses the library would have to
//! build them. So the `.res` file, which is only a list of headed blocks, is written here.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const MANIFEST_FILE: &str = "packaging/windows/framecade.manifest";
/// By their width, in which Windows writes 256 as 0.
const ICON_FILES: [(u8, &str); 4] = [
    (16, "packaging/windows/icon-16.png"),
    (32, "packaging/windows/icon-32.png"),
    (48, "packaging/windows/icon-48.png"),
    (0, "packaging/framecade.png"),
];

const RT_ICON: u16 = 3;
const RT_GROUP_ICON: u16 = 14;
const RT_MANIFEST: u16 = 24;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if target("OS") != "windows" {
        return;
    }
    match linkable_resources() {
        Ok(file) => println!("cargo::rustc-link-arg-bin=framecade={}", file.display()),
        Err(cause) => println!("cargo::warning=framecade.exe gets no icon or manifest: {cause}"),
    }
}

fn target(property: &str) -> String {
    env::var(format!("CARGO_CFG_TARGET_{property}")).unwrap_or_default()
}

fn linkable_resources() -> io::Result<PathBuf> {
    let file = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("framecade.res");
    fs::write(&file, resources()?)?;
    match target("ENV").as_str() {
        "msvc" => Ok(file),
        _ => object_for_mingw(&file),
    }
}

/// MinGW's linker cannot read a `.res` file.
fn object_for_mingw(resources: &Path) -> io::Result<PathBuf> {
    let object = resources.with_extension("o");
    let converts = |windres: &str| {
        let status = Command::new(windres).arg(resources).arg(&object).status();
        status.is_ok_and(|status| status.success())
    };
    match converts(&format!("{}-w64-mingw32-windres", target("ARCH"))) || converts("windres") {
        true => Ok(object),
        false => Err(io::Error::other("windres is missing, or failed")),
    }
}

fn resources() -> io::Result<Vec<u8>> {
    // An empty block marks the format.
    let mut file = block(0, 0, &[]);
    let mut icon_group = words(&[0, 1, ICON_FILES.len() as u16]);
    for (id, (width, path)) in (1..).zip(ICON_FILES) {
        let png = read(path)?;
        file.extend(block(RT_ICON, id, &png));
        // Square, with no palette, and one plane of 32 bits.
        icon_group.extend([width, width, 0, 0]);
        icon_group.extend(words(&[1, 32]));
        icon_group.extend((png.len() as u32).to_le_bytes());
        icon_group.extend(id.to_le_bytes());
    }
    file.extend(block(RT_GROUP_ICON, 1, &icon_group));
    file.extend(block(RT_MANIFEST, 1, &read(MANIFEST_FILE)?));
    Ok(file)
}

/// A `RESOURCEHEADER`, with no version, flags or language, and then the data.
fn block(kind: u16, id: u16, data: &[u8]) -> Vec<u8> {
    const HEADER_BYTES: u32 = 32;
    const BY_NUMBER: u16 = 0xffff;
    let mut block = Vec::from_iter((data.len() as u32).to_le_bytes());
    block.extend(HEADER_BYTES.to_le_bytes());
    block.extend(words(&[BY_NUMBER, kind, BY_NUMBER, id]));
    block.resize(HEADER_BYTES as usize, 0);
    block.extend(data);
    block.resize(block.len().next_multiple_of(4), 0);
    block
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn read(path: &str) -> io::Result<Vec<u8>> {
    println!("cargo::rerun-if-changed={path}");
    fs::read(path)
}
