//! Move generation stays off the heap.

use starboard_engine::{Position, checkers::TableSize, chess::DeadPawns, perft};

use crate::support::setup;

#[test]
fn counting_moves_allocates_nothing() {
    let frozen = DeadPawns::Frozen;
    for start in
        [Position::checkers(TableSize::Six), Position::chess(frozen), setup("KNBQR/RQBNK", frozen)]
    {
        let heap =
            allocation_counter::measure(|| assert!(perft(&start, 4, &mut || false) > Some(10_000)));
        assert_eq!(heap.count_total, 0, "{start}");
    }
}
