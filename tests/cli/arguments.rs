//! Arguments are answered with the usage, without waiting for input.

use crate::harness::{finish, program, Outcome};
use std::ffi::OsStr;

fn run_with(args: &[impl AsRef<OsStr>]) -> Outcome {
    finish(program().args(args).spawn().unwrap())
}

fn usage_error() -> Outcome {
    Outcome {
        stdout: String::new(),
        stderr: run_with(&["--help"]).stdout,
        status: Some(2),
    }
}

#[test]
fn help_goes_to_stdout() {
    let help = run_with(&["--help"]);
    let first_line = help.stdout.lines().next();
    assert_eq!(first_line, Some("usage: cat FILE | shuffle-game"));
    assert_eq!((help.stderr.as_str(), help.status), ("", Some(0)));
    assert_eq!(run_with(&["-h"]), help);
}

#[test]
fn any_other_argument_is_a_usage_error() {
    for args in [&["input.txt"][..], &["--version"], &[""], &["-h", "more"]] {
        assert_eq!(run_with(args), usage_error(), "arguments: {args:?}");
    }
}

#[cfg(unix)]
#[test]
fn argument_that_is_not_utf8_is_a_usage_error() {
    use std::os::unix::ffi::OsStrExt;
    assert_eq!(run_with(&[OsStr::from_bytes(b"\xff")]), usage_error());
}
