//! Reading and pressing the panels' controls, as a screen reader would find them.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiOutput,
    egui::{
        Memory, WidgetRect,
        accesskit::{Action, Node, Role, Toggled},
    },
};

use super::Driver;

fn text_of(node: &Node) -> Option<&str> {
    node.label().or(node.value())
}

impl Driver {
    /// Every node, and whether it has the keyboard's focus.
    fn nodes(&mut self) -> Vec<(Node, bool)> {
        self.single::<&EguiOutput, _>(|output| {
            let updates = output.platform_output.accesskit_update.iter();
            updates
                .flat_map(|it| it.nodes.iter().map(|(id, node)| (node.clone(), *id == it.focus)))
                .collect()
        })
    }

    /// Every text in the panels, with where it is.
    pub fn controls(&mut self) -> Vec<(String, Rect)> {
        self.controls_where(|_| true)
    }

    /// Every control that can be pressed.
    pub fn buttons(&mut self) -> Vec<(String, Rect)> {
        let in_dialog = self.single::<&mut EguiContext, _>(|mut context| {
            let context = context.get_mut();
            let (layer, zoom) = (context.memory(Memory::top_modal_layer)?, context.zoom_factor());
            let centre = |it: &WidgetRect| Vec2::new(it.rect.center().x, it.rect.center().y) * zoom;
            Some(context.viewport(|it| {
                it.prev_pass.widgets.get_layer(layer).map(centre).collect::<Vec<_>>()
            }))
        });
        let mut buttons = self.controls_where(|node| {
            node.role() != Role::Label && node.supports_action(Action::Click) && !node.is_disabled()
        });
        if let Some(centres) = in_dialog {
            buttons.retain(|(_, rect)| centres.iter().any(|it| it.distance(rect.center()) < 0.5));
        }
        buttons
    }

    fn controls_where(&mut self, is_wanted: fn(&Node) -> bool) -> Vec<(String, Rect)> {
        let zoom = self.single::<&mut EguiContext, _>(|mut it| it.get_mut().zoom_factor());
        let control = |(node, _): &(Node, bool)| {
            let bounds = node.bounds().filter(|_| is_wanted(node))?;
            let [x0, y0, x1, y1] =
                [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|it| it as f32 * zoom);
            Some((text_of(node)?.to_owned(), Rect::new(x0, y0, x1, y1)))
        };
        let mut controls: Vec<_> = self.nodes().iter().filter_map(control).collect();
        controls.sort_by(|a, b| a.1.min.y.total_cmp(&b.1.min.y));
        controls
    }

    pub fn is_chosen(&mut self, text: &str) -> bool {
        let nodes = self.nodes();
        let node =
            nodes.iter().find(|(node, _)| text_of(node) == Some(text) && node.toggled().is_some());
        node.unwrap_or_else(|| panic!("no {text:?}")).0.toggled() == Some(Toggled::True)
    }

    /// Presses Tab until the control with this text has the focus, and then Enter.
    #[track_caller]
    pub fn tab_to(&mut self, text: &str) {
        for _ in 0..60 {
            if self
                .nodes()
                .iter()
                .any(|(node, has_focus)| *has_focus && text_of(node) == Some(text))
            {
                self.hit("Enter");
                return self.frames(4);
            }
            self.hit("Tab");
        }
        panic!("Tab never came to {text:?} among {:?}", self.texts());
    }

    pub fn texts(&mut self) -> Vec<String> {
        self.controls().into_iter().map(|(text, _)| text).collect()
    }

    /// The rows of the list of games that has two players in them.
    pub fn rows(&mut self) -> Vec<String> {
        self.texts().into_iter().filter(|text| text.contains(" v ")).collect()
    }

    /// Goes from a game to the list of them.
    pub fn open_list(&mut self) {
        self.press_all(&["Menu", "Home", "Games"]);
    }

    /// Exports all saves, from the list of games.
    pub fn export(&mut self) -> String {
        self.press_all(&["Transfer", "Export all saves"]);
        let starboard::Outgoing::SaveFile { text, .. } = self.sent() else { panic!("no file") };
        text
    }

    /// The link to the game on the table.
    pub fn share(&mut self) -> String {
        self.press_all(&["Menu", "Share or export", "Copy the code"]);
        self.copied()
    }

    pub fn close_the_ending(&mut self) {
        self.wait_until("the ending", |driver| driver.shows("See the board"));
        self.frames(2);
        self.press("See the board");
    }

    pub fn shows_exactly(&mut self, text: &str) -> bool {
        self.texts().iter().any(|other| other == text)
    }

    pub fn shows(&mut self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn assert_shows(&mut self, part: &str) {
        self.frames(2);
        assert!(self.shows(part), "no {part:?} among {:?}", self.texts());
    }

    /// Where the `nth` control from the top with exactly this text is.
    #[track_caller]
    pub fn control(&mut self, text: &str, nth: usize) -> Vec2 {
        self.bounds(text, nth).center()
    }

    #[track_caller]
    pub fn bounds(&mut self, text: &str, nth: usize) -> Rect {
        let found = self.controls().into_iter().filter(|(other, _)| other == text).nth(nth);
        found.unwrap_or_else(|| panic!("no {text:?} among {:?}", self.texts())).1
    }

    #[track_caller]
    pub fn press(&mut self, text: &str) {
        self.press_nth(text, 0);
    }

    #[track_caller]
    pub fn press_nth(&mut self, text: &str, nth: usize) {
        let pixel = self.control(text, nth);
        self.move_mouse(pixel);
        self.frames(1);
        self.click(pixel);
        self.frames(5);
    }

    #[track_caller]
    pub fn press_all(&mut self, texts: &[&str]) {
        for text in texts {
            self.press(text);
        }
    }
}
