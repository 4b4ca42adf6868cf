//! Places where `#[schemars]`, `skip` or `like` has the schema say one thing, and serde read another.
//!
//! An `outline` is what is known of a container whose contents have no shape.

use super::audit::has_a_map;
use crate::json::kind;
use crate::shape::Shape;
use crate::text::Text;

/// For a field that serde has no default for. It is `described` in the schema by another type, or
/// has a default there.
pub const fn check_can_be_absent(
    described: &Shape,
    has_default: bool,
    declared: &Shape,
    outline: &Shape,
) -> Result<(), Text> {
    if !has_default && !described.is_optional() || declared.is_endless() {
        return Ok(());
    }
    // serde reads a missing field as `None`, and a type that may take `null` may ask for that.
    let is_required = matches!(declared, Shape::Any)
        || declared.kinds() & kind::NULL == 0
        || outline.kinds() != 0 && !outline.is_optional();
    if !is_required {
        return Ok(());
    }
    Err(Text::of(&[
        "the schema makes this field optional, but serde requires it, so a call without it would ",
        "fail; add `#[serde(default)]`",
    ]))
}

/// For the skipped field of a newtype variant, which serde reads as a unit variant. A type of no
/// size, such as `PhantomData`, has nothing to lose.
pub const fn check_skipped_content(described: &Shape, size: usize) -> Result<(), Text> {
    if size == 0 || matches!(described, Shape::Null) {
        return Ok(());
    }
    Err(Text::of(&[
        "serde reads this variant as one that holds nothing, but the schema still asks for the ",
        "skipped value; make it a named field, as in `Variant { #[serde(skip)] value: T }`",
    ]))
}

/// For a flattened field, beside one that only the schema skips.
pub const fn check_hides_no_key(flattened: &Shape, outline: &Shape, key: &str) -> Result<(), Text> {
    if flattened.is_endless() || !has_a_map(flattened) && outline.kinds() & kind::OBJECT == 0 {
        return Ok(());
    }
    let mut message = Text::of(&["the flattened map lets a call have the key "]);
    message.quoted(key.as_bytes()).all(&[
        ", which serde gives to this field although the schema hides it; ",
        "write `#[serde(skip)]` instead",
    ]);
    Err(message)
}

/// For a field with `like` or `values`. The claim decides whether its key is required, and so must
/// agree with the `real` type.
pub const fn check_claim_keeps_option(
    claim: &Shape,
    real: &Shape,
    has_default: bool,
) -> Result<(), Text> {
    let problem = if real.is_optional() && !claim.is_optional() {
        "this field is an `Option`, and `like` names a field's whole type; write `like = Option<...>`"
    } else if claim.is_optional() && !real.is_optional() && !has_default {
        "this field is no `Option`, so a call without it would fail; take the `Option` out of \
         `like`, or add `#[serde(default)]`"
    } else {
        return Ok(());
    };
    Err(Text::of(&[problem]))
}
