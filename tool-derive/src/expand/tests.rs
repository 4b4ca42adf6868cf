//! What the derives emit, so that a change to it shows in review.
//!
//! `TOOL_CORE_OVERWRITE_SNAPSHOTS=1` writes the files again.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use proc_macro2::TokenStream;
use quote::quote;

use super::{derive, derive_toolbox};
use crate::attr::Place;

/// Compares tokens and not text, so that only writing a snapshot needs rustfmt.
#[track_caller]
fn assert_snapshot(name: &str, expansion: &TokenStream) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("snapshots/{name}.rs"));
    if std::env::var_os("TOOL_CORE_OVERWRITE_SNAPSHOTS").is_some() {
        let file = std::fs::File::create(&path).unwrap();
        let mut rustfmt = Command::new("rustfmt");
        rustfmt.args(["--edition=2024", "--config=max_width=160,reorder_imports=false"]);
        let mut rustfmt = rustfmt.stdin(Stdio::piped()).stdout(file).spawn().unwrap();
        write!(rustfmt.stdin.take().unwrap(), "{expansion}").unwrap();
        assert!(rustfmt.wait().unwrap().success());
    }
    let saved = std::fs::read_to_string(&path).unwrap();
    assert_eq!(without_layout(&expansion.to_string()), without_layout(&saved));
}

/// rustfmt adds and removes space, trailing commas, and the braces around a lone expression.
fn without_layout(code: &str) -> String {
    code.replace(|character: char| character.is_whitespace() || ",{}".contains(character), "")
}

#[test]
fn a_tool() {
    let input = quote! {
        /// Get the forecast
        #[tool(example = {"city": "Oslo", "days": 3})]
        struct GetForecast {
            /// The city
            city: String,
            /// How far ahead
            #[schemars(range(min = 1, max = 14))]
            days: u8,
            /// The unit
            #[serde(alias = "scale")]
            unit: Option<Unit>,
        }
    };
    assert_snapshot("tool", &derive(input, Place::Tool));
}

#[test]
fn a_generic_tagged_enum() {
    let input = quote! {
        #[serde(tag = "op", rename_all = "lowercase")]
        enum Change<T> {
            Clear,
            Set {
                /// The new value
                value: T,
            },
        }
    };
    assert_snapshot("tool_type", &derive(input, Place::Type));
}

#[test]
fn a_toolbox() {
    let input = quote! {
        enum Call {
            GetForecast(GetForecast),
            #[tool(flatten, defer_loading)]
            Files(files::Call),
            /// Show the balance
            Balance,
        }
    };
    assert_snapshot("toolbox", &derive_toolbox(input));
}

#[test]
fn a_type_that_cannot_be_expanded_still_gets_its_impls() {
    assert_snapshot("stub", &derive(quote! { struct Search<T>(T); }, Place::Tool));
}
