//! Writes the `Shape` of a type, following schemars' derive case by case.
//!
//! No other file names a constructor of `Shape` or of its parts.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::LitStr;
use tool_core_shared::{limits, name_digest};

use super::hole::{self, Site, UnknownConstraint};
use crate::ast::{Body, Container, Field, FieldDefault, Fields, Role, Style, TagType, Ty, Variant};
use crate::attr::{Bound, Constraint, Key, Pattern, Rule, ToolAttrs};

/// The item of a `ToolType` impl, with `statements` run before its value.
pub(super) fn associated_const(
    container: &Container,
    fingerprint: u64,
    statements: &TokenStream,
) -> TokenStream {
    let shape = of_container(container);
    let shape = if container.is_anonymous() {
        shape
    } else if container.is_generic() {
        let definition = definition(container, &quote!(""), fingerprint, &shape);
        quote!(__tool::Link::to(&#definition))
    } else {
        let definition =
            definition(container, &quote!(__tool::module_path!()), fingerprint, &shape);
        // A static, so that a recursive type can link to it.
        quote! {
            static __DEFINITION: __tool::Definition<'static> = #definition;
            __tool::Link::to(&__DEFINITION)
        }
    };
    quote!(const SHAPE: __tool::Shape<'static> = { #statements #shape };)
}

/// The same item for a type whose derive has failed. No check looks into it.
pub(super) fn stub_const() -> TokenStream {
    let shape = deferred_if(true, quote!(__tool::Shape::UNKNOWN));
    quote!(const SHAPE: __tool::Shape<'static> = #shape;)
}

/// A unit struct as a tool.
pub(super) fn no_arguments() -> TokenStream {
    quote!(__tool::Shape::NO_ARGUMENTS)
}

/// The input of a tool that a toolbox's variant defines.
pub(super) fn of_shared_input(ty: &Ty, options: &ToolAttrs) -> TokenStream {
    let shape = claim(options, None).unwrap_or_else(|| probed(ty, Site::Variant));
    deferred_if(options.is_on(Key::CheckAtRuntime), quote!(__tool::as_input(#shape)))
}

/// Stands for the whole in a check of a part that nothing holds.
pub(super) fn any() -> TokenStream {
    quote!(__tool::Shape::Any)
}

fn definition(
    container: &Container,
    module: &TokenStream,
    fingerprint: u64,
    shape: &TokenStream,
) -> TokenStream {
    let name = container.ident.to_string();
    let is_documented = container.is_documented();
    let headings = container.headings();
    quote!(__tool::Definition::new(#name, #module, #fingerprint, #is_documented, &[#(#headings),*], #shape))
}

pub(super) fn of_container(container: &Container) -> TokenStream {
    let derived = || match (&container.stand_in, container.sole_field(), &container.body) {
        (Some(ty), ..) => of_type(container, ty, Site::Type),
        (_, Some(field), _) => of_field(container, field),
        (.., Body::Struct(fields)) => of_fields(container, fields),
        (.., Body::Enum(_)) => of_enum(container),
    };
    let mut shape = claim(container.options, None).unwrap_or_else(derived);
    if let Some(opaque) = container.opaque() {
        let advice =
            format!("in `{}`, {}", container.ident, hole::opaque_advice(&opaque, Site::Type));
        // In an `All`, so that a wrapper of an `Option` is not taken for one.
        shape = hole_over(&quote!(__tool::Shape::All(&[#shape])), &advice);
    }
    deferred_if(container.options.is_on(Key::CheckAtRuntime), shape)
}

fn deferred_if(is_deferred: bool, shape: TokenStream) -> TokenStream {
    if is_deferred { flagged(&shape, &quote!(check_at_runtime)) } else { shape }
}

fn lenient_if(is_lenient: bool, shape: TokenStream) -> TokenStream {
    if is_lenient { flagged(&shape, &quote!(lenient)) } else { shape }
}

fn flagged(shape: &TokenStream, flag: &TokenStream) -> TokenStream {
    quote!(__tool::Shape::refined(&#shape, __tool::Flags { #flag: true, ..__tool::Flags::NONE }))
}

/// A hole in place of a shape that an attribute has put out of reach.
fn hole_over(shape: &TokenStream, advice: &str) -> TokenStream {
    quote!(__tool::Shape::opaque(&#shape, __tool::HoleKind::Attribute, &#advice))
}

fn hole_for_constraint(shape: &TokenStream, unknown: UnknownConstraint) -> TokenStream {
    let advice = unknown.advice();
    let kind = match unknown {
        UnknownConstraint::Lookaround => quote!(UnsupportedPattern),
        UnknownConstraint::LargePattern => quote!(LargePattern),
        UnknownConstraint::ComputedBound | UnknownConstraint::ComputedPattern => quote!(Attribute),
    };
    quote!(__tool::Shape::opaque(&#shape, __tool::HoleKind::#kind, &#advice))
}

// Claims

/// What `like` or `values` says. `holder` is the type that the values are in, if there is one.
fn claim(options: &ToolAttrs, holder: Option<&Ty>) -> Option<TokenStream> {
    let shape = match &options.like {
        Some(ty) => quote!(<#ty as __tool::ToolType>::SHAPE),
        None => values(options.values.as_ref()?, holder.map_or(&[], |ty| &ty.names)),
    };
    Some(flagged(&shape, &quote!(claimed)))
}

/// The strings, in the `Option` and the lists that a type with these names starts with.
fn values(strings: &[LitStr], names: &[String]) -> TokenStream {
    let Some((outer, inner)) = names.split_first() else {
        let variants = quote!(&[#(__tool::Variant::unit(#strings)),*]);
        let choices =
            quote!(__tool::Enum { tagging: __tool::Tagging::Strings, variants: #variants });
        return quote!(__tool::Shape::Enum(&#choices));
    };
    let is_module = outer.starts_with(char::is_lowercase);
    let wrapper = match outer.as_str() {
        "Option" => quote!(Optional),
        "Vec" | "VecDeque" | "HashSet" | "BTreeSet" | "IndexSet" => quote!(Array),
        _ => return values(strings, if is_module { inner } else { &[] }),
    };
    let inner = values(strings, inner);
    quote!(__tool::Shape::#wrapper(&#inner))
}

// Fields

fn of_fields(container: &Container, fields: &Fields) -> TokenStream {
    let mut values = fields.described().map(|field| of_field(container, field));
    match fields.style {
        Style::Unit => quote!(__tool::Shape::Null),
        Style::Newtype => values.next().unwrap_or_default(),
        Style::Tuple => quote!(__tool::Shape::Tuple(&[#(#values),*], __tool::None)),
        Style::Struct => {
            let keyed = fields.with_role(Role::Keyed).take(limits::FIELDS);
            let mut own = keys(container, keyed.map(|field| property(container, field)));
            if fields.list.iter().any(Field::is_hidden) {
                own.extend(quote!(.hiding_fields()));
            }
            let flattened: Vec<_> = fields.with_role(Role::Flattened).collect();
            if flattened.is_empty() {
                return quote!(__tool::Shape::Object(&#own));
            }
            let attributes = flattened.iter().map(|field| flattened_attributes(field));
            let own = quote!(__tool::Shape::Object(&#own.flattening(&[#(#attributes),*])));
            let parts = flattened.iter().map(|field| of_field(container, field));
            quote!(__tool::Shape::All(&[#own, #(#parts),*]))
        }
    }
}

fn object(container: &Container, properties: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let keys = keys(container, properties);
    quote!(__tool::Shape::Object(&#keys))
}

fn keys(container: &Container, properties: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let properties = properties.into_iter();
    let is_closed = container.schema.deny_unknown_fields();
    let rest = if is_closed { quote!(Refused) } else { quote!(Unknown) };
    quote!(__tool::Object::new(&[#(#properties),*], __tool::Rest::#rest))
}

fn property(container: &Container, field: &Field) -> TokenStream {
    let key = field.key();
    let shape = of_field(container, field);
    let has_default = container.gives_a_default(field);
    // serde and schemars agree that such a field is required, even if it is an `Option`.
    let is_always_required =
        !has_default && field.has_custom_deserializer() && field.schemars.has_schema_with;
    let mut property = if is_always_required {
        quote!(__tool::Field::always(#key, #shape))
    } else {
        let digest = name_digest(key.as_bytes());
        quote!(__tool::Field::with_digest(#key, #digest, #shape))
    };
    property.extend(aliases(&field.aliases()));
    property.extend(match field.schema.default() {
        FieldDefault::Default => Some(quote!(.defaulted())),
        FieldDefault::Path(_) => Some(quote!(.defaulted_by_function())),
        FieldDefault::None => has_default.then(|| quote!(.defaulted_by_container())),
    });
    if has_default && field.has_custom_deserializer() {
        let ty = &field.declared;
        property.extend(quote!(.double_option(__tool::Probe::<#ty>::IS_DOUBLE_OPTION)));
    }
    if field.options.is_on(Key::HideDefault) {
        property.extend(quote!(.hide_default()));
    }
    if shows_default(field) {
        property.extend(quote!(.show_default()));
    }
    if has_default && field.with.is_some() {
        let ty = &field.declared;
        property.extend(quote!(.unordered(__tool::Probe::<#ty>::IS_UNORDERED)));
    }
    property
}

fn aliases(aliases: &[&str]) -> Option<TokenStream> {
    (!aliases.is_empty()).then(|| quote!(.aliases(&[#(#aliases),*])))
}

/// A default that `extend` writes is meant to be seen.
fn shows_default(field: &Field) -> bool {
    field.options.is_on(Key::ShowDefault) || field.schemars.extends("default")
}

fn flattened_attributes(field: &Field) -> TokenStream {
    let doc = field.schemars.text().map_or(quote!(""), |doc| quote!(#doc));
    let ty = field.ty();
    let schema = quote!(__tool::Probe::<#ty>::SCHEMA);
    let shows_defaults = shows_default(field);
    quote!(__tool::Flattened { doc: #doc, schema: #schema, shows_defaults: #shows_defaults })
}

/// The field's value, with all that its attributes say.
pub(super) fn of_field(container: &Container, field: &Field) -> TokenStream {
    let shape = of_field_type(container, field);
    let shape =
        if field.shares_an_object() { in_shared_object(&shape) } else { constrained(field, shape) };
    let shape = lenient_if(field.has_custom_deserializer(), shape);
    deferred_if(field.options.is_on(Key::CheckAtRuntime), shape)
}

/// The field's type alone, which its constraints are checked against.
pub(super) fn of_field_type(container: &Container, field: &Field) -> TokenStream {
    if let Some(claim) = claim(&field.options, Some(field.ty())) {
        return claim;
    }
    let mut shape = if container.leaves_to_first_use(field) {
        unseen(field.ty(), "")
    } else {
        of_type(container, field.ty(), Site::Field)
    };
    if field.schemars.is_required {
        shape.extend(quote!(.required()));
    }
    shape
}

pub(super) fn in_shared_object(shape: &TokenStream) -> TokenStream {
    quote!(#shape.flattened())
}

// Constraints

fn constrained(field: &Field, mut shape: TokenStream) -> TokenStream {
    // A claim stands for all that the derive cannot see.
    let has_claim = field.options.has_claim();
    if let Some(opaque) = field.schemars.opaque.as_ref().filter(|_| !has_claim) {
        return hole_over(&shape, &hole::opaque_advice(opaque, Site::Field));
    }
    let constraints = &field.schemars.constraints;
    let mut unclaimed =
        constraints.iter().filter(|constraint| !has_claim || constraint.is_unenforced());
    if let Some(unknown) = unclaimed.find_map(UnknownConstraint::of) {
        shape = hole_for_constraint(&shape, unknown);
    }
    let is_known = |constraint: &&Constraint| {
        UnknownConstraint::of(constraint).is_none() && !constraint.is_malformed()
    };
    let known = constraints.iter().filter(is_known);
    let rules: Vec<_> = known.map(rule).collect();
    if rules.is_empty() {
        return shape;
    }
    quote!(__tool::Shape::constrained(&#shape, &[#(#rules),*]))
}

/// Where part of the constraint is not known, a rule of the right sort that any value meets.
pub(super) fn rule(constraint: &Constraint) -> TokenStream {
    match &constraint.rule {
        Rule::Length(bounds) => {
            let min = bounds.min.as_ref().map_or(quote!(0), count);
            let max = bounds.max.as_ref().map_or(quote!(!0), count);
            quote!(__tool::Rule::length(#min, #max))
        }
        Rule::Range(bounds) => {
            let min = bounds.min.as_ref().map_or(quote!(__tool::None), number);
            let max = bounds.max.as_ref().map_or(quote!(__tool::None), number);
            quote!(__tool::Rule::Range(#min, #max))
        }
        Rule::Pattern(Pattern::Compiled { source, table }) => pattern(source, table),
        Rule::Pattern(_) => pattern("", &[]),
        Rule::Format(format) => {
            let format = format_ident!("{format}");
            quote!(__tool::Rule::Format(__tool::Format::#format))
        }
        Rule::Inner(inner) => {
            let rules = inner.iter().map(rule);
            quote!(__tool::Rule::Items(&[#(#rules),*]))
        }
    }
}

fn pattern(source: &str, table: &[u8]) -> TokenStream {
    let table = Literal::byte_string(table);
    quote!(__tool::Rule::Pattern(__tool::Pattern { source: #source, table: #table }))
}

fn count(bound: &Bound) -> TokenStream {
    let tokens = &bound.tokens;
    match bound.integer().and_then(|integer| u64::try_from(integer).ok()) {
        Some(count) => Literal::u64_unsuffixed(count).into_token_stream(),
        None => quote!(const { (#tokens) as __tool::u64 }),
    }
}

fn number(bound: &Bound) -> TokenStream {
    if let Some(integer) = bound.integer().map(Literal::i128_unsuffixed) {
        return quote!(__tool::Some(__tool::Number::Integer(#integer)));
    }
    let tokens = &bound.tokens;
    quote!(__tool::Some(const { __tool::Number::cast((#tokens) as _, (#tokens) as _).as_written() }))
}

// Enums

fn of_enum(container: &Container) -> TokenStream {
    let tagging = match container.schema.tag() {
        TagType::Internal { tag } => quote!(__tool::Tagging::Internal(#tag)),
        TagType::Adjacent { tag, .. } => quote!(__tool::Tagging::Adjacent(#tag)),
        TagType::External | TagType::None => quote!(__tool::Tagging::External),
    };
    let tagged = container.described_variants().filter(|variant| !variant.is_untagged);
    let variants: Vec<_> = tagged.map(|variant| tagged_variant(container, variant)).collect();
    let choices = quote!(__tool::Enum { tagging: #tagging, variants: &[#(#variants),*] });
    let choices = quote!(__tool::Shape::Enum(&#choices));
    if !container.described_variants().any(|variant| variant.is_untagged) {
        return choices;
    }
    let first_arm = (!variants.is_empty()).then_some(choices).into_iter();
    // serde tries a variant that only the schema skips, so it keeps its place.
    let arms = container.untagged_variants().map(|variant| {
        if variant.is_described {
            of_content(container, variant)
        } else {
            quote!(__tool::Shape::Never)
        }
    });
    let arms = first_arm.chain(arms);
    quote!(__tool::Shape::Union(&[#(#arms),*], __tool::Choice::First))
}

fn tagged_variant(container: &Container, variant: &Variant) -> TokenStream {
    let name = variant.name();
    let aliases = aliases(&variant.aliases());
    let content = match (container.schema.tag(), &variant.with) {
        (TagType::External | TagType::None, _) if variant.is_unit() => {
            return quote!(__tool::Variant::unit(#name) #aliases);
        }
        (TagType::External | TagType::None, _) => of_content(container, variant),
        _ if variant.is_unit() => object(container, []),
        (TagType::Adjacent { content: key, .. }, _) => {
            let content = of_content(container, variant);
            object(container, [quote!(__tool::Field::always(#key, #content))])
        }
        (TagType::Internal { .. }, Some(ty)) => {
            in_shared_object(&of_type(container, ty, Site::Type))
        }
        (TagType::Internal { .. }, None) => of_fields(container, &variant.fields),
    };
    quote!(__tool::Variant::holding(#name, #content) #aliases)
}

/// What a variant holds, as a value of its own.
pub(super) fn of_content(container: &Container, variant: &Variant) -> TokenStream {
    let shape = match &variant.with {
        Some(ty) => of_type(container, ty, Site::Type),
        None => of_fields(container, &variant.fields),
    };
    lenient_if(variant.has_custom_deserializer(), shape)
}

// Other types, and holes

pub(super) fn of_type(container: &Container, ty: &Ty, site: Site) -> TokenStream {
    // Each use of a generic type is a const of its own, and this one would need itself.
    if container.is_generic() && container.is_mentioned_in(ty) {
        return unseen(ty, hole::GENERIC_RECURSION);
    }
    probed(ty, site)
}

/// The type's own shape, or a hole if it has none.
pub(super) fn probed(ty: &Ty, site: Site) -> TokenStream {
    if ty.is_common {
        return quote!(__tool::Probe::<#ty>::SHAPE);
    }
    let outline = outline(ty);
    let advice = hole::type_advice(ty, site);
    quote!(__tool::Probe::<#ty>::SHAPE.or(#outline, __tool::Probe::<#ty>::SCHEMA, #advice))
}

/// A hole, without a look at the type's own shape.
fn unseen(ty: &Ty, advice: &str) -> TokenStream {
    let outline = outline(ty);
    quote!(__tool::Shape::UNKNOWN.or(#outline, __tool::Probe::<#ty>::SCHEMA, &#advice))
}

/// What is known of the type if it is a container whose contents have no shape.
pub(super) fn outline(ty: &Ty) -> TokenStream {
    match ty.names.as_slice() {
        [outer, _, _, ..] if outer == "Option" => quote!(__tool::Probe::<#ty>::OPTION_OUTLINE),
        _ => quote!(__tool::Probe::<#ty>::OUTLINE),
    }
}
