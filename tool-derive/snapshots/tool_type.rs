const _: () = {
    use ::tool_core::__private as __tool;
    use __tool::{Unknown as _, at as __at};
    #[automatically_derived]
    impl<T: __tool::ToolType> __tool::ToolType for Change<T> {
        const SHAPE: __tool::Shape = {
            __tool::Link::to(&__tool::Definition::new(
                "Change",
                "",
                false,
                &[],
                __tool::Shape::Enum(&__tool::Enum {
                    tag: __tool::Some("op"),
                    variants: &[
                        __tool::Variant::holding("clear", __tool::Shape::Object(&__tool::Object::new(&[], __tool::Rest::Unknown))),
                        __tool::Variant::holding(
                            "set",
                            __tool::Shape::Object(&__tool::Object::new(
                                &[__tool::Field::new(
                                    "value",
                                    __tool::Probe::<T>::SHAPE.or(__tool::Probe::<T>::OUTLINE, &"`T` does not derive `ToolType`; add that derive"),
                                )],
                                __tool::Rest::Unknown,
                            )),
                        ),
                    ],
                }),
            ))
        };
    }
};
