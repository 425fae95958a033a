//! Snake, as a program of its own. `docs/tutorial.md` builds it step by step.

use std::collections::VecDeque;
use std::sync::LazyLock;

use framecade::sdk::palette::{GREEN, INK, RED, WHITE, YELLOW, rgb};
use framecade::sdk::sound::{BLAST, Cue, Effect, SPARKLE, Track};
use framecade::sdk::*;

const CELL: i32 = 12;
const GARDEN: Rect = Rect::new(0, 0, PLAYFIELD.w / CELL, PLAYFIELD.h / CELL);
const WAYS: [(Button, Point); 4] = [
    (Button::Up, Point::new(0, -1)),
    (Button::Down, Point::new(0, 1)),
    (Button::Left, Point::new(-1, 0)),
    (Button::Right, Point::new(1, 0)),
];

#[derive(Clone)]
struct Snake {
    /// The head first. The last cell is the one that the tail has just left.
    trail: Vec<Point>,
    /// The way that it goes, and then the turns that wait for a step.
    ways: VecDeque<Point>,
    apple: Point,
    apples: i32,
    status: Status,
    rng: Rng,
    ticks_since_step: i32,
}

impl Snake {
    fn new(opening: &Opening) -> Self {
        Self {
            trail: [5, 4, 3, 2, 1].map(|x| Point::new(x, 13)).into(),
            ways: [Point::new(1, 0)].into(),
            apple: Point::new(12, 13),
            apples: 0,
            status: Status::Playing,
            rng: opening.rng(),
            ticks_since_step: 0,
        }
    }

    fn ticks_a_step(&self) -> i32 {
        (10 - self.apples / 5).max(5)
    }

    /// The tail moves out of the way in time.
    fn is_safe(&self, cell: Point) -> bool {
        GARDEN.contains(cell) && !self.trail[..self.trail.len() - 2].contains(&cell)
    }

    fn step(&mut self) {
        self.ways.drain(..usize::from(self.ways.len() > 1));
        let head = self.trail[0] + self.ways[0];
        if !self.is_safe(head) {
            self.status = Status::Over;
            return;
        }
        self.ticks_since_step = 0;
        self.trail.insert(0, head);
        self.trail.pop();
        if head == self.apple {
            self.apples += 1;
            self.trail.extend_from_within(self.trail.len() - 1..);
            let free = Vec::from_iter(GARDEN.points().filter(|cell| !self.trail.contains(cell)));
            match free.get(self.rng.below(free.len())) {
                Some(&cell) => self.apple = cell,
                None => self.status = Status::Won,
            }
        }
    }
}

