const _: () = {
    use ::tool_core::__private as __tool;
    use __tool::{Unknown as _, at as __at};
    const __DEFINITION_2: __tool::ToolDefinition = {
        static __STATE: __tool::State = __tool::State::NEW;
        __tool::Spec::new(
            "balance",
            "Show the balance",
            "[]",
            &__tool::Shape::NO_ARGUMENTS,
            <__tool::NoArguments as __tool::Described>::SCHEMA,
            <__tool::NoArguments as __tool::Readable>::DISCARD,
        )
        .define(&__STATE)
    };
    const __PARTS: &[__tool::Part] = &[
        __tool::Part::One("GetForecast", <GetForecast as __tool::Held>::DEFINITION),
        __tool::Part::Deferred("files::Call", <files::Call as __tool::Toolbox>::TOOLS),
        __tool::Part::One("Balance", __DEFINITION_2),
    ];
    const __COUNT: __tool::usize = __tool::array_size(__tool::count(__PARTS));
    const __ENTRIES: &[__tool::ToolDefinition; __COUNT] = &__tool::flatten(__PARTS);
    static __RENDERED: __tool::Rendered = __tool::Rendered::new();
    #[allow(long_running_const_eval)]
    const __TOOLS: __tool::Tools = {
        let __waived = __tool::waivers(__PARTS, 0u8);
        if let __tool::Some(__verdict) = __tool::check(__PARTS, __ENTRIES, __waived) {
            let __verdict = __at(__at(__at(__verdict)));
        }
        __RENDERED.of(__ENTRIES, __waived)
    };
    const __STARTS: &[__tool::usize; 3usize] = &__tool::starts(__PARTS);
    #[automatically_derived]
    impl __tool::Toolbox for Call {
        const TOOLS: __tool::Tools = __TOOLS;
        const FROM_DYNAMIC: __tool::FromDynamic<Self> = if <files::Call as __tool::Toolbox>::FROM_DYNAMIC.is_some() {
            __tool::Some(|__call| Self::Files(__tool::nested_dynamic::<files::Call>(__call)))
        } else {
            __tool::None
        };
        fn read_entry(__index: __tool::usize, __input: __tool::Input<'_>) -> __tool::Result<Self, __tool::InputError> {
            match __tool::part_of(__STARTS, __index) {
                0usize => <GetForecast as __tool::Held>::read(__input).map(Self::GetForecast),
                1usize => <files::Call as __tool::Toolbox>::read_entry(__index - __STARTS[1usize], __input).map(Self::Files),
                2usize => __input.decode(<__tool::NoArguments as __tool::Readable>::READ).map(|_| Self::Balance),
                _ => __tool::unreachable!(),
            }
        }
        fn origin(&self) -> __tool::Origin<'_> {
            match *self {
                Self::GetForecast { .. } => __tool::Origin::Entry(__STARTS[0usize]),
                Self::Files(ref __nested) => <files::Call as __tool::Toolbox>::origin(__nested).offset(__STARTS[1usize]),
                Self::Balance { .. } => __tool::Origin::Entry(__STARTS[2usize]),
            }
        }
    }
};
