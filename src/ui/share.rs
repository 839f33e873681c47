//! The ways to share the game on the table, or its position.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    Panels,
    canvas::Canvas,
    theme::{GAP, TOUCH},
    widgets::{self, Tone},
};
use crate::{
    PlatformInfo,
    coach::Reviewing,
    flow::{Export, Share},
    language::{Text, say},
    outside::Abilities,
    play::ActiveMatch,
    states::Dialog,
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Share, draw_share);
}

fn draw_share(
    mut canvas: Canvas,
    mut commands: Commands,
    (platform, abilities): (Res<PlatformInfo>, Res<Abilities>),
    (active, reviewing): (Res<ActiveMatch>, Res<Reviewing>),
    mut export: ResMut<Export>,
) {
    let (about, send) = match (platform.site.is_empty(), abilities.share.is_some()) {
        (true, _) => (say!(share_whoever_opens_code), say!(share_copy_code)),
        (false, can_send) => (
            say!(share_whoever_opens_link),
            if can_send { say!(share_send_link) } else { say!(share_copy_link) },
        ),
    };
    let mut offer = |ui: &mut Ui, label: Text, tone, share: Share| {
        if widgets::button(ui, label, tone) {
            commands.trigger(share);
        }
    };
    let mut closed = false;
    let dismissed = canvas.dialog("share", 360.0, |ui| {
        widgets::scrolling(ui, "share", TOUCH + GAP, |ui| {
            widgets::heading(ui, say!(menu_share_or_export));
            widgets::note(ui, &about);
            offer(ui, send, Tone::Primary, Share::Link);
            offer(ui, say!(share_copy_record), Tone::Plain, Share::Record);
            offer(ui, say!(share_save_record_as_file), Tone::Plain, Share::File);
            if !active.is_backdrop() {
                widgets::switch(ui, say!(share_moves_as_on_screen), &mut export.is_as_on_screen);
            }
            if reviewing.of(&active).is_some_and(|review| !review.judgements.is_empty()) {
                widgets::switch(ui, say!(share_add_reviews_grades), &mut export.has_grades);
            }
            widgets::legend(ui, say!(share_this_position));
            offer(ui, say!(share_copy_position), Tone::Plain, Share::Position);
            let pictures = [
                (say!(share_diagram_as_svg), Share::Svg),
                (say!(share_diagram_as_png), Share::Png),
            ];
            widgets::row(ui, pictures, |ui, (label, share)| offer(ui, label, Tone::Plain, share));
        });
        closed = widgets::button(ui, say!(close), Tone::Plain);
    });
    if dismissed || closed {
        commands.set_state(Dialog::None);
    }
}
