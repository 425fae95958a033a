//! What has just happened. The rules only note it, for the view and the sounds.

use super::kinds::{Kind, Power};
use super::volley::Ammo;
use crate::engine::{Point, Seat};

/// How long an event is remembered.
pub const EVENT_TICKS: u32 = 150;

#[derive(Clone, Copy)]
pub struct Event {
    pub tick: u32,
    pub at: Point,
    pub what: What,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum What {
    ShipFires(Seat, Option<Power>),
    ShipHit(Seat),
    Collected(Seat, Power),
    MultiplierRises(Seat, u32),
    ExtraLife,
    CapsuleDrops,
    Warning,
    EnemyFires(Ammo),
    Charge,
    RayBurns,
    /// A shot hurt something, and did not kill it.
    Dent,
    PartDented(usize),
    Ricochet,
    Kill(Kind, u64),
    /// Of a mine or of a ship's bomb.
    Blast,
    /// A bolt went out as the last enemy fell.
    Fizzle,
    PartLost(u64),
    BossRages,
    BossFalls(u64),
    Victory,
    Defeat,
}
