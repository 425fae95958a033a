// The parts of index.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page lacks #${id}`);
}

export const stage = element("stage", HTMLElement);

/** @param {string} message It covers the whole page, unless it is empty. */
export function showMessage(message) {
  Object.assign(element("message", HTMLElement), { textContent: message, hidden: !message });
}
