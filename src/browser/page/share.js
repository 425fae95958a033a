// The dialog that hands over a replay's link.

import { isAnyButtonDown } from "./gamepads.js";
import { element, stage } from "./page.js";

/** @import { Tab } from "./framecade.js" */

export class ShareDialog {
  #tab;
  #dialog = element("share", HTMLDialogElement);
  #link = element("link", HTMLInputElement);
  #copyButton = element("copy", HTMLButtonElement);
  /** @type {"opened it" | "up" | "down"} */
  #button = "opened it";

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    const sendButton = element("send", HTMLButtonElement);
    sendButton.hidden = !("share" in navigator);
    // It is refused when the player thinks better of it.
    sendButton.onclick = () => navigator.share({ url: this.#link.value }).catch(() => {});
    this.#copyButton.onclick = () => this.#copy().catch(() => this.#link.select());
    this.#link.onfocus = () => this.#link.select();
    this.#dialog.onclose = () => stage.focus();
  }

  /** @throws {string} Why there is no link, for the player. */
  show() {
    this.#link.value = new URL(location.pathname + this.#tab.link(), location.href).href;
    this.#tab.lose_focus();
    this.#copyButton.textContent = "Copy";
    this.#button = "opened it";
    this.#dialog.showModal();
    // If that is refused, the button is still there.
    this.#copy().catch(() => {});
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** A gamepad cannot reach its buttons, so any whole press closes it. */
  pollGamepads() {
    const isDown = isAnyButtonDown();
    if (this.#button === "opened it" && !isDown) this.#button = "up";
    else if (this.#button === "up" && isDown) this.#button = "down";
    else if (this.#button === "down" && !isDown) this.#dialog.close();
  }

  async #copy() {
    await navigator.clipboard.writeText(this.#link.value);
    this.#copyButton.textContent = "Copied";
  }
}
