//! `#[schemars]` overrides that serde agrees with.

use std::marker::PhantomData;

use schemars::JsonSchema;
use serde::Deserialize;
use tool_core::{Tool, ToolType};

/// Deploy the service
#[derive(Deserialize, JsonSchema, Tool)]
#[schemars(rename = "Anything")]
struct Deploy {
    /// The schema has serde's alias
    #[serde(alias = "dryRun")]
    #[schemars(rename = "dryRun")]
    dry_run: Option<bool>,
    /// serde does without an `Option`
    #[schemars(default, length(min = 2, max = 9))]
    #[validate(length(min = 1, max = 9))]
    region: Option<String>,
    /// And without a wrapper that asks for one
    #[schemars(with = "Option<u8>")]
    replicas: Maybe,
    /// Skipped content that has no size
    source: Option<Source>,
    /// Read from another type
    version: Option<Version>,
    #[serde(default)]
    #[schemars(skip)]
    is_admin: bool,
    #[serde(flatten)]
    labels: Labels,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Maybe(Option<u8>);

#[derive(Deserialize, JsonSchema, ToolType)]
struct Labels {
    /// The owner
    team: Option<String>,
}

#[derive(Deserialize, JsonSchema, ToolType)]
enum Source {
    Latest(#[serde(skip)] PhantomData<u8>),
    #[serde(alias = "pinned")]
    #[schemars(rename = "pinned")]
    Pinned,
}

#[derive(Deserialize, JsonSchema, ToolType)]
#[serde(from = "WireVersion")]
#[schemars(!from, rename_all = "UPPERCASE")]
struct Version {
    /// The first number
    major: u8,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct WireVersion {
    major: u8,
}

impl From<WireVersion> for Version {
    fn from(wire: WireVersion) -> Self {
        Self { major: wire.major }
    }
}

/// Closed, beside an enum that takes its keys
#[derive(Deserialize, JsonSchema, Tool)]
#[serde(deny_unknown_fields)]
struct Scale {
    #[serde(flatten)]
    change: Change,
}

#[derive(Deserialize, JsonSchema, ToolType)]
#[serde(tag = "op", content = "by")]
enum Change {
    Up(u8),
}

#[test]
fn a_closed_struct_can_flatten_an_adjacently_tagged_enum() {
    let scale = Scale::from_json(r#"{"op": "Up", "by": 2}"#).unwrap();
    assert!(matches!(scale.change, Change::Up(2)));
}

#[test]
fn each_is_read_as_the_schema_says() {
    let input = r#"{"dryRun": true, "source": "pinned", "version": {"MAJOR": 2}}"#;
    let deploy = Deploy::from_json(input).unwrap();
    assert_eq!(deploy.dry_run, Some(true));
    assert!(matches!(deploy.source, Some(Source::Pinned)));
    assert_eq!(deploy.version.unwrap().major, 2);
    assert_eq!(Deploy::from_json(r#"{"dry_run": true}"#).unwrap().dry_run, Some(true));
    assert!(Deploy::from_json(r#"{"is_admin": true}"#).is_err());
}
