//! Moves in another language's letters.

use starboard_engine::chess::{Letters, Role};

use crate::support::position;

fn letters(all: [&str; 5]) -> Letters {
    let roles = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];
    Letters::new(|role| all[roles.iter().position(|&it| it == role).unwrap()].into())
}

#[test]
fn every_move_reads_back_as_it_is_shown_and_in_the_protocols_form() {
    let start = position("K4,N11,B17,Q22,P26,R28,k10,r25 w");
    for own in [
        ["R", "D", "T", "F", "C"],
        ["K", "V", "B", "F", "H"],
        ["Кр", "Ф", "Л", "С", "К"],
        ["王", "后", "车", "象", "马"],
    ]
    .map(letters)
    {
        for mv in start.legal_moves() {
            let shown = own.show(&start.describe(mv));
            assert_eq!(
                [own.read(&start, &shown), own.read(&start, &shown.to_lowercase())],
                [Ok(mv), Ok(mv)],
                "{shown}"
            );
            // Only a promotion names a piece there, and a language's own letter comes first.
            assert!(
                own.read(&start, &mv.to_string()) == Ok(mv) || mv.to_string().ends_with("=B"),
                "{mv}"
            );
        }
    }
}

#[test]
fn a_letter_that_two_pieces_have_is_first_the_languages_own() {
    let (french, start) = (letters(["R", "D", "T", "F", "C"]), position("K4,R6,k34 w"));
    assert_eq!(
        ["R5", "R7"].map(|text| french.read(&start, text).unwrap().to_string()),
        ["4-5", "6-7"]
    );
}
