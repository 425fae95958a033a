//! A report as one web page, written a picture at a time.
//!
//! The results go into the page as JSON, and its script sets them as text, never as markup.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use base64::prelude::BASE64_STANDARD;
use base64::write::EncoderWriter;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use serde_json::{Value, json};

use super::{Case, Change, Fate, Orphan, Report};
use crate::headless::files;
use crate::headless::golden::command::CommandLine;
use crate::headless::golden::picture::{Difference, Mismatch, Png, Tolerance};

/// The page needs no other file until its pictures come to this. A browser cannot open much more,
/// so the rest are links.
const MOST_EMBEDDED_BYTES: u64 = 200_000_000;

struct Page<'a, W> {
    out: W,
    report: &'a Report,
    tolerance: &'a Tolerance,
    /// How many more bytes of pictures it may hold.
    room: u64,
    has_entries: bool,
}

enum Picture {
    File(PathBuf),
    Png(Vec<u8>),
}

pub fn write_page(
    report: &Report,
    tolerance: &Tolerance,
    command: &CommandLine,
    out: impl Write,
) -> io::Result<()> {
    let (room, has_entries) = (MOST_EMBEDDED_BYTES, false);
    Page {
        out,
        report,
        tolerance,
        room,
        has_entries,
    }
    .write(command)
}

