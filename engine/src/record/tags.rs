//! From a record's tags to the game before its first move.

use std::collections::HashSet;

use super::{Cause, RecordError, tokens::Tag};
use crate::{
    Clocks, Game, Kind, Position, Seat, TimeControl,
    checkers::TableSize,
    chess::{DeadPawns, Setup},
    text::{excerpt, parse_seed},
};

/// The tags that have not been used yet.
pub(super) struct Tags(Vec<Tag>);

impl Tags {
    pub(super) fn new(tags: Vec<Tag>) -> Result<Self, RecordError> {
        let mut names = HashSet::new();
        match tags.iter().find(|tag| !names.insert(tag.name.to_lowercase())) {
            Some(tag) => Err(Cause::TagTwice(excerpt(&tag.name)).at(tag.line)),
            None => Ok(Self(tags)),
        }
    }

    fn find(&self, name: &str) -> Option<&Tag> {
        self.0.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn take(&mut self, name: &str) -> Option<Tag> {
        self.0.extract_if(.., |tag| tag.name.eq_ignore_ascii_case(name)).next()
    }

    /// Takes the tag `name` if `parse` understands its value, and otherwise leaves it to be kept.
    pub(super) fn take_known<T>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let value = parse(self.find(name)?.value.trim())?;
        self.take(name).map(|_| value)
    }

    fn parse<T>(
        &mut self,
        name: &'static str,
        expected: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, RecordError> {
        let Some(Tag { line, value, .. }) = self.take(name) else { return Ok(None) };
        let bad = || Cause::BadTag { tag: name, value: excerpt(&value), expected }.at(line);
        parse(value.trim()).map(Some).ok_or_else(bad)
    }

    /// The game that the tags describe. `has_placements` helps to tell it if no tag does.
    pub(super) fn game(&mut self, has_placements: bool) -> Result<Game, RecordError> {
        let mut game = Game::new(self.start(has_placements)?);
        game.seed = self.parse("Seed", "a whole number", parse_seed)?.unwrap_or(0);
        for seat in Seat::all(Seat::MAX) {
            let name = self.take(&format!("Seat{}", seat.number()));
            let level = self.take(&format!("Level{}", seat.number()));
            if let Some(tag) = name.as_ref().or(level.as_ref())
                && seat.index() >= game.start().players()
            {
                return Err(out_of_place(tag, "a table of this size"));
            }
            let player = game.player_mut(seat);
            player.name = name.map(|tag| tag.value).filter(|name| !name.is_empty());
            player.level = (level
                .map(|tag| tag.value.parse().map_err(|error| Cause::Level(error).at(tag.line))))
            .transpose()?;
        }
        Ok(game)
    }

    fn start(&mut self, has_placements: bool) -> Result<Position, RecordError> {
        // Chess programs announce a FEN tag with [SetUp "1"].
        self.take_known("Setup", |value| (value == "1" || value == "0").then_some(()));
        let looks_like_chess = has_placements
            || self.find("Setup").or(self.find("DeadPawns")).is_some()
            || self
                .find("FEN")
                .is_some_and(|tag| tag.value.trim().starts_with(char::is_alphabetic));
        let kind = self.parse("Game", "Star Checkers or Starchess", Kind::from_name)?;
        let kind = kind.unwrap_or(if looks_like_chess { Kind::Chess } else { Kind::Checkers });
        let dead_pawns =
            self.parse("DeadPawns", "frozen or active", DeadPawns::from_name)?.unwrap_or_default();
        let players_line = self.find("Players").map_or(1, |tag| tag.line);
        let size =
            self.parse("Players", "1, 2, 3, 4 or 6", |value| TableSize::new(value.parse().ok()?))?;

        let start = match (kind, self.take("FEN"), self.take("Setup")) {
            (Kind::Checkers, _, Some(setup)) => return Err(out_of_place(&setup, "Star Checkers")),
            (_, Some(_), Some(setup)) => {
                return Err(out_of_place(&setup, "a record with a FEN tag"));
            }
            (_, Some(fen), None) => Position::parse(kind, &fen.value, dead_pawns)
                .map_err(|error| Cause::from(error).at(fen.line))?,
            (Kind::Chess, None, Some(tag)) => {
                let setup: Setup =
                    tag.value.parse().map_err(|error| Cause::Setup(error).at(tag.line))?;
                Position::Chess(setup.position(dead_pawns))
            }
            (Kind::Chess, None, None) => Position::chess(dead_pawns),
            (Kind::Checkers, None, None) => Position::checkers(size.unwrap_or_default()),
        };
        if size.is_some_and(|size| size.players() != start.players()) {
            return Err(
                Cause::TagOutOfPlace(excerpt("Players"), "the starting position").at(players_line)
            );
        }
        Ok(start)
    }

    /// A time control in a form that the game cannot keep to stays a plain tag.
    pub(super) fn clocks(&mut self) -> Option<Clocks> {
        let fresh = Clocks::new(self.take_known("TimeControl", TimeControl::parse)?);
        Some(self.take_known("Clocks", |text| fresh.with_readings(text)).unwrap_or(fresh))
    }

    /// The tags that play has no use for, to be written out again.
    pub(super) fn into_kept(self) -> Vec<(String, String)> {
        self.0.into_iter().map(|tag| (tag.name, tag.value)).collect()
    }
}

fn out_of_place(tag: &Tag, context: &'static str) -> RecordError {
    Cause::TagOutOfPlace(excerpt(&tag.name), context).at(tag.line)
}
