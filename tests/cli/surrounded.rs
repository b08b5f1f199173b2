//! A game inside other text: which part is played, and the one warning about the rest.

use crate::harness::{
    check, error, malformed_swap, no_game, run, swaps_ignored, text_ignored, warned,
};

#[test]
fn text_after_a_judge_game_is_reported_with_m() {
    let cat_n = "     1\t1\n     2\t1\n     3\t1 3\n";
    for (input, ball, m, word) in [
        ("2\n1\n1 2\n1 3\n", 1, 1, "1"),
        ("1\n2\n1 2\n2 3\n\x1a", 3, 2, r"\u{1a}"),
        (cat_n, 2, 1, "3"),
    ] {
        let warning = format!("ignored text after the game (M = {m}), starting with `{word}`");
        check(input, warned(ball, &warning));
    }
}

#[test]
fn text_after_the_list() {
    check("[\"1-2\"];\n", text_ignored(1, ";"));
    check("[\"1-2\"]\u{a0};\u{a0}x", text_ignored(1, ";"));
    check("[];", text_ignored(2, ";"));
}

#[test]
fn text_before_the_list() {
    for (input, ball, word) in [
        (r#"exchange=["1-2","2-3","1-3"]"#, 3, "exchange="),
        ("\u{feff}Example 1:\r\n\r\n['1-2']\r\n", 1, "Example"),
        ("- [\"1-2\"]\n", 1, "-"),
        ("swaps = [\n  '1-2',\n  '1-3',\n]\n", 3, "swaps"),
    ] {
        check(input, text_ignored(ball, word));
    }
}

#[test]
fn text_on_both_sides_shares_one_warning() {
    for (input, ball, word) in [
        (r#"sc(["1-2","2-3","1-3"])"#, 3, "sc("),
        (r#"sc(["1-2"]);"#, 1, "sc("),
        (r#"sc(["1-2"]) should return "1""#, 1, "sc("),
        ("```json\n[\"2-3\"]\n```\n", 3, "```json"),
    ] {
        check(input, text_ignored(ball, word));
    }
}

#[test]
fn quotes_that_cmd_exe_echoes() {
    check("'[\"1-2\",\"2-3\"]' \r\n", text_ignored(1, "'"));
}

#[test]
fn ignored_text_is_escaped_and_cut() {
    let input = format!("\x1b\u{4f8b}{}['1-2']", "x".repeat(19));
    let shown = format!(r"`\u{{1b}}\u{{4f8b}}{}`...", "x".repeat(18));
    let warning = format!("ignored text outside the list, starting with {shown}");
    check(&input, warned(1, &warning));
}

#[test]
fn brackets_of_a_type_or_an_index_are_passed_over() {
    for (input, word) in [
        (r#"const e: string[] = ["1-2"]"#, "const"),
        (r#"e: list[str] = ['1-2']"#, "e:"),
        (r#"e: Optional[list[str]] = ['1-2']"#, "e:"),
        (r#"let e: [&str; 1] = ["1-2"]"#, "let"),
        (r#"games[0][ ] = ["1-2"]"#, "games[0]["),
        (r#"games[0]["1-2"]"#, "games[0]"),
    ] {
        check(input, text_ignored(1, word));
    }
}

#[test]
fn index_that_looks_like_a_list_is_played() {
    let expected = swaps_ignored(1, "outside the list", "2-3");
    check(r#"m["1-2"] = ["2-3"]"#, expected);
}

#[test]
fn empty_brackets_after_text_are_not_an_empty_game() {
    for (input, found) in [
        (r#"String[] e = {"1-2"};"#, r#"`String[] e = {"1-2"}`..."#),
        (r#"String [ ] e;"#, "`String [ ] e;`"),
        ("sc([])", "`sc([])`"),
    ] {
        check(input, no_game(found));
    }
}

#[test]
fn bad_list_gets_its_own_error_even_before_a_good_one() {
    let expected = error("Q of swap 2 must be 1, 2 or 3, found `4`");
    check(r#"sc(["1-2","1-4"])"#, expected);
    for list in ["[1-2]", r#"["12"]"#, "['12']", "[['1-2'], ['1-3']]"] {
        let alone = run(list);
        assert_eq!(alone.status, Some(1), "list: {list}");
        check(&format!("sc({list}); sc(['2-3']);"), alone);
    }
}

#[test]
fn leading_bracket_is_always_the_list() {
    check("[] [a-b]", text_ignored(2, "[a-b]"));
    check("['2-3'] [a-b]", text_ignored(3, "[a-b]"));
    check("[INFO] ['1-2']", malformed_swap(1, "`INFO`"));
}

#[test]
fn leading_number_is_always_judge_notation() {
    let warning = "ignored text after the game (M = 1), starting with `[1-3]`";
    for input in ["1 1 1 3 [1-3]", " +1 1 1 3 [1-3]"] {
        check(input, warned(3, warning));
    }
    for n in ["4", "-1", "1.", "\u{ff11}"] {
        let message = format!("N must be 1, 2 or 3, found `{}`", n.escape_default());
        check(&format!("{n} ['1-2']"), error(&message));
    }
}

#[test]
fn a_million_brackets() {
    let opened = "[".repeat(1_000_000);
    for brackets in ["[]".repeat(500_000), format!("{opened}]"), opened] {
        for first in ['x', ']'] {
            let found = format!("`{first}{}`...", &brackets[..19]);
            assert_eq!(run(format!("{first}{brackets}")), no_game(&found));
        }
    }
}
