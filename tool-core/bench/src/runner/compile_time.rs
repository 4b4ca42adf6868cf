//! What `cargo` spends on a user's crate, and what it makes of it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::program::{Library, Program};
use crate::{PACKAGE, cargo, heading, median, row, run};

const LIBRARIES: [Library; 3] = [Library::ToolCore, Library::Plain, Library::Rmcp];
const LARGE: Program = Program { tools: 200, fields: 6 };

pub fn build() {
    let [ours, plain, rmcp] = by_turns(3, |library, _| {
        let folder = scratch(library, &Program { tools: 1, fields: 6 }.listing(library));
        run(&mut cargo(&folder, &["fetch"]));
        run(&mut cargo(&folder, &["clean"]));
        cpu_seconds(&mut cargo(&folder, &["build"]))
    });
    heading(&[
        "A clean build, CPU seconds",
        "tool-core",
        "serde and schemars",
        "rmcp",
        "Ours / rmcp",
    ]);
    println!("| One tool | {ours:.1} | {plain:.1} | {rmcp:.1} | {:.2}x |", ours / rmcp);
}

pub fn check() {
    check_heading("`cargo check`, CPU seconds");
    for program in [Program { tools: 20, fields: 6 }, Program { tools: 20, fields: 60 }, LARGE] {
        // The median passes over the first round, which checks the dependencies too.
        let seconds = by_turns(7, |library, _| {
            let folder = scratch(library, &program.listing(library));
            cpu_seconds(&mut cargo(&folder, &["check"]))
        });
        check_row(program, seconds);
    }
}

/// Each round rewrites the doc comment of the first tool.
pub fn edit() {
    check_heading("After a one-line edit, CPU seconds");
    let seconds = by_turns(7, |library, round| {
        let doc = format!("/// Search tracker number {round}");
        let source = LARGE.listing(library).replacen("/// Search the tracker", &doc, 1);
        cpu_seconds(cargo(&scratch(library, &source), &["check"]).env("CARGO_INCREMENTAL", "1"))
    });
    check_row(LARGE, seconds);
}

pub fn size() {
    heading(&["A stripped release build, KB", "serde and schemars", "tool-core adds", "rmcp adds"]);
    for (label, tools) in [("One tool", 1), ("20 tools", 20)] {
        let [ours, plain, rmcp] = LIBRARIES.map(|library| {
            let folder = scratch(library, &Program { tools, fields: 6 }.serving(library));
            run(&mut cargo(&folder, &["build", "--release"]));
            fs::metadata(folder.join("target/release/scratch")).unwrap().len() as f64 / 1e3
        });
        let cells = [plain, ours - plain, rmcp - plain].map(|size| format!("{size:.0}"));
        row(label, &cells);
    }
}

fn check_heading(title: &str) {
    heading(&[title, "tool-core", "serde and schemars", "rmcp", "Ours / plain", "rmcp / plain"]);
}

fn check_row(Program { tools, fields }: Program, [ours, plain, rmcp]: [f64; 3]) {
    let seconds = [ours, plain, rmcp].map(|seconds| format!("{seconds:.2}"));
    let ratios = [ours, rmcp].map(|seconds| format!("{:.2}x", seconds / plain));
    row(&format!("{tools} tools of {fields} fields"), &[&seconds[..], &ratios].concat());
}

/// The median of `measure(library, round)`, in the order of `LIBRARIES`.
fn by_turns(rounds: usize, measure: impl Fn(Library, usize) -> f64) -> [f64; 3] {
    let mut samples = [const { Vec::new() }; 3];
    for round in 0..rounds {
        for (library, samples) in LIBRARIES.into_iter().zip(&mut samples) {
            samples.push(measure(library, round));
        }
    }
    samples.map(median)
}

/// Writes a crate with this `main.rs`, and gives its folder.
fn scratch(library: Library, source: &str) -> PathBuf {
    let dependency = match library {
        Library::ToolCore => r#"tool-core = { path = "../../../.." }"#,
        Library::Plain => "",
        Library::Rmcp => r#"rmcp = "3.17""#,
    };
    let manifest = format!(
        r#"[workspace]
[package]
name = "scratch"
edition = "2024"
[profile.release]
strip = true
[dependencies]
schemars = "1"
serde = {{ version = "1", features = ["derive"] }}
serde_json = "1"
{dependency}
"#
    );
    let folder = Path::new(PACKAGE).join(format!("target/scratch/{library:?}"));
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.join("src/main.rs"), source).unwrap();
    folder
}

/// The user and system time of the command and the processes that it starts.
fn cpu_seconds(command: &mut Command) -> f64 {
    let before = children_cpu_seconds();
    run(command);
    children_cpu_seconds() - before
}

fn children_cpu_seconds() -> f64 {
    // SAFETY: `rusage` is plain data, which the call fills.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage);
        usage
    };
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    seconds(usage.ru_utime) + seconds(usage.ru_stime)
}
