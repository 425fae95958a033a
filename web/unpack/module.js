// Takes the place of the page's own module.js, where the WebAssembly module comes packed.

import loadUnpacker, { unpack } from "./unpack.js";

/** @returns {Promise<WebAssembly.Module>} */
export async function compile() {
  const [response] = await Promise.all([fetch(new URL("framecade.lzma", import.meta.url)), loadUnpacker()]);
  const module = unpack(new Uint8Array(await response.arrayBuffer()));
  if (!module) throw new Error("framecade.lzma is missing or damaged");
  return WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (module));
}
