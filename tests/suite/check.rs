//! `framecade check`: that it can fail, what it says then, and what blessing touches.

use framecade::{Error, Frame, check_golden};
use image::RgbaImage;

use crate::support::{Sandbox, assert_contains, script};

pub const START: &str = "screenshots/one/start.png";
pub const ALL_IMAGES: [&str; 3] = ["deep/two/moved.png", "deep/two/start.png", "one/start.png"];

/// Two scenes in `folder`, and their three blessed images.
pub fn project_in(folder: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        &format!("{folder}/one.play"),
        script("game 2048; shot start"),
    );
    let two = script("game invaders; shot start; press left 9; shot moved");
    sandbox.write(&format!("{folder}/deep/two.play"), two);
    sandbox.run(&format!("check {folder} --bless"), 0);
    sandbox
}

pub fn project() -> Sandbox {
    project_in("tests/scenes")
}

pub fn picture(sandbox: &Sandbox, name: &str) -> RgbaImage {
    image::open(sandbox.path(name)).unwrap().into_rgba8()
}

pub fn retouch(sandbox: &Sandbox, name: &str, change: impl FnOnce(&mut RgbaImage)) {
    let mut picture = picture(sandbox, name);
    change(&mut picture);
    picture.save(sandbox.path(name)).unwrap();
}

#[test]
fn one_level_of_one_channel_of_one_pixel_fails() {
    for channel in 0..4 {
        let sandbox = project();
        retouch(&sandbox, START, |picture| picture[(319, 239)][channel] ^= 1);
        let said = sandbox.run("check", 1).stdout;
        assert_contains(
            &said,
            "one.play:3: shot start: 1 pixel changed, in the 1x1 box at 319,239",
        );
    }
}

#[test]
fn one_changed_pixel_fails_in_the_encoding_that_blessing_writes_too() {
    let sandbox = project();
    let mut changed = picture(&sandbox, START);
    changed[(319, 239)][2] ^= 1;
    Frame::from_rgba(320, 240, changed.into_raw())
        .unwrap()
        .save_png(sandbox.path(START))
        .unwrap();
    assert_contains(&sandbox.run("check", 1).stdout, "1 pixel changed");
}

#[test]
fn the_same_pixels_in_another_encoding_pass_and_are_not_blessed_again() {
    let sandbox = project();
    let blessed = sandbox.read(START);
    retouch(&sandbox, START, |_| {});
    let other = sandbox.read(START);
    assert!(blessed.len() < other.len() / 2 && blessed.len() < 320 * 240 / 5);
    sandbox.run("check", 0);
    assert_contains(&sandbox.run("check --bless", 0).stdout, "0 images written");
    assert_eq!(sandbox.read(START), other);
}

#[test]
fn a_failure_writes_three_pictures_which_go_once_it_is_mended() {
    let sandbox = project();
    let right = picture(&sandbox, START);
    retouch(&sandbox, START, |picture| {
        picture[(10, 20)].0 = [1, 2, 3, 255];
        picture[(14, 22)].0 = [1, 2, 3, 255];
    });
    assert_contains(
        &sandbox.run("check", 1).stdout,
        "2 pixels changed, in the 5x3 box at 10,20",
    );
    let written = |kind| picture(&sandbox, &format!("target/golden/one/start.{kind}.png"));
    assert!(written("expected") == picture(&sandbox, START) && written("actual") == right);
    let diff = written("diff");
    let marked = diff
        .enumerate_pixels()
        .filter(|(_, _, pixel)| pixel[0] != pixel[1]);
    assert_eq!(
        marked.map(|(x, y, _)| (x, y)).collect::<Vec<_>>(),
        [(10, 20), (14, 22)]
    );

    assert_contains(
        &sandbox.run("check --bless", 0).stdout,
        "start.png: 2 pixels changed",
    );
    assert_eq!(
        sandbox.files("target/golden"),
        ["replaced/1/one/start.png", "report.html"]
    );
    sandbox.run("check", 0);
}

#[test]
fn a_missing_resized_unreadable_or_orphaned_image_fails_until_blessed() {
    type Damage = fn(&Sandbox);
    let cases: [(Damage, &str); 5] = [
        (
            |s| std::fs::remove_file(s.path(START)).unwrap(),
            "is missing",
        ),
        (
            |s| retouch(s, START, |p| *p = RgbaImage::new(2, 1)),
            "size is 2x1",
        ),
        (|s| s.write(START, &s.read(START)[..200]), "is unreadable"),
        (
            |s| s.write("screenshots/one/old.png", s.read(START)),
            "old.png: orphaned",
        ),
        (
            |s| s.write("screenshots/gone/old.png", s.read(START)),
            "old.png: orphaned",
        ),
    ];
    for (damage, message) in cases {
        let sandbox = project();
        damage(&sandbox);
        assert_contains(&sandbox.run("check", 1).stdout, message);
        sandbox.run("check --bless", 0);
        assert_eq!(sandbox.files("screenshots"), ALL_IMAGES);
        sandbox.run("check", 0);
    }
}

