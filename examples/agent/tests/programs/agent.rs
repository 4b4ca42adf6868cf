use std::fs;
use std::io::{self, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tool_core::Toolbox;

use crate::sandbox;
use crate::server::{self, Run, closed, ending, failure, reply, run_in, stream, unclosed};

fn run(responses: Vec<String>) -> Run {
    run_in(&sandbox().path().join("project"), "dummy", responses)
}

fn text(text: &str) -> Value {
    json!({"type": "text", "text": text})
}

fn call(id: &str, name: &str, input: Value) -> Value {
    json!({"type": "tool_use", "id": id, "name": name, "input": input, "caller": {"type": "direct"}})
}

fn write(id: &str, path: &str) -> Value {
    call(id, "write_file", json!({"path": path, "file_text": "Roses are red,\nviolets are blue"}))
}

fn done() -> String {
    reply("end_turn", &[text("Done.")])
}

/// The results in the last request, with `!` before the text of an error.
fn results(run: &Run) -> Vec<String> {
    assert!(run.succeeded, "{}", run.stderr);
    let message = run.requests.last().unwrap()["messages"].as_array().unwrap().last().unwrap();
    let describe = |result: &Value| {
        let mark = if result["is_error"] == true { "!" } else { "" };
        format!("{mark}{}", result["content"].as_str().unwrap())
    };
    message["content"].as_array().unwrap().iter().map(describe).collect()
}

fn good_and_bad_calls() -> Vec<Value> {
    vec![
        json!({"type": "thinking", "thinking": "Look first.", "signature": "c2ln"}),
        text("Let me look."),
        call("a", "list_files", json!({})),
        call("b", "todo", json!({"action": "add", "task": "Read the notes"})),
        call("c", "read_file", json!({"path": "notes.txt", "max_lines": "2"})),
        call("d", "read_file", json!({"path": "notes.txt", "maxLines": 2})),
        call("e", "todo", json!({"action": "finish", "number": 7})),
        call("f", "read_files", json!({})),
    ]
}

fn memory_commands() -> Vec<Value> {
    let path = "/memories/a/plan.md";
    let commands = [
        json!({"command": "view", "path": "/memories"}),
        json!({"command": "create", "path": path, "file_text": "one\nthree"}),
        json!({"command": "insert", "path": path, "insert_line": 1, "insert_text": "too"}),
        json!({"command": "str_replace", "path": path, "old_str": "too", "new_str": "two"}),
        json!({"command": "rename", "old_path": path, "new_path": "/memories/plan.md"}),
        json!({"command": "delete", "path": "/memories/a"}),
        json!({"command": "delete", "path": "/memories/"}),
        json!({"command": "view", "path": "/memories/../.env"}),
    ];
    let numbered = commands.into_iter().enumerate();
    numbered.map(|(index, command)| call(&format!("m{index}"), "memory", command)).collect()
}

/// The events of a call of `write_file`, up to the middle of its text.
fn half_written(index: usize) -> Vec<Value> {
    let mut events = unclosed(index, &write("cut", "cut.txt"));
    events.truncate(10);
    events
}

fn out_of_tokens() -> String {
    let ending = ending(json!({"stop_reason": "max_tokens"}));
    stream([closed(0, &write("whole", "whole.txt")), half_written(1), ending].concat())
}

/// The first call looks whole, and is withdrawn. The next block has its index.
fn with_incomplete_block() -> String {
    let withdrawn = unclosed(0, &write("withdrawn", "withdrawn.txt"));
    let stop = vec![json!({"type": "content_block_stop", "index": 0, "incomplete": true})];
    let ending = ending(json!({"stop_reason": "tool_use"}));
    stream([withdrawn, stop, closed(0, &write("kept", "kept.txt")), ending].concat())
}

#[test]
fn answers_good_and_bad_calls_and_sends_the_reply_back_whole() {
    let run = run(vec![reply("tool_use", &good_and_bad_calls()), done()]);
    let results = results(&run);
    assert_eq!(
        results[..5],
        [
            "notes.txt\nsrc/",
            "1. [ ] Read the notes",
            "1: one\n2: two\n(1 more)",
            r#"!invalid input: at `maxLines`: unknown key "maxLines"; did you mean "max_lines"?"#,
            "!there is no task 7",
        ]
    );
    assert!(results[5].starts_with(r#"!there is no tool "read_files""#));
    assert_eq!(run.stdout, "Let me look.\nDone.\n");
    assert_eq!(run.requests[1]["tools"], json!(tool_core_agent::Call::TOOLS));
    assert_eq!(run.requests[1]["messages"][1]["content"], json!(good_and_bad_calls()));
}

#[test]
fn shows_a_file_before_its_call_has_ended() {
    let sandbox = sandbox();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut agent =
        server::agent(&sandbox.path().join("project"), "dummy", &listener).spawn().unwrap();
    let (mut connection, _) = listener.accept().unwrap();
    server::read_request(&connection);
    connection.write_all(stream(half_written(0)).as_bytes()).unwrap();

    let expected = "> write_file\nRoses are red,";
    let stderr = agent.stderr.take().unwrap().take(expected.len() as u64);
    let (sender, shown) = mpsc::channel();
    thread::spawn(move || sender.send(io::read_to_string(stderr).unwrap()));
    let shown = shown.recv_timeout(Duration::from_secs(30));
    agent.kill().unwrap();
    agent.wait().unwrap();
    assert_eq!(shown.as_deref(), Ok(expected));
}

#[test]
fn starts_a_handshake_for_an_https_url() {
    const TLS_HANDSHAKE: u8 = 22;
    let sandbox = sandbox();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    let mut command = server::agent(sandbox.path(), "dummy", &listener);
    let mut agent = command.env("ANTHROPIC_BASE_URL", url).spawn().unwrap();
    let mut first_byte = [0];
    let outcome = listener.accept().unwrap().0.read_exact(&mut first_byte);
    agent.kill().unwrap();
    agent.wait().unwrap();
    outcome.unwrap();
    assert_eq!(first_byte, [TLS_HANDSHAKE]);
}

#[test]
fn adds_a_file_only_inside_the_project_and_changes_none() {
    let sandbox = sandbox();
    let project = sandbox.path().join("project");
    let paths = ["src/poem.txt", "notes.txt", "../poem.txt", ".bashrc"];
    let calls =
        Vec::from_iter(paths.iter().zip(["a", "b", "c", "d"]).map(|(path, id)| write(id, path)));
    let results = results(&run_in(&project, "dummy", vec![reply("tool_use", &calls), done()]));
    assert_eq!(results[0], "wrote 31 bytes");
    assert!(results[1..].iter().all(|result| result.starts_with('!')), "{results:?}");
    assert!(fs::read_to_string(project.join("src/poem.txt")).unwrap().starts_with("Roses"));
    assert!(fs::read_to_string(project.join("notes.txt")).unwrap().contains("three"));
}

#[test]
fn remembers_from_one_run_to_the_next() {
    let sandbox = sandbox();
    let project = sandbox.path().join("project");
    let first =
        results(&run_in(&project, "dummy", vec![reply("tool_use", &memory_commands()), done()]));
    assert_eq!(first[..6], ["(nothing)", "done", "done", "done", "done", "done"]);
    assert!(first[6].starts_with("!`/memories` itself cannot be changed"));
    assert!(first[7].starts_with("!invalid input: at `path`"));

    let views = [
        call("a", "memory", json!({"command": "view", "path": "/memories"})),
        call(
            "b",
            "memory",
            json!({"command": "view", "path": "/memories/plan.md", "view_range": [2, -1]}),
        ),
    ];
    let second = results(&run_in(&project, "dummy", vec![reply("tool_use", &views), done()]));
    assert_eq!(second, ["plan.md", "2: two\n3: three"]);
}

#[test]
#[cfg(unix)]
fn follows_no_link_out_of_its_memory() {
    let sandbox = sandbox();
    let project = sandbox.path().join("project");
    std::os::unix::fs::symlink(sandbox.path(), project.join(".agent-memory")).unwrap();
    let view = call("a", "memory", json!({"command": "view", "path": "/memories/outside.txt"}));
    let run = run_in(&project, "dummy", vec![reply("tool_use", &[view]), done()]);
    assert_eq!(results(&run), ["!/memories/outside.txt goes through a symbolic link"]);
}

#[test]
fn runs_no_call_of_a_reply_that_was_cut_off_and_tells_the_model() {
    let sandbox = sandbox();
    let project = sandbox.path().join("project");
    let run = run_in(&project, "dummy", vec![out_of_tokens(), done()]);
    let results = results(&run);
    assert!(results[0].starts_with("!not run"));
    assert!(results[1].contains("cut off"));
    assert!(run.requests[1]["messages"][1]["content"][1]["input"]["INVALID_JSON"].is_string());
    assert!(!project.join("whole.txt").exists() && !project.join("cut.txt").exists());
}

#[test]
fn neither_runs_nor_sends_back_an_incomplete_block() {
    let sandbox = sandbox();
    let project = sandbox.path().join("project");
    let run = run_in(&project, "dummy", vec![with_incomplete_block(), done()]);
    assert_eq!(results(&run), ["wrote 31 bytes"]);
    assert_eq!(run.requests[1]["messages"][1]["content"], json!([write("kept", "kept.txt")]));
    assert!(!project.join("withdrawn.txt").exists());
}

#[test]
fn asks_again_when_a_stream_breaks_off() {
    let whole_call = stream(closed(0, &write("a", "a.txt")));
    let inside_an_event = whole_call[..whole_call.len() - 12].to_owned();
    let overloaded = stream([json!({"type": "error", "error": {"type": "overloaded_error"}})]);
    for broken in [whole_call, inside_an_event, overloaded] {
        let sandbox = sandbox();
        let project = sandbox.path().join("project");
        let run = run_in(&project, "dummy", vec![broken, done()]);
        assert!(run.succeeded, "{}", run.stderr);
        assert_eq!(run.requests[0], run.requests[1]);
        assert!(!project.join("a.txt").exists());
    }
}

#[test]
fn asks_again_after_a_status_that_may_pass() {
    for status in [408, 409, 429, 500, 529] {
        let run = run(vec![failure(status, "0"), done()]);
        assert!(run.succeeded, "{}", run.stderr);
        assert_eq!(run.requests[0], run.requests[1]);
    }
}

#[test]
fn waits_as_long_as_the_server_asks() {
    let start = Instant::now();
    let run = run(vec![failure(429, "1"), done()]);
    assert!(run.stderr.contains("trying again in 1s"), "{}", run.stderr);
    assert!(start.elapsed().as_secs() >= 1);
}

#[test]
fn reports_a_failure_that_does_not_pass() {
    for (response, attempts, error) in [
        (failure(401, "0"), 1, "401 Unauthorized: sorry"),
        (failure(429, "86400"), 1, "429 Too Many Requests: sorry"),
        (failure(503, "0"), 5, "503 Service Unavailable: sorry"),
    ] {
        let run = run(vec![response; 6]);
        assert!(!run.succeeded);
        assert_eq!(run.requests.len(), attempts);
        assert!(
            run.stderr.ends_with(&format!("error: the API answered {error}\n")),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn reports_a_reply_that_is_no_answer() {
    let refusal = json!({"stop_reason": "refusal", "stop_details": {"explanation": "Not this."}});
    for (response, error) in [
        (stream(ending(refusal)), "the model refused: Not this."),
        (reply("refusal", &[write("a", "a.txt")]), "the model refused: it gave no reason"),
        (reply("end_turn", &[]), "the model's answer is empty"),
        (reply("end_turn", &[text(" ")]), "the model's answer is empty"),
        (reply("max_tokens", &[text("It is")]), "the model stopped early: max_tokens"),
        (reply("a_new_reason", &[write("a", "a.txt")]), "the model stopped early: a_new_reason"),
    ] {
        let sandbox = sandbox();
        let project = sandbox.path().join("project");
        let run = run_in(&project, "dummy", vec![response]);
        assert!(!run.succeeded && !project.join("a.txt").exists());
        assert!(run.stderr.ends_with(&format!("error: {error}\n")), "{}", run.stderr);
    }
}

#[test]
fn resumes_a_paused_turn() {
    let run = run(vec![reply("pause_turn", &[text("Wait")]), done()]);
    assert!(run.succeeded, "{}", run.stderr);
    assert_eq!(
        run.requests[1]["messages"][1],
        json!({"role": "assistant", "content": [text("Wait")]})
    );
}

#[test]
fn asks_for_a_key_and_sends_nothing_without_one() {
    let run = run_in(sandbox().path(), "", vec![done()]);
    assert!(!run.succeeded && run.requests.is_empty());
    assert_eq!(run.stderr, "error: set ANTHROPIC_API_KEY to your API key\n");
}

#[test]
#[ignore = "needs the reference material"]
fn sends_bodies_that_the_api_takes() {
    let run = run(vec![
        reply("tool_use", &good_and_bad_calls()),
        reply("tool_use", &memory_commands()),
        stream(half_written(0)),
        out_of_tokens(),
        with_incomplete_block(),
        reply("pause_turn", &[text("Wait")]),
        done(),
    ]);
    assert_eq!(run.requests.len(), 7);
    run.requests.iter().for_each(tool_core_tests::check_request);
}
