//! Run by the build: prints the table that index.html shows until the wasm arrives.

fn main() {
    print!("<div>{}</div>", going_to_boston::first_screen());
}
