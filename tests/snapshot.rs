//! Text that is kept in `tests/snapshots`, so that a change to it shows in a test and in a diff.

use std::path::PathBuf;

/// Set this variable to rewrite the snapshots in place of comparing them.
const OVERWRITE: &str = "TOOL_CORE_OVERWRITE_SNAPSHOTS";

/// Compares `actual` with the file `name`. The error has the lines that differ.
pub fn check_snapshot(name: &str, actual: &str) -> Result<(), String> {
    let path = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("snapshots").join(name);
    if std::env::var_os(OVERWRITE).is_some() {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, actual).unwrap();
        return Ok(());
    }
    let advice = format!("set {OVERWRITE}=1 if that is meant");
    let Ok(expected) = std::fs::read_to_string(&path) else {
        return Err(format!("snapshots/{name} is missing; {advice}"));
    };
    // By lines, as Git may check the file out with CRLF.
    if expected.lines().eq(actual.lines()) {
        return Ok(());
    }
    Err(format!("snapshots/{name} has changed; {advice}\n{}", diff(&expected, actual)))
}

/// The lines that were removed and added, each with its number, by longest common subsequence.
fn diff(before: &str, after: &str) -> String {
    let before: Vec<&str> = before.lines().collect();
    let after: Vec<&str> = after.lines().collect();
    // `common[old][new]` counts the lines that `before[old..]` and `after[new..]` share.
    let mut common = vec![vec![0_u32; after.len() + 1]; before.len() + 1];
    for old in (0..before.len()).rev() {
        for new in (0..after.len()).rev() {
            common[old][new] = if before[old] == after[new] {
                common[old + 1][new + 1] + 1
            } else {
                common[old + 1][new].max(common[old][new + 1])
            };
        }
    }

    let mut changes = String::new();
    let mut old = 0;
    let mut new = 0;
    while old < before.len() || new < after.len() {
        if before.get(old) == after.get(new) {
            old += 1;
            new += 1;
        } else if new == after.len()
            || (old < before.len() && common[old + 1][new] >= common[old][new + 1])
        {
            changes += &format!("{:5} - {}\n", old + 1, before[old]);
            old += 1;
        } else {
            changes += &format!("{:5} + {}\n", new + 1, after[new]);
            new += 1;
        }
    }
    changes
}
