//! A static file server on loopback, for `cargo xtask play`.

use std::fs::File;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

/// The record belongs to an address, so the port stays the same whenever it is free.
const USUAL_PORT: u16 = 8080;

pub fn forever(site: &Path, port: Option<u16>) -> Result<()> {
    let listen = |port| Server::http(("127.0.0.1", port));
    let server = match port {
        Some(port) => listen(port),
        None => listen(USUAL_PORT).or_else(|_| listen(0)),
    };
    let server = server.map_err(|error| anyhow!("could not listen on that port: {error}"))?;
    println!("\nPlay at http://{}/  (Ctrl+C stops the server)", server.server_addr());
    for request in server.incoming_requests() {
        let found = file_name(request.url()).and_then(|name| {
            let path = Some(site.join(name)).filter(|path| path.is_file())?;
            Some((
                File::open(path).ok()?,
                Header::from_bytes("Content-Type", media_type(name)).ok()?,
            ))
        });
        // A browser that hangs up is no reason to stop.
        let _ = match found {
            Some((file, header)) => request.respond(Response::from_file(file).with_header(header)),
            None => request.respond(Response::from_string("Not found").with_status_code(404)),
        };
    }
    Ok(())
}

/// None for any path that could lead out of the site.
fn file_name(url: &str) -> Option<&str> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let is_plain = |part: &str| {
        !part.is_empty()
            && !part.starts_with('.')
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    if path.is_empty() { Some("index.html") } else { path.split('/').all(is_plain).then_some(path) }
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn only_paths_inside_the_site_are_served() {
        assert_eq!(file_name("/?game=lives"), Some("index.html"));
        assert_eq!(file_name("/icons/icon.svg"), Some("icons/icon.svg"));
        for outside in
            ["/../Cargo.toml", "//Cargo.toml", "/icons/../../x", "/a\\..\\b", "/%2e%2e/x", "x"]
        {
            assert_eq!(file_name(outside), None, "{outside}");
        }
    }
}
