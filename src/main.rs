//! yukicoder No.26 "Shuffle Game" (<https://yukicoder.me/problems/no/26>), which is also
//! the Codewars kata "Guess the Hat": a ball lies under one of three cups; follow it.
//! The empty cups are alike, so its position is the whole state: fold the swaps over it.

use proconio::input;
use proconio::source::{once::OnceSource, Readable, Source};
use std::io::{self, BufRead, Error, ErrorKind, IsTerminal, Read, Write};
use std::{marker::PhantomData, process::ExitCode, str::FromStr};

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

/// The ball's final position, and the first token left over after the game, if any.
type Answer = (Position, Option<String>);

/// Judge notation: the start N, the count M, then M pairs `P Q`.
fn solve_judge(text: &str) -> io::Result<Answer> {
    let mut source = OnceSource::from(text);
    input! { from &mut source, n: Checked<Position>, m: Checked<u64> }
    let n = n.map_err(|found| must_be("N", POSITIONS, found))?;
    let m = m.map_err(|found| must_be("M", "a whole number from 0 to 2^64 - 1", found))?;
    // Pair by pair, because `[(_, _); m]` allocates up front and a huge M would abort.
    let swaps = (0..m).map(|index| {
        input! { from &mut source, p: Checked<Position>, q: Checked<Position> }
        valid_swap(index + 1, p, q)
    });
    Ok((play(n, swaps)?, source.next_token().map(String::from)))
}

/// Kata notation, from just after its `[`: `"1-2", "1-3"]`. The ball starts at 2.
fn solve_kata(text: &str) -> io::Result<Answer> {
    let unclosed = || must_be("the list", "closed by \"]\"", None);
    let (list, rest) = text.split_once(']').ok_or_else(unclosed)?;
    let items = list.trim().split_terminator(',').map(str::trim);
    let ball = play(Position(2), (1..).zip(items).map(kata_swap))?;
    Ok((ball, rest.split_whitespace().next().map(String::from)))
}

fn kata_swap((number, item): (u64, &str)) -> io::Result<Swap> {
    let inside = |quote| item.strip_prefix(quote)?.strip_suffix(quote);
    let pair = inside('"').or_else(|| inside('\''));
    let pair = pair.filter(|pair| !pair.contains(['"', '\''])); // else two items ran together
    match pair.and_then(|pair| pair.split_once('-')) {
        Some((p, q)) => valid_swap(number, parse(p.trim()), parse(q.trim())),
        _ => Err(must_be(&format!("swap {number}"), ITEM, Some(item.into()))),
    }
}

fn solve(text: &str) -> io::Result<Answer> {
    // Windows tools may put a byte order mark first, and it is not whitespace.
    let text = text.trim_start_matches('\u{feff}').trim_start();
    match text.strip_prefix('[') {
        Some(list) => solve_kata(list),
        None => solve_judge(text),
    }
}

const POSITIONS: &str = "1, 2 or 3";
const ITEM: &str = r#"a quoted pair like "1-2", then a comma or "]""#;

impl FromStr for Position {
    type Err = ();
    fn from_str(token: &str) -> Result<Self, ()> {
        match token.parse() {
            Ok(number @ 1..=3) => Ok(Position(number)),
            _ => Err(()),
        }
    }
}

/// A value, or what was found in its place: a bad token, or `None` at the end of input.
type Field<T> = Result<T, Option<String>>;

#[inline]
fn parse<T: FromStr>(token: &str) -> Field<T> {
    token.parse().map_err(|_| Some(token.into()))
}

/// Makes `input!` return an error where a bare `T` would make it panic.
struct Checked<T>(PhantomData<T>);

impl<T: FromStr> Readable for Checked<T> {
    type Output = Field<T>;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output {
        source.next_token().map_or(Err(None), parse)
    }
}

/// Runs for every swap, so it builds a message only once a field has failed.
#[inline]
fn valid_swap(number: u64, p: Field<Position>, q: Field<Position>) -> io::Result<Swap> {
    let p = p.map_err(|found| must_be(&format!("P of swap {number}"), POSITIONS, found))?;
    let q = q.map_err(|found| must_be(&format!("Q of swap {number}"), POSITIONS, found))?;
    Ok((p, q))
}

/// The kind `UnexpectedEof` marks a game that more input could still complete.
fn must_be(field: &str, allowed: &str, found: Option<String>) -> Error {
    let (kind, found) = match found {
        Some(token) => (ErrorKind::InvalidData, echo(&token)),
        None => (ErrorKind::UnexpectedEof, "end of input".into()),
    };
    Error::new(kind, format!("{field} must be {allowed}, found {found}"))
}

/// Quotes input for a message: cut short, and escaped to printable ASCII.
fn echo(token: &str) -> String {
    let head: String = token.chars().take(20).collect();
    let cut = if head == token { "" } else { "..." };
    format!("\"{}\"{cut}", head.escape_default())
}

const MAX_BYTES: usize = 16 << 20;

fn decode(bytes: &[u8]) -> io::Result<&str> {
    let refuse = |why| Error::new(ErrorKind::InvalidData, why);
    if bytes.len() > MAX_BYTES {
        return Err(refuse("input is over the limit of 16 MiB"));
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
        let count = read.map_err(|e| Error::new(e.kind(), format!("cannot read input: {e}")))?;
        match solve(decode(&bytes)?) {
            Err(e) if e.kind() == ErrorKind::UnexpectedEof && at_terminal && count > 0 => continue,
            outcome => return outcome,
        }
    }
}

// `println!` and `eprintln!` panic when a write fails; these two do not.
fn print(line: &str) -> io::Result<()> {
    let written = writeln!(io::stdout(), "{line}");
    written.map_err(|e| Error::new(e.kind(), format!("cannot write output: {e}")))
}

fn complain(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn report((Position(ball), extra): Answer) -> io::Result<()> {
    print(&ball.to_string())?;
    if let Some(token) = extra.as_deref().map(echo) {
        let warning = format!("warning: ignored text after the last swap, starting with {token}");
        complain(&warning);
    }
    Ok(())
}

const USAGE: &str = r#"usage: shuffle-game < FILE
Reads one game from standard input and prints the ball's final position: 1, 2 or 3.
  judge notation: the start N, the count M, then M lines "P Q"
  kata notation:  a list such as ["1-2","2-3"]; the ball starts at 2"#;

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match args.as_slice() {
        [] => solve_stdin().and_then(report),
        [flag] if flag == "-h" || flag == "--help" => print(USAGE),
        _ => {
            complain(USAGE);
            return ExitCode::from(2);
        }
    };
    if let Err(error) = outcome {
        complain(&format!("error: {error}"));
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
