//! Colours, type and spacing, taken from the board: dark wood, maple and brass.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPreUpdateSet,
    egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, vec2},
};

use crate::language::Language;

pub(super) fn plugin(app: &mut App) {
    let is_new = any_match_filter::<Added<EguiContext>>;
    app.add_systems(
        PreUpdate,
        (apply_theme, follow_language.run_if(resource_changed::<Language>.or_eager(is_new)))
            .after(EguiPreUpdateSet::InitContexts)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

const PANEL: Color32 = Color32::from_rgb(0x20, 0x17, 0x12);
pub(super) const WELL: Color32 = Color32::from_rgb(0x16, 0x0f, 0x0c);
pub(super) const RAISED: Color32 = Color32::from_rgb(0x38, 0x29, 0x1f);
pub(super) const EDGE: Color32 = Color32::from_rgb(0x50, 0x3c, 0x2a);
pub(super) const TEXT: Color32 = Color32::from_rgb(0xf5, 0xea, 0xd6);
pub(super) const MUTED: Color32 = Color32::from_rgb(0xb9, 0xa5, 0x8a);
pub(super) const BRASS: Color32 = Color32::from_rgb(0xe2, 0xb8, 0x62);
pub(super) const GAIN: Color32 = Color32::from_rgb(0x9c, 0xd6, 0x8c);
pub(super) const LOSS: Color32 = Color32::from_rgb(0xe8, 0x7a, 0x66);
pub(super) const ON_BRASS: Color32 = Color32::from_rgb(0x2a, 0x1a, 0x08);

/// The least height of anything that is tapped.
pub(super) const TOUCH: f32 = 44.0;
pub(super) const GAP: f32 = 8.0;
pub(super) const ROUNDING: u8 = 10;

const DISPLAY_FAMILY: &str = "display";

pub(super) fn display_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(DISPLAY_FAMILY.into()))
}

pub(super) fn colour_of(colour: Srgba) -> Color32 {
    let [red, green, blue] = colour.to_u8_array_no_alpha();
    Color32::from_rgb(red, green, blue)
}

/// The surface of every panel and dialog.
pub(super) fn card() -> egui::Frame {
    egui::Frame::new()
        .fill(PANEL)
        .stroke(Stroke::new(1.0, EDGE))
        .corner_radius(16)
        .inner_margin(16)
        .shadow(egui::Shadow {
            offset: [0, 6],
            blur: 24,
            spread: 0,
            color: Color32::from_black_alpha(130),
        })
}

fn apply_theme(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        let context = context.get_mut();

        context.set_theme(egui::Theme::Dark);
        context.all_styles_mut(restyle);
        context.options_mut(|options| {
            // The text size is a setting, so that it is saved.
            options.zoom_with_keyboard = false;
            // On a slow machine one frame can outlast egui's patience with a click.
            options.input_options.max_click_duration = f64::INFINITY;
        });
    }
}

fn follow_language(mut context: Single<&mut EguiContext>, language: Res<Language>) {
    let mut definitions = FontDefinitions::empty();
    let families =
        [FontFamily::Proportional, FontFamily::Monospace, FontFamily::Name(DISPLAY_FAMILY.into())];
    for family in families {
        let stack = language.glyphs.stack(language.tag, matches!(family, FontFamily::Name(_)));
        definitions.families.insert(family, stack.iter().map(|&(name, _)| name.into()).collect());
        let data = |(name, bytes): (&str, _)| (name.into(), Arc::new(FontData::from_static(bytes)));
        definitions.font_data.extend(stack.into_iter().map(data));
    }
    context.get_mut().set_fonts(definitions);
    context.get_mut().data_mut(|data| data.insert_temp(egui::Id::NULL, language.clone()));
}

fn restyle(style: &mut egui::Style) {
    style.text_styles.extend([
        (TextStyle::Heading, display_font(24.0)),
        (TextStyle::Body, FontId::proportional(16.0)),
        (TextStyle::Button, FontId::proportional(16.0)),
        (TextStyle::Small, FontId::proportional(13.5)),
    ]);
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.scroll =
        egui::style::ScrollStyle { foreground_color: true, ..egui::style::ScrollStyle::thin() };
    style.interaction.selectable_labels = false;
    style.visuals.weak_text_color = Some(MUTED);
    style.visuals.extreme_bg_color = WELL;
    style.visuals.text_cursor = egui::style::TextCursorStyle {
        stroke: Stroke::new(2.0, BRASS),
        // A blinking cursor would keep the game drawing for ever.
        blink: false,
        ..default()
    };
    style.visuals.selection.bg_fill = EDGE;
    style.visuals.selection.stroke.color = TEXT;
    style.visuals.widgets.noninteractive.fg_stroke.color = TEXT;
    style.visuals.widgets.noninteractive.bg_stroke.color = EDGE;
    let widgets = &mut style.visuals.widgets;
    for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        state.fg_stroke.color = MUTED;
    }
}
