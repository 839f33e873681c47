// The canvas's panels again as real buttons and text, for screen readers.

import { controls, moveField } from "./page.js";

/** @type {Map<string, HTMLElement>} By tag and key. Elements are kept, so that the focus is. */
let shown = new Map();

/** @param {(key: string) => void} press */
export function onPress(press) {
  controls.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) press(target.value);
  });
}

/**
 * @param {string[]} fields A key, a kind and the words of each control.
 * @param {boolean} isAtTable Whether a focus whose control has gone belongs in the move field.
 */
export function showControls(fields, isAtTable) {
  const hadFocus = controls.contains(document.activeElement);
  /** @type {Map<string, HTMLElement>} */
  const wanted = new Map();
  for (let at = 0; at < fields.length; at += 3) {
    const [key, kind, words] = fields.slice(at, at + 3);
    const tag = kind === "text" ? "p" : "button";
    const element = shown.get(tag + key) ?? document.createElement(tag);
    element.textContent ||= words;
    if (element instanceof HTMLButtonElement) {
      element.value = key;
      element.ariaPressed = kind === "on" || kind === "off" ? `${kind === "on"}` : null;
    }
    wanted.set(tag + key, element);
  }
  for (const [key, element] of shown) if (!wanted.has(key)) element.remove();
  [...wanted.values()].forEach((element, place) => {
    if (controls.children[place] !== element) controls.insertBefore(element, controls.children[place] ?? null);
  });
  shown = wanted;
  if (hadFocus && !controls.contains(document.activeElement)) {
    (isAtTable ? moveField : (controls.querySelector("button") ?? moveField)).focus();
  }
}
