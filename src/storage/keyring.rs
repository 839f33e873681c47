//! What this device is known by at each server, and what it has there.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use starboard_engine::daily::Date;
use starboard_wire::{Invitation, Key, Server};

use super::{Saves, format::Save};

const KEY: &str = "keyring";

/// Saves hold these names.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Keyring {
    keys: BTreeMap<Server, Key>,
    /// The unfinished rooms. Each keeps the key that it was entered with, whatever is imported.
    pub(crate) rooms: Vec<(Invitation, Key)>,
    /// The recent daily results that a server has had.
    pub(crate) sent: BTreeSet<(Server, Date)>,
}

impl Save for Keyring {}

impl Keyring {
    /// The key for `server`, which is made if there is none.
    pub(crate) fn key(&mut self, server: &Server) -> Key {
        self.keys.entry(server.clone()).or_insert_with(|| Key::from_random(rand::random())).clone()
    }

    pub(crate) fn room_key(&mut self, invitation: &Invitation) -> Key {
        let known = self.rooms.iter().find(|(other, _)| other == invitation);
        known.map(|(_, key)| key.clone()).unwrap_or_else(|| self.key(&invitation.server))
    }

    pub(crate) fn remember(&mut self, invitation: &Invitation, key: &Key) {
        if !self.rooms.iter().any(|(other, _)| other == invitation) {
            self.rooms.push((invitation.clone(), key.clone()));
        }
    }

    pub(crate) fn forget(&mut self, invitation: &Invitation) {
        self.rooms.retain(|(other, _)| other != invitation);
    }

    /// Takes in another device's. Its keys win, so that the player is one person at each server.
    pub(crate) fn absorb(&mut self, other: &Self) {
        self.keys.extend(other.keys.clone());
        self.sent.extend(other.sent.iter().cloned());
        other.rooms.iter().for_each(|(invitation, key)| self.remember(invitation, key));
    }
}

impl Saves {
    pub(crate) fn keyring(&mut self) -> Keyring {
        self.vault.read(KEY).unwrap_or_default()
    }

    /// It is read afresh, since another tab may have changed it.
    pub(crate) fn edit_keyring<T>(&mut self, edit: impl FnOnce(&mut Keyring) -> T) -> T {
        let before = self.keyring();
        let mut keyring = before.clone();
        let answer = edit(&mut keyring);
        if keyring != before {
            self.vault.write(KEY, &keyring);
        }
        answer
    }
}
