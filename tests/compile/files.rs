//! Examples and descriptions in files, as people save them.

use crate::project::{DERIVE_TOOL, Project};

const EXAMPLE: &str = "{\n  \"city\": \"Zürich\"\n}\n";

fn tool(name: &str, attribute: &str) -> String {
    format!(
        r#"/// Find a city
        {DERIVE_TOOL} #[tool({attribute})]
        pub struct {name} {{ /** Its name */ #[schemars(regex(pattern = "^Zürich$"))] pub city: String }}
        "#
    )
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let project = Project::new("windows");
    let saved = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    project.write("src/city.json", saved(EXAMPLE)).write("src/city.md", saved("One\n\ntwo\n"));
    let attributes =
        r#"example = include_str!("city.json"), description = include_str!("city.md")"#;
    let description = "<Find as tool_core::Tool>::DEFINITION.description().as_bytes()";
    let same = format!(r#"const _: () = assert!(matches!({description}, b"One\n\ntwo"));"#);
    project.accepts(&(tool("Find", attributes) + &same));
}

#[test]
fn a_file_is_found_as_include_str_finds_it() {
    let project = Project::new("paths");
    let from_the_root = r#"example = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/a.json"))"#;
    project.write("a.json", EXAMPLE).write("src/inner/b.json", EXAMPLE);
    project.write("src/inner/mod.rs", tool("B", r#"example = std::include_str!("b.json",)"#));
    project.accepts(&(tool("A", from_the_root) + "pub mod inner;"));
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_the_cause() {
    let project = Project::new("unreadable");
    let utf16 = "\u{feff}{}".encode_utf16().flat_map(u16::to_le_bytes);
    project.write("src/wide.json", utf16.collect::<Vec<_>>());
    project.says(
        &(tool("A", r#"example = include_str!("wide.json")"#)
            + &tool("B", r#"example = include_str!("absent.json")"#)),
        &[r#""wide.json" is not UTF-8; save it"#, r#"cannot read "absent.json""#],
    );
}
