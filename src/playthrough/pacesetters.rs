//! The benchmark that the medals' standards come from: the bots, held to three human speeds.
//! `docs/career.md` has the method.
//!
//! It lives here and not in `benches`, since the bots are no part of the library's API.

use rayon::prelude::*;

use super::Playthrough;
use crate::engine::{ActionId, Pad, Pads, Rng, Seat, TICKS_PER_SECOND};
use crate::games::{
    Action, ActionKind, BUILT_IN, Bot, GameResult, KeySet, Ranking, Setup, Status, Strength,
};

/// The bots were tuned on seeds below 1000.
const SEEDS: std::ops::Range<u64> = 300_001..300_300;
const GAMES: usize = 9;
const MOST_MINUTES_OF_A_RACE: u32 = 30;

/// The kind of player that one medal stands for.
#[derive(Clone, Copy)]
struct Class {
    handicap: Handicap,
    /// A bot outlasts any person, so a game for points is stopped after so long.
    minutes: u32,
}

#[derive(Clone, Copy)]
enum Handicap {
    /// At most one press in so many ticks. Of a hundred presses, some hit a random key.
    Hands { ticks_a_press: u32, slips: usize },
    /// The game's own computer, whose strengths differ in their reflexes.
    Reflexes(u8),
}

/// Bronze first.
fn classes(setup: &Setup) -> [Class; 3] {
    let hands = |(ticks_a_press, slips, minutes)| Class {
        handicap: Handicap::Hands {
            ticks_a_press,
            slips,
        },
        minutes,
    };
    let reflexes = |(strength, minutes)| Class {
        handicap: Handicap::Reflexes(strength),
        minutes,
    };
    match setup.cartridge.id {
        "tetris" => [(24, 12, 3), (15, 6, 5), (9, 2, 8)].map(hands),
        "invaders" => [(1, 3), (3, 5), (4, 10)].map(reflexes),
        // On the smallest board a slip loses the race, and on the others it costs no time.
        "2048" if setup.mode.ranking == Ranking::Time => {
            [(60, 0, 0), (30, 0, 0), (20, 0, 0)].map(hands)
        }
        "2048" => [(60, 12, 5), (30, 4, 8), (20, 1, 10)].map(hands),
        game => panic!("{game} has no classes yet"),
    }
}

struct Pacesetter {
    bot: Box<dyn Bot>,
    handicap: Handicap,
    /// A press that the bot has decided on, and that its hands are not ready for.
    waiting: Pad,
    held: Pad,
    ticks_since_press: u32,
    rng: Rng,
}

impl Pacesetter {
    fn new(setup: &Setup, seat: Seat, handicap: Handicap) -> Self {
        let rng = Rng::new(!setup.seed ^ seat as u64);
        let bot = match handicap {
            Handicap::Hands { .. } => setup.bot(),
            Handicap::Reflexes(strength) => {
                // A mode for one borrows the computer of a mode with the same rule book.
                let shared = setup.cartridge.modes.iter().find_map(|mode| mode.for_two);
                let two = setup.mode.for_two.or(shared).unwrap();
                (two.bot)(Strength::new(strength).unwrap(), rng.clone())
            }
        };
        Self {
            bot,
            handicap,
            waiting: Pad::EMPTY,
            held: Pad::EMPTY,
            ticks_since_press: 0,
            rng,
        }
    }

    fn play(&mut self, game: &Playthrough, seat: Seat) -> Pad {
        let Handicap::Hands {
            ticks_a_press,
            slips,
        } = self.handicap
        else {
            return self.bot.play(game.presentation(), seat);
        };
        self.ticks_since_press += 1;
        if self.waiting == Pad::EMPTY {
            self.waiting = self.bot.play(game.presentation(), seat);
        }
        let is_new = self.waiting != Pad::EMPTY && self.waiting != self.held;
        self.held = Pad::EMPTY;
        if !is_new || self.ticks_since_press >= ticks_a_press {
            self.held = std::mem::replace(&mut self.waiting, Pad::EMPTY);
        }
        if is_new && self.held != Pad::EMPTY {
            self.ticks_since_press = 0;
            if self.rng.below(100) < slips {
                self.held = self.random_key(game.setup()).into();
            }
        }
        self.held
    }

