//! What the compiler says: the errors and warnings that users get, and the programs that get none.

mod files;
mod limits;
mod programs;
mod project;
mod setups;

/// Each file has one mistake. `TRYBUILD=overwrite` writes the messages again.
///
/// With no case that passes, trybuild runs one plain `cargo check` over them all.
#[test]
fn each_mistake_has_its_message() {
    trybuild::TestCases::new().compile_fail("compile/ui/*/*.rs");
}
