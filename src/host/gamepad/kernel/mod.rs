//! What the Linux kernel's codes mean on each device, whichever back end reads them.

mod abilities;
mod layout;
mod models;
#[cfg(test)]
pub mod tests;

pub use abilities::Abilities;
pub use layout::Layout;
