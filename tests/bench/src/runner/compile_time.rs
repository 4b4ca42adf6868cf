//! CPU time of `cargo`, on crates that are written here.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{PACKAGE, cargo, heading, median};

const OURS: &str = r#"tool-core = { path = "../../../../../tool-core" }"#;
const RMCP: &str = r#"rmcp = "3.17""#;

pub fn build() {
    let [ours, plain, rmcp] = [scratch("ours", OURS), scratch("plain", ""), scratch("rmcp", RMCP)];
    let programs = [
        (&ours, program(true, 1, 6)),
        (&plain, program(false, 1, 6)),
        (&rmcp, program(false, 1, 6)),
    ];
    let [own, bare, peer] = by_turns(3, &programs, |folder| {
        cargo(folder, &["fetch"]);
        cargo(folder, &["clean"]);
        cpu_seconds(|| cargo(folder, &["build"]))
    });
    heading(&["CPU seconds", "tool-core", "serde and schemars", "rmcp", "Ours / rmcp"]);
    println!("| One tool | {own:.1} | {bare:.1} | {peer:.1} | {:.2}x |", own / peer);
}

pub fn check() {
    let [ours, plain] = [scratch("ours", OURS), scratch("plain", "")];
    heading(&["CPU seconds", "tool-core", "`Deserialize + JsonSchema`", "Ratio"]);
    for (tools, fields) in [(20, 6), (20, 60), (200, 6)] {
        let programs =
            [(&ours, program(true, tools, fields)), (&plain, program(false, tools, fields))];
        // The median passes over the first round, which checks the dependencies too.
        let [own, bare] =
            by_turns(7, &programs, |folder| cpu_seconds(|| cargo(folder, &["check"])));
        println!(
            "| {tools} tools of {fields} fields | {own:.2} | {bare:.2} | {:.2}x |",
            own / bare
        );
    }
}

fn by_turns<const N: usize>(
    rounds: usize,
    programs: &[(&PathBuf, String); N],
    measure: impl Fn(&Path) -> f64,
) -> [f64; N] {
    let mut samples = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for ((folder, source), samples) in programs.iter().zip(&mut samples) {
            fs::write(folder.join("src/main.rs"), source).unwrap();
            samples.push(measure(folder));
        }
    }
    samples.map(median)
}

fn scratch(name: &str, dependency: &str) -> PathBuf {
    let folder = Path::new(PACKAGE).join("target/scratch").join(name);
    fs::create_dir_all(folder.join("src")).unwrap();
    let manifest = format!(
        r#"[workspace]
[package]
name = "scratch"
edition = "2024"
[dependencies]
schemars = "1"
serde = {{ version = "1", features = ["derive"] }}
serde_json = "1"
{dependency}
"#
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    folder
}

/// Each tool has two examples: one with every field, and one with only the required ones.
fn program(ours: bool, tools: usize, fields: usize) -> String {
    // An attribute, a type and a value.
    const FIELDS: [(&str, &str, &str); 6] = [
        ("", "String", "\"open tasks\""),
        ("", "String", "\"backend\""),
        ("#[schemars(range(min = 1, max = 100))]", "Option<u32>", "20"),
        ("", "Option<Priority>", "\"high\""),
        ("", "Option<Vec<String>>", "[\"bug\", \"docs\"]"),
        ("", "Option<bool>", "true"),
    ];
    let all = || FIELDS.into_iter().cycle().take(fields).enumerate();
    let example = |optional: bool| {
        let given = all().filter(|(_, (_, ty, _))| optional || !ty.starts_with("Option"));
        let members: Vec<_> =
            given.map(|(at, (.., value))| format!("\"field_{at}\": {value}")).collect();
        format!("#[tool(example = {{{}}})]\n", members.join(", "))
    };
    let body: String = all()
        .map(|(at, (rule, ty, _))| {
            format!("/// What field {at} is for\n{rule} field_{at}: {ty},\n")
        })
        .collect();
    let only_ours = |text: String| if ours { text } else { String::new() };
    let nested = only_ours("tool_core::ToolType".into());
    let (derive, examples) =
        (only_ours("tool_core::Tool".into()), only_ours(example(true) + &example(false)));
    let mut source = format!(
        "#![allow(dead_code)]\n#[derive(serde::Deserialize, schemars::JsonSchema, {nested})]\n\
         #[serde(rename_all = \"lowercase\")]\nenum Priority {{ Low, Normal, High }}\n"
    );
    for index in 0..tools {
        source += &format!(
            "/// Search the tracker\n#[derive(serde::Deserialize, schemars::JsonSchema, {derive})]\n\
             {examples}struct Search{index} {{\n{body}}}\n"
        );
    }
    let names: Vec<_> = (0..tools).map(|index| format!("Search{index}")).collect();
    let array = match ours {
        true => format!("tool_core::tools![{}].json()", names.join(", ")),
        false => "schemars::schema_for!(Search0).as_value()".into(),
    };
    source + &format!("fn main() {{ println!(\"{{}}\", {array}); }}\n")
}

/// The user and system time of the processes that `work` runs.
fn cpu_seconds(work: impl FnOnce()) -> f64 {
    let spent = || {
        // SAFETY: `rusage` is plain data, which the call fills.
        let usage = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage);
            usage
        };
        [usage.ru_utime, usage.ru_stime]
            .map(|it| it.tv_sec as f64 + it.tv_usec as f64 / 1e6)
            .iter()
            .sum::<f64>()
    };
    let before = spent();
    work();
    spent() - before
}
