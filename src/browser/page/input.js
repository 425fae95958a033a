// Keys, the mouse and fingers.

import { stage } from "./page.js";

/** @import { Tab } from "./framecade.js" */

/**
 * @param {Tab} tab
 * @param {() => void} afterInput
 */
export function listenToKeys(tab, afterInput) {
  addEventListener("keydown", (event) => {
    // While Command is down, macOS does not say that other keys have come up.
    if (event.key === "Meta") tab.lose_focus();
    const isAShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isForThePage = event.target instanceof Element && event.target.closest("#menu, dialog");
    // A Tab that has slowed a game down must not carry the focus off when that ends.
    if (event.code === "Tab" && event.repeat && event.target === stage) event.preventDefault();
    if (isAShortcut || isForThePage || !tab.wants_key(event.code)) return;
    event.preventDefault();
    if (event.repeat) return;
    const isPrinted = event.key.length === 1 && !event.shiftKey;
    tab.key_down(event.code, isPrinted ? event.key.toLowerCase() : undefined);
    afterInput();
  });
  addEventListener("keyup", (event) => tab.key_up(event.code));
  // The browser's menu swallows the keys that come up.
  addEventListener("contextmenu", () => tab.lose_focus());
}

/**
 * @param {Tab} tab
 * @param {() => void} afterInput
 */
export function listenToPointers(tab, afterInput) {
  /** @param {PointerEvent} event */
  function place(event) {
    const [x, y] = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
    if (event.pointerType === "mouse") tab.mouse_moved(x, y);
    else tab.finger_at(event.pointerId, x, y, event.type === "pointerdown");
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (event.pointerType === "mouse") tab.mouse_button(false);
    else tab.finger_gone(event.pointerId, event.type === "pointercancel");
    afterInput();
  }

  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    stage.focus();
    place(event);
    if (event.pointerType === "mouse") tab.mouse_button(true);
  });
  addEventListener("pointermove", place);
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  // Safari starts sound at this alone.
  stage.addEventListener("touchend", afterInput);
  // `touch-action` leaves a long press its menu, and in Safari its magnifying glass.
  stage.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}
