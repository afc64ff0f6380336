// wasm-bindgen's script for the app. It imports parts.js.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
