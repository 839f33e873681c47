//! The daily standings. They have a thread and a database of their own, so that no flood of them
//! holds anything that a move waits for.

use jiff::{Timestamp, ToSpan, tz::TimeZone};
use rusqlite::{Connection, OptionalExtension, Row};
use starboard_engine::{
    Game,
    daily::{self, Date, Finish},
};
use starboard_wire::{Code, DAYS_OPEN, DailyResult, Fault, Standings};

use crate::{
    Options,
    database::{Folder, OpenError, storage_fault},
    keys::KeyHash,
    workers::Workers,
};

const MIGRATIONS: [&str; 2] = [
    "
    CREATE TABLE results (
        day TEXT NOT NULL,
        key_hash TEXT NOT NULL,
        score INTEGER,
        moves TEXT NOT NULL,
        PRIMARY KEY (day, key_hash)
    );
    CREATE INDEX results_by_score ON results (day, score);
",
    "
-- It is 0 for a win or a resignation, and null until it has been worked out.
ALTER TABLE results ADD COLUMN margin INTEGER;
DROP INDEX results_by_score;
CREATE INDEX results_by_finish ON results (day, margin, score);
",
];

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
    let mut insert = database.prepare_cached("INSERT INTO results VALUES (?, ?, ?, ?, ?)")?;
    let row = (date.to_string(), key.as_str(), daily::score(game), moves.join(" "), margin(game));
    insert.execute(row).map(drop)
}

fn margin(game: &Game) -> u32 {
    Finish::of(game).and_then(Finish::margin).unwrap_or(0)
}

/// Works out the margins that the first version of the schema did not keep.
fn add_margins(database: &Connection, date: Date) -> rusqlite::Result<()> {
    let mut lacking = database
        .prepare_cached("SELECT rowid, moves FROM results WHERE day = ? AND margin IS NULL")?;
    let rows = lacking.query_map([date.to_string()], |row| <(i64, String)>::try_from(row))?;
    let (rows, batch) = (rows.collect::<Result<Vec<_>, _>>()?, database.unchecked_transaction()?);
    for (id, moves) in rows {
        let margin =
            daily::finished(date, moves.split_whitespace()).map_or(0, |game| margin(&game));
        batch.execute("UPDATE results SET margin = ? WHERE rowid = ?", (margin, id))?;
    }
    batch.commit()
}

/// From a row that begins with a score and a margin.
fn finish(row: &Row) -> rusqlite::Result<Finish> {
    Ok(match (row.get(0)?, row.get(1)?) {
        (Some(moves), _) => Finish::Won(moves),
        (None, 0) => Finish::GaveUp,
        (None, moves) => Finish::Short(moves),
    })
}

fn read(database: &Connection, date: Date, key: Option<&KeyHash>) -> rusqlite::Result<Standings> {
    let (day, mut standings) = (date.to_string(), Standings::default());
    add_margins(database, date)?;
    let mut counts = database.prepare_cached(
        "SELECT score, margin, count(*) FROM results WHERE day = ? GROUP BY margin, score",
    )?;
    for row in counts.query_map([&day], |row| Ok((finish(row)?, row.get(2)?)))? {
        let (finish, players) = row?;
        standings.add(finish, players);
    }
    let mut own = database
        .prepare_cached("SELECT score, margin FROM results WHERE day = ? AND key_hash = ?")?;
    let own = own.query_row((&day, key.map(KeyHash::as_str)), finish).optional()?;
    standings.you = own.map(|finish| standings.placing(finish));
    Ok(standings)
}
