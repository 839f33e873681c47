//! The keyboard. While a control has the focus, the arrows, Space and Enter are egui's.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Event, Key, Modifiers},
};

use starboard_engine::Action;

use super::{Layer, canvas::Canvas};
use crate::{
    Outgoing,
    coach::{HintWanted, Pane},
    flow::Visit,
    language::{Language, say},
    notice::Notices,
    play::{ActiveMatch, Drawing, Intent, Premove, Selection, TypedMove},
    settings::Settings,
    states::{Dialog, Screen},
    table::{CursorKey, Orbit},
};

pub(super) fn plugin(app: &mut App) {
    let is_at_table = in_state(Dialog::None).and_then(|it: Res<State<Screen>>| it.is_at_table());
    let at_table =
        (type_move, step_through, work_the_board, look_around, ask_for_hint, take_up_pen)
            .chain()
            .run_if(is_at_table);
    let forget_typing = |mut typing: ResMut<Typing>| typing.0.clear();
    app.init_resource::<Typing>()
        .add_systems(Update, forget_typing.run_if(state_changed::<Screen>))
        .add_systems(
            EguiPrimaryContextPass,
            (paste, at_table, read_general_keys).chain().in_set(Layer::Prepare),
        );
}

/// The move that is being typed at the table.
#[derive(Resource, Default)]
pub(super) struct Typing(pub(super) String);

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowUp, Vec2::Y),
    (Key::ArrowDown, Vec2::NEG_Y),
    (Key::ArrowLeft, Vec2::NEG_X),
    (Key::ArrowRight, Vec2::X),
];

struct Keys(egui::Context);

impl Keys {
    fn has_focus(&self) -> bool {
        self.0.memory(|memory| memory.focused().is_some())
    }

    fn with(&self, modifiers: Modifiers, key: Key) -> bool {
        self.0.input_mut(|input| input.consume_key(modifiers, key))
    }

    fn plain(&self, key: Key) -> bool {
        self.with(Modifiers::NONE, key)
    }

    /// Takes this frame's events in order, keeping those that `take` does not want.
    fn drain(&self, mut take: impl FnMut(&Event) -> bool) {
        self.0.input_mut(|input| input.events.retain(|event| !take(event)));
    }
}

fn paste(mut canvas: Canvas, mut outgoing: MessageWriter<Outgoing>) {
    let keys = Keys(canvas.context());
    if !keys.0.text_edit_focused() && keys.with(Modifiers::COMMAND, Key::V) {
        // bevy_egui passes the clipboard on as if it had been typed.
        keys.drain(|event| matches!(event, Event::Text(_)));
        outgoing.write(Outgoing::Paste);
    }
}

fn type_move(
    mut canvas: Canvas,
    mut typing: ResMut<Typing>,
    mut moves: MessageWriter<TypedMove>,
    language: Res<Language>,
) {
    const LONGEST: usize = 80;
    /// These are shortcuts, unless Shift is held.
    const TAKEN: &str = "dfhmv";
    let is_piece =
        |c: char| "KQRBNP".contains(c.to_ascii_uppercase()) || language.letters.has_initial(c);
    let begins_move = |c: char| c.is_ascii_digit() || (is_piece(c) && !TAKEN.contains(c));
    let text = &mut typing.0;
    let keys = Keys(canvas.context());
    keys.drain(|event| {
        match event {
            Event::Text(more) if !text.is_empty() || more.starts_with(begins_move) => {
                text.extend(more.chars().take(LONGEST.saturating_sub(text.len())));
            }
            Event::Key { key, pressed: true, .. } if !text.is_empty() => match key {
                Key::Enter => _ = moves.write(TypedMove(std::mem::take(text))),
                Key::Backspace => _ = text.pop(),
                Key::Escape => text.clear(),
                _ => {}
            },
            _ => return false,
        }
        true
    });
    // The key of a first letter comes before its text.
    keys.drain(|event| !text.is_empty() && matches!(event, Event::Key { .. }));
}

