//! Memory and threads, which can be counted only in a process of their own.

use super::rig::*;

/// A figure from `/proc/self/status`, where there is one.
pub fn status(field: &str) -> u64 {
    let text = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let value = |line: &str| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok();
    text.lines().find_map(value).unwrap_or(0)
}

/// Says whether this process runs only the one test, and if not runs the test in one that does.
pub fn is_alone(test: &str) -> bool {
    let alone = std::env::var_os("GRIDLIGHT_TEST_ALONE").is_some();
    if !alone {
        let mut child = std::process::Command::new(std::env::current_exe().unwrap());
        // The harness starts a thread before the test could call `memory::share_one_heap`.
        child.env("MALLOC_ARENA_MAX", "1");
        let output = child.arg(test).env("GRIDLIGHT_TEST_ALONE", "1").output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains(" 1 passed"), "{report}");
    }
    alone
}

/// Has a scan start the threads that last, and returns how many threads there are at rest.
pub fn warm_up(rig: &mut Rig) -> u64 {
    rig.act(Mode::Camera);
    rig.wait_for("30 givens");
    rig.act(Mode::Play);
    rig.wait_for("Rating");
    rig.until("the workers end", |_| !has_worker());
    status("Threads:")
}

fn has_worker() -> bool {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let mut names =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("comm")).ok());
    names.any(|name| ["job", "index", "capture", "recognise"].contains(&name.trim()))
}

/// Goes to Play, and waits for the threads to come down to `most`.
#[track_caller]
pub fn come_to_rest(rig: &mut Rig, most: u64, what: &str) {
    rig.act(Mode::Play);
    rig.act(Dialog::None);
    rig.until(what, |_| status("Threads:") <= most && !has_worker());
}
