//! Walks a type's shape beside its schema, so that each learns what only the other knows.
//!
//! The shape's holes are filled from the schema. The schema learns where `null` must stay and
//! which defaults are hidden.

use std::collections::HashMap;

use schemars::generate::SchemaSettings;
use serde_json::Value;

use super::keywords::{COMBINATORS, nullable_arm, only_string, required, transform};
use super::limits::shorten_bounds;
use super::reader::{OwnedShape, Reader, Workshop};
use super::references::escape;
use super::survey::{HIDE_ANOTHER_WAY, Survey, audit_limits};
use super::{Map, Origin, Outcome, drift, slim, unions};
use crate::json::kind;
use crate::shape::{Definition, Enum, Field, Link, Names, Null, Object, Rest, Shape, Variant};

pub(super) struct Filled {
    pub(super) shape: OwnedShape,
    /// Whether some part's schema said otherwise than its shape, and was taken as right.
    pub(super) drifted: bool,
}

pub(super) fn pair(shape: &Shape, schema: &mut Value) -> Outcome<Filled> {
    transform(schema, &mut shorten_bounds);
    let (mut edits, mut drifted) = (Vec::new(), false);
    let shape = OwnedShape::build(|workshop| {
        let (edits, drifted) = (&mut edits, &mut drifted);
        let mut pairing = Pairing { workshop, root: schema, links: HashMap::new(), edits, drifted };
        pairing.or_read(shape, "")
    })?;
    for (pointer, edit) in edits {
        let Some(Value::Object(schema)) = schema.pointer_mut(&pointer) else { continue };
        match edit {
            Edit::KeepNull => drop(schema.insert(slim::KEEP_NULL.into(), true.into())),
            Edit::HideDefault => drop(schema.shift_remove("default")),
            Edit::ListKeys(keys) => list_keys(schema, &keys),
            Edit::MakeOptional(name) => {
                let others: Vec<Value> =
                    required(schema).filter(|it| *it != name).map(Into::into).collect();
                match others.is_empty() {
                    true => schema.shift_remove("required"),
                    false => schema.insert("required".into(), others.into()),
                };
            }
        }
    }
    Ok(Filled { shape, drifted })
}

enum Edit {
    KeepNull,
    HideDefault,
    /// schemars requires a field that has `schema_with`, even if it is an `Option`.
    MakeOptional(&'static str),
    /// schemars lets a map have any key if a variant of its key type has a doc comment.
    ListKeys(Vec<&'static str>),
}

const RESTS: [&str; 2] = ["additionalProperties", "unevaluatedProperties"];

/// Writes a map as schemars does one whose keys it knows.
fn list_keys(map: &mut Map, keys: &[&str]) {
    let is_open = |keyword: &&str| map.get(*keyword).is_some_and(|it| *it != false);
    let Some(keyword) = RESTS.into_iter().find(is_open) else { return };
    let values = std::mem::replace(&mut map[keyword], false.into());
    let mut values = values.as_object().cloned().unwrap_or_default();
    values.insert(slim::KEEP_NULL.into(), true.into());
    if let Value::Object(properties) = map.entry("properties").or_insert(Map::new().into()) {
        for key in keys {
            properties.entry(*key).or_insert_with(|| values.clone().into());
        }
    }
}

enum Failure {
    /// The schema is not the one that a derived `JsonSchema` gives for this shape.
    Apart,
    Refused(String),
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Failure::Refused(cause)
    }
}

type Paired<T> = Result<T, Failure>;

struct Pairing<'a> {
    workshop: &'a mut Workshop,
    root: &'a Value,
    /// The filled definitions, by their reference and the definition that they were filled from.
    links: HashMap<(&'a str, u64), Shape>,
    /// What the schema at each pointer has to learn.
    edits: &'a mut Vec<(String, Edit)>,
    drifted: &'a mut bool,
}

impl<'a> Pairing<'a> {
    fn at(&self, pointer: &str) -> Paired<&'a Value> {
        self.root.pointer(pointer).ok_or(Failure::Apart)
    }

    fn read(&mut self, pointer: &str) -> Paired<Shape> {
        // Documented variants are joined as they are sent, so that errors list them as one.
        let mut schema = self.at(pointer)?.clone();
        transform(&mut schema, &mut |schema| unions::simplify(schema, &[]));
        let root = if pointer.is_empty() { &schema } else { self.root };
        Ok(Reader::new(self.workshop, root, Origin::Derived).read(&schema)?)
    }

    /// The filled shape, or the schema's where they disagree.
    fn or_read(&mut self, shape: &Shape, at: &str) -> Outcome<Shape> {
        let agrees = self.root.pointer(at).is_some_and(|it| drift::agrees(shape, it));
        let mut paired = if agrees { self.fill(shape, at) } else { Err(Failure::Apart) };
        if matches!(paired, Err(Failure::Apart)) && !Survey::of(shape)?.hides_a_default {
            *self.drifted = true;
            paired = self.read(at);
        }
        paired.map_err(|failure| match failure {
            Failure::Apart => {
                format!("`hide_default` cannot reach into this schema; {HIDE_ANOTHER_WAY}")
            }
            Failure::Refused(cause) => cause,
        })
    }

