//! The memory tool, on a folder that stands for `/memories`.

use std::fs;
use std::io::{Error, Result};
use std::path::PathBuf;

use tool_core::builtin::{LineRange, Memory, MemoryPath};

use crate::files::{list_folder, read_lines, read_text};

pub struct Memories {
    folder: PathBuf,
}

impl Memories {
    pub fn new(folder: PathBuf) -> Self {
        Memories { folder }
    }

    pub fn run(&self, command: Memory) -> Result<String> {
        match command {
            Memory::View { path, view_range } => return self.view(&path, view_range),
            Memory::Create { path, file_text } => fs::write(self.make_room(&path)?, file_text)?,
            Memory::StrReplace { path, old_str, new_str } => {
                self.replace(&path, &old_str, &new_str.unwrap_or_default())?;
            }
            Memory::Insert { path, insert_line, insert_text } => {
                self.insert(&path, insert_line as usize, insert_text)?;
            }
            Memory::Delete { path } => self.delete(&path)?,
            Memory::Rename { old_path, new_path } => self.rename(&old_path, &new_path)?,
            _ => return Err(Error::other("this command is not supported")),
        }
        Ok("done".into())
    }

    fn view(&self, path: &MemoryPath, range: Option<LineRange>) -> Result<String> {
        let on_disk = self.locate(path)?;
        if path.is_root() && !on_disk.exists() {
            return Ok("(nothing)".into());
        }
        if on_disk.is_dir() {
            return list_folder(&on_disk);
        }
        let LineRange { first, last } = range.unwrap_or(LineRange { first: 1, last: None });
        // A range that ends before it starts has been refused.
        let count = last.map_or(usize::MAX, |last| (last - first) as usize + 1);
        read_lines(&on_disk, first as usize, count)
    }

    fn replace(&self, path: &MemoryPath, old: &str, new: &str) -> Result<()> {
        let file = self.locate(path)?;
        let text = read_text(&file)?;
        match text.matches(old).count() {
            1 => fs::write(file, text.replacen(old, new, 1)),
            count => {
                Err(Error::other(format!("`old_str` must be in the file once, not {count} times")))
            }
        }
    }

    fn insert(&self, path: &MemoryPath, after_line: usize, new: String) -> Result<()> {
        let file = self.locate(path)?;
        let text = read_text(&file)?;
        let mut lines = Vec::from_iter(text.lines());
        if after_line > lines.len() {
            return Err(Error::other(format!("the file has only {} lines", lines.len())));
        }
        lines.splice(after_line..after_line, new.lines());
        fs::write(file, lines.join("\n") + "\n")
    }

    fn delete(&self, path: &MemoryPath) -> Result<()> {
        check_not_root(path)?;
        let on_disk = self.locate(path)?;
        if on_disk.is_dir() { fs::remove_dir_all(on_disk) } else { fs::remove_file(on_disk) }
    }

    fn rename(&self, old_path: &MemoryPath, new_path: &MemoryPath) -> Result<()> {
        check_not_root(old_path)?;
        let destination = self.make_room(new_path)?;
        if destination.exists() {
            return Err(Error::other(format!("{new_path} exists already")));
        }
        fs::rename(self.locate(old_path)?, destination)
    }

    /// Creates the folders above a path.
    fn make_room(&self, path: &MemoryPath) -> Result<PathBuf> {
        check_not_root(path)?;
        let on_disk = self.locate(path)?;
        fs::create_dir_all(on_disk.parent().unwrap_or(&self.folder))?;
        Ok(on_disk)
    }

    /// The path's text has been checked. A cloned project could still bring a link that leads out.
    fn locate(&self, path: &MemoryPath) -> Result<PathBuf> {
        let on_disk = path.under(&self.folder);
        let mut inside = on_disk.ancestors().take_while(|above| above.starts_with(&self.folder));
        if inside.any(|above| above.is_symlink()) {
            return Err(Error::other(format!("{path} goes through a symbolic link")));
        }
        Ok(on_disk)
    }
}

fn check_not_root(path: &MemoryPath) -> Result<()> {
    if path.is_root() {
        return Err(Error::other("`/memories` itself cannot be changed; give a path below it"));
    }
    Ok(())
}
