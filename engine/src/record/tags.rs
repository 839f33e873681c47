//! From a record's tags to the game before its first move.

use std::collections::HashSet;

use super::{Cause, Fault, ReadError, error::GAME_NAMES, foreign, limits::MAX_TAGS, tokens::Tag};
use crate::{
    Clocks, Game, Kind, OptionError, Position, Rules, RulesError, Rung, Seat, TimeControl,
    rules::HOUSE_RULES,
    text::{excerpt, parse_seed},
};

/// The tags that playing or saving a game may add, beside those of the rules and the seats.
const OWN: [&str; 13] = [
    "FEN",
    "Setup",
    "Seed",
    "TimeControl",
    "Clocks",
    "Termination",
    "Date",
    "Daily",
    "GameId",
    "Resigned",
    "Colours",
    "Hints",
    "Aided",
];

fn is_own(name: &str) -> bool {
    let of_seat = name.strip_suffix(|c| ('1'..='6').contains(&c)).unwrap_or_default();
    let mut own = Rules::default().options().into_iter().map(|(name, _)| name).chain(OWN);
    own.any(|own| own.eq_ignore_ascii_case(name))
        || ["Seat", "Level", "Rung"].iter().any(|own| own.eq_ignore_ascii_case(of_seat))
}

/// The tags that have not been used yet.
pub(super) struct Tags(Vec<Tag>);

impl Tags {
    pub(super) fn new(mut tags: Vec<Tag>) -> Result<Self, ReadError> {
        // Chess programs announce a FEN with [SetUp "1"], and match runners write one for the start.
        tags.retain(|tag| {
            let (name, value) = (tag.name.to_lowercase(), tag.value.trim().to_lowercase());
            !matches!((&*name, &*value), ("setup", "0" | "1") | ("fen", "startpos" | ""))
        });
        if let Some(tag) = tags.iter().filter(|tag| !is_own(&tag.name)).nth(MAX_TAGS) {
            return Err(Cause::TooMany("tags", MAX_TAGS).at(tag.line));
        }
        let mut names = HashSet::new();
        match tags.iter().find(|tag| !names.insert(tag.name.to_lowercase())) {
            Some(tag) => Err(Cause::TagTwice(excerpt(&tag.name)).at(tag.line)),
            None => Ok(Self(tags)),
        }
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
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
    ) -> Result<Option<T>, ReadError> {
        let Some(tag) = self.take(name) else { return Ok(None) };
        parse(tag.value.trim()).map(Some).ok_or_else(|| bad_value(name, &tag, expected))
    }

    /// Which game the record says that it is. A `Variant` of some other game stays a plain tag.
    pub(super) fn kind(&mut self) -> Result<Option<Kind>, ReadError> {
        let kind = self.parse("Game", GAME_NAMES, Kind::from_name)?;
        Ok(kind.or_else(|| self.take_known("Variant", Kind::from_name)))
    }

    /// The game that the tags describe. If its `kind` is not known, they help to tell it.
    pub(super) fn game(&mut self, kind: Option<Kind>) -> Result<Game, ReadError> {
        let mut game = Game::new(self.start(kind)?);
        game.seed = self.parse("Seed", "a whole number", parse_seed)?.unwrap_or(0);
        let (kind, players) = (game.kind(), game.start().players());
        for seat in Seat::all(Seat::MAX) {
            let name = self.take(&format!("Seat{}", seat.number()));
            let level = self.take(&format!("Level{}", seat.number()));
            if let Some(tag) = name.as_ref().or(level.as_ref())
                && seat.index() >= players
            {
                return Err(out_of_place(tag, "a table of this size"));
            }
            let player = game.player_mut(seat);
            player.name = name.map(|tag| tag.value).filter(|name| !name.is_empty()).or_else(|| {
                let side = ["White", "Black"].get(seat.index()).filter(|_| players == 2)?;
                self.take_known(side, |name| (!["?", "-", ""].contains(&name)).then(|| name.into()))
            });
            player.level = (level
                .map(|tag| tag.value.parse().map_err(|error| Cause::Level(error).at(tag.line))))
            .transpose()?;
            let number =
                self.find(&format!("Rung{}", seat.number())).filter(|_| seat.index() < players);
            let rung = number.and_then(|tag| Rung::new(kind, tag.value.trim().parse().ok()?));
            player.level = player.level.or(rung.map(Rung::level));
        }
        Ok(game)
    }

