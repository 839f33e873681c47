//! Putting panels in the window, and telling the table what room they leave it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Id, Order, Ui, vec2},
};

use super::{
    Layer,
    theme::{self, GAP, TOUCH},
};
use crate::table::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, uncover.in_set(Layer::Prepare));
}

// These two are in pixels, so that larger text takes nothing from the board.
const SIDE_PANEL_WIDTH: f32 = 356.0;
const LEAST_BOTTOM_PANEL_HEIGHT: f32 = 250.0;
const CARD_HEIGHT: f32 = 300.0;

/// The points that a length takes if it is not to grow with the text.
fn pixel(context: &egui::Context) -> f32 {
    context.zoom_factor().max(1.0).recip()
}

/// The space round a card and inside it. A phone has less to spare.
fn margin(context: &egui::Context) -> f32 {
    let pixel = pixel(context);
    pixel * if context.content_rect().size().min_elem() < 400.0 * pixel { 7.0 } else { 12.0 }
}

fn card_frame(context: &egui::Context) -> egui::Frame {
    theme::card().inner_margin(margin(context) + 4.0)
}

fn uncover(mut stage: ResMut<Stage>) {
    stage.covered.clear();
}

/// How tall the main panel is. Beside the board, all but a snug one and a card fill the window's height.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Height {
    /// As its contents need.
    Snug,
    /// Most of the window whatever the contents, so that no control moves under a finger.
    Tall,
    /// Enough for a few sentences, beside the board too.
    Card,
    /// Little enough that the board stays in view above it.
    Half,
    /// What the board can spare, so that it never shifts.
    Spare,
}

