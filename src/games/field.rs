//! The named parts of a game's state.

use std::borrow::Cow;
use std::fmt::Display;

use serde::Serialize;
use serde_json::{Value, json};

use crate::engine::{Point, Seat};

/// A part of the state that scripts print and check. Its name is in lower case, without spaces.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub(crate) name: Cow<'static, str>,
    pub(crate) value: Value,
}

impl Field {
    /// A whole number. One that an `i64` cannot hold is null.
    pub fn number(name: &'static str, number: impl TryInto<i64>) -> Self {
        field(name, number.try_into().ok())
    }

    /// `true` or `false`.
    pub fn flag(name: &'static str, flag: bool) -> Self {
        field(name, flag)
    }

    /// A word or a few.
    pub fn text(name: &'static str, text: impl Display) -> Self {
        field(name, text.to_string())
    }

    /// A place, as `[x, y]`.
    pub fn point(name: &'static str, point: Point) -> Self {
        field(name, [point.x, point.y])
    }

    /// A list of places.
    pub fn points(name: &'static str, points: impl IntoIterator<Item = Point>) -> Self {
        let pairs = points.into_iter().map(|point| [point.x, point.y]);
        field(name, Vec::from_iter(pairs))
    }

    /// Rows with a character for each cell, the top one first. A script joins them with `/`.
    pub fn board(name: &'static str, rows: impl IntoIterator<Item = String>) -> Self {
        field(name, Vec::from_iter(rows))
    }
}

pub fn field(name: &'static str, value: impl Serialize) -> Field {
    Field {
        name: name.into(),
        value: json!(value),
    }
}

/// Each seat's fields, under its prefix.
pub fn of_each_seat(seats: &[Seat], fields: impl Fn(Seat) -> Vec<Field>) -> Vec<Field> {
    let of_seat = |&seat: &Seat| {
        let prefixed = move |field: Field| Field {
            name: Cow::from(seat.prefix()) + field.name,
            ..field
        };
        fields(seat).into_iter().map(prefixed)
    };
    seats.iter().flat_map(of_seat).collect()
}
