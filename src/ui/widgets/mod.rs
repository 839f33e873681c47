//! The few controls that every panel is made of.

mod arrange;
mod choices;
mod field;
mod keys;
mod words;

pub(super) use arrange::{is_narrow, row, scrolling, skip_to_foot};
pub(super) use choices::{choices, player_choices};
pub(super) use field::text_field;
pub(super) use keys::{
    Tone, big_button, button, footer_button, icon_button, key, named_button, switch, tile,
};
pub(super) use words::{
    Wording, describe, figure, heading, legend, note, or_shorter, ornament, shrunk_to_fit, speak,
    write, write_fitted,
};
