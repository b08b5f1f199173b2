//! A quoted swap outside the game is never passed over as routine text.

use crate::harness::{check, error, run, text_ignored, warned, Outcome};

fn swaps_ignored(ball: usize, place: &str) -> Outcome {
    let warning = format!("swaps were ignored {place}, starting with 3-1");
    warned(ball, &warning)
}

#[test]
fn empty_list_is_not_the_game_when_swaps_follow() {
    let message = r#"swaps follow the empty list []; give just one list, like ["1-2","2-3"]"#;
    for input in [
        r#"[]string{"1-2","2-3","1-3"}"#,
        r#"[] INFO sc(["1-2","2-3","1-3"])"#,
        "\u{feff}[ ]\r\n['1-3']\r\n",
    ] {
        check(input, error(message));
    }
}

#[test]
fn swap_on_either_side_of_the_list_is_shown() {
    for input in [
        "sc([\"1-2\"]);\nsc([\"3-1\"]);",
        r#"sc(["1-2"].concat(["3-1"]))"#,
        "[\"1-2\"]\n['3-1', '2-3']\n",
        r#"first = "3-1"; sc(["1-2"]); last = "2-3""#,
        r#"["1-2"] gives "1", but let's add ' 3 - 1 '"#,
    ] {
        check(input, swaps_ignored(1, "outside the list"));
    }
}

#[test]
fn swap_after_a_judge_game_is_shown() {
    let expected = swaps_ignored(3, "after the game (M = 1)");
    check("1\n1\n1 3\nswaps = [\"3-1\"]\n", expected);
}

#[test]
fn what_a_list_would_refuse_is_no_swap() {
    for comment in [
        "2026-01-02",
        r#""2026-01-02""#,
        r#"'10-12' "1-4" "1-2-3""#,
        r#"steps 1-2 give "1""#,
        r#""1-2'"#,
    ] {
        check(&format!("sc(['1-2']) // {comment}"), text_ignored(1, "sc("));
        check(&format!("[] // {comment}"), text_ignored(2, "//"));
    }
}

#[test]
fn swap_behind_a_million_quotes() {
    let input = format!("['1-2'] {} '3-1'", "\"".repeat(1_000_000));
    assert_eq!(run(input), swaps_ignored(1, "outside the list"));
}
