//! The panels as real elements of the page, since a screen reader cannot see into a canvas.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiInput, EguiOutput, EguiPreUpdateSet,
    egui::{
        self,
        accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId},
    },
};

use super::host;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ControlPressed>().add_systems(Last, list_controls).add_systems(
        PreUpdate,
        press_controls.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

/// The page's twin of the control with this id was activated.
#[derive(Message)]
pub(super) struct ControlPressed(pub(super) u64);

fn press_controls(mut presses: MessageReader<ControlPressed>, mut input: Single<&mut EguiInput>) {
    input.events.extend(presses.read().map(|&ControlPressed(id)| {
        egui::Event::AccessKitActionRequest(ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node: NodeId(id),
            data: None,
        })
    }));
}

/// While a dialog is up, only its controls are listed.
fn list_controls(panels: Single<(&mut EguiContext, &EguiOutput)>, mut listed: Local<Vec<String>>) {
    let (mut context, output) = panels.into_inner();
    let context = context.get_mut();
    context.enable_accesskit();
    let update = output.platform_output.accesskit_update.iter();
    let nodes: HashMap<_, _> =
        update.flat_map(|it| &it.nodes).map(|(id, node)| (id, node)).collect();
    let dialog = context.memory(egui::Memory::top_modal_layer);
    let fields: Vec<String> = context.viewport(|viewport| {
        let mut layers: Vec<_> = viewport.prev_pass.widgets.layers().collect();
        layers.retain(|&(&layer, _)| dialog.is_none_or(|dialog| dialog == layer));
        layers.sort_by_key(|(layer, _)| (std::cmp::Reverse(layer.order), layer.id.value()));
        let ids = layers.iter().flat_map(|(_, widgets)| *widgets).map(|it| it.id.accesskit_id());
        ids.filter_map(|id| describe(id, nodes.get(&id)?)).flatten().collect()
    });
    if fields != *listed {
        listed.clone_from(&fields);
        host::show_controls(fields);
    }
}

/// A control's id, kind and words.
fn describe(id: NodeId, node: &Node) -> Option<[String; 3]> {
    let kind = match (node.role(), node.toggled()) {
        (Role::Label, _) => "text",
        _ if node.is_disabled() => "disabled",
        (_, Some(Toggled::True)) => "on",
        (_, Some(_)) => "off",
        (Role::Button, _) => "button",
        _ => return None,
    };
    Some([id.0.to_string(), kind.into(), node.label().or(node.value())?.into()])
}
