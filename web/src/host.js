// What the page does for the game. src/platform/browser/host.rs is the other half.

import { playSound, setCall, setMuted } from "./audio.js";
import { showControls } from "./controls.js";
import * as curtain from "./curtain.js";
import { isContextLost, setFullScreen } from "./display.js";
import { takeExtra } from "./extras.js";
import { runFrame } from "./game.js";
import { setDepth } from "./history.js";
import { formatDate, formatNumber, setLanguage } from "./language.js";
import { leaveRecord } from "./links.js";
import * as page from "./page.js";
import { takePainting } from "./painter.js";
import { takeStorageRisk } from "./risk.js";
import { EngineLink } from "./engine-link.js";

/**
 * A script that drives the page sets this to an object before it loads.
 * @typedef {{ starboardChart?: { isBare?: boolean, places?: [string, number, number][] } }} Driven
 */
const chart = /** @type {Driven} */ (globalThis).starboardChart;
const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

export class Host {
  #engine = new EngineLink();
  #record = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #alarm;

  ask = this.#engine.ask.bind(this.#engine);
  cancel = this.#engine.cancel.bind(this.#engine);
  takeAnswer = this.#engine.takeAnswer.bind(this.#engine);
  formatDate = formatDate;
  formatNumber = formatNumber;
  isContextLost = isContextLost;
  playSound = playSound;
  setCall = setCall;
  setDepth = setDepth;
  setLanguage = setLanguage;
  setMuted = setMuted;
  setFullScreen = setFullScreen;
  showControls = showControls;
  takeExtra = takeExtra;
  takePainting = takePainting;
  takeStorageRisk = takeStorageRisk;

  /** @returns {number[]} */
  today() {
    const now = new Date();
    return [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  }

  /** @returns {number} */
  canvasWidth() {
    return page.canvas.clientWidth;
  }

  /** @returns {number} */
  canvasHeight() {
    return page.canvas.clientHeight;
  }

  /** @returns {readonly string[]} */
  languages() {
    return navigator.languages;
  }

  /** @returns {string} */
  site() {
    return location.origin + location.pathname;
  }

  /** @returns {boolean} */
  isHidden() {
    return document.hidden;
  }

  /** @returns {boolean} */
  prefersStillness() {
    return STILLNESS.matches;
  }

  /** @returns {boolean} An iPhone has none. */
  hasFullScreen() {
    return Boolean(document.fullscreenEnabled);
  }

  /** @param {number} milliseconds */
  setAlarm(milliseconds) {
    clearTimeout(this.#alarm);
    this.#alarm = setTimeout(runFrame, Math.ceil(milliseconds));
  }

  /**
   * @param {string} id
   * @param {string} cause
   */
  crash(id, cause) {
    if (curtain.hasFailed()) return;
    console.error(cause);
    leaveRecord(this.#record);
    curtain.showFailure(id);
  }

  /** Loads the page afresh, at the same position. */
  recover() {
    leaveRecord(this.#record);
    curtain.showWaiting("setting-again");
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

  /**
   * @param {string} men
   * @param {string} moves
   */
  showBoard(men, moves) {
    page.men.textContent = men;
    page.moves.textContent = moves;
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

  /** @returns {boolean} */
  wantsBareScene() {
    return Boolean(chart?.isBare);
  }

  /**
   * @param {string[]} names
   * @param {Float32Array} places
   */
  chart(names, places) {
    if (chart) chart.places = names.map((name, index) => [name, places[2 * index], places[2 * index + 1]]);
  }
}
