//! The console window that Windows opens beside ours after a double click or from a shortcut.
//!
//! The program is a console program, because cmd and PowerShell wait for no other kind, and so
//! would lose its exit status. Its manifest asks for no new console, which only Windows 11 24H2
//! and later understand.

use win32console::console::WinConsole;

/// A terminal's console has a shell in it too, and stays. Closing any other by hand would end the
/// game unsaved.
pub fn close_if_unshared() {
    let mut users = WinConsole::get_process_list().unwrap_or_default();
    // The list comes padded with zeros.
    users.retain(|&id| id != 0);
    if users == [std::process::id()] {
        let _ = WinConsole::free_console();
    }
}
