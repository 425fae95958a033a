// Starts the console, or says why it cannot.

import { showMessage } from "./page.js";

async function boot() {
  // The large module comes first, while the other scripts are on their way.
  const compiling = import("./module.js").then(({ compile }) => compile());
  const [module, { start }] = await Promise.all([compiling, import("./main.js")]);
  await start(module);
}

if (typeof WebAssembly === "object") {
  boot().catch((cause) => showMessage(`Framecade could not start: ${cause}`));
} else {
  showMessage("Framecade needs WebAssembly, and this browser lacks it or has it turned off.");
}
