//! The command line. Each subcommand has a file.

mod bot;
mod check;
mod compare;
mod completions;
mod doctor;
mod examples;
mod export;
mod kiosk;
mod ledger;
mod man;
mod opponent;
mod output;
mod page;
mod play;
mod review;
mod run;
mod scores;
mod warden;
mod watch;
mod window;

use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::console::Start;
use crate::games::{BUILT_IN, Catalog};
use crate::headless::Error;
use output::Outcome;
use window::Session;

/// A retro game console. Without a command it opens the launcher.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: window::Arguments,
}

const AFTER_HELP: &str = "\
Examples:
  framecade
  framecade play tetris --mode sprint
  framecade check

Exit status: 0 success; 1 a check failed; 2 bad usage, bad input or no window.";

#[derive(Subcommand)]
enum Command {
    Play(play::Arguments),
    Kiosk(kiosk::Arguments),
    Ledger(ledger::Arguments),
    Watch(watch::Arguments),
    Run(run::Arguments),
    Check(check::Arguments),
    Compare(compare::Arguments),
    Export(export::Arguments),
    Bot(bot::Arguments),
    Scores(scores::Arguments),
    Page(page::Arguments),
    Doctor(doctor::Arguments),
    Completions(completions::Arguments),
    Man(man::Arguments),
}

/// Runs the program that holds these games, with this process's arguments.
pub fn run(catalog: Catalog) -> ExitCode {
    warden::Warden::serve_if_called();
    let arguments = Arguments::from_arg_matches(&grammar_for_this_call(catalog).get_matches());
    let arguments = arguments.unwrap_or_else(|error| error.exit());
    let result: Result<Outcome, Error> = match arguments.command {
        None => arguments
            .window
            .open(Session::at_a_desktop(catalog, Start::Home)),
        Some(Command::Play(command)) => command.execute(catalog),
        Some(Command::Kiosk(command)) => command.execute(catalog),
        Some(Command::Ledger(command)) => command.execute(catalog),
        Some(Command::Watch(command)) => command.execute(catalog),
        Some(Command::Run(command)) => command.execute(catalog),
        Some(Command::Check(command)) => command.execute(catalog),
        Some(Command::Compare(command)) => command.execute(),
        Some(Command::Export(command)) => command.execute(catalog),
        Some(Command::Bot(command)) => command.execute(catalog),
        Some(Command::Scores(command)) => command.execute(catalog),
        Some(Command::Page(command)) => command.execute(catalog),
        Some(Command::Doctor(command)) => command.execute(catalog),
        Some(Command::Completions(command)) => command.execute(grammar(catalog)),
        Some(Command::Man(command)) => command.execute(grammar(catalog)),
    };
    ExitCode::from(result.unwrap_or_else(output::complain) as u8)
}

/// Describing every command takes about as long as comparing two small pictures does.
fn grammar_for_this_call(catalog: Catalog) -> clap::Command {
    if std::env::args_os().nth(1) != Some("compare".into()) {
        return grammar(catalog);
    }
    let compare = compare::Arguments::augment_args(clap::Command::new("compare"));
    let program = window::Arguments::augment_args(clap::Command::new(catalog.name));
    program.subcommand(examples::adapt(compare, catalog))
}

fn grammar(catalog: Catalog) -> clap::Command {
    let adapt = |command| examples::adapt(play::GameArguments::offer(command, catalog), catalog);
    let mut program = Arguments::command().name(catalog.name);
    if catalog.name != BUILT_IN.name {
        program = program.version(concat!("on Framecade ", env!("CARGO_PKG_VERSION")));
    }
    adapt(program).mut_subcommands(adapt)
}
