//! The choices for a new game, with the table showing what has been chosen.

use bevy::prelude::*;
use starboard_engine::{Game, GameConfig, HouseRule, Kind, Odds, Rules};

use super::Begin;
use crate::{
    play::{ActiveMatch, Intent, Origin},
    schedule::AppSystems,
    settings::{HouseChoices, Settings},
    states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    let configs = Kind::BOTH.map(Rules::new).map(GameConfig::new);
    let mut spare = configs.clone();
    spare.iter_mut().for_each(|config| config.rungs = Default::default());
    app.insert_resource(NewGameForm { configs, spare, kind: Kind::default(), is_for_room: false })
        .add_systems(OnEnter(Screen::NewGame), recall_house_rules)
        .add_systems(
            Update,
            (follow_choices, remember_house_rules)
                .in_set(AppSystems::Point)
                .run_if(in_state(Screen::NewGame)),
        );
}

/// The choices for each game, remembered from one new game to the next.
#[derive(Resource)]
pub(crate) struct NewGameForm {
    pub(crate) configs: [GameConfig; 2],
    /// The choices for a room while these are for one device, and the other way round.
    spare: [GameConfig; 2],
    pub(crate) kind: Kind,
    pub(crate) is_for_room: bool,
}

impl NewGameForm {
    pub(super) const fn open(&mut self, kind: Kind, is_for_room: bool) {
        if self.is_for_room != is_for_room {
            std::mem::swap(&mut self.configs, &mut self.spare);
        }
        (self.kind, self.is_for_room) = (kind, is_for_room);
    }

    /// The choices for the game that is chosen.
    pub(crate) const fn config(&mut self) -> &mut GameConfig {
        &mut self.configs[self.kind as usize]
    }

    pub(super) fn preview(&self) -> ActiveMatch {
        ActiveMatch::backdrop(self.configs[self.kind as usize].game(0))
    }

    pub(super) fn game(&self) -> Game {
        self.configs[self.kind as usize].game(rand::random())
    }

    pub(crate) fn begin(&self) -> Begin {
        Begin::New(Box::new(self.game()), Origin::Own)
    }
}

fn follow_choices(
    form: Res<NewGameForm>,
    active: Res<ActiveMatch>,
    mut intents: MessageWriter<Intent>,
) {
    let preview = form.preview();
    let looks = |it: &ActiveMatch| (*it.position(), it.nearest, it.game().colours());
    if looks(&preview) != looks(&active) {
        intents.write(preview.into());
    }
}

fn recall_house_rules(mut form: ResMut<NewGameForm>, settings: Res<Settings>) {
    let HouseChoices { words, odds } = &settings.house_rules;
    for config in &mut form.configs {
        for &rule in HouseRule::ALL {
            let is_on =
                rule.kind() == config.rules.kind && words.iter().any(|it| it == rule.word());
            config.rules = config.rules.with(rule, is_on);
        }
        config.odds = std::array::from_fn(|seat| {
            odds.get(seat)
                .map_or(Odds::NONE, |&(marbles, keeps_hints_on)| Odds { marbles, keeps_hints_on })
        });
    }
}

fn remember_house_rules(form: Res<NewGameForm>, settings: ResMut<Settings>) {
    let rules = form.configs.iter().flat_map(|config| config.rules.house_rules());
    let race = &form.configs[Kind::Checkers as usize];
    let odds = race.odds.iter().filter(|_| race.rules.has(HouseRule::HeadStart));
    settings.map_unchanged(|settings| &mut settings.house_rules).set_if_neq(HouseChoices {
        words: rules.map(|rule| rule.word().into()).collect(),
        odds: odds.map(|odds| (odds.marbles, odds.keeps_hints_on)).collect(),
    });
}
