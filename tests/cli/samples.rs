//! Replays `samples/`.

use crate::harness::run;
use crate::sample_files::{replay, samples};

#[test]
fn every_sample_gives_its_output() {
    replay("samples");
}

#[test]
fn kata_examples_hold_in_judge_notation() {
    for sample in samples("samples", "kata-") {
        let list = sample.input.trim_start_matches('\u{feff}').trim();
        assert!(
            list.starts_with('[') && list.ends_with(']'),
            r#"sample {}: a kata-* sample must be a bare list, like ["1-2","2-3"]"#,
            sample.name
        );
        let count = sample.input.matches('-').count();
        let pairs = sample.input.replace(|c: char| !c.is_ascii_digit(), " ");
        let outcome = run(format!("2\n{count}\n{pairs}\n"));
        assert_eq!(outcome, sample.expected, "sample {}", sample.name);
    }
}
