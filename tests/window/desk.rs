//! An Xvfb display with Gridlight on it.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_gridlight");

/// Waits for something that must come true, however slow the machine.
#[track_caller]
pub fn eventually(what: &str, holds: impl FnMut() -> bool) {
    patiently(what, 60, holds);
}

#[track_caller]
pub fn patiently(what: &str, seconds: u64, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(seconds), "this never happened: {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

pub struct Desk {
    pub app: Option<Child>,
    server: Child,
    display: String,
    window: String,
    home: tempfile::TempDir,
    /// Software rendering takes every core, so windows go one at a time.
    _turn: MutexGuard<'static, ()>,
}

impl Desk {
    /// A screen with room for the window at its usual size.
    pub fn new() -> Self {
        Self::of_size("1400x1100")
    }

    pub fn of_size(size: &str) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{size}x24")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb, which `./run test` installs");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let home = tempfile::tempdir().unwrap();
        Self {
            app: None,
            server,
            display: format!(":{number}"),
            window: String::new(),
            home,
            _turn: turn,
        }
    }

    pub fn with(args: &[&str]) -> Self {
        let mut desk = Self::new();
        desk.start(PROGRAM, args);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .current_dir(self.home.path());
        command.envs(
            ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"]
                .map(|name| (name, self.home.path())),
        );
        command.env(
            "DBUS_SESSION_BUS_ADDRESS",
            format!("unix:path={}", self.path("no-bus").display()),
        );
        command
    }

    pub fn run(&self, program: &str, args: &[&str]) -> Vec<u8> {
        self.command(program).args(args).output().expect(program).stdout
    }

    pub fn start(&mut self, program: &str, args: &[&str]) {
        self.app = Some(self.command(program).args(args).spawn().unwrap());
        let mut window = String::new();
        eventually("the window opens", || {
            window = String::from_utf8(
                self.run("xdotool", &["search", "--onlyvisible", "--name", "^Gridlight$"]),
            )
            .unwrap();
            !window.is_empty()
        });
        self.window = window.trim().into();
        self.run("xdotool", &["windowfocus", "--sync", &self.window]);
        // The colour of the mode's tab, in the dark theme and in the light.
        let tabs = [[0x35, 0x50, 0x8f], [0xbc, 0xd3, 0xfb]];
        eventually("the window is drawn", || tabs.into_iter().any(|tab| self.count(tab) > 500));
    }

    /// Runs xdotool commands, in which `WINDOW` stands for Gridlight's.
    pub fn xdo(&self, commands: &str) {
        self.run(
            "xdotool",
            &commands.replace("WINDOW", &self.window).split_whitespace().collect::<Vec<_>>(),
        );
    }

    pub fn keys(&self, keys: &str) {
        self.xdo(&format!("key --delay 25 {keys}"));
    }

    /// The grid on show, by way of Ctrl+C.
    pub fn copied(&self) -> String {
        self.keys("ctrl+c");
        String::from_utf8(self.run("timeout", &["5", "xclip", "-o", "-selection", "clipboard"]))
            .unwrap()
    }

    #[track_caller]
    pub fn shows(&self, grid: &str) {
        eventually(&format!("the window shows {grid}"), || self.copied() == grid);
    }

    pub fn paste(&self, kind: &str, bytes: &[u8]) {
        let mut xclip = self.command("xclip");
        xclip
            .args(["-selection", "clipboard", "-t", kind])
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let mut xclip = xclip.stdin(Stdio::piped()).spawn().unwrap();
        xclip.stdin.take().unwrap().write_all(bytes).unwrap();
        xclip.wait().unwrap();
        eventually("xclip has the clipboard", || {
            self.run("timeout", &["5", "xclip", "-o", "-selection", "clipboard", "-t", kind])
                == bytes
        });
        self.keys("ctrl+v");
    }

    pub fn pixels(&self) -> Vec<u8> {
        self.run("import", &["-silent", "-window", "root", "-depth", "8", "rgb:-"])
    }

    /// How many pixels of the screen are about this colour.
    pub fn count(&self, colour: [u8; 3]) -> usize {
        self.pixels()
            .chunks(3)
            .filter(|pixel| pixel.iter().zip(colour).all(|(a, b)| a.abs_diff(b) < 8))
            .count()
    }

    pub fn window_size(&self) -> [u32; 2] {
        let report =
            String::from_utf8(self.run("xdotool", &["getwindowgeometry", &self.window])).unwrap();
        let size = report.split_whitespace().last().unwrap().split_once('x').unwrap();
        [size.0, size.1].map(|side| side.parse().unwrap())
    }

    /// The window alone, at half its size.
    pub fn snapshot(&self) -> image::RgbImage {
        let png = self.run("import", &["-silent", "-window", &self.window, "png:-"]);
        let whole = image::load_from_memory(&png).unwrap().into_rgb8();
        image::imageops::thumbnail(&whole, whole.width() / 2, whole.height() / 2)
    }

    /// What Gridlight has stored in the files of one of its folders.
    pub fn stored(&self, folder: &str) -> Vec<serde_json::Value> {
        let files =
            std::fs::read_dir(self.path("gridlight").join(folder)).into_iter().flatten().flatten();
        let saves =
            files.map(|file| file.path()).filter(|path| path.extension() == Some("json".as_ref()));
        saves.filter_map(|path| serde_json::from_slice(&std::fs::read(path).ok()?).ok()).collect()
    }

    pub fn store_settings(&self, json: &str) {
        std::fs::create_dir_all(self.path("gridlight")).unwrap();
        std::fs::write(self.path("gridlight/settings.json"), json).unwrap();
    }

    pub fn pid(&self) -> String {
        self.app.as_ref().unwrap().id().to_string()
    }

    /// A figure from the program's `/proc/PID/status`.
    pub fn status(&self, field: &str) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        line.split_whitespace().next().unwrap().parse().unwrap()
    }

    pub fn threads_named(&self, name: &str) -> usize {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid())).unwrap().flatten();
        let names =
            threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("comm")).ok());
        names.filter(|own| own.trim() == name).count()
    }

    pub fn is_running(&mut self) -> bool {
        self.app.as_mut().is_some_and(|app| app.try_wait().unwrap().is_none())
    }

    /// Presses a key that must end the program well.
    pub fn quit(&mut self, key: &str) {
        self.keys(key);
        self.ends_well();
    }

    pub fn ends_well(&mut self) {
        eventually("the program ends", || !self.is_running());
        assert!(self.app.take().unwrap().wait().unwrap().success());
    }

    pub fn kill(&mut self) {
        if let Some(mut app) = self.app.take() {
            let _ = app.kill();
            let _ = app.wait();
        }
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.kill();
        // A plain kill lets the server remove its socket.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status();
        let _ = self.server.wait();
    }
}
