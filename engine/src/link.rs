//! Games and daily results as links, or as codes where there is no site to link to.
//!
//! ```
//! use starboard_engine::{link::Link, record};
//!
//! let link = Link::Game(record::read("4-15 112-103")?);
//! let message = format!("Your move! {}", link.address("https://example.org/star/"));
//! assert_eq!(Link::find(&message), Some(Ok(link)));
//! # Ok::<(), record::RecordError>(())
//! ```

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};
use percent_encoding::percent_decode_str;

use crate::{
    Game,
    daily::{DailyError, Report},
    record::{self, RecordError},
};

/// Stands in a code where the site's address and `#` stand in a link.
const CODE: &str = "starboard:";
/// The longest link that is read, and the longest record that one may unpack to, in bytes. It has
/// room for the longest record that can be written, with every byte percent-encoded.
pub const MAX_BYTES: usize = 6 << 20;

/// What a link carries.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "links are few and short-lived")]
pub enum Link {
    /// A game, finished or not.
    Game(Game),
    /// A result of the Daily Opening.
    Daily(Report),
}

/// Why a link cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum LinkError {
    #[error("it is cut short or damaged")]
    Damaged,
    #[error("it holds more than {MAX_BYTES} bytes")]
    TooLarge,
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Daily(#[from] DailyError),
}

type Reader = fn(&str) -> Result<Link, LinkError>;

impl Link {
    /// The link to `site`, or a code if `site` is empty.
    pub fn address(&self, site: &str) -> String {
        let fragment = match self {
            Self::Game(game) => {
                let packed = compress_to_vec_zlib(record::write_stored(game).as_bytes(), 9);
                format!("game={}", BASE64.encode(packed))
            }
            Self::Daily(report) => format!("daily={report}"),
        };
        match site.split('#').next().unwrap_or_default().trim() {
            "" => format!("{CODE}{fragment}"),
            site => format!("{site}#{fragment}"),
        }
    }

    /// Reads the first link or code in `text`, whatever is written around it.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        let readers: [(&str, Reader); 3] =
            [("record=", read_record), ("game=", read_game), ("daily=", read_daily)];
        let (read, rest) = text.match_indices(['#', ':']).find_map(|(at, mark)| {
            let (before, after) = text.split_at(at + 1);
            let mut readers = readers.iter().filter(|_| mark == "#" || before.ends_with(CODE));
            readers.find_map(|(name, read)| Some((read, after.strip_prefix(name)?)))
        })?;
        let payload = rest.split(char::is_whitespace).next().unwrap_or_default();
        Some(if payload.len() > MAX_BYTES { Err(LinkError::TooLarge) } else { read(payload) })
    }
}

fn read_record(payload: &str) -> Result<Link, LinkError> {
    Ok(Link::Game(record::read_bytes(&percent_decode_str(payload).collect::<Vec<_>>())?))
}

fn read_game(payload: &str) -> Result<Link, LinkError> {
    let packed = BASE64.decode(without_punctuation(payload)).map_err(|_| LinkError::Damaged)?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => LinkError::TooLarge,
                _ => LinkError::Damaged,
            }
        })?;
    Ok(Link::Game(record::read_stored(&record::decode(&bytes))?))
}

fn read_daily(payload: &str) -> Result<Link, LinkError> {
    Ok(Link::Daily(without_punctuation(payload).parse()?))
}

/// A link in a message may be followed at once by a full stop, a bracket or a quote.
fn without_punctuation(payload: &str) -> &str {
    let is_code = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    payload.split(|c| !is_code(c)).next().unwrap_or_default().trim_end_matches('.')
}
