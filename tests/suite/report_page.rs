//! The HTML report, in a real browser.

#![cfg(unix)]

use std::os::unix::fs::MetadataExt;
use std::process::Command;

use serde_json::{Value, json};

use crate::check::{project, retouch};
use crate::support::script;

const MARKUP: &str = "<img src=x onerror=\"document.title='ran'\">";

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
    // Away from its folder, to show that it needs no other file.
    let visit = include_str!("report_page.js");
    let page = sandbox.text("target/golden/report.html");
    sandbox.write("alone/page.html", format!("{page}<script>{visit}</script>"));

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
    let seen: Value =
        serde_json::from_str(&seen.replace("&lt;", "<").replace("&gt;", ">")).unwrap();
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