#[test]
fn a_golden_that_is_no_png_says_what_it_is() {
    let sandbox = project();
    let png = sandbox.read(START);
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 2345\n";
    let mut damaged = png.clone();
    damaged[20] ^= 1;
    let cases: [(&[u8], &str); 9] = [
        (pointer.as_bytes(), "a Git LFS pointer; run `git lfs pull`"),
        (b"", "the file is empty"),
        (&png[..5], "cut short"),
        (&png[..png.len() / 2], "cut short"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "image/jpeg, not a PNG"),
        (b"GIF89a\x01\0\x01\0", "image/gif, not a PNG"),
        (&[&png[..4], &png[5..]].concat(), "line endings"),
        (
            b"<html>404</html>\n",
            "text, not a PNG, and begins `<html>404</html>`",
        ),
        (&damaged, "CRC"),
    ];
    for (bytes, cause) in cases {
        sandbox.write(START, bytes);
        assert_contains(&sandbox.run("check", 1).stdout, cause);
    }
    #[cfg(unix)]
    {
        std::fs::remove_file(sandbox.path(START)).unwrap();
        std::os::unix::fs::symlink("nowhere", sandbox.path(START)).unwrap();
        assert_contains(&sandbox.run("check", 1).stdout, "a link that leads nowhere");
    }
}

#[test]
fn finding_no_scenes_fails_and_deletes_nothing() {
    let sandbox = project();
    sandbox.write("empty/notes.txt", "");
    assert_contains(
        &sandbox.run("check empty --bless", 1).stderr,
        "found no scenes",
    );
    assert_contains(
        &sandbox.run("check --filter three", 1).stderr,
        "found no scenes",
    );
    sandbox.run("check nowhere", 2);
    assert_contains(
        &Sandbox::new().run("check", 2).stderr,
        "tests/scenes: cannot read",
    );
    assert_eq!(sandbox.files("screenshots"), ALL_IMAGES);
}

#[test]
fn a_part_of_the_scenes_finds_its_images_and_leaves_the_others_alone() {
    for root in ["tests/scenes", "suite"] {
        let sandbox = project_in(root);
        for part in [
            "/one.play",
            "/deep/two.play",
            "/deep",
            " --filter TWO",
            " --shard 2/2",
        ] {
            assert_contains(
                &sandbox.run(&format!("check {root}{part}"), 0).stdout,
                "1 scene with",
            );
            sandbox.run(&format!("check {root}{part} --bless"), 0);
            assert_eq!(sandbox.files("screenshots"), ALL_IMAGES, "{root}{part}");
        }
    }
}

#[test]
fn another_trees_images_are_never_taken_for_orphans() {
    let sandbox = project();
    sandbox.write("bugs/three.play", script("game 2048; shot start"));
    for folder in ["tests", "bugs", "."] {
        let said = sandbox.run(&format!("check {folder} --bless"), 2).stderr;
        assert_contains(&said, "scenes; check that, or choose another folder");
        assert_eq!(sandbox.files("screenshots"), ALL_IMAGES);
    }
    sandbox.run("check bugs --bless --screenshots theirs", 0);
    let flat = project_in("scenes");
    flat.write("bugs/three.play", script("game 2048; shot start"));
    flat.run("check bugs --bless", 2);

    sandbox.write(
        "tests/scenes/deep/scenes/four.play",
        script("game 2048; shot start"),
    );
    sandbox.run("check tests/scenes/deep/scenes --bless", 0);
    assert_contains(&sandbox.run("check", 0).stdout, "3 scenes with 4 shots");
}

#[cfg(target_os = "linux")]
#[test]
fn links_are_followed_and_no_two_scenes_share_a_name() {
    use std::os::unix::fs::symlink;
    let sandbox = project();
    std::fs::rename(sandbox.path("tests/scenes/deep"), sandbox.path("moved")).unwrap();
    symlink("../../moved", sandbox.path("tests/scenes/deep")).unwrap();
    symlink("an editor's lock", sandbox.path("tests/scenes/.#one.play")).unwrap();
    symlink("made.xml", sandbox.path("link.xml")).unwrap();
    assert_contains(&sandbox.run("check --junit link.xml", 0).stdout, "2 scenes");
    assert_contains(&sandbox.text("made.xml"), "<testsuite");

    sandbox.write("tests/scenes/one.PLAY", script("game 2048"));
    assert_contains(
        &sandbox.run("check", 2).stderr,
        "another scene has the same name",
    );
}

#[test]
fn a_run_that_fails_early_leaves_no_report_of_an_earlier_one() {
    let sandbox = project();
    sandbox.run("check --out out --junit out/results.xml", 0);
    assert_eq!(sandbox.files("out"), ["report.html", "results.xml"]);
    sandbox.run("check --out out --junit out/results.xml --filter none", 1);
    assert_eq!(sandbox.files("out"), [""; 0]);
}

