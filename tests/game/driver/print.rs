//! The text that is painted, as against what a screen reader is told.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPostUpdateSet,
    egui::{self, Shape, epaint::ClippedShape},
};

use super::Driver;

pub fn plugin(app: &mut App) {
    let keep = |output: Single<&EguiFullOutput>, mut shapes: ResMut<Shapes>| {
        shapes.0 = output.iter().flat_map(|it| it.shapes.clone()).collect();
    };
    let keep = keep.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PostUpdate, keep.run_if(resource_exists::<Shapes>));
}

#[derive(Resource, Default)]
struct Shapes(Vec<ClippedShape>);

/// One run of painted text, in pixels.
#[derive(Debug)]
pub struct Print {
    pub text: String,
    pub bounds: Rect,
    /// The part of it that no scrolling has cut off.
    pub visible: Rect,
    /// The card that it is on.
    pub card: Rect,
    pub lines: usize,
    pub is_elided: bool,
}

impl Driver {
    /// All text that is in view, and not behind a dialog or another card.
    pub fn print(&mut self) -> Vec<Print> {
        self.app.init_resource::<Shapes>();
        self.frames(2);
        let zoom = self.single::<&mut EguiContext, _>(|mut it| it.get_mut().zoom_factor());
        let pixels = |rect: egui::Rect| {
            let rect = rect * zoom;
            Rect::new(rect.left(), rect.top(), rect.right(), rect.bottom())
        };
        let window = Rect::from_corners(Vec2::ZERO, self.size());
        let (mut prints, mut card) = (Vec::<Print>::new(), window);
        for ClippedShape { clip_rect, shape } in &self.app.world().resource::<Shapes>().0 {
            match shape {
                // A card is its shadow and its face.
                Shape::Vec(parts) if let [Shape::Rect(_), Shape::Rect(face)] = &parts[..] => {
                    card = pixels(face.rect);
                    prints.retain(|print| print.visible.intersect(card).is_empty());
                }
                Shape::Rect(backdrop)
                    if pixels(backdrop.rect).inflate(1.0).contains(window.max) =>
                {
                    prints.clear();
                }
                Shape::Text(text) if !text.galley.text().is_empty() => {
                    let bounds = pixels(text.visual_bounding_rect());
                    let visible = bounds.intersect(pixels(*clip_rect));
                    let (lines, is_elided) = (text.galley.rows.len(), text.galley.elided);
                    let text = text.galley.text().into();
                    let print = Print { text, bounds, visible, card, lines, is_elided };
                    prints.extend((!visible.is_empty()).then_some(print));
                }
                _ => {}
            }
        }
        prints
    }

    /// The painted text that holds `part`, all of which must be in view.
    #[track_caller]
    pub fn assert_paints(&mut self, part: &str) -> Print {
        let mut prints = self.print();
        let is_whole = |it: &Print| !it.is_elided && it.visible.height() > it.bounds.height() - 1.0;
        let found = prints.iter().position(|it| it.text.contains(part) && is_whole(it));
        prints.swap_remove(found.unwrap_or_else(|| panic!("no {part:?} in view among {prints:#?}")))
    }
}
