//! Finesse, splits and the lengths of a race.
