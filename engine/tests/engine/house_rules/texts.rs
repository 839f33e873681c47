//! House rules in records, links and the protocol.

use starboard_engine::{link::Link, record};

use super::{race, rules};
use crate::support::{converse, result};

fn refusal(text: &str) -> String {
    let detailed = record::read_each(text).unwrap().remove(0).unwrap_err().to_string();
    let name = detailed.split('"').nth(1).unwrap_or_default();
    assert!(record::read(text).unwrap_err().to_string().contains(name));
    detailed
}

#[test]
fn a_record_is_refused_by_the_name_of_its_rule() {
    for (text, cause) in [
        ("[HouseRules \"long-hops,captures\"]", "HouseRules cannot be \"captures\""),
        ("[HouseRules \"places\"]", "places does not fit a table of 2"),
        ("[HouseRules \"fifteen\"][FEN \"1/2/3 1\"]", "fifteen does not fit a table of 3"),
        ("[HouseRules \"head-start,fifteen\"]", "fifteen and head-start do not go together"),
        ("[HouseRules \"places,two-teams\"][Players \"4\"]", "places and two-teams do not go"),
        ("[HouseRules \"long-hops\"][Game \"Starchess\"]", "\"long-hops\" does not fit Starchess"),
        ("[FEN \"1/2/3 1 4 done=1\"]", "done= needs a house rule"),
        ("[HouseRules \"places\"][FEN \"1/2/3 1 4 done=1,1\"]", "\"1,1\" does not list seats"),
        ("[HouseRules \"places\"][FEN \"1/2/3 1 4 done=4\"]", "\"4\" does not list seats"),
        ("[HouseRules \"no-resting\"][FEN \"27/121 1\"] 27-26", "may cross but not stop in"),
    ] {
        assert!(refusal(text).contains(cause), "{}", refusal(text));
    }
}

#[test]
fn rules_are_read_as_people_write_them() {
    let game = record::read("[houserules \" Long Hops, NO–RESTING,\"]").unwrap();
    assert_eq!(game.start().rules(), rules("long-hops,no-resting", 2));
    assert!(
        record::write(&game)
            .starts_with("[Game \"Star Checkers\"]\n[HouseRules \"long-hops,no-resting\"]")
    );
}

#[test]
fn a_sides_result_is_read_however_it_is_shared_and_passes_may_be_left_out() {
    let tags = "[HouseRules \"two-teams,head-start\"][FEN \"103/61/28/62 1\"]";
    for stated in ["1-0-1-0", "1/2-0-1/2-0", "1-0-0-0", "0-0-1-0"] {
        let game =
            record::read(&format!("{tags} 103-112 61-60 28-16 62-63 60-59 16-7 {stated}")).unwrap();
        assert_eq!(result(&game), "p1win");
        assert!(record::write(&game).ends_with("2. pass 60-59 16-7 1-0-1-0\n"));
    }
}

#[test]
fn a_stored_game_with_house_rules_has_a_name_that_no_plain_reader_takes() {
    let game = race("no-resting", "27/121 1", "27-28");
    let stored = record::write_stored(&game);
    assert!(record::read(&stored).unwrap_err().to_string().contains("with house rules"));
    assert_eq!(record::read_stored(&stored), Ok(game.clone()));
    assert_eq!(Link::find(&Link::Game(game.clone()).address("")), Some(Ok(Link::Game(game))));
}

#[test]
fn a_tag_that_was_stored_as_an_unknown_one_is_still_only_a_note() {
    for words in ["ask Grandma", "no-resting"] {
        let game = record::read_stored(&format!(
            "[Game \"Star Checkers\"]\n[HouseRules \"{words}\"] 7-15 112-103 15-14"
        ))
        .unwrap();
        assert!(!game.start().rules().is_variant());
        assert_eq!(game.tag("HouseNotes"), Some(words));
    }
}

#[test]
fn a_table_that_does_not_fit_is_an_error_at_position() {
    let answers = converse(
        "setoption name HouseRules value three-teams
        position startpos
        position fen 1/2/3 1
        setoption name HouseRules value teams
        setoption name Players value 6
        position startpos moves 4-15
        query p1turn",
    );
    let causes = ["three-teams does not fit a table of 2", "a table of 3", "cannot be \"teams\""];
    assert!(causes.iter().zip(&answers).all(|(cause, it)| it.contains(cause)), "{answers:?}");
    assert_eq!(answers[3..], ["response false"]);
}
