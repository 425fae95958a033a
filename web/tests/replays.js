// Scenes, replays, downloads and links, which must be here what they are on a desktop.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";
import { eventually, golden, inRepository } from "./support.js";

const SPRINT = inRepository("tests/compat/1/replays/tetris-sprint.play");
const SCENES = [
  "2048/materials",
  "browser/phone",
  "console/career",
  "console/crt",
  "console/launcher",
  "invaders/assault-sovereign",
  "invaders/sky-giant",
  "tetris/place-aurora",
  "tetris/retro-quad",
  "tetris/versus",
];

/** Runs the desktop's program with no display. */
function framecadeHere(...args) {
  const env = { ...process.env, DISPLAY: "", WAYLAND_DISPLAY: "" };
  return spawnSync(inRepository("target/debug/framecade"), args, { env, encoding: "utf8" });
}

const withoutComments = (replay) => String(replay).replace(/^#.*\n/gm, "");

async function linkOnShow({ page }) {
  await page.waitForSelector("#share[open]");
  return page.$eval("#link", (input) => input.value);
}

export default (test) => {
  test("every replay in tests/compat reaches its digest", async (visitor) => {
    const folder = inRepository("tests/compat");
    const files = fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name));
    const replays = files.filter((file) => file.endsWith(".play") && /^end /m.test(fs.readFileSync(file, "utf8")));
    assert.ok(replays.length >= 25);
    const player = await visitor.open();
    for (const replay of replays) {
      // A file is shown only once it has been played through, and has arrived.
      await player.openFile(replay);
      await player.sees({ screen: "watch", mode: fs.readFileSync(replay, "utf8").match(/^mode (.*)/m)[1] });
      await player.press("Escape");
      await player.sees({ screen: "launcher" });
    }
  });

  test("a file that does not arrive, or is no replay, is refused by name", async (visitor) => {
    const [player, sound] = [await visitor.open(), fs.readFileSync(SPRINT, "utf8")];
    const opening = async (name, contents) => {
      fs.writeFileSync(path.join(visitor.downloads, name), contents);
      await player.openFile(path.join(visitor.downloads, name));
    };
    for (const [name, contents, cause] of [
      ["<b>.txt", sound.replace(/digest ./, "digest "), "expected the end at"],
      ["picture.txt", fs.readFileSync(inRepository("packaging/framecade.png")), "a script begins with"],
      ["huge.txt", Buffer.alloc(5 << 20, "#"), "larger than 4 MiB"],
    ]) {
      await opening(name, contents);
      await player.sees(({ notice }) => notice?.includes(`Cannot play ${name}: `) && notice.includes(cause));
    }
    await opening("notepad.txt", Buffer.from(`\ufeff${sound.replaceAll("\n", "\r\n")}`, "utf16le"));
    await player.sees({ screen: "watch", mode: "sprint" });
  });

  test("scenes give the pixels of their golden images", async (visitor) => {
    const { page } = await visitor.open();
    for (const scene of SCENES) {
      const script = fs.readFileSync(inRepository(`tests/scenes/${scene}.play`), "utf8");
      const shots = Object.entries(await page.evaluate((script) => framecade.shots(script), script));
      assert.equal(shots.length, fs.readdirSync(inRepository(`screenshots/${scene}`)).length);
      for (const [name, png] of shots) {
        const { data } = PNG.sync.read(Buffer.from(png, "base64"));
        assert.ok(data.equals(golden(`${scene}/${name}`).data), `${scene}/${name} differs`);
      }
    }
  });

  test("the state is what a console script prints", async (visitor) => {
    const script = path.join(visitor.downloads, "state.txt");
    fs.writeFileSync(script, "framecade 1\nconsole\ngame 2048\nseed 7\nunranked seed\nkey left\nwait 60");
    const printed = JSON.parse(framecadeHere("run", script).stdout);
    const player = await visitor.open("?game=2048&seed=7");
    await player.sees({ still: true });
    await player.press("ArrowLeft");
    const state = await player.sees({ moves: 1, still: true });
    assert.deepEqual({ ...state, file: script, tick: printed.tick }, printed);
  });

  test("a screenshot, a clip, a scene and a replay download", async (visitor) => {
    const player = await visitor.open("?game=2048&seed=7");
    await player.sees({ still: true });
    await player.fromTheMenu("save-screenshot");
    assert.ok(PNG.sync.read(await visitor.download(".png")).data.equals(golden("2048/opening/start").data));

    await player.press("Enter", "ArrowLeft");
    await player.sees({ moves: 1 });
    await player.press("F8");
    const gif = await visitor.download(".gif");
    assert.deepEqual([gif.toString("latin1", 0, 6), gif.readUInt16LE(6), gif.at(-1)], ["GIF89a", 640, 0x3b]);

    for (const [ask, lastLine] of [
      [() => player.press("F9"), /^shot tick-/m],
      [() => player.fromTheMenu("save-replay"), /^end ticks/m],
    ]) {
      await ask();
      const [text, file] = [String(await visitor.download(".play")), path.join(visitor.downloads, "got.txt")];
      assert.match(text, lastLine);
      fs.writeFileSync(file, text);
      const { status, stdout } = framecadeHere("run", file);
      assert.deepEqual([status, JSON.parse(stdout).moves], [0, 1]);
    }
  });

  test("Share on the results makes a link to the game that was played", async (visitor) => {
    const player = await visitor.open("?game=tetris&seed=3");
    await eventually(async () => (await player.press(" "), (await player.state()).screen === "results"));
    const { lines, tick } = await player.sees({ still: true });
    await player.press("ArrowUp", "ArrowUp");
    await player.sees({ selected: "Share" });
    await player.press("Enter");
    const link = await linkOnShow(player);
    assert.ok(link.startsWith(`${visitor.site.url}#replay=1.`), link);
    await player.press("Escape");
    await player.page.waitForSelector("#share:not([open])");
    await eventually(() => player.page.evaluate(() => document.activeElement.id === "stage"));
    await player.press("Escape");
    await player.sees({ screen: "modes" });

    const friend = await visitor.open(link);
    await friend.press("ArrowUp", "ArrowUp", "ArrowUp");
    await friend.sees({ screen: "watch", status: "over", lines, tick });
  });

  test("a link to a Sprint is short, and can be raced; a cut one is refused", async (visitor) => {
    const player = await visitor.open();
    await player.openFile(SPRINT);
    await player.sees({ screen: "watch" });
    await player.fromTheMenu("share");
    const link = await linkOnShow(player);
    assert.ok(link.length <= 2000, `${link.length} characters`);
    assert.match(framecadeHere("watch", link).stderr, /cannot open a window/);

    const friend = await visitor.open(link);
    await friend.fromTheMenu("save-replay");
    assert.equal(withoutComments(await visitor.download(".play")), withoutComments(fs.readFileSync(SPRINT)));
    await friend.press("KeyG");
    await friend.sees((state) => state.screen === "play" && state.mode === "sprint" && state.ghost > 0);
    await eventually(() => friend.page.evaluate(() => location.hash === ""));

    for (const [bad, cause] of [
      [link.slice(0, -30), "it has been cut short"],
      [link.replace("=1.", "=1.A"), "it has been altered"],
      [link + "A".repeat(70_000), "it is longer than 60,000 characters"],
      [`${visitor.site.url}#<img src=x onerror=alert(1)>`, "it holds no replay"],
    ]) {
      await friend.page.evaluate((bad) => void (location.href = bad), bad);
      await friend.sees(({ notice }) => notice?.endsWith(`Cannot play this link: ${cause}`));
    }
  });
};
