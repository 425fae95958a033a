//! Goes past everything that a visitor can see: the kiosk's scenes, the games' scenes, and what
//! those leave out.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use crate::console::fittings::draw_top_scores;
use crate::console::game::{GameView, Meter};
use crate::console::kiosk::defaults;
use crate::console::ledger::Credit;
use crate::console::screens::Audience;
use crate::console::{Boot, Console, Footage, Profile, Start};
use crate::engine::{Canvas, Language, Pads, SCREEN, TICKS_PER_SECOND};
use crate::games::{BUILT_IN, Status};
use crate::headless::Scene;
use crate::playthrough::{Autoplay, Playthrough};

/// Shorter than any words stay on the screen, in a game and around one.
const TICKS_A_GLANCE: u32 = 20;
const TICKS_A_LOOK: u32 = 40;
/// They show what a kiosk does not offer, or figures that nobody reaches.
const NOT_FOR_VISITORS: [&str; 5] = ["finesse", "hint", "largest-figures", "size-", "zen"];

/// Draws one picture in any language.
pub type Sight<'a> = &'a dyn Fn(&mut Canvas, &Arc<Language>);

pub fn go(look: &mut dyn FnMut(Sight)) {
    for script in scenes_in("kiosk").into_iter().chain(visits()) {
        follow(&script, TICKS_A_LOOK, &mut |console| {
            look_at_console(console, look)
        });
    }
    let boot = Boot {
        policy: defaults(BUILT_IN),
        ..Boot::plain(BUILT_IN, Start::Home)
    };
    let kiosk = &Console::new(boot, Profile::default());
    look(&|canvas, language| {
        draw_top_scores(
            &mut canvas.in_language(language),
            SCREEN,
            None,
            &kiosk.context,
        )
    });
    let scenes = BUILT_IN.games().flat_map(|game| scenes_in(game.id));
    for script in scenes.chain(rare_moments()) {
        follow(&script, TICKS_A_GLANCE, &mut |console| {
            (console.game_on_show()).inspect(|game| look_at_game(game, kiosk, look));
        });
    }
    for (game, mode, stage, most_ticks) in BOT_GAMES {
        let mut setup = BUILT_IN.setup(game, Some(mode), 1).unwrap();
        (setup.stage).extend(stage.iter().map(|&(part, text)| (part, text.to_owned())));
        let mut play = Autoplay::new(Playthrough::begin(setup.left_to_computers()));
        for tick in 0..most_ticks {
            if play.playthrough().status() != Status::Playing {
                break;
            } else if tick % TICKS_A_LOOK == 0 {
                look_at_game(play.playthrough(), kiosk, look);
            }
            play.tick();
        }
        let mut game = play.playthrough().clone();
        (0..TICKS_A_LOOK).for_each(|_| game.tick(Pads::EMPTY));
        look_at_game(&game, kiosk, look);
    }
}

const ALMOST_WON: &str = "256,256,0,0/0,0,0,0/0,0,0,0/0,0,0,0";

type Stage = &'static [(&'static str, &'static str)];

/// For what takes skill to see.
const BOT_GAMES: [(&str, &str, Stage, u32); 4] = [
    (
        "invaders",
        "assault",
        &[("wave", "4"), ("lives", "9")],
        6000,
    ),
    (
        "invaders",
        "assault",
        &[("wave", "25"), ("lives", "99")],
        20_000,
    ),
    ("tetris", "marathon", &[("lines", "148")], 1000),
    ("tetris", "dig", &[], 4000),
];

/// Console scripts.
fn visits() -> Vec<String> {
    const DEMO_SLIDE: u32 = 17 * TICKS_PER_SECOND;
    const TABLE_SLIDE: u32 = 32 * TICKS_PER_SECOND;
    let mut visits = Vec::new();
    for (game, mode) in defaults(BUILT_IN).offers {
        // Its slides, its menu, and its first moments with the seats as they come.
        let offer = format!("given kiosk games = \"{}/{mode}\"", game.id);
        let best = format!("given best {} {mode} 1", game.id);
        let has_a_variant = game.mode_named(mode).unwrap().variant().is_some();
        let last_slide = if has_a_variant {
            TABLE_SLIDE
        } else {
            DEMO_SLIDE
        };
        visits.push(format!("{offer}\nwait {last_slide}"));
        visits.push(format!(
            "{offer}\n{best}\nkey enter\nkey enter\nwait 16\nkey enter\nkey enter\nkey enter\n\
             wait 160\nkey escape"
        ));
    }
    let join = |game| format!("given kiosk games = \"{game}\"\nkey enter\nkey enter\n");
    let (versus, assault) = (join("tetris/versus"), join("invaders/assault"));
    let closed = "given kiosk opening-hours = \"9-17\"\ngiven time 2026-03-14 18:00\n";
    let drops = "key space\n".repeat(24);
    let signing = format!(
        "given kiosk games = \"tetris/marathon\"\n{}{drops}wait 200\n",
        "key enter\n".repeat(3)
    );
    visits.extend([
        "key enter\nkey right\nkey right".to_owned(),
        format!("given kiosk touch = true\nwait {DEMO_SLIDE}"),
        closed.to_owned(),
        format!("{closed}game tetris\nmode marathon\n{drops}wait 200\nkey down\nkey enter"),
        format!("{versus}key enter\nkey enter\n{}", "key right\n".repeat(4)),
        format!("{versus}key enter\nkey enter\nkey 2\nkey 2\nwait 140\nkey escape"),
        format!("{versus}key enter\nkey enter\nkey pad-a\nkey enter\nwait 140\nunplug 1\nwait 1"),
        format!("game 2048\nmode duel\nplayer 2 computer 1\nstart board {ALMOST_WON}\nwait 130\nkey left\nwait 80"),
        format!("game 2048\nmode duel\nplayer 2 computer 5\nstart p2.board {ALMOST_WON}\nwait 600"),
        format!("{versus}key enter\nkey enter\nkey enter\n{}", format!("wait 200\n{drops}").repeat(3)),
        format!("given best tetris versus 5\n{versus}"),
        format!("{assault}key 2\nkey 2\nkey enter\nkey enter\nwait 200"),
        format!("given kiosk coins-per-play = 1\n{versus}key enter\nkey enter\nkey 5\nkey enter\nkey 2"),
        format!("given kiosk coins-per-play = 2\n{versus}key enter\nkey enter\nkey 5\nkey 5\nkey enter\nkey 2"),
        format!("given kiosk play-seconds = 1\n{}wait 200", "key enter\n".repeat(3)),
        format!("{signing}key left\nkey left\nkey enter\nkey x\nkey x\nkey x\nkey enter"),
        format!("given best tetris marathon 128400\n{signing}"),
    ]);
    let script = |steps| format!("framecade 1\nconsole\ngiven kiosk on\n{steps}");
    visits.into_iter().map(script).collect()
}

