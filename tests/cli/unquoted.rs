//! An item that starts like a bare pair, `1-`, `2-` or `3-`, gets advice on quoting for a shell.

use crate::harness::{check, error, malformed_swap, Outcome};

fn lacks_quotes(number: usize, found: &str) -> Outcome {
    let fault = format!("swap {number} lacks its quotes (found {found})");
    let cause = "a shell may have removed them";
    let cure = "use double quotes inside the list and single quotes around it";
    let example = r#"'["1-2","2-3"]'"#;
    error(&format!("{fault}: {cause}; {cure}, as in {example}"))
}

#[test]
fn list_as_bash_leaves_it() {
    check("[1-2,1-3]\n", lacks_quotes(1, "`1-2`"));
    check("[1-2, 2-3]\n", lacks_quotes(1, "`1-2`"));
    check("[3-1]\n", lacks_quotes(1, "`3-1`"));
}

#[test]
fn bare_swaps_on_two_lines() {
    check("[1-2\n1-3]\n", lacks_quotes(1, r"`1-2\n1-3`"));
}

#[test]
fn bare_swap_after_a_quoted_one() {
    check(r#"["1-2", 1-3]"#, lacks_quotes(2, "`1-3`"));
}

#[test]
fn item_that_does_not_start_like_a_pair_gets_the_general_error() {
    for (input, found) in [
        ("[1,2]", "`1`"),
        (r#"[2026-01-02 10:00] ["1-2"]"#, "`2026-01-02 10:00`"),
        ("[0-1]", "`0-1`"),
        ("[4-1]", "`4-1`"),
        ("[\u{201c}1-2\u{201d}]", r"`\u{201c}1-2\u{201d}`"),
    ] {
        check(input, malformed_swap(1, found));
    }
}

#[test]
fn index_is_not_played_as_a_bare_swap() {
    check(r#"games[2-1] = ["1-2"]"#, lacks_quotes(1, "`2-1`"));
}

#[cfg(unix)]
#[test]
fn bare_swap_at_a_terminal_is_reported_at_once() {
    use crate::harness::type_in;
    assert_eq!(type_in("[1-2]\n"), lacks_quotes(1, "`1-2`"));
}

#[test]
fn bare_swap_is_escaped_and_cut() {
    check("[1-2\r\n\x1b[2J]", lacks_quotes(1, r"`1-2\r\n\u{1b}[2J`"));
    let head = format!("1-{}", "9".repeat(18));
    check(
        &format!("[{head}9]"),
        lacks_quotes(1, &format!("`{head}`...")),
    );
}
