::core::compile_error! { "a tool cannot be generic, as it has one name and one schema; derive `ToolType` here, and `Tool` on a struct that holds this with its types given" }
const _: () = {
    use ::tool_core::__private as __tool;
    use __tool::{Unknown as _, at as __at};
    impl<T> __tool::ToolType for Search<T> {
        const SHAPE: __tool::Shape<'static> = __tool::Shape::refined(&__tool::Shape::UNKNOWN, __tool::Flags { check_at_runtime: true, ..__tool::Flags::NONE });
    }
    impl<T> __tool::Tool for Search<T> {
        const DEFINITION: __tool::ToolDefinition = __tool::placeholder("search_851eb61dfde6ac6c").definition();
        const READ: __tool::Read<Self> = |_| __tool::unreachable!();
    }
};
