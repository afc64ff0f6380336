//! Run by the build. It prints, as JSON, all that the pages, style sheets and scripts take from Rust.

#[cfg(not(target_family = "wasm"))]
mod facts;
#[cfg(not(target_family = "wasm"))]
mod texts;

fn main() {
    #[cfg(not(target_family = "wasm"))]
    println!("{}", facts::everything());
}
