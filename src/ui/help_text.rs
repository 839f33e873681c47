//! The words of the help pages.

use Block::{Chain, Heading, Paragraph, Piece, Point};
use starboard_engine::{Kind, chess::Role};

use crate::language::{Text, say};

pub(super) enum Block {
    Heading(Text),
    Paragraph(Text),
    /// A title and its explanation.
    Point(Text, Text),
    /// The diagram of a chain of hops.
    Chain,
    /// How a piece moves, beside its diagram.
    Piece(Role, Text),
}

pub(super) fn page(kind: Kind) -> Vec<Block> {
    match kind {
        Kind::Checkers => checkers(),
        Kind::Chess => chess(),
    }
}

fn checkers() -> Vec<Block> {
    vec![
        Heading(say!(help_race)),
        Paragraph(say!(help_be_first_to)),
        Heading(say!(your_move)),
        Point(say!(help_step), say!(help_move_one_marble)),
        Point(say!(help_or_hop), say!(help_jump_one_neighbouring)),
        Chain,
        Paragraph(say!(help_you_may_cross)),
        Heading(say!(help_winning)),
        Paragraph(say!(help_you_win_as)),
        Paragraph(say!(help_after_moves_each)),
        Heading(say!(help_five_tips)),
        Point(say!(help_build_ladder), say!(help_leave_one_hole)),
        Point(say!(help_borrow_rungs), say!(help_your_opponents_marbles)),
        Point(say!(help_look_before_you_land), say!(help_see_what_chain)),
        Point(say!(help_bring_stragglers), say!(help_race_ends_when)),
        Point(say!(help_fill_from_tip), say!(help_go_deep_into)),
        Heading(say!(help_where_it_comes_from)),
        Paragraph(say!(help_shops_call_it)),
    ]
}

fn chess() -> Vec<Block> {
    vec![
        Heading(say!(help_game)),
        Paragraph(say!(help_checkmate_other_king)),
        Heading(say!(help_placing)),
        Paragraph(say!(help_pawns_start_in)),
        Heading(say!(help_pieces)),
        Piece(Role::King, say!(help_one_cell_in)),
        Piece(Role::Queen, say!(help_any_distance_in)),
        Piece(Role::Rook, say!(help_any_distance_but)),
        Piece(Role::Bishop, say!(help_any_distance_along)),
        Piece(Role::Knight, say!(help_two_cells_one)),
        Piece(Role::Pawn, say!(help_one_cell_forward)),
        Heading(say!(help_pawns_and_wings)),
        Point(say!(help_limping_pawn), say!(help_pawn_that_has)),
        Point(say!(help_dead_pawn_cells), say!(help_on_and_marked)),
        Point(say!(help_mummies), say!(help_cells_and_tips)),
        Heading(say!(help_draws)),
        Paragraph(say!(help_stalemate_third_repetition)),
    ]
}

pub(super) fn controls() -> Vec<Block> {
    vec![Heading(say!(help_at_table)), Paragraph(say!(help_tap_one_of))]
}
