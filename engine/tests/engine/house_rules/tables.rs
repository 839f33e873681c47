//! From a new game's choices to its table.

use starboard_engine::{Colour, GameConfig, HouseRule, Level, record};

use super::{rules, seat};

#[test]
fn a_head_start_is_one_choice_and_lasts_through_a_record_and_a_rematch() {
    let mut config = GameConfig::new(rules("fifteen", 2));
    config.give_head_start(seat(1), 6);
    let game = record::read(&record::write(&config.game(1))).unwrap().rematch(2);
    assert_eq!(game.start().to_string(), "1,2,3,4,5,6/112,113,114,115,116,117,118,119,120,121 1");
    assert_eq!(game.start().rules(), rules("head-start", 2));
    assert!(game.keeps_hints_on(seat(1)) && !game.keeps_hints_on(seat(2)));
    assert_eq!(game.rated_against(), Some(Level::Normal));
    config.give_head_start(seat(1), 10);
    assert_eq!(config.game(1), GameConfig::new(rules("none", 2)).game(1));
}

#[test]
fn rules_that_do_not_fit_wait_for_a_table_that_they_do() {
    let mut config = GameConfig::new(rules("fifteen,places", 3));
    assert_eq!(config.game(1).start().rules(), rules("places", 3));
    config.rules.size = rules("", 4).size;
    config.choose(HouseRule::TwoTeams, true);
    assert_eq!(config.game(1).start().rules(), rules("two-teams", 4));
}

#[test]
fn a_lone_person_takes_their_colour_and_odds_to_the_first_seat() {
    let mut config = GameConfig::new(rules("none", 3));
    config.rungs.swap(0, 1);
    assert_eq!(config.game(1).colour(seat(1)), Colour::Red);
    Colour::Yellow.give(&mut config.colours, config.rules.size, seat(2));
    config.give_head_start(seat(2), 3);
    let game = record::read(&record::write(&config.game(1))).unwrap().rematch(2);
    assert_eq!(
        [1, 2, 3].map(|it| game.colour(seat(it))),
        [Colour::Yellow, Colour::Green, Colour::Red]
    );
    assert!(game.start().to_string().starts_with("1,2,3/"));
}

#[test]
fn no_tag_gives_two_seats_one_colour() {
    let game = record::read("[Players \"3\"][Colours \"blue BLUE mauve red\"]").unwrap();
    assert!(Colour::ALL.iter().all(|colour| game.colours().contains(colour)));
}

#[test]
fn two_people_play_three_colours_each() {
    let mut config = GameConfig::new(rules("two-teams", 6));
    (config.one_player_a_side, config.rungs[1]) = (true, None);
    config.names[..2].clone_from_slice(&["Ann".into(), "Bo".into()]);
    let game = config.game(1);
    assert_eq!(game.held_with(seat(4)), [2, 4, 6].map(seat).into_iter().collect());
    let verdicts: Vec<_> = game.friends_verdicts([seat(2)].into_iter().collect()).collect();
    assert_eq!(format!("{verdicts:?}"), r#"[("Ann", Lost), ("Bo", Won)]"#);
}
