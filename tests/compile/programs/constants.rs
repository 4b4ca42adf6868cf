//! Consts in names and examples, and descriptions that rustdoc would render.

use schemars::JsonSchema;
use serde::Deserialize;
use tool_core::Tool;

const QUEUE: &str = "mail \"out\"";
const SERVICE: &str = "jobs";
const KEY: &str = "urgent";

mod limits {
    pub const STEP: i8 = 3;
    pub const SHARE: f32 = 0.7;
    pub const GIB: u32 = 30;
}

/// Add a job, with at most [`STEP`](limits::STEP) [tries].
///
/// [tries]: limits::STEP
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(namespace = SERVICE, name = Self::NAME)]
#[tool(example = {"queue": QUEUE, "steps": [limits::STEP, -limits::STEP, 1], KEY: Self::URGENT})]
#[tool(example = r#"{"queue": "9007199254740993 \" 9007199254740993", "share": 1e-20}"#)]
#[tool(example = {"queue": "", "share": limits::SHARE, "bytes": u32::MAX})]
struct Enqueue {
    /// Where it goes
    queue: String,
    /// Its delays
    steps: Option<Vec<i8>>,
    /// Whether it goes first
    urgent: Option<bool>,
    /// Its share of the workers
    #[schemars(range(max = 0.7))]
    share: Option<f64>,
    /// Its memory
    #[schemars(range(min = 1 << 10, max = 4u64 << limits::GIB))]
    bytes: Option<u64>,
}

impl Enqueue {
    const NAME: &str = "add";
    const URGENT: bool = true;
}

/**
 * Stop.
 *
 * * now
 */
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(name = concat!("stop", "_all"))]
struct Stop;

#[test]
fn a_const_is_sent_as_its_value() {
    use serde_json::json;

    let tool = json!(Enqueue::DEFINITION);
    assert_eq!(tool["name"], "jobs_add");
    assert_eq!(tool["input_examples"][0], json!({"queue": QUEUE, "steps": [3, -3, 1], KEY: true}));
    assert_eq!(tool["input_examples"][2], json!({"queue": "", "share": 0.7, "bytes": u32::MAX}));
    assert_eq!(tool["input_schema"]["properties"]["bytes"]["maximum"], 4u64 << 30);
    assert_eq!(Stop::DEFINITION.name(), "stop_all");
    tool_core::tools![Enqueue, Stop].verify().unwrap();
}

#[test]
fn a_description_has_no_link_target_and_no_margin() {
    assert_eq!(Enqueue::DEFINITION.description(), "Add a job, with at most `STEP` tries.");
    assert_eq!(Stop::DEFINITION.description(), "Stop.\n\n* now");
}
