//! Whether a position is a puzzle with one answer.

use super::{Exercise, Feedback, Goal, Puzzle, Theme};
use crate::{
    Game, Limits, Move, Position, Score, analysis,
    checkers::{self, finish},
    chess::{self, Role, mate, tactics},
    coach::threats::{backward_hops, hops},
    search::Budget,
};

const LONGEST: u32 = 4;
const FEWEST_HOPS: usize = 3;
/// With fewer moves than this to choose from, guessing would do.
const FEWEST_CHOICES: usize = 5;
/// What a tactic wins at least, and by how much it beats every other move: about a rook.
const GAIN: i32 = 200;
/// Master's search, which must agree with the count of men.
const SECOND_OPINION: Limits = Limits { nodes: Some(400_000), depth: None };

/// The one longest chain, if it goes further than any other move too.
pub(super) fn chain(race: &checkers::Position) -> Option<(Puzzle, Theme)> {
    let moves = race.legal_moves();
    let key = moves.iter().copied().max_by_key(|&mv| race.gain(mv))?;
    let (length, gain) = (hops(race, key), race.gain(key));
    let is_rival = |&mv: &_| mv != key && (race.gain(mv) == gain || hops(race, mv) >= length);
    if length < FEWEST_HOPS || moves.iter().any(is_rival) || race.after(key).winner().is_some() {
        return None;
    }
    let theme = if backward_hops(race, key) > 0 { Theme::Detour } else { Theme::Chain };
    Some((solve(Position::Checkers(*race), Goal::LongestChain)?, theme))
}

/// The shortest way home for an army alone, if only one move begins it.
pub(super) fn finish(race: &checkers::Position) -> Option<(Puzzle, Theme)> {
    let moves = finish::shortest(race, LONGEST)?.len() as u32;
    let begins_it = |&mv: &_| finish::shortest(&race.after_own(mv), moves - 1).is_some();
    let is_sound = race.legal_moves().into_iter().filter(begins_it).take(2).count() == 1;
    is_sound
        .then(|| solve(Position::Checkers(*race), Goal::Finish(moves)))?
        .zip(Some(Theme::Finish))
}

/// The quickest mate of at most `most` moves, if it has only one key.
pub(super) fn mate(position: &chess::Position, most: u32) -> Option<(Puzzle, Theme)> {
    let (moves, key) = mate::quickest(position, most.min(LONGEST), &mut Budget::unlimited())?;
    let choices = position.legal_moves();
    let is_sound = choices.len() >= FEWEST_CHOICES
        && !choices.iter().any(|&mv| mv != key && mate::is_forced_by(position, mv, moves));
    is_sound.then(|| solve(Position::Chess(*position), Goal::Mate(moves)))?.zip(Some(Theme::Mate))
}

/// The one move that holds a solved ending for the weaker side, unless it just takes a man.
pub(super) fn draw(position: &chess::Position) -> Option<(Puzzle, Theme)> {
    let is_open = tactics::lead(position) < 0 && position.legal_moves().len() >= FEWEST_CHOICES;
    let key = is_open.then(|| tactics::only_draw(position))??;
    tactics::victim(position, key).is_none().then(|| (scripted(position, &[key]), Theme::Draw))
}

/// The one move that wins material, if that is by a fork, a pin or a promotion.
pub(super) fn tactic(position: &chess::Position) -> Option<(Puzzle, Theme)> {
    if position.legal_moves().len() < FEWEST_CHOICES || position.in_check() {
        return None;
    }
    let (key, lead) = tactics::only_move(position, GAIN)?;
    if lead < tactics::lead(position) + GAIN || !(1..tactics::MATE).contains(&lead) {
        return None;
    }
    let is_plain_capture = tactics::prize(position, key) >= lead - tactics::lead(position)
        && tactics::pinned(&position.after(key), !position.turn()).is_empty();
    if is_plain_capture && !is_underpromotion(key) {
        return None;
    }
    let lines = analysis::best_lines(&Game::new(Position::Chess(*position)), 2, SECOND_OPINION);
    let [best, second] = lines.first_chunk()?;
    let (Score::Centipawns(won), other) = (best.score?, second.score?.rank()) else { return None };
    let [Move::Chess(defence), Move::Chess(sequel)] = *best.sequel.first_chunk()? else {
        return None;
    };
    if best.best != Move::Chess(key) || won < GAIN || other >= GAIN || won - other < GAIN {
        return None;
    }
    let line = [key, defence, sequel];
    let later = position.after(key).after(defence);
    let goes_on = tactics::prize(&later, sequel) > 0
        && tactics::only_move(&later, GAIN).is_some_and(|(only, _)| only == sequel);
    Some((scripted(position, &line[..if goes_on { 3 } else { 1 }]), theme_of(position, line)?))
}

fn theme_of(position: &chess::Position, line: [chess::Move; 3]) -> Option<Theme> {
    use chess::Move::Go;
    let [key @ Go { to: post, .. }, defence @ Go { from: left, to: went, .. }, sequel] = line
    else {
        return None;
    };
    let Go { from: striker, to: struck, promotion } = sequel else { return None };
    let (us, next) = (position.turn(), position.after(key));
    let is_prey = |cell| {
        next.piece_at(cell).is_some_and(|it| it.side != us && it.role != Role::Pawn)
            && next.attackers_of(cell, us).contains(post)
    };
    let (pinned, guards) = (tactics::pinned(&next, !us), next.attackers_of(post, !us));
    let takes = tactics::victim(&next.after(defence), sequel).is_some();
    let takes_past_a_pin = tactics::victim(position, key).is_some()
        && !guards.is_empty()
        && (guards - pinned).is_empty();
    Some(match () {
        () if is_underpromotion(key) || promotion.is_some() => Theme::Promotion,
        () if takes
            && striker == post
            && is_prey(struck)
            && next.men(!us).iter().filter(|&cell| is_prey(cell)).count() > 1 =>
        {
            Theme::Fork
        }
        () if takes && pinned.contains(if struck == went { left } else { struck }) => Theme::Pin,
        () if takes_past_a_pin => Theme::Pin,
        () => return None,
    })
}

pub(super) fn is_underpromotion(mv: chess::Move) -> bool {
    matches!(mv, chess::Move::Go { promotion: Some(role), .. } if role != Role::Queen)
}

fn scripted(position: &chess::Position, line: &[chess::Move]) -> Puzzle {
    let solution: Vec<_> = line.iter().copied().map(Move::Chess).collect();
    let goal = Goal::OneOf(solution[..1].into());
    Puzzle { exercise: Exercise { position: Position::Chess(*position), goal }, solution }
}

fn solve(position: Position, goal: Goal) -> Option<Puzzle> {
    let exercise = Exercise { position, goal };
    let mut game = exercise.game();
    loop {
        game.play(exercise.right_move(&game)?).ok()?;
        match exercise.feedback(&game) {
            Feedback::Solved => return Some(Puzzle { exercise, solution: game.moves().into() }),
            Feedback::OnTrack(defence) => {
                defence.into_iter().try_for_each(|it| game.play(it)).ok()?
            }
            Feedback::Wrong(_) => return None,
        }
    }
}
