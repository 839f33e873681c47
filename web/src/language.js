// The page's own words, and the browser's dates and numbers. index.html chooses the first language.

import { fetchExtra } from "./extras.js";

/** @typedef {{ pageWords(id: string): string, speakLanguage(tag: string): void }} Inline What index.html defines. */
const inline = /** @type {Inline} */ (/** @type {unknown} */ (globalThis));

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const DATE_STYLES = { day: { day: "numeric", month: "long" }, short: { dateStyle: "medium" }, long: { dateStyle: "long" } };

/**
 * @param {string} id A message of page.ftl, without its `page-`.
 * @returns {string}
 */
export function words(id) {
  return inline.pageWords(id);
}

/**
 * Gives an element words that follow the language.
 * @param {HTMLElement} element
 * @param {string} id
 */
export function say(element, id) {
  element.dataset.words = id;
  element.textContent = words(id);
}

/** Gets the messages of the page's language while the game itself is still on its way. */
export function fetchLanguageEarly() {
  const { lang } = document.documentElement;
  if (!lang.startsWith("en")) fetchExtra(`languages/${lang}.ftl`).catch(console.warn);
}

/**
 * @param {string} tag The language in force.
 * @param {string} chosen The player's choice, for the next visit to begin with. It may be empty.
 */
export function setLanguage(tag, chosen) {
  if (tag !== document.documentElement.lang) inline.speakLanguage(tag);
  try {
    if (chosen) localStorage.setItem("starboard.language", chosen);
    else localStorage.removeItem("starboard.language");
  } catch {
    // Storage that is blocked or full has had a warning of its own.
  }
}

/**
 * @param {string} locale
 * @param {number} number
 * @param {number} decimals
 * @returns {string}
 */
export function formatNumber(locale, number, decimals) {
  return number.toLocaleString(locale, { minimumFractionDigits: decimals, useGrouping: Math.abs(number) >= 10_000 });
}

/**
 * @param {string} locale
 * @param {number} year
 * @param {number} month From 1.
 * @param {number} day
 * @param {string} style
 * @returns {string}
 */
export function formatDate(locale, year, month, day, style) {
  return new Date(new Date(0).setUTCFullYear(year, month - 1, day)).toLocaleDateString(locale, { ...DATE_STYLES[style], timeZone: "UTC" });
}
