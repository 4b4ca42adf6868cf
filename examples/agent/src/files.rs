//! Tools that read and add files under one folder.

use std::ffi::OsStr;
use std::fs;
use std::io::{Error, Result, Write};
use std::path::{Path, PathBuf};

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

/// Add a text file to the project, in a folder that exists. A file that exists already is
/// never changed.
#[derive(Deserialize, JsonSchema, Tool)]
// Without this, the API holds back each argument until it is whole.
#[tool(eager_input_streaming)]
pub struct WriteFile {
    /// The new file, relative to the project's root
    path: String,
    /// Its whole text
    file_text: String,
}

pub struct Folder {
    root: PathBuf,
}

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        Folder { root }
    }

    pub fn list(&self, input: ListFiles) -> Result<String> {
        list_folder(&self.resolve(input.path.unwrap_or_default())?)
    }

    pub fn read(&self, input: ReadFile) -> Result<String> {
        let file = self.resolve(input.path)?;
        read_lines(&file, input.first_line.unwrap_or(1), input.max_lines.unwrap_or(200))
    }

    pub fn write(&self, input: WriteFile) -> Result<String> {
        let path = Path::new(&input.path);
        let name = path.file_name().filter(|name| !is_hidden(name));
        let name =
            name.ok_or_else(|| Error::other("give the name of a file that is not hidden"))?;
        let folder = self.resolve(path.parent().unwrap_or(path))?;
        fs::File::create_new(folder.join(name))?.write_all(input.file_text.as_bytes())?;
        Ok(format!("wrote {} bytes", input.file_text.len()))
    }

    /// Links and `..` are resolved first, so that neither leads out of the folder. Hidden files
    /// are refused because that is where secrets such as `.env` live.
    fn resolve(&self, path: impl AsRef<Path>) -> Result<PathBuf> {
        let is_open = |path: &PathBuf| {
            path.strip_prefix(&self.root).is_ok_and(|inside| !inside.iter().any(is_hidden))
        };
        let found = self.root.join(path).canonicalize().ok().filter(is_open);
        found.ok_or_else(|| Error::other("the project has no such path; try `list_files`"))
    }
}

pub fn list_folder(folder: &Path) -> Result<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !is_hidden(&entry.file_name()) {
            let slash = if entry.file_type()?.is_dir() { "/" } else { "" };
            names.push(format!("{}{slash}", entry.file_name().display()));
        }
    }
    names.sort();
    Ok(join_first(names, usize::MAX))
}

/// Up to `count` lines with their numbers. `first_line` counts from 1.
pub fn read_lines(file: &Path, first_line: usize, count: usize) -> Result<String> {
    let text = read_text(file)?;
    let lines = text.lines().zip(1..).map(|(line, number)| format!("{number}: {line}"));
    Ok(join_first(lines.skip(first_line - 1).collect(), count))
}

/// A file's text, with no byte order mark and with `\n` for each line end.
pub fn read_text(file: &Path) -> Result<String> {
    if !file.is_file() || file.metadata()?.len() > LARGEST_FILE {
        return Err(Error::other("this is not a file of at most 1 MiB"));
    }
    Ok(fs::read_to_string(file)?.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// The first lines, and a note of what was left out.
fn join_first(lines: Vec<String>, most: usize) -> String {
    let mut text = lines[..most.min(lines.len())].join("\n");
    if let Some((end, _)) = text.char_indices().nth(LONGEST_RESULT) {
        text.replace_range(end.., "\n(cut here, as the result is too long)");
    } else if lines.len() > most {
        text += &format!("\n({} more)", lines.len() - most);
    }
    if text.is_empty() { "(nothing)".into() } else { text }
}
