// A file server, the two browsers, and a player's hands.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";

export { sleep };
export const inRepository = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const UPRIGHT = { width: 390, height: 664, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...UPRIGHT, width: 750, height: 340 };
export const DESKTOP = { width: 1280, height: 800 };

const FOLDER = "/some/sub path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
const PATIENCE_MS = 30_000;
const usedPorts = new Set();

/** Each server has an origin of its own, and so storage of its own. It may have another front page. */
export async function serve(frontPage, folder = "web/dist") {
  const server = http.createServer((request, response) => {
    const asked = decodeURI(new URL(request.url, site.url).pathname).replace(/\/$/, "/index.html");
    const file = inRepository(`${folder}/${asked.slice(FOLDER.length)}`);
    const isThere = asked.startsWith(FOLDER) && fs.existsSync(file);
    if (!isThere) site.missing.push(asked);
    response.writeHead(isThere ? 200 : 404, { "content-type": TYPES[path.extname(file)] ?? "text/plain" });
    response.end(isThere ? (frontPage ?? fs.readFileSync(file)) : "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  if (usedPorts.has(server.address().port)) return serve(frontPage, folder).finally(() => server.close());
  usedPorts.add(server.address().port);
  const site = {
    url: encodeURI(`http://127.0.0.1:${server.address().port}${FOLDER}`),
    missing: [],
    stop: () => server.close().closeAllConnections(),
  };
  return site;
}

const onPath = (...names) =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], { encoding: "utf8" }).trim();

export const LAUNCHERS = {
  chromium: (downloadPath) =>
    puppeteer.launch({
      executablePath: onPath("chromium"),
      args: ["--disable-gpu", "--disable-quic", "--disable-component-update"].concat(
        process.getuid?.() === 0 ? ["--no-sandbox"] : [],
      ),
      downloadBehavior: downloadPath && { policy: "allow", downloadPath },
    }),
  firefox: (downloadPath) =>
    puppeteer.launch({
      browser: "firefox",
      executablePath: onPath("firefox-esr", "firefox"),
      extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloadPath },
    }),
};

/** `define` gets a `test`, whose function gets a `Visitor`. A script's error fails the test. */
export function inEachBrowser(define) {
  for (const [name, launch] of Object.entries(LAUNCHERS)) {
    describe(name, () => {
      let browser, downloads;
      before(async () => {
        downloads = fs.mkdtempSync(path.join(os.tmpdir(), "framecade-"));
        browser = await launch(downloads);
      });
      after(async () => {
        await browser.close();
        fs.rmSync(downloads, { recursive: true });
      });
      const test = (title, run) =>
        it(title, async () => {
          const visitor = new Visitor(browser, await serve(), downloads);
          try {
            await run(visitor);
            assert.deepEqual(visitor.errors, []);
          } finally {
            await visitor.leave();
          }
        });
      define(test);
    });
  }
}

/** Returns the first answer that is truthy. */
export async function eventually(ask, complaint = () => `never true: ${ask}`) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(await complaint());
}

export class Visitor {
  errors = [];
  #pages = [];

  constructor(browser, site, downloads) {
    Object.assign(this, { browser, site, downloads });
  }

  /** `prepare` runs in the page before its own scripts. */
  async visit(address = "", { screen = DESKTOP, prepare } = {}) {
    const page = await this.browser.newPage();
    this.#pages.push(page);
    page.on("pageerror", (error) => this.errors.push(String(error)));
    await page.setViewport(screen);
    // Where an earlier test has left it, it could choose something.
    await page.mouse.move(0, 0);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(new URL(address, this.site.url).href);
    return new Player(page);
  }

  async open(address, options) {
    const player = await this.visit(address, options);
    await player.ready();
    return player;
  }

  /** Waits for a file with this ending, and takes it out of the folder. */
  async download(ending) {
    const isWhole = (file) => file.endsWith(ending) && fs.statSync(file).size > 0 && !fs.existsSync(`${file}.part`);
    const files = () => fs.readdirSync(this.downloads).map((name) => path.join(this.downloads, name));
    const file = await eventually(() => files().find(isWhole));
    const bytes = fs.readFileSync(file);
    fs.rmSync(file);
    return bytes;
  }

  async leave() {
    for (const page of this.#pages) if (!page.isClosed()) await page.close();
    this.site.stop();
  }
}

class Player {
  constructor(page) {
    this.page = page;
  }

  ready = () => eventually(() => this.page.evaluate(() => "framecade" in window));
  state = () => this.page.evaluate(() => framecade.state());
  stored = () => this.page.evaluate(() => ({ ...localStorage }));

  /** Waits for a state that has these fields, or that this function accepts. */
  sees(wanted) {
    const accepts =
      typeof wanted === "function" ? wanted : (state) => Object.keys(wanted).every((key) => state[key] === wanted[key]);
    return eventually(
      () => this.state().then((state) => accepts(state) && state),
      async () => `wanted ${JSON.stringify(wanted) ?? wanted}, and saw ${JSON.stringify(await this.state())}`,
    );
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async openFile(file) {
    await (await this.page.$("#file")).uploadFile(file);
  }

  async fromTheMenu(request) {
    await this.page.click("#menu summary");
    await this.page.click(`#menu [value=${request}]`);
  }

  /** Those of the picture, and of the touchpad's halves if they are there. */
  places() {
    return this.page.$$eval("canvas", (all) =>
      [0, -1, -2].map((z) => all.find((it) => Number(it.style.zIndex) === z)?.getBoundingClientRect().toJSON()),
    );
  }

  /** Where a pixel of the frame shows. From row 240 on it is the touchpad's, as in a script. */
  async pointAt(x, y) {
    const index = y < 240 ? 0 : 1 + Number(x >= 160);
    const place = await eventually(async () => (await this.places())[index]);
    const columns = index === 0 ? 320 : 160;
    const across = ((x % columns) + 0.5) / columns;
    return [place.x + place.width * across, place.y + (place.height * ((y % 240) + 0.5)) / 240].map(Math.round);
  }

  async touch(x, y) {
    return this.page.touchscreen.touchStart(...(await this.pointAt(x, y)));
  }

  async tap(x, y) {
    await (await this.touch(x, y)).end();
  }

  async screenshot() {
    return PNG.sync.read(Buffer.from(await this.page.screenshot()));
  }
}

export const golden = (name) => PNG.sync.read(fs.readFileSync(inRepository(`screenshots/${name}.png`)));
