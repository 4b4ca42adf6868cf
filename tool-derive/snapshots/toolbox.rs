const _: () = {
    use ::tool_core::__private as __tool;
    use __tool::{Unknown as _, at as __at};
    #[automatically_derived]
    impl __tool::Toolbox for Call {
        const TOOLS: __tool::Tools = {
            const __PARTS: &[__tool::Part] = &[__tool::Part::One("GetForecast", <GetForecast as __tool::Tool>::DEFINITION)];
            const __COUNT: __tool::usize = __tool::array_size(__tool::count(__PARTS));
            const __ENTRIES: &[__tool::ToolDefinition; __COUNT] = &__tool::flatten(__PARTS);
            static __RENDERED: __tool::Rendered = __tool::Rendered::new();
            #[allow(long_running_const_eval)]
            const __TOOLS: __tool::Tools = {
                let __waived = __tool::waivers(__PARTS, 0u8);
                if let __tool::Some(__verdict) = __tool::check(__PARTS, __ENTRIES, __waived) {
                    let __verdict = __at(__verdict);
                }
                __RENDERED.of(__ENTRIES, __waived)
            };
            __TOOLS
        };
        fn from_call(__call: &__tool::ToolUse) -> __tool::Result<Self, __tool::CallError> {
            let __call = __tool::find(&<Self as __tool::Toolbox>::TOOLS, __call)?;
            match __call.index {
                0usize => __call.read(<GetForecast as __tool::Tool>::READ, Self::GetForecast),
                _ => __tool::unreachable!(),
            }
        }
    }
};
