//! What the test suites share.
//!
//! Some tests need reference material that is not in this repository: public corpora, and a script
//! that checks requests against the official SDK's types. They are `#[ignore]`d, and run with
//! `TOOL_CORE_REFERENCE=<folder> cargo test -- --ignored`.

#[cfg(doctest)]
#[path = "docs/pages.rs"]
mod pages;
mod snapshot;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

pub use crate::snapshot::check_snapshot;

/// A path inside the reference material.
pub fn reference(path: &str) -> PathBuf {
    let folder = std::env::var_os("TOOL_CORE_REFERENCE").expect("set TOOL_CORE_REFERENCE");
    PathBuf::from(folder).join(path)
}

/// A JSON file of the reference material.
pub fn reference_json(path: &str) -> Value {
    serde_json::from_slice(&std::fs::read(reference(path)).expect(path)).expect(path)
}

/// Fails unless the reference script accepts this `tools` array or request body.
#[track_caller]
pub fn check_request(body: &Value) {
    run_script("scripts/check_request.py", &["-"], body);
}

/// The same for another protocol, where `body` has any of `tools`, `choice` and `results`. `wire` is
/// the script's name of the protocol, such as `openai-chat`.
#[track_caller]
pub fn check_wire(wire: &str, body: &Value) {
    run_script("scripts/check_wire.py", &[wire, "-"], body);
}

#[track_caller]
fn run_script(path: &str, arguments: &[&str], body: &Value) {
    let mut script = Command::new("python3")
        .arg(reference(path))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("python3 runs");
    script.stdin.take().unwrap().write_all(body.to_string().as_bytes()).unwrap();
    let output = script.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}
