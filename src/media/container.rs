//! The kinds of file that hold a clip, told by their first bytes.

/// Bytes that a file has at a place.
struct Mark {
    at: usize,
    bytes: &'static [u8],
    /// ffmpeg's name for the reader of such files.
    demuxer: &'static str,
}

const fn mark(at: usize, bytes: &'static [u8], demuxer: &'static str) -> Mark {
    Mark { at, bytes, demuxer }
}

const MARKS: &[Mark] = &[
    mark(4, b"ftyp", "mov"),
    mark(4, b"moov", "mov"),
    mark(4, b"mdat", "mov"),
    // These are words too, so they count only after the length that the box has in practice.
    mark(0, b"\0\0\0\x08wide", "mov"),
    mark(0, b"\0\0\0\x08free", "mov"),
    mark(0, b"\x1a\x45\xdf\xa3", "matroska"),
    mark(8, b"AVI ", "avi"),
    mark(0, b"OggS", "ogg"),
    mark(0, b"FLV\x01", "flv"),
    mark(0, b"\x30\x26\xb2\x75", "asf"),
    mark(0, b"\x06\x0e\x2b\x34\x02\x05\x01\x01", "mxf"),
    mark(0, b"DKIF\0\0", "ivf"),
    mark(0, b"YUV4MPEG", "yuv4mpegpipe"),
    mark(0, b"\0\0\x01\xba", "mpeg"),
    // Video with no container, as small cameras write it.
    mark(0, b"\0\0\x01\xb3", "mpegvideo"),
    mark(0, b"\0\0\0\x01\x67", "h264"),
    mark(0, b"\0\0\0\x01\x27", "h264"),
    mark(0, b"\0\0\0\x01\x09", "h264"),
    mark(0, b"\0\0\0\x01\x40\x01", "hevc"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Marked { demuxer: &'static str },
    Transport(Packets),
}

impl Container {
    pub fn of(head: &[u8]) -> Option<Self> {
        let found = |mark: &&Mark| head.get(mark.at..).is_some_and(|at| at.starts_with(mark.bytes));
        match MARKS.iter().find(found) {
            Some(mark) => Some(Self::Marked { demuxer: mark.demuxer }),
            None => Packets::of(head).map(Self::Transport),
        }
    }

    pub fn demuxer(self) -> &'static str {
        match self {
            Self::Marked { demuxer } => demuxer,
            Self::Transport(_) => "mpegts",
        }
    }

    /// Whether a file of this length must have lost its end. A transport stream does not say how
    /// long it is, so ffmpeg reads a part of one without complaint.
    pub fn is_cut_off_at(self, length: u64) -> bool {
        match self {
            Self::Marked { .. } => false,
            Self::Transport(packets) => packets.is_cut_off_at(length),
        }
    }
}

/// Where the packets of an MPEG transport stream lie. It has no mark of its own: only packets of
/// one size, each with a sync byte, and a recording may begin in the middle of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packets {
    first_sync: usize,
    framing: Framing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Framing {
    size: usize,
    /// The bytes of a packet that come before its sync byte.
    lead: usize,
}

const FRAMINGS: [Framing; 3] = [
    // Broadcasts and streams: .ts.
    Framing { size: 188, lead: 0 },
    // Camcorders and Blu-ray put a time before each packet: .mts and .m2ts.
    Framing { size: 192, lead: 4 },
    // Some receivers keep the error correction after each.
    Framing { size: 204, lead: 0 },
];

const SYNC: u8 = 0x47;
/// So many sync bytes do not line up by chance.
const PACKETS_CHECKED: usize = 5;

impl Packets {
    fn of(head: &[u8]) -> Option<Self> {
        let layouts = |framing: Framing| {
            (0..framing.size).map(move |first_sync| Self { first_sync, framing })
        };
        FRAMINGS.into_iter().flat_map(layouts).find(|packets| packets.fit(head))
    }

    /// The sync byte is also a `G`, which text can have at the same place in each line. But UTF-8
    /// has no zero bytes, and Latin UTF-16 has one where a packet says what it carries.
    fn fit(self, head: &[u8]) -> bool {
        const CARRIES: u8 = 0x30;
        let Some(run) = head.get(self.first_sync..) else { return false };
        let Some(run) = run.get(..self.framing.size * PACKETS_CHECKED) else { return false };
        let is_packet = |packet: &[u8]| packet[0] == SYNC && packet[3] & CARRIES != 0;
        run.chunks(self.framing.size).all(is_packet) && run.contains(&0)
    }

    fn is_cut_off_at(self, length: u64) -> bool {
        let in_packets = (length + self.framing.lead as u64).saturating_sub(self.first_sync as u64);
        !in_packets.is_multiple_of(self.framing.size as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stream(framing: Framing) -> Vec<u8> {
        let mut packet = vec![0xff; framing.size];
        packet[framing.lead..][..4].copy_from_slice(&[SYNC, 0x01, 0x00, 0x10]);
        packet.repeat(8)
    }

    #[test]
    fn transport_streams_are_known_from_any_start_and_so_is_a_lost_end() {
        for framing in FRAMINGS {
            for start in [0, 1, 100] {
                let bytes = &stream(framing)[start..];
                let container = Container::of(bytes).unwrap();
                assert_eq!(container.demuxer(), "mpegts");
                assert!(!container.is_cut_off_at(bytes.len() as u64));
                assert!(container.is_cut_off_at(bytes.len() as u64 - 50));
            }
        }
    }

    #[test]
    fn text_is_never_a_clip() {
        let lines = format!("Game 0001:  {}\n", "5".repeat(81)).repeat(20);
        let little: Vec<u8> = lines.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = lines.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for text in [lines.as_bytes(), &little, &big, b"The wide puzzle", b"The free puzzle"] {
            assert_eq!(Container::of(text), None);
        }
    }
}
