// Files that come in, and files that are downloaded.

import { most_file_bytes } from "./framecade.js";
import { element } from "./page.js";

/** @import { Tab } from "./framecade.js" */

/** Long enough for a browser that asks where to save. */
const KEEP_DOWNLOAD_MS = 120_000;

export class Files {
  #tab;
  #module;
  #picker = element("file", HTMLInputElement);
  #isMakingAClip = false;

  /**
   * @param {Tab} tab
   * @param {WebAssembly.Module} module
   */
  constructor(tab, module) {
    this.#tab = tab;
    this.#module = module;
    this.#picker.addEventListener("change", () => {
      this.#open(this.#picker.files?.[0]);
      // Or the same file could not be chosen twice.
      this.#picker.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#open(event.dataTransfer?.files[0]);
    });
  }

  /**
   * @param {string} request
   * @throws {string} Why not, for the player.
   */
  grant(request) {
    const { game } = JSON.parse(this.#tab.state());
    if (request === "open") this.#picker.click();
    if (request === "save-screenshot") this.saveScreenshot(this.#tab.screenshot());
    if (request === "save-replay") this.#save(this.#tab.replay(), game, "play");
    if (request === "save-scene") this.#save(this.#tab.scene(), `${game}-scene`, "play");
    if (request === "save-gif") this.#saveClip(this.#tab.replay_so_far(), game);
  }

  /** @param {Uint8Array} png */
  saveScreenshot(png) {
    this.#save(png, "framecade", "png");
  }

  /** @param {File | undefined} file */
  #open(file) {
    if (!file) return;
    // Unlike `file.text()`, it heeds a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => this.#tab.open_file(file.name, String(reader.result), file.size);
    reader.onerror = () => this.#tab.notify(`Cannot play ${file.name}: it cannot be read`);
    reader.readAsText(file.slice(0, most_file_bytes()));
  }

  /**
   * @param {string} replay
   * @param {string} game
   */
  #saveClip(replay, game) {
    this.#tab.notify("Making the clip");
    if (this.#isMakingAClip) return;
    this.#isMakingAClip = true;
    const worker = new Worker(new URL("clip-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => {
      const gif = event instanceof MessageEvent ? event.data : undefined;
      if (gif instanceof Uint8Array) this.#save(gif, game, "gif");
      else this.#tab.notify(`Cannot make the clip: ${gif ?? "its worker did not start"}`);
      worker.terminate();
      this.#isMakingAClip = false;
    };
    worker.postMessage({ module: this.#module, replay });
  }

  /**
   * @param {string | Uint8Array} contents
   * @param {string} subject
   * @param {string} extension
   */
  #save(contents, subject, extension) {
    const stamp = new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
    const link = document.createElement("a");
    link.download = `${subject}-${stamp}.${extension}`;
    // With no type, a browser leaves the name's ending as it is.
    link.href = URL.createObjectURL(new Blob([contents.slice()], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MS);
    this.#tab.notify(`Downloading ${link.download}`);
  }
}
