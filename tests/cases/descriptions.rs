//! What the model reads of a type: its doc comments, and its references to itself.

use serde_json::{Value, json};
use tool_core::Tool;

use crate::subject::{schema, sent};

typed_and_plain! {
    types {
        struct Linked {
            /// At most [`MAX`](crate::MAX) of them, as in [the limits](crate::limits::Limits)
            inline: u8,
            /// At most [`MAX`], or see [the limits][limits]
            ///
            /// [`MAX`]: crate::MAX
            /// [limits]: crate::limits::Limits
            reference: u8,
            /// See [the manual](https://example.com/a), and write `items[0]` or [a, b]
            web: u8,
            /**
             * The first line
             * and the second
             */
            starred: u8,
            /// * one
            /// * two
            bullets: u8,
        }

        enum Mode {
            /// As [`Fast`](crate::Mode::Fast), and checked
            Safe,
            /// Unchecked
            Fast,
        }

        /// Pages count from one
        struct Paging { page: u8 }

        struct Window { from: u8 }
    }

    fn description(key: &str) -> String {
        as_field!(Linked).schema()["properties"][key]["description"].as_str().unwrap().into()
    }

    #[test]
    fn a_link_to_a_rust_item_becomes_its_text() {
        assert_eq!(description("inline"), "At most `MAX` of them, as in the limits");
        assert_eq!(description("reference"), "At most `MAX`, or see the limits");
        let mode = as_field!(Mode).schema().to_string();
        assert!(mode.contains("As `Fast`, and checked"), "{mode}");
    }

    #[test]
    fn other_links_and_brackets_stay() {
        let expected = "See [the manual](https://example.com/a), and write `items[0]` or [a, b]";
        assert_eq!(description("web"), expected);
    }

    #[test]
    fn the_stars_of_a_margin_go_and_those_of_a_list_stay() {
        assert_eq!(description("starred"), "The first line\nand the second");
        assert_eq!(description("bullets"), "* one\n* two");
    }

    #[test]
    fn the_docs_of_what_is_flattened_into_the_tool_reach_the_model() {
        tool! {
            struct Input {
                #[serde(flatten)]
                paging: Paging,
                /// Days are in local time
                #[serde(flatten)]
                window: Option<Window>,
            }
        }
        let text = sent::<Input>();
        assert_eq!(text.matches("Pages count from one").count(), 1, "{text}");
        assert_eq!(text.matches("Days are in local time").count(), 1, "{text}");
    }
}

/// In a plain type, schemars drops these docs before anything else can see them.
#[test]
fn the_docs_of_what_is_flattened_into_a_nested_type_reach_the_model() {
    typed! {
        /// Pages count from one
        struct Paging { page: u8 }

        struct Window { from: u8 }

        struct Search {
            #[serde(flatten)]
            paging: Paging,
            /// Days are in local time
            #[serde(flatten)]
            window: Window,
        }
    }
    let text = as_field!(Vec<Search>).schema().to_string();
    assert!(text.contains("Pages count from one"), "{text}");
    assert!(text.contains("Days are in local time"), "{text}");
}

#[test]
fn the_description_of_a_tool_is_cleaned_in_the_same_way() {
    /// Read up to [`MAX`](crate::MAX) lines
    #[derive(serde::Deserialize, schemars::JsonSchema, Tool)]
    struct Linked;

    /**
     * Read a file
     * by lines
     */
    #[derive(serde::Deserialize, schemars::JsonSchema, Tool)]
    struct Starred;

    assert_eq!(json!(Linked::DEFINITION)["description"], "Read up to `MAX` lines");
    assert_eq!(json!(Starred::DEFINITION)["description"], "Read a file\nby lines");
}

/// `#` would mean another schema once this one is nested, or its root is merged.
#[test]
fn a_recursive_tool_refers_into_its_definitions() {
    tool! {
        struct Tree { name: String, children: Vec<Tree> }

        #[tool(keep_refs)]
        struct Chain { name: String, next: Option<Box<Chain>> }

        #[serde(tag = "op")]
        enum Filter { Not { of: Box<Filter> }, Is { name: String } }
    }
    let tree = |name: Value| json!({"name": "a", "children": [{"name": name, "children": []}]});
    assert_refers_into_definitions::<Tree>(tree);
    assert_refers_into_definitions::<Chain>(|name| json!({"name": "a", "next": {"name": name}}));
    let filter = |name: Value| json!({"op": "Not", "of": {"op": "Is", "name": name}});
    assert_refers_into_definitions::<Filter>(filter);
}

/// `call` puts its argument in a string's place, below the reference.
#[track_caller]
fn assert_refers_into_definitions<T: Tool>(call: fn(Value) -> Value) {
    let schema = schema::<T>();
    let text = schema.to_string();
    assert!(text.contains(r##""$ref":"#/$defs/"##) && !text.contains(r##""$ref":"#""##), "{text}");
    assert!(jsonschema::is_valid(&schema, &call(json!("b"))));
    assert!(!jsonschema::is_valid(&schema, &call(json!([]))));
    assert!(T::from_value(&call(json!("b"))).is_ok());
    assert!(T::from_value(&call(json!([]))).is_err());
}
