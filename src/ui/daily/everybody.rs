//! The day's scores at the server, with the player's own and par marked.

use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, pos2, vec2};
use starboard_engine::daily::Finish;
use starboard_wire::Standings;

use crate::{
    flow::ShownDay,
    language::{Joint, Text, ToText, say},
    ui::{
        theme,
        widgets::{self, Tone, Wording},
    },
};

/// Slower wins than fit in this many bars share the last.
const MOST_BARS: u32 = 18;
/// So do wider margins.
const MARGIN_BARS: u32 = 6;

/// Gives the player's answer, if they have just given one.
pub(super) fn ask(ui: &mut Ui) -> Option<bool> {
    widgets::note(ui, say!(everybody_see_how_you));
    ui.columns_const(|[no, yes]| {
        let declined = widgets::button(no, say!(everybody_no_thanks), Tone::Plain);
        let accepted = widgets::button(yes, say!(compare), Tone::Primary);
        (accepted || declined).then_some(accepted)
    })
}

pub(super) fn show(ui: &mut Ui, standings: &Standings, shown: &ShownDay) {
    let players = standings.players;
    let rank = standings
        .you
        .map_or_else(|| Text::verbatim("–"), |you| say!(rank_of, rank = you.rank, players));
    let figures = [
        (say!(everybody_your_rank), rank),
        (say!(everybody_winners), players.saturating_sub(standings.losses).to_text()),
    ];
    widgets::row(ui, figures, |ui, (name, figure)| widgets::figure(ui, name, &figure));
    show_chart(ui, standings, shown.finish(), shown.day.par_score());
    widgets::note(ui, say!(everybody_server_replays_each));
}

/// One bar for each score from the best, and apart from those, one for each margin and one for giving up.
fn show_chart(ui: &mut Ui, standings: &Standings, own: Option<Finish>, par: Option<u32>) {
    let response = ui.allocate_response(vec2(ui.available_width(), 124.0), Sense::hover());
    widgets::speak(ui, &response, in_words(standings));
    ui.painter().rect_filled(response.rect, theme::ROUNDING, theme::WELL);
    let scores = || standings.wins.keys().copied().chain(par).chain(own.and_then(Finish::score));
    let (best, worst) = (scores().min().unwrap_or(30), scores().max().unwrap_or(30));
    let bars = (worst - best).saturating_add(1).clamp(8, MOST_BARS);
    let last = bars + MARGIN_BARS + 1;
    let column = |finish| match finish {
        Finish::Won(moves) => (moves - best).min(bars - 1),
        Finish::Short(moves) => bars + moves.clamp(1, MARGIN_BARS),
        Finish::GaveUp => last,
    };
    let mut counts = vec![0_u32; last as usize + 1];
    for (finish, players) in standings.finishes() {
        let count = &mut counts[column(finish) as usize];
        *count = count.saturating_add(players);
    }
    let plot = Rect::from_min_max(
        response.rect.min + vec2(16.0, 36.0),
        response.rect.max - vec2(16.0, 20.0),
    );
    let (step, most) =
        (plot.width() / counts.len() as f32, counts.iter().copied().max().unwrap_or(0).max(1));
    let centre = |column: u32| plot.left() + step * (column as f32 + 0.5);
    let caption = |column: u32, y: f32, text: Text, ink| {
        let room = Rect::from_center_size(pos2(centre(column), y), vec2(40.0, 14.0));
        widgets::write(ui, room, Align2::CENTER_CENTER, ui.rich(text).size(11.5).color(ink));
    };
    for (place, &count) in (0..).zip(&counts).filter(|&(place, _)| place != bars) {
        let top = plot.bottom() - (plot.height() * count as f32 / most as f32).max(1.5);
        let fill = if own.map(column) == Some(place) {
            theme::BRASS
        } else {
            theme::MUTED.gamma_multiply(0.55)
        };
        let span = egui::Rangef::point(centre(place)).expand(step * 0.38);
        ui.painter().rect_filled(Rect::from_x_y_ranges(span, top..=plot.bottom()), 1, fill);
    }
    for place in (0..bars - 1).step_by(bars.div_ceil(4) as usize) {
        caption(place, plot.bottom() + 10.0, best.saturating_add(place).to_text(), theme::MUTED);
    }
    for margin in [1, 4] {
        caption(
            bars + margin,
            plot.bottom() + 10.0,
            (-margin.cast_signed()).to_text(),
            theme::MUTED,
        );
    }
    caption(last, plot.bottom() + 10.0, Text::verbatim("×"), theme::MUTED);
    if let Some(par) = par {
        ui.painter().vline(centre(column(Finish::Won(par))), plot.y_range(), (1.5, theme::TEXT));
        caption(column(Finish::Won(par)), plot.top() - 24.0, say!(chart_par), theme::TEXT);
    }
    if let Some(own) = own {
        caption(column(own), plot.top() - 9.0, say!(chart_you), theme::BRASS);
    }
}

fn in_words(standings: &Standings) -> Text {
    let counted = standings.finishes().filter(|&(_, players)| players > 0);
    let parts: Vec<_> = counted
        .map(|(finish, players)| match finish {
            Finish::Won(moves) => say!(everybody_won, players, moves),
            Finish::Short(moves) => say!(everybody_short, moves, players),
            Finish::GaveUp => say!(everybody_gave_up, players),
        })
        .collect();
    say!(everybody_in_words, results = Joint::Comma.join(parts))
}
