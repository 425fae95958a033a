// Fetches the console's WebAssembly module.

/** @returns {Promise<WebAssembly.Module>} */
export async function compile() {
  const response = await fetch(new URL("framecade_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error("framecade_bg.wasm is missing");
  // Not as a stream, which would depend on the type that the server gives the file.
  return WebAssembly.compile(await response.arrayBuffer());
}
