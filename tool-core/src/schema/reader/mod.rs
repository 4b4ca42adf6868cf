//! Reads a schema into a shape, so that the one checker can enforce it.

mod object;
mod overlap;
mod rules;

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::keywords::{COMBINATORS, common_tag, get, has_type, list, text, types};
use super::references::resolve;
use super::{Map, Origin, Outcome};
use crate::json::{Document, Json};
use crate::shape::{Arena, Choice, Declared, Enum, Shape, ToolType, Variant};

/// A shape built at run time, with the memory that it points into.
pub(crate) struct OwnedShape {
    shape: &'static Shape,
    unenforced: Vec<Unenforced>,
    _arena: Arena,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Unenforced {
    words: String,
    is_pattern: bool,
}

impl OwnedShape {
    /// The keywords that the shape does not enforce, with or without the `patterns`.
    pub(crate) fn unenforced(&self, patterns: bool) -> impl Iterator<Item = &str> {
        self.unenforced.iter().filter(move |it| patterns || !it.is_pattern).map(|it| &*it.words)
    }

    /// `formats` says whether `format` is a constraint, or only a note as JSON Schema has it.
    pub(crate) fn read(schema: &Value, formats: bool) -> Outcome<OwnedShape> {
        OwnedShape::build(|workshop| {
            let mut reader = Reader::new(workshop, schema, Origin::Foreign);
            (reader.formats, reader.overlapping) = (formats, overlap::overlapping(schema));
            reader.read(schema)
        })
    }

    pub(super) fn build(make: impl FnOnce(&mut Workshop) -> Outcome<Shape>) -> Outcome<OwnedShape> {
        // SAFETY: what `make` builds is reachable only through the value that owns the arena.
        let arena = unsafe { Arena::new() };
        let mut workshop =
            Workshop { arena, unenforced: Vec::new(), pattern_room: rules::PATTERN_ROOM };
        let shape = make(&mut workshop)?;
        let Workshop { mut arena, mut unenforced, .. } = workshop;
        unenforced.sort();
        unenforced.dedup();
        Ok(OwnedShape { shape: arena.one(shape), unenforced, _arena: arena })
    }

    /// The shape, which says `'static` and is not.
    ///
    /// # Safety
    ///
    /// Nothing reached through the shape may be used after `self` is dropped.
    pub(crate) unsafe fn get(&self) -> &'static Shape {
        self.shape
    }
}

pub(super) struct Workshop {
    pub(super) arena: Arena,
    unenforced: Vec<Unenforced>,
    /// How much more may be spent on compiling patterns.
    pattern_room: usize,
}

