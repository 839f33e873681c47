//! The daily standings.

use jiff::{Timestamp, ToSpan, tz::TimeZone};
use serde_json::json;
use starboard_engine::daily::{self, Date};

use crate::support::Server;

pub fn today() -> Date {
    Timestamp::now().to_zoned(TimeZone::UTC).date()
}

#[test]
fn results_are_replayed_and_ranked_and_the_first_stands() {
    let (server, date) = (Server::start(""), today());
    let route = format!("daily/{date}");
    let par: Vec<_> = daily::par(date).unwrap().iter().map(ToString::to_string).collect();
    let (score, win) = (par.len() + 2, json!({ "moves": par, "score": 1 }));
    let loss = json!({ "moves": par[..3], "resigned": true });
    let post = |name, body: &serde_json::Value| server.call(&route, Some(name), Some(body.clone()));

    assert_eq!(
        server.call(&route, None, None),
        (200, json!({ "players": 0, "wins": {}, "losses": 0, "margins": {}, "you": null }))
    );
    assert_eq!(post("Cy", &loss).1["you"], json!({ "score": null, "margin": null, "rank": 1 }));
    post("Ann", &win);
    let you = json!({ "score": score, "margin": null, "rank": 1 });
    assert_eq!(
        post("Bo", &win),
        (
            200,
            json!({ "players": 3, "wins": { score.to_string(): 2 }, "losses": 1, "margins": {}, "you": you })
        )
    );
    assert_eq!(post("Cy", &win).1["you"], json!({ "score": null, "margin": null, "rank": 3 }));
    assert_eq!(server.call(&route, Some("Ann"), None).1["you"], you);

    for (body, code) in [
        (json!({ "moves": par[..3] }), "unfinished"),
        (json!({ "moves": ["1-121"], "resigned": true }), "illegal_move"),
        (json!({ "moves": ([&par[..], &par[..1]].concat()) }), "illegal_move"),
    ] {
        let (status, fault) = post("Eve", &body);
        assert_eq!((status, &fault["code"]), (422, &json!(code)));
    }
    assert_eq!(server.call(&route, None, Some(win)).0, 401);
    assert_eq!(server.call(&route, Some("Eve"), None).1["you"], json!(null));
}

#[test]
fn results_are_taken_from_a_week_back_to_tomorrow() {
    let (server, first) = (Server::start(""), today());
    let status = |day: &str| {
        server
            .call(
                &format!("daily/{day}"),
                Some("Ann"),
                Some(json!({ "moves": [], "resigned": true })),
            )
            .0
    };
    let statuses = [-8, -7, 1, 2].map(|days: i32| status(&(first + days.days()).to_string()));
    assert!(statuses == [422, 200, 200, 422] || today() != first, "{statuses:?}");
    assert_eq!(["2026-02-30", "today", "9999-12-31"].map(status), [400, 400, 422]);
}