    fn boxed(&mut self, shape: &Shape, at: &str) -> Paired<&'static Shape> {
        let filled = self.fill(shape, at)?;
        Ok(self.workshop.arena.one(filled))
    }

    fn each<T, U: Send + Sync + 'static>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut fill: impl FnMut(&mut Self, T) -> Paired<U>,
    ) -> Paired<&'static [U]> {
        let filled = items.into_iter().map(|item| fill(self, item)).collect::<Paired<_>>()?;
        Ok(self.workshop.arena.slice(filled))
    }

    fn fill(&mut self, shape: &Shape, at: &str) -> Paired<Shape> {
        Ok(match *shape {
            Shape::Hole(hole) => match hole.schema {
                None => self.read(at).map(|read| self.named("a hole", read))?,
                Some(generate) => {
                    let settings =
                        SchemaSettings::draft2020_12().with(|it| it.inline_subschemas = true);
                    let mut own = generate(settings.into_generator()).to_value();
                    transform(&mut own, &mut shorten_bounds);
                    let part = Reader::new(self.workshop, &own, Origin::Derived).read(&own)?;
                    let part =
                        if part.kinds() == kind::NULL { Shape::Null } else { part }.flattened(None);
                    if shape.is_optional() {
                        Shape::Optional(self.workshop.arena.one(part))
                    } else {
                        part
                    }
                }
            },
            Shape::Named(link) => {
                let filled = self.definition(link.get(), at)?;
                self.named(link.get().name, filled)
            }
            Shape::Deferred(inner) => self.fill(inner, at)?,
            Shape::Lenient(inner) => Shape::Lenient(self.boxed(inner, at)?),
            Shape::Limited(inner, rules) => {
                let filled = self.boxed(inner, at)?;
                if let Shape::Hole(_) = inner {
                    // The schema has the rules already, unless schemars dropped them.
                    if !rules.iter().all(|it| it.is_mark() || it.kinds() & filled.kinds() != 0) {
                        audit_limits(filled, rules)?;
                    }
                }
                Shape::Limited(filled, rules)
            }
            Shape::Optional(inner) => {
                let wrapped = self.at(at)?.as_object().and_then(nullable_arm).is_some();
                Shape::Optional(
                    self.boxed(inner, &format!("{at}{}", if wrapped { "/anyOf/0" } else { "" }))?,
                )
            }
            Shape::Array(item) => Shape::Array(self.boxed(item, &format!("{at}/items"))?),
            Shape::Tuple(items, rest) => {
                let fill = |this: &mut Self, (index, item)| {
                    Ok(this.or_read(item, &format!("{at}/prefixItems/{index}"))?)
                };
                Shape::Tuple(self.each(items.iter().enumerate(), fill)?, rest)
            }
            Shape::All(parts) => Shape::All(self.each(parts, |this, part| this.fill(part, at))?),
            Shape::Object(object) => self.object(object, at)?,
            Shape::Enum(choices) => self.choices(choices, at)?,
            Shape::Union([Shape::String, _], crate::shape::Choice::Any) => *shape,
            Shape::Union(arms, choice) => {
                let schemas = self.at(at)?["anyOf"].as_array().ok_or(Failure::Apart)?;
                // A flattened `Option` adds an empty arm, and tagged variants come first as one.
                let flattened = self.at(at)?["type"] == "object"
                    && schemas.last() == Some(&serde_json::json!({}));
                let count = schemas.len() - usize::from(flattened);
                let extra = count.checked_sub(arms.len()).ok_or(Failure::Apart)?;
                let fill = |this: &mut Self, (index, arm): (usize, &Shape)| match arm {
                    Shape::Enum(_) if index == 0 => this.fill(arm, at),
                    _ => this.fill(arm, &format!("{at}/anyOf/{}", index + extra)),
                };
                Shape::Union(self.each(arms.iter().enumerate(), fill)?, choice)
            }
            scalar => scalar,
        })
    }

    /// A struct keeps a name, which tells the checker that serde reads it from an array too.
    fn named(&mut self, name: &'static str, shape: Shape) -> Shape {
        if !matches!(shape, Shape::Object(_) | Shape::Named(_)) {
            return shape;
        }
        Link::to(self.workshop.arena.one(Definition::new(name, "", false, &[], shape)))
    }

    fn definition(&mut self, definition: &Definition, at: &str) -> Paired<Shape> {
        let Some(reference) = self.at(at)?["$ref"].as_str() else {
            return self.fill(&definition.shape, at);
        };
        if let Some(link) = self.links.get(&(reference, definition.id)) {
            return Ok(*link);
        }
        let declared = self.workshop.arena.declare();
        self.links.insert((reference, definition.id), declared.link());
        let filled = self.or_read(&definition.shape, &reference[1..])?;
        // SAFETY: what looked through the link while it was being filled has returned.
        Ok(unsafe { declared.define(filled) })
    }

    fn object(&mut self, object: &Object, at: &str) -> Paired<Shape> {
        let schema = self.at(at)?;
        let fields = self.each(object.fields, |this, field| this.field(field, schema, at))?;
        let rest = match object.rest {
            Rest::Entry(_, Shape::Any) | Rest::Unknown | Rest::Silent | Rest::Refused => {
                object.rest
            }
            Rest::Entry(keys, _) if matches!(keys.core(), Shape::Hole(_)) => {
                return Err(Failure::Apart);
            }
            Rest::Entry(keys, values) => {
                let plain = RESTS.into_iter();
                let plain = plain.filter(|key| schema.get(key).is_some_and(|it| *it != false));
                let mut places: Vec<_> = plain.map(|keyword| format!("{at}/{keyword}")).collect();
                let patterns = schema["patternProperties"].as_object().into_iter().flatten();
                places.extend(
                    patterns.map(|(it, _)| format!("{at}/patternProperties/{}", escape(it))),
                );
                // The keys of an enum are written as optional properties.
                for key in Names::Strings.of(keys) {
                    let place = format!("{at}/properties/{}", escape(key));
                    if self.at(&place).is_ok() {
                        self.edits.push((place.clone(), Edit::KeepNull));
                        places.push(place);
                    }
                }
                let filled = self.each(places, |this, place| Ok(this.or_read(values, &place)?))?;
                Rest::Entry(keys, filled.first().ok_or(Failure::Apart)?)
            }
        };
        if let Rest::Entry(keys, _) = rest
            && matches!(keys.core(), Shape::Enum(_))
        {
            self.edits.push((at.into(), Edit::ListKeys(Names::Strings.of(keys))));
        }
        Ok(Shape::Object(self.workshop.arena.one(Object::new(fields, rest))))
    }

    fn field(&mut self, field: &Field, parent: &Value, at: &str) -> Paired<Field> {
        let place = format!("{at}/properties/{}", escape(field.name.text));
        let default = self.at(&place)?.get("default");
        let null = match field.null {
            Null::Undecided if default.is_some_and(Value::is_null) => Null::Absent,
            Null::Undecided => Null::Value,
            decided => decided,
        };
        let name = field.name.text;
        let mut shape =
            self.or_read(&field.shape, &place).map_err(|cause| format!("at `{name}`: {cause}"))?;
        if null == Null::Value && field.keeps_null() {
            self.edits.push((place.clone(), Edit::KeepNull));
        }
        // The default of a struct has the defaults of its fields in it.
        let is_composite = default.is_some_and(|it| it.is_object() || it.is_array());
        if field.hides_default || is_composite && Survey::of(&field.shape)?.hides_a_default {
            self.edits.push((place, Edit::HideDefault));
        }
        let mut filled = Field { shape, null, ..*field };
        if let Shape::Hole(_) = field.shape.core() {
            let listed = parent.as_object().is_some_and(|it| required(it).any(|key| key == name));
            let takes_null = shape.kinds() & kind::NULL != 0;
            if listed && !field.required {
                self.edits.push((at.into(), Edit::MakeOptional(name)));
            } else if !listed && field.required && takes_null {
                // Only the schema knows that this hole is an `Option`.
                (filled.required, filled.null) = (false, Null::Absent);
            }
            if null == Null::Absent && !takes_null {
                shape = Shape::Optional(self.workshop.arena.one(shape));
            }
        }
        Ok(Field { shape, ..filled })
    }

    fn choices(&mut self, choices: &Enum, at: &str) -> Paired<Shape> {
        let mut branches = HashMap::new();
        self.find_branches(choices.tag, at, &mut branches)?;
        let variants = self.each(choices.variants, |this, variant| {
            let Some(content) = &variant.content else { return Ok(*variant) };
            let branch = branches.get(variant.name.text).ok_or(Failure::Apart)?;
            let filled = match choices.tag {
                Some(_) => this.fill(content, branch)?,
                None => this.or_read(
                    content,
                    &format!("{branch}/properties/{}", escape(variant.name.text)),
                )?,
            };
            Ok(Variant { content: Some(filled), ..*variant })
        })?;
        Ok(Shape::Enum(self.workshop.arena.one(Enum { variants, ..*choices })))
    }

    /// The pointer of each variant's schema, by the variant's name.
    fn find_branches(
        &self,
        tag: Option<&str>,
        at: &str,
        found: &mut HashMap<&'a str, String>,
    ) -> Paired<()> {
        for keyword in COMBINATORS {
            for (index, branch) in
                self.at(at)?[keyword].as_array().into_iter().flatten().enumerate()
            {
                let place = format!("{at}/{keyword}/{index}");
                let name = match tag {
                    Some(tag) => only_string(&branch["properties"][tag]),
                    None => branch["required"][0].as_str(),
                };
                match name {
                    Some(name) => drop(found.entry(name).or_insert(place)),
                    None => self.find_branches(tag, &place, found)?,
                }
            }
        }
        Ok(())
    }
}
