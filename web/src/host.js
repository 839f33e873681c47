// What the page does for the game. src/platform/browser/host.rs is the other half.

import * as curtain from "./curtain.js";
import { isContextLost } from "./display.js";
import { leaveRecord } from "./links.js";
import * as page from "./page.js";
import { Thinker } from "./thinker.js";

/**
 * A script that drives the page sets this to an object before it loads.
 * @typedef {{ starboardChart?: { places?: [string, number, number][] } }} Driven
 */
const chart = /** @type {Driven} */ (globalThis).starboardChart;

export class Host {
  #thinker = new Thinker();
  #record = "";

  ask = this.#thinker.ask.bind(this.#thinker);
  cancel = this.#thinker.cancel.bind(this.#thinker);
  takeAnswer = this.#thinker.takeAnswer.bind(this.#thinker);
  isContextLost = isContextLost;

  /** @returns {string} */
  today() {
    const now = new Date();
    return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, "0")).join(".");
  }

  /** @param {string} cause */
  crash(cause) {
    console.error(cause);
    leaveRecord(this.#record);
    curtain.showFailure("Starboard has stopped. Try again to pick up where you were.");
  }

  /** Loads the page afresh, at the same position. */
  recover() {
    leaveRecord(this.#record);
    curtain.showWaiting("Setting the table again…");
    location.reload();
  }

  /**
   * @param {string} position
   * @param {string} record
   */
  showGame(position, record) {
    page.position.textContent = position;
    this.#record = record;
  }

  /** @param {string} status */
  showStatus(status) {
    // Setting the same text again would have a screen reader repeat it.
    if (page.status.textContent !== status) page.status.textContent = status;
  }

  /**
   * @param {boolean} isDrawn
   * @param {boolean} isSettled
   */
  settle(isDrawn, isSettled) {
    if (isDrawn && !isContextLost()) curtain.lift();
    page.canvas.ariaBusy = `${!isSettled}`;
  }

  /** @returns {boolean} */
  wantsChart() {
    return chart !== undefined;
  }

  /**
   * @param {string[]} names
   * @param {Float32Array} places
   */
  chart(names, places) {
    if (chart) chart.places = names.map((name, index) => [name, places[2 * index], places[2 * index + 1]]);
  }
}
