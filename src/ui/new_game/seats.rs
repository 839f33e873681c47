//! Who sits where, in which colour and under what name.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Ui, vec2},
};
use starboard_engine::{Colour, GameConfig, Kind, Seat, chess::Side, daily::NAME_LENGTH};

use crate::{
    flow::NewGameForm,
    language::{Joint, ToText, say},
    outside::PageForm,
    palette::SeatColour,
    states::Dialog,
    ui::{
        Layer,
        canvas::Canvas,
        marbles,
        theme::{self, GAP, TOUCH},
        widgets::{self, Tone, Wording},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_colours.in_set(Layer::Overlay));
}

pub(super) fn colour_of(config: &GameConfig, seat: Seat) -> SeatColour {
    match config.rules.kind {
        Kind::Checkers => SeatColour::of_marbles(config.colour(seat)),
        Kind::Chess => SeatColour::of_side(Side::at(seat)),
    }
}

/// In a room, people choose their own seats.
pub(super) fn choose(
    ui: &mut Ui,
    config: &mut GameConfig,
    is_for_room: bool,
    commands: &mut Commands,
) {
    widgets::legend(ui, say!(seats_who_plays));
    if !is_for_room {
        choose_company(ui, config);
    }
    let rules = config.rules_in_force();
    if rules.has_teams() && !is_for_room {
        widgets::switch(ui, say!(seats_one_player_for), &mut config.one_player_a_side);
    }
    for captain in rules.captains() {
        let side: Vec<_> = rules.side(captain).iter().collect();
        if side.len() > 1 {
            let colours: Vec<_> = side.iter().map(|&seat| colour_of(config, seat)).collect();
            widgets::legend(ui, Joint::And.join(colours));
        }
        for seat in side {
            ui.horizontal(|ui| choose_seat(ui, config, seat, commands));
        }
    }
}

fn choose_company(ui: &mut Ui, config: &mut GameConfig) {
    let are_friends = config.people() == config.holders();
    let mut chosen = are_friends;
    widgets::choices(
        ui,
        &mut chosen,
        [(false, say!(seats_with_computer)), (true, say!(seats_friends_on_one_device))],
    );
    if chosen != are_friends {
        config.rungs = if chosen { [None; Seat::MAX] } else { GameConfig::new(config.rules).rungs };
    }
}

fn choose_seat(ui: &mut Ui, config: &mut GameConfig, seat: Seat, commands: &mut Commands) {
    ui.set_min_height(TOUCH);
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    let (colours, size) = (colour_of(config, seat), vec2(TOUCH + 2.0, TOUCH));
    if config.rules.kind == Kind::Chess {
        let response = ui.allocate_response(size, egui::Sense::hover());
        widgets::speak(ui, &response, colours);
        paint_colour(ui, response.rect, colours);
    } else if colour_key(ui, say!(change_colour, colour = colours), Tone::Plain, size, colours) {
        commands.set_state(Dialog::Colour(seat));
    }
    match config.holder(seat) {
        holder if holder == seat => {
            widgets::player_choices(ui, config.rules.kind, &mut config.rungs[seat.index()])
        }
        holder => widgets::note(ui, say!(played_by_holder, colour = colour_of(config, holder))),
    }
}

fn colour_key(
    ui: &mut Ui,
    name: impl ToText,
    tone: Tone,
    size: egui::Vec2,
    colours: SeatColour,
) -> bool {
    let (response, _) = widgets::key(ui, name, tone, size);
    paint_colour(ui, response.rect, colours);
    response.clicked()
}

fn paint_colour(ui: &Ui, rect: egui::Rect, colours: SeatColour) {
    let radius = (rect.height() - 24.0) / 2.0;
    marbles::paint(ui.painter(), rect.center_top() + vec2(0.0, radius + 5.0), radius, colours);
    let (room, font) =
        (rect.shrink(2.0).with_min_y(rect.bottom() - 18.0), egui::FontId::proportional(12.5));
    widgets::write_fitted(ui, room, Align2::CENTER_BOTTOM, colours, font, theme::TEXT);
}

fn draw_colours(
    mut canvas: Canvas,
    mut commands: Commands,
    dialog: Res<State<Dialog>>,
    mut form: ResMut<NewGameForm>,
) {
    let Dialog::Colour(seat) = **dialog else { return };
    let (config, mut is_chosen) = (form.config(), false);
    let dismissed = canvas.dialog("colour", 320.0, |ui| {
        widgets::heading(ui, say!(seats_choose_colour));
        widgets::note(ui, say!(seats_if_another_player));
        for colours in Colour::ALL.chunks(3) {
            widgets::row(ui, colours, |ui, &colour| {
                let (tone, size) =
                    (Tone::Choice(config.colour(seat) == colour), vec2(ui.available_width(), 64.0));
                if colour_key(ui, colour, tone, size, SeatColour::of_marbles(colour)) {
                    colour.give(&mut config.colours, config.rules.size, seat);
                    is_chosen = true;
                }
            });
        }
    });
    if dismissed || is_chosen {
        commands.set_state(Dialog::None);
    }
}

pub(super) fn name_friends(ui: &mut Ui, page_form: Option<&PageForm>, config: &mut GameConfig) {
    let friends = config.people();
    if friends.len() < 2 {
        return;
    }
    widgets::legend(ui, say!(seats_names));
    for pair in friends.chunks(if widgets::is_narrow(ui) { 1 } else { 2 }) {
        widgets::row(ui, pair, |ui, &seat| {
            let label = say!(name_for_colour, colour = colour_of(config, seat));
            let id = egui::Id::new(("name", seat.index()));
            widgets::text_field(
                ui,
                page_form,
                id,
                &label,
                &mut config.names[seat.index()],
                NAME_LENGTH,
            );
        });
    }
    if !friends.iter().all(|seat| ui.can_draw(&config.names[seat.index()])) {
        widgets::note(ui, say!(seats_some_of_those));
    }
}
