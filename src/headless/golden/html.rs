//! A check's results as one web page that needs no other file.
//!
//! The results go into the page as JSON, and its script sets them as text, never as markup.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::Report;
use super::compare::Difference;
use super::report::{ChangedShot, SceneReport};

pub fn page(report: &Report) -> String {
    let mut entries = Vec::new();
    for scene in &report.scenes {
        if !scene.is_sound() {
            let lines: Vec<_> = scene.bad_input.iter().chain(&scene.failures).collect();
            entries.push(json!({ "name": scene.name, "kind": "failed", "details": lines }));
        }
        entries.extend(scene.changed.iter().map(|shot| shot_entry(scene, shot)));
    }
    for orphan in &report.orphans {
        entries.push(json!({
            "name": orphan.path.to_string_lossy(),
            "kind": if report.is_blessing { "deleted" } else { "orphaned" },
            "details": ["No scene takes this shot."],
            "expected": orphan.picture.as_ref().map(data_url),
        }));
    }
    let results = json!({
        "passed": report.passed(),
        "summary": report.summary(),
        "entries": entries,
    });
    // Without a `<`, no name can close the element that the JSON stands in.
    let results = results.to_string().replace('<', "\\u003c");
    include_str!("report/page.html")
        .replace("/* style */", include_str!("report/style.css"))
        .replace("/* script */", include_str!("report/script.js"))
        .replace("/* results */", &results)
}

fn shot_entry(scene: &SceneReport, shot: &ChangedShot) -> Value {
    let mismatch = &shot.mismatch;
    let (kind, bounds) = match mismatch.difference {
        Difference::Missing => ("new", None),
        Difference::Pixels { bounds: b, .. } => ("changed", Some([b.x, b.y, b.w, b.h])),
        Difference::Size { .. } => ("resized", None),
        Difference::Unreadable(_) => ("unreadable", None),
    };
    json!({
        "name": format!("{}/{}", scene.name, shot.name),
        "kind": if scene.is_blessed { "blessed" } else { kind },
        "details": [format!("{}:{}: {}", scene.path.display(), shot.line, mismatch.difference)],
        "bounds": bounds,
        "expected": mismatch.expected.as_ref().map(data_url),
        "actual": data_url(&mismatch.actual),
        "diff": mismatch.diff.as_ref().map(data_url),
    })
}

fn data_url(png: impl AsRef<[u8]>) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
}
