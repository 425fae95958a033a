// What is kept in the browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually, inRepository } from "./support.js";

async function playTiles(player) {
  await player.press("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft");
  return player.sees((state) => state.moves > 0 && state.still);
}

export default (test) => {
  test("a setting and an unfinished game survive a reload and a closed tab", async (visitor) => {
    const first = await visitor.open();
    await first.press("KeyO", "ArrowLeft");
    assert.match((await first.stored())["framecade/settings.toml"], /^effects = 8$/m);

    const second = await visitor.open("?game=tetris&mode=marathon");
    await second.press(" ");
    const { score } = await second.sees((state) => state.score > 0);
    await second.reload();
    await second.sees({ screen: "pause", score });

    const third = await visitor.open("?game=2048");
    const { moves, board: tiles } = await playTiles(third);
    await third.page.close();
    const fourth = await visitor.open("?game=2048");
    assert.deepEqual((await fourth.sees({ moves })).board, tiles);
    assert.match((await fourth.stored())["framecade/settings.toml"], /^effects = 8$/m);
  });

  test("two tabs at once lose nothing of each other's", async (visitor) => {
    const tabs = [await visitor.open("?game=tetris&mode=marathon"), await visitor.open("?game=tetris&mode=ultra")];
    for (const [index, tab] of tabs.entries()) {
      await tab.page.bringToFront();
      // A browser passes one tab's writes on to the other a moment later.
      await eventually(async () => index === 0 || /marathon/.test((await tab.stored())["framecade/bests.toml"]));
      if ((await tab.state()).screen === "pause") await tab.press("Enter");
      await tab.sees({ screen: "play" });
      await tab.press(" ");
      await tab.sees((state) => state.score > 0);
      await tab.press("Escape");
    }
    const stored = await tabs[1].stored();
    for (const mode of ["marathon", "ultra"]) {
      assert.match(stored["framecade/bests.toml"], new RegExp(`tetris-${mode} = `));
      assert.ok(stored[`framecade/saves/tetris-${mode}.play`]);
    }
  });

  test("a tab that was left open does not save its old game over a newer one", async (visitor) => {
    const older = await visitor.open("?game=2048");
    const before = await playTiles(older);
    await older.press("Escape");
    const newer = await visitor.open("?game=2048");
    await newer.sees({ moves: before.moves });
    await playTiles(newer);
    const { moves } = await newer.sees((state) => state.moves > before.moves && state.still);
    await older.page.bringToFront();
    await older.sees({ screen: "launcher", selected: "continue" });
    await older.press("Enter");
    await older.sees({ screen: "play", moves });
  });

  test("the first release's data folder opens whole", async (visitor) => {
    const folder = inRepository("tests/compat/1/data");
    const names = fs.readdirSync(folder, { recursive: true }).filter((name) => /\.(play|toml)$/.test(name));
    const files = names.map((name) => [`framecade/${name}`, fs.readFileSync(path.join(folder, name), "utf8")]);
    const player = await visitor.open();
    await player.page.evaluate((files) => files.forEach((file) => localStorage.setItem(...file)), files);
    await eventually(async () => Object.keys(await player.stored()).length === files.length);
    await player.page.goto(`${visitor.site.url}?game=invaders`);
    await player.ready();
    const { screen, tick, best, notice } = await player.state();
    assert.deepEqual({ screen, best, notice }, { screen: "pause", best: 40, notice: null });
    assert.ok(tick > 0);
    const stored = await player.stored();
    files.forEach(([name, text]) => assert.equal(stored[name], text, name));
  });

  const troubles = {
    full: () => {
      for (let size = 1 << 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    },
    forbidden: () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      }),
  };
  for (const [trouble, prepare] of Object.entries(troubles)) {
    test(`${trouble} storage costs one warning`, async (visitor) => {
      const player = await visitor.open("", { prepare });
      await player.press("ArrowLeft", "Enter", "Enter");
      const { notice } = await player.sees((state) => state.notice);
      assert.equal(notice, `Play goes on, but not all can be saved. This browser's storage is ${trouble}`);
      await player.sees({ notice: null });
      assert.equal((await playTiles(player)).notice, null);
    });
  }
};
