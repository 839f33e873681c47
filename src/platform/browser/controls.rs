//! The panels as real elements of the page, since a screen reader cannot see into a canvas.

use std::collections::{HashMap, VecDeque};

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiContext, EguiInput, EguiOutput, EguiPreUpdateSet,
    egui::{
        self,
        accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId},
    },
};

use super::host;
use crate::{play::ActiveMatch, states::Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>().add_systems(Last, list_controls).add_systems(
        PreUpdate,
        press_controls.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

/// A press can move the controls after it, and they take this many frames to find their places.
const FRAMES_BETWEEN_PRESSES: u8 = 3;

#[derive(Resource, Default)]
pub(super) struct Controls {
    listed: Vec<Control>,
    /// The keys of the controls that have been activated on the page.
    pub(super) pressed: VecDeque<String>,
    frames_to_wait: u8,
}

#[derive(PartialEq)]
struct Control {
    node: NodeId,
    /// Its words and how many before it have the same, since egui's ids shift with the layout.
    key: String,
    kind: &'static str,
    words: String,
}

fn press_controls(
    mut controls: ResMut<Controls>,
    mut input: Single<&mut EguiInput>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if controls.frames_to_wait > 0 {
        controls.frames_to_wait -= 1;
    } else if let Some(key) = controls.pressed.pop_front() {
        controls.frames_to_wait = FRAMES_BETWEEN_PRESSES;
        input.events.extend(controls.listed.iter().find(|control| control.key == key).map(
            |control| {
                egui::Event::AccessKitActionRequest(ActionRequest {
                    action: Action::Click,
                    target_tree: TreeId::ROOT,
                    target_node: control.node,
                    data: None,
                })
            },
        ));
    } else {
        return;
    }
    redraws.write(RequestRedraw);
}

/// While a dialog is up, only its controls are listed.
fn list_controls(
    panels: Single<(&mut EguiContext, &EguiOutput)>,
    (screen, active): (Res<State<Screen>>, Res<ActiveMatch>),
    mut controls: ResMut<Controls>,
) {
    let (mut context, output) = panels.into_inner();
    let context = context.get_mut();
    context.enable_accesskit();
    let update = output.platform_output.accesskit_update.iter();
    let nodes: HashMap<_, _> =
        update.flat_map(|it| &it.nodes).map(|(id, node)| (id, node)).collect();
    let dialog = context.memory(egui::Memory::top_modal_layer);
    let ids: Vec<NodeId> = context.viewport(|viewport| {
        let mut layers: Vec<_> = viewport.prev_pass.widgets.layers().collect();
        layers.retain(|&(&layer, _)| dialog.is_none_or(|dialog| dialog == layer));
        layers.sort_by_key(|(layer, _)| (std::cmp::Reverse(layer.order), layer.id.value()));
        layers.iter().flat_map(|(_, widgets)| *widgets).map(|it| it.id.accesskit_id()).collect()
    });
    let mut listed: Vec<Control> = Vec::new();
    for (node, (kind, words)) in
        ids.into_iter().filter_map(|id| Some((id, describe(nodes.get(&id)?)?)))
    {
        let key = format!("{words} {}", listed.iter().filter(|other| other.words == words).count());
        listed.push(Control { node, key, kind, words: words.into() });
    }
    // A panel's first frame only measures it, with every control disabled.
    if listed != controls.listed && listed.iter().any(|control| control.kind != "text") {
        let fields = listed.iter().flat_map(|it| [&it.key, it.kind, &it.words]);
        let is_at_table = screen.is_at_table() && !active.is_backdrop() && dialog.is_none();
        host::show_controls(fields.map(Into::into).collect(), is_at_table);
        controls.listed = listed;
    }
}

/// A control's kind and words, unless it is disabled.
fn describe(node: &Node) -> Option<(&'static str, &str)> {
    let kind = match (node.role(), node.toggled()) {
        (Role::Label, _) => "text",
        _ if node.is_disabled() => return None,
        (_, Some(Toggled::True)) => "on",
        (_, Some(_)) => "off",
        (Role::Button, _) => "button",
        _ => return None,
    };
    Some((kind, node.label().or(node.value())?))
}
