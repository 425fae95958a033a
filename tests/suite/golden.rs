//! Every scene in `tests/scenes` against its golden images in `screenshots`.

use framecade::Check;

#[test]
fn every_scene_looks_like_its_golden_images() {
    let report = Check::new("tests/scenes", "screenshots").run().unwrap();
    assert!(report.passed(), "{report}");
}
