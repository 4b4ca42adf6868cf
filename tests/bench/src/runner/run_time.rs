use std::collections::HashMap;
use std::path::Path;
use std::process::Command;

use crate::{PACKAGE, cargo, heading, median};

const CONTENDERS: [&str; 4] = ["ours", "plain", "jsonschema", "rmcp"];
const ROUNDS: usize = 11;

struct Figures(HashMap<(&'static str, String), Vec<f64>>);

impl Figures {
    fn measure() -> Figures {
        let package = Path::new(PACKAGE);
        for name in CONTENDERS {
            let feature = if name == "plain" { "" } else { name };
            cargo(package, &["build", "--release", "--bin", name, "--features", feature]);
        }
        let mut samples: HashMap<_, Vec<f64>> = HashMap::new();
        for name in CONTENDERS.into_iter().cycle().take(ROUNDS * CONTENDERS.len()) {
            let output = Command::new(package.join("target/release").join(name)).output().unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            for line in String::from_utf8(output.stdout).unwrap().lines() {
                let (case, figure) = line.split_once('\t').unwrap();
                samples.entry((name, case.to_owned())).or_default().push(figure.parse().unwrap());
            }
        }
        Figures(samples)
    }

    fn get(&self, name: &'static str, case: &str) -> Option<f64> {
        self.0.get(&(name, case.to_owned())).cloned().map(median)
    }
}

fn duration(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{nanoseconds:.0} ns"),
        ..1e6 => format!("{:.1} µs", nanoseconds / 1e3),
        _ => format!("{:.2} ms", nanoseconds / 1e6),
    }
}

pub fn report() {
    let figures = Figures::measure();
    let ours = |case: &str| figures.get("ours", case).unwrap();
    let accepted = [
        "text, 50 B",
        "text, 10 KB",
        "text, 100 KB",
        "text, 1 MB",
        "one string, 100 KB",
        "numbers, 10 KB",
        "patterns, 60 B",
        "unions, 10 KB",
        "a hole, 10 KB",
    ];
    let others = [
        "block, 50 B",
        "block, 10 KB",
        "value, 50 B",
        "value, 10 KB",
        "rejected",
        "dynamic, loading",
        "dynamic, 10 KB",
    ];

    heading(&[
        "Call",
        "tool-core",
        "Bare `from_str`",
        "Ours / bare",
        "`jsonschema` route",
        "Route / ours",
    ]);
    for case in accepted.into_iter().chain(others) {
        let (ours, route) = (ours(case), figures.get("jsonschema", case).unwrap());
        let bare = figures.get("plain", case);
        let bare = bare.map_or(" | ".into(), |it| format!("{} | {:.2}x", duration(it), ours / it));
        let ratio = route / ours;
        println!("| {case} | {} | {bare} | {} | {ratio:.2}x |", duration(ours), duration(route));
    }

    heading(&["Peak bytes", "tool-core", "`jsonschema` route"]);
    for case in accepted {
        let peak = |name| figures.get(name, &format!("peak: {case}")).unwrap();
        println!("| {case} | {} | {} |", peak("ours"), peak("jsonschema"));
    }
    println!("| `json()`, repeated | {} | |", ours("peak: json()"));

    heading(&["50 tools into a body", "tool-core", "schemars", "rmcp", "Best peer / ours"]);
    for (label, own, theirs) in [
        ("First use", "array, first use", "array, first use"),
        ("Repeated, `raw()`", "array, fast", "array, serialized"),
        ("Repeated, `Serialize`", "array, serialized", "array, serialized"),
    ] {
        let [plain, rmcp] = ["plain", "rmcp"].map(|name| figures.get(name, theirs).unwrap());
        let cells = [ours(own), plain, rmcp].map(duration).join(" | ");
        println!("| {label} | {cells} | {:.2}x |", plain.min(rmcp) / ours(own));
    }

    heading(&["Dynamic", "100", "1,000", "Growth"]);
    for case in ["tools, loaded and sent", "fields, loaded", "fields, in a call"] {
        let [few, many] = [100, 1000].map(|count| ours(&format!("{case}: {count}")));
        println!("| {case} | {} | {} | {:.1}x |", duration(few), duration(many), many / few);
    }
}
