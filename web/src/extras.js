// The files that a first visit does without. Each is fetched when it is wanted, and kept for offline use.

import { wake } from "./game.js";

/** It outlasts releases, and is apart from the service worker's. */
const CACHE = `starboard-extras ${new URL("..", import.meta.url)}`;
const RELEASE = import.meta.url.split("/").at(-2);

/** @type {Map<string, Uint8Array | undefined>} What has been asked for and not taken. */
const wanted = new Map();

/**
 * Begins to fetch the file, unless that is under way.
 * @param {string} path
 * @returns {Uint8Array | undefined} Its contents, once, when they have come. None if they cannot.
 */
export function takeExtra(path) {
  const bytes = wanted.get(path);
  if (bytes) wanted.delete(path);
  else if (!wanted.has(path)) deliver(path);
  return bytes;
}

/** @param {string} path */
async function deliver(path) {
  wanted.set(path, undefined);
  const bytes = await fetchExtra(path).then((response) => response.arrayBuffer()).catch(() => new ArrayBuffer(0));
  wanted.set(path, new Uint8Array(bytes));
  wake();
}

/**
 * Offline, an earlier release's copy is better than none.
 * @param {string} path
 * @returns {Promise<Response>}
 */
export async function fetchExtra(path) {
  const url = new URL(`../extras/${path}?${RELEASE}`, import.meta.url);
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(url);
  if (kept) return kept;
  try {
    const response = await fetch(url, { cache: "no-cache" });
    // Some hosts answer every unknown address with the page.
    if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(`${path} is not there`);
    const whole = new Response(await response.blob());
    await cache?.delete(url, { ignoreSearch: true });
    await cache?.put(url, whole.clone()).catch(console.warn);
    return whole;
  } catch (error) {
    return (await cache?.match(url, { ignoreSearch: true })) ?? Promise.reject(error);
  }
}
