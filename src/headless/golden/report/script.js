"use strict";

/** @typedef {[x: number, y: number, width: number, height: number]} Rectangle */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} kind
 * @property {string[]} details
 * @property {?string} [bless] What the command needs added to bless it, quoted for a shell.
 * @property {?Rectangle} [bounds] The box around the changed pixels.
 * @property {string} [expected] The URL of a picture, as are the next three.
 * @property {string} [actual]
 * @property {string} [diff]
 * @property {string} [frame] The screen at a line that failed.
 */

const ZOOMS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 6, 8, 12, 16, 32, 64];
const VIEWS = ["side", "slider", "blink", "diff"];
// The console's own pictures open at twice their size, and all others fitted.
const CONSOLE_WIDTH = 320;
const CONSOLE_ZOOM = 2;

const byId = (id) => document.getElementById(id);
/** @type {{ passed: boolean, summary: string, command: ?string, masks: Rectangle[], entries: Entry[] }} */
const results = JSON.parse(byId("results").textContent);
const state = {
  entry: results.entries[0],
  view: "side",
  /** @type {number | "fit"} */
  zoom: "fit",
  /** The screen's pixels for one of the picture's, as `zoom` comes out. */
  scale: 1,
  /** Of the pictures that `zoom` was chosen for. */
  size: "",
  split: 50,
  box: true,
};
/** @type {Set<Entry>} */
const ticked = new Set();
// The pixels of the pictures on show, for the read-out under the pointer.
const decoded = new Map();

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function shownEntries() {
  const text = byId("filter").value.toLowerCase();
  return results.entries.filter((e) => `${e.name} ${e.kind}`.toLowerCase().includes(text));
}

function update(changes) {
  Object.assign(state, changes);
  if (state.zoom !== "fit") state.scale = state.zoom;
  const shown = shownEntries();
  if (!shown.includes(state.entry)) state.entry = shown[0];
  drawList(shown);
  drawCommand();
  drawHeader();
  drawStage();
}

function drawList(shown) {
  byId("list").replaceChildren(...shown.map((entry) => element(
    "div",
    { role: "option", ariaSelected: entry === state.entry, onclick: () => update({ entry }) },
    checkbox(entry),
    element("span", {}, entry.name),
    element("small", {}, entry.kind),
  )));
  document.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: "nearest" });
}

/** @param {Entry} [entry] */
function isBlessable(entry) {
  return Boolean(results.command && entry?.bless);
}

/** @param {Entry} entry */
function checkbox(entry) {
  return element("input", {
    type: "checkbox",
    ariaLabel: `Bless ${entry.name}`,
    checked: ticked.has(entry),
    disabled: !isBlessable(entry),
    // The row's own click follows, and draws it.
    onclick: () => ticked.delete(entry) || ticked.add(entry),
  });
}

/**
 * @param {Entry[]} entries
 * @param {boolean} isTicked
 */
function tick(entries, isTicked) {
  for (const entry of entries.filter(isBlessable)) {
    if (isTicked) ticked.add(entry);
    else ticked.delete(entry);
  }
  drawList(shownEntries());
  drawCommand();
}

function drawCommand() {
  const additions = results.entries.filter((entry) => ticked.has(entry)).map((entry) => entry.bless);
  byId("blessing").hidden = !results.entries.some(isBlessable);
  byId("command").value = ticked.size ? results.command + additions.join("") : "";
  byId("copy").disabled = !ticked.size;
  byId("copy").textContent = ticked.size ? `Copy for ${ticked.size}` : "Copy";
}

/** Where the browser allows no copying, the command is left selected. */
async function copyCommand() {
  byId("command").select();
  try {
    await navigator.clipboard.writeText(byId("command").value);
    byId("copy").textContent = "Copied";
  } catch {
    byId("copy").textContent = "Press Ctrl+C";
  }
}

