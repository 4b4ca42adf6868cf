//! A tool's examples: their JSON for the definition, and the const that checks them.

use proc_macro2::{Literal, TokenStream};
use quote::{quote, quote_spanned};
use tool_core_shared::limits::{EXAMPLE_BYTES, EXAMPLE_NODES};

use super::blame::check_among;
use crate::attr::{Example, Node};
use crate::tokens::Extent;

/// The text of a JSON array.
pub(super) fn json(examples: &[Example]) -> String {
    let each: Vec<_> = examples.iter().map(|example| example.value.json.as_str()).collect();
    format!("[{}]", each.join(","))
}

/// The item `__CONSTANTS`, with the user's consts in all the examples, if there are any.
pub(super) fn constants_item(examples: &[Example]) -> Option<TokenStream> {
    let constants: Vec<_> = nodes(examples).filter_map(constant).collect();
    (!constants.is_empty()).then(|| {
        quote! {
            const __CONSTANTS: &[__tool::Node<'static>] = {
                use __tool::NotAConstant as _;
                &[#(#constants),*]
            };
        }
    })
}

fn nodes(examples: &[Example]) -> impl Iterator<Item = &Node> {
    examples.iter().flat_map(|example| &example.value.nodes)
}

fn constant(node: &Node) -> Option<TokenStream> {
    let Node::Constant { path, is_key } = node else { return None };
    if *is_key {
        return Some(quote!(__tool::Node::String(#path)));
    }
    Some(quote_spanned!(Extent::of(path).last=> __tool::Constant(#path).to_node()))
}

/// Items that fail to compile if an example does not fit `shape`.
pub(super) fn checks(examples: &[Example], shape: &TokenStream, is_strict: bool) -> TokenStream {
    let mut items = TokenStream::new();
    for example in examples.iter().filter(|example| example.is_included) {
        let file = &example.written;
        items.extend(quote!(const _: &__tool::str = #file;));
    }
    let mut earlier_constants = 0;
    let mut rest = examples;
    while let [first, ..] = rest {
        let (batch, after) = rest.split_at(batch_len(rest));
        let nodes = nodes(batch).map(|node| expression(node, &mut earlier_constants));
        let number = first.number;
        let extents: Vec<_> = batch.iter().flat_map(|example| example.extents.clone()).collect();
        let verdict = quote!(__tool::check_examples(#shape, #is_strict, #number, &__nodes));
        let statement = check_among(&extents, &verdict);
        // In a `let`, the nodes are not promoted to a const of their own, which costs more.
        items.extend(quote! {
            #[allow(long_running_const_eval)]
            const _: () = {
                let __nodes = [#(#nodes),*];
                #statement
            };
        });
        rest = after;
    }
    items
}

/// Examples share a const, which costs less, while together they are within the limits of one:
/// the compiler counts the steps of each const. One that did not parse leaves a gap in the numbers.
fn batch_len(examples: &[Example]) -> usize {
    let mut nodes = 0;
    let mut bytes = 0;
    let numbered = examples.iter().zip(examples[0].number..);
    let fitting = numbered.take_while(|(example, number)| {
        nodes += example.value.nodes.len();
        bytes += example.value.text_bytes;
        example.number == *number && nodes <= EXAMPLE_NODES && bytes <= EXAMPLE_BYTES
    });
    fitting.count().max(1)
}

fn expression(node: &Node, earlier_constants: &mut usize) -> TokenStream {
    match node {
        Node::Null => quote!(__tool::Node::Null),
        Node::Bool(value) => quote!(__tool::Node::Bool(#value)),
        Node::String(text) => quote!(__tool::Node::String(#text)),
        Node::Unsigned(value) => quote!(__tool::Node::Unsigned(#value)),
        Node::Negative(value) => quote!(__tool::Node::Negative(#value)),
        Node::Float(value) => {
            // Rust writes 1e300 with all its digits, and so gives back the same float.
            let value = Literal::f64_suffixed(*value);
            quote!(__tool::Node::Float(#value))
        }
        Node::Array { len, size } => quote!(__tool::Node::Array { len: #len, size: #size }),
        Node::Object { len, size } => quote!(__tool::Node::Object { len: #len, size: #size }),
        Node::Constant { .. } => {
            let index = *earlier_constants;
            *earlier_constants += 1;
            quote!(__CONSTANTS[#index])
        }
    }
}
