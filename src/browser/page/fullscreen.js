// Keeps the Fullscreen setting and the browser in step.

/** @import { Tab } from "./framecade.js" */

export class Fullscreen {
  #tab;
  #isOn = false;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    document.addEventListener("fullscreenchange", () => this.#note());
  }

  async follow() {
    if (this.#tab.wants_fullscreen() === this.#isOn) return;
    this.#isOn = !this.#isOn;
    try {
      await (this.#isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.#tab.notify("This browser has refused the whole screen");
      this.#note();
    }
  }

  #note() {
    this.#isOn = Boolean(document.fullscreenElement);
    this.#tab.note_fullscreen(this.#isOn);
  }
}