function drawHeader() {
  const { entry } = state;
  const nothing = results.entries.length ? "Nothing matches the filter" : "Nothing changed";
  byId("name").textContent = entry?.name ?? nothing;
  byId("details").textContent = entry?.details.join("\n") ?? "";
  byId("tools").hidden = !entry?.expected && !entry?.actual && !entry?.frame;
  for (const button of byId("views").children) {
    button.disabled = !entry?.diff;
    button.ariaPressed = !button.disabled && button.dataset.view === state.view;
  }
  byId("box").ariaPressed = state.box;
}

function drawStage() {
  const { expected, actual, diff, frame } = state.entry ?? {};
  const blinking = (word) => element("span", { className: "blink-caption" }, word);
  const views = {
    side: () => [
      expected && figure(["Expected"], "", expected),
      actual && figure(["Actual"], "", actual),
      frame && figure(["The frame at this line"], "", frame),
    ],
    slider: () => [figure(["Expected on the left, actual on the right"], "slider", expected, actual)],
    blink: () => [figure([blinking("Actual "), blinking("Expected")], "blink", expected, actual)],
    diff: () => [figure(["Changed pixels"], "", diff)],
  };
  decoded.clear();
  byId("stage").replaceChildren(...views[diff ? state.view : "side"]().filter(Boolean));
  moveSplit(state.split);
}

function figure(caption, className, ...sources) {
  const properties = { alt: "", draggable: false, hidden: true, onload: layOut, onerror: layOut };
  const images = sources.map((src) => element("img", { src, ...properties }));
  const stack = element("div", { className: `stack ${className}`, onpointermove: point }, ...images);
  const port = element("div", { className: "port", onscroll: scrollTogether }, stack);
  return element("figure", {}, element("figcaption", {}, ...caption), port);
}

/** Gives the pictures their size, and their boxes, once all of them have loaded. */
function layOut() {
  const images = [...byId("stage").querySelectorAll("img")];
  if (!images.length || !images.every((image) => image.complete)) return;
  const width = Math.max(...images.map((image) => image.naturalWidth));
  const height = Math.max(...images.map((image) => image.naturalHeight));
  if (state.size !== `${width}x${height}`) {
    state.size = `${width}x${height}`;
    state.zoom = width === CONSOLE_WIDTH ? CONSOLE_ZOOM : "fit";
  }
  state.scale = state.zoom === "fit" ? fittingScale(width, height) : state.zoom;
  for (const image of images) {
    image.style.width = `${Math.max(1, image.naturalWidth * state.scale)}px`;
    image.style.height = `${Math.max(1, image.naturalHeight * state.scale)}px`;
    image.hidden = false;
  }
  byId("stage").classList.toggle("shrunk", state.scale < 1);
  byId("zoom").value = state.scale < 1 ? `${Math.round(100 * state.scale)}%` : `${state.scale}×`;
  byId("fit").ariaPressed = state.zoom === "fit";
  for (const port of document.querySelectorAll(".port")) {
    drawBoxes(port.firstChild, width, height);
    scrollToChange(port);
  }
}

/**
 * The largest scale at which every figure shows whole; a whole number, unless it shrinks them.
 * @param {number} width
 * @param {number} height
 */
function fittingScale(width, height) {
  const [gap, caption] = [16, 32];
  const { clientWidth, clientHeight, childElementCount: figures } = byId("stage");
  const room = (clientWidth + gap) / figures - gap - 1;
  const scale = Math.min(room / width, (clientHeight - caption) / height, ZOOMS.at(-1));
  return scale < 1 ? Math.max(scale, 1 / Math.max(width, height)) : Math.floor(scale);
}

/**
 * @param {HTMLElement} stack
 * @param {number} width Of the picture, at which the masks end.
 * @param {number} height
 */
function drawBoxes(stack, width, height) {
  /** @type {(className: string, rectangle: Rectangle) => void} */
  const draw = (className, [x, y, w, h]) => {
    if (x >= width || y >= height) return;
    const sides = [x, y, Math.min(w, width - x), Math.min(h, height - y)];
    const [left, top, across, down] = sides.map((n) => `${n * state.scale}px`);
    const box = stack.appendChild(element("div", { className }));
    Object.assign(box.style, { left, top, width: across, height: down });
  };
  for (const box of stack.querySelectorAll("div")) box.remove();
  if (!state.box) return;
  for (const mask of results.masks) draw("mask", mask);
  if (state.entry.bounds) draw("bounds", state.entry.bounds);
}

