//! One line of a benchmark's output: our figure, the one it is held to, and their ratio.

pub fn print(work: &str, base: &str, [ours, theirs]: [f64; 2], unit: &str, most: Option<f64>) {
    let ratio = ours / theirs;
    let verdict = match most {
        Some(most) if ratio <= most => format!("at most {most:.3}: met"),
        Some(most) => format!("at most {most:.3}: MISSED"),
        None => String::new(),
    };
    println!(
        "{work:<26}{ours:>9.2} {unit:<3} {base:<18}{theirs:>9.2}  ratio {ratio:>6.3}  {verdict}"
    );
}
