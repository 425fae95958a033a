//! The HTML report, in a real browser.

#![cfg(unix)]

use std::os::unix::fs::MetadataExt;
use std::process::Command;

use serde_json::{Value, json};

use crate::check::{project, retouch};
use crate::compare::paint;
use crate::support::{Sandbox, script};

const MARKUP: &str = "<img src=x onerror=\"document.title='ran'\">";

/// What the visit of this name in `report_page.js` sees of the report.
fn visit(sandbox: &Sandbox, name: &str) -> Value {
    // Away from its folder, to show that it needs no other file.
    let visits = include_str!("report_page.js");
    let page = sandbox.text("target/golden/report.html");
    sandbox.write(
        "alone/page.html",
        format!("{page}<script data-visit={name}>{visits}</script>"),
    );

    let is_root = sandbox.path("alone").metadata().unwrap().uid() == 0;
    let dump = Command::new("chromium")
        .args([
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-sync",
        ])
        .args([
            "--disable-background-networking",
            "--disable-component-update",
        ])
        .args([
            "--virtual-time-budget=20000",
            "--window-size=1400,900",
            "--dump-dom",
        ])
        .args(is_root.then_some("--no-sandbox"))
        .arg(format!(
            "--user-data-dir={}",
            sandbox.path("profile").display()
        ))
        .arg(format!(
            "file://{}",
            sandbox.path("alone/page.html").display()
        ))
        .output()
        .expect("chromium starts");
    let dump = String::from_utf8(dump.stdout).unwrap();
    let seen = dump.split("SEEN").nth(1).expect("the page ran to its end");
    let seen = seen.replace("&lt;", "<").replace("&gt;", ">");
    serde_json::from_str(&seen.replace("&amp;", "&")).unwrap()
}

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn the_report_shows_every_view_and_answers_the_keyboard() {
    let sandbox = project();
    retouch(&sandbox, "screenshots/one/start.png", |picture| {
        picture[(7, 9)].0 = [255; 4]
    });
    sandbox.write(
        &format!("tests/scenes/{MARKUP}.play"),
        script("game 2048; shot new"),
    );
    sandbox.run("check", 1);
    let seen = visit(&sandbox, "views");
    assert_eq!(
        seen,
        json!({
            "names": [format!("{MARKUP}/new"), "one/start"],
            "new": { "name": format!("{MARKUP}/new"), "widths": [640], "stack": "stack " },
            "side": { "name": "one/start", "widths": [640, 640], "stack": "stack " },
            "slider": { "name": "one/start", "widths": [640, 640], "stack": "stack slider" },
            "clip": "inset(0px 0px 0px 52%)",
            "blink": { "name": "one/start", "widths": [640, 640], "stack": "stack blink" },
            "animation": "blink",
            "zoomedDiff": { "name": "one/start", "widths": [960], "stack": "stack " },
            "rendering": "pixelated",
            "box": ["21px", "27px", "3px"],
            "filtered": ["one/start"],
            "title": "Framecade golden images",
        })
    );
}

#[test]
#[ignore = "needs `chromium` on the PATH"]
fn any_size_fits_and_the_command_blesses_what_is_ticked() {
    let sandbox = Sandbox::new();
    let names = [
        "-large".to_owned(),
        format!("{MARKUP} $&"),
        "tiny".to_owned(),
    ];
    for (name, size) in names.iter().zip([(3000, 600), (40, 40), (2, 1)]) {
        paint(&sandbox, &format!("old/{name}.png"), size, 0);
        paint(&sandbox, &format!("new/{name}.png"), size, 255);
    }
    sandbox.write("new/unreadable.png", "");
    sandbox.run("compare old new --mask 1,0,9,9", 1);
    let mut seen = visit(&sandbox, "ticks");
    let command = seen["command"].take();
    assert_eq!(
        seen,
        json!({
            "large": { "isWhole": true, "isEnlarged": false },
            "zoomed": { "isWhole": false, "isEnlarged": false },
            "fitted": { "isWhole": true, "isEnlarged": false },
            "tiny": { "isWhole": true, "isEnlarged": true },
            "mask": ["64px", "64px", "64px"],
            "all": [true, true, true, false],
            "none": "",
            "ticked": [true, true, false, false],
            "command": null,
        })
    );
    assert_eq!(sandbox.paste(command.as_str().unwrap()), 1);
    let image = |side: &str, name: &str| sandbox.read(&format!("{side}/{name}.png"));
    let are_blessed = names.map(|name| image("old", &name) == image("new", &name));
    assert_eq!(are_blessed, [true, true, false]);
}
