//! A stream to a PulseAudio or PipeWire server, spoken over its socket with no system library.

mod pulse_socket;

use std::fs;
use std::io::{self, BufReader, Read};
use std::os::unix::net::UnixStream;
use std::sync::Arc;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CorkStreamParams,
    CreatePlaybackStreamReply, PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat,
    SampleSpec, ServerInfo, SetClientNameReply,
};

use super::{BUFFER_MILLIS, Feed, PATIENCE};
use crate::host::fallible::Fallible;
use crate::sound::{Frame, in_16_bits};

const RATE: u32 = 48_000;
/// Left and right.
const FRAME_BYTES: usize = 2 * size_of::<i16>();
const BYTES_A_MILLI: u32 = RATE / 1000 * FRAME_BYTES as u32;
/// The server asks for more whenever it has room for this much.
const REQUEST_MILLIS: u32 = 5;
const COOKIE_BYTES: usize = 256;

pub struct Device {
    server: Server,
    feed: Arc<Feed>,
    channel: u32,
    /// Kept from one request to the next, so that none allocates.
    supplied: Vec<u8>,
}

impl Device {
    pub fn open(feed: Arc<Feed>) -> Fallible<Self> {
        let mut server = Server::connect()?;
        let stream: CreatePlaybackStreamReply =
            server.ask(Command::CreatePlaybackStream(stream_params()))?;
        let mut device = Self {
            server,
            feed,
            channel: stream.channel,
            supplied: Vec::new(),
        };
        device.supply(stream.requested_bytes)?;
        Ok(device)
    }

    pub fn describe() -> Fallible<String> {
        let info: ServerInfo = Server::connect()?.ask(Command::GetServerInfo)?;
        let [sink, server] =
            [info.default_sink_name, info.server_name].map(Option::unwrap_or_default);
        Ok(format!(
            "{} through {}",
            sink.to_string_lossy(),
            server.to_string_lossy()
        ))
    }

    pub fn play_until_quiet(&mut self) -> Fallible<()> {
        (self.serve()).map_err(|_| "the sound server has gone away".into())
    }

    fn serve(&mut self) -> Result<(), ProtocolError> {
        self.set_corked(false)?;
        while !self.feed.is_quiet() {
            match self.server.listen()? {
                Some(Command::Request(request)) => self.supply(request.length)?,
                Some(Command::PlaybackStreamKilled(_)) => {
                    return Err(io::Error::from(io::ErrorKind::BrokenPipe).into());
                }
                _ => {}
            }
        }
        self.set_corked(true)
    }

    fn set_corked(&mut self, cork: bool) -> Result<(), ProtocolError> {
        let channel = self.channel;
        (self.server).tell(Command::CorkPlaybackStream(CorkStreamParams {
            channel,
            cork,
        }))
    }

    fn supply(&mut self, length: u32) -> Result<(), ProtocolError> {
        self.supplied.resize(length as usize, 0);
        let (frames, _) = self.supplied.as_chunks_mut::<FRAME_BYTES>();
        self.feed.draw(RATE, frames.iter_mut(), |frame, mixer| {
            let Frame { left, right } = mixer.frame(RATE);
            let sides = [left, right].map(|side| in_16_bits(side).to_le_bytes());
            frame.copy_from_slice(sides.as_flattened());
        });
        protocol::write_memblock(
            self.server.socket.get_mut(),
            self.channel,
            &self.supplied,
            0,
        )
    }
}

fn stream_params() -> PlaybackStreamParams {
    PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::S16Le,
            channels: 2,
            sample_rate: RATE,
        },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length: BUFFER_MILLIS * BYTES_A_MILLI,
            minimum_request_length: REQUEST_MILLIS * BYTES_A_MILLI,
            ..BufferAttr::default()
        },
        flags: StreamFlags {
            // So that the target counts the sound card's own buffer too.
            adjust_latency: true,
            ..StreamFlags::default()
        },
        props: named(Prop::MediaName),
        ..PlaybackStreamParams::default()
    }
}

fn named(property: Prop) -> Props {
    let mut props = Props::new();
    props.set(property, c"Framecade");
    props
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
    message: Vec<u8>,
}

impl Server {
    fn connect() -> Fallible<Self> {
        let socket = pulse_socket::connect()?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
            message: Vec::new(),
        };
        // Without a cookie a server still admits its own user, but it insists on the length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let welcome: AuthReply = server.ask(Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]),
        }))?;
        server.version = server.version.min(welcome.version);
        server.ask::<SetClientNameReply>(Command::SetClientName(named(Prop::ApplicationName)))?;
        Ok(server)
    }

    /// Replies come in order, so commands need no numbers to tell them apart.
    fn tell(&mut self, command: Command) -> Result<(), ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)
    }

    fn ask<Reply: CommandReply>(&mut self, command: Command) -> Result<Reply, ProtocolError> {
        self.tell(command)?;
        protocol::read_reply_message(&mut self.socket, self.version).map(|(_, reply)| reply)
    }

    /// The next message, if the crate knows its kind. It is read whole either way, so that the
    /// one after it is found.
    fn listen(&mut self) -> Result<Option<Command>, ProtocolError> {
        let length = protocol::read_descriptor(&mut self.socket)?.length;
        self.message.resize(length as usize, 0);
        self.socket.read_exact(&mut self.message)?;
        let parsed = Command::read_tag_prefixed(&mut &self.message[..], self.version);
        Ok(parsed.ok().map(|(_, command)| command))
    }
}
