//! Compares the binary with an oracle that really swaps an array of cups.

use crate::harness::{answer, check};

fn oracle(start: usize, swaps: &[(usize, usize)]) -> usize {
    let mut cups = ["empty"; 3];
    cups[start - 1] = "ball";
    for (p, q) in swaps {
        cups.swap(p - 1, q - 1);
    }
    cups.iter().position(|&cup| cup == "ball").unwrap() + 1
}

/// Plays the swaps from each start in judge notation, and from 2 in kata notation.
fn compare(swaps: &[(usize, usize)]) {
    let lines: Vec<_> = swaps.iter().map(|(p, q)| format!("{p} {q}\n")).collect();
    for start in 1..=3 {
        let input = format!("{start}\n{}\n{}", swaps.len(), lines.concat());
        check(&input, answer(oracle(start, swaps)));
    }
    let items: Vec<_> = swaps.iter().map(|(p, q)| format!("{p}-{q}")).collect();
    check(&format!("{items:?}"), answer(oracle(2, swaps)));
}

/// Compares this game and every one that continues it by up to `more` swaps.
fn compare_continuations(swaps: &[(usize, usize)], more: usize) {
    compare(swaps);
    if more > 0 {
        for p in 1..=3 {
            for q in 1..=3 {
                compare_continuations(&[swaps, &[(p, q)]].concat(), more - 1);
            }
        }
    }
}

#[test]
fn every_game_of_up_to_three_swaps() {
    compare_continuations(&[], 3);
}

#[test]
fn seeded_long_games() {
    let mut rng = fastrand::Rng::with_seed(26);
    for length in [199, 200, 201, 255, 256, 257, 1_000, 70_000] {
        let swaps: Vec<_> = (0..length)
            .map(|_| (rng.usize(1..=3), rng.usize(1..=3)))
            .collect();
        compare(&swaps);
    }
}

/// A random game that is cut short often ends the same. From 2, this one never does.
#[test]
fn long_game_in_which_only_the_last_swap_moves_the_ball() {
    let mut swaps = vec![(1, 3); 70_000];
    swaps.push((2, 3));
    compare(&swaps);
}
