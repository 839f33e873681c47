//! Collecting the principal variation while a search unwinds.

/// No line is followed further than this many single moves.
pub(crate) const MAX_PLY: usize = 96;

/// The best line found so far from each ply of the current path.
pub(crate) struct PvTable<M>(Vec<Vec<M>>);

impl<M: Copy> PvTable<M> {
    pub(crate) fn new() -> Self {
        Self(vec![Vec::new(); MAX_PLY + 1])
    }

    pub(crate) fn clear(&mut self, ply: usize) {
        self.0[ply].clear();
    }

    /// Makes the line from `ply` begin with `mv` and go on with that of the next ply.
    pub(crate) fn extend(&mut self, ply: usize, mv: M) {
        if let [line, rest, ..] = &mut self.0[ply..] {
            line.clear();
            line.push(mv);
            line.extend_from_slice(rest);
        }
    }

    pub(crate) fn from(&self, ply: usize) -> &[M] {
        &self.0[ply]
    }
}
