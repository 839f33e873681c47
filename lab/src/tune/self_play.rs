//! One quick game against itself, turned into samples.
//!
//! A position's target blends its own search's verdict with those that followed, as in TD(λ). Some
//! moves are random, so that the evaluation also meets positions that it would avoid; what follows
//! one says nothing about the position before it.

use starboard_engine::{
    Game, Kind, Move, Position, Rng, Rules, Score, Seat,
    checkers::TableSize,
    chess,
    tuning::{Model, Pupil},
};

use super::{fit::expected_score, samples::Sample};
use crate::random_move::play_at_random;

/// Rounds after which a game is broken off.
const LONGEST: usize = 100;
/// A Starchess game ends once a side is this many pawns ahead.
const DECIDED: f32 = 15.0;

struct Turn {
    position: Position,
    /// The search's verdict for the side to move, if it can be a target.
    verdict: Option<f32>,
    /// Whether the position is one that an evaluation can judge.
    is_quiet: bool,
    is_random: bool,
}

pub fn play(model: Model, pupil: &Pupil, nodes: u64, rng: &mut Rng) -> Vec<Sample> {
    let (start, opening, random_percent, lambda) = match model {
        Model::Chess => (Rules::new(Kind::Chess).start(), 10 + rng.below(5), 2, 0.85),
        Model::Duel => (Position::checkers(TableSize::Two), rng.below(8), rng.below(16), 0.7),
        Model::Crowd => {
            let size =
                rng.pick(&[TableSize::Three, TableSize::Four, TableSize::Six]).unwrap_or_default();
            (Position::checkers(size), rng.below(12), rng.below(25), 0.6)
        }
        Model::Race => (Position::checkers(TableSize::Solitaire), 0, rng.below(45), 0.0),
    };
    let (mut game, mut turns, mut samples) = (Game::new(start), Vec::new(), Vec::new());
    for _ in 0..opening {
        play_at_random(&mut game, 0, rng);
    }
    while game.outcome().is_none()
        && game.moves().len() < LONGEST * start.players()
        && let Some((best, verdict)) = consider(model, pupil, &game, nodes, rng, &mut samples)
    {
        let position = *game.position();
        if model == Model::Chess
            && verdict.is_some_and(|score| (score - 0.5).abs() > expected_score(DECIDED) - 0.5)
        {
            turns.push(Turn { position, verdict, is_quiet: false, is_random: false });
            break;
        }
        let least_gain = if rng.chance(15) { -2 } else { 0 };
        let is_random = rng.chance(random_percent) && play_at_random(&mut game, least_gain, rng);
        turns.push(Turn { position, verdict, is_quiet: is_quiet(&position, best), is_random });
        if !is_random && game.play(best).is_err() {
            break;
        }
    }
    let is_drawn = game.outcome().is_some_and(|outcome| outcome.winner().is_none());
    samples.extend(targets(
        model,
        turns,
        lambda,
        (model == Model::Chess && is_drawn).then_some(0.5),
    ));
    samples
}

/// The best move and its verdict. Where moves are appraised, their differences join `samples`.
fn consider(
    model: Model,
    pupil: &Pupil,
    game: &Game,
    nodes: u64,
    rng: &mut Rng,
    samples: &mut Vec<Sample>,
) -> Option<(Move, Option<f32>)> {
    let position = *game.position();
    let mut appraised =
        if model == Model::Race { Vec::new() } else { pupil.appraise(&position, rng) };
    rng.shuffle(&mut appraised);
    samples.extend(appraised.array_windows().map(|[a, b]| Sample {
        position,
        target: a.1 - b.1,
        contrast: Some([a.0, b.0]),
    }));
    if model == Model::Crowd {
        // In play Master also minds its rivals, which this model knows nothing of.
        return appraised
            .into_iter()
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(mv, value)| (mv, Some(value)));
    }
    let result = pupil.think(game, nodes)?;
    Some((result.best, result.score.and_then(|score| verdict(model, score))))
}

/// Works back from the `last` verdict, which is for the side that made the last move.
fn targets(model: Model, turns: Vec<Turn>, lambda: f32, last: Option<f32>) -> Vec<Sample> {
    let (mut samples, mut later) = (Vec::new(), [last; Seat::MAX]);
    for Turn { position, verdict, is_quiet, is_random } in turns.into_iter().rev() {
        // Two players share one verdict; in a crowd each has its own.
        let later = &mut later[if model == Model::Crowd { position.turn().index() } else { 0 }];
        let target = verdict.map(|own| match *later {
            Some(later) if !is_random => own + lambda * (later - own),
            _ => own,
        });
        samples.extend(target.filter(|_| is_quiet).map(|target| Sample {
            position,
            target,
            contrast: None,
        }));
        *later = target.map(|target| match model {
            Model::Chess => 1.0 - target,
            Model::Duel => -target,
            Model::Crowd | Model::Race => target - 1.0,
        });
    }
    samples
}

fn verdict(model: Model, score: Score) -> Option<f32> {
    match (model, score) {
        (Model::Chess, Score::Centipawns(lead)) => Some(expected_score(lead as f32 / 100.0)),
        (Model::Chess, Score::Mate(moves)) => Some(f32::from(moves > 0)),
        (Model::Duel, Score::Centipawns(lead)) => Some(lead as f32 / 100.0),
        (Model::Race, Score::Mate(moves)) => Some(-moves as f32),
        _ => None,
    }
}

/// In Starchess, whether there is no check and the `best` move neither captures nor promotes.
fn is_quiet(position: &Position, best: Move) -> bool {
    match (position, best) {
        (Position::Chess(position), Move::Chess(chess::Move::Go { to, promotion, .. })) => {
            !position.in_check() && promotion.is_none() && !position.occupied().contains(to)
        }
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::{super::samples::parse, *};

    #[test]
    fn self_play_yields_samples_that_survive_their_file() {
        for model in [Model::Chess, Model::Duel, Model::Crowd, Model::Race] {
            let (pupil, rng) = (Pupil::new(model, &model.weights()), &mut Rng::new(1));
            let games = std::iter::repeat_with(|| play(model, &pupil, 500, rng));
            let samples: Vec<_> = games.take(8).flatten().take(40).collect();
            assert_eq!(samples.len(), 40, "{model:?}");
            for sample in samples {
                let read = parse(model, &sample.to_string()).unwrap();
                assert_eq!(read.features(), sample.features());
                assert!((read.target - sample.target).abs() < 1e-3);
            }
        }
    }
}
