// The roomy half of the saves, in IndexedDB. src/platform/browser/store.rs decides what goes here.
//
// The game reads without waiting, so every text is also held in memory.

import { createStore, delMany, entries, getMany, setMany } from "./idb-keyval.js";

/** What bevy_pkv puts before its keys in local storage. */
const LOCAL = "starboard.saves/";
/** Set in local storage once the archive holds something that would be missed. */
const IN_USE = "starboard.archive";
/** Some browsers never answer, and the game must start all the same. */
const PATIENCE_MS = 20_000;

const relaxed = createStore("starboard", "saves");
/** @type {typeof relaxed} A text leaves local storage once it is here, so it must be on the disk. */
const database = async (mode, work) =>
  relaxed("readonly", ({ name, transaction }) => work(transaction.db.transaction(name, mode, { durability: "strict" }).objectStore(name)));

export class Archive {
  /** Called when a receipt has come, or another tab has changed something. */
  onNews = () => {};
  /** @type {Map<string, string>} */
  #texts = new Map();
  /** @type {Set<string>} Keys that are gone as far as the game knows, and still to be deleted. */
  #removed = new Set();
  /** Tells the other tabs which keys to read again. */
  #tabs = new BroadcastChannel("starboard saves");
  #isOpen = false;
  #hasAskedToPersist = false;
  /** @type {boolean | undefined} */
  #receipt;

  constructor() {
    this.#tabs.onmessage = (/** @type {MessageEvent<string[]>} */ { data }) => this.#readAgain(data).catch(console.warn);
  }

  /** Never fails: without an archive, local storage serves alone. */
  async open() {
    const read = async () => {
      this.#texts = new Map(/** @type {[string, string][]} */ (await entries(database)));
      this.#isOpen = true;
    };
    await Promise.race([read().catch(console.warn), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }

  /** @returns {boolean} Whether there are saves that cannot be reached. */
  isShut() {
    return !this.#isOpen && IN_USE in localStorage;
  }

  /** @returns {string[]} */
  keys() {
    return [...this.#texts.keys()].filter((key) => !this.#removed.has(key));
  }

  /** @returns {string[]} */
  localKeys() {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(LOCAL) ? [key.slice(LOCAL.length)] : []));
  }

  /**
   * @param {string} key
   * @returns {string | undefined}
   */
  read(key) {
    return this.#removed.has(key) ? undefined : this.#texts.get(key);
  }

  /**
   * Stores all of the texts or none. Only then does local storage give up what it had for them.
   * @param {string[]} keys
   * @param {string[]} texts
   * @returns {Promise<boolean>}
   */
  async store(keys, texts) {
    if (!this.#isOpen || keys.length === 0) return this.#isOpen;
    const local = (/** @type {string} */ key) => localStorage.getItem(LOCAL + key);
    const before = keys.map(local);
    try {
      await setMany(keys.map((key, index) => [key, texts[index]]), database);
    } catch (error) {
      console.warn(error);
      return false;
    }
    this.#tabs.postMessage(keys);
    keys.forEach((key, index) => {
      this.#texts.set(key, texts[index]);
      if (local(key) === before[index]) localStorage.removeItem(LOCAL + key);
    });
    try {
      localStorage.setItem(IN_USE, "");
    } catch {
      // It is full, and the next batch will try again.
    }
    return true;
  }

  /**
   * Stores the texts, and wakes the game to take the receipt.
   * @param {string[]} keys
   * @param {string[]} texts
   */
  async send(keys, texts) {
    this.#receipt = undefined;
    this.askToPersist();
    this.#receipt = await this.store(keys, texts).catch(() => false);
    this.onNews();
  }

  /** @returns {boolean | undefined} Whether what was last sent is stored, once that is known. */
  receipt() {
    return this.#receipt;
  }

  /** @param {string} key */
  async remove(key) {
    if (!this.#isOpen) return;
    this.#removed.add(key);
    await delMany([key], database).catch(console.warn);
    this.#texts.delete(key);
    this.#removed.delete(key);
    this.#tabs.postMessage([key]);
  }

  /** Asks the browser not to clear the saves when it runs short of room. */
  askToPersist() {
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
    this.#hasAskedToPersist = true;
  }

  /** @param {string[]} keys */
  async #readAgain(keys) {
    /** @type {(string | undefined)[]} */
    const texts = await getMany(keys, database);
    texts.forEach((text, index) => (text === undefined ? this.#texts.delete(keys[index]) : this.#texts.set(keys[index], text)));
    this.onNews();
  }
}
