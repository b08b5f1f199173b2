//! yukicoder No.26 "Shuffle Game" (<https://yukicoder.me/problems/no/26>), which is also
//! the Codewars kata "Guess the Hat": a ball lies under one of three cups; follow it.
//! The empty cups are alike, so its position is the whole state: fold the swaps over it.

use proconio::input;
use proconio::source::{once::OnceSource, Readable, Source};
use std::io::{self, BufRead, Error, ErrorKind, IsTerminal, Read, Write};
use std::{fmt::Display, process::ExitCode};

/// Where a cup stands: 1, 2 or 3.
#[derive(Clone, Copy, PartialEq)]
struct Position(u8);
type Swap = (Position, Position);

fn after_swap(ball: Position, (p, q): Swap) -> Position {
    match ball {
        _ if ball == p => q,
        _ if ball == q => p,
        _ => ball,
    }
}

/// Folds the swaps as they are read, and stops at the first bad one.
fn play(n: Position, mut swaps: impl Iterator<Item = io::Result<Swap>>) -> io::Result<Position> {
    swaps.try_fold(n, |ball, swap| Ok(after_swap(ball, swap?)))
}

struct Answer {
    ball: Position,
    warning: Option<String>,
}

/// Judge notation: the start N, the count M, then M pairs `P Q`.
fn solve_judge(text: &str) -> io::Result<Answer> {
    let mut source = OnceSource::from(text);
    // `input!` would panic on a bad `u8`; read as `Position` or `Count`, a value is a `Result`.
    input! { from &mut source, n: Position, m: Count }
    let n = n.map_err(|e| about("N", e))?;
    let m = m.map_err(|e| about("M", e))?;
    // Pair by pair, because `[(_, _); m]` allocates up front and a huge M would abort.
    let swaps = (0..m).map(|index| {
        input! { from &mut source, p: Position, q: Position }
        valid_swap(index + 1, p, q)
    });
    let ball = play(n, swaps)?;
    let place = format!("after the game (M = {m})");
    let warning = warning_about(text, source.next_token(), &place);
    Ok(Answer { ball, warning })
}

/// Kata notation, split at its `[`: `sc(` and `"1-2", "1-3"])`. The ball starts at 2.
fn solve_kata(before: &str, rest: &str) -> io::Result<Answer> {
    let unclosed = || about("the list", must_be("closed by \"]\"", None));
    let (list, after) = rest.split_once(']').ok_or_else(unclosed)?;
    let items = list.trim().split_terminator(',').map(str::trim);
    let ball = play(Position(2), (1..).zip(items).map(kata_swap))?;
    let text = format!("{before} {after}");
    let warning = warning_about(&text, text.split_whitespace().next(), "outside the list");
    Ok(Answer { ball, warning })
}

fn kata_swap((number, item): (u64, &str)) -> io::Result<Swap> {
    let inside = |quote| item.strip_prefix(quote)?.strip_suffix(quote);
    let pair = inside('"').or_else(|| inside('\''));
    let pair = pair.filter(|pair| !pair.contains(['"', '\''])); // else two items ran together
    let malformed = || about(&format!("swap {number}"), why_malformed(item));
    let (p, q) = pair.and_then(|s| s.split_once('-')).ok_or_else(malformed)?;
    valid_swap(number, position(Some(p.trim())), position(Some(q.trim())))
}

/// Says why a list's item is not a swap. Bash turns `echo ["1-2"]` into `[1-2]`, but bare pairs
/// cannot be accepted, or `games[2-1] = ["1-2"]` would play the index.
fn why_malformed(item: &str) -> Error {
    let starts_like_pair = matches!(item.as_bytes(), [b'1'..=b'3', b'-', ..]);
    if !starts_like_pair {
        let allowed = r#"a quoted pair like "1-2", then a comma or "]""#;
        return must_be(allowed, Some(item));
    }
    let fault = format!("lacks its quotes (found {})", excerpt(item));
    let cure = "use double quotes inside the list and single quotes around it";
    let example = r#"'["1-2","2-3"]'"#;
    let why = format!("{fault}: a shell may have removed them; {cure}, as in {example}");
    Error::new(ErrorKind::InvalidData, why)
}

