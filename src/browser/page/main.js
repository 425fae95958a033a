// The loop: input in, ticks by the screen's refreshes, and frames, sound and files out.

import { Files } from "./files.js";
import load, { shots } from "./framecade.js";
import { Fullscreen } from "./fullscreen.js";
import { Gamepads } from "./gamepads.js";
import { listenToKeys, listenToPointers } from "./input.js";
import { Layers } from "./layers.js";
import { listenToTheMenu } from "./menu.js";
import { element, showMessage, stage } from "./page.js";
import { ShareDialog } from "./share.js";
import { Speaker } from "./speaker.js";
import { Visit } from "./visit.js";

const LOOK_EVERY_MS = 300;

/** @param {WebAssembly.Module} module */
export async function start(module) {
  const { memory } = await load({ module_or_path: module });
  const visit = new Visit();
  const { tab } = visit;
  const [layers, speaker, gamepads] = [new Layers(tab, memory), new Speaker(tab), new Gamepads(tab)];
  const [files, dialog, fullscreen] = [new Files(tab, module), new ShareDialog(tab), new Fullscreen(tab)];

  /** @param {string} request */
  function grant(request) {
    try {
      if (request === "share") dialog.show();
      else files.grant(request);
    } catch (refusal) {
      if (typeof refusal !== "string") throw refusal;
      tab.notify(refusal);
    }
  }

  // Inside an event's handler, since a browser allows sound, fullscreen and copying only there.
  function afterInput() {
    speaker.wake();
    tab.take_requests().forEach(grant);
    fullscreen.follow();
  }

  /** @param {number} refresh */
  function frame(refresh) {
    const started = performance.now();
    visit.catchUp();
    if (dialog.isOpen) dialog.pollGamepads();
    else if (gamepads.poll()) afterInput();
    tab.advance(refresh, Date.now());
    speaker.feed();
    layers.draw();
    tab.note_frame_time(performance.now() - started);
    requestAnimationFrame(frame);
  }

  listenToKeys(tab, afterInput);
  listenToPointers(tab, afterInput);
  listenToTheMenu(tab, files, grant);
  layers.draw();
  showMessage("");
  performance.mark("first-frame");
  requestAnimationFrame(frame);

  const state = () => JSON.parse(tab.state());
  setInterval(() => {
    const now = state();
    announce(now);
    visit.noteScreen(now.screen);
  }, LOOK_EVERY_MS);
  const framecade = { state, shots: (/** @type {string} */ scene) => JSON.parse(shots(scene)) };
  Object.assign(window, { framecade });
  stage.focus();
  visit.keepForOffline();
}

/**
 * For screen readers.
 * @param {Record<string, unknown>} state
 */
function announce({ screen, selected, notice }) {
  const status = element("status", HTMLElement);
  const text = [screen, selected, notice].filter(Boolean).join(": ");
  if (status.textContent !== text) status.textContent = text;
}
