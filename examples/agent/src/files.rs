//! Tools that read the files under one folder.

use std::fs;
use std::io::{Error, Result};
use std::path::{Component, Path, PathBuf};

use schemars::JsonSchema;
use serde::Deserialize;
use tool_core::Tool;

const LARGEST_FILE: u64 = 1 << 20;
const LONGEST_RESULT: usize = 50_000;

/// List the files in one folder of the project. Names of folders end in `/`.
/// Hidden files are left out.
#[derive(Deserialize, JsonSchema, Tool)]
pub struct ListFiles {
    /// The folder, relative to the project's root. Leave it out for the root.
    path: Option<String>,
}

/// Read lines of a text file in the project. Each line comes with its number.
/// For a long file, call again with a later `first_line`.
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(example = {"path": "src/main.rs", "first_line": 120, "max_lines": 40})]
pub struct ReadFile {
    /// The file, relative to the project's root
    path: String,
    /// The line to start at. The default is 1.
    #[schemars(range(min = 1))]
    first_line: Option<usize>,
    /// The most lines to return. The default is 200.
    #[schemars(range(min = 1, max = 1000))]
    max_lines: Option<usize>,
}

pub struct Folder(PathBuf);

impl Folder {
    pub fn new(root: &Path) -> Result<Self> {
        root.canonicalize().map(Folder)
    }

    pub fn list(&self, input: ListFiles) -> Result<String> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.resolve(&input.path.unwrap_or_default())?)? {
            let entry = entry?;
            let slash = if entry.file_type()?.is_dir() { "/" } else { "" };
            names.push(format!("{}{slash}", entry.file_name().display()));
        }
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        Ok(first(names, usize::MAX))
    }

    pub fn read(&self, input: ReadFile) -> Result<String> {
        let path = self.resolve(&input.path)?;
        if !path.is_file() || path.metadata()?.len() > LARGEST_FILE {
            return Err(Error::other("this is not a file of at most 1 MiB"));
        }
        let text = fs::read_to_string(path)?;
        let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
        let lines = lines.map(|(line, number)| format!("{number}: {line}"));
        let lines = lines.skip(input.first_line.unwrap_or(1) - 1).collect();
        Ok(first(lines, input.max_lines.unwrap_or(200)))
    }

    /// Links and `..` are resolved first, so that neither leads out of the folder. Hidden files
    /// are refused because that is where secrets such as `.env` live.
    fn resolve(&self, path: &str) -> Result<PathBuf> {
        let is_hidden = |part: Component| part.as_os_str().as_encoded_bytes().starts_with(b".");
        let is_open = |path: &PathBuf| {
            path.strip_prefix(&self.0).is_ok_and(|inside| !inside.components().any(is_hidden))
        };
        let found = self.0.join(path).canonicalize().ok().filter(is_open);
        found.ok_or_else(|| Error::other("the project has no such path; try `list_files`"))
    }
}

/// The first lines, and a note of what was left out.
fn first(lines: Vec<String>, most: usize) -> String {
    let mut text = lines[..most.min(lines.len())].join("\n");
    if let Some((end, _)) = text.char_indices().nth(LONGEST_RESULT) {
        text.replace_range(end.., "\n(cut here, as the result is too long)");
    } else if lines.len() > most {
        text += &format!("\n({} more)", lines.len() - most);
    }
    if text.is_empty() { "(nothing)".into() } else { text }
}
