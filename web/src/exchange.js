// The clipboard, the share sheet, files and text entry. Where a browser wants a real tap, a small form asks for one.

import { say } from "./language.js";
import { element } from "./page.js";

/** One more than the game reads, so that it can say that a file is too large. */
const MOST_BYTES = (64 << 20) + 1;

/** A touch that ends further than this many pixels from its start is no tap. */
const TAP_SLOP = 9;

const copyForm = element("copy", HTMLDialogElement);
const copyField = element("copy-text", HTMLTextAreaElement);
const copyButton = element("copy-button", HTMLButtonElement);
const openForm = element("open", HTMLDialogElement);
const openField = element("open-text", HTMLTextAreaElement);
const fileField = element("open-file", HTMLInputElement);
const entryForm = element("entry", HTMLDialogElement);
const entryLabel = element("entry-label", HTMLLabelElement);
const entryField = element("entry-text", HTMLInputElement);

/**
 * @typedef {object} Game
 * @property {(source: string, bytes: Uint8Array) => void} openContents
 * @property {() => void} copied
 * @property {(file: string) => void} unreadable
 * @property {() => void} wake
 */

export class Exchange {
  #game;
  /** @type {{ field: bigint, text?: string } | undefined} Which field last asked for text, and the answer. */
  #entry;

  /** @type {Parameters<Exchange["askText"]> | undefined} The field that a finger is on. */
  #touched;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** Call it once the game can hear. */
  listen() {
    onSubmit(copyForm, () => this[copyButton.value === "Send" ? "share" : "copy"](copyField.value));
    this.#openFieldsWithinTaps();
    onSubmit(openForm, () => this.#openText(openField.value));
    onSubmit(entryForm, () => {
      if (this.#entry) this.#entry.text = entryField.value;
      this.#game.wake();
    });
    fileField.addEventListener("change", () => this.#openFiles(fileField.files));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#openTransfer(event.dataTransfer);
    });
    addEventListener("paste", (event) => {
      const isInField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
      if (!isInField) this.#openTransfer(event.clipboardData);
    });
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#game.copied();
    } catch {
      offerText(text, "Copy");
    }
  }

  /** @returns {boolean} A computer's share sheet is seldom wanted, and may lack Copy. */
  canShare() {
    return "share" in navigator && matchMedia("(pointer: coarse)").matches;
  }

  /** @param {string} text */
  async share(text) {
    try {
      await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
    } catch (error) {
      const wasClosed = error instanceof DOMException && error.name === "AbortError";
      // If even the form's own button is refused, as in another site's frame, copying is left.
      if (!wasClosed) offerText(text, copyField.value === text ? "Copy" : "Send");
    }
  }

  /** Browsers guard reading the clipboard, but all let a person paste into a field. */
  paste() {
    openField.value = "";
    show(openForm);
  }

  chooseFile() {
    try {
      fileField.showPicker();
    } catch {
      this.paste();
    }
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  saveFile(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // Some browsers read the address only after asking the player.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  }

  /**
   * @param {bigint} field
   * @param {string} label
   * @param {string} value
   * @param {number} maxLength
   */
  askText(field, label, value, maxLength) {
    if (entryForm.open) return;
    this.#entry = { field };
    entryLabel.textContent = label;
    Object.assign(entryField, { value, maxLength });
    show(entryForm);
    entryField.select();
  }

  /** @param {Parameters<Exchange["askText"]>} request */
  prepareText(...request) {
    this.#touched = request;
  }

  /** An iPhone raises its keyboard only for a field that takes the focus within a tap. */
  #openFieldsWithinTaps() {
    let [x, y] = [0, 0];
    const begin = (/** @type {TouchEvent} */ { changedTouches }) => {
      [x, y, this.#touched] = [changedTouches[0]?.clientX, changedTouches[0]?.clientY, undefined];
    };
    const end = (/** @type {TouchEvent} */ { changedTouches: { 0: touch } }) => {
      if (this.#touched && Math.hypot(touch.clientX - x, touch.clientY - y) <= TAP_SLOP) this.askText(...this.#touched);
    };
    addEventListener("touchstart", begin, { capture: true, passive: true });
    addEventListener("touchend", end, { capture: true });
  }

  /**
   * @param {bigint} field
   * @returns {string | undefined}
   */
  takeText(field) {
    const text = this.#entry?.field === field ? this.#entry.text : undefined;
    if (text !== undefined) this.#entry = undefined;
    return text;
  }

  /** @param {DataTransfer | null} transfer */
  #openTransfer(transfer) {
    if (transfer?.files.length) this.#openFiles(transfer.files);
    else this.#openText(transfer?.getData("text") ?? "");
  }

  /** @param {string} text */
  #openText(text) {
    if (text.trim()) this.#game.openContents("the pasted text", new TextEncoder().encode(text));
  }

  /** @param {FileList | null} files */
  async #openFiles(files) {
    openForm.close();
    for (const file of [...(files ?? [])]) {
      try {
        this.#game.openContents(`“${file.name}”`, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
      } catch {
        this.#game.unreadable(`“${file.name}”`);
      }
    }
    // Otherwise choosing the same file again would be no change.
    fileField.value = "";
  }
}

/**
 * @param {string} text
 * @param {"Copy" | "Send"} verb
 */
function offerText(text, verb) {
  copyField.value = text;
  copyButton.value = verb;
  say(copyButton, verb.toLowerCase());
  show(copyForm);
  copyField.select();
}

/** @param {HTMLDialogElement} dialog */
function show(dialog) {
  if (!dialog.open) dialog.showModal();
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {() => void} act
 */
function onSubmit(dialog, act) {
  dialog.querySelector("button[type=button]")?.addEventListener("click", () => dialog.close());
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    act();
  });
}
