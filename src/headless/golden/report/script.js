"use strict";

const ZOOMS = [1, 2, 3, 4, 6, 8, 12, 16];
const VIEWS = ["side", "slider", "blink", "diff"];

const byId = (id) => document.getElementById(id);
const results = JSON.parse(byId("results").textContent);
const state = { entry: results.entries[0], view: "side", zoom: 2, split: 50, box: true };
// Each picture's pixels, for the read-out under the pointer.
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
  const shown = shownEntries();
  if (!shown.includes(state.entry)) state.entry = shown[0];
  drawList(shown);
  drawHeader();
  drawStage();
}

function drawList(shown) {
  byId("list").replaceChildren(...shown.map((entry) => element(
    "div",
    { role: "option", ariaSelected: entry === state.entry, onclick: () => update({ entry }) },
    element("span", {}, entry.name),
    element("small", {}, entry.kind),
  )));
  document.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: "nearest" });
}

function drawHeader() {
  const { entry } = state;
  const nothing = results.entries.length ? "Nothing matches the filter" : "Nothing changed";
  byId("name").textContent = entry?.name ?? nothing;
  byId("details").textContent = entry?.details.join("\n") ?? "";
  byId("tools").hidden = !entry?.expected && !entry?.actual;
  for (const button of byId("views").children) {
    button.disabled = !entry?.diff;
    button.ariaPressed = !button.disabled && button.dataset.view === state.view;
  }
  byId("zoom").value = `${state.zoom}×`;
  byId("box").ariaPressed = state.box;
}

function drawStage() {
  const { expected, actual, diff } = state.entry ?? {};
  const blinking = (word) => element("span", { className: "blink-caption" }, word);
  const views = {
    side: () => [
      expected && figure(["Expected"], "", expected),
      actual && figure(["Actual"], "", actual),
    ],
    slider: () => [figure(["Expected on the left, actual on the right"], "slider", expected, actual)],
    blink: () => [figure([blinking("Actual "), blinking("Expected")], "blink", expected, actual)],
    diff: () => [figure(["Changed pixels"], "", diff)],
  };
  byId("stage").replaceChildren(...views[diff ? state.view : "side"]().filter(Boolean));
  moveSplit(state.split);
}

function figure(caption, className, ...sources) {
  const stack = element("div", { className: `stack ${className}`, onpointermove: point });
  const port = element("div", { className: "port", onscroll: scrollTogether }, stack);
  for (const src of sources) {
    const image = element("img", { src, alt: "", draggable: false });
    image.onload = () => {
      image.width = image.naturalWidth * state.zoom;
      scrollToChange(port);
    };
    stack.append(image);
  }
  if (state.box && state.entry.bounds) {
    const box = element("div", { className: "bounds" });
    const [left, top, width, height] = state.entry.bounds.map((n) => `${n * state.zoom}px`);
    Object.assign(box.style, { left, top, width, height });
    stack.append(box);
  }
  return element("figure", {}, element("figcaption", {}, ...caption), port);
}

function scrollToChange(port) {
  if (!state.entry?.bounds) return;
  const [x, y, width, height] = state.entry.bounds.map((n) => n * state.zoom);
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
  const [x, y] = [left, top].map((n) => Math.floor(n / state.zoom));
  const sources = [state.entry.expected, state.entry.actual].filter(Boolean);
  const colors = await Promise.all(sources.map((source) => colorAt(source, x, y)));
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
  const rgb = [...decoded.get(src).getImageData(x, y, 1, 1).data].slice(0, 3);
  return `#${rgb.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}

function neighbour(list, item, step) {
  return list[list.indexOf(item) + step] ?? item;
}

const select = (step) => update({ entry: neighbour(shownEntries(), state.entry, step) });
const zoom = (step) => update({ zoom: neighbour(ZOOMS, state.zoom, step) });
const toggleBox = () => update({ box: !state.box });

const ARROWS = { ArrowUp: () => select(-1), ArrowDown: () => select(1) };
const KEYS_IN_THE_FILTER = { ...ARROWS, Enter: () => byId("filter").blur() };
const KEYS = {
  ...ARROWS,
  k: () => select(-1),
  j: () => select(1),
  ArrowLeft: () => moveSplit(state.split - 2),
  ArrowRight: () => moveSplit(state.split + 2),
  "-": () => zoom(-1),
  "+": () => zoom(1),
  "=": () => zoom(1),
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
byId("zoom-out").onclick = () => zoom(-1);
byId("zoom-in").onclick = () => zoom(1);
byId("box").onclick = toggleBox;
byId("filter").oninput = () => update({});
byId("summary").textContent = results.summary;
byId("summary").classList.toggle("passed", results.passed);
update({});
