//! An outside program in a seat. It names places, and the presses are found for it.
//!
//! The match never waits for it. One that breaks the protocol presses `forfeit`, so that the replay
//! ends as the match did.

mod protocol;

use std::sync::Arc;

use serde_json::Value;

use super::hands::{self, Hands, PieceId, TOP_PACE};
use crate::engine::{ActionId, Pad, Seat, TICKS_PER_SECOND};
use crate::games::Link;
use crate::games::bot::Strategy;
use crate::games::tetris::bot::reach::{Mobility, Placement, Reach};
use crate::games::tetris::rules::{Tetris, Versus};
use crate::games::tetris::{FORFEIT, HARD_DROP};
use protocol::{Answer, Move, Position};

/// From hearing of a piece to being asked where it goes: 50 ms.
const THINKING_TICKS: u32 = 3;
const PATIENCE_SECONDS: u32 = 5;
/// A program has no moves when it is asked too soon, and also when it sees no way to live.
const MOST_EMPTY_SUGGESTIONS: u32 = 10;
/// Between one answer and the next.
const MOST_UNASKED_LINES: u32 = 200;
const LONGEST_QUOTE: usize = 60;

#[derive(Clone)]
enum Step {
    AwaitingInfo,
    AwaitingReady,
    Idle,
    Thinking,
    AwaitingSuggestion,
    /// To the first of these that can still be reached. With none left, it drops the piece.
    Moving(Vec<Move>),
    Dismissed,
}

#[derive(Clone)]
pub struct Guest {
    link: Arc<dyn Link>,
    step: Step,
    ticks_in_step: u32,
    unasked_lines: u32,
    empty_suggestions: u32,
    /// What it is thinking about. It thinks until it is told to stop.
    told: Option<(PieceId, Position)>,
    hands: Hands,
    excuse: Option<String>,
}

impl Guest {
    pub fn new(link: Arc<dyn Link>) -> Self {
        Self {
            link,
            step: Step::AwaitingInfo,
            ticks_in_step: 0,
            unasked_lines: 0,
            empty_suggestions: 0,
            told: None,
            hands: Hands::default(),
            excuse: None,
        }
    }

    /// The error completes the sentence "The opponent…".
    fn converse(&mut self, well: &Tetris, piece: PieceId) -> Result<Option<ActionId>, String> {
        let is_current = self.told.as_ref().is_some_and(|(told, _)| *told == piece);
        self.ticks_in_step += 1;
        match &mut self.step {
            Step::Dismissed => {}
            Step::Idle | Step::Thinking | Step::Moving(_) if !is_current => self.tell(well, piece),
            Step::Moving(moves) => {
                while let Some(first) = moves.first() {
                    let press = first.place().and_then(|goal| hands::next_press(well, goal));
                    if press.is_some() {
                        return Ok(press);
                    }
                    moves.remove(0);
                }
                return Ok(Some(HARD_DROP));
            }
            Step::Thinking if self.ticks_in_step > THINKING_TICKS => {
                self.send(protocol::bare("suggest"), Step::AwaitingSuggestion);
                self.listen(is_current)?;
            }
            _ if self.ticks_in_step > PATIENCE_SECONDS * TICKS_PER_SECOND => {
                return Err(format!("has not answered for {PATIENCE_SECONDS} seconds"));
            }
            _ => self.listen(is_current)?,
        }
        Ok(None)
    }

    /// There is no message for garbage, so after any it starts anew.
    fn tell(&mut self, well: &Tetris, piece: PieceId) {
        let now = Position::of(well);
        let steps = match (&self.told, &self.step) {
            (Some((_, before)), Step::Moving(moves)) => moves
                .first()
                .and_then(|&played| before.clone().steps_to(&now, played)),
            _ => None,
        };
        let steps = steps.unwrap_or_else(|| {
            Strategy::rest(self);
            vec![now.start(well)]
        });
        for message in steps {
            self.send(message, Step::Thinking);
        }
        (self.told, self.empty_suggestions) = (Some((piece, now)), 0);
    }