impl Rules for Snake {
    fn tick(&mut self, inputs: Inputs) {
        for (button, way) in WAYS {
            let is_a_turn = (way.x == 0) != (self.ways[self.ways.len() - 1].x == 0);
            if inputs.is_pressed(button) && is_a_turn && self.ways.len() < 3 {
                self.ways.push_back(way);
            }
        }
        self.ticks_since_step += 1;
        if self.status == Status::Playing && self.ticks_since_step == self.ticks_a_step() {
            self.step();
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u64 {
        10 * self.apples as u64
    }

    fn digest(&self, digest: &mut Digest) {
        digest.add_all([self.trail[0].x, self.trail[0].y, self.apple.x, self.apple.y]);
    }
}

static APPLE: LazyLock<Sprite> = LazyLock::new(|| {
    let art = "....3ee.. .22.3e2.. 21w222223 211222223 222222223 222222233 .2222233. ..33.33..";
    Sprite::from_art(art, RED).outlined(INK)
});
static BITE: Effect = Effect::new(45, &[Track::new(&SPARKLE, 55, "C5 G5 -")]);
static CRASH: Effect = Effect::new(90, &[Track::new(&BLAST, 70, "C5>C3 - -")]);

fn square(cell: Point) -> Rect {
    Rect::new(PLAYFIELD.x, PLAYFIELD.y, CELL, CELL).shifted(CELL * cell.x, CELL * cell.y)
}

impl Presentation for Snake {
    fn draw(&self, canvas: &mut Canvas, hud: &Hud) {
        let mut leaves = Rng::new(1);
        canvas.clear(rgb(0x0b1e1c));
        for shade in [0x102a24, 0x15352a, 0x1a4030].into_iter().cycle().take(480) {
            let [x, y] = [SCREEN.w, SCREEN.h].map(|side| leaves.below(side as usize) as i32);
            canvas.fill_rounded(Rect::new(x - 3, y - 2, 7, 5), rgb(shade));
        }
        for (margin, wood) in [(5, 0x24161a), (4, 0xb07c48), (3, 0x84532f), (1, 0x24161a)] {
            canvas.fill_rounded(PLAYFIELD.inset(-margin), rgb(wood));
        }
        for cell in GARDEN.points() {
            let lawn = [0x24603c, 0x296842][(cell.x + cell.y) as usize % 2];
            canvas.fill(square(cell), rgb(lawn));
            let tuft = square(cell).centered(1, 2).shifted(cell.y % 5 - 2, 0);
            canvas.tint(tuft, GREEN.light, [0, 0, 0, 2, 4][leaves.below(5)]);
        }
        canvas.blit(&APPLE, square(self.apple).x, square(self.apple).y + 1);

        // The snake is a row of beads, which glide from one cell to the next.
        let lag = (CELL - CELL * self.ticks_since_step / self.ticks_a_step()).max(0);
        let length = CELL * (self.trail.len() as i32 - 2);
        let bead = |along: i32| {
            let (index, part) = (((along + lag) / CELL) as usize, (along + lag) % CELL);
            let way = self.trail[index + 1] - self.trail[index];
            let taper = i32::from(along > 5) + (20 - length + along).max(0) / 7;
            let cell = square(self.trail[index]).inset(taper);
            cell.shifted(part * way.x, part * way.y)
        };
        let skin = hud.hue([YELLOW, RED][usize::from(self.status == Status::Over)]);
        let stripes = [skin.base, skin.base, skin.light, skin.base, skin.dark];
        for (margin, colors) in [(0, [INK; 5]), (1, [skin.dark; 5]), (2, stripes)] {
            for along in (0..length).rev() {
                canvas.fill_rounded(bead(along).inset(margin), colors[along as usize / 2 % 5]);
            }
        }
        let way = self.trail[0] - self.trail[1];
        for side in [-3, 3] {
            let eye = bead(0).centered(4, 4).shifted(side * way.y, side * way.x);
            canvas.fill_rounded(eye, WHITE);
            canvas.fill(eye.inset(1).shifted(way.x, way.y), INK);
        }
    }

    fn cues(&self, play: &mut dyn FnMut(Cue)) {
        let has_grown = self.trail.ends_with(&[self.trail[self.trail.len() - 1]; 2]);
        if has_grown && self.ticks_since_step == 0 {
            play(BITE.raised((self.apples % 5) as u8));
        } else if self.status == Status::Over && self.ticks_since_step == self.ticks_a_step() {
            play(CRASH.cue());
        }
    }

    fn verdict(&self) -> &str {
        ["The garden is full", "You crashed"][usize::from(self.status == Status::Over)]
    }

    fn fields(&self) -> Vec<Field> {
        let head = Field::point("head", self.trail[0]);
        vec![head, Field::point("apple", self.apple)]
    }

    fn bot(&self, _: u32) -> Vec<Button> {
        let head = |way: Point| self.trail[0] + way;
        let safe = WAYS.into_iter().filter(|&(_, way)| self.is_safe(head(way)));
        let best = safe.min_by_key(|&(_, way)| head(way).steps_to(self.apple));
        let turn = best.filter(|_| self.ticks_since_step == 1);
        Vec::from_iter(turn.map(|(button, _)| button))
    }
}

const ACTIONS: &[Action] = &[
    Action::tap(Button::Up, "up", "TURN"),
    Action::tap(Button::Down, "down", "TURN"),
    Action::tap(Button::Left, "left", "TURN"),
    Action::tap(Button::Right, "right", "TURN"),
];
const ABOUT: &str = "Eat the apples to grow. Keep clear of the fence, and of your own tail.";
const MODES: &[Mode] = &[Mode::new("classic", ABOUT, &Snake::new)];
static SNAKE: Cartridge = Cartridge::new("snake", "SNAKE", ACTIONS, MODES)
    .in_color(GREEN)
    .with_medals(&[Standard::points("classic", [150, 400, 800])]);
pub(crate) static CONSOLE: Console = Console::new("snake", &[&SNAKE]);

fn main() -> std::process::ExitCode {
    CONSOLE.run()
}
