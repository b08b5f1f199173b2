//! Baseline: the cost of starting a Rust process.

fn main() {}
