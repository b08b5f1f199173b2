//! Baseline: the usual contest solution, which trusts its input.

use proconio::input;

fn main() {
    input! { n: u8, m: usize, swaps: [(u8, u8); m] }
    let ball = swaps.into_iter().fold(n, |ball, (p, q)| match ball {
        _ if ball == p => q,
        _ if ball == q => p,
        _ => ball,
    });
    println!("{ball}");
}
