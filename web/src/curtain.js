// The screen that hides the canvas while the game loads, or after it has failed.

import { curtain, message, progress, retry } from "./page.js";

/** @param {number} share How much of the game has been downloaded, from 0 to 1. */
export function showProgress(share) {
  progress.value = share;
}

/** @param {string} text */
export function showWaiting(text) {
  curtain.hidden = false;
  message.textContent = text;
  delete document.body.dataset.ready;
}

/** @returns {boolean} */
export function hasFailed() {
  return !retry.hidden;
}

/**
 * Only the first failure is shown, since any others follow from it.
 * @param {string} text
 */
export function showFailure(text) {
  if (hasFailed()) return;
  showWaiting(text);
  progress.hidden = true;
  retry.hidden = false;
}

export function lift() {
  if (curtain.hidden || hasFailed()) return;
  curtain.hidden = true;
  document.body.dataset.ready = "";
}
