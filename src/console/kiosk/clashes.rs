//! Lines of a kiosk's file that are each sound, and contradict each other or the games.

use toml::de::DeTable;

use super::line::{Line, lines_of};
use crate::console::controls::{Bindings, Command, Control, SWITCHES, Scope};
use crate::console::fixed_keys;
use crate::console::hours::Period;
use crate::console::policy::{Chord, Policy};
use crate::engine::{Key, Seat, text_of};
use crate::games::Catalog;
use crate::script::{ScriptError, line_at};

/// The settings that have a part in it, and what is wrong.
type Clash = (Vec<&'static str>, String);

pub fn clashes(policy: &Policy, file: &[u8], catalog: Catalog) -> Vec<ScriptError> {
    let bindings = &fixed_keys::bindings(policy, catalog);
    let all = [
        of_coins(policy, bindings),
        of_chords(policy, bindings),
        of_the_operator(policy),
        of_the_panels(policy),
    ];
    located(all.concat(), file)
}

/// What is the operator's right, and may yet not be what they meant.
pub fn warnings(policy: &Policy, file: &[u8]) -> Vec<ScriptError> {
    let mut all = keys_taken_from_the_second_player(policy);
    if policy.is_touch_only() && policy.pin.is_empty() {
        let cause = "warning: without a PIN, anyone who holds the corner gets the operator's menu";
        all.push((vec!["touch"], cause.to_owned()));
    }
    let hours = &policy.hours;
    for (name, periods) in [
        ("opening-hours", &hours.opening),
        ("quiet-hours", &hours.quiet),
        ("free-play-hours", &hours.free_play),
    ] {
        if periods.iter().any(Period::lasts_most_of_the_night_and_day) {
            let cause = "warning: a period runs past midnight for over 18 hours; 5 pm is 17:00";
            all.push((vec![name], cause.to_owned()));
        }
        if !periods.is_empty() && hours.zone.iana_name() == Some("UTC") {
            let cause = "warning: these hours are in UTC; `time-zone` names your own";
            all.push((vec![name], cause.to_owned()));
        }
    }
    located(all, file)
}

fn keys_taken_from_the_second_player(policy: &Policy) -> Vec<Clash> {
    let uses = [
        ("coin-keys", "a coin", policy.coin_keys.clone()),
        (
            "exit-chords",
            "in an exit chord",
            policy.exit_chords.concat(),
        ),
        (
            "operator-chords",
            "in an operator's chord",
            policy.operator_chords.concat(),
        ),
    ];
    let taken = policy
        .panels
        .labelled(Seat::Second)
        .filter_map(|(key, button)| {
            let (name, role, _) = uses.iter().find(|(.., keys)| keys.contains(&key))?;
            let effect = match policy.reserves(key) {
                true => "so the second player cannot use it",
                false => "which two players could hold together",
            };
            let cause = format!(
                "warning: `{}` is {role}, {effect} ({button} on the second panel)",
                key.name()
            );
            Some((vec![*name], cause))
        });
    taken.collect()
}

/// Each stands at the last line of `file` that has a part in it.
fn located(clashes: Vec<Clash>, file: &[u8]) -> Vec<ScriptError> {
    let text = text_of(file);
    let table = DeTable::parse(&text)
        .map(|table| table.into_inner())
        .unwrap_or_default();
    let lines = lines_of(&table);
    let locate = |(names, cause): Clash| {
        let has_a_part = |line: &&Line| {
            let (_, own) = line.name.split_once('.').unwrap_or(("", &line.name));
            names.iter().any(|name| name.eq_ignore_ascii_case(own))
        };
        let last = lines
            .iter()
            .filter(has_a_part)
            .map(|line| line.offset)
            .max();
        ScriptError::at(line_at(&text, last.unwrap_or(0)))(cause)
    };
    clashes.into_iter().map(locate).collect()
}

fn of_coins(policy: &Policy, bindings: &Bindings) -> Vec<Clash> {
    let taken = policy.coin_keys.iter().filter_map(|&key| {
        let control = use_of(&[key], policy, bindings)?.label();
        Some((
            vec!["coin-keys"],
            format!(
                "`{}` is a coin, and a visitor also needs it for {control}",
                key.name()
            ),
        ))
    });
    let none = (policy.price > Some(0) && policy.coin_keys.is_empty()).then(|| {
        (
            vec!["coin-keys", "coins-per-play"],
            "a game has a price, and no key is a coin".to_owned(),
        )
    });
    taken.chain(none).collect()
}

fn of_chords(policy: &Policy, bindings: &Bindings) -> Vec<Clash> {
    let mut clashes = Vec::new();
    for (name, chords, effect) in [
        ("exit-chords", &policy.exit_chords, "leaves the kiosk"),
        (
            "operator-chords",
            &policy.operator_chords,
            "opens the operator's menu",
        ),
    ] {
        for chord in chords {
            let keys = spell(chord);
            if let Some(control) = use_of(chord, policy, bindings) {
                let advice = "keys that count only together are written as one, like \"ctrl+q\"";
                let cause = format!(
                    "holding `{keys}` {effect}, and a visitor holds it for {}; {advice}",
                    control.label()
                );
                clashes.push((vec![name], cause));
            }
            if let Some(coin) = chord.iter().find(|key| policy.coin_keys.contains(key)) {
                let cause = format!("the chord `{keys}` has `{}`, which is a coin", coin.name());
                clashes.push((vec![name, "coin-keys"], cause));
            }
        }
    }
    clashes
}

fn of_the_operator(policy: &Policy) -> Vec<Clash> {
    let holds = |all: &Chord, part: &Chord| part.iter().all(|key| all.contains(key));
    let mut clashes = Vec::new();
    for exit in &policy.exit_chords {
        for menu in
            (policy.operator_chords.iter()).filter(|menu| holds(menu, exit) || holds(exit, menu))
        {
            let (exit, menu) = (spell(exit), spell(menu));
            let cause = format!(
                "`{exit}` and `{menu}` cannot be told apart, as one holds the other; one leaves the kiosk, and one opens the operator's menu"
            );
            clashes.push((vec!["exit-chords", "operator-chords"], cause));
        }
    }
    if !policy.pin.is_empty() && policy.operator_chords.is_empty() && !policy.is_touch_only() {
        let cause = "no chord opens the operator's menu, so the PIN guards nothing";
        clashes.push((vec!["pin", "operator-chords"], cause.to_owned()));
    }
    clashes
}

fn of_the_panels(policy: &Policy) -> Vec<Clash> {
    let switches = Vec::from_iter(policy.panels.0.each().flat_map(|(seat, keys)| {
        (keys.iter().zip(SWITCHES)).map(move |(key, (name, _))| (key, seat.number(), name))
    }));
    let clash = |(index, &(key, seat, name)): (usize, &(&Key, usize, &'static str))| {
        let (_, other_seat, other) = switches[..index].iter().find(|(other, ..)| *other == key)?;
        let key = key.name();
        let cause = format!("`{key}` is both player-{other_seat}.{other} and player-{seat}.{name}");
        Some((vec![name, *other], cause))
    };
    switches.iter().enumerate().filter_map(clash).collect()
}

/// What a visitor holds all these keys at once for: to play one game, or with one key, for a menu.
fn use_of(keys: &[Key], policy: &Policy, bindings: &Bindings) -> Option<Control> {
    // What only the second panel adds gives way to the file, and is no mistake in it.
    let does = |control: Control, key: &Key| {
        bindings.keys(control).contains(key)
            && (!policy.panels.has(Seat::Second, *key) || control.default_keys().contains(key))
    };
    let in_play = policy.games().into_iter().find_map(|game| {
        let uses = keys
            .iter()
            .map(|key| Control::of(Some(game)).find(|&control| does(control, key)));
        uses.collect::<Option<Vec<_>>>()?.pop()
    });
    let commands = Command::each().filter(|command| command.scope() != Scope::Watching);
    in_play.or(commands
        .map(Control::from)
        .find(|&control| matches!(keys, [key] if does(control, key))))
}

fn spell(chord: &Chord) -> String {
    Vec::from_iter(chord.iter().map(|key| key.name())).join("+")
}
