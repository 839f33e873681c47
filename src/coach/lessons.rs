//! The lessons, as they are set out in `assets/lessons`. Their words are in `assets/languages`.

use std::error::Error;

use bevy::prelude::*;
use serde::Deserialize;
use starboard_engine::{
    Kind, Rules,
    coach::{Exercise, Goal},
    lineup::Spot,
};

use crate::language::Text;

pub(super) fn plugin(app: &mut App) {
    let sources = [
        include_str!("../../assets/lessons/checkers.ron"),
        include_str!("../../assets/lessons/chess.ron"),
    ];
    let read = |source| ron::from_str(source).expect("the tests play every lesson");
    app.insert_resource(Lessons(sources.map(read)));
}

#[derive(Resource)]
pub(crate) struct Lessons([Vec<Lesson>; 2]);

impl Lessons {
    pub(crate) fn of(&self, kind: Kind) -> &[Lesson] {
        &self.0[kind as usize]
    }
}

#[derive(Deserialize)]
pub(crate) struct Lesson {
    /// Progress is saved under it, so it never changes.
    pub(crate) id: String,

    pub(super) steps: Vec<LessonStep>,
}

#[derive(Deserialize)]
pub(super) struct LessonStep {
    /// The house rules of Star Checkers, as a record writes them.
    #[serde(default)]
    house_rules: String,
    position: String,

    #[serde(default)]
    lit: Vec<u8>,
    goal: WrittenGoal,
    /// The wrong moves that have words of their own, in the protocol's form.
    #[serde(default)]
    pub(super) wrong: Vec<String>,
    /// Whether any other wrong move has. If not, the engine explains.
    #[serde(default)]
    pub(super) otherwise: bool,
}

#[derive(Deserialize)]
enum WrittenGoal {
    OneOf(Vec<String>),
    Mate(u32),
    LongestChain,
}

impl Lesson {
    pub(crate) fn title(&self, kind: Kind) -> Text {
        self.text(kind, "")
    }

    pub(super) fn text(&self, kind: Kind, part: &str) -> Text {
        Text::named(format!("lesson-{}-{}{part}", kind.name(), self.id))
    }
}

impl LessonStep {
    pub(super) fn exercise(&self, kind: Kind) -> Result<Exercise, Box<dyn Error>> {
        let mut rules = Rules::new(kind);
        rules.set("HouseRules", &self.house_rules)?;
        let position = rules.parse(&self.position)?;
        let goal = match self.goal {
            WrittenGoal::OneOf(ref moves) => Goal::OneOf(
                moves.iter().map(|text| position.parse_move(text)).collect::<Result<_, _>>()?,
            ),
            WrittenGoal::Mate(moves) => Goal::Mate(moves),
            WrittenGoal::LongestChain => Goal::LongestChain,
        };
        self.wrong.iter().try_for_each(|text| position.parse_move(text).map(drop))?;
        Ok(Exercise { position, goal })
    }

    pub(super) fn lit(&self, kind: Kind) -> Vec<Spot> {
        self.lit.iter().filter_map(|&number| Spot::numbered(kind, number)).collect()
    }
}
