//! Go's `[]string{...}` starts like an empty list. It is refused if a quoted swap comes before
//! the last `}`, or if no `}` follows its `{`. A `}{`, as in `[]interface{}{`, closes nothing.
//! Braces are not counted, so `[]Swap{{}` passes as closed.

use crate::harness::{check, error, swaps_ignored, text_ignored, Outcome};

fn not_a_list() -> Outcome {
    error(r#"[] before a letter is a type; give the list alone, like ["1-2","2-3"]"#)
}

fn cut_off() -> Outcome {
    error(r#"the Go slice must be closed by "}", found end of input"#)
}

#[test]
fn slice_of_swaps_is_refused() {
    for input in [
        r#"[]string{"1-2","2-3"}"#,
        r#"[]string {"1-2"}"#,
        r#"[]interface{}{"1-2"}"#,
        r#"[]pkg.Swap{"1-2"}"#,
        r#"[]string{"1-2"}, []int{1}"#,
        "\u{feff} []Swap{\r\n\t\"1-3\",\r\n}\r\n",
    ] {
        check(input, not_a_list());
    }
}

#[test]
fn slice_without_swaps_is_the_empty_game() {
    check(r#"[]string{}, "2""#, text_ignored(2, "string{},"));
    check("[]string{} // {", text_ignored(2, "string{}"));
}

#[test]
fn swap_after_the_last_brace_is_only_ignored_text() {
    for input in [r#"[]string{} // e.g. "1-2""#, "[]string{}\n[\"1-2\"]"] {
        check(input, swaps_ignored(2, "outside the list", "1-2"));
    }
}

#[test]
fn pieces_around_braces_do_not_join_into_a_swap() {
    check(
        r#"[]string{"1}{-2"}"#,
        text_ignored(2, r#"string{"1}{-2"}"#),
    );
}

#[test]
fn slice_left_open_is_cut_off() {
    for input in ["[]string{", "[]string{\n\"1-2\",\n"] {
        check(input, cut_off());
    }
}

#[test]
fn braces_are_not_counted() {
    check("[]Swap{{}", text_ignored(2, "Swap{{}"));
}

#[test]
fn only_a_type_name_and_a_brace_make_a_slice() {
    for input in [
        r#"[]is empty, unlike ["1-2"]"#,
        r#"[]is empty, unlike {"1-2"}"#,
        r#"[]is empty {"1-2"}"#,
        r#"[]2{"1-2"}"#,
        r#"[]or["1-2"]"#,
        r#"[],{"1-2"}"#,
        r#"[ ]string{"1-2"}"#,
    ] {
        check(input, swaps_ignored(2, "outside the list", "1-2"));
    }
    check("[] note {", text_ignored(2, "note"));
}

#[test]
fn slice_after_the_list_is_only_ignored_text() {
    let expected = swaps_ignored(1, "outside the list", "3-1");
    check(r#"["1-2"] []string{"3-1"}"#, expected);
}

#[cfg(unix)]
mod at_a_terminal {
    use super::*;
    use crate::harness::type_in;

    #[test]
    fn slice_of_swaps_is_refused_as_when_piped() {
        for keys in [
            "[]string{\n\t\"1-2\",\n}\n",
            "[]string{\n\t// first\n\t\"1-2\",\n}\n",
            "[]interface{}{\n\t\"1-2\",\n}\n",
        ] {
            assert_eq!(type_in(keys), not_a_list(), "keys: {keys:?}");
            check(keys, not_a_list());
        }
    }

    #[test]
    fn open_slice_waits_for_its_brace() {
        assert_eq!(type_in("[]string{\n}\n"), text_ignored(2, "string{"));
        assert_eq!(type_in("[]string{\n\x04"), cut_off());
        assert_eq!(type_in("[]string{\n\"1-2\",\n\x04"), cut_off());
    }

    #[test]
    fn empty_game_on_one_line_is_answered_at_once() {
        assert_eq!(type_in("[]string{}\n"), text_ignored(2, "string{}"));
        assert_eq!(type_in("[] // {\n"), text_ignored(2, "//"));
    }
}
