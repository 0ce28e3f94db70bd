//! Opening the window, and what passes between it and the shell.

use std::panic::{self, AssertUnwindSafe};

use bevy::app::{TaskPoolOptions, TaskPoolPlugin};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{WindowCloseRequested, WindowMode, WindowOccluded, WindowTheme};
use bevy::winit::WINIT_WINDOWS;

use super::play::PlayAction;
use super::shell::Shell;
use super::{
    Action, FileAction, Modes, Phase, assistance, board, camera, chrome, input, memory, render,
    sleep, system,
};
use crate::media::canvas::{Canvas, Pen};
use crate::media::palette::{Colour, DARK};
use crate::store::{self, Settings};

const NO_DISPLAY: &str = "there is no display to open a window on: run Gridlight from a desktop, or use a subcommand such as `gridlight solve` (see `gridlight --help`)";
const NO_DRIVER: &str = "no usable graphics driver was found: install or update the driver for your GPU (on Debian or Ubuntu, `sudo apt install libvulkan1 mesa-vulkan-drivers`). The subcommands work without one";

/// Bevy with a window of this size and a camera, and nothing of Gridlight's.
pub(super) fn bare(app: &mut App, [width, height]: [u32; 2]) {
    let window = Window {
        title: "Gridlight".into(),
        name: Some("gridlight".into()),
        resolution: (width.clamp(640, 7680), height.clamp(480, 4320)).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 480.0,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(bevy::log::LogPlugin {
            level: bevy::log::Level::ERROR,
            // These log as errors what is only missing, such as text on the clipboard.
            filter: "wgpu_hal=off,bevy_egui=off,sctk_adwaita=off".into(),
            ..default()
        })
        .set(TaskPoolPlugin { task_pool_options: TaskPoolOptions::with_num_threads(2) })
        // A sleeping window must be right on the last frame that it draws.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>();
    // The shaders smooth their own edges, and multisampling would halve the frame rate without a GPU.
    app.add_plugins(plugins).add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    });
}

pub(super) fn build(
    data: std::path::PathBuf,
    config: std::path::PathBuf,
    opening: Vec<Action>,
) -> App {
    memory::share_one_heap();
    let mut app = App::new();
    super::logic(&mut app, data, config);
    let mut shell = app.world_mut().resource_mut::<Shell>();
    opening.into_iter().for_each(|action| shell.send(action));
    let size = shell.settings.window_size;
    bare(&mut app, size);
    system::watch();
    app.add_plugins((
        sleep::plugin,
        input::plugin,
        assistance::plugin,
        chrome::plugin,
        render::plugin,
        board::plugin,
        camera::overlay::plugin,
    ))
    .add_systems(Update, (listen.in_set(Phase::Listen), (follow, set_icon).in_set(Phase::Follow)));
    // The systems are many and tiny, so handing them to other threads costs more than it saves.
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
    app
}

/// Opens the window, takes the `opening` actions, and returns when it is closed.
pub fn run(opening: Vec<Action>) -> Result<(), String> {
    let unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    if cfg!(target_os = "linux") && unset("DISPLAY") && unset("WAYLAND_DISPLAY") {
        return Err(NO_DISPLAY.into());
    }
    let (data, config) = store::data_folder()
        .zip(store::config_folder())
        .ok_or("there is no home folder to keep games in: set HOME")?;
    // Bevy reports a missing display or driver only by panicking.
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let expected =
            std::thread::current().name() == Some("capture") || explain(info.payload()).is_some();
        if !expected {
            usual(info);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| build(data, config, opening).run())) {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) => {
            Err("the graphics driver failed, so the window had to close; the game is saved".into())
        }
        Err(cause) => Err(explain(&*cause)
            .unwrap_or("the window closed on an internal error; the game is saved")
            .into()),
    }
}

fn explain(cause: &(dyn std::any::Any + Send)) -> Option<&'static str> {
    let text = cause
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(cause.downcast_ref::<&str>().copied())?;
    let causes = [
        ("Unable to find a GPU", NO_DRIVER),
        ("wgpu surface", NO_DRIVER),
        ("event loop", NO_DISPLAY),
        (
            "libxkbcommon",
            "a library that the window needs is missing: on Debian or Ubuntu, `sudo apt install libxkbcommon-x11-0`",
        ),
    ];
    causes.into_iter().find(|(sign, _)| text.contains(sign)).map(|(_, message)| message)
}

fn listen(
    mut shell: ResMut<Shell>,
    window: Single<(Entity, &Window)>,
    mut closes: MessageReader<WindowCloseRequested>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut occlusions: MessageReader<WindowOccluded>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    closes.read().for_each(|_| shell.send(Action::Quit));
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            shell.send(FileAction::Open(path_buf.clone()));
        }
    }
    let ask = |question: fn(&winit::window::Window) -> bool| {
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(entity).is_some_and(|window| question(window))
        })
    };
    let hidden = occlusions.read().last().is_some_and(|change| change.occluded);
    if hidden || !window.focused && ask(|window| window.is_minimized() == Some(true)) {
        shell.send(PlayAction::Pause(true));
    }
    let light = window.window_theme == Some(WindowTheme::Light)
        || !cfg!(target_os = "linux")
            && ask(|window| window.theme() == Some(winit::window::Theme::Light));
    shell.system = system::current(light);
}

fn follow(
    mut modes: Modes,
    mut window: Single<&mut Window>,
    mut clear: ResMut<ClearColor>,
    mut exit: MessageWriter<AppExit>,
) {
    let shell = &mut *modes.shell;
    let [red, green, blue, _] = shell.palette().background.0;
    clear.0 = Color::srgb_u8(red, green, blue);
    let mode = if shell.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    let window_size = [window.width() as u32, window.height() as u32];
    if window.mode != mode {
        window.mode = mode;
    } else if !shell.fullscreen && window_size != shell.settings.window_size && window_size[0] > 0 {
        shell.change(Settings { window_size, ..shell.settings.clone() });
    }
    if shell.quitting {
        shell.flush();
        modes.files.abandon_export();
        modes.camera.leave();
        modes.play.session.save();
        modes.play.session.writer.flush();
        exit.write(AppExit::Success);
    }
}

fn set_icon(
    window: Single<Entity, With<Window>>,
    mut done: Local<bool>,
    _main_thread: NonSendMarker,
) {
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(window) = windows.get_window(*window).filter(|_| !*done) else { return };
        let mut canvas = Canvas::new(128, 128, Colour::CLEAR);
        canvas.fill([4.0, 4.0, 120.0, 120.0], 26.0, DARK.panel);
        for cell in 0..9 {
            let [x, y] = [cell % 3, cell / 3].map(|place| 17.0 + place as f32 * 33.0);
            canvas.fill(
                [x, y, 28.0, 28.0],
                6.0,
                if cell == 4 { DARK.accent } else { DARK.matching },
            );
        }
        window.set_window_icon(
            winit::window::Icon::from_rgba(canvas.into_premultiplied().into_raw(), 128, 128).ok(),
        );
        *done = true;
    });
}
