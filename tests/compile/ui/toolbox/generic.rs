#[derive(tool_core::Toolbox)]
enum Call<T> {
    Any(T),
}

fn main() {}
