// The page's own menu, which gives a phone what a keyboard has hotkeys for.

import { element, stage } from "./page.js";

/** @import { Files } from "./files.js" */
/** @import { Tab } from "./framecade.js" */

/**
 * @param {Tab} tab
 * @param {Files} files
 * @param {(request: string) => void} grant
 */
export function listenToTheMenu(tab, files, grant) {
  const menu = element("menu", HTMLDetailsElement);
  /** Opening the menu pauses a game, and a screenshot should show it as it was before. */
  let screenshot = new Uint8Array();

  menu.hidden = false;
  stage.addEventListener("focus", () => (menu.open = false));
  stage.addEventListener("pointerdown", () => (menu.open = false));
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && stage.focus());
  menu.addEventListener("toggle", () => {
    if (!menu.open && menu.contains(document.activeElement)) stage.focus();
  });
  menu.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) {
      menu.open = false;
      stage.focus();
      if (target.value === "save-screenshot") files.saveScreenshot(screenshot);
      else grant(target.value);
    } else if (!menu.open) {
      screenshot = tab.screenshot().slice();
      tab.lose_focus();
    }
  });
}
