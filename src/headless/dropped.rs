//! A file or a link that the player hands over, made ready to watch. It may be anything at all.

use std::fmt::Display;
use std::io;
use std::path::Path;

use super::files;
use super::playback::Playback;
use crate::console::kept::{MOST_REPLAY_BYTES, check_size};
use crate::console::{Footage, Rerun};
use crate::engine::TICKS_PER_SECOND;
use crate::games::Catalog;
use crate::playthrough::Playthrough;
use crate::script::{Probe, Script, ScriptError, Subject, link};

/// A console's tick costs far more than a game's, and one jump on the timeline may play them all.
const MOST_CONSOLE_MINUTES: u32 = 10;

/// It may take a while. The error is for the player.
#[cfg_attr(
    not(feature = "window"),
    allow(dead_code, reason = "nothing is dropped")
)]
pub fn open(path: &Path, catalog: Catalog) -> Result<Box<dyn Footage>, String> {
    let name = path.file_name().unwrap_or(path.as_os_str()).display();
    let bytes = read(path).map_err(|cause| cause.to_string());
    (bytes.and_then(|bytes| footage_of(&bytes, catalog))).map_err(cannot_play(name))
}

pub fn open_link(link: &str, catalog: Catalog) -> Result<Box<dyn Footage>, String> {
    let open = |replay: String| {
        let game = Playthrough::from_replay(replay.as_bytes(), catalog).map_err(|e| e.cause)?;
        Ok(Box::new(Rerun::of(&game)) as _)
    };
    (link::decode(link, catalog).and_then(open)).map_err(cannot_play("this link"))
}

pub fn cannot_play(name: impl Display) -> impl FnOnce(String) -> String {
    move |cause| format!("Cannot play {name}: {cause}")
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    match path.metadata()?.is_file() {
        // One byte over the limit is enough to refuse it.
        true => files::read_at_most(path, MOST_REPLAY_BYTES + 1),
        // A pipe would keep us waiting for ever.
        false => Err(io::Error::other("it is not a file")),
    }
}

pub fn footage_of(bytes: &[u8], catalog: Catalog) -> Result<Box<dyn Footage>, String> {
    let in_words = |error: ScriptError| format!("line {error}");
    check_size(bytes.len(), 0)?;
    let script = Script::parse(bytes, catalog).map_err(in_words)?;
    check_size(bytes.len(), script.ticks)?;
    let is_of_a_console = matches!(script.subject, Subject::Console(_));
    if is_of_a_console && script.ticks > MOST_CONSOLE_MINUTES * 60 * TICKS_PER_SECOND {
        return Err(format!(
            "it is a console script of more than {MOST_CONSOLE_MINUTES} minutes"
        ));
    } else if (script.probes()).any(|(_, probe)| matches!(probe, Probe::End(_))) {
        Playthrough::from_script(&script).map_err(in_words)?;
    }
    let playback = Playback::new(script, catalog).map_err(in_words)?;
    Ok(playback.into_footage())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::{Boot, ScreenId, Start, kiosk};
    use crate::engine::{Event, Key};
    use crate::games::BUILT_IN;
    use crate::headless::playback::{ScriptMachine, boot};

    const REPLAY: &str = "tests/compat/1/replays/tetris-sprint.play";

    fn drop_on(machine: &mut ScriptMachine, path: impl AsRef<Path>) {
        machine.show(open(path.as_ref(), BUILT_IN));
    }

    fn press(machine: &mut ScriptMachine, key: Key) {
        machine.handle(Event::key_down(key));
        machine.handle(Event::key_up(key));
        (0..2).for_each(|_| machine.tick());
    }

    #[test]
    fn dropped_files_play_over_a_game_which_is_then_as_it_was() {
        // With a chosen seed it has no save to come back from.
        let like = BUILT_IN.setup("invaders", None, 0).unwrap().into();
        let seed = Some(7);
        let machine = &mut boot(Boot::plain(BUILT_IN, Start::Chosen { like, seed }));
        (0..400).for_each(|_| machine.tick());
        let ending = |machine: &ScriptMachine| machine.console.game_on_show().unwrap().ending();
        let before = ending(machine);

        drop_on(machine, "tests/scenes/console/pause.play");
        drop_on(machine, REPLAY);
        (0..100).for_each(|_| machine.tick());
        let watched = machine.console.game_on_show().unwrap();
        assert_eq!((watched.setup().mode.id, watched.clock()), ("sprint", 100));

        press(machine, Key::Escape);
        assert_eq!(
            (machine.console.screen(), ending(machine)),
            (ScreenId::Pause, before)
        );
    }

    #[test]
    fn a_kiosk_ignores_good_files_and_bad() {
        let machine = &mut boot(Boot {
            policy: kiosk::defaults(BUILT_IN),
            ..Boot::plain(BUILT_IN, Start::Home)
        });
        let before = machine.fields();
        drop_on(machine, REPLAY);
        drop_on(machine, "Cargo.toml");
        assert_eq!(machine.fields(), before);
    }

    #[test]
    fn a_file_that_cannot_be_played_is_refused_with_its_name_and_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        let sound = std::fs::read_to_string(REPLAY).unwrap();
        let cases = [
            (String::new(), "line 1: a script begins with"),
            ("\u{0}\u{1}PNG".repeat(9), "line 1: a script begins with"),
            (
                "framecade 9\n".to_owned(),
                "format 9 is newer than this program",
            ),
            (
                sound.replace("rules 1", "rules 99"),
                "is newer than this program",
            ),
            (sound.replace("game tetris", "game chess"), "chess"),
            (sound.replace("\nseed ", "\nseed 1"), "expected the end at"),
            ("#\n".repeat(MOST_REPLAY_BYTES), "larger than 4 MiB"),
            (
                "framecade 1\ngame 2048\nwait 200000000".to_owned(),
                "longer than 6 hours",
            ),
            (
                "framecade 1\nconsole\nwait 36001".to_owned(),
                "more than 10 minutes",
            ),
        ];
        let refusal = |path: &Path| open(path, BUILT_IN).err().unwrap();
        for (text, cause) in cases {
            let path = folder.path().join("it.play");
            std::fs::write(&path, text).unwrap();
            let said = refusal(&path);
            assert!(
                said.starts_with("Cannot play it.play: ") && said.contains(cause),
                "{said}"
            );
        }
        assert!(refusal(folder.path()).ends_with("it is not a file"));
        assert!(refusal(&folder.path().join("gone.play")).starts_with("Cannot play gone.play: "));
    }
}
