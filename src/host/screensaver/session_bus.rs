//! Finds the session bus, by the "Server Addresses" of the D-Bus specification. Only Unix sockets
//! are tried, since no other transport tells the bus who we are.

use std::env;
use std::ffi::OsStr;
#[cfg(target_os = "linux")]
use std::os::linux::net::SocketAddrExt;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::{SocketAddr, UnixStream};
use std::path::Path;

use percent_encoding::percent_decode_str;

pub fn connect() -> Option<UnixStream> {
    match env::var("DBUS_SESSION_BUS_ADDRESS") {
        Ok(addresses) => first_to_answer(&addresses),
        Err(_) => UnixStream::connect(Path::new(&env::var_os("XDG_RUNTIME_DIR")?).join("bus")).ok(),
    }
}

fn first_to_answer(addresses: &str) -> Option<UnixStream> {
    (addresses.split(';'))
        .filter_map(|address| address.strip_prefix("unix:")?.split(',').find_map(socket))
        .find_map(|socket| UnixStream::connect_addr(&socket).ok())
}

fn socket(key_and_value: &str) -> Option<SocketAddr> {
    let (key, value) = key_and_value.split_once('=')?;
    let name = Vec::from_iter(percent_decode_str(value));
    match key {
        "path" => SocketAddr::from_pathname(OsStr::from_bytes(&name)).ok(),
        #[cfg(target_os = "linux")]
        "abstract" => SocketAddr::from_abstract_name(name).ok(),
        _ => None,
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::unix::net::UnixListener;

    use super::*;

    /// Opens a socket for each name, and gives the name of the one that `addresses` lead to. `DIR`
    /// is a folder of the test's own, and `@` marks an abstract name.
    fn reached<'a>(names: &[&'a str], addresses: &str) -> Option<&'a str> {
        let folder = tempfile::tempdir().unwrap();
        let place = |text: &str| text.replace("DIR", folder.path().to_str().unwrap());
        let listen = |name: &&str| {
            let socket = match name.strip_prefix('@') {
                Some(name) => SocketAddr::from_abstract_name(place(name)),
                None => SocketAddr::from_pathname(place(name)),
            };
            let listener = UnixListener::bind_addr(&socket.unwrap()).unwrap();
            listener.set_nonblocking(true).unwrap();
            listener
        };
        let listeners = Vec::from_iter(names.iter().map(listen));
        let _bus = first_to_answer(&place(addresses))?;
        Some(names[listeners.iter().position(|it| it.accept().is_ok())?])
    }

    #[test]
    fn an_abstract_name_is_not_the_file_of_that_name() {
        let names = ["DIR/bus", "@DIR/bus"];
        let by_name = reached(&names, "unix:abstract=DIR/bus,guid=1f");
        assert_eq!(by_name, Some("@DIR/bus"));
        let by_path = reached(&names, "unix:guid=1f,path=DIR/bus");
        assert_eq!(by_path, Some("DIR/bus"));
    }

    #[test]
    fn addresses_are_tried_in_turn() {
        let addresses = "unix:path=DIR/gone;unixexec:path=DIR/a;unix:path=DIR/b;unix:path=DIR/a";
        assert_eq!(reached(&["DIR/a", "DIR/b"], addresses), Some("DIR/b"));
    }

    #[test]
    fn escapes_stand_for_bytes_and_separate_nothing() {
        let reached = reached(&["DIR/é,;%"], "unix:path=DIR/%c3%A9%2c%3b%25");
        assert_eq!(reached, Some("DIR/é,;%"));
    }

    #[test]
    fn an_address_that_names_no_socket_leads_nowhere() {
        for address in ["", "disabled:", "unix:", "unix:path", "unix:tmpdir=DIR/a"] {
            assert_eq!(reached(&["DIR/a", "@DIR/a"], address), None, "{address}");
        }
    }
}
