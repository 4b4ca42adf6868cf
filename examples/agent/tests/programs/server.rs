//! A stand-in for the API on loopback, and the agent run against it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};

use serde_json::{Value, json};

pub struct Run {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
    pub requests: Vec<Value>,
}

/// Runs the agent in `project`, against a server that gives these HTTP responses in turn.
pub fn run_in(project: &Path, key: &str, responses: Vec<String>) -> Run {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut agent = agent(project, key, &listener);
    let requests = serve(listener, responses);
    let output = agent.output().unwrap();
    Run {
        succeeded: output.status.success(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        requests: requests.try_iter().collect(),
    }
}

/// The agent, with nothing from this environment.
pub fn agent(project: &Path, key: &str, server: &TcpListener) -> Command {
    let mut agent = Command::new(env!("CARGO_BIN_EXE_agent"));
    agent
        .env_clear()
        .env("ANTHROPIC_API_KEY", key)
        .env("ANTHROPIC_BASE_URL", format!("http://{}", server.local_addr().unwrap()))
        .current_dir(project)
        .arg("What is in my notes?")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    agent
}

fn serve(listener: TcpListener, responses: Vec<String>) -> Receiver<Value> {
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || {
        for response in responses {
            let (mut stream, _) = listener.accept().unwrap();
            sender.send(read_request(&stream)).unwrap();
            stream.write_all(response.as_bytes()).unwrap();
        }
    });
    requests
}

pub fn read_request(stream: &TcpStream) -> Value {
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

pub fn failure(status: u16, retry_after: &str) -> String {
    format!("HTTP/1.1 {status} -\r\nconnection: close\r\nretry-after: {retry_after}\r\n\r\nsorry")
}

/// A response that has these events, and then closes.
pub fn stream(events: impl IntoIterator<Item = Value>) -> String {
    let opening = [json!({"type": "message_start", "message": {}}), json!({"type": "ping"})];
    let lines = opening.into_iter().chain(events).map(|event| {
        format!("event: {}\r\ndata: {event}\r\n\r\n", event["type"].as_str().unwrap())
    });
    format!("HTTP/1.1 200 OK\r\nconnection: close\r\n\r\n{}", String::from_iter(lines))
}

/// A whole reply.
pub fn reply(stop_reason: &str, content: &[Value]) -> String {
    let blocks = content.iter().enumerate().flat_map(|(index, block)| closed(index, block));
    stream(blocks.chain(ending(json!({"stop_reason": stop_reason}))))
}

pub fn ending(delta: Value) -> Vec<Value> {
    vec![json!({"type": "message_delta", "delta": delta}), json!({"type": "message_stop"})]
}

pub fn closed(index: usize, block: &Value) -> Vec<Value> {
    let mut events = unclosed(index, block);
    events.push(json!({"type": "content_block_stop", "index": index}));
    events
}

/// The start of a block, and its content in deltas of five characters.
pub fn unclosed(index: usize, block: &Value) -> Vec<Value> {
    let mut start = block.clone();
    let mut take = |key: &str, placeholder: Value| std::mem::replace(&mut start[key], placeholder);
    let deltas = match block["type"].as_str().unwrap() {
        "tool_use" => {
            deltas("input_json_delta", "partial_json", &take("input", json!({})).to_string())
        }
        "text" => deltas("text_delta", "text", take("text", json!("")).as_str().unwrap()),
        "thinking" => {
            let mut deltas =
                deltas("thinking_delta", "thinking", take("thinking", json!("")).as_str().unwrap());
            deltas.push(
                json!({"type": "signature_delta", "signature": take("signature", json!(""))}),
            );
            deltas
        }
        _ => Vec::new(),
    };
    let mut events =
        vec![json!({"type": "content_block_start", "index": index, "content_block": start})];
    for delta in deltas {
        events.push(json!({"type": "content_block_delta", "index": index, "delta": delta}));
    }
    events
}

fn deltas(delta_type: &str, key: &str, text: &str) -> Vec<Value> {
    let characters = Vec::from_iter(text.chars());
    let delta = |chunk: &[char]| json!({"type": delta_type, key: String::from_iter(chunk)});
    characters.chunks(5).map(delta).collect()
}
