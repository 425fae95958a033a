//! Golden images: comparing frames with them, blessing new ones, and reporting what changed.

mod assert;
mod catalog;
mod check;
mod compare;
mod html;
mod junit;
mod report;

pub use assert::{assert_golden, check_golden};
pub use catalog::DEFAULT_SCENES;
pub use check::{Check, DEFAULT_OUT};
pub use report::Report;

use super::Error;

/// Blessing in CI would pass every change unseen.
fn refuse_blessing_in_ci() -> Result<(), Error> {
    match std::env::var_os("CI").is_some_and(|value| !value.is_empty()) {
        true => Err(Error::BadInput(
            "blessing is refused while `CI` is set; bless on your own machine and commit the images"
                .to_owned(),
        )),
        false => Ok(()),
    }
}
