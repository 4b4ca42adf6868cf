//! Why the derive cannot see into a part, and what the user can do about it.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use crate::ast::Ty;
use crate::attr::{Constraint, Opaque, Pattern, Rule};

/// Where `like` would go.
#[derive(Clone, Copy)]
pub(in crate::expand) enum Site {
    Field,
    Type,
    Variant,
}

/// A constraint that is not known at compile time.
#[derive(Clone, Copy)]
pub(super) enum UnknownConstraint {
    ComputedBound,
    ComputedPattern,
    Lookaround,
    LargePattern,
}

pub(super) const GENERIC_RECURSION: &str =
    "a generic type holds itself; give it a twin that is not generic";

/// Each cargo feature that implements `ToolType`, its crate, and the names that suggest it.
const FEATURES: &[(&str, &str, &[&str])] = &[
    ("uuid", "uuid 1", &["Uuid"]),
    ("url", "url 2", &["Url"]),
    ("indexmap", "indexmap 2", &["IndexMap", "IndexSet"]),
    ("chrono", "chrono 0.4", &["NaiveDate", "NaiveTime", "NaiveDateTime", "Utc", "FixedOffset"]),
    ("jiff", "jiff 0.2", &["Timestamp", "civil"]),
];

impl UnknownConstraint {
    pub(super) fn of(constraint: &Constraint) -> Option<UnknownConstraint> {
        match &constraint.rule {
            Rule::Length(bounds) | Rule::Range(bounds) if bounds.has_computed => {
                Some(Self::ComputedBound)
            }
            Rule::Pattern(Pattern::Computed) => Some(Self::ComputedPattern),
            Rule::Pattern(Pattern::Lookaround) => Some(Self::Lookaround),
            Rule::Pattern(Pattern::TooLarge) => Some(Self::LargePattern),
            Rule::Inner(inner) => inner.iter().find_map(Self::of),
            _ => None,
        }
    }

    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::ComputedBound => "its bound is not a constant; write a literal or a `const`",
            Self::ComputedPattern => "its pattern is not a literal; write it in place",
            Self::Lookaround => "its pattern has lookaround or a backreference; rewrite it",
            Self::LargePattern => "its pattern is too large; use smaller `{n,m}` counts",
        }
    }
}

pub(super) fn opaque_advice(opaque: &Opaque, site: Site) -> String {
    let cause = match opaque {
        Opaque::Function(name) => format!("only schemars can run its `{name}`"),
        Opaque::UnknownItem(name) => format!("`#[schemars({name})]` is not known"),
        Opaque::Extend(keyword) => format!("its `extend` sets \"{keyword}\""),
        Opaque::Repr => {
            return "`#[repr]` may make its values integers; add `#[serde(rename_all = ...)]` if \
                    they are names, or `#[tool(like = u8)]` if they are not"
                .into();
        }
    };
    format!("{cause}; {}", like_advice(site))
}

/// What to say if `ty` turns out to have no shape, as a `&&str` expression. It names the first
/// part that has none, which only the compiler can tell.
pub(super) fn type_advice(ty: &Ty, site: Site) -> TokenStream {
    let parts = ty.uncommon_parts();
    let (last, earlier) = parts.split_last().unwrap_or((ty, &[]));
    earlier.iter().rfold(part_advice(last, ty, site), |later, part| {
        let own = part_advice(part, ty, site);
        quote!(__tool::either(__tool::Probe::<#part>::HAS_SHAPE, #later, #own))
    })
}

/// A derive cannot tell the user's type from another crate's, nor a derived impl from one written
/// by hand. So the advice says which case each way out is for.
fn part_advice(part: &Ty, whole: &Ty, site: Site) -> TokenStream {
    let label = part.label();
    let holds_others = label.contains('<') && part.uncommon_names().len() > 1;
    let subject =
        if holds_others { format!("`{label}`, or a type in it,") } else { format!("`{label}`") };
    let like = format!("{} as `{}`", like_advice(site), whole.label());
    let general = format!(
        "{subject} has no `ToolType`; if it is your own, with derived `Deserialize` and \
         `JsonSchema`, derive that too; if not, {like}"
    );
    let suggested =
        FEATURES.iter().find(|(.., names)| names.iter().any(|name| part.mentions(name)));
    let Some((feature, package, _)) = suggested else { return quote!(&#general) };
    let without_feature = format!(
        "{subject} has no `ToolType`; if it is from {package}, turn on tool-core's `{feature}` \
         feature; if not, {like}"
    );
    let is_on = format_ident!("{}", feature.to_uppercase());
    quote!(__tool::either(__tool::features::#is_on, &#general, &#without_feature))
}

fn like_advice(site: Site) -> String {
    let site = match site {
        Site::Field => "field",
        Site::Type => "type",
        Site::Variant => "variant",
    };
    format!("write `#[tool(like = T)]` on the {site}, with a `T` that takes the same JSON")
}
