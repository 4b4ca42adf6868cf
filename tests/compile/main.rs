//! What compiles, what warns and what is refused.
