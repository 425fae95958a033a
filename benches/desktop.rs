//! The real program in a real window, beside LTris: `cargo bench --bench desktop`.
//! Words after `--` choose among `start`, `rest`, `play` and `latency`, or name replays to measure.
//! It needs Linux, and what `benches/run` installs.

#[cfg(target_os = "linux")]
#[allow(unused, reason = "the window tests use the rest")]
#[path = "../tests/window/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
#[path = "support/long_game.rs"]
mod long_game;
#[cfg(target_os = "linux")]
#[path = "desktop/measures.rs"]
mod measures;
#[cfg(target_os = "linux")]
#[path = "desktop/observer.rs"]
mod observer;
#[cfg(target_os = "linux")]
#[allow(unused, reason = "the window tests use the rest")]
#[path = "../tests/window/picture.rs"]
mod picture;
#[cfg(target_os = "linux")]
#[path = "support/row.rs"]
mod row;

fn main() {
    #[cfg(target_os = "linux")]
    measures::all();
    #[cfg(not(target_os = "linux"))]
    eprintln!("This benchmark needs Linux, and did not run.");
}
