//! Running a loop in the widest registers that the processor has.
//!
//! A program for x86-64 may assume only 16 bytes at a time. Most processors take 32 or 64, so the
//! loops over pixels are compiled for those too. All give the same pixels.

/// Only what is inlined into `work` is widened, so it and all that it calls are `#[inline(always)]`.
#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets(
        "x86_64+avx512bw+avx512vl+bmi1+bmi2+lzcnt",
        "x86_64+avx2+bmi1+bmi2+lzcnt"
    ))
)]
#[inline]
pub fn widened(work: impl FnOnce()) {
    work();
}

/// The `N` items from `at` on. A loop over so many needs no checks, and leaves no odd ones over.
#[inline(always)]
pub fn block<const N: usize, T>(items: &[T], at: usize) -> &[T; N] {
    &items[at..at + N].as_chunks().0[0]
}

#[inline(always)]
pub fn block_mut<const N: usize, T>(items: &mut [T], at: usize) -> &mut [T; N] {
    &mut items[at..at + N].as_chunks_mut().0[0]
}
