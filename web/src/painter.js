// Has a board's picture painted by a second copy of the game, in a Web Worker that lasts for that one job.

import { paint, wake } from "./game.js";

/** @type {WebAssembly.Module | undefined} */
let program;
/** @type {{ order: string, worker: Worker, pixels?: Uint8Array } | undefined} */
let job;

/** @param {WebAssembly.Module} module The game, compiled. */
export function paintWith(module) {
  program = module;
}

/**
 * Begins on `order` in place of any other, unless it has.
 * @param {string} order
 * @returns {Uint8Array | undefined} Its pixels, once, when they are done.
 */
export function takePainting(order) {
  if (job?.order !== order) begin(order);
  const pixels = job?.pixels;
  if (pixels) job = undefined;
  return pixels;
}

/** @param {string} order */
function begin(order) {
  job?.worker.terminate();
  const worker = new Worker(new URL("painter-worker.js", import.meta.url), { type: "module" });
  const own = (job = { order, worker });
  const finish = (/** @type {Uint8Array} */ pixels) => {
    worker.terminate();
    Object.assign(own, { pixels });
    wake();
  };
  worker.onmessage = ({ data }) => finish(data);
  // A short wait is better than a board that stays blurred.
  worker.onerror = (event) => {
    event.preventDefault();
    finish(paint(order));
  };
  worker.postMessage({ program, order });
}
