//! Counting the time for which the game has been in sight.
//!
//! Bevy's own time will not do for a chess clock: it reports each gap a frame late.

use std::time::Duration;

use bevy::platform::time::Instant;

/// A running clock brings a frame every second, so a longer gap means a sleeping machine.
const LONGEST_GAP: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Sight {
    total: Duration,
    /// The last look, if the game was in sight then.
    seen_at: Option<Instant>,
}

impl Sight {
    /// The total so far. Look on every frame, and whenever the game is hidden or shown.
    pub(super) fn look(&mut self, now: Instant, is_hidden: bool) -> Duration {
        let seen_at = std::mem::replace(&mut self.seen_at, (!is_hidden).then_some(now));
        self.total += seen_at.map_or(Duration::ZERO, |then| (now - then).min(LONGEST_GAP));
        self.total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_an_absence_nor_a_sleep_is_counted() {
        let (start, mut sight) = (Instant::now(), Sight::default());
        let looks = [(0, false), (1, true), (60, true), (90, false), (91, false), (5000, false)];
        let totals = looks.map(|(at, is_hidden)| {
            sight.look(start + Duration::from_secs(at), is_hidden).as_secs()
        });
        assert_eq!(totals, [0, 1, 1, 1, 2, 4]);
    }
}
