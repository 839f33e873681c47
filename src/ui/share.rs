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
    let link = if platform.site.is_empty() { "code" } else { "link" };
    let verb = if abilities.share.is_some() { "Send" } else { "Copy" };
    let mut offer = |ui: &mut Ui, label: &str, tone, share: Share| {
        if widgets::button(ui, label, tone) {
            commands.trigger(share);
        }
    };
    let mut closed = false;
    let dismissed = canvas.dialog("share", 360.0, |ui| {
        widgets::scrolling(ui, "share", TOUCH + GAP, |ui| {
            ui.heading("Share or export");
            widgets::note(ui, &format!("Whoever opens the {link} gets the game as it stands. To play by message, send one back and forth after each move."));
            offer(ui, &format!("{verb} the {link}"), Tone::Primary, Share::Link);
            offer(ui, "Copy the record", Tone::Plain, Share::Record);
            offer(ui, "Save the record as a file", Tone::Plain, Share::File);
            if !active.is_backdrop() {
                widgets::switch(ui, "Moves as on the screen", &mut export.is_as_on_screen);
            }
            if reviewing.of(&active).is_some_and(|review| !review.judgements.is_empty()) {
                widgets::switch(ui, "Add the review’s grades", &mut export.has_grades);
            }
            widgets::legend(ui, "This position");
            offer(ui, "Copy the position", Tone::Plain, Share::Position);
            let pictures = [("Diagram as SVG", Share::Svg), ("Diagram as PNG", Share::Png)];
            widgets::row(ui, pictures, |ui, (label, share)| offer(ui, label, Tone::Plain, share));
        });
        closed = widgets::button(ui, "Close", Tone::Plain);
    });
    if dismissed || closed {
        commands.set_state(Dialog::None);
    }
}
