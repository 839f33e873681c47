//! Released names, kept so that programs written with them still compile.

/// Now [`ActiveMatch`](crate::ActiveMatch).
#[deprecated(note = "renamed to `ActiveMatch`")]
pub type Sitting = crate::ActiveMatch;

/// Now [`PlatformInfo`](crate::PlatformInfo).
#[deprecated(note = "renamed to `PlatformInfo`")]
pub type Surroundings = crate::PlatformInfo;
