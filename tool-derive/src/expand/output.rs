//! `#[derive(Output)]`.

use proc_macro2::TokenStream;
use quote::quote;

use super::blame::check_at;
use super::tool::{self, Input};
use super::{array, root};
use crate::ast::{Container, Tool};
use crate::attr::Place;

/// The `Output` impl of a type.
pub(super) fn derive(container: &Container) -> TokenStream {
    let ident = container.ident;
    let options = container.options;
    let input = Input::of(container);
    let (spec, items) =
        tool::output_spec(&Tool { ident, doc: container.schemars.text(), options }, &input);
    let root_checks = root::checks(container, &input.shape, Place::Output);
    let waived = array::bits(&options.waived);
    let shape = &input.shape;
    let budget_check = check_at(ident, &quote!(__tool::check_output_budget(#shape, #waived)));
    let read = input.read();
    quote! {
        #root_checks
        #budget_check
        #items
        static __STATE: __tool::OutputState = __tool::OutputState::new();
        #[automatically_derived]
        impl __tool::Output for #ident {
            const FORMAT: __tool::OutputFormat = #spec.output_format(&__STATE, #waived);
            const READ: __tool::Read<Self> = #read;
        }
    }
}