    fn rules(&mut self, kind: Option<Kind>) -> Result<Rules, ReadError> {
        let looks_like_chess = self.has("Setup")
            || self.has("DeadPawns")
            || self
                .find("FEN")
                .is_some_and(|tag| tag.value.trim().starts_with(char::is_alphabetic));
        let guess = if looks_like_chess { Kind::Chess } else { Kind::Checkers };
        let mut rules = Rules::new(kind.unwrap_or(guess));
        for (name, _) in rules.options() {
            if let Some(tag) = self.take(name)
                && let Err(OptionError::BadValue(value, expected)) =
                    rules.set(name, tag.value.trim())
            {
                return Err(bad_value(name, &Tag { value, ..tag }, expected));
            }
        }
        Ok(rules)
    }

    fn start(&mut self, kind: Option<Kind>) -> Result<Position, ReadError> {
        let players_line = self.find("Players").map(|tag| tag.line);
        let house_line = self.find(HOUSE_RULES).map_or(1, |tag| tag.line);
        let rules = self.rules(kind)?;
        if let Some(rule) =
            rules.house_rules().find(|it| rules.kind == Kind::Chess && !it.fits(rules))
        {
            return Err(Cause::TagOutOfPlace(format!("{HOUSE_RULES} \"{rule}\""), "Starchess")
                .at(house_line));
        }
        let start = match (self.take("FEN"), self.take("Setup")) {
            (Some(fen), _) if foreign::is_orthodox_position(&fen.value) => {
                return Err(Fault::OrthodoxChess.at(fen.line));
            }
            (_, Some(setup)) if rules.kind == Kind::Checkers => {
                return Err(out_of_place(&setup, "Star Checkers"));
            }
            (Some(_), Some(setup)) => return Err(out_of_place(&setup, "a record with a FEN tag")),
            (Some(fen), None) => rules.parse(&fen.value).map_err(|error| match error {
                RulesError::Position(error) => Cause::from(error).at(fen.line),
                RulesError::WrongTable(..) | RulesError::Clash(..) => {
                    Fault::Rules(error).at(house_line)
                }
                error => Fault::Rules(error).at(fen.line),
            })?,
            (None, Some(tag)) => {
                rules.set_up(tag.value.parse().map_err(|error| Cause::Setup(error).at(tag.line))?)
            }
            (None, None) => {
                rules.check().map_err(|error| Fault::Rules(error).at(house_line))?;
                rules.start()
            }
        };
        match players_line.filter(|_| rules.size.players() != start.players()) {
            Some(line) => {
                Err(Cause::TagOutOfPlace(excerpt("Players"), "the starting position").at(line))
            }
            None => Ok(start),
        }
    }

    /// A time control in a form that the game cannot keep to stays a plain tag.
    pub(super) fn clocks(&mut self) -> Option<Clocks> {
        let fresh = Clocks::new(self.take_known("TimeControl", TimeControl::parse)?);
        Some(
            self.take("Clocks")
                .and_then(|tag| fresh.with_readings(tag.value.trim()))
                .unwrap_or(fresh),
        )
    }

    /// The tags that play has no use for, to be written out again.
    pub(super) fn into_kept(self) -> Vec<(String, String)> {
        self.0.into_iter().map(|tag| (tag.name, tag.value)).collect()
    }
}

fn out_of_place(tag: &Tag, context: &'static str) -> ReadError {
    Cause::TagOutOfPlace(excerpt(&tag.name), context).at(tag.line)
}

fn bad_value(name: &'static str, tag: &Tag, expected: &'static str) -> ReadError {
    Cause::BadTag { tag: name, value: excerpt(&tag.value), expected }.at(tag.line)
}
