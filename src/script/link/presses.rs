//! A recording as a table with a row for each press, written column by column, since like things
//! side by side compress best. The columns are the action, the ticks since the press before, and
//! the ticks for which it is held.

use crate::engine::{ActionId, Inputs, Pad, Pads, Seat, Seats};
use crate::games::Setup;
use crate::script::Recording;

/// It ends the first column. In a number it counts for itself, and says that another byte follows.
const LARGEST: u8 = u8::MAX;

pub fn columns(recording: &Recording) -> [Vec<u8>; 3] {
    let (mut actions, mut gaps, mut lengths) = (Vec::new(), Vec::new(), Vec::new());
    let mut latest_row = Seats([[0; Pad::MOST_ACTIONS]; 2]);
    let (mut before, mut since_a_press) = (Pads::EMPTY, 0);
    for &(pads, ticks) in recording.runs() {
        for (seat, input) in Inputs::between(before, pads).seats.each() {
            let rows = &mut latest_row[seat];
            for action in input.pressed.actions() {
                rows[usize::from(action.0)] = actions.len();
                actions.push(code_of(seat, action));
                gaps.push(std::mem::take(&mut since_a_press));
                lengths.push(0);
            }
            (input.held.actions()).for_each(|action| lengths[rows[usize::from(action.0)]] += ticks);
        }
        (before, since_a_press) = (pads, since_a_press + ticks);
    }
    actions.push(LARGEST);
    [actions, bytes_of(&gaps), bytes_of(&lengths)]
}

/// `None` unless these are columns of this game's actions, all within its ticks.
pub fn recording(columns: &[u8], setup: &Setup, ticks: u32) -> Option<Recording> {
    let count = columns.iter().position(|&byte| byte == LARGEST)?;
    let numbers = columns[count + 1..].split_inclusive(|&byte| byte != LARGEST);
    let numbers =
        Vec::from_iter(numbers.map(|bytes| bytes.iter().map(|&b| u32::from(b)).sum::<u32>()));
    let (gaps, lengths) = (numbers.len() == 2 * count).then(|| numbers.split_at(count))?;

    let mut timeline = vec![Pads::EMPTY; ticks as usize];
    let mut start = 0;
    for ((&code, &gap), &length) in columns.iter().zip(gaps).zip(lengths) {
        let (seat, action) =
            (setup.actions()).find(|&(seat, action)| code_of(seat, action) == code)?;
        start += gap as usize;
        for pads in timeline.get_mut(start..start + length as usize)? {
            // Presses that overlap could make this loop take hours.
            if pads[seat].has(action) {
                return None;
            }
            *pads = pads.with(seat, action);
        }
    }
    let mut recording = Recording::default();
    timeline.into_iter().for_each(|pads| recording.push(pads));
    Some(recording)
}

fn code_of(seat: Seat, action: ActionId) -> u8 {
    seat as u8 * Pad::MOST_ACTIONS as u8 + action.0
}

fn bytes_of(numbers: &[u32]) -> Vec<u8> {
    let spell = |&number: &u32| {
        let (whole, rest) = (number / u32::from(LARGEST), number % u32::from(LARGEST));
        std::iter::repeat_n(LARGEST, whole as usize).chain([rest as u8])
    };
    numbers.iter().flat_map(spell).collect()
}
