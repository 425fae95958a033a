//! Blessing single images, and the command that the report gives for it.

use crate::check::{START, project, retouch};
use crate::compare_folders::{contents, folders};
use crate::support::{Sandbox, assert_contains, script};

/// Two changed shots of one scene, one of another, and an orphan.
fn changed_project() -> Sandbox {
    let sandbox = project();
    for image in sandbox.files("screenshots") {
        let image = format!("screenshots/{image}");
        retouch(&sandbox, &image, |picture| picture[(0, 0)][0] ^= 1);
    }
    sandbox.write("screenshots/one/old.png", sandbox.read(START));
    sandbox
}

/// The files in `folder` that `act` adds, changes or deletes.
fn touched_by(sandbox: &Sandbox, folder: &str, act: impl FnOnce()) -> Vec<String> {
    let before = contents(sandbox, folder);
    act();
    let after = contents(sandbox, folder);
    let files = before.iter().chain(&after);
    let touched = files.filter(|file| !before.contains(file) || !after.contains(file));
    let mut names: Vec<_> = touched.map(|(name, _)| name.clone()).collect();
    names.sort();
    names.dedup();
    names
}

#[test]
fn blessing_one_shot_or_one_orphan_leaves_every_other_image_alone() {
    let sandbox = changed_project();
    for (flags, status, image) in [
        ("--bless-only deep/two/moved", 1, "deep/two/moved.png"),
        ("--bless --bless-only one/start.png", 1, "one/start.png"),
        ("--bless-only one/old", 1, "one/old.png"),
        (
            "--bless-only deep/two/start --bless-only one/start",
            0,
            "deep/two/start.png",
        ),
    ] {
        let check = || drop(sandbox.run(&format!("check {flags}"), status));
        assert_eq!(touched_by(&sandbox, "screenshots", check), [image]);
    }
    assert_eq!(sandbox.files("target/golden/replaced").len(), 4);
}

#[test]
fn blessing_one_compared_image_leaves_every_other_alone() {
    let sandbox = folders();
    for (name, image) in [
        ("extra", "extra.png"),
        ("gone/missing.png", "gone/missing.png"),
    ] {
        let compare = || drop(sandbox.run(&format!("compare old new --bless-only {name}"), 1));
        assert_eq!(touched_by(&sandbox, "old", compare), [image]);
    }
}

#[test]
fn an_unknown_name_says_why_before_anything_is_blessed() {
    let sandbox = changed_project();
    sandbox.write("tests/scenes/bad.play", script("game 2049"));
    for (name, cause) in [
        ("deep/two/end", "the shots of `deep/two` are start, moved"),
        ("three/start", "no scene of this check is called `three`"),
        ("deep/two/start --filter one", "no scene of this check"),
        ("start", "a shot is named SCENE/SHOT"),
        ("bad/start", "bad.play:2:"),
    ] {
        let arguments = format!("check --bless-only one/start --bless-only {name}");
        let check = || assert_contains(&sandbox.run(&arguments, 2).stderr, cause);
        assert_eq!(touched_by(&sandbox, "screenshots", check), [""; 0]);
    }
    let said = folders().run("compare old new --bless-only ../new/same.png", 2);
    assert_contains(&said.stderr, "neither side has such an image");
}

#[test]
fn a_shot_of_a_scene_that_fails_is_neither_offered_nor_blessed() {
    let sandbox = project();
    let scene = script("game tetris; shot start; expect score 1");
    sandbox.write("tests/scenes/one.play", scene);
    let check = || drop(sandbox.run("check --bless-only one/start", 1));
    assert_eq!(touched_by(&sandbox, "screenshots", check), [""; 0]);
    let shot = &sandbox.results("target/golden/report.html")["entries"][1];
    assert!(shot["name"] == "one/start" && shot["bless"].is_null());
}

#[test]
fn no_kind_of_blessing_is_allowed_in_ci() {
    let sandbox = folders();
    for flag in ["--bless", "--bless-only extra.png"] {
        let mut command = sandbox.command(&format!("compare old new {flag}"));
        let compare = || drop(command.env("CI", "true").assert().code(2));
        assert_eq!(touched_by(&sandbox, "old", compare), [""; 0]);
    }
}

#[cfg(unix)]
mod pasted {
    use super::*;
    use crate::compare::paint;

    const AWKWARD: [&str; 6] = [
        "-dash",
        "two  words",
        "it's \"so\"",
        "<b>&$HOME `id` $(id) *!;",
        "größe 日本",
        "line\nbreak",
    ];

    /// What the page shows when only the entry of this name is ticked.
    fn command_for(sandbox: &Sandbox, page: &str, name: &str) -> String {
        let results = sandbox.results(page);
        let mut entries = results["entries"].as_array().unwrap().iter();
        let entry = entries.find(|entry| entry["name"] == name).expect(name);
        let parts = [&results["command"], &entry["bless"]];
        parts.map(|part| part.as_str().unwrap()).concat()
    }

    #[test]
    fn a_comparisons_command_has_its_flags_and_blesses_any_name() {
        let sandbox = Sandbox::new();
        for name in AWKWARD {
            paint(&sandbox, &format!("-old/{name}.png"), (2, 2), 0);
            paint(&sandbox, &format!("it's new/{name}.png"), (2, 2), 9);
        }
        // This one passes only with all three allowances.
        paint(&sandbox, "-old/near.png", (2, 2), 0);
        paint(&sandbox, "it's new/near.png", (2, 2), 1);
        retouch(&sandbox, "it's new/near.png", |picture| {
            (picture[(0, 0)].0, picture[(1, 1)].0) = ([9; 4], [9; 4]);
        });
        let mut first = sandbox.command("compare --tolerance 1 --max-diff-pixels 1 --mask 0,0,1,1");
        first.args([
            "--out", "$out", "--junit", "a b.xml", "--", "-old", "it's new",
        ]);
        first.assert().code(1);
        assert!(!sandbox.text("$out/report.html").contains("<b>"));
        assert_contains(&sandbox.text("a b.xml"), "name=\"&lt;b&gt;&amp;$HOME");

        for name in AWKWARD {
            let (image, is_last) = (format!("{name}.png"), name == AWKWARD[5]);
            let command = command_for(&sandbox, "$out/report.html", &image);
            let paste = || assert_eq!(sandbox.paste(&command), i32::from(!is_last), "{command}");
            assert_eq!(touched_by(&sandbox, "-old", paste), [image]);
        }
        assert_contains(&sandbox.text("a b.xml"), r#"failures="0""#);
    }

    #[test]
    fn a_checks_command_has_its_paths_and_flags() {
        let sandbox = Sandbox::new();
        for name in ["-a $b", "-c", "left out"] {
            let scene = script("game 2048; shot start");
            sandbox.write(&format!("my scenes/{name}.play"), scene);
        }
        let mut first = sandbox.command("check --screenshots shots --filter=- --shard 1/2");
        first
            .args(["my scenes/-c.play", "my scenes"])
            .assert()
            .code(1);
        let command = command_for(&sandbox, "target/golden/report.html", "-a $b/start");
        assert_contains(&command, "--filter=-");
        assert_eq!(sandbox.paste(&command), 0, "{command}");
        assert_eq!(sandbox.files("shots"), ["-a $b/start.png"]);
    }
}