#[test]
fn orphans_are_found_even_below_the_folder_for_reports() {
    let sandbox = project();
    sandbox.run("check --bless --screenshots out/shots --out out", 0);
    std::fs::remove_file(sandbox.path("tests/scenes/one.play")).unwrap();
    let said = sandbox
        .run("check --screenshots out/shots --out out", 1)
        .stdout;
    assert_contains(&said, "orphaned");
}

#[test]
fn shards_share_the_scenes_out() {
    let sandbox = project();
    let counts = [1, 2, 3].map(|index| sandbox.run(&format!("check --shard {index}/3"), 0).stdout);
    assert_eq!(
        counts.map(|said| said[..15].to_owned()),
        ["1 scene with 2 ", "1 scene with 1 ", "0 scenes with 0"]
    );
    for shard in ["0/3", "4/3", "1/0", "x"] {
        sandbox.run(&format!("check --shard {shard}"), 2);
    }
}

#[test]
fn blessing_neither_hides_a_failed_script_nor_touches_its_images() {
    for (lines, status) in [
        ("game tetris; shot other; expect score 1", 1),
        ("game 2049", 2),
    ] {
        let sandbox = project();
        sandbox.write("tests/scenes/one.play", script(lines));
        assert_contains(&sandbox.run("check --bless", status).stdout, "one.play:");
        assert_eq!(sandbox.files("screenshots"), ALL_IMAGES);
    }
}

#[test]
fn blessing_is_refused_in_ci() {
    let sandbox = project();
    sandbox.write(START, "junk");
    let refused = sandbox
        .command("check --bless")
        .env("CI", "true")
        .assert()
        .code(2);
    assert_contains(
        &String::from_utf8_lossy(&refused.get_output().stderr),
        "`CI` is set",
    );
    assert_eq!(sandbox.read(START), b"junk");
}

#[test]
#[cfg(unix)]
fn junit_counts_each_outcome_and_keeps_names_as_text() {
    let sandbox = project();
    sandbox.write(
        "tests/scenes/<b>&\"\u{1}.play",
        script("game 2048; expect score 1"),
    );
    sandbox.write("tests/scenes/bad.play", "");
    sandbox.run("check --junit out/results.xml", 2);
    let xml = sandbox.text("out/results.xml");
    assert_contains(
        &xml,
        r#"<testsuite name="framecade" tests="4" failures="1" errors="1" time=""#,
    );
    assert_contains(&xml, "name=\"&lt;b&gt;&amp;&quot;\u{fffd}\"");
    assert_contains(&xml, "expected score 1, found 0\n  target/golden/");
    assert_contains(&xml, "/line-3.failed.png</failure>");
    assert!(!xml.contains('\u{1}') && !sandbox.text("target/golden/report.html").contains("<b>"));
}

#[test]
fn junit_has_what_ants_schema_requires_of_a_suite() {
    let sandbox = project();
    sandbox.write(START, "");
    sandbox.run("check --junit results.xml", 1);
    let xml = sandbox.text("results.xml");
    let tags: Vec<_> = xml
        .split('<')
        .filter(|tag| tag.starts_with(char::is_alphabetic))
        .collect();
    let names = tags
        .iter()
        .filter_map(|tag| tag.split([' ', '/', '>']).next());
    assert_eq!(
        names.collect::<Vec<_>>().join(" "),
        "testsuites testsuite properties testcase testcase failure system-out system-err"
    );
    let value = |tag: usize, name: &str| {
        let (_, rest) = tags[tag].split_once(&format!(" {name}=\"")).expect(name);
        rest.split('"').next().unwrap()
    };
    let seconds = |tag| value(tag, "time").parse::<f64>().unwrap();
    assert!((seconds(1) - seconds(3) - seconds(4)).abs() < 0.002);
    assert_eq!(seconds(0), seconds(1));
    assert_eq!(
        value(1, "timestamp").replace(|c: char| c.is_ascii_digit(), "0"),
        "0000-00-00T00:00:00"
    );
    assert_eq!(
        ["hostname", "package", "id"].map(|name| value(1, name)),
        ["localhost", "framecade", "0"]
    );
    assert_eq!(value(5, "type"), "failure");
}

#[test]
fn the_library_holds_any_frame_to_a_golden_image() {
    let sandbox = Sandbox::new();
    let golden = sandbox.path("gradient.png");
    let gradient = |last: u8| {
        let mut rgba: Vec<u8> = (0..300_u32)
            .flat_map(|n| [n as u8, (n / 256) as u8, 0, 128])
            .collect();
        rgba[1199] = last;
        Frame::from_rgba(30, 10, rgba).unwrap()
    };
    gradient(128).save_png(&golden).unwrap();
    check_golden(&gradient(128), &golden).unwrap();
    let Err(Error::CheckFailed(message)) = check_golden(&gradient(127), &golden) else {
        panic!("a changed pixel passed");
    };
    assert_contains(&message, "1 pixel changed, in the 1x1 box at 29,9");
    assert!(Frame::from_rgba(2, 2, [0; 15]).is_err());
}
