//! The rules, tried on aliens that stand where a test puts them.

use std::any::Any;

use super::*;
use crate::engine::Pads;
use crate::games::BUILT_IN;
use crate::games::invaders::{FIRE, RIGHT};
use crate::games::trial::alone;
use Kind::{Diver, Drone, Hulk, Mine, Sniper, Spawn, Splitter, Warden};

/// Where a lone ship starts.
const X: i32 = FIELD.w / 2;

fn at_wave(wave: u32) -> Assault {
    let mut setup = BUILT_IN.setup("invaders", Some("assault"), 1).unwrap();
    setup.stage.push(("wave", wave.to_string()));
    *(setup.start().unwrap() as Box<dyn Any>).downcast().unwrap()
}

/// None attacks unasked. The last alien is a bystander in a corner, who keeps the wave going.
fn arena(aliens: &[(Kind, i32, i32)]) -> Assault {
    let mut game = at_wave(1);
    let standing = |&(kind, x, y)| {
        let mut alien = Alien::let_loose(kind, Vector::pixels(x, y), 0, Vector::DOWN, 100);
        alien.doing = Doing::Holding;
        alien
    };
    game.aliens = Vec::from_iter(aliens.iter().chain(&[(Drone, 8, 8)]).map(standing));
    (game.flights_to_come, game.ticks_to_attack) = (&[], u32::MAX);
    game
}

/// One above the other over the ship, the first lowest.
fn column(kinds: &[Kind]) -> Assault {
    arena(&Vec::from_iter(
        (0..).zip(kinds).map(|(n, &kind)| (kind, X, 180 - 12 * n)),
    ))
}

fn hold(game: &mut Assault, pad: impl Into<Pad>, ticks: u32) {
    let inputs = Inputs::between(Pads::EMPTY, alone(pad));
    (0..ticks).for_each(|_| game.tick(inputs));
}

/// Each shot has landed before the next.
fn shoot(game: &mut Assault, shots: u32) {
    for _ in 0..shots {
        hold(game, FIRE, 1);
        hold(game, Pad::EMPTY, 26);
    }
}

fn left(game: &Assault) -> Vec<Kind> {
    let kinds = game
        .aliens
        .iter()
        .filter(|alien| alien.at != Vector::pixels(8, 8));
    Vec::from_iter(kinds.map(|alien| alien.kind))
}

#[test]
fn a_hulk_takes_three_shots() {
    let mut game = column(&[Hulk]);
    shoot(&mut game, 2);
    assert_eq!((left(&game), game.score()), (vec![Hulk], 0));
    shoot(&mut game, 1);
    assert_eq!((left(&game), game.score()), (vec![], 50));
}

#[test]
fn a_splitter_dies_into_two_spawn_which_leave() {
    let mut game = column(&[Splitter]);
    shoot(&mut game, 1);
    assert_eq!(left(&game), [Spawn, Spawn]);
    hold(&mut game, Pad::EMPTY, 110);
    assert_eq!((left(&game), game.ships[0].lives), (vec![], 3));
}

#[test]
fn a_mine_sets_off_the_next_and_spares_what_is_out_of_reach() {
    let mut game = arena(&[
        (Mine, X, 100),
        (Mine, X + 18, 100),
        (Warden, X + 36, 100),
        (Hulk, X - 18, 100),
        (Diver, X + 54, 100),
    ]);
    shoot(&mut game, 1);
    hold(&mut game, Pad::EMPTY, 10);
    assert_eq!(left(&game), [Diver]);
}

#[test]
fn a_warden_is_open_to_shots_only_while_it_attacks() {
    let mut game = column(&[Warden]);
    shoot(&mut game, 5);
    assert_eq!(left(&game), [Warden]);
    game.aliens[0].warn(Vector::DOWN);
    shoot(&mut game, 1);
    assert_eq!(left(&game), []);
}

#[test]
fn every_kind_warns_for_forty_ticks_and_then_hits_a_ship_that_stays_but_not_one_that_flees() {
    for kind in [Drone, Diver, Hulk, Mine, Sniper] {
        let lives = [Pad::EMPTY, RIGHT.into()].map(|pad| {
            let mut game = arena(&[(kind, X, 80)]);
            game.aliens[0].warn(game.ships[0].at());
            hold(&mut game, pad, WARNING_TICKS - 1);
            assert!(game.bolts.is_empty() && game.aliens[0].at == Vector::pixels(X, 80));
            hold(&mut game, pad, 200);
            game.ships[0].lives
        });
        assert_eq!(lives, [2, 3], "{kind:?}");
    }
}