    fn listen(&mut self, is_current: bool) -> Result<(), String> {
        while let Some(line) = self.link.receive()? {
            match (read(&line)?, &self.step) {
                (Answer::Error { reason }, _) => {
                    return Err(format!("refused to play: {}", quoted(&reason)));
                }
                (Answer::Info, Step::AwaitingInfo) => {
                    self.send(protocol::rules(), Step::AwaitingReady)
                }
                (Answer::Ready, Step::AwaitingReady) => self.begin(Step::Idle),
                (Answer::Suggestion { moves }, Step::AwaitingSuggestion) if is_current => {
                    self.consider(moves)?
                }
                (Answer::Suggestion { .. }, Step::AwaitingSuggestion) => self.begin(Step::Idle),
                _ if self.unasked_lines == MOST_UNASKED_LINES => {
                    return Err("sends a flood of lines that nobody asked for".to_owned());
                }
                _ => {
                    self.unasked_lines += 1;
                    continue;
                }
            }
            self.unasked_lines = 0;
            break;
        }
        Ok(())
    }

    fn consider(&mut self, mut moves: Vec<Move>) -> Result<(), String> {
        /// More would only take time to look through.
        const MOST_MOVES: usize = 16;
        let (Some((_, position)), Some(&best)) = (&self.told, moves.first()) else {
            self.empty_suggestions += 1;
            let gives_up = self.empty_suggestions == MOST_EMPTY_SUGGESTIONS;
            self.begin(if gives_up {
                Step::Moving(moves)
            } else {
                Step::Thinking
            });
            return Ok(());
        };
        moves.truncate(MOST_MOVES);
        moves.retain(|one| {
            one.place()
                .is_some_and(|place| is_possible(place, position))
        });
        if moves.is_empty() {
            return Err(format!(
                "named an impossible move: {}",
                serde_json::json!(best)
            ));
        }
        self.begin(Step::Moving(moves));
        Ok(())
    }

    fn send(&mut self, message: Value, then: Step) {
        self.link.send(message.to_string());
        self.begin(then);
    }

    fn begin(&mut self, step: Step) {
        (self.step, self.ticks_in_step) = (step, 0);
    }
}

impl Strategy for Guest {
    type Rules = Versus;

    fn respond(&mut self, game: &Versus, seat: Seat) -> Pad {
        if game.interval.is_some() {
            Strategy::rest(self);
            return self.hands.rest();
        }
        let well = &game.wells[seat];
        match self.converse(well, PieceId::of(game, seat)) {
            Ok(Some(action)) => self.hands.press(action, well, TOP_PACE),
            Ok(None) => self.hands.rest(),
            Err(fault) => {
                let excuse = format!("The opponent forfeits: it {fault}");
                self.link.dismiss(&excuse);
                (self.step, self.told, self.excuse) = (Step::Dismissed, None, Some(excuse));
                FORFEIT.into()
            }
        }
    }

    fn rest(&mut self) {
        if self.told.take().is_some() {
            self.link.send(protocol::bare("stop").to_string());
        }
    }

    fn take_excuse(&mut self) -> Option<String> {
        self.excuse.take()
    }
}

fn read(line: &str) -> Result<Answer, String> {
    match line.trim() {
        "" => Ok(Answer::Other),
        line => serde_json::from_str(line).map_err(|cause| {
            format!(
                "said {}, which is not in the protocol: {}",
                quoted(line),
                quoted(&cause.to_string())
            )
        }),
    }
}

/// Short, and with nothing in it that a terminal would obey.
fn quoted(text: &str) -> String {
    let printable = |character: char| {
        if character.is_control() {
            '?'
        } else {
            character
        }
    };
    format!(
        "`{}`",
        String::from_iter(text.chars().take(LONGEST_QUOTE).map(printable))
    )
}

/// It is not held to a gravity that the protocol cannot tell it of.
fn is_possible(place: Placement, position: &Position) -> bool {
    let (kind, field) = (place.piece.kind, position.field);
    position.offers(kind)
        && field.fits(place.piece)
        && field.spawned(kind, 0).is_none_or(|piece| {
            let reach = Reach::explore(field, Placement::plain(piece), Mobility::WEIGHTLESS);
            reach.first_press_toward(place).is_some()
        })
}
