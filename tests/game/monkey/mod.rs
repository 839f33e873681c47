//! A monkey at the table: bursts of random input, at any moment of animation or thought.
//!
//! `MONKEY_EVENTS` and `MONKEY_SEED` choose the run. The seed fixes the monkey's choices; the game
//! still draws its own seeds and thinks on its own thread, so a failure prints what led up to it.

mod checks;
mod choose;
mod event;
mod papers;

use std::{
    collections::{BTreeMap, VecDeque},
    env, thread,
};

use event::Event;
use papers::Papers;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use starboard_engine::record;

use crate::driver::Driver;

const TRAIL_LENGTH: usize = 40;
const LONGEST_BURST: usize = 1000;
/// After this many bursts it starts again with no saves, so that first launches are tried too.
const BURSTS_PER_LIFE: usize = 60;

fn setting(name: &str, default: usize) -> usize {
    env::var(name)
        .map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} is no number")))
}

/// The latest events, printed if the test fails.
#[derive(Default)]
struct Trail {
    events: VecDeque<Event>,
    record: String,
}

impl Drop for Trail {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("The game before this burst:\n{}\nThe last events:", self.record);
            self.events.iter().for_each(|event| eprintln!("  {:.240}", format!("{event:?}")));
        }
    }
}

#[test]
fn no_burst_of_input_parts_the_table_or_the_save_from_the_game() {
    let wanted = setting("MONKEY_EVENTS", 3000);
    let mut rng = StdRng::seed_from_u64(setting("MONKEY_SEED", 1) as u64);
    let (mut driver, mut papers, mut trail) = (Driver::new(), Papers::default(), Trail::default());
    let mut tally = BTreeMap::<&str, usize>::new();
    let (mut done, mut bursts, mut watch) = (0, 0, checks::Watch::default());
    while done < wanted {
        // Browsers run the systems on one thread, which is also much the quicker here.
        driver.use_one_thread(bursts % 8 != 0);
        trail.record = record::write(driver.game());
        let length = rng.random_range(1..=LONGEST_BURST).min(wanted - done);
        let mood = choose::Mood::draw(&mut rng);
        for _ in 0..length {
            let event = mood.choose(&mut rng, &mut driver, &papers);
            trail.events.push_back(event.clone());
            trail.events.drain(..trail.events.len().saturating_sub(TRAIL_LENGTH));
            *tally.entry(event.kind()).or_default() += 1;
            event.clone().happen(&mut driver);
            papers.serve(&mut driver);
            // The checks read English.
            if !driver.is_in_english() {
                (driver, watch) = (Driver::new(), checks::Watch::default());
            }
            watch.after(&event, &mut driver);
        }
        (done, bursts) = (done + length, bursts + 1);
        *tally.entry(checks::after_a_burst(&mut driver)).or_default() += 1;
        if bursts % BURSTS_PER_LIFE == 0 {
            println!("{done} events");
            (driver, watch) = (Driver::new(), checks::Watch::default());
        } else if rng.random_ratio(1, 20) {
            driver = driver.relaunch(None);
        }
    }

    // Wherever the bursts ended, it still plays and saves.
    driver.paste("[Seed \"1\"] 4-15 112-103");
    assert_eq!(checks::after_a_burst(&mut driver), "bursts that ended in a game");
    println!("{done} events in {bursts} bursts: {tally:#?}");
}
