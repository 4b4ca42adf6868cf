//! Holds what `like` or `values` claims against the shape that the real schema gives.

use std::collections::HashSet;

use crate::check::{Mode, fits};
use crate::json::{Json, Node, kind};
use crate::shape::{Names, Object, Rest, Shape};

/// A claim may be wider than the schema, as `like = String` is for a string with a pattern. It may
/// not have a JSON type, a value or a key that the schema has no place for.
pub(super) fn check_claim(claim: &Shape, real: &Shape) -> Result<(), String> {
    Comparison::default()
        .check(claim, real)
        .map_err(|what| format!("`like` or `values` claims {what}; change the claim"))
}

#[derive(Default)]
struct Comparison {
    /// The addresses of the pairs that were reached, as both shapes may be recursive.
    seen: HashSet<(usize, usize)>,
}

impl Comparison {
    fn check(&mut self, claim: &Shape, real: &Shape) -> Result<(), String> {
        let address = |shape: &Shape| std::ptr::from_ref(shape).addr();
        if claim.kinds() == kind::ANY || !self.seen.insert((address(claim), address(real))) {
            return Ok(());
        }
        if claim.kinds() & !real.kinds() & !kind::NULL != 0 {
            return Err("a JSON type that its schema does not take".into());
        }
        let is_refused =
            |value: &&str| !fits(real, Json { nodes: &[Node::String(value)] }, Mode::EXAMPLE);
        if let Some(value) = Names::Strings.of(claim).into_iter().find(is_refused) {
            return Err(format!("{value:?}, which its schema does not take"));
        }
        match (claim.present(), real.present()) {
            (Shape::Array(claim), Shape::Array(real)) => self.check(claim, real),
            (Shape::Tuple(claims, _), Shape::Tuple(reals, _)) => {
                claims.iter().zip(*reals).try_for_each(|(claim, real)| self.check(claim, real))
            }
            (Shape::Object(claim), Shape::Object(real)) => self.check_object(claim, real),
            _ => Ok(()),
        }
    }

    fn check_object(&mut self, claim: &Object, real: &Object) -> Result<(), String> {
        for field in claim.fields {
            let key = field.name.text;
            match (real.field(key.as_bytes()), real.rest) {
                (Some(real), _) => self.check(&field.shape, &real.shape)?,
                _ if real.has_pattern_for(key) => {}
                (None, Rest::Entry(_, value)) => self.check(&field.shape, value)?,
                (None, Rest::Unlisted) => {}
                (None, Rest::Unknown | Rest::Refused) => {
                    return Err(format!("the key {key:?}, which its schema does not have"));
                }
            }
        }
        let is_lacking = |key: &&str| claim.field(key.as_bytes()).is_none();
        let mut required =
            real.fields.iter().filter(|field| field.required).map(|field| field.name.text);
        match (claim.rest, real.rest) {
            (Rest::Entry(_, claim), Rest::Entry(_, real)) => self.check(claim, real),
            (Rest::Entry(..), _) => Ok(()),
            _ => match required.find(is_lacking) {
                Some(key) => {
                    Err(format!("an object without the key {key:?}, which its schema requires"))
                }
                None => Ok(()),
            },
        }
    }
}
