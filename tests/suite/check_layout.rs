//! Where `framecade check` keeps a scene's golden images, and which pictures it takes for orphans.

use image::RgbaImage;

use crate::check::{ALL_IMAGES, START, project, project_in, retouch};
use crate::support::{Sandbox, assert_contains, script};

const SCENE: &str = "game 2048; shot start";

fn draw(sandbox: &Sandbox, name: &str, (width, height): (u32, u32)) {
    sandbox.write(name, "");
    let picture = RgbaImage::new(width, height);
    picture.save(sandbox.path(name)).unwrap();
}

#[test]
fn a_stray_picture_does_not_move_the_first_goldens() {
    for root in ["tests/scenes", "scenes", "suite", "tests/visual"] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("{root}/one.play"), script(SCENE));
        draw(&sandbox, "screenshots/readme.png", (320, 240));
        sandbox.run(&format!("check {root} --bless"), 0);
        assert_eq!(
            sandbox.files("screenshots"),
            ["one/start.png", "readme.png"]
        );
    }
}

#[test]
fn no_number_of_pictures_moves_the_root_of_a_scenes_folder() {
    let sandbox = project();
    for name in ["one/a", "deep/two/a", "three/a"] {
        draw(&sandbox, &format!("screenshots/scenes/{name}.png"), (8, 8));
    }
    sandbox.write("tests/scenes/three.play", script(SCENE));
    let said = sandbox.run("check --bless", 0).stdout;
    assert_contains(&said, "1 image written, 0 deleted");
    assert!(sandbox.path("screenshots/three/start.png").exists());
}

#[test]
fn the_folders_around_a_project_play_no_part() {
    for (checkout, root) in [
        ("scenes/game", "suite"),
        ("scenes", "suite"),
        ("tests/scenes/game", "scenes"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("{checkout}/{root}/one.play"), script(SCENE));
        let mut check = sandbox.command(&format!("check {root} --bless"));
        check.current_dir(sandbox.path(checkout)).assert().success();
        let images = sandbox.files(&format!("{checkout}/screenshots"));
        assert_eq!(images, ["one/start.png"], "{checkout}");
    }
}

#[test]
fn a_new_part_joins_its_tree_from_any_working_folder() {
    for root in ["tests/scenes", "suite"] {
        let sandbox = project_in(root);
        sandbox.write(&format!("{root}/new/three.play"), script(SCENE));
        let mut check = sandbox.command("check ../new/three.play --bless --screenshots");
        check.arg(sandbox.path("screenshots"));
        let inside = sandbox.path(&format!("{root}/deep"));
        check.current_dir(inside).assert().success();
        // A namesake of `one.play`, which must not be held to that scene's images.
        sandbox.write(
            &format!("{root}/new/one.play"),
            script("game tetris; shot start"),
        );
        sandbox.run(&format!("check {root}/new/one.play --bless"), 0);
        let said = sandbox.run(&format!("check {root}"), 0).stdout;
        assert_contains(&said, "4 scenes with 5 shots");
    }
}

#[test]
fn several_paths_run_each_scene_once_and_only_the_folders_find_orphans() {
    let sandbox = project();
    sandbox.write("tests/scenes/three.play", script(SCENE));
    for name in ["deep/gone/old.png", "one/old.png"] {
        draw(&sandbox, &format!("screenshots/{name}"), (320, 240));
    }
    let paths = "tests/scenes/one.play tests/scenes/deep ./tests/scenes/deep/two.play";
    assert_contains(
        &sandbox.run(&format!("check {paths} --bless"), 0).stdout,
        "2 scenes with 3 shots: 2 passed, 0 failed; 0 images written, 1 deleted",
    );
    assert!(sandbox.path("screenshots/one/old.png").exists());
    assert_contains(
        &sandbox.run("check tests/scenes/deep nowhere", 2).stderr,
        "nowhere: cannot read",
    );
}

#[test]
fn two_trees_in_one_check_keep_each_others_images_and_share_no_name() {
    let sandbox = Sandbox::new();
    for scene in ["scenes/one", "bugs/two", "bugs/three"] {
        sandbox.write(&format!("{scene}.play"), script(SCENE));
    }
    for paths in ["scenes bugs", "bugs scenes", "scenes bugs/two.play"] {
        sandbox.run(&format!("check {paths} --bless"), 0);
        assert_eq!(sandbox.files("screenshots").len(), 3, "{paths}");
    }
    sandbox.write("scenes/two.play", script(SCENE));
    sandbox.run("check scenes bugs", 2);
}

#[cfg(unix)]
#[test]
fn a_linked_part_keeps_its_place_in_the_tree() {
    let sandbox = project();
    std::fs::rename(sandbox.path("tests/scenes/deep"), sandbox.path("moved")).unwrap();
    std::os::unix::fs::symlink("../../moved", sandbox.path("tests/scenes/deep")).unwrap();
    sandbox.run("check tests/scenes/deep", 0);
}

#[test]
fn another_trees_images_are_safe_from_a_namesake_and_from_a_larger_tree() {
    let sandbox = project();
    let before = sandbox.read(START);
    sandbox.write("bugs/one.play", script("game tetris; shot start"));
    sandbox.run("check bugs/one.play", 1);
    sandbox.run("check bugs/one.play --bless", 2);
    for name in ["a", "b", "c"] {
        sandbox.write(&format!("bugs/{name}.play"), script(SCENE));
        sandbox.write(&format!("screenshots/{name}/start.png"), &before);
    }
    sandbox.run("check bugs --bless", 2);
    assert_eq!(sandbox.read(START), before);
    assert!(sandbox.path("screenshots/deep/two/moved.png").exists());
}

