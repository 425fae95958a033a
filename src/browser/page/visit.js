// The course of a visit: the address that begins it, other tabs, and its end.

import { Tab } from "./framecade.js";
import { showMessage } from "./page.js";

export class Visit {
  tab = openTab();
  #isBehindAnotherTab = false;
  #isWatchingALink = false;

  constructor() {
    const { tab } = this;
    this.#openLink();
    addEventListener("hashchange", () => this.#openLink());
    addEventListener("storage", () => (this.#isBehindAnotherTab = true));
    addEventListener("pageshow", ({ persisted }) => (this.#isBehindAnotherTab ||= persisted));
    addEventListener("blur", () => tab.lose_focus());
    // A phone may end a hidden tab without another word.
    document.addEventListener("visibilitychange", () => document.hidden && tab.lose_focus());
    addEventListener("pagehide", ({ persisted }) => (persisted ? tab.lose_focus() : tab.shut_down()));
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError) {
        showMessage("Framecade has stopped, through a fault of its own. Reload the page to go on.");
      }
    });
  }

  /** To be called in every frame. */
  catchUp() {
    if (this.#isBehindAnotherTab && document.hasFocus()) this.#isBehindAnotherTab = !this.tab.catch_up();
  }

  /**
   * Once its replay has been left, a link should not come back with every reload.
   * @param {string} screen
   */
  noteScreen(screen) {
    if (this.#isWatchingALink && screen !== "watch") {
      this.#isWatchingALink = false;
      history.replaceState(null, "", location.pathname + location.search);
    }
  }

  async keepForOffline() {
    try {
      const { serviceWorker } = navigator;
      if (serviceWorker.controller) {
        serviceWorker.oncontrollerchange = () => this.tab.notify("A new version has come. Reload to have it");
      }
      await serviceWorker.register("service-worker.js");
    } catch {
      // Plain HTTP and forbidden storage have no service workers. Play goes on, while online.
    }
  }

  #openLink() {
    if (!location.hash) return;
    // The browser escapes the spaces and the bracket that mail may have added.
    this.tab.open_link(location.hash.replace(/%20|%3E/gi, ""));
    this.#isWatchingALink = JSON.parse(this.tab.state()).screen === "watch";
  }
}

/** @returns {Tab} */
function openTab() {
  const query = new URLSearchParams(location.search);
  const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
  const tab = Tab.open(entropy, Date.now(), query.get("game"), query.get("mode"), query.get("seed"));
  if (matchMedia("(pointer: coarse)").matches) tab.offer_touchpad();
  return tab;
}