    fn random_key(&mut self, setup: &Setup) -> ActionId {
        let has_a_key = |(action, spec): &(ActionId, &Action)| {
            spec.kind != ActionKind::Aid
                && !spec.default_keys(KeySet::Usual).is_empty()
                && !setup.mode.lacks().contains(action)
        };
        let actions = Vec::from_iter(setup.cartridge.each_action().filter(has_a_key));
        actions[self.rng.below(actions.len())].0
    }
}

fn play(setup: Setup, Class { handicap, minutes }: Class) -> Option<GameResult> {
    let minutes = match setup.mode.ranking {
        Ranking::Time => MOST_MINUTES_OF_A_RACE,
        _ => minutes,
    };
    let seats = setup.seats().iter();
    let mut players =
        Vec::from_iter(seats.map(|&seat| (seat, Pacesetter::new(&setup, seat, handicap))));
    let mut game = Playthrough::begin(setup);
    while !game.has_ended() && game.recording().ticks() < minutes * 60 * TICKS_PER_SECOND {
        let mut pads = Pads::EMPTY;
        for (seat, player) in &mut players {
            pads[*seat] = match game.rules().continue_action() {
                Some(action) if game.status() == Status::Won => action.into(),
                _ => player.play(&game, *seat),
            };
        }
        game.tick(pads);
    }
    game.result()
}

/// Of the first games that have a result: as for a player, a race that is lost sets no time.
fn median(like: &Setup, class: Class) -> Option<GameResult> {
    let results = SEEDS.filter_map(|seed| {
        let mut setup = like.clone();
        setup.seed = seed;
        play(setup, class)
    });
    let mut results = Vec::from_iter(results.take(GAMES));
    results.sort_by_key(|result| result.number());
    results.get(results.len() / 2).copied()
}

/// Rounded to the player's advantage: a time to a second, and a score to two figures. Where
/// speed makes little difference, each is eased until it lies well short of the next.
fn standards(medians: [GameResult; 3]) -> [u64; 3] {
    let mut above = None;
    let mut standards = [0; 3];
    for (standard, median) in standards.iter_mut().zip(medians).rev() {
        *standard = if let GameResult::Ticks(ticks) = median {
            let seconds = u64::from(ticks.div_ceil(TICKS_PER_SECOND));
            seconds.max(above.map_or(0, |above| above * 4 / 3))
        } else {
            let score = (median.number()).min(above.map_or(u64::MAX, |above| above * 3 / 4));
            score - score % 10_u64.pow(score.max(10).ilog10() - 1)
        };
        above = Some(*standard);
    }
    standards
}

#[test]
#[ignore = "a benchmark of a quarter of an hour; see docs/career.md"]
fn medals() {
    let only = std::env::var("CATEGORY").unwrap_or_default();
    let categories = BUILT_IN.games().flat_map(|game| game.categories());
    let wanted = |setup: &Setup| {
        setup.mode.ranking != Ranking::Contest && setup.category().starts_with(&only)
    };
    let chosen = Vec::from_iter(categories.filter(wanted));
    assert!(!chosen.is_empty(), "no category begins with `{only}`");
    chosen.into_par_iter().for_each(|setup| {
        let medians = classes(&setup).map(|class| median(&setup, class));
        let name = setup.category();
        let [Some(bronze), Some(silver), Some(gold)] = medians else {
            panic!("at some speed, no game of {name} has a result: {medians:?}");
        };
        println!(
            "{name}: {bronze} / {silver} / {gold}, so {:?}",
            standards([bronze, silver, gold])
        );
    });
}
