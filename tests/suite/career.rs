//! The career page and what it remembers.
