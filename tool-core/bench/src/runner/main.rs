//! Builds the contenders, runs them by turns, and prints Markdown tables.

mod compile_time;
mod figures;
mod program;
mod run_time;

use std::path::Path;
use std::process::{Command, ExitCode};

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

const USAGE: &str = "\
With no argument, it runs every part. Or name one:
  contenders    only build what `run` needs
  run [words]   the time and memory of calls and arrays, or of the cases with these words
  build         a clean debug build
  check         `cargo check` of the user's crate
  edit          the same after a one-line edit, incremental
  size          what a release build gains in size";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        [] => {
            run_time::report("");
            compile_time::build();
            compile_time::check();
            compile_time::edit();
            compile_time::size();
        }
        ["contenders"] => figures::build_contenders(),
        ["run"] => run_time::report(""),
        ["run", words] => run_time::report(words),
        ["build"] => compile_time::build(),
        ["check"] => compile_time::check(),
        ["edit"] => compile_time::edit(),
        ["size"] => compile_time::size(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// A quiet `cargo` for the package in `folder`, with no incremental compilation.
fn cargo(folder: &Path, arguments: &[&str]) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(folder).args(arguments).arg("--quiet");
    cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_TARGET_DIR", folder.join("target"));
    cargo
}

fn run(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?} failed");
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

fn row(label: &str, cells: &[String]) {
    println!("| {label} | {} |", cells.join(" | "));
}
