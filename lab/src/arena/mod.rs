//! Matches between protocol engines.

mod engine;
mod tally;

use std::{fs::File, io::Write, path::PathBuf, time::Duration};

use starboard_engine::{
    Game, HouseRule, Kind, Rng, Rules, checkers::TableSize, chess::Setup, record,
};

use crate::{failure::Failure, files, progress, random_move::play_at_random};
use engine::{Engine, Fault};
use tally::Tally;

/// Every opening is played once with the challenger in each seat, and the opponent in the others.
#[derive(clap::Args)]
pub struct Match {
    /// checkers or chess
    #[arg(value_parser = kind)]
    game: Kind,
    /// A command with options as NAME=VALUE, as in "./old Level=sharp". Options alone mean the
    /// starboard-engine beside this program
    challenger: String,
    /// The same for every other seat
    #[arg(default_value = "")]
    opponent: String,
    /// The arguments of go
    #[arg(long, default_value = "movetime 100")]
    go: String,
    /// The opponent's, if they differ
    #[arg(long)]
    opponent_go: Option<String>,
    /// How many openings to play
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..))]
    openings: u32,
    /// Random moves that each player opens with; in Star Checkers they go forward
    #[arg(long, default_value_t = 1)]
    random_moves: usize,
    /// The size of a Star Checkers table
    #[arg(long, default_value = "2", value_parser = table_size)]
    players: TableSize,
    /// The house rules of Star Checkers, joined by commas. In teams the challenger plays a side
    #[arg(long, default_value = "none", value_parser = house_rules)]
    house_rules: Rules,
    /// The Starchess rule: frozen or active
    #[arg(long, default_value = "frozen", value_parser = ["frozen", "active"], ignore_case = true)]
    dead_pawns: String,
    /// Let the engines place their Starchess pieces, in place of a random opening
    #[arg(long, conflicts_with = "random_moves")]
    place: bool,
    /// The seed of the first opening
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Seconds to wait for any answer
    #[arg(long, default_value_t = 60)]
    patience: u64,
    /// Write every game's record to this file
    #[arg(long)]
    records: Option<PathBuf>,
}

pub fn kind(name: &str) -> Result<Kind, &'static str> {
    Kind::from_name(name).ok_or("it is checkers or chess")
}

fn table_size(text: &str) -> Result<TableSize, &'static str> {
    text.parse().ok().and_then(TableSize::new).ok_or("it is 1, 2, 3, 4 or 6")
}

fn house_rules(words: &str) -> Result<Rules, String> {
    let mut rules = Rules::default();
    rules.set("HouseRules", words).map(|()| rules).map_err(|error| error.to_string())
}

impl Match {
    pub fn run(&self) -> Result<(), Failure> {
        self.rules().check()?;
        let start = |side, words| {
            Engine::start(words, Duration::from_secs(self.patience))
                .map_err(|fault| blame(side, fault))
        };
        let mut engines = [start(0, &self.challenger)?, start(1, &self.opponent)?];
        let create = |path: &PathBuf| File::create(path).map_err(|error| files::about(path, error));
        let mut records = self.records.as_ref().map(create).transpose()?;
        let (bar, mut tally) = (progress::bar(self.openings.into()), Tally::default());
        let goes = [&self.go, self.opponent_go.as_ref().unwrap_or(&self.go)];
        for nth in 0..self.openings {
            let opening = self.opening(self.seed.wrapping_add(nth.into()));
            for seat in opening.start().rules().captains() {
                let mut game = opening.clone();
                for (side, engine) in engines.iter_mut().enumerate() {
                    engine.prepare(&game).map_err(|fault| blame(side, fault))?;
                }
                while game.outcome().is_none() {
                    let side =
                        usize::from(game.start().rules().captain(game.position().turn()) != seat);
                    game.play(
                        engines[side]
                            .choose(&game, goes[side])
                            .map_err(|fault| blame(side, fault))?,
                    )?;
                }
                tally.add(&game, seat);
                bar.set_message(tally.to_string());
                if let Some(file) = &mut records {
                    game.player_mut(seat).name = Some("Challenger".into());
                    writeln!(file, "{}", record::write(&game))?;
                }
            }
            bar.inc(1);
        }
        bar.finish_and_clear();
        println!("{tally}");
        Ok(())
    }

    fn rules(&self) -> Rules {
        let is_active = self.dead_pawns.eq_ignore_ascii_case("active");
        let plain =
            Rules::new(self.game).at(self.players).with(HouseRule::ActiveDeadPawns, is_active);
        self.house_rules.house_rules().fold(plain, |rules, rule| rules.with(rule, true))
    }

    fn opening(&self, seed: u64) -> Game {
        let (rng, rules) = (&mut Rng::new(seed), self.rules());
        let is_set_up = self.game == Kind::Chess && !self.place;
        let mut game =
            Game::new(if is_set_up { rules.set_up(Setup::random(rng)) } else { rules.start() });
        game.seed = seed;
        let rounds = if self.place { 0 } else { self.random_moves };
        for _ in 0..rounds.saturating_mul(game.start().players()) {
            if !play_at_random(&mut game, 1, rng) {
                break;
            }
        }
        game
    }
}

fn blame(side: usize, fault: Fault) -> String {
    format!("the {} {fault}", ["challenger", "opponent"][side])
}
