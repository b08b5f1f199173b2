//! These tests run the real binary and check its stdout, stderr and exit status.

mod harness;
mod sample_files;

mod accepted;
mod arguments;
mod go_slices;
#[cfg(target_os = "linux")]
mod long_lines;
mod oracle;
mod rejected;
mod samples;
#[cfg(target_os = "linux")]
mod streams;
mod surrounded;
#[cfg(unix)]
mod terminal;
mod unplayed;
mod unquoted;
