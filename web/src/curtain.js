// The screen that hides the canvas while the game loads, or after it has failed.

import { say } from "./language.js";
import { curtain, message, progress, retry } from "./page.js";

/** @param {number} share How much of the game has been downloaded, from 0 to 1. */
export function showProgress(share) {
  progress.value = share;
}

/** @param {string} id Which of the page's messages to show. */
export function showWaiting(id) {
  curtain.hidden = false;
  say(message, id);
  delete document.body.dataset.ready;
}

/** @returns {boolean} */
export function hasFailed() {
  return !retry.hidden;
}

/**
 * Only the first failure is shown, since any others follow from it.
 * @param {string} id
 */
export function showFailure(id) {
  if (hasFailed()) return;
  showWaiting(id);
  progress.hidden = true;
  retry.hidden = false;
}

export function lift() {
  if (curtain.hidden || hasFailed()) return;
  curtain.hidden = true;
  document.body.dataset.ready = "";
}
