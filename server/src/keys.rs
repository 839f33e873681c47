//! Keys, which the server knows only by their hashes.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use starboard_wire::Key;

/// A key is random, so its hash needs no salt and no slowness.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeyHash(String);

impl KeyHash {
    pub(crate) fn of(key: &Key) -> Self {
        Self(format!("{:x}", Sha256::digest(key.as_str())))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}
