//! Refuses two spellings of one key of a map, or of one item of a set. One of them would be lost.

use std::path::{Path, PathBuf};

use super::repair::Repairs;
use super::{Decoder, InputError};
use crate::check::{self, FaultKind, Note, NoteKind, Spelling};
use crate::json::{Json, Node};

/// Writes each noted string in its one spelling, and has the checker look for duplicates again.
pub(super) fn check(decoder: Decoder, json: Json, notes: &[Note]) -> Result<(), InputError> {
    let mut respellings = Repairs::default();
    for note in notes {
        if let NoteKind::Spelling(spelling) = note.kind
            && let Some(canonical) = canonical(spelling, json.str(note.at))
            && canonical != json.str(note.at)
        {
            respellings.replace(note.at, Json { nodes: &[Node::String(&canonical)] });
        }
    }
    if respellings.is_empty() {
        return Ok(());
    }
    let respelt = respellings.apply(json)?;
    let mut faults = check::findings(decoder.shape, respelt.json(), decoder.mode()).faults;
    faults.retain(|fault| matches!(fault.kind, FaultKind::Duplicate { .. }));
    // The nodes of the two are in the same places, so the message quotes what was sent.
    if faults.is_empty() { Ok(()) } else { Err(InputError::of_faults(json, &faults, faults.len())) }
}

fn canonical(spelling: Spelling, text: &str) -> Option<String> {
    match spelling {
        Spelling::Alias(name) => Some(name.into()),
        Spelling::Path => {
            Path::new(text).components().collect::<PathBuf>().to_str().map(Into::into)
        }
        Spelling::Format(format) => format.canonical(text),
    }
}
