//! Asks whether a type has a shape, without requiring that it does.
//!
//! An inherent const is chosen over a trait's where its bounds hold.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::marker::PhantomData;

use schemars::{JsonSchema, SchemaGenerator};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Object, Rest, Rule, SchemaFn, Shape, ToolType};
use crate::json::Reader;

pub struct Probe<T: ?Sized>(PhantomData<T>);

pub trait Unknown {
    const SHAPE: Shape = Shape::UNKNOWN;
    const SCHEMA: Option<SchemaFn> = None;
    const IS_DOUBLE_OPTION: bool = false;
    const REREAD: &'static [Rule] = &[];
    /// Where `lint::advice` has no warning of this name for the type.
    #[allow(non_upper_case_globals)]
    const untyped: () = ();
    /// What is known of a container whose contents have no shape.
    const OUTLINE: &'static Shape = &Shape::Never;
    /// The same for an `Option` of such a container.
    const OPTION_OUTLINE: &'static Shape = &Shape::Optional(&Shape::Never);

    fn read<T>(_: Reader) -> Option<T> {
        None
    }
}

impl<T: ?Sized> Unknown for Probe<T> {}

impl<T: ToolType + ?Sized> Probe<T> {
    pub const SHAPE: Shape = T::SHAPE;
}

impl<T: JsonSchema + ?Sized> Probe<T> {
    pub const SCHEMA: Option<SchemaFn> = Some(SchemaGenerator::into_root_schema_for::<T>);
}

impl<T> Probe<Option<Option<T>>> {
    pub const IS_DOUBLE_OPTION: bool = true;
}

impl<T: DeserializeOwned> Probe<T> {
    pub fn read(reader: Reader) -> Option<T> {
        T::deserialize(reader).ok()
    }
}

impl<T: DeserializeOwned> Probe<Option<T>> {
    pub const REREAD: &'static [Rule] =
        &[Rule::Reread(|reader| Flattened::<T>::deserialize(reader).map(drop))];
}

#[derive(Deserialize)]
struct Flattened<T> {
    #[serde(flatten)]
    _part: T,
}

macro_rules! outlines {
    ($outline:expr => $($container:ident<$($parameter:ident),*>),*) => {$(
        impl<$($parameter),*> Probe<$container<$($parameter),*>> {
            pub const OUTLINE: &'static Shape = &$outline;
        }

        impl<$($parameter),*> Probe<Option<$container<$($parameter),*>>> {
            pub const OPTION_OUTLINE: &'static Shape = &Shape::Optional(&$outline);
        }
    )*};
}

outlines!(Shape::Optional(&Shape::Never) => Option<T>);
outlines!(Shape::Array(&Shape::Never) => Vec<T>, VecDeque<T>, BTreeSet<T>, HashSet<T, S>);
outlines!(Shape::Object(&Object::new(&[], Rest::Refused)) => BTreeMap<K, V>, HashMap<K, V, S>);

impl<T> Probe<Box<Option<T>>> {
    pub const OUTLINE: &'static Shape = &Shape::Optional(&Shape::Never);
}
