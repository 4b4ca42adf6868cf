//! A sample that needs a client library is marked `ignore` in the docs, and is compiled here.

use std::fs;
use std::path::{Path, PathBuf};

fn read_all(paths: impl Iterator<Item = PathBuf>) -> String {
    paths.map(|path| fs::read_to_string(path).unwrap().replace("\r\n", "\n")).collect()
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

#[test]
fn every_ignored_sample_is_part_of_a_compiled_one() {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let compiled = read_all(files_in(&here.join("samples")));
    let pages = read_all(files_in(&here.join("../../docs")).chain([here.join("../../README.md")]));
    let samples = Vec::from_iter(pages.split("```rust,ignore\n").skip(1));
    assert!(!samples.is_empty());
    for rest in samples {
        let (sample, _) = rest.split_once("```").unwrap();
        assert!(compiled.contains(sample), "no file in samples/ has:\n{sample}");
    }
}
