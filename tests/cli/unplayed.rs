//! A quoted swap outside the game is never passed over as routine text.

use crate::harness::{check, error, run, text_ignored, warned, Outcome};

fn swaps_ignored(ball: usize, place: &str) -> Outcome {
    let warning = format!("swaps were ignored {place}, starting with 3-1");
    warned(ball, &warning)
}

#[test]
fn go_slice_of_swaps_is_refused() {
    let message = r#"[] before a letter is a type; give the list alone, like ["1-2","2-3"]"#;
    for input in [
        r#"[]string{"1-2","2-3"}"#,
        "\u{feff} []Swap{\r\n\t\"1-3\",\r\n}\r\n",
    ] {
        check(input, error(message));
    }
}

#[test]
fn go_slice_without_swaps_is_the_empty_game() {
    check(r#"[]string{}, "2""#, text_ignored(2, "string{},"));
}

#[test]
fn any_other_empty_list_is_played_though_swaps_follow() {
    let warning = "swaps were ignored outside the list, starting with 1-2";
    for input in [
        r#"[] // e.g. ["1-2"]"#,
        "[]\n[\"1-2\"]",
        r#"[] INFO sc(["1-2"])"#,
        r#"[],["1-2"]"#,
        r#"[ ]or ["1-2"]"#,
        "\u{feff}[ ]\r\n['1-2']\r\n",
    ] {
        check(input, warned(2, warning));
    }
}

#[test]
fn swap_on_either_side_of_the_list_is_shown() {
    for input in [
        "sc([\"1-2\"]);\nsc([\"3-1\"]);",
        r#"sc(["1-2"].concat(["3-1"]))"#,
        "[\"1-2\"]\n['3-1', '2-3']\n",
        r#"["1-2"]or["3-1"]"#,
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
