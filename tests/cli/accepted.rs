//! Untidy input that still gets its answer.

use crate::harness::{answer, check, run, MAX_BYTES};

#[test]
fn any_whitespace_layout() {
    for input in [
        "1\r\n2\r\n1 2\r\n2 3\r\n",
        "1\n2\n1\t2\n2\t3\n",
        "\n\n 1 \n\n2\n\n1  2\n2 3\n\n\n",
        "1 2 1 2 2 3\n",
        "1\n2\n1 2\n2 3",
        "1\n2\n1\u{3000}2\n2\u{a0}3\n",
    ] {
        check(input, answer(3));
    }
}

#[test]
fn byte_order_mark() {
    check("\u{feff}1\r\n1\r\n1 3\r\n", answer(3));
    check("\u{feff}\r\n[\"1-2\"]\r\n", answer(1));
}

#[test]
fn numbers_that_a_plain_solution_reads() {
    check("01\n+1\n+1 003\n", answer(3));
}

#[test]
fn games_outside_the_judges_promises() {
    check("3\n0\n", answer(3));
    check("1\n2\n1 1\n1 3\n", answer(3));
    check(&format!("1\n201\n{}", "1 2\n".repeat(201)), answer(2));
    check("[]", answer(2));
    check("[ \n ]\n", answer(2));
}

#[test]
fn kata_lists_as_written_in_code() {
    for input in [
        r#"  [ "1-2" , "1-3" ]  "#,
        "[\"1-2\",\u{a0}\"1-3\"]\u{a0}\n",
        r#"["1 - 2", " 1-3 "]"#,
        r#"['1-2', '1-3']"#,
        r#"['1-2', "1-3",]"#,
        "['1-2', '1-3',\u{a0}]",
        "[\r\n\t\"1-2\",\r\n\t\"1-3\",\r\n]\r\n",
    ] {
        check(input, answer(3));
    }
}

#[test]
fn input_of_exactly_the_size_limit() {
    let mut input = b"1 1 1".to_vec();
    input.resize(MAX_BYTES - 1, b' ');
    input.push(b'3');
    assert_eq!(run(input), answer(3));
}
