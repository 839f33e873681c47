//! What can be wrong with a date, a daily game or its report.

use crate::MoveError;

/// Why there is no such daily game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum DailyError {
    #[error("{0} is not a date; write it as YYYY-MM-DD")]
    Date(String),
    #[error("move {round}, {text}: {error}")]
    Move { round: usize, text: String, error: MoveError },
    #[error("it claims {claimed}, but its moves give {actual}")]
    WrongScore { claimed: String, actual: String },
    #[error("it is cut short or damaged")]
    Damaged,
}
