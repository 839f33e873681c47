//! The daily standings. They have a thread and a database of their own, so that no flood of them
//! holds anything that a move waits for.

use jiff::{Timestamp, ToSpan, tz::TimeZone};
use rusqlite::{Connection, OptionalExtension};
use starboard_engine::{
    Game,
    daily::{self, Date},
};
use starboard_wire::{Code, DAYS_OPEN, DailyResult, Fault, Standings};

use crate::{
    Options,
    database::{Folder, OpenError, storage_fault},
    keys::KeyHash,
    workers::Workers,
};

const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE results (
        day TEXT NOT NULL,
        key_hash TEXT NOT NULL,
        score INTEGER,
        moves TEXT NOT NULL,
        PRIMARY KEY (day, key_hash)
    );
    CREATE INDEX results_by_score ON results (day, score);
"];

pub(crate) struct Daily(Workers<Connection>);

impl Daily {
    pub(crate) fn open(folder: &Folder, options: &Options) -> Result<Self, OpenError> {
        let database = folder.database("daily.sqlite", &MIGRATIONS)?;
        Ok(Self(Workers::start("the daily standings", vec![database], options.max_queue)))
    }

    pub(crate) async fn standings(
        &self,
        date: Date,
        key: Option<KeyHash>,
    ) -> Result<Standings, Fault> {
        self.0.run(move |database| read(database, date, key.as_ref()).map_err(storage_fault)).await
    }

    /// Takes a key's first result for a day. A later one changes nothing.
    pub(crate) async fn enter(
        &self,
        date: Date,
        key: KeyHash,
        result: DailyResult,
    ) -> Result<Standings, Fault> {
        let today = Timestamp::now().to_zoned(TimeZone::UTC).date();
        let (first, last) = (today.saturating_sub(DAYS_OPEN.days()), today.saturating_add(1.day()));
        if !(first..=last).contains(&date) {
            return Err(Code::DayClosed
                .with(format!("results are taken for the days from {first} to {last}")));
        }
        let work = move |database: &mut Connection| {
            let standings = || read(database, date, Some(&key)).map_err(storage_fault);
            if standings()?.you.is_none() {
                write(database, date, &key, &replay(date, &result)?).map_err(storage_fault)?;
            }
            standings()
        };
        self.0.run(work).await
    }
}

fn replay(date: Date, result: &DailyResult) -> Result<Game, Fault> {
    let game = match result.resigned {
        true => daily::finished(date, &result.moves),
        false => daily::replay(date, &result.moves),
    };
    let game = game.map_err(|error| Code::IllegalMove.with(error))?;
    match game.outcome() {
        Some(_) => Ok(game),
        None => {
            Err(Code::Unfinished.with("those moves do not end the game, and it was not resigned"))
        }
    }
}

fn write(database: &Connection, date: Date, key: &KeyHash, game: &Game) -> rusqlite::Result<()> {
    let moves: Vec<_> = daily::red_moves(game).map(|mv| mv.to_string()).collect();
    let mut insert = database.prepare_cached("INSERT INTO results VALUES (?, ?, ?, ?)")?;
    insert.execute((date.to_string(), key.as_str(), daily::score(game), moves.join(" "))).map(drop)
}

fn read(database: &Connection, date: Date, key: Option<&KeyHash>) -> rusqlite::Result<Standings> {
    let (day, mut standings) = (date.to_string(), Standings::default());
    let mut counts = database
        .prepare_cached("SELECT score, count(*) FROM results WHERE day = ? GROUP BY score")?;
    for row in counts.query_map([&day], |row| <(Option<u32>, u32)>::try_from(row))? {
        let (score, players) = row?;
        standings.players += players;
        match score {
            Some(score) => _ = standings.wins.insert(score, players),
            None => standings.losses = players,
        }
    }
    let mut own =
        database.prepare_cached("SELECT score FROM results WHERE day = ? AND key_hash = ?")?;
    let score = own.query_row((&day, key.map(KeyHash::as_str)), |row| row.get(0)).optional()?;
    standings.you = score.map(|score| standings.placing(score));
    Ok(standings)
}
