//! From the bytes of a file to text.

use yore::code_pages::CP1252;

/// The text of a file in UTF-8, UTF-16 or Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let units = bytes.as_chunks().0.iter().copied();
    let utf16 = |unit: fn(_) -> u16| String::from_utf16_lossy(&Vec::from_iter(units.map(unit)));
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| CP1252.decode(bytes).into(), String::from),
    }
}
