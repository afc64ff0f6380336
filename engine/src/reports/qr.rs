//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub struct Qr {
    /// The side of the square, margin included.
    pub size: i32,
    /// An SVG path of the dark modules.
    pub path: String,
}

/// None if the link is too long for any QR code.
pub fn of(link: &str) -> Option<Qr> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    Some(Qr {
        size: code.size() + 2 * QUIET_ZONE,
        path: dark
            .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
            .collect(),
    })
}
