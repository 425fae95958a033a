//! A replay in the fragment of a link, which no server sees: `#replay=1.DATA.CHECKSUM`.
//!
//! `DATA` is Base64 of DEFLATE of the replay without its steps, a zero byte, and its presses.

mod presses;
#[cfg(test)]
mod tests;

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::Crc;
use flate2::read::DeflateDecoder;
use miniz_oxide::deflate::core::deflate_flags::TDEFL_FILTER_MATCHES;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};

use super::{Probe, Replay, Script, ScriptError, Subject};
use crate::engine::{Grouped, TICKS_PER_SECOND};
use crate::games::{Catalog, Setup};

pub const MARK: &str = "#replay=";
const FORMAT: u32 = 1;
const CHECKSUM_DIGITS: usize = 8;
/// Of the fragment. Every browser takes an address of this length.
const MOST_CHARACTERS: usize = 60_000;
const MOST_UNPACKED_BYTES: usize = 1 << 20;
/// It is played through before it is shown, and nobody should wait for that.
const MOST_MINUTES: u32 = 90;

/// The fragment, or why the replay does not fit in one.
pub fn encode(replay: &Replay) -> Result<String, String> {
    check_ticks(replay.ending.ticks)?;
    let text = format!("{}end {}\0", brief_header(replay), replay.ending);
    let [actions, gaps, lengths] = presses::columns(replay.recording);
    let fragment = pack(&[text.as_bytes(), &actions, &gaps, &lengths]);
    check_length(&fragment).map(|()| fragment)
}

/// The replay's text, from a link or its fragment alone. The error says what is wrong with it.
pub fn decode(link: &str, catalog: Catalog) -> Result<String, String> {
    let start = link.find(MARK).ok_or("it holds no replay")?;
    check_length(&link[start..])?;
    // Mail breaks a long line.
    let bytes = unpack(&String::from_iter(
        link[start + MARK.len()..].split_whitespace(),
    ))?;
    let damaged = || "its contents are no replay".to_owned();
    let divide = bytes
        .iter()
        .position(|&byte| byte == 0)
        .ok_or_else(damaged)?;
    let script = Script::parse(&bytes[..divide], catalog).map_err(|e: ScriptError| e.cause)?;
    let (Subject::Game(setup), Some((_, &Probe::End(ending)))) =
        (&script.subject, script.probes().last())
    else {
        return Err(damaged());
    };
    check_ticks(ending.ticks)?;
    let recording =
        &presses::recording(&bytes[divide + 1..], setup, ending.ticks).ok_or_else(damaged)?;
    let replay = Replay {
        setup,
        recording,
        ending,
    };
    Ok(replay.to_string())
}

/// Without the options that are at their defaults. A bot's seat has other defaults, so a game for
/// two keeps them all.
fn brief_header(replay: &Replay) -> String {
    let Setup {
        cartridge, mode, ..
    } = *replay.setup;
    let setup = &Setup::new(cartridge, mode, 0);
    let usual = Replay { setup, ..*replay }.header().to_string();
    let is_needed = |line: &&str| {
        replay.setup.is_for_two() || !line.starts_with("option ") || !usual.contains(line)
    };
    let header = replay.header().to_string();
    header.split_inclusive('\n').filter(is_needed).collect()
}

fn pack(parts: &[&[u8]]) -> String {
    const PROBES: u32 = 768;
    // A person's presses repeat only by chance, and to point back at a short repeat costs more than
    // it saves.
    let mut packer = CompressorOxide::new(PROBES | TDEFL_FILTER_MATCHES);
    let mut packed = Vec::new();
    for (count, part) in (1..).zip(parts) {
        // A flush ends a block, so that each part gets a code that suits it.
        let flush = match count == parts.len() {
            true => TDEFLFlush::Finish,
            false => TDEFLFlush::Sync,
        };
        compress_to_output(&mut packer, part, flush, |bytes| {
            packed.extend(bytes);
            true
        });
    }
    let data = BASE64.encode(packed);
    format!("{MARK}{FORMAT}.{data}.{}", checksum(&data))
}

fn unpack(text: &str) -> Result<Vec<u8>, String> {
    const ALTERED: &str = "it has been altered";
    let mut parts = text.splitn(3, '.');
    let [format, data, sum] = [(); 3].map(|()| parts.next().unwrap_or_default());
    match format.parse::<u32>() {
        Ok(newer) if newer > FORMAT => {
            return Err(format!("its format {newer} is newer than this program"));
        }
        _ if sum.len() < CHECKSUM_DIGITS => return Err("it has been cut short".to_owned()),
        // A full stop or a bracket may have been copied with it.
        Ok(FORMAT) if sum.trim_end_matches(['.', ',', ')', '>']) == checksum(data) => {}
        _ => return Err(ALTERED.to_owned()),
    }
    let (packed, mut bytes) = (BASE64.decode(data).map_err(|_| ALTERED)?, Vec::new());
    let mut unpacker = DeflateDecoder::new(&packed[..]).take(MOST_UNPACKED_BYTES as u64 + 1);
    match unpacker.read_to_end(&mut bytes).map_err(|_| ALTERED)? {
        ..=MOST_UNPACKED_BYTES => Ok(bytes),
        _ => Err(format!(
            "it unpacks to more than {} MiB",
            MOST_UNPACKED_BYTES >> 20
        )),
    }
}

fn checksum(data: &str) -> String {
    let mut crc = Crc::new();
    crc.update(data.as_bytes());
    format!("{:0CHECKSUM_DIGITS$x}", crc.sum())
}

fn check_length(fragment: &str) -> Result<(), String> {
    let most = Grouped(MOST_CHARACTERS as u64);
    if fragment.len() > MOST_CHARACTERS {
        return Err(format!("it is longer than {most} characters"));
    }
    Ok(())
}

fn check_ticks(ticks: u32) -> Result<(), String> {
    if ticks > MOST_MINUTES * 60 * TICKS_PER_SECOND {
        return Err(format!("the game is longer than {MOST_MINUTES} minutes"));
    }
    Ok(())
}
