//! Objects that several types share.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::json;

use crate::{parsed, refused};

fn plain<'de, D: Deserializer<'de>>(it: D) -> Result<u8, D::Error> {
    u8::deserialize(it)
}

/// It has no `ToolType`.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
struct Hook {
    url: url::Url,
}

part! {
    struct Ends { from: u32, to: u32 }

    #[serde(try_from = "Ends")]
    struct Span { from: u32, to: u32 }

    struct Pool { #[serde(deserialize_with = "plain")] jobs: u8 }

    #[serde(untagged)]
    enum Step { Cut { name: String, #[serde(flatten)] span: Option<Span> }, Skip(u8) }
}

impl TryFrom<Ends> for Span {
    type Error = &'static str;

    fn try_from(Ends { from, to }: Ends) -> Result<Self, Self::Error> {
        if from <= to { Ok(Span { from, to }) } else { Err("it ends first") }
    }
}

tool! {
    struct Build {
        steps: Option<Vec<Step>>,
        #[serde(flatten)]
        span: Option<Span>,
        #[serde(flatten)]
        pool: Option<Pool>,
        #[serde(flatten)]
        hook: Option<Hook>,
    }
}

#[test]
fn a_refusal_inside_a_flattened_option_is_not_lost() {
    let refusal = r#"the tool refused this value: "it ends first""#;
    assert_eq!(refused::<Build>(json!({"from": 2, "to": 1, "jobs": 1})), refusal);
    assert_eq!(
        refused::<Build>(json!({"steps": [1, {"name": "a", "from": 2, "to": 1}]})),
        format!("at `steps[1]`: {refusal}")
    );
    assert!(refused::<Build>(json!({"url": "http://"})).contains("empty host"));
    assert_eq!(parsed::<Build>(json!({"jobs": "4"}))["jobs"], 4);
    let whole = json!({"steps": [{"name": "a"}], "from": 1, "to": 2, "url": "http://a/"});
    assert_eq!(parsed::<Build>(whole.clone()), whole);
}

#[test]
fn a_misspelt_key_of_a_flattened_part_names_the_right_one() {
    assert_eq!(
        refused::<Build>(json!({"Jobs": 1})),
        r#"at `Jobs`: unknown key "Jobs"; did you mean "jobs"?"#
    );
}
