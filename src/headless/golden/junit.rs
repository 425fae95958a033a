//! A check's results as the XML that CI systems read: one test case a scene, and one an orphan.
//!
//! It follows Jenkins's schema, junit-10.xsd. The suite also has all that Ant's JUnit.xsd requires.

use std::io;

use jiff::Timestamp;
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
        name: orphan.path.display().to_string(),
        seconds: 0.0,
        problem: Some(("failure", "orphaned; no scene takes this shot".to_owned())),
    });
    let mut writer = Writer::new_with_indent(Vec::new(), ' ', 2);
    let cases: Vec<_> = scenes.chain(orphans).collect();
    write_suite(&mut writer, &cases, report.started).expect("memory takes any write");
    writer.get_mut().push(b'\n');
    writer.into_inner()
}

fn write_suite(writer: &mut Writer<Vec<u8>>, cases: &[Case], started: Timestamp) -> io::Result<()> {
    let count = |wanted: &str| {
        let kinds = cases.iter().filter_map(|case| case.problem.as_ref());
        kinds
            .filter(|(kind, _)| *kind == wanted)
            .count()
            .to_string()
    };
    let (tests, failures, errors) = (cases.len().to_string(), count("failure"), count("error"));
    let time = seconds(cases.iter().fold(0.0, |sum, case| sum + case.seconds));
    let timestamp = started.strftime("%Y-%m-%dT%H:%M:%S").to_string();
    let totals = [
        ("name", "framecade"),
        ("tests", &tests),
        ("failures", &failures),
        ("errors", &errors),
        ("time", &time),
    ];
    let origin = [
        ("timestamp", timestamp.as_str()),
        ("hostname", "localhost"),
        ("package", "framecade"),
        ("id", "0"),
    ];
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let suites = writer.create_element("testsuites").with_attributes(totals);
    suites.write_inner_content(|writer| {
        let suite = writer.create_element("testsuite").with_attributes(totals);
        suite
            .with_attributes(origin)
            .write_inner_content(|writer| {
                writer.create_element("properties").write_empty()?;
                cases.iter().try_for_each(|case| write_case(writer, case))?;
                writer.create_element("system-out").write_empty()?;
                writer.create_element("system-err").write_empty().map(drop)
            })?;
        Ok(())
    })?;
    Ok(())
}

fn write_case(writer: &mut Writer<Vec<u8>>, case: &Case) -> io::Result<()> {
    let element = writer.create_element("testcase").with_attributes([
        ("classname", "scenes"),
        ("name", &legal(&case.name)),
        ("time", &seconds(case.seconds)),
    ]);
    let Some((kind, text)) = &case.problem else {
        return element.write_empty().map(drop);
    };
    let text = legal(text);
    element.write_inner_content(|writer| {
        (writer.create_element(*kind))
            .with_attribute(("message", text.lines().next().unwrap_or_default()))
            .with_attribute(("type", *kind))
            .write_text_content(BytesText::new(&text))
            .map(drop)
    })?;
    Ok(())
}

fn seconds(seconds: f64) -> String {
    format!("{seconds:.3}")
}

/// XML has no way at all to write most control characters.
fn legal(text: &str) -> String {
    let is_illegal = |c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_illegal, "\u{fffd}")
}
