//! Builds the contenders, runs them by turns, and prints Markdown tables.
//!
//! With the argument `run`, `build` or `check`, it does only that part.

mod compile_time;
mod run_time;

use std::path::Path;
use std::process::Command;

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

fn main() {
    let wanted = std::env::args().nth(1);
    let parts: [(&str, fn()); 3] =
        [("run", run_time::report), ("build", compile_time::build), ("check", compile_time::check)];
    for (name, part) in parts {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            part();
        }
    }
}

fn cargo(folder: &Path, arguments: &[&str]) {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(folder).args(arguments).arg("--quiet");
    cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_TARGET_DIR", folder.join("target"));
    assert!(cargo.status().unwrap().success(), "cargo {arguments:?} failed in {folder:?}");
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
