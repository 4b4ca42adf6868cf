#![allow(dead_code, missing_docs)]
mod check;
mod compile;
mod json;
mod schema;
mod shape;
mod text;
