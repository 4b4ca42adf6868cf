//! Types as people write them. Each file is compiled three times, as the derive sees less of a
//! generic type than of another, and nothing of a plain one.

#![allow(dead_code, reason = "the values are parsed and never read")]
#![allow(clippy::duplicate_mod, reason = "each copy has other derives")]

macro_rules! modules {
    () => {
        mod enums;
        mod limits;
        mod mixed;
        mod own_code;
        mod structs;

        pub use enums::*;
        pub use limits::*;
        pub use mixed::*;
        pub use own_code::*;
        pub use structs::*;
    };
}

macro_rules! with_tool_type {
    ($($item:item)*) => {$(
        #[derive(serde::Deserialize, serde::Serialize, schemars::JsonSchema, tool_core::ToolType)]
        #[tool(allow(undocumented, untyped))]
        $item
    )*};
}

/// Declares types that cannot take a parameter.
macro_rules! never_generic {
    ($($item:item)*) => { with_tool_type! { $($item)* } };
}

/// An `impl` for one of the types.
macro_rules! implement {
    ($trait:ident $(<$argument:ty>)? for $type:ident $body:tt) => {
        impl $trait $(<$argument>)? for $type $body
    };
}

/// The types as they are written, with `ToolType`.
#[path = "."]
pub mod typed {
    macro_rules! types {
        ($($item:item)*) => { with_tool_type! { $($item)* } };
    }
    modules!();
}

/// The same without `ToolType`.
#[path = "."]
pub mod plain {
    macro_rules! types {
        ($($item:item)*) => {$(
            #[derive(serde::Deserialize, serde::Serialize, schemars::JsonSchema)]
            $item
        )*};
    }

    macro_rules! never_generic {
        ($($item:item)*) => { types! { $($item)* } };
    }
    modules!();
}

/// The same with a const parameter. It need not be used, and its default keeps `Point` a type.
#[path = "."]
pub mod generic {
    macro_rules! types {
        ($(
            $(#[$($attribute:tt)*])*
            pub $keyword:ident $name:ident $(<$($parameter:ident),*>)?
            $({ $($named:tt)* })? $(( $($unnamed:tt)* ))? $(;)?
        )*) => {$(
            generic_type! {
                [$(#[$($attribute)*])* pub $keyword $name<$($($parameter,)*)? const N: usize = 0>]
                $({ $($named)* })? $(( $($unnamed)* ))?
            }
        )*};
    }

    /// Puts back the `;` that ends a tuple struct or a unit struct.
    macro_rules! generic_type {
        ([$($head:tt)*] { $($named:tt)* }) => { with_tool_type! { $($head)* { $($named)* } } };
        ([$($head:tt)*] $($unnamed:tt)?) => { with_tool_type! { $($head)* $($unnamed)?; } };
    }

    macro_rules! implement {
        ($trait:ident $(<$argument:ty>)? for $type:ident $body:tt) => {
            impl<const N: usize> $trait $(<$argument>)? for $type<N> $body
        };
    }
    modules!();
}