/// Game scripts.
fn rare_moments() -> Vec<String> {
    let waves = (1..=26).map(|wave| format!("invaders\nmode assault\nstart wave {wave}\nwait 200"));
    let tiles = (1..17).map(|power| {
        let (tile, empty) = (1 << power, "/0,0,0,0".repeat(3));
        format!("2048\nstart board {tile},{tile},0,0{empty}\ntap left\nwait 16")
    });
    let (alone, together) = (
        "tap p2.hard-drop\n".repeat(30),
        "tap hard-drop+p2.hard-drop\n".repeat(30),
    );
    let others = [
        &format!("tetris\nmode versus\n{alone}wait 200\n{alone}wait 200"),
        &format!("tetris\nmode versus\n{together}wait 40"),
        &format!(
            "2048\nmode duel\nstart board {ALMOST_WON}\nstart p2.board {ALMOST_WON}\ntap left+p2.left\nwait 60"
        ),
        "invaders\nmode assault\nstart wave 20\nstart lives 1\nwait 2000",
        "invaders\nmode assault\noption players 2\nstart wave 20\nstart lives 1\nstart p2.lives 1\nwait 3000",
        "invaders\nmode arcade\nstart lives 1\nwait 3000",
        "invaders\nmode co-op\nstart wave 9\nwait 4000",
    ];
    let scripts = waves.chain(tiles).chain(others.map(String::from));
    (scripts.map(|rest| format!("framecade 1\ngame {rest}"))).collect()
}

fn scenes_in(folder: &str) -> Vec<String> {
    let scenes = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scenes");
    let paths = (fs::read_dir(scenes.join(folder)).unwrap()).map(|entry| entry.unwrap().path());
    paths
        .filter(|path| {
            !NOT_FOR_VISITORS.iter().any(|name| {
                path.file_name()
                    .unwrap()
                    .to_string_lossy()
                    .starts_with(name)
            })
        })
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

/// Looks after each key, and now and then while the script waits.
fn follow(script: &str, ticks_between: u32, look: &mut dyn FnMut(&Console)) {
    let is_a_key = |line: &str| line.starts_with("key ");
    let lines =
        (script.lines()).flat_map(|line| [line, if is_a_key(line) { "\nprint\n" } else { "\n" }]);
    let scene = Scene::parse(
        Path::new("tour"),
        String::from_iter(lines).as_bytes(),
        BUILT_IN,
    );
    let mut playback = scene
        .unwrap_or_else(|error| panic!("{error}\n{script}"))
        .playback;
    for glance in 0..=playback.length().div_ceil(ticks_between) {
        playback.run_to(glance * ticks_between, |so_far, _, _| {
            look(&so_far.machine.console)
        });
        look(&playback.machine.console);
    }
}

/// As it is with keys, and with the touchpad. A notice is seen apart from what it hides.
fn look_at_console(console: &Console, look: &mut dyn FnMut(Sight)) {
    if console.screens.top().audience() == Audience::Operator {
        return;
    }
    let copy = |language: &Arc<Language>, is_by_touch: bool| {
        let mut console = console.clone();
        Arc::make_mut(&mut console.context.policy).language = language.clone();
        console.context.controls.language = language.clone();
        console.context.controls.is_by_touch = is_by_touch;
        console.context.outbox.notice = None;
        // Or a menu would be caught sliding in from beyond the screen.
        console.context.profile.settings.look.reduced_motion = true;
        console
    };
    if let Some(notice) = &console.context.outbox.notice {
        let place = console.screens.top().place_for_notices();
        look(&|canvas, language| notice.draw(&mut canvas.in_language(language), place));
    }
    look(&|canvas, language| copy(language, false).draw(canvas));
    look(&|canvas, language| copy(language, true).draw(canvas));
    look(&|canvas, language| copy(language, true).touchpad().unwrap().draw(canvas));
}

/// As a kiosk would show it.
fn look_at_game(game: &Playthrough, kiosk: &Console, look: &mut dyn FnMut(Sight)) {
    if game.status() != Status::Playing {
        // The results say nothing new after that.
        if game.ticks_in_status() < 2 * TICKS_A_LOOK {
            let mut kiosk = kiosk.clone();
            kiosk.open(Start::Game(game.clone().into()));
            look_at_console(&kiosk, look);
        }
        return;
    }
    look(&|canvas, language| {
        let mut controls = kiosk.context.controls.clone();
        controls.language = language.clone();
        let mut view = GameView::plain(game, &controls);
        view.meter = Some(Meter {
            credit: Credit { coins: 3, price: 2 },
            ticks_left: None,
        });
        view.draw(&mut canvas.in_language(language));
    });
}
