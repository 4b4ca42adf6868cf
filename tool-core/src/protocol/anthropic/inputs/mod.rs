//! Typed, checked inputs of the built-in tools that a program runs itself.
//!
//! Each type is declared once, with `actions!`, which gives the enum and a table of its parameters.
//! A version's schemas are built from that table at first use, and calls go through the same codec
//! as a dynamic tool's. serde's and schemars' derives would cost every user their build time.

mod action;
mod argument;
mod bash;
mod browser;
mod computer;
mod editor;
mod memory;
mod memory_path;
mod page;
mod version;

pub use bash::Bash;
pub use browser::Browser;
pub use computer::{Computer, ScrollDirection};
pub use editor::{LineRange, TextEditor};
pub use memory::Memory;
pub use memory_path::MemoryPath;
pub use page::{ElementRef, FormValue, PageFilter, Point, Target};
