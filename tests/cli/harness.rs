//! Runs the binary, and describes what a run may end in.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use wait_timeout::ChildExt;

pub const MAX_BYTES: usize = 16 * 1024 * 1024;

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub stdout: String,
    pub stderr: String,
    pub status: Option<i32>,
}

pub fn answer(ball: usize) -> Outcome {
    Outcome {
        stdout: format!("{ball}\n"),
        stderr: String::new(),
        status: Some(0),
    }
}

pub fn warned(ball: usize, warning: &str) -> Outcome {
    Outcome {
        stderr: format!("warning: {warning}\n"),
        ..answer(ball)
    }
}

/// The routine warning, for text around a list that holds no swap.
pub fn text_ignored(ball: usize, word: &str) -> Outcome {
    let warning = format!("ignored text outside the list, starting with `{word}`");
    warned(ball, &warning)
}

pub fn swaps_ignored(ball: usize, place: &str, swap: &str) -> Outcome {
    let warning = format!("swaps were ignored {place}, starting with `{swap}`");
    warned(ball, &warning)
}

pub fn error(message: &str) -> Outcome {
    Outcome {
        stdout: String::new(),
        stderr: format!("error: {message}\n"),
        status: Some(1),
    }
}

/// The error for input in neither notation.
pub fn no_game(found: &str) -> Outcome {
    let judge = "judge notation (N M P Q ...)";
    let list = r#"a list in square brackets like ["1-2","2-3"]"#;
    let rule = "which needs at least one swap if it follows other text";
    let kata = format!("kata notation ({list}, {rule})");
    error(&format!("input must be {judge} or {kata}, found {found}"))
}

/// The general error for an item of a list that is not a quoted pair.
pub fn malformed_swap(number: usize, found: &str) -> Outcome {
    let allowed = r#"a quoted pair like "1-2", then a comma or "]""#;
    error(&format!("swap {number} must be {allowed}, found {found}"))
}

/// The binary, with a pipe on each of its three streams.
pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_shuffle-game"));
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Waits without closing stdin. A program that hangs fails its test, not the whole run.
pub fn finish(mut child: Child) -> Outcome {
    let _open_stdin = child.stdin.take();
    let exited = child.wait_timeout(Duration::from_secs(60)).unwrap();
    if exited.is_none() {
        child.kill().unwrap();
    }
    let output = child.wait_with_output().unwrap();
    assert!(exited.is_some(), "the program never exited: {output:?}");
    Outcome {
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        status: output.status.code(),
    }
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    drop(stdin);
    finish(child)
}

pub fn run(input: impl AsRef<[u8]>) -> Outcome {
    feed(&mut program(), input)
}

/// Types at a pseudo-terminal, which stays open until the program exits.
#[cfg(unix)]
pub fn type_in(keys: &str) -> Outcome {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let child = program().stdin(terminal.slave).spawn().unwrap();
    let mut keyboard = std::fs::File::from(terminal.master);
    keyboard.write_all(keys.as_bytes()).unwrap();
    finish(child)
}

#[track_caller]
pub fn check(input: &str, expected: Outcome) {
    assert_eq!(run(input), expected, "input: {input:?}");
}
