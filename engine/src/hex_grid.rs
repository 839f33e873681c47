//! Arithmetic on the hexagonal grid that both boards are cut from.

/// Numbers the places of a board line by line, each line centred on the middle one.
///
/// Gives each place's line and its offset along the line, the latter in half steps.
pub(crate) const fn centred_lines<const N: usize>(lengths: &[i8]) -> [(i8, i8); N] {
    let mut coordinates = [(0, 0); N];
    let (mut line, mut index) = (0, 0);
    while line < lengths.len() {
        let mut offset = 1 - lengths[line];
        while offset < lengths[line] {
            coordinates[index] = (line as i8 - lengths.len() as i8 / 2, offset);
            index += 1;
            offset += 2;
        }
        line += 1;
    }
    coordinates
}

/// The index of the place `times` steps along `step` from `from`, if the board has one there.
pub(crate) const fn walk(
    coordinates: &[(i8, i8)],
    from: usize,
    step: (i8, i8),
    times: i8,
) -> Option<usize> {
    let line = coordinates[from].0 + step.0 * times;
    let offset = coordinates[from].1 + step.1 * times;
    let mut index = 0;
    while index < coordinates.len() {
        if coordinates[index].0 == line && coordinates[index].1 == offset {
            return Some(index);
        }
        index += 1;
    }
    None
}

/// The fewest steps between two places given as line and offset.
pub(crate) const fn steps_between(a: (i8, i8), b: (i8, i8)) -> u8 {
    let lines = a.0.abs_diff(b.0);
    lines + a.1.abs_diff(b.1).saturating_sub(lines) / 2
}
