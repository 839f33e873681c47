//! Why a record, a link or a daily result is not read.

use std::error::Error;

use starboard_engine::{
    daily::DailyError,
    link::{self, LinkError},
    record::{self, Cause, Fault, ReadError, RecordError},
};

use crate::language::{Text, ToText, say, words};

words! {
    ReadError: |error| place(error.game, error.line).then(fault(&error.fault));
    RecordError: |error| place(None, Some(error.line)).then(cause(&error.cause));
    LinkError: |error| link(error);
    DailyError: |error| daily(error);
    dyn Error: |error| say!(system_says, cause = Text::verbatim(error));
}

fn place(game: Option<usize>, line: Option<usize>) -> Text {
    match (game, line) {
        (Some(game), Some(line)) => say!(fault_in_game, game, line),
        (None, Some(line)) => say!(fault_in_line, line),
        (_, None) => Text::default(),
    }
}

fn bad_move(round: usize, text: &str, why: impl ToText) -> Text {
    say!(bad_move, text = Text::verbatim(text), round).then(why)
}

fn fault(fault: &Fault) -> Text {
    match fault {
        Fault::Record(it) => cause(it),
        Fault::Move { round, text, error } => bad_move(*round, text, error),
        Fault::Rules(error) => error.to_text(),
        Fault::OrthodoxChess => say!(orthodox_chess),
        Fault::Unreadable(cause) => say!(system_says, cause = Text::verbatim(cause)),
        _ => say!(not_a_record),
    }
}

fn cause(cause: &Cause) -> Text {
    let quoted = Text::verbatim;
    match cause {
        Cause::Empty => say!(record_empty),
        Cause::TooLarge => say!(too_large, bytes = record::MAX_BYTES),
        Cause::TooMany(what, most) => {
            say!(too_many, what = Text::Key(what.split(' ').next().unwrap_or_default()), most)
        }
        Cause::MalformedTag => {
            say!(malformed_tag, example = Text::verbatim("[Date \"2026.12.25\"]"))
        }
        Cause::Unclosed(what) => say!(unclosed, what = Text::Key(what)),
        Cause::TagTwice(tag) => say!(tag_twice, tag = quoted(tag)),
        Cause::BadTag { tag, value, .. } => {
            say!(bad_tag, tag = Text::Key(tag), value = quoted(value))
        }
        Cause::TagOutOfPlace(tag, _) => say!(tag_out_of_place, tag = quoted(tag)),
        Cause::Level(error) => say!(no_such_level, text = Text::verbatim(error.text())),
        Cause::Setup(error) => say!(bad_setup, text = Text::verbatim(error.text())),
        Cause::Position(error) => error.to_text(),
        Cause::Move { round, text, error } => bad_move(*round, text, error),
        Cause::BadResult(text) => say!(bad_result, text = quoted(text)),
        Cause::WrongResult { given, actual } => {
            say!(wrong_result, given = quoted(given), actual = quoted(actual))
        }
        Cause::WrongTermination(given) => say!(wrong_termination, given = quoted(given)),
        Cause::Ending(error) => error.to_text(),
        Cause::SecondGame => say!(second_game),
    }
}

fn link(error: &LinkError) -> Text {
    match error {
        LinkError::Damaged => say!(cut_short),
        LinkError::TooLarge => say!(too_large, bytes = link::MAX_BYTES),
        LinkError::Record(error) => error.to_text(),
        LinkError::Daily(error) => error.to_text(),
    }
}

fn daily(error: &DailyError) -> Text {
    match error {
        DailyError::Date(text) => say!(bad_date, text = Text::verbatim(text)),
        DailyError::Move { round, text, error } => bad_move(*round, text, error),
        DailyError::WrongScore { .. } => say!(wrong_score),
        DailyError::Damaged => say!(cut_short),
    }
}
