//! Prints a complete request body.

fn main() {}
