//! A store that lasts as long as the program. Scripts save to it.

use super::Store;

/// In the order in which they were last written.
#[derive(Clone, Default)]
pub struct Memory(Vec<(String, Vec<u8>)>);

impl Store for Memory {
    type Lock = ();

    fn lock(&self) -> Result<(), String> {
        Ok(())
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let found = self.0.iter().find(|(other, _)| other == name);
        Ok(found.map(|(_, bytes)| bytes.clone()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.remove(name)?;
        self.0.push((name.to_owned(), bytes.to_vec()));
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.retain(|(other, _)| other != name);
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        self.remove(to)?;
        for (name, _) in self.0.iter_mut().filter(|(name, _)| name == from) {
            to.clone_into(name);
        }
        Ok(())
    }

    fn list(&self, name: &str) -> Vec<String> {
        let is_under = |other: &&String| {
            (other.strip_prefix(name)).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        (self
            .0
            .iter()
            .map(|(name, _)| name)
            .filter(is_under)
            .cloned())
        .collect()
    }

    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }
}
