//! What is said about a try at the Daily Opening.

use starboard_engine::daily::Finish;

use crate::{
    language::{Text, say, words},
    storage::Try,
};

words! {
    Finish: |&finish| match finish {
        Finish::Won(moves) => say!(finish_won, moves),
        Finish::Short(moves) => say!(finish_short, moves),
        Finish::GaveUp => say!(finish_gave_up),
    };
}

/// What to call the friend whose try it is.
pub(crate) fn friend(entry: &Try) -> Text {
    match &*entry.name {
        Try::OTHER_DEVICE => say!(you_elsewhere),
        _ if entry.is_nameless() => say!(a_friend),
        name => Text::Name(name.into(), Box::new(say!(a_friend))),
    }
}

pub(crate) fn daily_result(finish: Finish, par: Option<u32>) -> Text {
    let result = match (finish, par) {
        (Finish::Won(moves), Some(par)) if moves > par => {
            return say!(won_over_par, over = moves - par, moves);
        }
        (Finish::Won(moves), Some(par)) if moves < par => {
            return say!(won_under_par, under = par - moves, moves);
        }
        (Finish::Won(moves), Some(_)) => return say!(won_at_par, moves),
        (Finish::Won(moves), None) => say!(won_in, moves),
        (Finish::Short(moves), _) => say!(lost_short, moves),
        (Finish::GaveUp, _) => say!(gave_up),
    };
    result.then(par.map(|par| say!(par_is, par)))
}
