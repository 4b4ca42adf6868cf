//! Builds the contenders, runs them by turns, and prints Markdown tables.
//!
//! With the argument `run` or `compile`, it does only that half.

mod compile_time;
mod run_time;

use std::path::Path;
use std::process::Command;

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

fn main() {
    let half = std::env::args().nth(1);
    if half.as_deref() != Some("compile") {
        run_time::report();
    }
    if half.as_deref() != Some("run") {
        compile_time::report();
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
