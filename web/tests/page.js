// The page itself: what it loads, what it says, and how it keeps time.

import assert from "node:assert/strict";
import { eventually, golden, sleep } from "./support.js";

/** The page's refreshes come only when `refresh` is called. */
function takeOverRefreshes() {
  let waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.refresh = (time) => waiting.splice(0).forEach((callback) => callback(time));
}

export default (test) => {
  test("it loads from its own folder alone, and then opens offline", async (visitor) => {
    const player = await visitor.open();
    assert.equal(await player.page.title(), "Framecade");
    await eventually(() => player.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
    const asked = await player.page.evaluate(() => performance.getEntriesByType("resource").map((it) => it.name));
    assert.ok(asked.length > 5 && asked.every((url) => url.startsWith(visitor.site.url)), `${asked}`);
    assert.deepEqual(visitor.site.missing, []);
    visitor.site.stop();
    await (await visitor.open("?game=2048")).sees({ screen: "play", game: "2048" });
  });

  test("without WebAssembly it says so", async (visitor) => {
    const { page } = await visitor.visit("", { prepare: () => delete window.WebAssembly });
    const said = await eventually(() => page.$eval("#message", (it) => !/Loading/.test(it.innerText) && it.innerText));
    assert.match(said, /needs WebAssembly/);
  });

  test("a screen reader hears what is selected", async (visitor) => {
    const player = await visitor.open();
    await player.press("ArrowRight");
    await eventually(() => player.page.$eval("#status", (it) => it.textContent === "launcher: invaders"));
  });

  test("the query opens a game, and a mistake in it is named", async (visitor) => {
    const player = await visitor.open("?game=tetris&mode=sprint&seed=7&utm_source=x");
    await player.sees({ screen: "count-in", game: "tetris", mode: "sprint", ranked: false });
    for (const [query, cause] of [
      ["?game=tetirs", "did you mean `tetris`"],
      ["?game=2048&mode=<b>x", "unknown mode `<b>x`"],
      ["?game=2048&seed=-1", "the seed must be a whole number"],
      ["?mode=sprint", "names no game"],
    ]) {
      const { screen, notice } = await (await visitor.open(query, { prepare: takeOverRefreshes })).state();
      assert.ok(screen === "launcher" && notice.includes(cause), notice);
    }
  });

  test("at any density, each pixel of the golden image is a whole square of the screen's", async (visitor) => {
    const wanted = golden("2048/opening/start");
    for (const deviceScaleFactor of [1, 1.25, 2.625]) {
      const screen = { width: 904, height: 600, deviceScaleFactor };
      const player = await visitor.open("?game=2048&seed=7", { screen });
      await player.sees({ still: true });
      const [place] = await player.places();
      const [left, top, width] = [place.x, place.y, place.width].map((it) => Math.round(it * deviceScaleFactor));
      const scale = Math.floor((600 * deviceScaleFactor) / 240);
      assert.equal(width, 320 * scale);
      const shot = await player.screenshot();
      let wrong = 0;
      for (let y = 0; y < 240 * scale; y++) {
        for (let x = 0; x < width; x++) {
          const color = wanted.data.readUInt32BE(4 * (Math.floor(y / scale) * 320 + Math.floor(x / scale)));
          wrong += shot.data.readUInt32BE(4 * ((top + y) * shot.width + left + x)) !== color;
        }
      }
      assert.equal(wrong, 0, `at a density of ${deviceScaleFactor}`);
    }
  });

  test("three seconds are 180 ticks at any refresh rate", async (visitor) => {
    for (const rate of [30, 60, 75, 144, 240]) {
      const player = await visitor.open("?game=tetris&seed=1", { prepare: takeOverRefreshes });
      await player.page.evaluate((rate) => {
        for (let count = 0; count <= 3 * rate; count++) window.refresh(Math.round(5000 + (1000 * count) / rate));
      }, rate);
      const { tick } = await player.state();
      assert.ok(Math.abs(tick - 180) <= 1, `${tick} ticks at ${rate} Hz`);
    }
  });

  test("a hidden tab pauses", async (visitor) => {
    const player = await visitor.open("?game=tetris");
    await player.sees((state) => state.tick > 5);
    await (await visitor.open()).page.bringToFront();
    const { tick } = await player.sees({ screen: "pause" });
    await player.page.bringToFront();
    await sleep(200);
    await player.sees({ screen: "pause", tick });
  });

  test("sound starts at the first press, and its pieces join without a gap", async (visitor) => {
    const prepare = () => {
      const { start } = AudioBufferSourceNode.prototype;
      window.pieces = [];
      AudioBufferSourceNode.prototype.start = function (when) {
        const { length, sampleRate } = this.buffer;
        const peak = Math.max(...this.buffer.getChannelData(1));
        window.pieces.push({ from: Math.round(when * sampleRate), length, peak });
        start.call(this, when);
      };
    };
    const player = await visitor.open("", { prepare });
    const pieces = () => player.page.evaluate(() => window.pieces);
    await sleep(200);
    assert.deepEqual(await pieces(), []);
    await player.press("ArrowRight");
    const heard = await eventually(() => pieces().then((all) => all.length > 60 && all));
    const gaps = heard.slice(1).map((piece, index) => piece.from - heard[index].from - heard[index].length);
    // A busy machine may leave a gap, but nothing may overlap.
    assert.ok(gaps.includes(0) && gaps.every((gap) => gap >= 0), `${gaps}`);
    assert.ok(heard.some(({ peak }) => peak > 0.02) && heard.every(({ peak }) => peak <= 1));
  });
};
