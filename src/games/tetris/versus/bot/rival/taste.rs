//! What a computer likes and dislikes, in hundredths of a row of attack or thereabouts.

pub type Worth = i32;

#[derive(Clone, Copy)]
pub struct Taste {
    /// For each row that a lock sends or cancels.
    pub attack: Worth,
    /// More for each row that is sent soon to an opponent in trouble.
    pub finishing_blow: Worth,
    /// For a clear of one to three rows that is no full T-spin.
    pub lesser_clears: [Worth; 3],
    pub wasted_t: Worth,
    /// For each row of garbage that it lets rise. Such rows are danger, and also ammunition.
    pub risen_row: Worth,
    pub back_to_back: Worth,
    /// For a T in the hold, and for an I.
    pub spares: [Worth; 2],
    /// For a slot in which a T would clear none to three rows.
    pub slots: [Worth; 4],
    /// For each row that lacks only the lowest column, up to four.
    pub well_row: Worth,
    /// For a lowest column with room for a T on both sides of it.
    pub inner_well: Worth,
    /// For each row of difference between neighbouring columns, and for its square.
    pub step: Worth,
    pub cliff: Worth,
    /// For each empty cell under a roof: sealed in, or open to one side.
    pub cavity: Worth,
    pub overhang: Worth,
    /// For each row between a column's top and its highest hole.
    pub cover: Worth,
    /// For each change between filled and empty along a row.
    pub edge: Worth,
    /// For each row of the highest column, and for the square of those above the safe height.
    pub height: Worth,
    pub peril: Worth,
    /// The same for the columns where pieces appear.
    pub peril_in_the_middle: Worth,
}

/// Builds T-spins and keeps back-to-back. The figures come from a random search, for the most attack
/// without dying under steady garbage.
pub const ATTACKER: Taste = Taste {
    attack: 100,
    finishing_blow: 60,
    lesser_clears: [-90, -185, -170],
    wasted_t: -145,
    risen_row: 50,
    back_to_back: 60,
    spares: [60, 40],
    slots: [15, 70, 130, 385],
    well_row: 0,
    inner_well: 40,
    step: -19,
    cliff: 0,
    cavity: -145,
    overhang: -87,
    cover: -27,
    edge: -46,
    height: -41,
    peril: -19,
    peril_in_the_middle: -6,
};

/// Stacks for quads.
pub const BUILDER: Taste = Taste {
    finishing_blow: 0,
    lesser_clears: [-150, -200, -240],
    wasted_t: 0,
    risen_row: -20,
    spares: [0, 30],
    slots: [0; 4],
    well_row: 40,
    inner_well: 0,
    cliff: -4,
    cavity: -220,
    overhang: -140,
    edge: -10,
    ..ATTACKER
};

/// Clears what it can, as soon as it can.
pub const TIDY: Taste = Taste {
    lesser_clears: [0; 3],
    back_to_back: 0,
    well_row: 0,
    ..BUILDER
};