impl<W: Write> Page<'_, W> {
    fn write(mut self, command: &CommandLine) -> io::Result<()> {
        let template = include_str!("page.html")
            .replace("/* style */", include_str!("style.css"))
            .replace("/* script */", include_str!("script.js"));
        let (head, tail) = (template.split_once("/* results */")).expect("the page has a place");
        let (report, masks) = (self.report, self.tolerance.masks.iter());
        self.out.write_all(head.as_bytes())?;
        self.open_object(&json!({
            "passed": report.passed(),
            "summary": report.summary(),
            "command": command.text(),
            "masks": masks.map(|m| [m.x, m.y, m.width, m.height]).collect::<Vec<_>>(),
        }))?;
        write!(self.out, r#","entries":["#)?;
        for case in &report.cases {
            self.failures(case)?;
            case.changes
                .iter()
                .try_for_each(|change| self.change(change))?;
        }
        report
            .orphans
            .iter()
            .try_for_each(|orphan| self.orphan(orphan))?;
        write!(self.out, "]}}{tail}")
    }

    /// One entry for each failure that has a frame, and one for all the others.
    fn failures(&mut self, case: &Case) -> io::Result<()> {
        let entry = |details| json!({ "name": case.name, "kind": "failed", "details": details });
        let mut others = Vec::new();
        for failure in &case.failures {
            match &failure.frame {
                Some(frame) => {
                    let frame = Picture::File(frame.clone());
                    self.entry(&entry(vec![&failure.text]), [("frame", Some(frame))])?;
                }
                None => others.push(&failure.text),
            }
        }
        others.extend(&case.bad_input);
        match others.is_empty() {
            true => Ok(()),
            false => self.entry(&entry(others), []),
        }
    }

    fn change(&mut self, change: &Change) -> io::Result<()> {
        let (kind, bounds) = match change.difference {
            Difference::Missing => ("new", None),
            Difference::Pixels { bounds: b, .. } => ("changed", Some([b.x, b.y, b.w, b.h])),
            Difference::Size { .. } => ("resized", None),
            Difference::Unreadable(_) => ("unreadable", None),
        };
        let [expected, actual, diff] = match &change.fate {
            Fate::Pending(pictures) => pictures.paths().map(|path| Some(Picture::File(path))),
            Fate::Blessed { golden, copy } => [
                copy.clone().map(Picture::File),
                Some(Picture::File(golden.clone())),
                (copy.as_ref()).and_then(|copy| self.diff_of_blessed(copy, golden)),
            ],
        };
        let is_open = change.is_blessable && !change.is_blessed();
        let fields = json!({
            "name": change.name,
            "kind": if change.is_blessed() { "blessed" } else { kind },
            "bless": CommandLine::blessing(&change.name).filter(|_| is_open),
            "bounds": bounds,
            "details": [change.text(self.report.subject)],
        });
        let has_diff = change.difference.has_diff();
        let [expected, diff] = [expected, diff].map(|picture| picture.filter(|_| has_diff));
        self.entry(
            &fields,
            [("expected", expected), ("actual", actual), ("diff", diff)],
        )
    }

    /// A blessing leaves no pictures behind, so this one is made again.
    fn diff_of_blessed(&self, copy: &Path, golden: &Path) -> Option<Picture> {
        let golden = Png::read(golden).ok().filter(|_| self.room > 0)?;
        let mismatch = Mismatch::of_file(Png::read(copy), golden, self.tolerance).ok()??;
        mismatch
            .expected_and_diff
            .map(|[_, diff]| Picture::Png(diff))
    }

    fn orphan(&mut self, orphan: &Orphan) -> io::Result<()> {
        let cause = self.report.subject.why_orphaned();
        let is_open = !orphan.is_deleted && orphan.path.to_str().is_some();
        let fields = json!({
            "name": orphan.name,
            "kind": if orphan.is_deleted { "deleted" } else { "orphaned" },
            "bless": CommandLine::blessing(&orphan.name).filter(|_| is_open),
            "details": [format!("{}: {cause}.", orphan.path.display())],
        });
        let file = orphan.copy.as_ref().unwrap_or(&orphan.path);
        self.entry(&fields, [("expected", Some(Picture::File(file.clone())))])
    }

    fn entry<const N: usize>(
        &mut self,
        fields: &Value,
        pictures: [(&str, Option<Picture>); N],
    ) -> io::Result<()> {
        if std::mem::replace(&mut self.has_entries, true) {
            writeln!(self.out, ",")?;
        }
        self.open_object(fields)?;
        for (key, picture) in pictures {
            match picture {
                Some(Picture::Png(png)) => self.embed(key, &png[..])?,
                Some(Picture::File(path)) => self.file(key, &path)?,
                None => {}
            }
        }
        write!(self.out, "}}")
    }

    /// Writes all of an object but its closing brace, so that more may follow.
    fn open_object(&mut self, object: &Value) -> io::Result<()> {
        // Without a `<`, no name can close the element that the JSON stands in.
        let mut text = object.to_string().replace('<', "\\u003c");
        text.pop();
        self.out.write_all(text.as_bytes())
    }

    /// A file that cannot be read is left out; its entry has words for that.
    fn file(&mut self, key: &str, path: &Path) -> io::Result<()> {
        let Some(found) = path.metadata().ok().filter(|found| found.is_file()) else {
            return Ok(());
        };
        if found.len() <= self.room {
            return File::open(path).map_or(Ok(()), |file| self.embed(key, file));
        }
        self.room = 0;
        let link = link(files::folder_of(&self.report.page), path);
        write!(self.out, r#","{key}":"{link}""#)
    }

    fn embed(&mut self, key: &str, mut png: impl Read) -> io::Result<()> {
        write!(self.out, r#","{key}":"data:image/png;base64,"#)?;
        let mut encoder = EncoderWriter::new(&mut self.out, &BASE64_STANDARD);
        self.room = self.room.saturating_sub(io::copy(&mut png, &mut encoder)?);
        write!(encoder.finish()?, "\"")
    }
}

/// The relative URL of a file, for a page in `folder`.
fn link(folder: &Path, file: &Path) -> String {
    let (folder, file) = (files::real_path(folder), files::real_path(file));
    let shared = folder.iter().zip(&file).take_while(|(a, b)| a == b).count();
    let up = folder.iter().skip(shared).map(|_| "..".to_owned());
    let down = (file.iter().skip(shared))
        .map(|part| percent_encode(part.as_encoded_bytes(), NON_ALPHANUMERIC).to_string());
    up.chain(down).collect::<Vec<_>>().join("/")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::headless::Frame;
    use crate::headless::golden::Compare;

    #[test]
    fn pictures_that_the_page_has_no_room_for_are_links() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        let png = Frame::from_rgba(1, 1, [9; 4]).unwrap().to_png();
        for name in ["new/a.png", "new/b #1.png", "old/c.png"] {
            files::write_with_folders(&at(name), &png).unwrap();
        }
        let report = Compare::new(at("old"), at("new")).out(at("out")).run();
        let mut text = Vec::new();
        let page = Page {
            out: &mut text,
            report: &report.unwrap(),
            tolerance: &Tolerance::default(),
            room: png.len() as u64,
            has_entries: false,
        };
        page.write(&CommandLine::new("framecade".as_ref(), "compare"))
            .unwrap();
        let text = String::from_utf8(text).unwrap();
        assert_eq!(text.matches("data:image/png").count(), 1);
        assert!(text.contains(r#""actual":"b%20%231%2Eactual%2Epng""#));
        assert!(text.contains(r#""expected":"../old/c%2Epng""#));
    }
}
