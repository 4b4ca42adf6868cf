//! Brings out the errors that serde hides, by reading the parts that may have one alone.

use serde::de::Error;

use crate::check::Doubt;
use crate::json::{Document, Edit, Json, ReadError, Reader};
use crate::shape::Shape;

pub(super) fn settle(json: Json, doubts: &[(usize, Doubt)]) -> Result<(), ReadError> {
    // Doubts can lie one within another, and this keeps the time linear.
    let nodes: usize = doubts.iter().map(|(at, _)| json.nodes[*at].size()).sum();
    if nodes > (16 * json.nodes.len()).max(1 << 18) {
        return Err(ReadError::custom("it is nested too deeply for its size; use fewer levels"));
    }
    doubts.iter().try_for_each(|&(at, doubt)| {
        let outcome = match doubt {
            Doubt::Flattened(part, read) => {
                Reader::with(own_keys(json.part(at), part).json(), true, read)
            }
            Doubt::LaterArm(read, arm) => {
                Reader::with(json.part(at), true, |reader| match read(reader) == Some(arm) {
                    true => {
                        Err(ReadError::custom("it has the right form, and a value in it is wrong"))
                    }
                    false => Ok(()),
                })
            }
        };
        outcome.map_err(|error| ReadError::custom(error).at(at))
    })
}

fn own_keys(object: Json, part: &Shape) -> Document<'static> {
    let others =
        Vec::from_iter(object.children(0).filter(|key| !part.reads(object.str(*key), false)));
    Document::edited(object, |at| match others.binary_search(&at.wrapping_sub(1)) {
        Ok(_) => Edit::Remove,
        Err(_) => Edit::Keep,
    })
}
