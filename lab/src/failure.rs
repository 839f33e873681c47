//! How a command fails.

/// Anything that ends a command, in words for its user.
pub type Failure = Box<dyn std::error::Error>;