/// Finds the list's `[`. Other brackets, as in `string[]`, are passed over whole, in linear time.
fn list_start(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find('[')?;
        let brackets = text[at..].split_inclusive(']').next()?;
        let starts_text = at == 0;
        let ends_text = brackets == "["; // at a terminal, the list may go on in the next line
        let holds_quote_or_hyphen = brackets.contains(['"', '\'', '-']);
        if starts_text || ends_text || holds_quote_or_hyphen {
            return Some(at);
        }
        from = at + brackets.len();
    }
}

/// Go's `[]string{"1-2"}` starts like an empty list, and playing that would miss its swaps.
fn check_go_slice(text: &str) -> io::Result<()> {
    let Some(body) = go_slice_body(text) else {
        return Ok(());
    };
    // The `}` in `[]interface{}{` ends the type, not the slice.
    if !body.replace("}{", "").contains('}') {
        return Err(about("the Go slice", must_be("closed by \"}\"", None)));
    }
    let (before_last_brace, _) = body.rsplit_once('}').unwrap_or_default();
    if first_quoted_swap(before_last_brace).is_some() {
        let why = r#"[] before a letter is a type; give the list alone, like ["1-2","2-3"]"#;
        return Err(Error::new(ErrorKind::InvalidData, why));
    }
    Ok(())
}

/// Gives all that follows the `{`, if the text starts with `[]`, one word and `{`.
fn go_slice_body(text: &str) -> Option<&str> {
    let (name, body) = text.strip_prefix("[]")?.split_once('{')?;
    let is_word = name.starts_with(char::is_alphabetic) && name.split_whitespace().count() == 1;
    is_word.then_some(body)
}

fn solve(text: &str) -> io::Result<Answer> {
    // Windows tools may put a byte order mark first, and it is not whitespace.
    let text = text.trim_start_matches('\u{feff}').trim();
    let unsigned = text.trim_start_matches(['+', '-']);
    if unsigned.starts_with(char::is_numeric) {
        return solve_judge(text);
    }
    check_go_slice(text)?;
    let allowed = "judge notation (N M P Q ...) or kata notation (a list in square brackets \
        like [\"1-2\",\"2-3\"], which needs at least one swap if it follows other text)";
    let found = (!text.is_empty()).then_some(text);
    let at = list_start(text).ok_or_else(|| about("input", must_be(allowed, found)))?;
    solve_kata(&text[..at], &text[at + 1..])
}

/// Warns if a word was ignored, showing the first quoted swap in `text` or else that word.
/// `text` must leave out a played list, but may keep a judge game, which has no quotes.
fn warning_about(text: &str, first_ignored: Option<&str>, place: &str) -> Option<String> {
    let word = first_ignored?;
    let (what, start) = match first_quoted_swap(text) {
        Some((p, q)) => ("swaps were ignored", excerpt(&format!("{}-{}", p.0, q.0))),
        None => ("ignored text", excerpt(word)),
    };
    Some(format!("{what} {place}, starting with {start}"))
}

/// Looks for five characters like `"1-2"`, with any whitespace between them.
fn first_quoted_swap(text: &str) -> Option<Swap> {
    let unspaced: String = text.split_whitespace().collect();
    unspaced.as_bytes().windows(5).find_map(|five| match *five {
        [open @ (b'"' | b'\''), p @ b'1'..=b'3', b'-', q @ b'1'..=b'3', close] if open == close => {
            Some((Position(p - b'0'), Position(q - b'0')))
        }
        _ => None,
    })
}

// `input!` calls these two readers, and binds whatever their `Output` is.
impl Readable for Position {
    type Output = io::Result<Position>;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output {
        position(source.next_token())
    }
}

struct Count;
impl Readable for Count {
    type Output = io::Result<u64>;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output {
        let token = source.next_token();
        let count = token.and_then(|token| token.parse().ok());
        count.ok_or_else(|| must_be("a whole number from 0 to 2^64 - 1", token))
    }
}

/// Pairs P and Q, or names the first that is bad. Inlined, because it runs for every swap.
#[inline]
fn valid_swap(number: u64, p: io::Result<Position>, q: io::Result<Position>) -> io::Result<Swap> {
    let p = p.map_err(|e| about(&format!("P of swap {number}"), e))?;
    let q = q.map_err(|e| about(&format!("Q of swap {number}"), e))?;
    Ok((p, q))
}

