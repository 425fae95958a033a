//! Asks the desktop, through `org.freedesktop.ScreenSaver`, not to go idle. That takes two fixed
//! D-Bus messages and needs no answer, which is too little to bring in a D-Bus library for.

use std::io::Write;
use std::os::unix::net::UnixStream;

use super::session_bus;

/// The bus learns who we are from the socket itself.
const GREETING: &[u8] = b"\0AUTH EXTERNAL\r\nDATA\r\nBEGIN\r\n";

const LITTLE_ENDIAN: u8 = b'l';
const METHOD_CALL: u8 = 1;
/// A screensaver that is not running need not be started to be held off.
const NO_AUTO_START: u8 = 2;
const PROTOCOL_VERSION: u8 = 1;

const PATH_FIELD: u8 = 1;
const INTERFACE_FIELD: u8 = 2;
const MEMBER_FIELD: u8 = 3;
const DESTINATION_FIELD: u8 = 6;
const SIGNATURE_FIELD: u8 = 8;
const FIELD_ALIGNMENT_BYTES: usize = 8;

/// The desktop stays awake until the connection closes.
pub fn inhibit(program: &str, reason: &str) -> Option<UnixStream> {
    let hello = call(1, "org.freedesktop.DBus", "Hello", &[]);
    let inhibit = call(
        2,
        "org.freedesktop.ScreenSaver",
        "Inhibit",
        &[program, reason],
    );
    let mut bus = session_bus::connect()?;
    bus.write_all(&[GREETING, &hello, &inhibit].concat()).ok()?;
    Some(bus)
}

/// A call to a service whose object and interface are named after it.
fn call(serial: u32, service: &str, method: &str, arguments: &[&str]) -> Vec<u8> {
    let path = format!("/{}", service.replace('.', "/"));
    let mut fields = Vec::new();
    for (field, kind, text) in [
        (PATH_FIELD, b'o', &*path),
        (INTERFACE_FIELD, b's', service),
        (MEMBER_FIELD, b's', method),
        (DESTINATION_FIELD, b's', service),
    ] {
        fields.extend([field, 1, kind, 0]);
        push_string(&mut fields, text);
        align(&mut fields, FIELD_ALIGNMENT_BYTES);
    }
    fields.extend([SIGNATURE_FIELD, 1, b'g', 0, arguments.len() as u8]);
    fields.extend(arguments.iter().map(|_| b's').chain([0]));

    let mut body = Vec::new();
    for argument in arguments {
        push_string(&mut body, argument);
    }

    let mut message = vec![LITTLE_ENDIAN, METHOD_CALL, NO_AUTO_START, PROTOCOL_VERSION];
    for number in [body.len() as u32, serial, fields.len() as u32] {
        message.extend(number.to_le_bytes());
    }
    message.extend(fields);
    align(&mut message, FIELD_ALIGNMENT_BYTES);
    message.extend(body);
    message
}

fn push_string(bytes: &mut Vec<u8>, text: &str) {
    align(bytes, size_of::<u32>());
    bytes.extend((text.len() as u32).to_le_bytes());
    bytes.extend(text.bytes().chain([0]));
}

fn align(bytes: &mut Vec<u8>, multiple: usize) {
    bytes.resize(bytes.len().next_multiple_of(multiple), 0);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_is_laid_out_as_the_specification_says() {
        let expected: [&[u8]; 7] = [
            b"l\x01\x02\x01\x0e\0\0\0\x07\0\0\0\x48\0\0\0",
            b"\x01\x01o\0\x04\0\0\0/a/b\0\0\0\0",
            b"\x02\x01s\0\x03\0\0\0a.b\0\0\0\0\0",
            b"\x03\x01s\0\x02\0\0\0Go\0\0\0\0\0\0",
            b"\x06\x01s\0\x03\0\0\0a.b\0\0\0\0\0",
            b"\x08\x01g\0\x02ss\0",
            b"\x01\0\0\0x\0\0\0\x01\0\0\0y\0",
        ];
        assert_eq!(call(7, "a.b", "Go", &["x", "y"]), expected.concat());
    }
}
