//! Checks what is rendered against the types of the other protocols' official SDKs.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// Fails unless the reference script accepts `body`, an object with any of `tools`, `choice` and
/// `results`. `wire` is the script's name of a protocol, such as `openai-chat`.
#[track_caller]
pub fn check_wire(wire: &str, body: &Value) {
    let mut script = Command::new("python3")
        .arg(crate::reference("scripts/check_wire.py"))
        .args([wire, "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("python3 runs");
    script.stdin.take().unwrap().write_all(body.to_string().as_bytes()).unwrap();
    let output = script.wait_with_output().unwrap();
    assert!(output.status.success(), "{wire}: {}", String::from_utf8_lossy(&output.stdout));
}