#[inline]
fn position(token: Option<&str>) -> io::Result<Position> {
    match token.map(str::parse) {
        Some(Ok(number @ 1..=3)) => Ok(Position(number)),
        _ => Err(must_be("1, 2 or 3", token)),
    }
}

/// The kind `UnexpectedEof` marks a game that more input could still complete.
fn must_be(allowed: &str, found: Option<&str>) -> Error {
    let (kind, found) = match found {
        Some(token) => (ErrorKind::InvalidData, excerpt(token)),
        None => (ErrorKind::UnexpectedEof, "end of input".into()),
    };
    Error::new(kind, format!("must be {allowed}, found {found}"))
}

/// Says what an error is about, as in "N must be ...".
fn about(subject: &str, error: Error) -> Error {
    Error::new(error.kind(), format!("{subject} {error}"))
}

/// Shows input in a message: between backticks, cut short, and escaped to printable ASCII.
/// Quotes stay as typed, because the kata notation is made of them.
fn excerpt(token: &str) -> String {
    let head: String = token.chars().take(20).collect();
    let cut = if head == token { "" } else { "..." };
    let escape = |c: char| match c {
        '"' | '\'' => c.to_string(),
        _ => c.escape_default().to_string(),
    };
    format!("`{}`{cut}", head.chars().map(escape).collect::<String>())
}

const MAX_BYTES: usize = 16 << 20;

/// Gives the input as text, unless it is too long, was seen to be cut, or is not UTF-8.
fn whole_text(bytes: &[u8], at_terminal: bool) -> io::Result<&str> {
    let refuse = |why| Error::new(ErrorKind::InvalidData, why);
    if bytes.len() > MAX_BYTES {
        return Err(refuse("input is over the limit of 16 MiB"));
    }
    // A Linux terminal cuts a long line to 4,095 bytes without a sign; other cuts go unseen.
    // Not `>=`: a longer line may be whole, as in raw mode or when sent in parts with Ctrl-D.
    if at_terminal && bytes.split(|&b| b == b'\n').any(|line| line.len() == 4095) {
        return Err(refuse("the terminal cut a long line; pipe the game in"));
    }
    std::str::from_utf8(bytes).map_err(|_| refuse("input is not UTF-8"))
}

/// Reads a pipe or a file to its end, but a terminal only until the game is complete.
fn solve_stdin() -> io::Result<Answer> {
    let at_terminal = io::stdin().is_terminal();
    let mut stdin = io::stdin().lock().take(MAX_BYTES as u64 + 1);
    let mut bytes = Vec::new();
    loop {
        let read = match at_terminal {
            true => stdin.read_until(b'\n', &mut bytes),
            false => stdin.read_to_end(&mut bytes),
        };
        let count = read.map_err(|e| about("cannot read input:", e))?;
        // Ctrl-D on an empty line gives no bytes, so `count > 0` lets it end an unfinished game.
        match solve(whole_text(&bytes, at_terminal)?) {
            Err(e) if e.kind() == ErrorKind::UnexpectedEof && at_terminal && count > 0 => continue,
            outcome => return outcome,
        }
    }
}

// `println!` and `eprintln!` panic when a write fails; these two do not.
fn print(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}").map_err(|e| about("cannot write output:", e))
}

fn complain(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn print_answer(answer: Answer) -> io::Result<()> {
    print(answer.ball.0)?;
    if let Some(warning) = answer.warning {
        complain(format!("warning: {warning}"));
    }
    Ok(())
}

const USAGE: &str = r#"usage: cat FILE | shuffle-game
Reads one game from standard input and prints the ball's final position: 1, 2 or 3.
  judge notation: the start N, the count M, then M lines "P Q"
  kata notation:  a list such as ["1-2","2-3"]; the ball starts at 2"#;

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match args.as_slice() {
        [] => solve_stdin().and_then(print_answer),
        [flag] if flag == "-h" || flag == "--help" => print(USAGE),
        _ => {
            complain(USAGE);
            return ExitCode::from(2);
        }
    };
    if let Err(error) = outcome {
        complain(format!("error: {error}"));
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
