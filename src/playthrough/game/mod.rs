//! One game being played: the only caller of `Rules::tick`, and the keeper of its recording.

mod rewind;
#[cfg(test)]
mod tests;

use crate::engine::cue::Tune;
use crate::engine::{Canvas, Digest, Inputs, Look, Pads, Seat};
use crate::games::{
    Catalog, Field, GameResult, Hud, OptionChange, OptionKind, Playable, Player, Presentation,
    Ranking, Rules, Setup, StageError, Status, Unranked, field,
};
use crate::script::{Ending, Probe, Recording, Replay, Script, ScriptError, Snapshot, Subject};

#[derive(Clone)]
pub struct Playthrough {
    setup: Setup,
    recording: Recording,
    now: Moment,
    /// Copies that rewinding has left, oldest first.
    earlier: Vec<Moment>,
}

/// The game at one tick.
#[derive(Clone)]
struct Moment {
    game: Box<dyn Playable>,
    tick: u32,
    clock: u32,
    pads: Pads,
    ticks_in_status: u32,
    was_ever_won: bool,
}

impl Moment {
    fn advance(&mut self, pads: Pads, setup: &Setup) {
        if setup.changes.iter().any(|change| change.tick == self.tick) {
            self.game.change_handling(&setup.at(self.tick).opening());
        }
        let before = self.game.status();
        let inputs = Inputs::between(self.pads, pads);
        self.game.tick(inputs.wired(&setup.cartridge.wiring));
        (self.tick, self.pads) = (self.tick + 1, pads);
        self.clock += u32::from(before == Status::Playing);
        let status = self.game.status();
        self.was_ever_won |= status == Status::Won;
        self.ticks_in_status = match status == before {
            true => self.ticks_in_status + 1,
            false => 0,
        };
    }
}

impl Playthrough {
    pub fn start(mut setup: Setup) -> Result<Self, StageError> {
        if !setup.stage.is_empty() {
            setup.mark_unranked(Unranked::Staged);
        }
        if setup.is_helped_by_a_bot() {
            setup.mark_unranked(Unranked::Bot);
        }
        let now = Moment {
            game: setup.start()?,
            tick: 0,
            clock: 0,
            pads: Pads::EMPTY,
            ticks_in_status: 0,
            was_ever_won: false,
        };
        Ok(Self {
            setup,
            recording: Recording::default(),
            now,
            earlier: Vec::new(),
        })
    }

    /// Plays a replay through, and sees that it arrives where its `end` line says.
    pub fn from_replay(bytes: &[u8], catalog: Catalog) -> Result<Self, ScriptError> {
        Self::from_script(&Script::parse(bytes, catalog)?)
    }

    pub fn from_script(script: &Script) -> Result<Self, ScriptError> {
        let wanted = script.probes().find_map(|(line, probe)| match probe {
            Probe::End(ending) => Some((line, *ending)),
            _ => None,
        });
        let (Subject::Game(setup), Some((line, wanted))) = (&script.subject, wanted) else {
            return Err(ScriptError::at(1)(
                "a replay needs an `end` line".to_owned(),
            ));
        };
        let mut game = Self::begin(setup.clone());
        for (pads, ticks) in script.holds() {
            (0..ticks).for_each(|_| game.tick(pads));
        }
        game.check_ending(wanted).map_err(ScriptError::at(line))?;
        Ok(game)
    }

    /// Starts a game that has no staged position, or one that the parser has tried already.
    pub fn begin(setup: Setup) -> Self {
        Self::start(setup).expect("the starting position is possible")
    }

    pub fn tick(&mut self, pads: Pads) {
        self.now.advance(pads, &self.setup);
        self.recording.push(pads);
        if let Some(aid) = self.now.game.aid_taken() {
            self.setup.mark_unranked(aid);
        }
    }

