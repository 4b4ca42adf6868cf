//! The checked reading and the slim schema, for code that knows only serde and schemars.

use std::any::{TypeId, type_name};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::{PoisonError, RwLock};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::codec::{Codec, CodecCache, InputError};
use crate::json::Document;
use crate::schema;
use crate::shape::{CodecOptions, Shape, ToolType};
use crate::tool::{Described, Readable};

/// A `T` that deserializes as a tool's input is read, and has a tool's schema.
///
/// Give it to anything that takes `Deserialize + JsonSchema`, such as rmcp's `Parameters`. Every
/// constraint is enforced, unknown keys are refused, and slips that have only one meaning are
/// repaired. `T` derives [`Tool`](macro@crate::Tool), whose options then apply, or
/// [`ToolType`](macro@crate::ToolType).
///
/// ```
/// use tool_core::{Checked, ToolType};
///
/// #[derive(Debug, serde::Deserialize, schemars::JsonSchema, ToolType)]
/// struct Page {
///     /// How many results to give
///     #[schemars(range(max = 100))]
///     size: u32,
/// }
///
/// let Checked(page): Checked<Page> = serde_json::from_str(r#"{"size": "20"}"#)?;
/// assert_eq!(page.size, 20);
///
/// let error = serde_json::from_str::<Checked<Page>>(r#"{"size": 500}"#).unwrap_err();
/// assert!(error.to_string().contains("at `size`: expected at most 100, got 500"));
/// # Ok::<(), serde_json::Error>(())
/// ```
///
/// The format must describe itself, as JSON does. An enum of objects has one flat object for its
/// schema, since no protocol takes a union at the root.
///
/// # Panics
///
/// Its `JsonSchema` does if `T` is ill defined in a way that only its schema shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Checked<T>(pub T);

impl<T> Deref for Checked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Checked<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: ToolType> ToolType for Checked<T> {
    const SHAPE: Shape<'static> = T::SHAPE;
    const OPTIONS: CodecOptions = T::OPTIONS;
}

impl<T: Serialize> Serialize for Checked<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, T> Deserialize<'de> for Checked<T>
where
    T: ToolType + DeserializeOwned + JsonSchema + 'static,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let document = Document::deserialize(deserializer)?;
        decode(&document).map(Checked).map_err(D::Error::custom)
    }
}

impl<T> JsonSchema for Checked<T>
where
    T: ToolType + DeserializeOwned + JsonSchema + 'static,
{
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn schema_id() -> Cow<'static, str> {
        format!("tool_core::Checked<{}>", T::schema_id()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        // A tool that holds this checks and slims all of itself, and `T` may be that very type.
        if schema::is_drafting(generator) {
            return generator.subschema_for::<T>();
        }
        let codec = codec::<T>();
        let standalone = codec
            .standalone_schema()
            .unwrap_or_else(|cause| panic!("`{}` is ill defined: {cause}", type_name::<T>()));
        schema::embed(standalone, generator)
    }
}

fn decode<T>(document: &Document) -> Result<T, InputError>
where
    T: ToolType + DeserializeOwned + JsonSchema + 'static,
{
    let json = document.json();
    document.check_limits(json)?;
    codec::<T>().decoder()?.decode(json, T::READ)
}

fn codec<T: ToolType + DeserializeOwned + JsonSchema + 'static>() -> Codec {
    Codec {
        shape: const { &T::SHAPE },
        generate: T::SCHEMA,
        read: T::DISCARD,
        options: T::OPTIONS,
        cache: cache_of(TypeId::of::<T>()),
    }
}

/// A static cannot be generic, so each type's cache is looked up.
fn cache_of(type_id: TypeId) -> &'static CodecCache {
    static CACHES: RwLock<BTreeMap<TypeId, &CodecCache>> = RwLock::new(BTreeMap::new());
    if let Some(cache) = CACHES.read().unwrap_or_else(PoisonError::into_inner).get(&type_id) {
        return cache;
    }
    let mut caches = CACHES.write().unwrap_or_else(PoisonError::into_inner);
    caches.entry(type_id).or_insert_with(|| Box::leak(Box::default()))
}
