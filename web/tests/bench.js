// The page's size, its first frame, and its frame rate on a slowed processor, in Chromium.

import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { DESKTOP, LAUNCHERS, UPRIGHT, Visitor, inRepository, serve, sleep } from "./support.js";

const VISITS = 9;
const SLOWDOWN = 4;
const SECONDS = 8;
const BUSIEST = {
  "assault for two": "tests/compat/1/matches/invaders-assault-players2.play",
  versus: "tests/compat/1/matches/tetris-versus.play",
};

/** @type {(numbers: number[], share: number) => number} */
const quantile = (numbers, share) => [...numbers].sort((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];

/** @returns {number} */
function gzippedBytes() {
  const files = fs.readdirSync(inRepository("web/dist")).map((name) => inRepository(`web/dist/${name}`));
  return files.reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0);
}

/** The yardstick: a page that does no more than put 320x240 pixels on a canvas in every frame. */
const BARE_PAGE = `<canvas width=320 height=240 style="height: 90vh; max-width: 95vw"></canvas><script>
  const [context, image] = [document.querySelector("canvas").getContext("2d"), new ImageData(320, 240)];
  (function frame(time) {
    image.data.fill(time);
    context.putImageData(image, 0, 0);
    if (!time) performance.mark("first-frame");
    requestAnimationFrame(frame);
  })(0);
  window.framecade = {};
</script>`;

/**
 * From the start of navigation, with nothing in any cache.
 * @param {Visitor} visitor
 * @returns {Promise<number>} Milliseconds.
 */
async function firstFrame(visitor) {
  const { page } = await visitor.visit("about:blank");
  // A new tab keeps the browser busy for a while.
  await sleep(1500);
  await page.goto(visitor.site.url);
  await sleep(2000);
  return page.evaluate(() => performance.getEntriesByName("first-frame")[0].startTime);
}

/**
 * @param {Visitor} visitor
 * @param {import("puppeteer-core").Viewport} screen
 * @param {string} [replay] To play meanwhile, with sound.
 * @returns {Promise<string>}
 */
async function frameRate(visitor, screen, replay) {
  const player = await visitor.open("", { screen });
  if (replay) {
    await player.openFile(inRepository(replay));
    await player.sees({ screen: "watch" });
    await player.press("ArrowRight", "ArrowRight");
    if (screen.hasTouch) await player.page.touchscreen.tap(1, 1);
  }
  await sleep(3000);
  await player.page.emulateCPUThrottling(SLOWDOWN);
  await sleep(1000);
  const before = await player.page.metrics();
  const frames = await player.page.evaluate(async (seconds) => {
    const start = await new Promise(requestAnimationFrame);
    let count = 1;
    while ((await new Promise(requestAnimationFrame)) < start + 1000 * seconds - 1) count++;
    return count;
  }, SECONDS);
  const after = await player.page.metrics();
  if (replay) await player.sees({ still: false });
  const busy = (1000 * (after.TaskDuration - before.TaskDuration)) / frames;
  return `${(frames / SECONDS).toFixed(1)} frames a second, busy for ${busy.toFixed(1)} ms of each`;
}

/**
 * @template T
 * @param {string | undefined} page In place of ours.
 * @param {(visitor: Visitor) => Promise<T>} measure
 * @returns {Promise<T>}
 */
async function onANewSite(page, measure) {
  const visitor = new Visitor(browser, await serve(page));
  return measure(visitor).finally(() => visitor.leave());
}

console.log(`All of web/dist, gzipped: ${(gzippedBytes() / 1000).toFixed(0)} kB`);
const browser = await LAUNCHERS.chromium();
const [ours, bare] = [[], []];
for (let visit = 0; visit < VISITS; visit++) {
  ours.push(await onANewSite(undefined, firstFrame));
  bare.push(await onANewSite(BARE_PAGE, firstFrame));
}
for (const [name, times] of Object.entries({ ours, bare })) {
  const [least, median, most] = [0, 0.5, 1].map((share) => quantile(times, share).toFixed(0));
  console.log(`First frame, ${name}: ${median} ms, the median of ${VISITS} from ${least} to ${most}`);
}
for (const [device, screen] of Object.entries({ desktop: DESKTOP, phone: UPRIGHT })) {
  console.log(`${device}, bare: ${await onANewSite(BARE_PAGE, (visitor) => frameRate(visitor, screen))}`);
  for (const [mode, replay] of Object.entries(BUSIEST)) {
    console.log(`${device}, ${mode}: ${await onANewSite(undefined, (visitor) => frameRate(visitor, screen, replay))}`);
  }
}
await browser.close();
