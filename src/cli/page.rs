//! `framecade page`

use std::fs;
use std::path::PathBuf;

use flate2::Crc;
use quick_xml::escape::escape;

use super::output::{self, Outcome};
use crate::games::Catalog;
use crate::headless::{Error, files};

macro_rules! embedded {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../browser/page/", $name))),)*]
    };
}

const TEXTS: &[(&str, &str)] = &embedded!(
    "boot.js" "clip-worker.js" "files.js" "fullscreen.js" "gamepads.js" "index.html" "input.js"
    "layers.js" "main.js" "manifest.json" "menu.js" "module.js" "page.js" "share.js" "speaker.js"
    "style.css" "visit.js"
);
const ICON: (&str, &[u8]) = ("icon.png", include_bytes!("../../packaging/framecade.png"));
const WORKER: (&str, &str) = embedded!("service-worker.js")[0];
/// What `wasm-bindgen --target web --out-name framecade` writes.
const BINDINGS: [&str; 2] = ["framecade.js", "framecade_bg.wasm"];
const OUR_GAMES: &str = "Tetromino, Invaders and 2048";

/// Write the web page around this program's WebAssembly build
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade page site")]
pub struct Arguments {
    /// Where `wasm-bindgen --target web --out-name framecade` has put that build
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Arguments {
    pub fn execute(self, catalog: Catalog) -> Result<Outcome, Error> {
        let mut build = Crc::new();
        for name in BINDINGS {
            build.update(&fs::read(self.folder.join(name)).map_err(|cause| {
                let folder = self.folder.display();
                Error::BadInput(format!(
                    "{folder}: cannot read {name}: {cause}\n\
                     Run `wasm-bindgen --target web --out-name framecade` into that folder first."
                ))
            })?);
        }
        let games = Vec::from_iter(catalog.games().map(|game| game.title)).join(", ");
        for (name, text) in TEXTS {
            let text =
                (text.replace("Framecade", &catalog.title())).replace(OUR_GAMES, &escape(&games));
            build.update(text.as_bytes());
            files::write(&self.folder.join(name), text)?;
        }
        files::write(&self.folder.join(ICON.0), ICON.1)?;
        files::write(&self.folder.join(WORKER.0), worker(build.sum()))?;
        output::result(format_args!("Made {}", self.folder.display())).map(|()| Outcome::Success)
    }
}

/// The script that keeps this build's files for a visit offline.
fn worker(build: u32) -> String {
    let names = TEXTS.iter().map(|(name, _)| *name);
    let names = Vec::from_iter(names.chain(BINDINGS).chain([ICON.0]));
    (WORKER.1)
        .replace(r#"BUILD = """#, &format!(r#"BUILD = "{build}""#))
        .replace(r#"FILES = [""]"#, &format!("FILES = {names:?}"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_file_of_the_page_is_embedded() {
        let on_disk = fs::read_dir("src/browser/page").unwrap().flatten();
        let on_disk = BTreeSet::from_iter(on_disk.map(|file| file.file_name()));
        let embedded = TEXTS.iter().chain([&WORKER]).map(|(name, _)| name.into());
        assert_eq!(on_disk, embedded.collect());
    }
}
