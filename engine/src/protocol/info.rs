//! The `info` line that reports a search.

use crate::{Move, Position, Score, SearchResult, text::join};

/// `rank` counts from 1, and is given only where several lines were asked for.
pub(super) fn write(result: &SearchResult<Move>, rank: Option<usize>, millis: u64) -> String {
    let SearchResult { depth, nodes, .. } = result;
    let rank = rank.map(|rank| format!(" multipv {rank}")).unwrap_or_default();
    let score = match result.score {
        Some(Score::Centipawns(score)) => format!(" score cp {score}"),
        Some(Score::Mate(moves)) => format!(" score mate {moves}"),
        None => String::new(),
    };
    let line = join(result.line(), " ");
    format!("info depth {depth}{rank}{score} nodes {nodes} time {millis} pv {line}")
}

/// The rank and the result in what [`write`] wrote about `position`.
pub(super) fn read(line: &str, position: &Position) -> Option<(usize, SearchResult<Move>)> {
    let (figures, moves) = line.strip_prefix("info ")?.split_once(" pv ")?;
    let figure = |name| figures.split(' ').skip_while(|&word| word != name).nth(1)?.parse().ok();
    let mut moves = moves.split(' ').scan(*position, |position, text| {
        let mv = position.parse_move(text).ok()?;
        *position = position.play(mv).ok()?;
        Some(mv)
    });
    let result = SearchResult {
        best: moves.next()?,
        sequel: moves.collect(),
        score: figure("cp").map(Score::Centipawns).or(figure("mate").map(Score::Mate)),
        depth: figure("depth")?.try_into().ok()?,
        nodes: figure("nodes")?.try_into().ok()?,
    };
    Some((figure("multipv").unwrap_or(1).try_into().ok()?, result))
}
