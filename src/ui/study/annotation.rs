//! The dialog that comments, marks, promotes and deletes the viewed move.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use starboard_engine::notes::{Annotation, Sign};

use crate::{
    language::{Text, say},
    outside::PageForm,
    play::{ActiveMatch, Intent},
    states::Dialog,
    ui::{
        Panels,
        canvas::Canvas,
        theme::{GAP, TOUCH},
        widgets::{self, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>()
        .add_systems(OnEnter(Dialog::Annotation), begin_draft)
        .add_dialog(Dialog::Annotation, draw_annotation);
}

/// The most characters that can be typed, unless the comment came with more.
const LONGEST: usize = 2_000;

/// The comment as it is being typed.
#[derive(Resource, Default)]
struct Draft(String);

fn begin_draft(mut draft: ResMut<Draft>, active: Res<ActiveMatch>) {
    draft.0 = active.record().notes().on(active.viewed_line()).comment;
}

fn draw_annotation(
    mut canvas: Canvas,
    mut commands: Commands,
    (active, page_form): (Res<ActiveMatch>, Option<Res<PageForm>>),
    mut draft: ResMut<Draft>,
) {
    let (game, line) = (active.game(), active.viewed_line());
    let (note, mut changes, mut is_done) = (active.record().notes().on(line), Vec::new(), false);
    let dismissed = canvas.dialog("annotation", 400.0, |ui| {
        widgets::scrolling(ui, "annotation", TOUCH + GAP, |ui| {
            match line.len().checked_sub(1) {
                Some(index) => {
                    widgets::heading(
                        ui,
                        say!(
                            numbered,
                            number = game.round_of(index),
                            title = Text::of_move(&game.positions()[index], line[index])
                        ),
                    );
                    changes.extend(choose_sign(ui, note.judgement()));
                }
                None => widgets::heading(ui, say!(annotation_start)),
            }
            let limit = LONGEST.max(note.comment.len());
            widgets::text_field(
                ui,
                page_form.as_deref(),
                "comment".into(),
                say!(annotation_comment),
                &mut draft.0,
                limit,
            );
            // The field shows one line.
            if draft.0.len() > 28 {
                widgets::note(ui, Text::verbatim(&draft.0));
            }
            if active.is_in_variation() {
                let ways = [
                    (say!(annotation_promote), Tone::Plain, Annotation::Promote),
                    (say!(annotation_delete_from_here), Tone::Warning, Annotation::Delete),
                ];
                widgets::row(ui, ways, |ui, (label, tone, change)| {
                    if widgets::button(ui, label, tone) {
                        changes.push(change);
                        is_done = true;
                    }
                });
            }
        });
        is_done |= widgets::button(ui, say!(done), Tone::Primary);
    });
    if dismissed || is_done {
        changes.insert(0, Annotation::Comment(draft.0.clone()));
        commands.set_state(Dialog::None);
    }
    for change in changes {
        commands.write_message(Intent::Annotate(line.into(), change));
    }
}

/// A tap on the sign in force takes it off.
fn choose_sign(ui: &mut Ui, given: Option<Sign>) -> Option<Annotation> {
    let names = [
        say!(annotation_brilliant),
        say!(annotation_good),
        say!(annotation_interesting),
        say!(annotation_dubious),
        say!(annotation_mistake),
        say!(annotation_blunder),
    ];
    let mut change = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = [GAP / 2.0; 2].into();
        let signs: Vec<_> = Sign::JUDGEMENTS.into_iter().zip(names).collect();
        for signs in signs.chunks(if widgets::is_narrow(ui) { 3 } else { 6 }) {
            widgets::row(ui, signs, |ui, &(sign, ref name)| {
                if widgets::named_button(
                    ui,
                    Text::verbatim(sign),
                    name,
                    Tone::Choice(given == Some(sign)),
                ) {
                    change = Some(Annotation::Judge(Some(sign).filter(|&it| Some(it) != given)));
                }
            });
        }
    });
    change
}
