//! Replays inside the console, and ghosts.
