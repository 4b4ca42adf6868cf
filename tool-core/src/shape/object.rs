use super::{Name, Pattern, Shape};
use crate::json::kind;

#[derive(Clone, Copy)]
pub struct Object {
    pub(crate) fields: &'static [Field],
    /// `patternProperties`.
    pub(crate) patterns: &'static [(Pattern, Shape)],
    pub(crate) rest: Rest,
    /// How many of the fields are required.
    pub(crate) required: usize,
    /// Whether `rest` also covers the keys of the other parts of the same object, as
    /// `additionalProperties` does and a flattened map does not.
    pub(crate) alone: bool,
}

/// What becomes of a key that is not a field.
#[derive(Clone, Copy)]
pub enum Rest {
    /// The schema allows it and serde drops it, so the tool's own setting decides.
    Unknown,
    /// This part has no say.
    Silent,
    Refused,
    /// It is an entry of a map, with these shapes of key and value.
    Entry(&'static Shape, &'static Shape),
}

impl Object {
    /// The checker keeps one bit for each field.
    pub(crate) const MAX_FIELDS: usize = tool_core_shared::limits::FIELDS;
    pub(crate) const EMPTY: Object = Object::new(&[], Rest::Unknown);
    pub(crate) const OPEN: Object = Object::new(&[], Rest::Entry(&Shape::String, &Shape::Any));

    pub const fn new(fields: &'static [Field], rest: Rest) -> Object {
        let (mut required, mut left) = (0, fields);
        while let [field, others @ ..] = left {
            required += field.required as usize;
            left = others;
        }
        Object { fields, patterns: &[], rest, required, alone: false }
    }

    /// The field with this key. Keys tend to come in order, so the search starts at `guess`.
    #[inline(always)]
    pub(crate) const fn find(&self, key: &[u8], guess: usize, aliases: bool) -> Option<usize> {
        let sketch = Name::sketch(key);
        if guess < self.fields.len()
            && let name = &self.fields[guess].name
            && name.sketch == sketch
            && name.is(key)
        {
            return Some(guess);
        }
        self.search(key, sketch, guess, aliases)
    }

    #[inline(never)]
    const fn search(&self, key: &[u8], sketch: u64, guess: usize, aliases: bool) -> Option<usize> {
        let (count, mut step) = (self.fields.len(), 0);
        while step < count {
            let index = if guess + step < count { guess + step } else { guess + step - count };
            let name = &self.fields[index].name;
            if name.sketch == sketch && name.is(key) {
                return Some(index);
            }
            step += 1;
        }
        while aliases && step > 0 {
            step -= 1;
            if self.fields[step].name.has_alias(key) {
                return Some(step);
            }
        }
        None
    }
}

#[derive(Clone, Copy)]
pub struct Field {
    pub(crate) name: Name,
    pub(crate) shape: Shape,
    pub(crate) required: bool,
    /// Whether the field takes a default value when it is absent.
    pub(crate) defaulted: bool,
    pub(crate) null: Null,
    pub(crate) hides_default: bool,
    #[expect(dead_code, reason = "no pass over the schema reads it yet")]
    pub(crate) shows_default: bool,
}

/// What `null` means for a field that takes it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Null {
    /// The same as leaving the field out, so the schema does not offer it.
    Absent,
    Value,
    /// That depends on the container's `Default`, which only runs at run time.
    Undecided,
}

impl Field {
    pub const fn new(name: &'static str, shape: Shape) -> Field {
        let field = Field::always(name, shape);
        if shape.is_optional() {
            Field { required: false, null: Null::Absent, ..field }
        } else {
            field
        }
    }

    /// A field that is required even if it is an `Option`.
    pub const fn always(name: &'static str, shape: Shape) -> Field {
        let name = Name::new(name);
        Field {
            name,
            shape,
            required: true,
            defaulted: false,
            null: Null::Value,
            hides_default: false,
            shows_default: false,
        }
    }

    pub const fn aliases(mut self, aliases: &'static [&'static str]) -> Field {
        self.name.aliases = aliases;
        self
    }

    /// `#[serde(default)]` on the field.
    pub const fn defaulted(self) -> Field {
        Field { required: false, defaulted: true, ..self }
    }

    /// An `Option<Option<T>>` with a helper tells `null` from absent.
    pub const fn double_option(self, is_one: bool) -> Field {
        if is_one { Field { null: Null::Value, ..self } } else { self }
    }

    /// Whether the schema may have to keep a `null` that slimming would take for absent.
    pub(crate) const fn keeps_null(&self) -> bool {
        let takes_null = match self.shape.core() {
            Shape::Any => false,
            Shape::Hole(_) => !self.required,
            known => known.kinds() & kind::NULL != 0,
        };
        takes_null && !matches!(self.null, Null::Absent)
    }

    /// `#[serde(default = "path")]` on the field.
    pub const fn defaulted_by_function(self) -> Field {
        Field { null: Null::Value, ..self.defaulted() }
    }

    /// `#[serde(default)]` on the struct.
    pub const fn defaulted_by_container(self) -> Field {
        match self.defaulted() {
            field @ Field { null: Null::Absent, .. } => Field { null: Null::Undecided, ..field },
            field => field,
        }
    }

    pub const fn show_default(self) -> Field {
        Field { shows_default: true, ..self }
    }

    pub const fn hide_default(self) -> Field {
        Field { hides_default: true, ..self }
    }
}
