//! Replays `samples/`.

use crate::harness::{answer, check, Outcome};
use std::{fs, path::Path};

/// The number in a `.out` file, however an editor marked it or ended its line.
fn expected_ball(out: &str) -> Option<usize> {
    out.trim_start_matches('\u{feff}').trim_end().parse().ok()
}

/// The input and expected outcome of each sample whose name starts with `prefix`.
fn samples(prefix: &str) -> Vec<(String, Outcome)> {
    let read = |path: &Path| {
        fs::read_to_string(path).unwrap_or_else(|e| panic!("{}: {e}", path.display()))
    };
    let mut samples = Vec::new();
    for entry in fs::read_dir("samples").unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        assert!(
            name.ends_with(".in") || name.ends_with(".out"),
            "samples/ holds only .in and .out files, found {name}"
        );
        // Both halves are read for either file, so a lone one fails.
        let input = read(&path.with_extension("in"));
        let stdout = read(&path.with_extension("out"));
        if name.starts_with(prefix) && name.ends_with(".in") {
            let ball = expected_ball(&stdout)
                .unwrap_or_else(|| panic!("{name}: its .out must be one line, a number"));
            samples.push((input, answer(ball)));
        }
    }
    assert!(!samples.is_empty(), "no samples/{prefix}*.in");
    samples
}

#[test]
fn every_sample_gives_its_output() {
    for (input, expected) in samples("") {
        check(&input, expected);
    }
}

#[test]
fn kata_examples_hold_in_judge_notation() {
    for (list, expected) in samples("kata-") {
        let count = list.matches('-').count();
        let pairs = list.replace(|c: char| !c.is_ascii_digit(), " ");
        check(&format!("2\n{count}\n{pairs}\n"), expected);
    }
}

#[test]
fn out_file_saved_on_windows_keeps_its_number() {
    assert_eq!(expected_ball("3\r\n"), Some(3));
    assert_eq!(expected_ball("\u{feff}1"), Some(1));
    assert_eq!(expected_ball("3\r\n1\r\n"), None);
    assert_eq!(expected_ball("\r\n"), None);
}
