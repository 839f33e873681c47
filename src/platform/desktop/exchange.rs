//! The clipboard, file dialogs and dropped files.

use std::{
    error::Error,
    fs::File,
    io::Read,
    path::Path,
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use bevy::{
    ecs::system::NonSendMarker,
    platform::cell::SyncCell,
    prelude::*,
    winit::{DisplayHandleWrapper, WINIT_WINDOWS},
};
use bevy_egui::EguiClipboard;
use rfd::FileDialog;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use super::files;
use crate::{
    Incoming, Outgoing, Picture,
    language::{Text, say},
    notice::Notices,
    pacing,
};

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    app.insert_resource(FileTasks { sender, receiver: SyncCell::new(receiver) })
        .add_systems(PreUpdate, (carry_out, save_pictures, take_drops, collect).chain());
}

/// Dialogs and files are handled on threads of their own, so that the window stays alive.
#[derive(Resource)]
struct FileTasks {
    sender: Sender<Finding>,
    receiver: SyncCell<Receiver<Finding>>,
}

enum Finding {
    Read(Incoming),
    Remark(Text),
    Trouble(Text),
}

impl FileTasks {
    fn run(&self, task: impl FnOnce() -> Finding + Send + 'static) {
        let sender = self.sender.clone();
        thread::spawn(move || sender.send(task()).map(|()| pacing::wake()));
    }

    fn save(&self, name: &str, bytes: Vec<u8>) {
        // Given a filter, Windows and macOS add its extension to a name that is typed without one.
        let extension = name.rsplit('.').next().unwrap_or_default();
        let dialog =
            file_dialog().add_filter(extension.to_uppercase(), &[extension]).set_file_name(name);
        self.run(move || dialog.save_file().map_or_else(no_file, |path| write(&path, &bytes)));
    }
}

fn no_file() -> Finding {
    Finding::Remark(
        say!(no_file_chosen).then(cfg!(target_os = "linux").then(|| say!(install_file_dialog))),
    )
}

fn save_pictures(mut pictures: MessageReader<Picture>, tasks: Res<FileTasks>, _: NonSendMarker) {
    pictures.read().for_each(|Picture { name, bytes }| tasks.save(name, bytes.clone()));
}

fn carry_out(
    mut requests: MessageReader<Outgoing>,
    mut incoming: MessageWriter<Incoming>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: ResMut<Notices>,
    (tasks, display): (Res<FileTasks>, Res<DisplayHandleWrapper>),
    _: NonSendMarker,
) {
    for request in requests.read().cloned() {
        match request {
            Outgoing::Copy(text) => {
                clipboard.set_text(&text);
                // Wayland takes the text in its own time, so reading it back at once finds none.
                notices.remark(match is_wayland(&display) || clipboard.get_text().is_some() {
                    true => say!(copied),
                    false => say!(no_clipboard),
                });
            }
            Outgoing::Paste => match clipboard.get_text().filter(|text| !text.is_empty()) {
                Some(text) => _ = incoming.write(Incoming::pasted(text)),
                None => notices.remark(say!(there_is_no_text)),
            },
            Outgoing::ChooseFile => {
                let dialog = file_dialog();
                tasks.run(move || dialog.pick_file().map_or_else(no_file, |path| read(&path)));
            }
            Outgoing::SaveFile { name, text } => tasks.save(&name, text.into()),
        }
    }
}

/// One that stays in front of the window.
fn file_dialog() -> FileDialog {
    WINIT_WINDOWS.with_borrow(|open| {
        open.windows.values().fold(FileDialog::new(), |dialog, it| dialog.set_parent(&**it))
    })
}

fn is_wayland(display: &DisplayHandleWrapper) -> bool {
    display.0.display_handle().is_ok_and(|it| matches!(it.as_raw(), RawDisplayHandle::Wayland(_)))
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, tasks: Res<FileTasks>) {
    for drop in drops.read().cloned() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            tasks.run(move || read(&path_buf));
        }
    }
}

fn collect(
    mut tasks: ResMut<FileTasks>,
    mut incoming: MessageWriter<Incoming>,
    mut notices: ResMut<Notices>,
) {
    for finding in tasks.receiver.get().try_iter() {
        match finding {
            Finding::Read(contents) => _ = incoming.write(contents),
            Finding::Remark(text) => notices.remark(text),
            Finding::Trouble(text) => notices.alert(text),
        }
    }
}

fn read(path: &Path) -> Finding {
    let source = format!("“{}”", path.file_name().unwrap_or_default().display());
    let mut bytes = Vec::new();
    let limit = Incoming::MAX_BYTES as u64 + 1;
    match File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Ok(_) => Finding::Read(Incoming { source, bytes }),
        Err(error) => Finding::Trouble(
            say!(file_not_read, file = Text::Verbatim(source)).then(&error as &dyn Error),
        ),
    }
}

fn write(path: &Path, bytes: &[u8]) -> Finding {
    match files::replace(path, bytes) {
        Ok(()) => Finding::Remark(say!(file_saved, file = Text::verbatim(path.display()))),
        Err(error) => Finding::Trouble(
            say!(file_not_written, file = Text::verbatim(path.display()))
                .then(&error as &dyn Error),
        ),
    }
}
