//! The words of the help pages.

use Block::{Chain, Heading, Piece, Point, Text};
use starboard_engine::{Kind, chess::Role};

pub(super) enum Block {
    Heading(&'static str),
    Text(&'static str),
    /// A title and its explanation.
    Point(&'static str, &'static str),
    /// The diagram of a chain of hops.
    Chain,
    /// How a piece moves, beside its diagram.
    Piece(Role, &'static str),
}

pub(super) const fn page(kind: Kind) -> &'static [Block] {
    match kind {
        Kind::Checkers => CHECKERS,
        Kind::Chess => CHESS,
    }
}

const CHECKERS: &[Block] = &[
    Heading("The race"),
    Text(
        "Be the first to bring your ten marbles into the point across the star. Red starts, and turns go clockwise. Nothing is ever captured.",
    ),
    Heading("Your move"),
    Point("Step", "Move one marble into an empty hole beside it."),
    Point(
        "Or hop",
        "Jump one neighbouring marble of any colour, into the empty hole right behind it. You may hop again, turn as you go, and stop after any hop. A move never mixes steps and hops.",
    ),
    Chain,
    Text(
        "You may cross or stop in any point. If you have no move at all, the table passes for you.",
    ),
    Heading("Winning"),
    Text(
        "You win as soon as your far point is full and at least one marble in it is yours, so nobody can keep you out by parking there.",
    ),
    Text(
        "After 200 moves each, most marbles home wins. Between two players, one who still has a marble in their starting point then loses to one who has none.",
    ),
    Heading("Five tips"),
    Point(
        "1. Build a ladder",
        "Leave one hole between your marbles, and those behind can hop the whole length.",
    ),
    Point("2. Borrow rungs", "Your opponents’ marbles are as good to hop as your own."),
    Point("3. Look before you land", "See what chain your move opens for the next player."),
    Point(
        "4. Bring the stragglers",
        "The race ends when your last marble arrives, not your first.",
    ),
    Point(
        "5. Fill from the tip",
        "Go deep into the far point, so that late marbles find room at the front.",
    ),
    Heading("Where it comes from"),
    Text(
        "Shops call it Chinese checkers, but the game is German. It descends from Halma, which is played on a square board.",
    ),
];

const CHESS: &[Block] = &[
    Heading("The game"),
    Text(
        "Checkmate the other king. László Polgár invented Starchess around 2004: each side has five pawns and five pieces, on a star of 37 numbered cells.",
    ),
    Heading("Placing"),
    Text(
        "The pawns start in place. Then the players take turns, White first, to put their pieces on their back rank in any order. A random setup does this for you, the same for both sides.",
    ),
    Heading("The pieces"),
    Piece(Role::King, "One cell in any of the six directions. There is no castling."),
    Piece(Role::Queen, "Any distance in any of the six directions."),
    Piece(Role::Rook, "Any distance, but only up and down its column."),
    Piece(Role::Bishop, "Any distance along the four diagonals."),
    Piece(
        Role::Knight,
        "Two cells one way, then one to the side. It leaps over pieces, and across the star’s notches.",
    ),
    Piece(
        Role::Pawn,
        "One cell forward, or two on its first move. It captures on the two cells shown. There is no en passant. On the far rank it becomes a queen, rook, bishop or knight.",
    ),
    Heading("Pawns and wings"),
    Point(
        "Limping pawn",
        "A pawn that has captured loses its double step, even on another pawn’s starting cell. It wears an orange band.",
    ),
    Point(
        "Dead pawn cells",
        "On 2, 3, 35 and 36, marked with a cross, a pawn can never move, capture or give check again. It wears a blue band, still blocks, and can be taken. With the house rule “Active dead pawns” it plays on instead.",
    ),
    Point(
        "Mummies",
        "Cells 1 and 37, the tips of the wings, are marked with wrappings. Pieces use them like any other cell.",
    ),
    Heading("Draws"),
    Text(
        "Stalemate, the third repetition, fifty moves each without a capture or pawn move, agreement, or nothing left but kings and dead pawns. Beware: on this board king and one rook, bishop or knight can mate.",
    ),
];

pub(super) const CONTROLS: &[Block] = &[
    Heading("At the table"),
    Text(
        "Tap one of your marbles or pieces, then a glowing place, or drag it there. Drag the empty table to look around, and scroll or pinch to zoom. Press ? for the keyboard’s shortcuts. Every move is saved as you make it.",
    ),
];
