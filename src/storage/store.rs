//! Where named texts are kept: in a folder, in memory, or in a browser's storage.

/// Gives a text when it is called for, or `None` if it cannot be read after all.
pub type Reading = Box<dyn FnOnce() -> Option<Vec<u8>> + Send>;

/// A name is a path with `/` between its parts, such as `saves/tetris-classic.play`. An error is a
/// sentence for the player.
pub trait Store {
    /// Keeps other running copies away until it is dropped.
    type Lock;

    fn lock(&self) -> Result<Self::Lock, String>;

    /// `None` if there is no such text.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// `None` unless the text has more than `bytes`. The reading itself may be put off.
    fn read_if_longer(&self, name: &str, bytes: usize) -> Option<Reading> {
        let text = self.read(name).ok()?.filter(|text| text.len() > bytes)?;
        Some(Box::new(|| Some(text)))
    }

    /// In one step, so that it is either the old text or the new one, whole.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;

    fn append(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let before = self.read(name)?.unwrap_or_default();
        self.write(name, &[&before, bytes].concat())
    }

    /// It is no error if there is no such text.
    fn remove(&mut self, name: &str) -> Result<(), String>;

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String>;

    /// The names that are `name` or lie under it, in the order in which they were last written.
    fn list(&self, name: &str) -> Vec<String>;

    /// Where the player would find it.
    fn locate(&self, name: &str) -> String;

    /// `stem.extension`, with a number after the stem if that is taken.
    fn free_name(&self, stem: &str, extension: &str) -> String {
        let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
        let mut names = [format!("{stem}.{extension}")].into_iter().chain(numbered);
        (names.find(|name| self.list(name).is_empty())).expect("the numbers never end")
    }
}
