//! The program, run as a user would run it.

mod agent;
mod server;

use std::fs;

/// A folder that holds `project`, and a file beside it that the tools must not read.
fn sandbox() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("project/src")).unwrap();
    for (path, text) in [
        ("project/notes.txt", "\u{feff}one\r\ntwo\r\nthree\r\n"),
        ("project/.env", "hidden"),
        ("outside.txt", "outside"),
    ] {
        fs::write(folder.path().join(path), text).unwrap();
    }
    folder
}
