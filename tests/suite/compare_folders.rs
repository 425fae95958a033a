//! `framecade compare` on two folders: how it pairs their images, and what blessing touches.

use crate::compare::paint;
use crate::support::{Sandbox, assert_contains};

const SIZE: (u32, u32) = (4, 3);

/// The folders `old` and `new`, with one image for each finding.
pub fn folders() -> Sandbox {
    let sandbox = Sandbox::new();
    for name in [
        "same.png",
        "deep/er/changed.PNG",
        "resized.png",
        "broken.png",
    ] {
        paint(&sandbox, &format!("old/{name}"), SIZE, 1);
        paint(&sandbox, &format!("new/{name}"), SIZE, 1);
    }
    paint(&sandbox, "new/deep/er/changed.PNG", SIZE, 2);
    paint(&sandbox, "new/resized.png", (3, 4), 1);
    paint(&sandbox, "new/extra.png", SIZE, 3);
    paint(&sandbox, "old/gone/missing.png", SIZE, 4);
    sandbox.write("old/broken.png", "junk");
    sandbox.write("old/notes.txt", "");
    sandbox.write("new/._same.png", "what macOS leaves on a stick");
    sandbox
}

/// Every file below a folder, with its bytes.
pub fn contents(sandbox: &Sandbox, folder: &str) -> Vec<(String, Vec<u8>)> {
    let read = |name: String| (name.clone(), sandbox.read(&format!("{folder}/{name}")));
    sandbox.files(folder).into_iter().map(read).collect()
}

#[test]
fn each_changed_resized_unreadable_extra_and_missing_image_is_named() {
    let sandbox = folders();
    let said = sandbox.run("compare old new --junit it.xml", 1).stdout;
    for line in [
        "changed.PNG: 12 pixels changed",
        "resized.png: the expected image's size is 4x3, and the actual one's 3x4",
        "broken.png: the expected image is unreadable: it is text",
        "extra.png: the expected image is missing",
        "missing.png: orphaned; the actual image is missing",
        "5 images: 1 passed, 4 failed; 1 orphaned image",
    ] {
        assert_contains(&said, line);
    }
    assert_contains(
        &sandbox.text("it.xml"),
        r#"tests="6" failures="5" errors="0""#,
    );
    let results = sandbox.results("target/golden/report.html");
    let kinds = results["entries"].as_array().unwrap().iter();
    assert_eq!(
        kinds.map(|entry| &entry["kind"]).collect::<Vec<_>>(),
        ["unreadable", "changed", "new", "resized", "orphaned"]
    );
}

#[test]
fn blessing_keeps_all_that_it_replaces_or_deletes_and_leaves_actual_alone() {
    let sandbox = folders();
    let (mut old, new) = (contents(&sandbox, "old"), contents(&sandbox, "new"));
    let said = sandbox.run("compare old new --bless", 0).stdout;
    assert_contains(&said, "4 images written, 1 deleted");
    assert_eq!(contents(&sandbox, "new"), new);
    assert_eq!(sandbox.read("old/extra.png"), sandbox.read("new/extra.png"));
    assert!(sandbox.path("old/notes.txt").exists() && !sandbox.path("old/gone").exists());
    old.retain(|(name, _)| name != "same.png" && name != "notes.txt");
    assert_eq!(contents(&sandbox, "target/golden/replaced/1"), old);
    sandbox.run("compare old new", 0);
    sandbox.run("compare target/golden/replaced/1 old", 1);
}

#[test]
fn blessing_leaves_an_image_that_is_within_the_tolerance() {
    let sandbox = folders();
    let before = sandbox.read("old/deep/er/changed.PNG");
    sandbox.run("compare old new --bless --tolerance 1", 0);
    assert_eq!(sandbox.read("old/deep/er/changed.PNG"), before);
}

#[test]
fn an_unreadable_actual_image_is_never_blessed() {
    let sandbox = folders();
    let before = sandbox.read("old/same.png");
    sandbox.write("new/same.png", &before[..before.len() - 20]);
    let said = sandbox.run("compare old new --bless", 1).stdout;
    assert_contains(&said, "same.png: the actual image is unreadable");
    assert_eq!(sandbox.read("old/same.png"), before);
}

#[test]
fn a_first_blessing_makes_the_expected_file_or_folder() {
    let sandbox = folders();
    for paths in ["first/ones new", "first/one.png new/same.png"] {
        sandbox.run(&format!("compare {paths}"), 2);
        sandbox.run(&format!("compare {paths} --bless"), 0);
        sandbox.run(&format!("compare {paths}"), 0);
    }
}

#[test]
fn an_empty_actual_folder_fails_and_deletes_nothing() {
    let sandbox = folders();
    let before = contents(&sandbox, "old");
    sandbox.write("empty/notes.txt", "");
    for arguments in ["old empty --bless", "empty empty"] {
        let said = sandbox.run(&format!("compare {arguments}"), 1).stderr;
        assert_contains(&said, "empty: found no PNG files");
    }
    assert_contains(&sandbox.run("compare old empty", 1).stdout, "5 orphaned");
    assert_eq!(contents(&sandbox, "old"), before);
}

#[test]
fn a_folder_equals_itself_and_may_not_lie_inside_the_other() {
    let sandbox = folders();
    let before = contents(&sandbox, "new");
    sandbox.run("compare new ./new --bless", 0);
    for paths in ["new/deep new", "new new/deep", "new/first new"] {
        let said = sandbox.run(&format!("compare {paths} --bless"), 2).stderr;
        assert_contains(&said, "it lies inside new");
    }
    assert_eq!(contents(&sandbox, "new"), before);
}

#[test]
fn an_out_folder_inside_either_folder_adds_no_images_to_it() {
    for out in ["old/out", "new/deep"] {
        let sandbox = folders();
        for (flag, status) in [("", 1), ("", 1), ("--bless", 0), ("", 0)] {
            let ran = sandbox.run(&format!("compare old new --out {out} {flag}"), status);
            assert_contains(&ran.stdout, "5 images: ");
        }
    }
}

#[test]
fn an_out_folder_may_not_mix_its_pictures_with_the_images() {
    let sandbox = folders();
    sandbox.run("compare old new --out .", 1);
    paint(&sandbox, "new/old/a.png", SIZE, 1);
    for out in ["old", "new", "."] {
        let said = sandbox.run(&format!("compare old new --out {out}"), 2);
        assert_contains(&said.stderr, "would put pictures among its images");
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_a_blessing_into_the_actual_folder() {
    for (target, link) in [
        ("../new/same.png", "old/extra.png"),
        ("../new/deep", "old/link"),
    ] {
        let sandbox = folders();
        let before = contents(&sandbox, "new");
        std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap();
        let said = sandbox.run("compare old new --bless", 2).stderr;
        assert_contains(&said, "a link leads from it into new");
        assert_eq!(contents(&sandbox, "new"), before);
    }
}
