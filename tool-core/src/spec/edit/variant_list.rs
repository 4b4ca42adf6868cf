//! The list of variants in a description, as slimming writes it:
//!
//! ```text
//! - `low`: It can wait
//! - `high`: Someone is blocked,
//!   and is waiting
//! ```

use std::collections::HashSet;

/// An item with its continuation lines, or one line of other text.
struct Block<'a> {
    /// Empty unless it is an item.
    names: Vec<&'a str>,
    /// What follows the names.
    text: &'a str,
}

/// The description without the items of the `excluded` values.
pub(super) fn without(description: &str, excluded: &HashSet<String>) -> String {
    let mut kept = String::new();
    for mut block in blocks(description) {
        let is_item = !block.names.is_empty();
        block.names.retain(|name| !excluded.contains(*name));
        if !is_item || !block.names.is_empty() {
            block.write(&mut kept);
        }
    }
    kept.trim_end().into()
}

/// Only the items of these values.
pub(super) fn items_of(description: &str, values: &HashSet<String>) -> String {
    let mut items = String::new();
    for block in blocks(description) {
        if block.names.iter().any(|name| values.contains(*name)) {
            block.write(&mut items);
        }
    }
    items.trim_end().into()
}

fn blocks(mut description: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    while !description.is_empty() {
        let mut lines = description.split_inclusive('\n');
        let first = lines.next().unwrap_or_default();
        let mut names = Vec::new();
        let mut start = 0;
        let mut end = first.len();
        if let Some(listed) = listed_names(first) {
            names = listed.split("`, `").collect();
            start = "- `".len() + listed.len() + "`".len();
            end += lines.take_while(|line| line.starts_with("  ")).map(str::len).sum::<usize>();
        }
        blocks.push(Block { names, text: &description[start..end] });
        description = &description[end..];
    }
    blocks
}

/// The text between an item's first backtick and the one that ends its names.
fn listed_names(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("- `")?;
    rest.split_once("`:").map(|(names, _)| names).or_else(|| rest.trim_end().strip_suffix('`'))
}

impl Block<'_> {
    fn write(&self, out: &mut String) {
        if !self.names.is_empty() {
            out.extend(["- `", &self.names.join("`, `"), "`"]);
        }
        out.push_str(self.text);
    }
}
