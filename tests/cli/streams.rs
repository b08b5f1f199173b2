//! Streams that fail or never end, made from Linux's device files.

use crate::harness::{answer, error, feed, finish, program, Outcome};
use std::fs::File;

fn read_from(path: &str) -> Outcome {
    finish(program().stdin(File::open(path).unwrap()).spawn().unwrap())
}

fn full_disk() -> File {
    File::options().write(true).open("/dev/full").unwrap()
}

#[test]
fn endless_input() {
    let expected = error("input is over the limit of 16 MiB");
    assert_eq!(read_from("/dev/zero"), expected);
}

#[test]
fn failed_read() {
    let expected = error("cannot read input: Is a directory (os error 21)");
    assert_eq!(read_from("samples"), expected);
}

#[test]
fn failed_write() {
    let expected = error("cannot write output: No space left on device (os error 28)");
    for input in ["1 1 1 3", "1 1 1 3 extra"] {
        assert_eq!(feed(program().stdout(full_disk()), input), expected);
    }
    let help = program().arg("--help").stdout(full_disk()).spawn();
    assert_eq!(finish(help.unwrap()), expected);
}

#[test]
fn failed_warning_does_not_cost_the_answer() {
    let outcome = feed(program().stderr(full_disk()), "1 1 1 3 extra");
    assert_eq!(outcome, answer(3));
}
