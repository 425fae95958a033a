// Each of the console's layers on a canvas, which lies exactly on the screen's own pixels.

import { stage } from "./page.js";

/** @import { Tab } from "./framecade.js" */

/**
 * A browser rounds a box, but not its transform. So each canvas has a size that is a whole number
 * of pixels at all usual densities, and a transform takes it to its place.
 */
const SIDE = 960;

export class Layers {
  #tab;
  #memory;
  #page = stage.getBoundingClientRect();
  /** @type {(HTMLCanvasElement | undefined)[]} */
  #canvases = [];

  /**
   * @param {Tab} tab
   * @param {WebAssembly.Memory} memory
   */
  constructor(tab, memory) {
    this.#tab = tab;
    this.#memory = memory;
    new ResizeObserver(() => (this.#page = stage.getBoundingClientRect())).observe(stage);
  }

  draw() {
    const density = devicePixelRatio;
    const [width, height] = [this.#page.width, this.#page.height].map((side) => Math.round(side * density));
    const count = this.#tab.draw(width, height, density);
    for (let index = 0; index < count; index++) {
      const layer = this.#tab.take_layer(index);
      if (layer) this.#show(index, layer);
    }
  }

  /**
   * @param {number} index
   * @param {Int32Array} layer
   */
  #show(index, [left, top, width, height, columns, rows, address]) {
    if (columns * rows === 0) {
      this.#canvases[index]?.remove();
      this.#canvases[index] = undefined;
      return;
    }
    const canvas = (this.#canvases[index] ??= stage.appendChild(document.createElement("canvas")));
    const [x, y, w, h] = [left, top, width, height].map((pixels) => pixels / devicePixelRatio);
    const transform = `translate(${x}px, ${y}px) scale(${w / SIDE}, ${h / SIDE})`;
    const style = `width: ${SIDE}px; height: ${SIDE}px; transform: ${transform}; z-index: ${-index}`;
    if (canvas.dataset.place !== style) canvas.style.cssText = canvas.dataset.place = style;
    if (canvas.width !== columns || canvas.height !== rows) {
      [canvas.width, canvas.height] = [columns, rows];
    }
    const pixels = new Uint8ClampedArray(this.#memory.buffer, address, 4 * columns * rows);
    // The picture is opaque, which spares the browser what lies under it.
    canvas.getContext("2d", { alpha: index > 0 })?.putImageData(new ImageData(pixels, columns, rows), 0, 0);
  }
}
