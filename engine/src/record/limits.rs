//! How much a record may hold, so that no file can exhaust time or memory.

/// The largest file that is read, in bytes. It holds several thousand games.
pub const MAX_BYTES: usize = 4 << 20;
pub(super) const MAX_GAMES: usize = 10_000;
/// The tags that Starboard itself writes are not counted, so saving never passes the limit.
pub(super) const MAX_TAGS: usize = 200;
pub(super) const MAX_TAG_LENGTH: usize = 2_000;

/// More than the moves and move numbers of a game that is played on past every draw:
/// 100 single moves for each of 50 pawn steps and 18 captures.
pub(super) const MAX_WORDS: usize = 30_000;
pub(super) const MAX_NESTING: usize = 200;
