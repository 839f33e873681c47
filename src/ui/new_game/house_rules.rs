//! The row that leads to the house rules, and choosing among them.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId, Ui, vec2};
use starboard_engine::{GameConfig, HouseRule, Odds, checkers::HEAD_STARTS};

use super::{pictures, seats::colour_of};
use crate::{
    flow::NewGameForm,
    language::{Joint, say},
    states::Dialog,
    ui::{
        Panels,
        canvas::Canvas,
        icons::Icon,
        marbles,
        theme::{self, GAP, TOUCH},
        widgets::{self, Tone, Wording},
    },
    wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::HouseRules, draw_house_rules);
}

pub(super) fn offer(ui: &mut Ui, config: &GameConfig, commands: &mut Commands) {
    let chosen = wording::house_rules(config.rules_in_force());
    let detail =
        if chosen.is_empty() { say!(rules_none_plain_game) } else { Joint::Comma.join(chosen) };
    if widgets::big_button(ui, Icon::Star, say!(house_rules), &detail, Tone::Plain) {
        commands.set_state(Dialog::HouseRules);
    }
}

fn draw_house_rules(mut canvas: Canvas, mut commands: Commands, mut form: ResMut<NewGameForm>) {
    let (config, mut closed) = (form.config(), false);
    let dismissed = canvas.dialog("house rules", 420.0, |ui| {
        widgets::heading(ui, say!(house_rules));
        widgets::scrolling(ui, "house rules", TOUCH + GAP, |ui| {
            for rule in wording::offered_house_rules() {
                if rule.fits(config.rules) {
                    ui.push_id(rule, |ui| choose_rule(ui, config, rule));
                }
            }
        });
        ui.columns_const(|[plain, done]| {
            if widgets::button(plain, say!(rules_plain_game), Tone::Plain) {
                config.rules = config.rules.plain();
                closed = true;
            }
            closed |= widgets::button(done, say!(done), Tone::Primary);
        });
    });
    if dismissed || closed {
        commands.set_state(Dialog::None);
    }
}

fn choose_rule(ui: &mut Ui, config: &mut GameConfig, rule: HouseRule) {
    let [title, sentence] = wording::house_rule(rule);
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    ui.horizontal(|ui| {
        pictures::show(ui, rule, config.rules);
        if rule == HouseRule::HeadStart {
            ui.label(ui.word(title));
            return;
        }
        let was_on = config.rules_in_force().has(rule);
        let mut is_on = was_on;
        widgets::switch(ui, title, &mut is_on);
        if is_on != was_on {
            config.choose(rule, is_on);
        }
    });
    widgets::note(ui, sentence);
    if rule == HouseRule::HeadStart {
        choose_odds(ui, config);
    }
    ui.add_space(GAP);
}

fn choose_odds(ui: &mut Ui, config: &mut GameConfig) {
    for seat in config.rules.size.seats() {
        let (colours, odds) = (colour_of(config, seat), config.odds(seat));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            let (_, cell) = ui.allocate_space(vec2(76.0, TOUCH));
            marbles::paint(ui.painter(), cell.left_center() + vec2(10.0, 0.0), 9.0, colours);
            let (room, font) = (cell.with_min_x(cell.left() + 25.0), FontId::proportional(14.5));
            widgets::write_fitted(ui, room, Align2::LEFT_CENTER, colours, font, theme::TEXT);
            widgets::row(ui, HEAD_STARTS, |ui, marbles| {
                let name = say!(marbles_for, colour = colours, marbles);
                if widgets::named_button(ui, marbles, &name, Tone::Choice(odds.marbles == marbles))
                {
                    config.give_head_start(seat, marbles);
                }
            });
        });
        if odds.marbles < Odds::NONE.marbles && config.people().contains(&config.holder(seat)) {
            let label = say!(hints_stay_on, colour = colours);
            widgets::switch(ui, &label, &mut config.odds[seat.index()].keeps_hints_on);
        }
    }
}
