//! `record`.

use image::AnimationDecoder;

use crate::gridlight;

#[test]
fn puzzles_mazes_and_races_become_gifs_of_the_length_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let (maze, out) = (
        crate::maze::draw(&folder.path().join("in.png"), false),
        folder.path().join("out.gif").display().to_string(),
    );
    for (input, algorithms) in [("first", "mrv"), ("first", "brute-force,logic"), (&maze, "a-star")]
    {
        assert_eq!(
            gridlight(&["record", input, &out, "--algorithm", algorithms, "--seconds", "1"], "")
                .code,
            Some(0)
        );
        let gif =
            image::codecs::gif::GifDecoder::new(std::io::Cursor::new(std::fs::read(&out).unwrap()))
                .unwrap();
        let frames = gif.into_frames().collect_frames().unwrap();
        assert_eq!(frames.iter().map(|frame| frame.delay().numer_denom_ms().0).sum::<u32>(), 1000);
        assert!(frames[0].buffer() != frames[frames.len() - 1].buffer());
    }
}

#[test]
#[cfg(unix)]
fn without_ffmpeg_an_mp4_says_what_to_install_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let output = crate::command()
        .args(["record", "first"])
        .arg(folder.path().join("out.mp4"))
        .env("PATH", "")
        .output()
        .unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("install ffmpeg")
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
