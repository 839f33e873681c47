//! A fixed workload for Master.
//!
//! Its node count changes with almost any change to a search or an evaluation, and with nothing
//! else, so it is a checksum of how Master plays.

use crate::{Game, Kind, Level, Limits, Rules, computer};

/// Positions, and how deep to search each.
const WORKLOAD: [(Kind, &str, u32); 9] = [
    (
        Kind::Chess,
        "K4,P5+,p9+,k10,N11,P12+,p15+,q16,Q17,P18+,p20+,b21,R22,P23+,p26+,r27,B28,P29+,p33+,n34 w",
        15,
    ),
    (
        Kind::Chess,
        "B4,Q5,P6,p7,q8,P13,p14,r16,K17,P18+,p20+,n21,N22,P24,p25,b27,R28,P30,p31,k34 w",
        15,
    ),
    (Kind::Chess, "Q1,R4,P5+,K11,p13,p15+,n16,r21,B22,b27,P31,p33+,k34 w", 15),
    (Kind::Chess, "K11,P12+,p15+,P19,p26+,B23,n27,k21 w", 15),
    (Kind::Checkers, "3,5,6,7,8,10,17,30,42,52/70,80,92,106,112,113,114,117,118,119 1 10", 14),
    (Kind::Checkers, "7,9,17,41,42,62,69,71,79,91/29,31,40,60,61,81,92,105,112,119 1 28", 14),
    (
        Kind::Checkers,
        "3,16,17,41,42,61,81,92,93,94/18,31,43,53,54,59,69,70,76,78/39,49,50,58,67,72,82,84,95,109 1 36",
        11,
    ),
    (Kind::Checkers, "3,5,6,7,8,10,17,30,42,52 1 5", 9),
    (
        Kind::Checkers,
        "1,2,3,4,5,6,8,9,10,16/11,12,13,14,24,26,27,36,37,47/66,67,76,77,87,89,99,100,101,102/104,112,113,114,115,116,118,119,120,121/75,85,86,96,97,98,107,108,110,111/20,21,22,23,32,33,35,45,46,56 1 6",
        5,
    ),
];

/// Searches the whole workload, and returns the number of nodes.
pub fn run() -> u64 {
    let nodes = |(kind, text, depth)| {
        let game = Game::new(Rules::new(kind).parse(text).ok()?);
        let limits = Limits { nodes: None, depth: Some(depth) };
        Some(computer::think(&game, Level::Master, limits, &mut || false)?.nodes)
    };
    WORKLOAD.into_iter().filter_map(nodes).sum()
}
