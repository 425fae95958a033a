//! What to shoot next, from where and when. Low aliens go first, as they are about to land, and
//! then the flanks, as a narrow rack takes longer to reach the edge and drop.

use super::dodge::Dangers;
use super::forecast::{Fate, Forecast, MUZZLE, Sky};
use crate::engine::Rect;
use crate::games::invaders::rules::{CANNON_TOP, Cannon, Invaders, SHOT_STEP};

// Every preference is counted in the ticks of delay that it is worth.
/// For each row that an alien is above the lowest.
const HIGHER_ROW_TICKS: i32 = 32;
/// For each column between an alien and the nearer flank.
const INNER_COLUMN_TICKS: i32 = 6;
const THROUGH_A_SHIELD_TICKS: i32 = 30;
/// For a change of mind, so that the cannon does not dither.
const SWITCH_TICKS: i32 = 12;
/// For a shot from the partner's side of the field.
const TRESPASS_TICKS: i32 = 60;
const SAUCER_TICKS: i32 = -90;

/// The saucer is left alone once an alien is below this.
const SAUCER_HUNT_LINE: i32 = 168;
/// A shot is aimed this far inside its mark's edges, in pixels.
const MARGIN: i32 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// The lowest alien of this column.
    Column(usize),
    Saucer,
}

impl Target {
    fn hit_box(self, sky: &Sky) -> Option<Rect> {
        match self {
            Self::Column(column) => sky.rack.lowest_in(column).map(|alien| alien.hit_box),
            Self::Saucer => sky.saucer,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Aim {
    pub target: Target,
    /// Where the cannon must stand.
    pub x: i32,
    pub ticks_to_fire: usize,
    cost_ticks: i32,
}

impl Aim {
    /// The best shot that can be safely driven to and fired in tick `ready` or later.
    pub fn choose(
        game: &Invaders,
        forecast: &Forecast,
        dangers: &Dangers,
        ready: usize,
        former: Option<Target>,
        partner: Option<&Cannon>,
    ) -> Option<Self> {
        let aims = targets(forecast).filter_map(|(target, reluctance)| {
            let aim = Self::earliest(game, forecast, dangers, ready, target)?;
            let switch = SWITCH_TICKS * i32::from(former != Some(target));
            let is_nearer =
                |partner: &Cannon| partner.x.abs_diff(aim.x) < dangers.cannon.x.abs_diff(aim.x);
            let trespass = TRESPASS_TICKS * i32::from(partner.is_some_and(is_nearer));
            Some((aim, aim.cost_ticks + reluctance + switch + trespass))
        });
        aims.min_by_key(|&(_, cost)| cost).map(|(aim, _)| aim)
    }

    fn earliest(
        game: &Invaders,
        forecast: &Forecast,
        dangers: &Dangers,
        ready: usize,
        target: Target,
    ) -> Option<Self> {
        let distance = |x: i32| (x - dangers.cannon.x).abs();
        let aim_from = |x: i32, ticks_to_fire: usize| {
            // The cannon drives before it fires, also in the tick of the shot.
            let range = (ticks_to_fire as i32 + 1) * game.mode.cannon_speed;
            if distance(x) > range || !dangers.can_stop_at(x) || !dangers.is_safe(x) {
                return None;
            }
            let hindrance = match (target, forecast.fate(x, ticks_to_fire)) {
                (Target::Column(_), Fate::Alien) | (Target::Saucer, Fate::Saucer) => 0,
                (Target::Column(_), Fate::Shield) => THROUGH_A_SHIELD_TICKS,
                _ => return None,
            };
            Some(Self {
                target,
                x,
                ticks_to_fire,
                cost_ticks: ticks_to_fire as i32 + hindrance,
            })
        };
        let mut skies = forecast.skies.iter().enumerate();
        skies.find_map(|(arrival, sky)| {
            let mark = target.hit_box(sky)?;
            let flight_ticks = (CANNON_TOP - mark.bottom()).max(0) / SHOT_STEP;
            let fired = arrival.checked_sub(flight_ticks as usize);
            let fired = fired.filter(|&tick| tick >= ready)?;
            let stands = mark.inset(MARGIN).shifted(-MUZZLE, 0);
            let aims = (stands.x..stands.right()).filter_map(|x| aim_from(x, fired));
            aims.min_by_key(|aim| (aim.cost_ticks, distance(aim.x)))
        })
    }
}

/// What will be left once the shots in flight have struck, and how much each can wait, in ticks.
fn targets(forecast: &Forecast) -> impl Iterator<Item = (Target, i32)> {
    let front: Vec<_> = forecast.survivors.front_line().collect();
    let lowest = front.iter().map(|alien| alien.row()).max().unwrap_or(0);
    let last = front.len().saturating_sub(1);
    let is_high = front.iter().all(|a| a.hit_box.bottom() <= SAUCER_HUNT_LINE);
    let columns = front.into_iter().enumerate().map(move |(index, alien)| {
        let (above, inside) = (lowest - alien.row(), index.min(last - index));
        let reluctance = HIGHER_ROW_TICKS * above as i32 + INNER_COLUMN_TICKS * inside as i32;
        (Target::Column(alien.column()), reluctance)
    });
    columns.chain(is_high.then_some((Target::Saucer, SAUCER_TICKS)))
}
