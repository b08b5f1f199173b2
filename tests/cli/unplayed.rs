//! A quoted swap outside the game is never passed over as routine text.

use crate::harness::{answer, check, run, swaps_ignored, text_ignored, warned};

#[test]
fn empty_list_is_played_though_swaps_follow() {
    for input in [
        r#"[] // e.g. ["1-2"]"#,
        "[]\n[\"1-2\"]",
        r#"[] INFO sc(["1-2"])"#,
        r#"[],["1-2"]"#,
        r#"[ ]or ["1-2"]"#,
        "\u{feff}[ ]\r\n['1-2']\r\n",
    ] {
        check(input, swaps_ignored(2, "outside the list", "1-2"));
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
        "['1-2'] \"3\u{a0}-\t1\"",
    ] {
        check(input, swaps_ignored(1, "outside the list", "3-1"));
    }
}

#[test]
fn swap_after_a_judge_game_is_shown() {
    let expected = swaps_ignored(3, "after the game (M = 1)", "3-1");
    check("1\n1\n1 3\nswaps = [\"3-1\"]\n", expected);
}

#[test]
fn only_two_one_digit_positions_in_matching_quotes_are_a_swap() {
    for comment in [
        "2026-01-02",
        r#""2026-01-02""#,
        r#"'10-12' "1-4" "1-2-3""#,
        r#""0-1" "1-0" "4-1" '0-1' '1-0' '4-1' '1-4'"#,
        r#""01-02" "+1-2" "1,2" '1 2'"#,
        r#"steps 1-2 give "1""#,
        "|1-2|",
        r#""1-2'"#,
        r#"'1-2""#,
    ] {
        check(&format!("sc(['1-2']) // {comment}"), text_ignored(1, "sc("));
        check(&format!("[] // {comment}"), text_ignored(2, "//"));
    }
}

#[test]
fn date_is_no_swap_outside_the_list_but_is_one_inside() {
    let json = r#"{"date":"01-02","swaps":["1-2"]}"#;
    let shown = r#"`{"date":"01-02","swa`..."#;
    let warning = format!("ignored text outside the list, starting with {shown}");
    check(json, warned(1, &warning));
    check(r#"["01-02"]"#, answer(1));
}

#[test]
fn every_swap_is_shown_in_either_quote() {
    for (p, q) in (1..=3).flat_map(|p| [(p, 1), (p, 2), (p, 3)]) {
        for quote in ['"', '\''] {
            let expected = swaps_ignored(1, "outside the list", &format!("{p}-{q}"));
            check(&format!("['1-2'] {quote}{p}-{q}{quote}"), expected);
        }
    }
}

#[test]
fn swap_behind_a_megabyte_of_near_misses() {
    for miss in ["\"", "\"-", "\"2026-01-02\","] {
        let input = format!("[] {} '3-1'", miss.repeat(1_000_000 / miss.len()));
        let expected = swaps_ignored(2, "outside the list", "3-1");
        assert_eq!(run(input), expected, "repeated: {miss}");
    }
}
