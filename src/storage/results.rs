//! What the finished games add up to.

use std::collections::BTreeMap;

use starboard_engine::Level;

use super::Saves;
use crate::play::Origin;

/// Games by [`Verdict`](starboard_engine::Verdict): won, drawn and lost.
pub(crate) type Tally = [usize; 3];

#[derive(Default)]
pub(crate) struct Results {
    /// By [`Kind`](starboard_engine::Kind) and level.
    pub(crate) plain: [[Tally; Level::ALL.len()]; 2],
    /// Star Checkers with house rules, by level.
    pub(crate) variants: [Tally; Level::ALL.len()],
    /// Each named friend's plain games, and then those with house rules; most wins first.
    pub(crate) friends: [Vec<(String, Tally)>; 2],
}

impl Results {
    pub(crate) fn of(saves: &Saves) -> Self {
        let mut results = Self::default();
        // However a name was capitalised, it is one friend's.
        let mut friends: [BTreeMap<String, (String, Tally)>; 2] = Default::default();
        for entry in saves.entries().values().filter(|entry| entry.origin == Origin::Own) {
            let Some(winners) = entry.outline.winners else { continue };
            let game = &entry.outline.game;
            let is_variant = game.start().rules().is_variant();
            if let Some((level, verdict)) = game.rated_against().zip(entry.verdict()) {
                let plain = &mut results.plain[game.kind() as usize];
                let tallies = if is_variant { &mut results.variants } else { plain };
                tallies[level as usize][verdict as usize] += 1;
            }
            for (name, verdict) in game.friends_verdicts(winners) {
                let friend = friends[usize::from(is_variant)].entry(name.trim().to_lowercase());
                friend.or_insert_with(|| (name.into(), Tally::default())).1[verdict as usize] += 1;
            }
        }
        results.friends = friends.map(|friends| {
            let mut friends: Vec<_> = friends.into_values().collect();
            friends.sort_by_key(|&(_, [won, _, lost])| (std::cmp::Reverse(won), lost));
            friends
        });
        results
    }
}
