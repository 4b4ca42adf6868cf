//! A tool's examples: their JSON for the definition, and the const that checks them.

use proc_macro2::{Literal, TokenStream};
use quote::{quote, quote_spanned};
use tool_core_shared::limits::{EXAMPLE_BYTES, EXAMPLE_NODES};
use tool_core_shared::tape;

use super::blame::check_among;
use crate::attr::{Constant, Example};
use crate::tokens::Extent;

/// The text of a JSON array.
pub(super) fn json(examples: &[Example]) -> String {
    let each: Vec<_> = examples.iter().map(|example| example.value.json.as_str()).collect();
    format!("[{}]", each.join(","))
}

fn constants(examples: &[Example]) -> impl Iterator<Item = &Constant> {
    examples.iter().flat_map(|example| &example.value.constants)
}

/// The item `__CONSTANTS`, with the user's consts in all the examples, if there are any.
pub(super) fn constants_item(examples: &[Example]) -> Option<TokenStream> {
    let nodes: Vec<_> = constants(examples).map(node).collect();
    (!nodes.is_empty()).then(|| {
        quote! {
            const __CONSTANTS: &[__tool::Node<'static>] = {
                use __tool::NotAConstant as _;
                &[#(#nodes),*]
            };
        }
    })
}

fn node(Constant { path, is_key }: &Constant) -> TokenStream {
    if *is_key {
        return quote!(__tool::Node::String(#path));
    }
    quote_spanned!(Extent::of(path).last=> __tool::Constant(#path).to_node())
}

/// Items that fail to compile if an example does not fit `shape`.
pub(super) fn checks(examples: &[Example], shape: &TokenStream, is_strict: bool) -> TokenStream {
    let mut items = TokenStream::new();
    for example in examples.iter().filter(|example| example.is_included) {
        let file = &example.written;
        items.extend(quote!(const _: &__tool::str = #file;));
    }
    let mut rest = examples;
    let mut earlier_constants = 0;
    while !rest.is_empty() {
        let (batch, after) = rest.split_at(batch_len(rest));
        items.extend(check(batch, earlier_constants, shape, is_strict));
        earlier_constants += constants(batch).count();
        rest = after;
    }
    items
}

/// Examples share a const, which costs less, while together they are within the limits of one.
/// The compiler counts the steps of each const.
fn batch_len(examples: &[Example]) -> usize {
    let mut nodes = 0;
    let mut bytes = 0;
    let fitting = examples.iter().take_while(|example| {
        nodes += example.value.nodes();
        bytes += example.value.text_bytes();
        nodes <= EXAMPLE_NODES && bytes <= EXAMPLE_BYTES
    });
    fitting.count().max(1)
}

fn check(
    examples: &[Example],
    earlier_constants: usize,
    shape: &TokenStream,
    is_strict: bool,
) -> TokenStream {
    let mut entries = Vec::new();
    let mut extents = Vec::new();
    for example in examples {
        let word = tape::halves(example.number, example.extents.len());
        entries.extend(tape::entry(tape::EXAMPLE, word));
        entries.extend(&example.value.tape);
        extents.extend(&example.extents);
    }
    let entries = Literal::byte_string(&entries);
    let strings = examples.iter().flat_map(|example| &example.value.strings);
    let constants = match constants(examples).next() {
        Some(_) => quote!(__CONSTANTS.split_at(#earlier_constants).1),
        None => quote!(&[]),
    };
    let verdict =
        quote!(__tool::check_examples(#shape, #is_strict, #entries, &[#(#strings),*], #constants));
    let statement = check_among(&extents, &verdict);
    quote! {
        #[allow(long_running_const_eval)]
        const _: () = #statement;
    }
}
