use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::mpsc;

use serde_json::{Value, json};
use tool_core::Toolbox;

struct Run {
    succeeded: bool,
    stdout: String,
    stderr: String,
    requests: Vec<Value>,
}

/// Runs the agent, with nothing from this environment, against a server that gives these replies.
fn run(key: &str, replies: Vec<(u16, Value)>) -> Run {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || {
        for (status, reply) in replies {
            let (mut stream, _) = listener.accept().unwrap();
            sender.send(read_request(&stream)).unwrap();
            write!(stream, "HTTP/1.1 {status} -\r\nconnection: close\r\n\r\n{reply}").unwrap();
        }
    });
    let sandbox = crate::sandbox();
    let output = Command::new(env!("CARGO_BIN_EXE_agent"))
        .env_clear()
        .envs([("ANTHROPIC_API_KEY", key), ("ANTHROPIC_BASE_URL", &url)])
        .current_dir(sandbox.path().join("project"))
        .arg("What is in my notes?")
        .output()
        .unwrap();
    Run {
        succeeded: output.status.success(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        requests: requests.try_iter().collect(),
    }
}

fn read_request(stream: &TcpStream) -> Value {
    let mut reader = BufReader::new(stream);
    let head: Vec<_> =
        reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    for line in ["POST /v1/messages HTTP/1.1", "x-api-key: dummy", "anthropic-version: 2023-06-01"]
    {
        assert!(head.contains(&line.into()), "{head:?}");
    }
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
    serde_json::from_reader(reader.take(length.parse().unwrap())).unwrap()
}

fn reply(stop_reason: &str, content: &[Value]) -> (u16, Value) {
    (200, json!({"role": "assistant", "content": content, "stop_reason": stop_reason}))
}

fn text(text: &str) -> Value {
    json!({"type": "text", "text": text})
}

fn call(id: &str, name: &str, input: Value) -> Value {
    json!({"type": "tool_use", "id": id, "name": name, "input": input, "caller": {"type": "direct"}})
}

fn conversation() -> Vec<(u16, Value)> {
    let opening = [
        json!({"type": "thinking", "thinking": "Look first.", "signature": "c2ln"}),
        text("Let me look."),
        call("a", "list_files", json!({})),
        call("b", "todo", json!({"action": "add", "task": "Read the notes"})),
    ];
    let mistakes = [
        call("c", "read_file", json!({"path": "notes.txt", "maxLines": 2})),
        call("d", "read_files", json!({})),
        call("e", "todo", json!({"action": "finish", "number": 7})),
    ];
    vec![
        reply("tool_use", &opening),
        reply("tool_use", &mistakes),
        reply(
            "tool_use",
            &[call("f", "read_file", json!({"path": "notes.txt", "max_lines": "2"}))],
        ),
        reply("end_turn", &[text("They count to three.")]),
    ]
}

#[test]
fn answers_parallel_calls_bad_calls_and_a_retry() {
    let run = run("dummy", conversation());
    assert!(run.succeeded, "{}", run.stderr);
    assert_eq!(run.stdout, "Let me look.\nThey count to three.\n");
    assert_eq!(run.requests.len(), 4);
    assert_eq!(run.requests[3]["tools"], json!(tool_core_agent::Call::TOOLS));

    let messages = &run.requests[3]["messages"];
    for (turn, (_, reply)) in conversation()[..3].iter().enumerate() {
        assert_eq!(
            messages[2 * turn + 1],
            json!({"role": "assistant", "content": reply["content"]})
        );
    }
    let ok = |id, text| json!({"type": "tool_result", "tool_use_id": id, "content": text});
    let error = |id, text| {
        let mut result = ok(id, text);
        result["is_error"] = true.into();
        result
    };
    assert_eq!(
        messages[2]["content"],
        json!([ok("a", "notes.txt\nsrc/"), ok("b", "1. [ ] Read the notes")])
    );
    let misspelt =
        r#"invalid input: at `maxLines`: unknown key "maxLines"; did you mean "max_lines"?"#;
    let unknown =
        r#"there is no tool "read_files"; the nearest names are "read_file", "list_files", "todo""#;
    assert_eq!(
        messages[4]["content"],
        json!([error("c", misspelt), error("d", unknown), error("e", "there is no task 7")])
    );
    assert_eq!(messages[6]["content"], json!([ok("f", "1: one\n2: two\n(1 more)")]));
}

#[test]
#[ignore = "needs the reference material"]
fn sends_bodies_that_the_api_takes() {
    let requests = run("dummy", conversation()).requests;
    assert_eq!(requests.len(), 4);
    requests.iter().for_each(tool_core_tests::check_request);
}

#[test]
fn runs_calls_only_when_the_model_stopped_for_them() {
    for reason in ["max_tokens", "refusal", "a_new_reason"] {
        let run = run("dummy", vec![reply(reason, &[call("a", "list_files", json!({}))])]);
        assert!(!run.succeeded);
        assert_eq!(run.stderr, format!("error: the model stopped early: {reason}\n"));
    }
}

#[test]
fn resumes_a_paused_turn() {
    let run = run("dummy", vec![reply("pause_turn", &[text("Wait")]), reply("end_turn", &[])]);
    assert!(run.succeeded, "{}", run.stderr);
    assert_eq!(
        run.requests[1]["messages"].as_array().unwrap().last().unwrap()["role"],
        "assistant"
    );
}

#[test]
fn shows_the_error_of_the_api() {
    let run = run("dummy", vec![(401, json!({"error": "invalid x-api-key"}))]);
    assert!(!run.succeeded);
    assert!(run.stderr.contains(r#"401 Unauthorized: {"error":"invalid x-api-key"}"#));
}

#[test]
fn asks_for_a_key_and_sends_nothing_without_one() {
    let run = run("", conversation());
    assert!(!run.succeeded && run.requests.is_empty());
    assert_eq!(run.stderr, "error: set ANTHROPIC_API_KEY to your API key\n");
}
