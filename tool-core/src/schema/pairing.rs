//! Walks a type's shape beside its schema, so that each learns what only the other knows.
//!
//! The shape's holes are filled from the schema. The schema learns where `null` must stay and
//! which defaults are hidden.

use std::collections::HashMap;

use schemars::generate::SchemaSettings;
use serde_json::Value;

use super::keywords::{COMBINATORS, nullable_arm, only_string};
use super::reader::{OwnedShape, Reader, Workshop};
use super::survey::audit_limits;
use super::{Origin, Outcome, slim};
use crate::json::kind;
use crate::shape::{Definition, Enum, Field, Null, Object, Rest, Shape, Variant};

/// `exact` refuses a schema that cannot be paired, where otherwise the schema is taken as right.
pub(super) fn pair(shape: &Shape, schema: &mut Value, exact: bool) -> Outcome<OwnedShape> {
    let (mut keep_null, mut hide_default) = (Vec::new(), Vec::new());
    let filled = OwnedShape::build(|workshop| {
        let mut pairing = Pairing {
            workshop,
            root: schema,
            exact,
            links: HashMap::new(),
            keep_null: &mut keep_null,
            hide_default: &mut hide_default,
        };
        pairing.or_read(shape, "")
    })?;
    for pointer in keep_null {
        if let Some(Value::Object(property)) = schema.pointer_mut(&pointer) {
            property.insert(slim::KEEP_NULL.into(), true.into());
        }
    }
    for pointer in hide_default {
        if let Some(Value::Object(property)) = schema.pointer_mut(&pointer) {
            property.shift_remove("default");
        }
    }
    Ok(filled)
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
    exact: bool,
    /// The filled definitions, by their reference and the definition that they were filled from.
    links: HashMap<(&'a str, u64), Shape>,
    keep_null: &'a mut Vec<String>,
    hide_default: &'a mut Vec<String>,
}

impl<'a> Pairing<'a> {
    fn at(&self, pointer: &str) -> Paired<&'a Value> {
        self.root.pointer(pointer).ok_or(Failure::Apart)
    }

    fn read(&mut self, pointer: &str) -> Paired<Shape> {
        let schema = self.at(pointer)?;
        Ok(Reader::new(self.workshop, self.root, Origin::Derived).read(schema)?)
    }

    fn or_read(&mut self, shape: &Shape, at: &str) -> Outcome<Shape> {
        let paired = match self.fill(shape, at) {
            Err(Failure::Apart) if !self.exact => self.read(at),
            paired => paired,
        };
        paired.map_err(|failure| match failure {
            Failure::Apart => {
                "`hide_default` needs a derived `JsonSchema` on every `ToolType`".into()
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
                None => self.read(at)?,
                Some(generate) => {
                    let settings =
                        SchemaSettings::draft2020_12().with(|it| it.inline_subschemas = true);
                    let own = generate(settings.into_generator()).to_value();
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
            Shape::Named(link) => self.definition(link.get(), at)?,
            Shape::Deferred(inner) => self.fill(inner, at)?,
            Shape::Lenient(inner) => Shape::Lenient(self.boxed(inner, at)?),
            Shape::Limited(inner, rules) => {
                let filled = self.boxed(inner, at)?;
                if let Shape::Hole(_) = inner {
                    // The schema has the rules already, unless schemars dropped them.
                    if !rules.iter().all(|rule| rule.kinds() & filled.kinds() != 0) {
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
                    this.fill(item, &format!("{at}/prefixItems/{index}"))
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
            Rest::Entry(keys, _) if matches!(keys.core(), Shape::Hole(_)) => return self.read(at),
            Rest::Entry(keys, values) => {
                let plain = ["additionalProperties", "unevaluatedProperties"].into_iter();
                let plain = plain.filter(|key| schema.get(key).is_some_and(|it| *it != false));
                let keyed = ["patternProperties", "properties"].into_iter().filter_map(|keyword| {
                    Some(format!(
                        "{keyword}/{}",
                        escape(schema[keyword].as_object()?.keys().next_back()?)
                    ))
                });
                let place = plain.map(String::from).chain(keyed).next().ok_or(Failure::Apart)?;
                Rest::Entry(keys, self.boxed(values, &format!("{at}/{place}"))?)
            }
        };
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
        let shape = self
            .or_read(&field.shape, &place)
            .map_err(|cause| format!("at `{}`: {cause}", field.name.text))?;
        if null == Null::Value && field.shape.is_optional() {
            self.keep_null.push(place.clone());
        }
        if field.hides_default {
            self.hide_default.push(place);
        }
        // Only the schema knows whether a hole is an `Option`.
        let listed = |key: &Value| key == field.name.text;
        let optional = matches!(field.shape.core(), Shape::Hole(_))
            && shape.kinds() & kind::NULL != 0
            && !parent["required"].as_array().is_some_and(|keys| keys.iter().any(listed));
        Ok(Field { shape, null, required: field.required && !optional, ..*field })
    }

    fn choices(&mut self, choices: &Enum, at: &str) -> Paired<Shape> {
        let mut branches = HashMap::new();
        self.find_branches(choices.tag, at, &mut branches)?;
        let variants = self.each(choices.variants, |this, variant| {
            let Some(content) = &variant.content else { return Ok(*variant) };
            let branch = branches.get(variant.name.text).ok_or(Failure::Apart)?;
            let filled = match choices.tag {
                Some(_) => this.fill(content, branch)?,
                None => this
                    .fill(content, &format!("{branch}/properties/{}", escape(variant.name.text)))?,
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

fn escape(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}