#[test]
fn only_a_picture_that_a_scene_could_have_taken_is_an_orphan() {
    let sandbox = project();
    for (name, size) in [
        ("readme.png", (320, 240)),
        ("assets/logo.png", (64, 64)),
        ("assets/Title.png", (320, 240)),
        ("one/notes.png", (640, 480)),
        ("one/start copy.png", (320, 240)),
        ("one/photo.PNG", (320, 240)),
    ] {
        draw(&sandbox, &format!("screenshots/{name}"), size);
    }
    sandbox.write("screenshots/assets/text.png", "no picture");
    let kept = sandbox.files("screenshots");
    sandbox.run("check", 0);

    for size in [(320, 240), (240, 320), (960, 720), (720, 960)] {
        draw(&sandbox, &format!("screenshots/gone/{}.png", size.0), size);
    }
    assert_contains(&sandbox.run("check --bless", 0).stdout, "4 deleted");
    assert_eq!(sandbox.files("screenshots"), kept);
}

#[test]
fn among_a_projects_own_folders_only_those_of_scenes_have_orphans() {
    let sandbox = project();
    draw(&sandbox, "assets/logo.png", (320, 240));
    draw(&sandbox, "one/old.png", (320, 240));
    let said = sandbox.run("check --screenshots . --bless", 0).stdout;
    assert_contains(&said, "3 images written, 1 deleted");
    assert_eq!(sandbox.files("assets"), ["logo.png"]);
    assert_eq!(sandbox.files("screenshots"), ALL_IMAGES);
    sandbox.run("check --screenshots .", 0);
}

#[test]
fn whatever_blessing_replaces_or_deletes_outlasts_later_runs_in_the_out_folder() {
    let sandbox = project();
    let orphan = sandbox.read(START);
    sandbox.write("screenshots/gone/old.png", &orphan);
    sandbox.write(START, "first");
    assert_contains(&sandbox.run("check --bless", 0).stdout, "replaced");
    assert_contains(
        &sandbox.text("target/golden/report.html"),
        r#"shot."],"expected":"data:image/png"#,
    );
    sandbox.write(START, "second");
    sandbox.run("check --bless", 0);
    sandbox.run("check", 0);
    let kept = |name| sandbox.read(&format!("target/golden/replaced/{name}"));
    assert_eq!(kept("1/gone/old.png"), orphan);
    assert_eq!(kept("1/one/start.png"), b"first");
    assert_eq!(kept("2/one/start.png"), b"second");
}

#[test]
fn blessing_changes_nothing_that_it_cannot_keep_a_copy_of() {
    for image in [START, "screenshots/gone/old.png"] {
        let sandbox = project();
        draw(&sandbox, image, (320, 240));
        let before = sandbox.read(image);
        sandbox.write("target/golden/replaced", "in the way");
        sandbox.run("check --bless", 2);
        assert_eq!(sandbox.read(image), before);
    }
}

#[test]
fn a_checks_own_output_is_no_orphan_wherever_it_goes() {
    for out in [
        "screenshots",
        "./screenshots/out",
        "tests/../screenshots/out",
    ] {
        let sandbox = project();
        let scene = "game 2048; shot start; shot a.actual; shot a.diff";
        sandbox.write("tests/scenes/one.play", script(scene));
        retouch(&sandbox, START, |picture| picture[(0, 0)][0] ^= 1);
        for (flag, status) in [("", 1), ("--bless", 0), ("", 0), ("", 0)] {
            let said = sandbox.run(&format!("check --out {out} {flag}"), status);
            assert!(!said.stdout.contains("no scene takes"), "{}", said.stdout);
        }
    }
}

#[test]
fn clearing_old_pictures_spares_those_that_no_check_wrote() {
    let sandbox = project();
    draw(&sandbox, "art/one/level.diff.png", (320, 240));
    sandbox.run("check --out art", 0);
    assert_eq!(sandbox.files("art/one"), ["level.diff.png"]);
}

#[test]
fn the_librarys_blessing_keeps_the_old_image_too() {
    const IS_CHILD: &str = "FRAMECADE_TEST_IS_CHILD";
    // Blessing is asked for through the environment, so this test runs itself in another process.
    if std::env::var_os(IS_CHILD).is_some() {
        let red = framecade::Frame::from_rgba(1, 1, [255, 0, 0, 255]).unwrap();
        return framecade::assert_golden(&red, "golden/red.png");
    }
    let sandbox = Sandbox::new();
    sandbox.write("golden/red.png", "old");
    assert_cmd::Command::new(std::env::current_exe().unwrap())
        .arg("the_librarys_blessing_keeps_the_old_image_too")
        .current_dir(sandbox.path(""))
        .envs([(IS_CHILD, "1"), ("FRAMECADE_BLESS", "1"), ("CI", "")])
        .assert()
        .success();
    assert!(sandbox.read("golden/red.png").starts_with(b"\x89PNG"));
    assert_eq!(
        sandbox.text("target/golden/replaced/1/golden/red.png"),
        "old"
    );
}