pub(super) struct Reader<'a, 'w> {
    workshop: &'w mut Workshop,
    root: &'a Value,
    origin: Origin,
    formats: bool,
    overlapping: HashSet<*const Value>,
    /// Whether the schema at hand is in one of `overlapping`.
    overlaps: bool,
    /// By the reference, and the value of `overlaps` where it is used.
    links: HashMap<(&'a str, bool), Shape>,
    unread: Vec<((&'a str, bool), Declared)>,
    /// Counts what is read loosely, which `not`, `if`, `oneOf` and `contains` must not rely on.
    loose: usize,
    /// The references that lead to something loose.
    loose_links: HashSet<&'a str>,
    /// The reference whose target is being read.
    within: Option<&'a str>,
    /// For each reference, those whose targets use it.
    users: HashMap<&'a str, Vec<&'a str>>,
}

impl<'a, 'w> Reader<'a, 'w> {
    pub(super) fn new(workshop: &'w mut Workshop, root: &'a Value, origin: Origin) -> Self {
        Reader {
            workshop,
            root,
            origin,
            formats: true,
            overlapping: HashSet::new(),
            overlaps: false,
            links: HashMap::new(),
            unread: Vec::new(),
            loose: 0,
            loose_links: HashSet::new(),
            within: None,
            users: HashMap::new(),
        }
    }

    /// Reads `schema`, which is the root or lies in it, and all that it refers to.
    pub(super) fn read(mut self, schema: &'a Value) -> Outcome<Shape> {
        let pattern_room = self.workshop.pattern_room;
        let (shape, mut loose) = self.read_once(schema)?;
        if loose.is_empty() {
            return Ok(shape);
        }
        // What relied on a reference was read before its target turned out to be loose.
        while let Some(reference) = loose.pop() {
            if self.loose_links.insert(reference) {
                loose.extend(self.users.remove(reference).unwrap_or_default());
            }
        }
        self.links.clear();
        self.workshop.pattern_room = pattern_room;
        Ok(self.read_once(schema)?.0)
    }

    /// The shape, and the references whose targets are loose.
    fn read_once(&mut self, schema: &'a Value) -> Outcome<(Shape, Vec<&'a str>)> {
        self.overlaps = false;
        let (shape, mut loose) = (self.shape(schema)?, Vec::new());
        while let Some(((reference, overlaps), declared)) = self.unread.pop() {
            let before = self.loose;
            (self.within, self.overlaps) = (Some(reference), overlaps);
            let defined = self.shape(resolve(self.root, reference)?)?;
            loose.extend((self.loose != before).then_some(reference));
            // SAFETY: reading follows no links.
            unsafe { declared.define(defined) };
        }
        Ok((shape, loose))
    }

    fn arena(&mut self) -> &mut Arena {
        &mut self.workshop.arena
    }

    fn cannot_enforce(&mut self, words: String, is_pattern: bool) {
        self.loose += 1;
        self.workshop.unenforced.push(Unenforced { words, is_pattern });
    }

    fn boxed(&mut self, schema: &'a Value) -> Outcome<&'static Shape> {
        let shape = self.shape(schema)?;
        Ok(self.arena().one(shape))
    }

    fn shapes(
        &mut self,
        schemas: impl IntoIterator<Item = &'a Value>,
    ) -> Outcome<&'static [Shape]> {
        let shapes =
            schemas.into_iter().map(|schema| self.shape(schema)).collect::<Outcome<_>>()?;
        Ok(self.arena().slice(shapes))
    }

    /// A shape whose failing counts too, or `None` if part of it is not enforced.
    fn exact(&mut self, schema: &'a Value) -> Outcome<Option<&'static Shape>> {
        let before = self.loose;
        Ok(Some(self.boxed(schema)?).filter(|_| self.loose == before))
    }

    fn shape(&mut self, value: &'a Value) -> Outcome<Shape> {
        let Value::Object(schema) = value else {
            return Ok(if *value == false { Shape::Never } else { Shape::Any });
        };
        let (mut parts, outer) = (Vec::new(), self.overlaps);
        self.overlaps |= self.overlapping.contains(&std::ptr::from_ref(value));
        let fixed = [
            get(schema, "const").map(std::slice::from_ref),
            get(schema, "enum").map(|_| list(schema, "enum")),
        ];
        for values in fixed.into_iter().flatten() {
            parts.push(self.values(values)?);
        }
        // Fixed strings need no second check that they are strings.
        if !(has_type(schema, "string")
            && fixed.iter().flatten().any(|it| it.iter().all(Value::is_string)))
        {
            parts.splice(..0, self.typed(schema, std::ptr::eq(value, self.root))?);
        }
        if let Some(reference) = text(schema, "$ref") {
            parts.push(self.link(reference));
        }
        for part in list(schema, "allOf") {
            parts.push(self.shape(part)?);
        }
        for keyword in ["anyOf", "oneOf"] {
            if !list(schema, keyword).is_empty() {
                parts.push(self.union(schema, keyword)?);
            }
        }
        self.conditions(schema, &mut parts)?;
        let shape = match parts[..] {
            [] => Shape::Any,
            [only] => only,
            _ => {
                // Named, so that the checker can remember its verdicts.
                let all = Shape::All(self.arena().slice(parts));
                // SAFETY: nothing links to it yet.
                unsafe { self.arena().declare().define(all) }
            }
        };
        let rules = self.rules(schema)?;
        self.overlaps = outer;
        Ok(if rules.is_empty() {
            shape
        } else {
            Shape::Limited(self.arena().one(shape), self.arena().slice(rules))
        })
    }

    fn link(&mut self, reference: &'a str) -> Shape {
        self.loose += usize::from(self.loose_links.contains(reference));
        self.users.entry(reference).or_default().extend(self.within);
        let key = (reference, self.overlaps);
        if !self.links.contains_key(&key) {
            let declared = self.arena().declare();
            self.links.insert(key, declared.link());
            self.unread.push((key, declared));
        }
        self.links[&key]
    }

    fn values(&mut self, values: &[Value]) -> Outcome<Shape> {
        if values.is_empty() {
            return Ok(Shape::Never);
        }
        if let Some(names) = values.iter().map(Value::as_str).collect::<Option<Vec<_>>>() {
            let variants =
                names.into_iter().map(|name| Variant::unit(self.arena().str(name))).collect();
            return Ok(self.choices(None, variants));
        }
        let values = Value::from(values);
        let document = Document::of(&values).map_err(|_| "an `enum` is too large")?;
        let json: Json<'static> = self.arena().one(Document::copy(document.json())).json();
        Ok(Shape::Values(self.arena().one(json)))
    }

    fn choices(&mut self, tag: Option<&str>, variants: Vec<Variant>) -> Shape {
        let arena = self.arena();
        let choices = Enum { tag: tag.map(|tag| arena.str(tag)), variants: arena.slice(variants) };
        Shape::Enum(arena.one(choices))
    }

    /// What `type` says, with the keywords that give arrays and objects their structure.
    fn typed(&mut self, schema: &'a Map, is_root: bool) -> Outcome<Option<Shape>> {
        let mut kinds: Vec<_> = types(schema).collect();
        if kinds.is_empty() && schema.keys().any(|key| object::is_structural(key)) {
            kinds = vec!["object", "array", "string", "number", "boolean", "null"];
        }
        let width = text(schema, "format").filter(|_| self.origin == Origin::Derived);
        let mut arms = Vec::new();
        for kind in kinds {
            arms.push(match kind {
                "null" => Shape::Null,
                "boolean" => Shape::Bool,
                "string" => Shape::String,
                "number" if width == Some("float") => Shape::Float32,
                "number" => Shape::Number,
                "integer" if self.origin == Origin::Foreign => Shape::Whole,
                "integer" => integer(width.unwrap_or_default()),
                "array" => self.array(schema)?,
                _ => self.object(schema, is_root)?,
            });
        }
        Ok(match arms[..] {
            [] => None,
            [only] => Some(only),
            _ => Some(Shape::Union(self.arena().slice(arms), Choice::Any)),
        })
    }

    fn union(&mut self, schema: &'a Map, keyword: &str) -> Outcome<Shape> {
        let arms = list(schema, keyword);
        let derived = self.origin == Origin::Derived;
        // How schemars writes a flattened `Option` of an enum.
        if let (true, [some @ .., none]) = (derived && has_type(schema, "object"), arms)
            && none.as_object().is_some_and(Map::is_empty)
        {
            let some = Shape::Union(self.shapes(some)?, Choice::First);
            return Ok(Shape::Optional(self.arena().one(some)));
        }
        let root = self.root;
        let direct = |arm: &'a Value| match arm["$ref"].as_str() {
            Some(reference) => resolve(root, reference).ok()?.as_object(),
            None => arm.as_object(),
        };
        let objects: Vec<_> =
            arms.iter().filter_map(direct).filter(|it| has_type(it, "object")).collect();
        let before = self.loose;
        let shapes = self.shapes(arms)?;
        if let Some((tag, names)) = common_tag(&objects).filter(|_| objects.len() == arms.len()) {
            let variants = names.into_iter().zip(shapes);
            let variants = variants
                .map(|(name, shape)| Variant::holding(self.arena().str(name), *shape))
                .collect();
            return Ok(self.choices(Some(tag), variants));
        }
        // Only between arms that hold other values does serde's order make a difference.
        let is_container = |it: &&Map| {
            has_type(it, "object")
                || has_type(it, "array")
                || COMBINATORS.iter().any(|keyword| it.contains_key(*keyword))
        };
        let containers = arms.iter().filter_map(direct).filter(is_container).count();
        let choice = match keyword {
            "oneOf" if self.loose == before => Choice::ExactlyOne,
            "anyOf" if derived && containers > 1 => Choice::First,
            _ => Choice::Any,
        };
        Ok(Shape::Union(shapes, choice))
    }

    fn conditions(&mut self, schema: &'a Map, parts: &mut Vec<Shape>) -> Outcome {
        if let Some(condition) = get(schema, "if") {
            let branch = |keyword| get(schema, keyword).unwrap_or(&Value::Bool(true));
            let [then, otherwise] = [self.shape(branch("then"))?, self.shape(branch("else"))?];
            if let Some(condition) = self.exact(condition)? {
                parts.push(Shape::When(self.arena().one([*condition, then, otherwise])));
            }
        }
        for keyword in ["dependentRequired", "dependentSchemas"] {
            for (key, need) in get(schema, keyword).and_then(Value::as_object).into_iter().flatten()
            {
                let then = match need {
                    Value::Array(keys) => self.having(keys.iter().filter_map(Value::as_str)),
                    schema => self.shape(schema)?,
                };
                let condition = self.having([key.as_str()]);
                parts.push(Shape::When(self.arena().one([condition, then, Shape::Any])));
            }
        }
        Ok(())
    }
}

/// The Rust type behind one of schemars' integer formats.
fn integer(format: &str) -> Shape {
    match format {
        "uint8" => u8::SHAPE,
        "uint16" => u16::SHAPE,
        "uint32" => u32::SHAPE,
        "int8" => i8::SHAPE,
        "int16" => i16::SHAPE,
        "int32" => i32::SHAPE,
        "int" | "int64" => i64::SHAPE,
        _ => i128::SHAPE,
    }
}
