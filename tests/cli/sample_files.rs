//! Reads and replays a folder of `.in` and `.out` files, and shows that a faulty one fails.

use crate::harness::{answer, run, Outcome};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Sample {
    pub name: String,
    pub input: String,
    pub expected: Outcome,
}

/// The number in a `.out` file, however an editor marked it or ended its line.
fn expected_ball(out: &str) -> Option<usize> {
    out.trim_start_matches('\u{feff}').trim_end().parse().ok()
}

/// The samples whose names start with `prefix`. Hidden files and backups are skipped.
pub fn samples(folder: impl AsRef<Path>, prefix: &str) -> Vec<Sample> {
    let read = |path: &Path| {
        fs::read_to_string(path).unwrap_or_else(|e| panic!("{}: {e}", path.display()))
    };
    let mut samples = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_string_lossy().into_owned();
        if name.starts_with('.') || name.ends_with('~') {
            continue;
        }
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
            let expected = answer(ball);
            samples.push(Sample {
                name,
                input,
                expected,
            });
        }
    }
    assert!(!samples.is_empty(), "no samples/{prefix}*.in");
    samples
}

pub fn replay(folder: impl AsRef<Path>) {
    for sample in samples(folder, "") {
        assert_eq!(run(sample.input), sample.expected, "sample {}", sample.name);
    }
}

/// A fresh folder in which each `.out` holds 1, and each other file a game that ends at 3.
fn folder_of(test: &str, names: &[&str]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    for name in names {
        let text = if name.ends_with(".out") {
            "1"
        } else {
            "1 1 1 3"
        };
        fs::write(folder.join(name), text).unwrap();
    }
    folder
}

#[test]
fn hidden_files_and_backups_are_skipped() {
    let names = ["a.in", "a.out", ".DS_Store", "._a.in", "a.in~"];
    assert_eq!(samples(folder_of("skipped", &names), "").len(), 1);
}

#[test]
#[should_panic(expected = "lone.out")]
fn lone_in_fails() {
    samples(folder_of("in", &["lone.in"]), "");
}

#[test]
#[should_panic(expected = "lone.in")]
fn lone_out_fails() {
    samples(folder_of("out", &["lone.out"]), "");
}

#[test]
#[should_panic(expected = "sample wrong.in")]
fn wrong_out_fails_by_name() {
    replay(folder_of("wrong", &["wrong.in", "wrong.out"]));
}

#[test]
fn out_file_saved_on_windows_keeps_its_number() {
    assert_eq!(expected_ball("3\r\n"), Some(3));
    assert_eq!(expected_ball("\u{feff}1"), Some(1));
    assert_eq!(expected_ball("3\r\n1\r\n"), None);
    assert_eq!(expected_ball("\r\n"), None);
}
