//! Clips made and read by whichever ffmpeg is on the path.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Error, Reader, frame_rate};
use crate::media::Picture;
use crate::media::film::Film;
use crate::media::picture::Kind;

const FRAMES: usize = 30;

/// A clip of `FRAMES` frames, written with these options, under a name that tells nothing.
fn make(folder: &Path, rate: &str, options: &str) -> PathBuf {
    let path = folder.join("clip");
    let status = Command::new("ffmpeg")
        .args(["-v", "error", "-y", "-f", "lavfi", "-i", &format!("testsrc=s=96x64:r={rate}")])
        .args(["-frames:v", &FRAMES.to_string()])
        .args(options.split(' '))
        .arg(&path)
        .status();
    assert!(status.unwrap().success(), "{options}");
    path
}

/// How many frames a clip gives, and its warning.
fn read(path: &Path) -> (usize, Option<String>) {
    let mut reader = Reader::open(path).unwrap();
    let frames: Vec<Picture> = reader.by_ref().map(Result::unwrap).collect();
    (frames.len(), reader.flaw().map(ToString::to_string))
}

fn cut_off(path: &Path) {
    let bytes = fs::read(path).unwrap();
    fs::write(path, &bytes[..bytes.len() * 3 / 4 + 1]).unwrap();
}

#[test]
fn each_container_is_read_whole_and_warns_when_cut_off() {
    let folder = tempfile::tempdir().unwrap();
    for options in [
        "-c:v mpeg4 -f mp4 -movflags +faststart",
        "-c:v mpeg4 -f matroska",
        "-c:v mjpeg -f avi",
        "-f mpegts",
        "-f mpegts -mpegts_m2ts_mode 1",
    ] {
        let path = make(folder.path(), "25", options);
        assert_eq!(Kind::of_file(&path), Kind::Clip, "{options}");
        assert_eq!(read(&path), (FRAMES, None), "{options}");
        cut_off(&path);
        let (frames, warning) = read(&path);
        assert!((1..FRAMES).contains(&frames), "{options}: {frames}");
        assert!(warning.is_some_and(|warning| warning.contains("cut off")), "{options}");
    }
}

#[test]
fn no_frame_is_dropped_or_repeated_whatever_their_times() {
    let folder = tempfile::tempdir().unwrap();
    let uneven = "-c:v mpeg4 -f matroska -vf setpts=N*N";
    for (rate, options) in [("0.5", "-f mov"), ("120", "-f mov"), ("25", uneven)] {
        assert_eq!(read(&make(folder.path(), rate, options)), (FRAMES, None), "{rate}");
    }
}

#[test]
fn a_name_is_only_a_name() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["-i.mp4", "100%d.png", "a b;c.txt", "concat:a|b.mp4", "pipe:0"];
    for name in names.into_iter().filter(|name| cfg!(unix) || !name.contains(':')) {
        let written = folder.path().join(format!("{name}.mp4"));
        let mut film = Film::create(&written, (33, 21), 12.0).unwrap();
        for _ in 0..3 {
            film.add(Picture::new(33, 21)).unwrap();
        }
        film.finish().unwrap();
        let path = folder.path().join(name);
        fs::rename(written, &path).unwrap();
        assert_eq!(read(&path), (3, None), "{name}");
        assert_eq!(frame_rate(&path), 12.0, "{name}");
    }
}

#[test]
fn a_clip_that_cannot_be_read_comes_with_ffmpegs_reason() {
    let folder = tempfile::tempdir().unwrap();
    // An MP4's index is at its end, unless it has been moved.
    let path = make(folder.path(), "25", "-c:v mpeg4 -f mp4");
    cut_off(&path);
    let items: Vec<_> = Reader::open(&path).unwrap().collect();
    let [Err(error @ Error::Unreadable(_))] = &items[..] else { panic!("it was read") };
    assert!(error.to_string().contains("moov atom not found"), "{error}");
}
