//! Linux cuts a long line at a terminal. A line that ends at the cut is refused.

use crate::harness::{answer, check, error, run, type_in};

#[track_caller]
fn refused(keys: &str) {
    let message = "the terminal cut a long line; pipe the game in";
    assert_eq!(type_in(keys), error(message), "keys: {keys:?}");
}

#[test]
fn cut_line_is_refused_but_the_same_text_can_be_piped() {
    for game in [
        format!("[\n{}\"2-3\"\n]\n", "\"1-2\", ".repeat(586)),
        format!("{:?}\n", ["2-3"; 701]),
        format!("2\n1101\n{}\n", "2 3 ".repeat(1101)),
    ] {
        refused(&game);
        check(&game, answer(3));
    }
}

#[test]
fn limit_is_exact_and_only_for_terminals() {
    let line = |width| format!("{:>width$}\n", "1 1 1 3");
    assert_eq!(type_in(&line(4094)), answer(3));
    refused(&line(4095));
    assert_eq!(run(line(4095)), answer(3));
}

#[test]
fn limit_is_for_each_line() {
    let line = format!("{:>2045}\n", "1 2");
    assert_eq!(type_in(&format!("1 3\n{}", line.repeat(3))), answer(2));
}

#[test]
fn longer_line_sent_in_parts_with_ctrl_d_is_whole() {
    let part = "'2-3', ".repeat(401);
    assert_eq!(type_in(&format!("[{part}\x04{part}'1-2']\n")), answer(1));
}

#[test]
fn cut_inside_a_character_is_not_blamed_on_the_encoding() {
    refused(&format!("{}\n", "\u{a0}".repeat(2100)));
}

#[test]
fn cut_line_that_ends_in_ctrl_d() {
    refused(&format!("{:?}\x04\x04", ["1-2"; 700]));
}
