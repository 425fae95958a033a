//! A report as the XML that CI systems read: one test case a scene or an image, and one an orphan.
//!
//! It follows Jenkins's schema, junit-10.xsd. The suite also has all that Ant's JUnit.xsd requires.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::{Report, Subject};

struct TestCase {
    name: String,
    seconds: f64,
    /// `failure` or `error`, and the text.
    problem: Option<(&'static str, String)>,
}

pub fn write_junit(report: &Report, out: &mut impl Write) -> io::Result<()> {
    write_suite(&mut Writer::new_with_indent(&mut *out, ' ', 2), report)?;
    writeln!(out)
}

/// One at a time, since their texts add up.
fn test_cases(report: &Report) -> impl Iterator<Item = TestCase> {
    let cases = report.cases.iter().map(|case| TestCase {
        name: case.name.clone(),
        seconds: case.duration.as_secs_f64(),
        problem: (!case.passed()).then(|| {
            let kind = case.bad_input.as_ref().map_or("failure", |_| "error");
            (
                kind,
                case.problems(report.subject).collect::<Vec<_>>().join("\n"),
            )
        }),
    });
    let orphans = report.orphans.iter().filter(|orphan| !orphan.is_deleted);
    cases.chain(orphans.map(|orphan| TestCase {
        name: orphan.path.display().to_string(),
        seconds: 0.0,
        problem: Some((
            "failure",
            format!("orphaned; {}", report.subject.why_orphaned()),
        )),
    }))
}

fn write_suite(writer: &mut Writer<impl Write>, report: &Report) -> io::Result<()> {
    let count = |wanted: &str| {
        let problems = test_cases(report).filter_map(|case| case.problem);
        problems
            .filter(|(kind, _)| *kind == wanted)
            .count()
            .to_string()
    };
    let tests = test_cases(report).count().to_string();
    let (failures, errors) = (count("failure"), count("error"));
    let time = seconds(test_cases(report).fold(0.0, |sum, case| sum + case.seconds));
    let timestamp = report.started.strftime("%Y-%m-%dT%H:%M:%S").to_string();
    let class = match report.subject {
        Subject::Scenes => "scenes",
        Subject::Images => "images",
    };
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
                test_cases(report).try_for_each(|case| write_case(writer, class, &case))?;
                writer.create_element("system-out").write_empty()?;
                writer.create_element("system-err").write_empty().map(drop)
            })?;
        Ok(())
    })?;
    Ok(())
}

fn write_case(writer: &mut Writer<impl Write>, class: &str, case: &TestCase) -> io::Result<()> {
    let element = writer.create_element("testcase").with_attributes([
        ("classname", class),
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
