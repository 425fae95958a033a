//! Finds the sound server's socket. The `pulseaudio` crate reads `PULSE_SERVER` only as one `unix:`
//! address, where pulseaudio(1) has a list, and looks in the wrong place in `PULSE_RUNTIME_PATH`.

use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::host::fallible::Fallible;

/// An address may be meant for one machine, which it calls by what is in either of these.
const NAME_FILES: [&str; 2] = ["/proc/sys/kernel/hostname", "/etc/machine-id"];

pub fn connect() -> Fallible<UnixStream> {
    let named = match (env::var("PULSE_SERVER"), env::var_os("PULSE_RUNTIME_PATH")) {
        (Ok(addresses), _) => sockets_in(&addresses, is_this_machine),
        (_, Some(folder)) => vec![Path::new(&folder).join("native")],
        _ => Vec::new(),
    };
    let sockets = named.into_iter().chain(pulseaudio::socket_path_from_env());
    let mut fault = "no PulseAudio or PipeWire server is running".to_owned();
    for path in sockets.filter(|path| path.exists()) {
        match UnixStream::connect(&path) {
            Ok(socket) => return Ok(socket),
            Err(cause) => {
                fault = format!("no sound server answers at {} ({cause})", path.display())
            }
        }
    }
    Err(fault.into())
}

fn is_this_machine(name: &str) -> bool {
    (NAME_FILES.iter()).any(|file| fs::read_to_string(file).is_ok_and(|text| text.trim() == name))
}

/// Addresses on the network are left out.
fn sockets_in(addresses: &str, is_this_machine: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let socket = |address: &str| {
        let address = match address.strip_prefix('{').and_then(|it| it.split_once('}')) {
            Some((machine, address)) => is_this_machine(machine).then_some(address)?,
            None => address,
        };
        let bare_path = address.starts_with('/').then_some(address);
        (address.strip_prefix("unix:").or(bare_path)).map(PathBuf::from)
    };
    addresses.split_whitespace().filter_map(socket).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_string_lists_sockets_of_which_some_are_for_other_machines() {
        let addresses = "{there}unix:/a {here}unix:/b tcp:there:4713 there /c\tunix:/d";
        let sockets = sockets_in(addresses, |name| name == "here");
        assert_eq!(sockets, ["/b", "/c", "/d"].map(PathBuf::from));
    }
}
