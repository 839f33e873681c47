// The elements of index.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

export const canvas = element("table", HTMLCanvasElement);
export const status = element("status", HTMLElement);
export const position = element("position", HTMLElement);
export const men = element("men", HTMLElement);
export const moves = element("moves", HTMLElement);
export const controls = element("controls", HTMLElement);
export const moveForm = element("move-form", HTMLFormElement);
export const moveField = element("move", HTMLInputElement);
export const curtain = element("curtain", HTMLElement);
export const progress = element("progress", HTMLProgressElement);
export const message = element("message", HTMLElement);
export const retry = element("retry", HTMLButtonElement);
