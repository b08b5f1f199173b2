//! A swap that starts with a digit has no quotes, and the error names the likely cause: a shell.

use crate::harness::{check, error, malformed_swap, Outcome};

fn lacks_quotes(number: usize, found: &str) -> Outcome {
    let fault = format!("swap {number} lacks its quotes (found {found})");
    let cause = "a shell may have removed them";
    let cure = r#"single quotes around the whole list keep them, as in '["1-2","2-3"]'"#;
    error(&format!("{fault}: {cause}; {cure}"))
}

#[test]
fn list_as_bash_leaves_it() {
    check("[1-2,1-3]\n", lacks_quotes(1, "`1-2`"));
}

#[test]
fn bare_swap_after_a_quoted_one() {
    check(r#"["1-2", 1-3]"#, lacks_quotes(2, "`1-3`"));
}

#[test]
fn shell_is_not_blamed_for_other_faults() {
    let curly = r"`\u{201c}1-2\u{201d}`";
    check("[\u{201c}1-2\u{201d}]", malformed_swap(1, curly));
    check(r#"[INFO] ["1-2"]"#, malformed_swap(1, "`INFO`"));
}

#[test]
fn index_is_not_played_as_a_bare_swap() {
    check(r#"games[2-1] = ["1-2"]"#, lacks_quotes(1, "`2-1`"));
}

#[test]
fn bare_swap_is_escaped_and_cut() {
    check("[1-2\r\n\x1b[2J]", lacks_quotes(1, r"`1-2\r\n\u{1b}[2J`"));
    let head = "9".repeat(20);
    check(
        &format!("[{head}9]"),
        lacks_quotes(1, &format!("`{head}`...")),
    );
}
