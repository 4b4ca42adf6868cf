//! The model's calls, and their results.
