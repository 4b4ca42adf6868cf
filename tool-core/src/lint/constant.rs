//! The user's consts, in an example, a name or a bound.

use tool_core_shared::limits::INEXACT_INTEGER;

use crate::json::{Node, Number};
use crate::text::Text;

/// A const in an example. Each type has a method of its own, as a trait's cannot be const.
pub struct Constant<T>(pub T);

impl Constant<&'static str> {
    pub const fn to_node(self) -> Node<'static> {
        Node::String(self.0)
    }
}

impl Constant<bool> {
    pub const fn to_node(self) -> Node<'static> {
        Node::Bool(self.0)
    }
}

macro_rules! numbers {
    ($($type:ty)* => $function:ident($wide:ty)) => {$(
        impl Constant<$type> {
            #[track_caller]
            pub const fn to_node(self) -> Node<'static> {
                $function(self.0 as $wide)
            }
        }
    )*};
}

numbers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize i128 => integer(i128));
numbers!(f32 f64 => float(f64));

impl Constant<u128> {
    #[track_caller]
    pub const fn to_node(self) -> Node<'static> {
        integer(0i128.saturating_add_unsigned(self.0))
    }
}

#[track_caller]
const fn integer(value: i128) -> Node<'static> {
    let number = Number::Integer(value);
    assert!(number.is_portable(), "{}", INEXACT_INTEGER);
    Node::of(number)
}

#[track_caller]
const fn float(value: f64) -> Node<'static> {
    assert!(value.is_finite(), "JSON has no infinity or NaN; use a finite number");
    Node::Float(Number::Float(value).as_written().as_f64())
}

/// Gives a const of any other type an error in our words, where the compiler's would name `to_node`.
pub trait NotAConstant<T>: Sized {
    fn to_node(self) -> Node<'static>
    where
        T: Scalar,
    {
        Node::Null
    }
}

impl<T> NotAConstant<T> for Constant<T> {}

#[diagnostic::on_unimplemented(
    message = "a const in an example is a `&str`, a number or a `bool`, and this is `{Self}`",
    label = "write this value as JSON"
)]
pub trait Scalar {}

/// A name with its namespace, where either is a const.
pub const fn namespaced(namespace: &str, name: &str) -> Text {
    Text::of(&[namespace, "_", name])
}

pub const fn as_str(text: &Text) -> &str {
    text.as_str()
}

/// For a bound with a shift, as it is computed and as it would be with no limit on its type.
pub const fn check_no_bits_are_lost(computed: i128, exact: i128) -> Result<(), Text> {
    if computed == exact {
        return Ok(());
    }
    let mut message = Text::of(&["this bound overflows its type, so the schema would say "]);
    message.integer(computed).push(" and not ").integer(exact);
    message.push("; add a suffix, as in `4u64 << 30`, or cast with `as u64`");
    Err(message)
}
