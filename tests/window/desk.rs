//! An Xvfb display with Gridlight on it.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_gridlight");

/// Waits for something that must come true, however slow the machine.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(60), "this never happened: {what}");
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
    pub fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"])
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
        eventually("the window is drawn", || self.count([0x35, 0x50, 0x8f]) > 500);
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

    pub fn is_running(&mut self) -> bool {
        self.app.as_mut().is_some_and(|app| app.try_wait().unwrap().is_none())
    }

    /// Presses a key that must end the program well.
    pub fn quit(&mut self, key: &str) {
        self.keys(key);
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
