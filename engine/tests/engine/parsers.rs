//! What every parser must do with any bytes. The fuzzer shares this file.

use starboard_engine::{
    Kind, Rules,
    link::Link,
    protocol::{Host, Session},
    record,
};

/// Nothing panics, every error is one line, and whatever is read is written and read back whole.
pub fn check(bytes: &[u8]) {
    let text = record::decode(bytes);
    for kind in Kind::BOTH {
        let parse = |text: &str| Rules::new(kind).parse(text);
        if let Some(position) = or_one_line(parse(&text)) {
            assert_eq!(parse(&position.to_string()), Ok(position));
            assert!(position.legal_moves().into_iter().all(|mv| position.play(mv).is_ok()));
        }
    }
    for game in or_one_line(record::read_each(&text)).into_iter().flatten().filter_map(or_one_line)
    {
        assert_eq!(record::read(&record::write(&game)), Ok(game));
    }
    if let Some(link) = Link::find(&text).and_then(or_one_line) {
        assert_eq!(Link::find(&link.address("")), Some(Ok(link)));
    }
    let mut session = Session::default();
    // Par is a fixed second of work whatever its input, which would only slow the fuzzer down.
    for line in text.lines().filter(|line| !line.contains("par")) {
        session.handle(line, &mut Impatient);
    }
}

fn or_one_line<T>(result: Result<T, impl ToString>) -> Option<T> {
    result.map_err(|error| assert!(!error.to_string().contains(['\n', '\r']))).ok()
}

struct Impatient;

impl Host for Impatient {
    fn say(&mut self, line: &str) {
        assert!(!line.contains(['\n', '\r']));
    }

    fn now(&mut self) -> u64 {
        0
    }

    fn interrupted(&mut self) -> bool {
        true
    }
}