impl Height {
    fn in_portrait(self, window: egui::Vec2, pixel: f32) -> f32 {
        match self {
            Self::Snug => window.y * 0.8,
            Self::Tall => (window.y * 0.8).min(670.0),
            Self::Card => {
                Self::Spare.in_portrait(window, pixel).clamp(LEAST_BOTTOM_PANEL_HEIGHT, CARD_HEIGHT)
            }
            Self::Half => (window.y * 0.52).max(LEAST_BOTTOM_PANEL_HEIGHT),
            Self::Spare => {
                (window.y - window.x * 1.36).clamp(LEAST_BOTTOM_PANEL_HEIGHT * pixel, 360.0 * pixel)
            }
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Canvas<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    stage: ResMut<'w, Stage>,
}

impl Canvas<'_, '_> {
    pub(super) fn context(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    /// Draws the screen's panel, beside the board or, in portrait, below it. The `contents` may
    /// take the height that is available to them.
    pub(super) fn panel(&mut self, name: &str, height: Height, contents: impl FnOnce(&mut Ui)) {
        let context = self.context();
        let (margin, pixel) = (margin(&context), pixel(&context));
        let window = context.content_rect().shrink(margin);
        // The panel goes wherever it leaves more room for the board.
        let is_portrait = window.height() - LEAST_BOTTOM_PANEL_HEIGHT * pixel
            > window.width() - SIDE_PANEL_WIDTH * pixel;
        let (size, align) = if is_portrait {
            (vec2(window.width(), height.in_portrait(window.size(), pixel)), Align2::CENTER_BOTTOM)
        } else {
            let width = (SIDE_PANEL_WIDTH * pixel).min(window.width() * 0.5);
            let most = if height == Height::Card { CARD_HEIGHT } else { f32::MAX };
            (vec2(width, window.height().min(most)), Align2::RIGHT_CENTER)
        };
        let area =
            egui::Area::new(Id::new(name)).pivot(align).fixed_pos(align.pos_in_rect(&window));
        let covered = self.card(area, card_frame(&context), size, |ui| {
            ui.set_min_width(ui.available_width());
            if height != Height::Snug {
                ui.set_min_height(ui.available_height());
            }
            contents(ui);
        });
        let free = if is_portrait {
            window.with_max_y(covered.top() - margin).expand2(vec2(margin * 0.6, 0.0))
        } else {
            window.with_max_x(covered.left() - margin).shrink(window.height() * 0.02)
        };
        self.stage.free = Some(to_pixels(free, &context));
    }

    /// Draws a card over one edge of the board's space, and takes the presses on it.
    pub(super) fn float(
        &mut self,
        name: &str,
        align: Align2,
        frame: egui::Frame,
        contents: impl FnOnce(&mut Ui),
    ) {
        let (area, size) = self.floating_area(name, align);
        self.card(area, frame, size, contents);
    }

    /// Whether the screen's panel is below the board.
    pub(super) fn is_portrait(&self) -> bool {
        let panel = self.stage.covered.first().zip(self.stage.free);
        panel.is_some_and(|(panel, free)| panel.min.y >= free.max.y)
    }

    /// Draws words that let presses through: over the top of the board's space or, if they must
    /// hide none of the board, over the panel, above its buttons.
    pub(super) fn caption(&mut self, spares_board: bool, text: String) {
        let context = self.context();
        let (mut area, mut size) = self.floating_area("caption", Align2::CENTER_TOP);
        let mut frame =
            theme::card().corner_radius(12).inner_margin(egui::Margin::symmetric(14, 9));
        let mut text = egui::RichText::new(text);
        let panel = self.stage.covered.first().filter(|_| spares_board);
        if let Some(inside) =
            panel.map(|&it| to_points(it, &context) - card_frame(&context).total_margin())
        {
            let foot = inside.center_bottom() - vec2(0.0, TOUCH + GAP);
            (area, size) = (area.pivot(Align2::CENTER_BOTTOM).fixed_pos(foot), inside.size());
            frame =
                frame.stroke((1.0, theme::BRASS)).inner_margin(6).corner_radius(theme::ROUNDING);
            text = text.size(if inside.height() < 300.0 { 14.0 } else { 16.0 });
        }
        show(&context, area.interactable(false), frame, size, |ui| {
            if panel.is_some() {
                let list = ui.data(|data| data.get_temp::<f32>(Id::new(SHORT_LIST))).unwrap_or(0.0);
                let height = (list - frame.total_margin().sum().y).max(TOUCH + 6.0);
                ui.set_min_size(vec2(ui.available_width(), height));
            }
            ui.add(egui::Label::new(text).wrap());
        });
    }

    fn floating_area(&mut self, name: &str, align: Align2) -> (egui::Area, egui::Vec2) {
        let free = to_points(self.stage.free.unwrap_or_default(), &self.context());
        let area = egui::Area::new(Id::new(name)).pivot(align).fixed_pos(align.pos_in_rect(&free));
        (area.order(Order::Foreground), free.size().clamp(vec2(0.0, 400.0), vec2(460.0, f32::MAX)))
    }

    /// Draws a dialog over everything. Says whether it was dismissed by Escape or a tap outside.
    pub(super) fn dialog(
        &mut self,
        name: &str,
        width: f32,
        contents: impl FnOnce(&mut Ui),
    ) -> bool {
        let context = self.context();
        let window = context.content_rect();
        self.stage.covered.push(to_pixels(window, &context));
        let size =
            (window.size() - egui::Vec2::splat(2.0 * margin(&context))).min(vec2(width, 760.0));
        let inner = (size - card_frame(&context).total_margin().sum()).max(egui::Vec2::ZERO);
        let id = Id::new(name);
        let modal = egui::Modal::new(id)
            .area(egui::Modal::default_area(id).fade_in(false).default_size(size));
        let shown = modal
            .frame(card_frame(&context))
            .backdrop_color(Color32::from_black_alpha(130))
            .show(&context, |ui| {
                ui.set_width(inner.x);
                ui.set_max_height(inner.y);
                contents(ui);
            });
        shown.should_close()
    }

    fn card(
        &mut self,
        area: egui::Area,
        frame: egui::Frame,
        size: egui::Vec2,
        contents: impl FnOnce(&mut Ui),
    ) -> egui::Rect {
        let context = self.context();
        let covered = show(&context, area, frame, size, contents);
        self.stage.covered.push(to_pixels(covered, &context));
        covered
    }
}

fn show(
    context: &egui::Context,
    area: egui::Area,
    frame: egui::Frame,
    size: egui::Vec2,
    contents: impl FnOnce(&mut Ui),
) -> egui::Rect {
    let shown = area.fade_in(false).constrain(false).default_size(size).show(context, |ui| {
        frame.show(ui, |ui| {
            ui.set_max_size((size - frame.total_margin().sum()).max(egui::Vec2::ZERO));
            contents(ui);
        })
    });
    shown.inner.response.rect
}

fn to_points(rect: Rect, context: &egui::Context) -> egui::Rect {
    let [min, max] = [rect.min, rect.max].map(|corner| corner.to_array().into());
    egui::Rect::from_min_max(min, max) / context.zoom_factor()
}

/// egui's points grow with the text size, and the table's pixels do not.
fn to_pixels(rect: egui::Rect, context: &egui::Context) -> Rect {
    let rect = rect * context.zoom_factor();
    Rect { min: Vec2::new(rect.left(), rect.top()), max: Vec2::new(rect.right(), rect.bottom()) }
}

const SHORT_LIST: &str = "short list";

/// Has a caption hide the whole of a list of this `height` if it would leave only a sliver.
pub(super) fn lie_under_caption(ui: &Ui, height: f32) {
    let hidden = if height < 2.2 * TOUCH { height } else { 0.0 };
    ui.data_mut(|data| data.insert_temp(Id::new(SHORT_LIST), hidden));
}
