//! The project's commands: `cargo xtask help` lists them.

mod bench;
mod checks;
mod package;
mod release;
mod serve;
mod shell;
mod tools;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use tools::Tools;

const USAGE: &str = "Usage: cargo xtask <command>

  play [--port N]     set up, build, and serve the game on this machine
  test                set up, then run every check and test
  dist                write the release site to dist/
  release             write the site's zip, the WordPress plugin and the npm package to release/
  wordpress           set up WordPress, and test the plugin in it
  bench [--peer DIR]  measure size and speed, beside another static site if one is given";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["play"] => play(None),
        ["play", "--port", port] => match port.parse() {
            Ok(port) => play(Some(port)),
            Err(_) => bail!("--port takes a number up to 65535, not {port:?}"),
        },
        ["test"] => checks::run(),
        ["dist"] => Tools::for_building()?.build_site(&root()),
        ["release"] => {
            let tools = Tools::for_building()?;
            tools.build_site(&root())?;
            release::write(&tools)
        }
        ["wordpress"] => checks::in_wordpress(),
        ["bench", rest @ ..] => bench::run(rest),
        // Trunk's hook.
        ["package"] => package::run(),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("that is not a command.\n\n{USAGE}"),
    }
}

fn play(port: Option<u16>) -> Result<()> {
    Tools::for_building()?.build_site(&root())?;
    serve::forever(&root().join("dist"), port)
}

/// The top of the checkout. Cargo says where it is now, even if it has moved since this was built.
fn root() -> PathBuf {
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR")
        .map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    xtask.parent().map_or_else(PathBuf::new, Path::to_path_buf)
}
