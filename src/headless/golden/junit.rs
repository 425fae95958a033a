//! A check's results as the XML that CI systems read: one test case a scene, and one an orphan.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::Report;

struct Case {
    name: String,
    seconds: f64,
    /// `failure` or `error`, and the text.
    problem: Option<(&'static str, String)>,
}

pub fn xml(report: &Report) -> Vec<u8> {
    let scenes = report.scenes.iter().map(|scene| Case {
        name: scene.name.clone(),
        seconds: scene.duration.as_secs_f64(),
        problem: (!scene.passed()).then(|| {
            let kind = scene.bad_input.as_ref().map_or("failure", |_| "error");
            (kind, scene.problems().collect::<Vec<_>>().join("\n"))
        }),
    });
    let orphans = report.orphans.iter().filter(|_| !report.is_blessing);
    let orphans = orphans.map(|orphan| Case {
        name: orphan.display().to_string(),
        seconds: 0.0,
        problem: Some(("failure", "orphaned; no scene takes this shot".to_owned())),
    });
    let mut writer = Writer::new_with_indent(Vec::new(), ' ', 2);
    write_suite(&mut writer, &scenes.chain(orphans).collect::<Vec<_>>())
        .expect("memory takes any write");
    writer.into_inner()
}

fn write_suite(writer: &mut Writer<Vec<u8>>, cases: &[Case]) -> io::Result<()> {
    let count = |wanted: &str| {
        let kinds = cases.iter().filter_map(|case| case.problem.as_ref());
        kinds
            .filter(|(kind, _)| *kind == wanted)
            .count()
            .to_string()
    };
    let (tests, failures, errors) = (cases.len().to_string(), count("failure"), count("error"));
    let totals = [
        ("name", "framecade"),
        ("tests", &tests),
        ("failures", &failures),
        ("errors", &errors),
    ];
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let suites = writer.create_element("testsuites").with_attributes(totals);
    suites.write_inner_content(|writer| {
        let suite = writer.create_element("testsuite").with_attributes(totals);
        suite.write_inner_content(|writer| cases.iter().try_for_each(|c| write_case(writer, c)))?;
        Ok(())
    })?;
    Ok(())
}

fn write_case(writer: &mut Writer<Vec<u8>>, case: &Case) -> io::Result<()> {
    let element = writer.create_element("testcase").with_attributes([
        ("classname", "scenes"),
        ("name", &legal(&case.name)),
        ("time", &format!("{:.3}", case.seconds)),
    ]);
    let Some((kind, text)) = &case.problem else {
        return element.write_empty().map(drop);
    };
    let text = legal(text);
    element.write_inner_content(|writer| {
        (writer.create_element(*kind))
            .with_attribute(("message", text.lines().next().unwrap_or_default()))
            .write_text_content(BytesText::new(&text))
            .map(drop)
    })?;
    Ok(())
}

/// XML has no way at all to write most control characters.
fn legal(text: &str) -> String {
    let is_illegal = |c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_illegal, "\u{fffd}")
}
