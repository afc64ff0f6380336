//! The address of the game's folder, as somebody types or pastes it.

use crate::options::wear::address_parts;

/// With its slash. None if it is no address on the web.
pub fn read_folder(typed: &str) -> Option<String> {
    let page = address_parts(typed.trim()).0;
    let is_page = page.ends_with(".html");
    let folder = if is_page { page.trim_end_matches(|letter| letter != '/') } else { page };
    let folder = format!("{}/", folder.strip_suffix('/').unwrap_or(folder));
    let first = folder.split('/').next()?.to_ascii_lowercase();
    let host = first.trim_end_matches(|letter: char| letter.is_ascii_digit());
    match host.strip_suffix(':').filter(|_| host != first).unwrap_or(&first) {
        _ if folder.contains('\\') => None,
        "http:" | "https:" => folder
            .get(first.len()..)?
            .strip_prefix("//")
            .filter(|rest| !rest.is_empty())
            .map(|_| folder.clone()),
        host if host.contains(':') => None,
        "" | "." | ".." => Some(folder),
        _ if is_on_this_computer(&format!("http://{folder}")) => Some(format!("http://{folder}")),
        host if host.contains('.') => Some(format!("https://{folder}")),
        _ => Some(format!("/{folder}")),
    }
}

/// Whether an article's readers could not reach it.
pub fn is_on_this_computer(folder: &str) -> bool {
    let host = folder.split_once("://").map_or("", |(_, rest)| rest);
    ["localhost", "127.0.0.1", "[::1]"]
        .iter()
        .any(|own| host.strip_prefix(own).is_some_and(|rest| rest.starts_with([':', '/'])))
}
