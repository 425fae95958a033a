// The tutorial's game, which `.ci/sdk` has built as a crate of its own and put in a page.

import assert from "node:assert/strict";
import { eventually, serve } from "./support.js";

export default (test) => {
  test("a game from another crate plays, keeps its own files and opens offline", async (visitor) => {
    visitor.site.stop();
    visitor.site = await serve(undefined, "target/sdk/snake/site");
    const player = await visitor.open();
    assert.equal(await player.page.title(), "Snake");
    await player.sees({ screen: "launcher", selected: "snake" });
    await player.press("Enter");
    await player.sees({ screen: "modes" });
    await player.press("Enter");
    await player.sees({ game: "snake", status: "over" });
    const names = Object.keys(await player.stored());
    assert.ok(names.includes("snake/bests.toml") && names.every((name) => name.startsWith("snake")), `${names}`);
    assert.deepEqual(visitor.site.missing, []);

    await eventually(() => player.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
    visitor.site.stop();
    await player.reload();
    await player.sees({ screen: "launcher" });
  });
};
