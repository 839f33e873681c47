//! A room's link, to copy or to scan.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Sense, Ui, emath::GuiRounding, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    PlatformInfo,
    flow::Share,
    language::{Text, say},
    online::Session,
    states::Dialog,
    ui::{
        Panels,
        canvas::Canvas,
        widgets::{self, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Invitation, draw_invitation.run_if(resource_exists::<Session>));
}

/// The blank modules that a reader needs round a code.
const QUIET_ZONE: i32 = 4;
const CODE_SIDE: f32 = 172.0;

/// The last link's code, since making one tries eight masks.
#[derive(Default)]
pub(super) struct CodeCache(Option<(String, Option<QrCode>)>);

fn draw_invitation(
    mut canvas: Canvas,
    mut commands: Commands,
    (session, platform): (Res<Session>, Res<PlatformInfo>),
    mut cache: Local<CodeCache>,
) {
    let mut closed = false;
    let dismissed = canvas.dialog("invitation", 340.0, |ui| {
        widgets::scrolling(ui, "invitation", 0.0, |ui| {
            widgets::heading(ui, say!(menu_invite_to_watch));
            show(ui, &session.invitation.link(&platform.site), &mut cache, &mut commands);
            closed = widgets::button(ui, say!(close), Tone::Plain);
        });
    });
    if dismissed || closed {
        commands.set_state(Dialog::None);
    }
}

pub(super) fn show(ui: &mut Ui, link: &str, cache: &mut CodeCache, commands: &mut Commands) {
    if widgets::button(ui, say!(invitation_send_invitation), Tone::Primary) {
        commands.trigger(Share::Invitation);
    }
    cache.0.take_if(|(known, _)| known != link);
    let (_, code) = cache
        .0
        .get_or_insert_with(|| (link.into(), QrCode::encode_text(link, QrCodeEcc::Low).ok()));
    let response = ui.allocate_response(vec2(ui.available_width(), CODE_SIDE), Sense::hover());
    widgets::speak(ui, &response, say!(qr_code, link = Text::verbatim(link)));
    code.iter().for_each(|code| paint_code(ui, response.rect.center(), code));
    if ["//localhost", "//127.", "//[::1]"].iter().any(|host| link.contains(host)) {
        widgets::note(ui, say!(invitation_this_address_opens));
    }
}

/// Every module is a whole number of pixels, or a camera would see them blurred.
fn paint_code(ui: &Ui, centre: egui::Pos2, code: &QrCode) {
    let (density, across) = (ui.pixels_per_point(), (code.size() + 2 * QUIET_ZONE) as f32);
    let module = (CODE_SIDE * density / across).floor().max(1.0) / density;
    let size = egui::Vec2::splat(module * across);
    let card = egui::Rect::from_min_size((centre - size / 2.0).round_to_pixels(density), size);
    ui.painter().rect_filled(card, 6, Color32::WHITE);
    let mut mesh = egui::Mesh::default();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let corner = card.min + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
            mesh.add_colored_rect(
                egui::Rect::from_min_size(corner, egui::Vec2::splat(module)),
                Color32::BLACK,
            );
        }
    }
    ui.painter().add(mesh);
}
