//! Sharing work among the processor's cores, where there are threads.

#[cfg(not(target_family = "wasm"))]
use rayon::prelude::*;

/// Keeps the order, and stops at an error.
pub fn try_map<T: Sync, R: Default + Send, E: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R, E> + Sync + Send,
) -> Result<Vec<R>, E> {
    // Collecting from the threads would hold every result twice.
    let mut results: Vec<R> = items.iter().map(|_| R::default()).collect();
    let work = |(item, result): (&T, &mut R)| work(item).map(|done| *result = done);
    // One item is not worth starting the threads for.
    #[cfg(not(target_family = "wasm"))]
    if items.len() > 1 {
        items.par_iter().zip(&mut results).try_for_each(work)?;
        return Ok(results);
    }
    items.iter().zip(&mut results).try_for_each(work)?;
    Ok(results)
}
