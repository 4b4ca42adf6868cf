const _: () = {
    use ::tool_core::__private as __tool;
    use __tool::{Unknown as _, at as __at};
    #[allow(long_running_const_eval)]
    const _: () = {
        let __nodes = [
            __tool::Node::Object { len: 2u32, size: 5u32 },
            __tool::Node::String("city"),
            __tool::Node::String("Oslo"),
            __tool::Node::String("days"),
            __tool::Node::Unsigned(3u64),
        ];
        if let __tool::Some(__verdict) = __tool::check_examples(&<GetForecast as __tool::ToolType>::SHAPE, false, 1usize, &__nodes) {
            let __verdict = __at(__at(__at(__at(__at(__verdict)))));
        }
    };
    static __STATE: __tool::State = __tool::State::NEW;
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
        const SHAPE: __tool::Shape<'static> = {
            let () = __tool::Probe::<Option<Unit>>::untyped;
            static __DEFINITION : __tool :: Definition < 'static > = __tool :: Definition :: new ("GetForecast" , __tool :: module_path ! () , 1092610446272984428u64 , true , & [] , __tool :: Shape :: Object (& __tool :: Object :: new (& [__tool :: Field :: with_digest ("city" , 8751735851848067427u64 , __tool :: Probe :: < String > :: SHAPE) , __tool :: Field :: with_digest ("days" , 8320788870605660516u64 , __tool :: Shape :: constrained (& __tool :: Probe :: < u8 > :: SHAPE , & [__tool :: Rule :: Range (__tool :: Some (__tool :: Number :: Integer (1)) , __tool :: Some (__tool :: Number :: Integer (14)))])) , __tool :: Field :: with_digest ("unit" , 8388357231697555061u64 , __tool :: Probe :: < Option < Unit > > :: SHAPE . or (__tool :: Probe :: < Option < Unit > > :: OUTLINE , __tool :: Probe :: < Option < Unit > > :: SCHEMA , & "`Unit` has no `ToolType`; if it is your own, with derived `Deserialize` and `JsonSchema`, derive that too; if not, write `#[tool(like = T)]` on the field, with a `T` that takes the same JSON as `Option<Unit>`")) . aliases (& ["scale"])] , __tool :: Rest :: Unknown))) ;
            __tool::Link::to(&__DEFINITION)
        };
        const OPTIONS: __tool::CodecOptions = <Self as __tool::Tool>::DEFINITION.codec_options();
    }
};