fn step_through(mut canvas: Canvas, active: Res<ActiveMatch>, mut intents: MessageWriter<Intent>) {
    if !active.live().mode().is_play() && !active.is_study() {
        return;
    }
    let keys = Keys(canvas.context());
    let arrow = |key| {
        (active.is_study() || active.live().is_closed() || !active.is_at_present())
            && !keys.has_focus()
            && keys.plain(key)
    };
    // Redo is tried first, since a shortcut also matches with Shift held.
    let is_redo = keys.with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    intents.write(match () {
        () if is_redo || keys.with(Modifiers::COMMAND, Key::Y) => active.intend(Action::Redo),
        () if keys.with(Modifiers::COMMAND, Key::Z) => Intent::Undo,
        () if keys.plain(Key::PageUp) || arrow(Key::ArrowLeft) => {
            Intent::View(active.viewed().saturating_sub(1))
        }
        () if keys.plain(Key::PageDown) || arrow(Key::ArrowRight) => {
            Intent::View(active.viewed() + 1)
        }
        () if keys.plain(Key::Home) || arrow(Key::ArrowUp) => Intent::View(0),
        () if keys.plain(Key::End) || arrow(Key::ArrowDown) => Intent::View(usize::MAX),
        () => return,
    });
}

fn work_the_board(mut canvas: Canvas, mut cursor: MessageWriter<CursorKey>) {
    let keys = Keys(canvas.context());
    if keys.has_focus() {
        return;
    }
    keys.drain(|event| {
        let Event::Key { key, pressed: true, modifiers: Modifiers::NONE, .. } = *event else {
            return false;
        };
        let arrow = ARROWS.iter().find(|&&(arrow, _)| arrow == key);
        let meant = match key {
            Key::Enter => Some(CursorKey::Confirm),
            Key::Space => Some(CursorKey::Next),
            _ => arrow.map(|&(_, direction)| CursorKey::Step(direction)),
        };
        meant.map(|meant| cursor.write(meant)).is_some()
    });
}

fn ask_for_hint(mut canvas: Canvas, mut commands: Commands, active: Res<ActiveMatch>) {
    match Keys(canvas.context()).plain(Key::H) {
        true if active.is_study() => commands.insert_resource(Pane::Engine),
        true => _ = commands.write_message(HintWanted),
        false => {}
    }
}

fn take_up_pen(mut canvas: Canvas, active: Res<ActiveMatch>, mut drawing: ResMut<Drawing>) {
    if !active.is_backdrop() && Keys(canvas.context()).plain(Key::D) {
        drawing.has_pen ^= true;
    }
}

fn look_around(mut canvas: Canvas, mut orbit: ResMut<Orbit>) {
    let keys = Keys(canvas.context());
    for (_, direction) in ARROWS.into_iter().filter(|&(key, _)| keys.with(Modifiers::SHIFT, key)) {
        orbit.drag(direction * Vec2::new(-40.0, 30.0));
    }
    for (key, factor) in [(Key::Plus, 1.15), (Key::Equals, 1.15), (Key::Minus, 1.0 / 1.15)] {
        if keys.plain(key) {
            orbit.zoom_by(factor);
        }
    }
    if keys.plain(Key::V) {
        if orbit.is_usual() { orbit.look_from_above() } else { orbit.reset() }
    }
}

fn read_general_keys(
    mut canvas: Canvas,
    mut commands: Commands,
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    (mut notices, mut premove): (ResMut<Notices>, ResMut<Premove>),
    (mut selection, mut settings): (ResMut<Selection>, ResMut<Settings>),
    mut had_focus: Local<bool>,
) {
    let keys = Keys(canvas.context());
    // Escape takes the focus away before this runs, and at the table that is all it should do.
    let was_focused = std::mem::replace(&mut *had_focus, keys.has_focus());
    if keys.0.text_edit_focused() {
        return;
    }
    if !keys.has_focus() && ARROWS.iter().any(|&(key, _)| keys.plain(key)) {
        keys.0.memory_mut(|memory| memory.move_focus(egui::FocusDirection::Next));
    }
    if keys.plain(Key::Questionmark) || keys.plain(Key::F1) {
        commands.set_state(Dialog::Keys);
    }
    if keys.plain(Key::M) {
        settings.muted ^= true;
        notices.remark(if settings.muted { say!(key_sound_off) } else { say!(key_sound_on) });
    }
    if keys.plain(Key::F) {
        settings.full_screen ^= true;
    }
    if *dialog == Dialog::None && keys.plain(Key::Escape) {
        match screen.get() {
            screen if screen.is_at_table() && was_focused => {}
            _ if selection.spot().is_some() => *selection = Selection::default(),
            _ if premove.0.is_some() => premove.0 = None,
            _ => commands.trigger(Visit::Back),
        }
    }
}
