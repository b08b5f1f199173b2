//! Input typed at a terminal is read only until the game is complete.

use crate::harness::{answer, error, no_game, run, text_ignored, type_in};

#[test]
fn judge_input_is_answered_on_its_last_enter() {
    assert_eq!(type_in("1\n1\n1 3\n"), answer(3));
    assert_eq!(type_in("\n1\n\n2\n1\n2\n2 3\n"), answer(3));
}

#[test]
fn kata_list_is_answered_on_its_last_enter() {
    assert_eq!(type_in("[\"1-2\",\"2-3\",\"1-3\"]\n"), answer(3));
    assert_eq!(type_in("[\n'1-2',\n'1-3',\n]\n"), answer(3));
}

#[test]
fn list_after_other_text_is_answered_on_its_last_enter() {
    let expected = text_ignored(1, "e:");
    assert_eq!(type_in("e: string[] = ['1-2']\n"), expected);
    assert_eq!(type_in("e: string[] = [\n'1-2',\n]\n"), expected);
}

#[test]
fn space_after_the_opening_bracket_still_waits_for_the_list() {
    assert_eq!(type_in("sc([ \n'1-2',\n])\n"), text_ignored(1, "sc("));
}

#[test]
fn list_may_follow_blank_lines() {
    assert_eq!(type_in("\n \n['1-2']\n"), answer(1));
}

#[test]
fn first_line_that_opens_no_game_is_reported_at_once() {
    assert_eq!(type_in("one\n"), no_game("`one`"));
    let arrow_keys = "\x1b[D\x1b[D1\n";
    for line in ["String[] e = {\n", arrow_keys] {
        assert_eq!(type_in(line), run(line));
    }
}

#[test]
fn lines_after_the_game_are_not_read() {
    assert_eq!(type_in("1\n1\n1 3\nmore\n"), answer(3));
}

#[test]
fn error_in_a_list_waits_for_its_end() {
    let expected = error(r#"the list must be closed by "]", found end of input"#);
    assert_eq!(type_in("['1-4',\n\x04"), expected);
}

#[test]
fn bad_swap_is_reported_without_waiting_for_the_rest() {
    let expected = error("Q of swap 1 must be 1, 2 or 3, found `4`");
    assert_eq!(type_in("1\n5\n1 4\n"), expected);
}

#[test]
fn ctrl_d_ends_an_unfinished_game() {
    let expected = error("P of swap 2 must be 1, 2 or 3, found end of input");
    assert_eq!(type_in("1\n2\n1 3\n\x04"), expected);
}
