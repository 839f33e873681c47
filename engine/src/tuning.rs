//! What a tuner needs to know about Master's evaluations.
//!
//! Each is a sum of weights, which can be fitted by regression. Between two players a small
//! [`network`] then corrects the sum.

use crate::{
    Game, Move, Position, Rng, SearchResult, Seat, checkers, chess, search::Budget, weights,
};

pub use crate::{chess::computer::master::listed_setups, weights::Term};

/// The shape of a network, and the scales of its weights.
///
/// Each player's *view* has [`WIDTH`](network::WIDTH) sums, of a bias and a weight for each input
/// that is on. The value is the weighted squares of both views' clipped sums. A file holds the
/// mover's outputs, the other's, the biases, and then a row for each input.
pub mod network {
    pub use crate::network::{GREATEST_OUTPUT, ONE, OUTPUT_UNIT, WIDTH};
}

/// One of Master's evaluations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// The lead of the side to move in Starchess, in pawns.
    Chess,
    /// The lead of the player to move in Star Checkers for two, in moves.
    Duel,
    /// The moves that one army still needs at a larger table, negated.
    Crowd,
    /// The moves that one army still needs on its own, negated.
    Race,
}

impl Model {
    /// The weights that Master plays with.
    pub fn weights(self) -> Vec<i16> {
        weights::read(match self {
            Self::Chess => chess::computer::master::WEIGHTS,
            Self::Duel => checkers::computer::master::DUEL_WEIGHTS,
            Self::Crowd => checkers::computer::master::CROWD_WEIGHTS,
            Self::Race => checkers::computer::master::RACE_WEIGHTS,
        })
    }

    /// The weights of the network that Master plays with, which are none if the model has none.
    pub fn network(self) -> Vec<i16> {
        weights::read(match self {
            Self::Chess => chess::computer::master::NETWORK,
            Self::Duel => checkers::computer::master::DUEL_NETWORK,
            Self::Crowd | Self::Race => "",
        })
    }

    /// For each input of its network, the one that stands for it in the mirror image of a position.
    pub fn twins(self) -> Vec<usize> {
        match self {
            Self::Chess => (0..chess::computer::master::INPUTS).collect(),
            Self::Duel => (0..checkers::computer::master::INPUTS)
                .map(checkers::computer::master::mirrored_input)
                .collect(),
            Self::Crowd | Self::Race => Vec::new(),
        }
    }

    /// One term for each weight.
    pub fn terms(self) -> Vec<Term> {
        match self {
            Self::Chess => chess::computer::master::terms(),
            Self::Duel => checkers::computer::master::terms(true),
            Self::Crowd | Self::Race => checkers::computer::master::terms(false),
        }
    }

    /// The weight that stands for one pawn, or one move.
    pub const fn unit(self) -> i32 {
        match self {
            Self::Chess => 100,
            Self::Duel | Self::Crowd | Self::Race => checkers::computer::master::MOVE,
        }
    }
}

/// Which weights the evaluation of `position` for `seat` adds up, and how many times each.
///
/// In Star Checkers the size of the table tells which model they belong to.
pub fn features(position: &Position, seat: Seat) -> Vec<(u16, f32)> {
    match position {
        Position::Chess(position) => {
            chess::computer::master::features(position, chess::Side::at(seat))
        }
        Position::Checkers(position) => checkers::computer::master::features(position, seat),
    }
}

/// The inputs of the network that are on in the mover's view of a game for two, and in the other's.
pub fn inputs(position: &Position) -> [Vec<usize>; 2] {
    match position {
        Position::Chess(position) => {
            let mut views = [Vec::new(), Vec::new()];
            chess::computer::master::visit_inputs(position, |inputs| {
                views.iter_mut().zip(inputs).for_each(|(view, input)| view.push(input));
            });
            views
        }
        Position::Checkers(position) => checkers::computer::master::inputs(position),
    }
}

/// Master with other weights for one of its models.
pub struct Pupil(Evaluation);

enum Evaluation {
    Chess(chess::computer::master::Evaluation),
    Checkers(checkers::computer::master::Evaluations),
}

impl Pupil {
    /// A player that uses `weights` for `model`, and no network. Missing weights count as zero.
    pub fn new(model: Model, weights: &[i16]) -> Self {
        Self::with_network(model, weights, &[])
    }

    /// The same with the weights of a `network`.
    pub fn with_network(model: Model, weights: &[i16], network: &[i16]) -> Self {
        let of = |other: Model| if other == model { weights.to_vec() } else { other.weights() };
        Self(match model {
            Model::Chess => {
                Evaluation::Chess(chess::computer::master::Evaluation::new(weights, network))
            }
            _ => Evaluation::Checkers(checkers::computer::master::Evaluations::new(
                [Model::Duel, Model::Crowd, Model::Race].map(of),
                network,
            )),
        })
    }

    /// A few moves of Star Checkers for two or more, each with what a short search makes of it in
    /// the terms of the model. Differences between them teach more than any one verdict does.
    pub fn appraise(&self, position: &Position, rng: &mut Rng) -> Vec<(Move, f32)> {
        let (Evaluation::Checkers(evaluations), Position::Checkers(position)) = (&self.0, position)
        else {
            return Vec::new();
        };
        let appraised = checkers::computer::master::appraise(position, evaluations, rng);
        appraised.into_iter().map(|(mv, value)| (Move::Checkers(mv), value)).collect()
    }

    /// Its move after a search of `nodes`, without ending tables. `None` if there is no move to
    /// search, as while placing or in the other game.
    pub fn think(&self, game: &Game, nodes: u64) -> Option<SearchResult<Move>> {
        let never = &mut || false;
        let budget = Budget::new(Some(nodes), never);
        Some(match &self.0 {
            Evaluation::Chess(evaluation) => {
                let history = crate::computer::history(game, Position::as_chess);
                let moves = history.last().filter(|root| !root.is_placing())?.legal_moves();
                chess::computer::master::search(
                    &history, &moves, evaluation, game.seed, None, budget,
                )?
                .map(Move::Chess)
            }
            Evaluation::Checkers(evaluations) => {
                let history = crate::computer::history(game, Position::as_checkers);
                checkers::computer::master::search(
                    &history,
                    &[],
                    evaluations,
                    game.seed,
                    None,
                    budget,
                )?
                .map(Move::Checkers)
            }
        })
    }
}
