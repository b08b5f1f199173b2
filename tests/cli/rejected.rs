//! Bad input: one error line, an empty stdout and exit status 1.

use crate::harness::{check, error, malformed_swap, no_game, run, MAX_BYTES};

const END: &str = "end of input";

#[track_caller]
fn bad_position(input: &str, field: &str, found: &str) {
    let message = format!("{field} must be 1, 2 or 3, found {found}");
    check(input, error(&message));
}

#[test]
fn position_out_of_range() {
    bad_position("0\n1\n1 2\n", "N", "`0`");
    bad_position("4\n0\n", "N", "`4`");
    bad_position("1\n1\n257 2\n", "P of swap 1", "`257`");
    bad_position("1\n1\n1 -1\n", "Q of swap 1", "`-1`");
    bad_position(r#"["0-1"]"#, "P of swap 1", "`0`");
}

#[test]
fn bad_swap_that_misses_the_ball() {
    bad_position("1\n2\n2 3\n2 4\n", "Q of swap 2", "`4`");
    bad_position(r#"["1-3","1-4"]"#, "Q of swap 2", "`4`");
}

#[test]
fn position_that_is_not_a_number() {
    bad_position("1st\n1\n1 2\n", "N", "`1st`");
    bad_position("1\n1\n1,2\n", "P of swap 1", "`1,2`");
    bad_position("1\n1\n1 2.0\n", "Q of swap 1", "`2.0`");
    bad_position(r#"["1-2-3"]"#, "Q of swap 1", "`2-3`");
    bad_position(r#"["-2"]"#, "P of swap 1", "``");
}

#[test]
fn bad_or_missing_count() {
    for (input, found) in [
        ("1\n", END),
        ("1\n-1\n", "`-1`"),
        ("1\ntwo\n", "`two`"),
        ("1\n18446744073709551616\n", "`18446744073709551616`"),
    ] {
        let message = format!("M must be a whole number from 0 to 2^64 - 1, found {found}");
        check(input, error(&message));
    }
}

#[test]
fn neither_a_number_nor_a_list() {
    for (input, found) in [
        ("", END),
        ("\u{feff} \r\n", END),
        ("one\r\n", "`one`"),
        (r#"List.of("1-2","2-3")"#, r#"`List.of("1-2","2-3")`"#),
        (r#""1-2","2-3""#, r#"`"1-2","2-3"`"#),
        (r#"new String[]{"1-2"}"#, r#"`new String[]{"1-2"}`"#),
    ] {
        check(input, no_game(found));
    }
}

#[test]
fn truncated_input() {
    bad_position("1\n1\n1", "Q of swap 1", END);
    bad_position("1\n2\n1 2\n", "P of swap 2", END);
    bad_position("1\n18446744073709551615\n1 2\n", "P of swap 2", END);
}

#[test]
fn malformed_list() {
    for (input, number, found) in [
        (r#"["12"]"#, 1, r#"`"12"`"#),
        (r#"["1-2']"#, 1, r#"`"1-2'`"#),
        (r#"["]"#, 1, r#"`"`"#),
        (r#"[["1-2"]]"#, 1, r#"`["1-2"`"#),
        (r#"["1-2" "2-3"]"#, 1, r#"`"1-2" "2-3"`"#),
        (r#"[,]"#, 1, "``"),
        (r#"["1-2",,"2-3"]"#, 2, "``"),
    ] {
        check(input, malformed_swap(number, found));
    }
}

#[test]
fn unclosed_list() {
    let message = r#"the list must be closed by "]", found end of input"#;
    for input in ["[", r#"["1-2""#, "[\"1-2\",\n"] {
        check(input, error(message));
    }
}

#[test]
fn echoed_quotes_stay_as_typed() {
    for (input, number, found) in [
        (r#"["2-3, 1-2, 1-3"]"#, 1, r#"`"2-3`"#),
        (r#"\["2-3","1-2"\]"#, 2, r#"`"1-2"\\`"#),
        (r#""[""1-2"",""2-3""]""#, 1, r#"`""1-2""`"#),
        ("['1-2' '2-3']", 1, "`'1-2' '2-3'`"),
        (r#"[\"1-2\']"#, 1, r#"`\\"1-2\\'`"#),
    ] {
        check(input, malformed_swap(number, found));
    }
}

#[test]
fn echoed_token_is_escaped() {
    check("\x1b[2J\0", no_game(r"`\u{1b}[2J\u{0}`"));
    bad_position("\u{ff11}\n0\n", "N", r"`\u{ff11}`");
    bad_position("[\"1-2\n3\"]", "Q of swap 1", r"`2\n3`");
    bad_position(r#"["1-2\n3"]"#, "Q of swap 1", r"`2\\n3`");
}

#[test]
fn echoed_token_is_cut_after_twenty_characters() {
    let head = "9".repeat(19);
    let whole = format!(r"`{head}\u{{e9}}`");
    bad_position(&format!("{head}\u{e9}"), "N", &whole);
    bad_position(&format!("{head}\u{e9}x"), "N", &format!("{whole}..."));
}

#[test]
fn input_that_is_not_utf8() {
    let utf16 = b"\xff\xfe1\0 \x000\0";
    assert_eq!(run(utf16), error("input is not UTF-8"));
    assert_eq!(run(b"1 1 1 3 \xe9"), error("input is not UTF-8"));
}

#[test]
fn oversized_input_is_refused_before_decoding() {
    let input = vec![0xff; MAX_BYTES + 1];
    assert_eq!(run(input), error("input is over the limit of 16 MiB"));
}
