const _: () = {
    use ::tool_core::__private as __tool;
    use __tool::{Unknown as _, at as __at};
    #[allow(long_running_const_eval)]
    const _: () = if let __tool::Some(__verdict) = __tool::check_examples(
        &<GetForecast as __tool::ToolType>::SHAPE,
        false,
        b"e\x01\0\0\0\x05\0\0\0{\x02\0\0\0\x05\0\0\0s\0\0\0\0\0\0\0\0s\0\0\0\0\0\0\0\0s\0\0\0\0\0\0\0\0u\x03\0\0\0\0\0\0\0",
        &["city", "Oslo", "days"],
        &[],
    ) {
        let __verdict = __at(__at(__at(__at(__at(__verdict)))));
    };
    static __STATE: __tool::State = __tool::State::new();
    #[automatically_derived]
    impl __tool::Tool for GetForecast {
        const DEFINITION: __tool::ToolDefinition = __tool::Spec::new(
            "get_forecast",
            "Get the forecast",
            "[{\"city\":\"Oslo\",\"days\":3}]",
            &<GetForecast as __tool::ToolType>::SHAPE,
            <GetForecast as __tool::Described>::SCHEMA,
            <GetForecast as __tool::Readable>::DISCARD,
        )
        .define(&__STATE);
        const READ: __tool::Read<Self> = <GetForecast as __tool::Readable>::READ;
    }
    #[automatically_derived]
    impl __tool::ToolType for GetForecast {
        const SHAPE: __tool::Shape = {
            let () = __tool::Probe::<Option<Unit>>::untyped;
            static __DEFINITION: __tool::Definition = __tool::Definition::new(
                "GetForecast",
                __tool::concat!(__tool::module_path!(), ":f29bb6977fb756c"),
                true,
                &[],
                __tool::Shape::Object(&__tool::Object::new(
                    &[
                        __tool::Field::new("city", __tool::Probe::<String>::SHAPE),
                        __tool::Field::new(
                            "days",
                            __tool::Shape::Limited(
                                &__tool::Probe::<u8>::SHAPE,
                                &[
                                    __tool::Rule::Range(__tool::Some(__tool::Number::Integer(1)), __tool::Some(__tool::Number::Integer(14))),
                                    __tool::Rule::UnknownToSerde,
                                ],
                            ),
                        ),
                        __tool::Field::new(
                            "unit",
                            __tool::Probe::<Option<Unit>>::SHAPE
                                .or(__tool::Probe::<Option<Unit>>::OUTLINE, &"`Unit` does not derive `ToolType`; add that derive"),
                        )
                        .aliases(&["scale"]),
                    ],
                    __tool::Rest::Unknown,
                )),
            );
            __tool::Link::to(&__DEFINITION)
        };
    }
};