#[test]
fn four_of_a_kind_in_a_row_drop_its_power_and_another_kind_breaks_the_row() {
    let mut game = column(&[
        Drone, Drone, Drone, Diver, Drone, Diver, Diver, Diver, Diver,
    ]);
    shoot(&mut game, 8);
    assert!(game.capsules.is_empty() && game.ships[0].power.is_none());
    shoot(&mut game, 1);
    hold(&mut game, Pad::EMPTY, 100);
    assert_eq!(game.ships[0].power(), Some(Power::Beam));
    hold(&mut game, Pad::EMPTY, POWER_TICKS);
    assert_eq!(game.ships[0].power(), None);
}

#[test]
fn each_power_reaches_what_a_plain_shot_does_not() {
    let survivors = |power: Option<Power>| {
        let mut game = arena(&[
            (Warden, X, 114),
            (Drone, X - 18, 114),
            (Diver, X + 18, 114),
            (Hulk, X, 40),
        ]);
        game.ships[0].power = power.map(|power| (power, POWER_TICKS));
        shoot(&mut game, 1);
        left(&game)
    };
    assert_eq!(survivors(None), [Warden, Drone, Diver, Hulk]);
    assert_eq!(survivors(Some(Power::Spread)), [Warden, Hulk]);
    assert_eq!(survivors(Some(Power::Beam)), [Drone, Diver]);
    assert_eq!(survivors(Some(Power::Bomb)), [Hulk]);
}

#[test]
fn a_shield_takes_what_would_have_been_a_hit() {
    let mut game = column(&[Sniper]);
    game.ships[0].collect(Power::Shield);
    game.aliens[0].warn(game.ships[0].at());
    hold(&mut game, Pad::EMPTY, 100);
    assert_eq!(game.ships[0].lives, 3);
}

#[test]
fn quick_kills_raise_the_multiplier_slow_ones_do_not_and_a_hit_resets_it() {
    let kinds = [Drone, Diver, Drone, Diver, Drone, Diver, Sniper];
    let mut slow = column(&kinds);
    for _ in 0..6 {
        shoot(&mut slow, 1);
        hold(&mut slow, Pad::EMPTY, QUICK_TICKS);
    }
    assert_eq!((slow.ships[0].multiplier, slow.score()), (1, 90));

    let mut quick = column(&kinds);
    shoot(&mut quick, 6);
    assert_eq!((quick.ships[0].multiplier, quick.score()), (2, 70 + 2 * 20));
    quick.aliens[0].warn(quick.ships[0].at());
    hold(&mut quick, Pad::EMPTY, 100);
    assert_eq!((quick.ships[0].multiplier, quick.ships[0].lives), (1, 2));
}

#[test]
fn a_boss_shuts_its_core_until_its_parts_are_gone_and_rages_at_half_health() {
    for wave in (1..=5).map(|stage| stage * WAVES_A_STAGE) {
        let mut boss = at_wave(wave).boss.unwrap();
        assert!(!boss.can_be_hurt(1));
        boss.age = ENTRANCE_TICKS;
        for part in 1..boss.parts.len() {
            assert!(boss.can_be_hurt(part) && !boss.can_be_hurt(Boss::CORE));
            boss.hurt(part, u32::MAX);
        }
        assert_eq!((boss.phase, boss.can_be_hurt(Boss::CORE)), (1, true));
        assert!(!boss.hurt(Boss::CORE, boss.core().full_health / 2 - 1));
        assert!(boss.hurt(Boss::CORE, 1) && boss.phase == 2);
    }
}

#[test]
fn a_boss_fires_only_from_a_part_that_has_warned_and_stands_still_for_its_ray() {
    for wave in (1..=5).map(|stage| stage * WAVES_A_STAGE) {
        let (mut boss, mut salvos) = (at_wave(wave).boss.unwrap(), 0);
        let mut warned_ticks = vec![0; boss.parts.len()];
        for _ in 0..2000 {
            let was_casting = boss.parts.iter().any(|part| part.ray().is_some());
            let fired = boss.advance(Vector::DOWN, 100);
            assert!(!was_casting || boss.core().velocity == Vector::default());
            for (part, ticks) in boss.parts.iter().zip(&mut warned_ticks) {
                match part.gun_state() {
                    Some((_, GunState::Warning(_))) => *ticks += 1,
                    Some((_, GunState::Firing(_))) => assert_eq!(*ticks, WARNING_TICKS),
                    _ => *ticks = 0,
                }
            }
            salvos += fired.len();
        }
        assert!(salvos > 20);
    }
}

#[test]
fn each_round_is_a_quarter_faster_until_it_is_twice_as_fast() {
    let speed = |round: u32| {
        let mut game = arena(&[(Drone, X, 80)]);
        game.wave = 1 + (round - 1) * WAVES_A_ROUND;
        game.aliens[0].warn(game.ships[0].at());
        hold(&mut game, Pad::EMPTY, WARNING_TICKS);
        game.bolts[0].velocity.y
    };
    assert_eq!([1, 2, 5, 99].map(speed), [112, 140, 224, 224]);
}
