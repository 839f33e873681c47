//! How much a record may hold, so that no file can exhaust time or memory.

/// The largest file that is read, in bytes. It holds several thousand games.
pub const MAX_BYTES: usize = 4 << 20;
pub(super) const MAX_GAMES: usize = 10_000;
/// The tags that Starboard itself writes are not counted, so saving never passes the limit.
pub(super) const MAX_TAGS: usize = 200;
pub(super) const MAX_TAG_LENGTH: usize = 2_000;
/// How long a game may run on past draws that nobody claimed, in single moves.
pub(super) const MAX_MOVES_PAST_DRAWS: usize = 10_000;
/// More than the moves and move numbers of such a game, played on for as long as the rules allow:
/// 100 single moves for each of 50 pawn steps and 18 captures.
pub(super) const MAX_WORDS: usize = 30_000;
pub(super) const MAX_NESTING: usize = 200;
