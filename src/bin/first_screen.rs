//! Run by the build, for what is seen without the wasm. It prints the table that index.html opens
//! with or, given options, their worked turn for rules.html.

fn main() -> Result<(), String> {
    match std::env::args().nth(1) {
        None => print!("<div>{}</div>", going_to_boston::first_screen()),
        Some(options) => {
            let turn = going_to_boston::still_turn(&options);
            print!("{}", turn.ok_or(format!("{options} is not one whole turn"))?);
        }
    }
    Ok(())
}
