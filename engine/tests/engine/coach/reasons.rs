//! Every reason that is given is true of its position, for any legal move at all.

use std::{collections::HashSet, mem::discriminant};

use starboard_engine::{
    Game, Kind, Level, Move, Position, Rules, Seat,
    checkers::{self, Holes, TableSize},
    chess::{self, Cell, Role},
    coach::{self, Why},
    lineup::Spot,
};

use super::mates_within;
use crate::support::{chess_rules, play_out, position};

/// The greatest gain that the marbles of `seat` have, whoever is to move.
fn best_gain(race: &checkers::Position, seat: Seat) -> i32 {
    let tip = race.size().far_point(seat).tip();
    let gains = race.marbles(seat).iter().flat_map(|from| {
        race.destinations(from)
            .iter()
            .map(move |to| i32::from(from.distance(tip)) - i32::from(to.distance(tip)))
    });
    gains.max().unwrap_or(0)
}

fn holds_in_race(why: Why, race: &checkers::Position, mv: checkers::Move) -> bool {
    let checkers::Move::Marble { from, to } = mv else { return why == Why::Regroups };
    let (seat, next, gained) = (race.turn(), race.after(mv), race.gain(mv));
    let point = race.size().far_point(seat);
    let behind: Holes = race
        .marbles(seat)
        .iter()
        .filter(|it| it.distance(point.tip()) > from.distance(point.tip()))
        .collect();
    match why {
        Why::FillsPoint => next.winner() == Some(seat),
        Why::ClimbsLadder { hops, gain } => {
            hops > 1 && race.path(mv).len() == hops + 1 && gain == gained
        }
        Why::BlocksChain { before, after } => {
            after < before && [race, &next].map(|it| best_gain(it, next.turn())) == [before, after]
        }
        Why::BuildsLadder { gain } => {
            best_gain(&next, seat) == gain && best_gain(race, seat) < gain
        }
        Why::BringsStraggler => behind.is_empty() && gained > 0,
        Why::ComesHome => next.marbles_home(seat) == race.marbles_home(seat) + 1,
        Why::GoesDeeper => point.holes().contains(from) && point.holes().contains(to) && gained > 0,
        Why::Advances { gain } => gain == gained && gain > 0,
        Why::Regroups => gained <= 0,
        Why::Waits => next.winner().is_some(),
        _ => false,
    }
}

/// The cells that the man on `from` attacks, worked out from its range and the men in between.
fn attacks(position: &chess::Position, from: Cell) -> Vec<Cell> {
    let piece = position.piece_at(from).unwrap();
    let is_between = |cell: Cell, to: Cell| {
        cell != from && cell != to && from.distance(cell) + cell.distance(to) == from.distance(to)
    };
    let is_open = |&to: &Cell| {
        piece.role == Role::Knight || !position.occupied().iter().any(|cell| is_between(cell, to))
    };
    piece
        .range(from)
        .iter()
        .filter(is_open)
        .filter(|_| !position.frozen_pawns().contains(from))
        .collect()
}

fn holds_in_chess(why: Why, position: &chess::Position, mv: chess::Move) -> bool {
    let (from, to, promotion) = match mv {
        chess::Move::Go { from, to, promotion } => (from, to, promotion),
        chess::Move::Place { role, .. } => return why == Why::Places(role),
    };
    let (us, next) = (position.turn(), position.after(mv));
    let (moved, taken) =
        (position.piece_at(from).unwrap().role, position.piece_at(to).map(|it| it.role));
    let is_attacked = |position: &chess::Position, cell| {
        position.men(!us).iter().any(|it| attacks(position, it).contains(&cell))
    };
    let hits = |role| {
        attacks(&next, to).iter().filter(|&&cell| next.pieces(!us, role).contains(cell)).count()
    };
    let aims = |position: &chess::Position, at| {
        attacks(position, at).iter().filter(|&&it| !position.men(us).contains(it)).count()
    };
    match why {
        Why::Mates { moves } => {
            mates_within(position, mv, moves)
                && (moves == 1 || !mates_within(position, mv, moves - 1))
        }
        Why::Promotes(role) => promotion == Some(role),
        Why::Wins(role) => {
            taken == Some(role)
                && (!is_attacked(&next, to) || (role == Role::Queen && moved != role))
        }
        Why::Takes(role) => taken == Some(role) && is_attacked(&next, to),
        Why::EscapesCheck => position.in_check(),
        Why::Forks(first, second) => hits(first) > 0 && hits(second) > usize::from(first == second),
        Why::Checks => next.in_check(),
        Why::Rescues(role) => {
            role == moved && is_attacked(position, from) && !is_attacked(&next, to)
        }
        Why::Attacks(role) => hits(role) > 0,
        Why::NearsPromotion => moved == Role::Pawn && from.column() == to.column(),
        Why::Frees { role, before, after } => {
            role == moved
                && after > before
                && (aims(position, from), aims(&next, to)) == (before, after)
        }
        Why::Waits => taken.is_none(),
        _ => false,
    }
}

#[test]
fn every_reason_is_true_and_every_kind_is_met() {
    let races = TableSize::ALL.map(Position::checkers);
    let setups = (0..10).map(|seed| Rules::new(Kind::Chess).random_start(seed));
    let starts =
        races.into_iter().chain(setups).chain([chess_rules()[1].start(), position("K4,k10,P20 w")]);
    let mut kinds = HashSet::new();
    for start in starts {
        let mut game = Game::new(start);
        play_out(&mut game, |seat| if seat == Seat::FIRST { Level::Normal } else { Level::Easy });
        for position in
            game.positions().iter().take(if start.as_chess().is_some() { 60 } else { usize::MAX })
        {
            for mv in position.legal_moves() {
                let why = coach::reason(position, mv);
                let holds = match (position, mv) {
                    (Position::Checkers(race), Move::Checkers(mv)) => holds_in_race(why, race, mv),
                    (Position::Chess(position), Move::Chess(mv)) => {
                        holds_in_chess(why, position, mv)
                    }
                    _ => false,
                };
                assert!(holds, "{position}, {mv}: {why}");
                kinds.insert(discriminant(&why));
            }
        }
    }
    assert_eq!(kinds.len(), 22);
}

#[test]
fn threats_are_the_next_players_longest_chain_and_the_attacked_men() {
    let chain = coach::longest_threat(&position("41,52/71,81 1")).unwrap();
    assert_eq!(chain.mv.to_string(), "81-62");
    let chain = coach::longest_threat(&position("5,52/71,81 1")).unwrap();
    assert_eq!((chain.mv.to_string().as_str(), chain.stops.len()), ("81-41", 1));
    let attacked = coach::attacked_men(&position("K4,k10,R17,n20,b24 w"));
    assert_eq!(attacked, [Spot::Cell(Cell::new(20).unwrap())]);
}
