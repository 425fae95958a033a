//! The examples in `--help` are written for `framecade` and its games. This fits them to another
//! program.

use clap::Command;

use crate::games::{BUILT_IN, Catalog};

pub fn adapt(command: Command, catalog: Catalog) -> Command {
    let Some(text) = command.get_after_help().map(ToString::to_string) else {
        return command;
    };
    let lines = text.lines().filter_map(|line| adapt_line(line, catalog));
    command.after_help(Vec::from_iter(lines).join("\n"))
}

/// The first game stands in for one that is missing, unless the line is about that one's modes.
fn adapt_line(line: &str, catalog: Catalog) -> Option<String> {
    let mut missing = (BUILT_IN.games()).filter(|game| catalog.named(game.id).is_err());
    let line = match missing.find(|game| line.contains(game.id)) {
        Some(_) if line.contains("--mode") || line.contains("--opponent") => return None,
        Some(game) => line.replace(game.id, catalog.cartridges[0].id),
        None => line.to_owned(),
    };
    Some(line.replace(BUILT_IN.name, catalog.name))
}
