//! A game inside other text: the answer and one warning, but never from the wrong brackets.

use crate::harness::{check, error, no_game, run, warned};

fn before(word: &str) -> String {
    format!("before the list, starting with {word:?}")
}

fn after(word: &str) -> String {
    format!("after the last swap, starting with {word:?}")
}

#[test]
fn text_after_the_game() {
    for (input, word) in [
        ("2\n1\n1 2\n1 3\n", "1"),
        ("1\n0\n\x1a", "\x1a"),
        ("[\"1-2\"];\n", ";"),
    ] {
        check(input, warned(1, &after(word)));
    }
}

#[test]
fn text_before_the_list() {
    for (input, ball, word) in [
        (r#"exchange=["1-2","2-3","1-3"]"#, 3, "exchange="),
        ("\u{feff}Example 1:\r\n\r\n['1-2']\r\n", 1, "Example"),
        ("- [\"1-2\"]\n", 1, "-"),
        ("swaps = [\n  '1-2',\n  '1-3',\n]\n", 3, "swaps"),
    ] {
        check(input, warned(ball, &before(word)));
    }
}

#[test]
fn text_on_both_sides_shares_one_warning() {
    let statement = r#"So, sc(["1-2","1-3","2-3"]) should return "2""#;
    for (input, ball, first, last) in [
        (r#"sc(["1-2","2-3","1-3"])"#, 3, "sc(", ")"),
        (statement, 2, "So,", ")"),
        ("```json\n[\"2-3\"]\n```\n", 3, "```json", "```"),
        (r#"sc(["1-2"]); sc(["2-3"]);"#, 1, "sc(", ");"),
    ] {
        let places = format!("{}, and {}", before(first), after(last));
        check(input, warned(ball, &places));
    }
}

#[test]
fn quotes_that_cmd_exe_echoes() {
    let places =
        r#"before the list, starting with "\'", and after the last swap, starting with "\'""#;
    check("'[\"1-2\",\"2-3\"]' \r\n", warned(1, places));
}

#[test]
fn ignored_text_is_escaped_and_cut() {
    let input = format!("\x1b\u{4f8b}{}['1-2']", "x".repeat(19));
    let echo = format!(r#""\u{{1b}}\u{{4f8b}}{}"..."#, "x".repeat(18));
    let places = format!("before the list, starting with {echo}");
    check(&input, warned(1, &places));
}

#[test]
fn brackets_of_a_type_or_an_index_are_passed_over() {
    for (input, word) in [
        (r#"const e: string[] = ["1-2"]"#, "const"),
        (r#"e: list[str] = ['1-2']"#, "e:"),
        (r#"e: Optional[list[str]] = ['1-2']"#, "e:"),
        (r#"let e: [&str; 1] = ["1-2"]"#, "let"),
        (r#"games[0][ ] = ["1-2"]"#, "games[0]["),
    ] {
        check(input, warned(1, &before(word)));
    }
}

#[test]
fn empty_brackets_after_text_are_not_an_empty_game() {
    for (input, found) in [
        (r#"String[] e = {"1-2"};"#, r#""String[] e = {\"1-2\"}"..."#),
        (r#"String [ ] e;"#, r#""String [ ] e;""#),
        ("sc([])", r#""sc([])""#),
    ] {
        check(input, no_game(found));
    }
}

#[test]
fn bad_list_gets_its_own_error_even_before_a_good_one() {
    let expected = error(r#"Q of swap 2 must be 1, 2 or 3, found "4""#);
    check(r#"sc(["1-2","1-4"])"#, expected);
    for list in ["[1-2]", r#"["12"]"#, "['12']", "[['1-2'], ['1-3']]"] {
        let alone = run(list);
        assert_eq!(alone.status, Some(1), "list: {list}");
        check(&format!("sc({list}); sc(['2-3']);"), alone);
    }
}

#[test]
fn leading_bracket_is_always_the_list() {
    let places = after(r#"["1-3"]"#);
    check("[\"1-2\"]\n[\"1-3\"] more\n", warned(1, &places));
    check("[] [\"1-3\"]", warned(2, &places));
}

#[test]
fn leading_number_is_always_judge_notation() {
    for input in [r#"3 0 ["1-2"]"#, r#" +3 0 ["1-2"]"#] {
        check(input, warned(3, &after(r#"["1-2"]"#)));
    }
    for n in ["4", "-1", "1.", "\u{ff11}"] {
        let message = format!("N must be 1, 2 or 3, found \"{}\"", n.escape_default());
        check(&format!("{n} ['1-2']"), error(&message));
    }
}

#[test]
fn a_million_brackets() {
    let opened = "[".repeat(1_000_000);
    for brackets in ["[]".repeat(500_000), format!("{opened}]"), opened] {
        let found = format!("\"x{}\"...", &brackets[..19]);
        assert_eq!(run(format!("x{brackets}")), no_game(&found));
    }
}
