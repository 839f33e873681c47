// The computer player's Web Worker, replaced whenever it dies or is no longer wanted.

import { wake } from "./game.js";

/** A worker can die without a word, so one this slow to answer is taken for dead. */
const PATIENCE_MS = 10_000;
const MOST_TRIES = 4;

/** @typedef {{ id: number, lines: string[] }} Letter A request, or its answer. */

export class EngineLink {
  /** @type {Worker | undefined} */
  #worker = this.#hire();
  /** @type {Letter | undefined} */
  #request;
  /** @type {Letter | undefined} */
  #answer;
  #tries = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;

  /**
   * Sends `lines` in place of any earlier request.
   * @param {number} id
   * @param {string[]} lines
   */
  ask(id, lines) {
    this.cancel();
    this.#request = { id, lines };
    this.#tries = 0;
    this.#send();
  }

  /** A busy worker hears no `stop`, so stopping it means replacing it. */
  cancel() {
    if (this.#request) this.#dismiss();
    this.#request = undefined;
  }

  /**
   * @param {number} id
   * @returns {string[]} The answer to that request, once; nothing until it has come.
   */
  takeAnswer(id) {
    const answer = this.#answer;
    this.#answer = undefined;
    return answer?.id === id ? answer.lines : [];
  }

  /** @returns {Worker} */
  #hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (/** @type {MessageEvent<Letter>} */ { data }) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#restart();
    };
    return worker;
  }

  #dismiss() {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #restart() {
    this.#dismiss();
    this.#send();
  }

  #send() {
    if (!this.#request) return;
    if (++this.#tries > MOST_TRIES) {
      const lines = ["info string error: its worker will not start. Reload the page to try again"];
      this.#receive({ id: this.#request.id, lines });
      return;
    }
    this.#worker ??= this.#hire();
    this.#worker.postMessage(this.#request);
    this.#watchdog = setTimeout(() => this.#restart(), PATIENCE_MS * this.#tries);
  }

  /** @param {Letter} answer */
  #receive(answer) {
    if (answer.id !== this.#request?.id) return;
    clearTimeout(this.#watchdog);
    this.#request = undefined;
    this.#answer = answer;
    wake();
  }
}
