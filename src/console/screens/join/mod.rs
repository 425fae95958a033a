//! Before a game for two: each person presses a button, and the computer has a seat that is left.

mod cards;
mod gear;

use super::{Play, Screen, ScreenId, Transition};
use crate::console::context::Context;
use crate::console::controls::{Command, Gesture, Seating, Station};
use crate::console::game::Demo;
use crate::console::widgets::{Hint, ladder, page};
use crate::console::{sounds, till};
use crate::engine::{Canvas, Device, Direction, Seat, Seats, Words, words};
use crate::games::{Player, Ranking, Setup, Strength};
use cards::CARDS;

const JOIN: Hint = Hint(&[Command::Confirm], "JOIN");
const STRENGTH: Hint = Hint(&[Command::Left, Command::Right], "STRENGTH");
const SWAP: Hint = Hint(&[Command::Up, Command::Down], "SWAP SIDES");
const START: Hint = Hint(&[Command::Confirm], "START");
const START_BY_THE_SECOND_HALF: Hint = Hint(&[Command::Join], "START");

/// Where a press came from. Two people may share the keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hand {
    On(Device),
    OnTheSecondHalf,
}

impl Hand {
    /// The pointer goes with the keyboard.
    fn of(gesture: Gesture) -> Self {
        match gesture {
            _ if gesture.is(Command::Join) => Self::OnTheSecondHalf,
            Gesture::Press(device, ..) => Self::On(device),
            _ => Self::On(Device::Keyboard),
        }
    }

    fn station(self) -> Station {
        Station::Joined(match self {
            Self::On(device) => device,
            Self::OnTheSecondHalf => Device::Keyboard,
        })
    }
}

#[derive(Clone)]
pub struct Join {
    /// The game as it would start now, but for its seed.
    like: Setup,
    seed: Option<u64>,
    hands: Seats<Option<Hand>>,
    /// Who takes a seat that nobody has.
    bot: Player,
    /// For its scenery.
    demo: Demo,
    selection: Words,
}

impl Join {
    pub fn new(like: &Setup, seed: Option<u64>, context: &mut Context) -> Self {
        let best = cards::own_best(like, context);
        let mut join = Self {
            like: like.clone(),
            seed,
            hands: Seats::default(),
            bot: match like.mode.ranking {
                _ if has_a_guest(like, context) => Player::Guest,
                Ranking::Contest => Player::Computer(ladder::next_to_beat(best)),
                // A help that leaves a person something to do.
                _ => Player::Computer(Strength::REGULAR),
            },
            demo: Demo::showcase_of(like.clone()),
            selection: Words::new(),
        };
        join.update_seats(context);
        join
    }

    fn people(&self) -> usize {
        self.hands.0.iter().flatten().count()
    }

    /// A first press takes a seat, and a second starts the game.
    fn press(&mut self, hand: Hand, context: &mut Context) -> Transition {
        if self.hands.0.contains(&Some(hand)) {
            return self.start(context);
        }
        let own = if hand == Hand::OnTheSecondHalf {
            Seat::Second
        } else {
            Seat::First
        };
        let free = [own, own.other()]
            .into_iter()
            .find(|&seat| self.hands[seat].is_none());
        if let Some(seat) = free.filter(|_| till::has_credit_for(self.people() as u32 + 1, context))
        {
            self.hands[seat] = Some(hand);
            context.outbox.play(&sounds::CONFIRM);
        }
        Transition::Stay
    }

    fn start(&self, context: &mut Context) -> Transition {
        if !till::admit(&self.like, context) {
            return Transition::Stay;
        }
        let game = context.resume_or_begin(&self.like, self.seed);
        Transition::Replace(Box::new(Play::open(game, context)))
    }

    /// A guest, if there is one, comes after the strongest computer.
    fn step_bot(&mut self, up: bool, context: &Context) {
        let has_a_guest = has_a_guest(&self.like, context);
        self.bot = match (self.bot, up) {
            (Player::Computer(Strength::STRONGEST), true) if has_a_guest => Player::Guest,
            (Player::Computer(now), true) => Player::Computer(now.next().unwrap_or(now)),
            (Player::Computer(now), false) => Player::Computer(now.previous().unwrap_or(now)),
            (_, false) => Player::Computer(Strength::STRONGEST),
            (bot, true) => bot,
        };
    }