function scrollToChange(port) {
  if (!state.entry?.bounds) return;
  const [x, y, width, height] = state.entry.bounds.map((n) => n * state.scale);
  port.scrollTo(x + (width - port.clientWidth) / 2, y + (height - port.clientHeight) / 2);
}

function scrollTogether({ target }) {
  for (const port of document.querySelectorAll(".port")) {
    if (port !== target) port.scrollTo(target.scrollLeft, target.scrollTop);
  }
}

function moveSplit(percent) {
  state.split = Math.min(100, Math.max(0, percent));
  byId("stage").style.setProperty("--split", `${state.split}%`);
}

async function point(event) {
  const area = event.currentTarget.getBoundingClientRect();
  const [left, top] = [event.clientX - area.left, event.clientY - area.top];
  if (state.view === "slider") moveSplit((100 * left) / area.width);
  const [x, y] = [left, top].map((n) => Math.floor(n / state.scale));
  const sources = [state.entry.expected, state.entry.actual, state.entry.frame].filter(Boolean);
  // A browser lets no script read a picture that is a file of its own.
  const colors = await Promise.all(sources.map((source) => colorAt(source, x, y))).catch(() => []);
  byId("probe").value = `${x},${y}  ${colors.join(" → ")}`;
}

async function colorAt(src, x, y) {
  if (!decoded.has(src)) {
    const image = element("img", { src });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    decoded.set(src, context);
  }
  const rgba = [...decoded.get(src).getImageData(x, y, 1, 1).data];
  const levels = rgba[3] === 255 ? rgba.slice(0, 3) : rgba;
  return `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}

function neighbour(list, item, step) {
  return list[list.indexOf(item) + step] ?? item;
}

const select = (step) => update({ entry: neighbour(shownEntries(), state.entry, step) });
const zoomIn = () => update({ zoom: ZOOMS.find((zoom) => zoom > state.scale) ?? state.zoom });
const zoomOut = () => update({ zoom: ZOOMS.findLast((zoom) => zoom < state.scale) ?? state.zoom });
const fit = () => update({ zoom: "fit" });
const toggleBox = () => update({ box: !state.box });

const ARROWS = { ArrowUp: () => select(-1), ArrowDown: () => select(1) };
const KEYS_IN_THE_FILTER = { ...ARROWS, Enter: () => byId("filter").blur() };
const KEYS = {
  ...ARROWS,
  k: () => select(-1),
  j: () => select(1),
  ArrowLeft: () => moveSplit(state.split - 2),
  ArrowRight: () => moveSplit(state.split + 2),
  "-": zoomOut,
  "+": zoomIn,
  "=": zoomIn,
  f: fit,
  " ": () => tick([state.entry], !ticked.has(state.entry)),
  b: toggleBox,
  "/": () => byId("filter").focus(),
  ...Object.fromEntries(VIEWS.map((view, index) => [index + 1, () => update({ view })])),
};

document.onkeydown = (event) => {
  const act = (event.target === byId("filter") ? KEYS_IN_THE_FILTER : KEYS)[event.key];
  if (act && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    act();
  }
};
for (const button of byId("views").children) {
  button.onclick = () => update({ view: button.dataset.view });
}
byId("zoom-out").onclick = zoomOut;
byId("zoom-in").onclick = zoomIn;
byId("fit").onclick = fit;
byId("tick-all").onclick = () => tick(shownEntries(), true);
byId("tick-none").onclick = () => tick(results.entries, false);
byId("copy").onclick = copyCommand;
window.onresize = layOut;
byId("box").onclick = toggleBox;
byId("filter").oninput = () => update({});
byId("summary").textContent = results.summary;
byId("summary").classList.toggle("passed", results.passed);
update({});