    /// From now on the seats are taken, and the controls feel, as they do in `like`.
    pub fn hand_over(&mut self, like: &Setup) {
        let tick = self.recording.ticks();
        self.setup.players = like.players;
        self.setup.changes.retain(|change| change.tick < tick);
        let so_far = self.setup.at(tick);
        for &seat in like.seats() {
            for (option, before) in so_far.options_of(seat) {
                let value = like.opening().of(seat).option(option);
                if option.kind == OptionKind::Handling && value != before {
                    self.setup.changes.push(OptionChange {
                        tick,
                        seat,
                        option,
                        value,
                    });
                }
            }
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rules(&self) -> &dyn Rules {
        &*self.now.game
    }

    pub fn presentation(&self) -> &dyn Presentation {
        &*self.now.game
    }

    /// The game's own part of the screen.
    pub fn draw(&self, canvas: &mut Canvas, hud: &Hud) {
        self.now.game.draw(&mut self.own_view_of(canvas), hud);
    }

    pub fn draw_miniature(&self, canvas: &mut Canvas, look: Look) {
        let hud = self.setup.hud(None, look);
        (self.now.game).draw_miniature(&mut self.own_view_of(canvas), &hud);
    }

    fn own_view_of<'a>(&self, canvas: &'a mut Canvas) -> Canvas<'a> {
        match self.setup.cartridge.is_translated {
            true => canvas.shifted(0, 0),
            false => canvas.verbatim(),
        }
    }

    pub fn status(&self) -> Status {
        self.rules().status()
    }

    pub fn score(&self) -> u64 {
        self.rules().score()
    }

    /// The ticks that have passed while the status was `Playing`.
    pub fn clock(&self) -> u32 {
        self.now.clock
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The ticks since the game began, was won, was lost or went on.
    pub fn ticks_in_status(&self) -> u32 {
        self.now.ticks_in_status
    }

    /// The game's tune, for as long as play goes on.
    pub fn music(&self) -> Option<&'static Tune> {
        (self.now.game.music()).filter(|_| self.status() == Status::Playing)
    }

    pub fn mark_unranked(&mut self, reason: Unranked) {
        self.setup.mark_unranked(reason);
    }

    pub fn was_ever_won(&self) -> bool {
        self.now.was_ever_won
    }

    /// Whether it is lost, or won and cannot be continued.
    pub fn has_ended(&self) -> bool {
        match self.status() {
            Status::Playing => false,
            Status::Won => self.rules().continue_action().is_none(),
            Status::Over => true,
        }
    }

    pub fn is_ranked(&self) -> bool {
        self.setup.unranked.is_empty()
    }

    /// Whether its result may become a best: it is ranked, or a daily game without help.
    pub fn counts(&self) -> bool {
        self.is_ranked() || self.setup.unranked == [Unranked::Daily]
    }

    /// What it has achieved so far, ranked or not. A race counts only once it is won.
    pub fn result(&self) -> Option<GameResult> {
        match self.setup.mode.ranking {
            Ranking::Score => Some(self.rules().total_score())
                .filter(|&score| score > 0)
                .map(GameResult::Score),
            Ranking::Time => {
                (self.status() == Status::Won).then(|| GameResult::Ticks(self.clock()))
            }
            Ranking::Contest => {
                let winner = self.rules().winner()?;
                match [winner, winner.other()].map(|seat| self.setup.players[seat]) {
                    [Player::Person, Player::Computer(strength)] => {
                        Some(GameResult::Beat(strength))
                    }
                    _ => None,
                }
            }
            Ranking::Unranked => None,
        }
    }

    /// The state that scripts print and check.
    pub fn fields(&self) -> Vec<Field> {
        let mut fields = vec![
            field("game", self.setup.cartridge.id),
            field("mode", self.setup.mode.id),
            field("tick", self.recording.ticks()),
            field("score", self.score()),
            field("status", self.status().to_string()),
        ];
        if self.setup.mode.for_two.is_some() {
            fields.push(field("winner", self.rules().winner().map(Seat::number)));
        }
        fields.extend(self.now.game.fields());
        fields.push(field("ranked", self.is_ranked()));
        fields
    }

    pub fn ending(&self) -> Ending {
        let mut digest = Digest::EMPTY;
        digest.add(self.status() as u8);
        self.now.game.digest(&mut digest);
        Ending {
            ticks: self.recording.ticks(),
            score: self.score(),
            digest,
        }
    }

    pub fn check_ending(&self, wanted: Ending) -> Result<(), String> {
        match self.ending() {
            actual if actual == wanted => Ok(()),
            actual => Err(format!("expected the end at {wanted}, found {actual}")),
        }
    }

    pub fn replay(&self) -> Replay<'_> {
        Replay {
            setup: &self.setup,
            recording: &self.recording,
            ending: self.ending(),
        }
    }

    pub fn scene(&self) -> Snapshot<'_> {
        let mut expected = self.fields();
        expected.retain(|field| !matches!(&*field.name, "game" | "mode" | "ranked"));
        Snapshot {
            replay: self.replay(),
            expected,
        }
    }
}