    /// One of two gives up their seat, and the last leaves the screen.
    fn go_back(&mut self, hand: Hand) -> Transition {
        let is_theirs = |seat: &Seat| self.hands[*seat].map(Hand::station) == Some(hand.station());
        match Seat::ALL.into_iter().rfind(is_theirs) {
            Some(seat) if self.people() == 2 => self.hands[seat] = None,
            _ => return Transition::Back,
        }
        Transition::Stay
    }

    fn update_seats(&mut self, context: &mut Context) {
        // Each half of the keyboard has its own side.
        let halves = [Hand::OnTheSecondHalf, Hand::On(Device::Keyboard)].map(Some);
        if self.hands.0 == halves {
            self.hands.0.reverse();
        }
        self.like.players = self
            .hands
            .map(|hand| hand.map_or(self.bot, |_| Player::Person));
        let has_panels = context.policy.has_fixed_keys();
        context.controls.seating = Seating(self.hands.map(|hand| match hand {
            Some(Hand::OnTheSecondHalf) if has_panels => Station::SecondPanel,
            hand => hand.map_or(Station::Either, Hand::station),
        }));
        let [first, second] = Seat::ALL.map(|seat| self.like.players[seat].name(seat));
        self.selection = match self.people() {
            0 => words("nobody"),
            _ => words(format_args!("{first} and {second}")),
        };
    }
}

fn has_a_guest(game: &Setup, context: &Context) -> bool {
    context.guest.is_some() && game.mode.for_two.is_some_and(|two| two.guest.is_some())
}

impl Screen for Join {
    fn id(&self) -> ScreenId {
        ScreenId::Join
    }

    fn selection(&self) -> Option<&str> {
        Some(&self.selection)
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let (hand, is_alone) = (Hand::of(gesture), self.people() == 1);
        let is_on_the_bots_card =
            |at| (self.hands.each()).any(|(seat, hand)| hand.is_none() && CARDS[seat].contains(at));
        let mut transition = Transition::Stay;
        match (gesture, gesture.direction()) {
            _ if gesture.is(Command::Confirm) || gesture.is(Command::Join) => {
                transition = self.press(hand, context)
            }
            _ if gesture.is(Command::Back) => transition = self.go_back(hand),
            (_, Some(Direction::Left)) if is_alone => self.step_bot(false, context),
            (_, Some(Direction::Right)) if is_alone => self.step_bot(true, context),
            (_, Some(Direction::Up | Direction::Down)) => self.hands.0.reverse(),
            (Gesture::Click(at), _) if is_alone && is_on_the_bots_card(at) => {
                self.step_bot(cards::is_on_the_right_of_its_card(at), context)
            }
            (Gesture::Click(_), _) => transition = self.press(hand, context),
            (Gesture::Blur, _) => {
                if let Some(seat) = context.controls.seating.unplugged_seat() {
                    self.hands[seat] = None;
                }
            }
            _ => {}
        }
        self.update_seats(context);
        transition
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        page::draw_about(canvas, self.demo.game(), context.profile.settings.look);
        let is_enter_taken = self.hands.0.contains(&Some(Hand::On(Device::Keyboard)));
        cards::draw(canvas, &self.like, is_enter_taken, context);
    }

    fn hints(&self, _: &Context) -> &'static [Hint] {
        match self.hands.0 {
            [None, None] => &[JOIN, Hint::BACK],
            [Some(_), Some(_)] => &[START, Hint::BACK],
            hands if hands.contains(&Some(Hand::OnTheSecondHalf)) => {
                &[STRENGTH, SWAP, START_BY_THE_SECOND_HALF, Hint::BACK]
            }
            _ => &[STRENGTH, SWAP, START, Hint::BACK],
        }
    }
}
