//! JSON pointers (RFC 6901), such as `/properties/a~1b/anyOf/0`.

use std::borrow::Cow;
use std::fmt::Write;

use serde_json::Value;

use crate::schema::keywords::{Step, member};

/// A key, as one step of a pointer.
pub(crate) fn escape(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}

/// The pointer in a reference such as `#/$defs/My%20Type`, or `None` if it has none.
pub(crate) fn of_reference(reference: &str) -> Option<Cow<'_, str>> {
    let fragment = reference.strip_prefix('#')?;
    let Some((plain, encoded)) = fragment.split_once('%') else { return Some(fragment.into()) };
    let mut bytes = plain.as_bytes().to_vec();
    for part in encoded.split('%') {
        let (digits, rest) = part.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok().map(Cow::Owned)
}

/// The member or the item that one step leads to. `Value::pointer` allocates twice for each step.
pub(crate) fn follow<'a>(value: &'a Value, step: &str) -> Option<&'a Value> {
    match value {
        Value::Object(members) if step.contains('~') => {
            members.get(&step.replace("~1", "/").replace("~0", "~"))
        }
        Value::Object(members) => member(members, step),
        Value::Array(items) => items.get(step.parse::<usize>().ok()?),
        _ => None,
    }
}

pub(crate) fn find<'a>(root: &'a Value, pointer: &str) -> Option<&'a Value> {
    if pointer.is_empty() {
        return Some(root);
    }
    pointer.strip_prefix('/')?.split('/').try_fold(root, follow)
}

/// The way to a subschema, kept on the stack and written out only when it is needed.
#[derive(Clone, Copy)]
pub(crate) enum Path<'a> {
    /// The pointer of the schema at which the walk began.
    Start(&'a str),
    Below {
        parent: &'a Path<'a>,
        keyword: &'a str,
        step: Step<'a>,
    },
}

impl<'a> Path<'a> {
    pub(crate) const ROOT: Path<'static> = Path::Start("");

    pub(crate) fn below(&'a self, keyword: &'a str, step: Step<'a>) -> Self {
        Path::Below { parent: self, keyword, step }
    }

    pub(crate) fn pointer(&self) -> String {
        /// Enough for most, so that the string need not grow at each step.
        const USUAL_LEN: usize = 64;
        let mut pointer = String::with_capacity(USUAL_LEN);
        self.write(&mut pointer);
        pointer
    }

    fn write(&self, pointer: &mut String) {
        let (parent, keyword, step) = match self {
            Path::Start(start) => return pointer.push_str(start),
            Path::Below { parent, keyword, step } => (parent, keyword, step),
        };
        parent.write(pointer);
        push_key(pointer, keyword);
        match step {
            Step::Only => {}
            Step::Index(index) => write!(pointer, "/{index}").expect("a string takes any text"),
            Step::Key(key) => push_key(pointer, key),
        }
    }

    /// The pointer of one of this subschema's keywords.
    pub(crate) fn pointer_of(&self, keyword: &str) -> String {
        self.below(keyword, Step::Only).pointer()
    }
}

fn push_key(pointer: &mut String, key: &str) {
    pointer.push('/');
    if key.contains(['~', '/']) {
        pointer.push_str(&escape(key));
    } else {
        pointer.push_str(key);
    }
}
