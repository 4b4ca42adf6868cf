//! Doc comments go out as they were written.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use tool_core::Tool;

use crate::{property, schema};

const WHOLE: &str = "## 사용법\n\nRun it so:\n```sh\n  ls -l\n```\n- one\n  - two";

#[test]
fn markdown_arrives_whole() {
    /// ## 사용법
    ///
    /// Run it so:
    /// ```sh
    ///   ls -l
    /// ```
    /// - one
    ///   - two
    #[derive(Deserialize, JsonSchema, Tool)]
    struct Input {
        /// ## 사용법
        ///
        /// Run it so:
        /// ```sh
        ///   ls -l
        /// ```
        /// - one
        ///   - two
        command: String,
        /// #1 choice
        first: bool,
    }
    assert_eq!(Input::DEFINITION.description(), WHOLE);
    assert_eq!(property::<Input>("command"), json!({"type": "string", "description": WHOLE}));
    assert_eq!(property::<Input>("first"), json!({"type": "boolean", "description": "#1 choice"}));
}

#[test]
fn crlf_and_a_byte_order_mark_change_no_byte() {
    macro_rules! saved {
        ($text:expr) => {{
            #[derive(Deserialize, JsonSchema, Tool)]
            #[tool(description = $text)]
            struct Input {
                #[doc = concat!($text)]
                doc: bool,
                #[schemars(description = $text)]
                given: bool,
            }
            serde_json::to_string(&Input::DEFINITION).unwrap()
        }};
    }
    assert_eq!(saved!("\u{feff}One\r\n\r\nTwo\r\n"), saved!("One\n\nTwo\n"));
    assert_eq!(saved!("One\r\rTwo\r"), saved!("One\n\nTwo\n"));
    assert_eq!(saved!("# One\rTwo\r"), saved!("# One\nTwo\n"));
    assert_eq!(saved!("# One\r\nTwo\r\n"), saved!("# One\nTwo\n"));
    assert_eq!(saved!("\u{feff}# One\r\nTwo\r\n"), saved!("# One\nTwo\n"));
}

#[test]
fn a_field_s_doc_comes_before_its_type_s() {
    tool! {
        struct Input {
            /// # Field
            /// Its own
            both: Option<Name>,
            plain: Name,
        }
        /// # Type
        /// A name
        struct Name(String);
    }
    assert_eq!(property::<Input>("both")["description"], "# Field\nIts own\n\n# Type\nA name");
    assert_eq!(
        property::<Input>("plain"),
        json!({"type": "string", "description": "# Type\nA name"})
    );
}

#[test]
fn a_title_that_was_given_stays_a_title() {
    #[derive(Deserialize, JsonSchema)]
    struct Hole {
        /// # Heading
        ///
        /// Body
        inner: bool,
    }
    tool! {
        struct Input {
            /// Body
            #[schemars(title = "Given")]
            titled: bool,
            /// # Heading
            /// For rustdoc
            #[schemars(description = "For the model")]
            replaced: bool,
            hole: Hole,
        }
    }
    let properties = &schema::<Input>()["properties"];
    assert_eq!(
        properties["titled"],
        json!({"type": "boolean", "title": "Given", "description": "Body"})
    );
    assert_eq!(properties["replaced"]["description"], "# Heading\n\nFor the model");
    assert_eq!(properties["hole"]["properties"]["inner"]["description"], "# Heading\n\nBody");
}

#[test]
fn a_unit_struct_s_doc_is_the_description_alone() {
    /// # Ping
    /// Checks the server
    #[derive(Deserialize, JsonSchema, Tool)]
    struct Ping;
    assert_eq!(Ping::DEFINITION.description(), "# Ping\nChecks the server");
    assert_eq!(schema::<Ping>(), json!({"type": "object", "properties": {}}));
    Ping::from_json("{}").unwrap();
}
