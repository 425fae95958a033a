//! Sound reaches a real server, and play goes on without one.

use std::fs::{self, File};
use std::process::Stdio;

use crate::desktop::{Desktop, PROGRAM, Process, eventually};
use crate::{SMALL, STILL_GAME, after};

const RECORDING: &str = "heard.raw";

/// A PulseAudio server whose only output is recorded.
fn start_server(desktop: &Desktop) -> [Process; 2] {
    // With the `system-libs` feature, sound goes there through ALSA.
    fs::write(desktop.path(".asoundrc"), "pcm.!default { type pulse }\n").unwrap();
    let socket = desktop.path("pulse-socket");
    let server = Process::spawn(
        (desktop.command("pulseaudio").stderr(Stdio::null()))
            .args([
                "-n",
                "--daemonize=no",
                "--exit-idle-time=-1",
                "--use-pid-file=no",
                "-L",
            ])
            .arg(format!(
                "module-native-protocol-unix socket={}",
                socket.display()
            ))
            .args(["-L", "module-null-sink sink_name=null rate=48000"]),
    );
    eventually("the server answers", || desktop.try_tool("pactl info"));
    let recorder = Process::spawn(
        (desktop.command("parec").stderr(Stdio::null()))
            .args([
                "-d",
                "null.monitor",
                "--format=s16le",
                "--channels=2",
                "--latency-msec=10",
            ])
            .stdout(File::create(desktop.path(RECORDING)).unwrap()),
    );
    eventually("the recorder runs", || {
        (!samples(desktop).is_empty()).then_some(())
    });
    [recorder, server]
}

fn samples(desktop: &Desktop) -> Vec<i16> {
    let bytes = fs::read(desktop.path(RECORDING)).unwrap();
    bytes
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(i16::from_le_bytes)
        .collect()
}

fn peak(desktop: &Desktop) -> u16 {
    samples(desktop)
        .iter()
        .map(|sample| sample.unsigned_abs())
        .max()
        .unwrap_or(0)
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and PulseAudio"]
fn a_key_press_is_heard_unless_muted_and_play_outlasts_the_server() {
    let desktop = Desktop::start();
    let servers = start_server(&desktop);
    let app = desktop.launch(&format!("{STILL_GAME} --mute --renderer software"));
    app.xdo("key Left sleep 1");
    app.shows(after("left").frame().rgba(), SMALL);
    assert_eq!(peak(&desktop), 0);

    app.xdo("key m Down");
    eventually("the move is heard", || (peak(&desktop) > 300).then_some(()));
    assert!(peak(&desktop) < i16::MAX.unsigned_abs());

    drop(servers);
    app.xdo("key Right sleep 0.5 key Up");
    app.shows(after("left down right up").frame().rgba(), SMALL);
    let messages = app.terminate();
    assert_eq!(messages.lines().count(), 1, "{messages}");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and PulseAudio"]
fn a_shot_from_the_left_reaches_the_left_speaker() {
    let desktop = Desktop::start();
    let _servers = start_server(&desktop);
    let script = "framecade 1\ngame invaders\nmode arcade\npress left 90\npress fire 60\n";
    fs::write(desktop.path("shot.play"), script).unwrap();
    let _app = desktop.launch("watch shot.play --renderer software");
    eventually("the left is louder by far", || {
        let is_left = |&[left, right]: &[i16; 2]| left > 1000 && left / 2 > right.abs();
        let heard = samples(&desktop);
        let (frames, _) = heard.as_chunks();
        (frames.iter().filter(|frame| is_left(frame)).count() > 200).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn without_a_server_it_plays_and_says_so_once() {
    let desktop = Desktop::start();
    fs::write(desktop.path(".asoundrc"), "pcm.!default { type pulse }\n").unwrap();
    let app = desktop.launch(&format!("{STILL_GAME} --renderer software"));
    app.xdo("key Left sleep 3.5 key Down");
    app.shows(after("left down").frame().rgba(), SMALL);
    let messages = app.terminate();
    assert!(
        messages.lines().count() == 1 && messages.contains("sound"),
        "{messages}"
    );
}

#[test]
#[ignore = "needs Xvfb, openbox, PulseAudio and Mesa's Vulkan driver"]
fn doctor_finds_the_display_the_adapter_and_the_sound_server() {
    let desktop = Desktop::start();
    let _servers = start_server(&desktop);
    let report = desktop.tool("framecade doctor");
    let sound = if cfg!(feature = "system-libs") {
        "through ALSA"
    } else {
        "null through pulseaudio"
    };
    for finding in ["X11", "1366x1000", "through vulkan, emulated", sound] {
        assert!(report.contains(finding), "{report}");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and PulseAudio"]
fn the_sound_server_is_found_in_each_way_that_libpulse_finds_it() {
    let desktop = Desktop::start();
    let _servers = start_server(&desktop);
    let (folder, socket) = (desktop.path(""), desktop.path("native"));
    std::os::unix::fs::symlink("pulse-socket", &socket).unwrap();
    let list = format!("unix:{0}.gone {0}", socket.display());
    for (variable, value) in [
        ("PULSE_SERVER", list.as_ref()),
        ("PULSE_RUNTIME_PATH", folder.as_os_str()),
    ] {
        let mut command = desktop.command(PROGRAM);
        command.env_remove("PULSE_SERVER").env(variable, value);
        let report = String::from_utf8(command.arg("doctor").output().unwrap().stdout).unwrap();
        let sound = report.lines().find(|line| line.starts_with("Sound"));
        assert!(sound.unwrap().contains(" through "), "{variable}: {report}");
    }
}
