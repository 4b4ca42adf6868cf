//! What an agent asks of tool-core around a call: streams, lists, other protocols and typed inputs.

mod lists;
mod protocols;
mod streams;
mod typed;

fn main() {
    streams::measure();
    lists::measure();
    protocols::measure();
    typed::measure();
}
