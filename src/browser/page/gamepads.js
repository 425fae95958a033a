// A browser has no events for a gamepad's buttons, so they are read in every frame.

/** @import { Tab } from "./framecade.js" */

/** While there is none, one is looked for only in every so many frames. */
const FRAMES_A_SEARCH = 15;

export class Gamepads {
  #tab;
  /** @type {number[]} */
  #indices = [];
  #frames = 0;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    addEventListener("gamepadconnected", () => (this.#frames = -1));
  }

  /** @returns {boolean} Whether anything has changed. */
  poll() {
    if (this.#indices.length === 0 && ++this.#frames % FRAMES_A_SEARCH !== 0) return false;
    const pads = connected();
    const indices = pads.map((pad) => pad.index);
    for (const index of this.#indices) {
      if (!indices.includes(index)) this.#tab.unplug(index);
    }
    this.#indices = indices;
    const changes = pads.map(({ index, mapping, buttons, axes }) => {
      const pulls = Float32Array.from(buttons, (button) => button.value || Number(button.pressed));
      return this.#tab.gamepad(index, mapping === "standard", pulls, Float32Array.from(axes));
    });
    return changes.includes(true);
  }
}

/** @returns {boolean} */
export function isAnyButtonDown() {
  return connected().some((pad) => pad.buttons.some((button) => button.pressed));
}

/** @returns {Gamepad[]} */
function connected() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // Over plain HTTP and in a frame, a browser may keep them from the page.
    return [];
  }
}
