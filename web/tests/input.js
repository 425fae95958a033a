// Keys, the mouse, gamepads and fingers.

import assert from "node:assert/strict";
import { SIDEWAYS, UPRIGHT, eventually } from "./support.js";

/** No browser lets a test plug one in, so the Gamepad API is given two. */
function plugInGamepads() {
  const pad = (index) => ({
    index,
    mapping: "standard",
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    axes: [0, 0, 0, 0],
  });
  window.pads = [pad(0), null, pad(2)];
  navigator.getGamepads = () => window.pads;
  window.push = async (index, button) => {
    for (const pressed of [true, false]) {
      window.pads[index].buttons[button] = { pressed, value: Number(pressed) };
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    }
  };
}

export default (test) => {
  test("keys reach every mode of every game, and play it", async (visitor) => {
    const player = await visitor.open();
    const played = new Set();
    for (const game of ["tetris", "invaders", "2048"]) {
      await player.sees({ screen: "launcher", selected: game });
      await player.press("Enter");
      for (let mode; !played.has(`${game} ${(mode = (await player.state()).selected)}`); ) {
        played.add(`${game} ${mode}`);
        await player.press("Enter");
        if ((await player.state()).screen === "join") await player.press("Enter", "Enter");
        await player.sees((state) => ["count-in", "play"].includes(state.screen));
        await player.press(" ", "Escape", "ArrowUp", "Enter");
        await player.sees({ screen: "modes", selected: mode });
        await player.press("ArrowDown");
      }
      await player.press("Escape", "ArrowRight");
    }
    assert.equal(played.size, 17 + 3, "seventeen modes and three daily challenges");
  });

  test("the browser keeps its shortcuts, and the page its Tab outside play", async (visitor) => {
    const prepare = () => {
      window.taken = [];
      // After the console has had its turn. The browser must not act on them here.
      addEventListener("load", () => {
        const listen = () => {
          if (!window.framecade) return setTimeout(listen, 10);
          addEventListener("keydown", (event) => {
            if (event.defaultPrevented) window.taken.push(event.key);
            event.preventDefault();
          });
          window.isListening = true;
        };
        listen();
      });
    };
    const player = await visitor.open("", { prepare });
    await eventually(() => player.page.evaluate(() => window.isListening));
    await player.press("Tab", "Escape", "Enter", "Enter");
    await player.sees({ screen: "play" });
    await player.press("F3", "F5", "F6", "F7", "F11", "F12", "Tab", "ArrowDown");
    for (const modifier of ["Control", "Alt"]) {
      await player.page.keyboard.down(modifier);
      await player.press("KeyP");
      await player.page.keyboard.up(modifier);
    }
    const taken = await player.page.evaluate(() => window.taken);
    assert.deepEqual(taken, ["Escape", "Enter", "Enter", "Tab", "ArrowDown"]);
    await player.sees({ screen: "play" });
    await player.press("F2");
    await eventually(async () => (await player.stored())["framecade/saves/tetris-quick.play"]);
  });

  test("the mouse clicks and drags", async (visitor) => {
    const player = await visitor.open("", { screen: { width: 1000, height: 700, deviceScaleFactor: 1.5 } });
    const { mouse } = player.page;
    await mouse.click(...(await player.pointAt(265, 120)));
    await player.sees({ screen: "modes" });
    await player.press("Enter");
    await player.sees({ screen: "play", game: "2048", moves: 0 });
    for (const [x, y] of [[240, 100], [200, 140], [160, 100]]) {
      await mouse.move(...(await player.pointAt(200, 100)));
      await mouse.down();
      await mouse.move(...(await player.pointAt(x, y)));
      await mouse.up();
    }
    await player.sees((state) => state.moves > 0);
  });

  test("two gamepads take a seat each, and one that drops out pauses the game", async (visitor) => {
    const player = await visitor.open("?game=invaders&mode=co-op", { prepare: plugInGamepads });
    await player.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
    for (const index of [0, 2, 0]) await player.page.evaluate((index) => window.push(index, 0), index);
    const before = await player.sees({ screen: "play" });
    await player.page.evaluate(() => {
      window.pads[0].axes[0] = -1;
      window.pads[2].buttons[15] = { pressed: true, value: 1 };
    });
    await player.sees((state) => state.cannon < before.cannon && state["p2.cannon"] > before["p2.cannon"]);
    await player.page.evaluate(() => (window.pads[2] = null));
    await player.sees({ screen: "pause" });
  });

  for (const [way, screen] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
    test(`on a phone that is ${way}, two thumbs move and fire at once`, async (visitor) => {
      const player = await visitor.open("", { screen });
      await player.page.touchscreen.tap(1, 1);
      await player.tap(132, 390);
      await player.sees({ selected: "invaders" });
      await player.tap(240, 380);
      await player.tap(240, 380);
      const { cannon } = await player.sees({ screen: "play", game: "invaders" });
      const thumbs = [await player.touch(40, 380), await player.touch(240, 380)];
      await player.sees((state) => state.cannon < cannon && state.shots > 0);
      await thumbs[0].move(...(await player.pointAt(120, 380)));
      await player.sees((state) => state.cannon > cannon && state.shots > 0);
      for (const thumb of thumbs) await thumb.end();

      const places = await player.places();
      assert.ok(places.every((it) => it.x >= 0 && it.right < screen.width + 1 && it.bottom < screen.height + 1));
      await player.press("ArrowLeft");
      await eventually(async () => !(await player.places())[1]);
    });

    test(`on a phone that is ${way}, swipes slide tiles, and nothing scrolls or zooms`, async (visitor) => {
      const player = await visitor.open("?game=2048&seed=7", { screen });
      await player.page.touchscreen.tap(1, 1);
      const swipes = [[200, 60, 200, 200], [280, 410, 200, 410], [80, 460, 80, 360]];
      for (const [index, [x, y, ...to]] of swipes.entries()) {
        const finger = await player.touch(x, y);
        await finger.move(...(await player.pointAt(...to)));
        await finger.end();
        await player.sees({ moves: index + 1 });
      }
      const pinch = [await player.touch(180, 100), await player.touch(200, 100)];
      await pinch[0].move(...(await player.pointAt(20, 100)));
      await pinch[1].move(...(await player.pointAt(310, 100)));
      for (const finger of pinch) await finger.end();
      const view = await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]);
      assert.deepEqual(view, [0, 0, 1]);
    });
  }
};
