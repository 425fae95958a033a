//! `framecade completions`

use std::collections::BTreeSet;
use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Command};
use clap_complete::Shell;

use super::output::{self, Outcome};
use crate::headless::Error;

/// Print a script that completes commands, flags, games and modes in a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  framecade completions fish | source     # in ~/.config/fish/config.fish
  source <(framecade completions bash)    # in ~/.bashrc
  source <(framecade completions zsh)     # in ~/.zshrc, after compinit")]
pub struct Arguments {
    /// The shell that will read it
    shell: Shell,
}

impl Arguments {
    pub fn execute(self, mut program: Command) -> Result<Outcome, Error> {
        // Straight to stdout, it would panic over a closed pipe.
        let mut script = Vec::new();
        let name = program.get_name().to_owned();
        clap_complete::generate(self.shell, &mut program, &name, &mut script);
        let mut script = String::from_utf8_lossy(&script).into_owned();
        if self.shell == Shell::Fish {
            let commands = program.get_subcommands();
            script.extend(commands.filter_map(|command| first_word_for_fish(&name, command)));
        }
        output::result(script.trim_end()).map(|()| Outcome::Success)
    }
}

/// The generator for fish knows only flags.
fn first_word_for_fish(program: &str, command: &Command) -> Option<String> {
    let values = command.get_positionals().next()?.get_possible_values();
    let words: Vec<_> = values.iter().map(PossibleValue::get_name).collect();
    let words = words.join(" ");
    let when = format!(
        "__fish_{}_using_subcommand {}",
        program.replace('-', "_"),
        command.get_name()
    );
    (!words.is_empty()).then(|| format!("complete -c {program} -n '{when}' -f -a '{words}'\n"))
}

/// Words for a shell to offer. Any other is let through, since our own error for it says more.
#[derive(Clone)]
pub struct Suggested(pub BTreeSet<&'static str>);

impl TypedValueParser for Suggested {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        word: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
