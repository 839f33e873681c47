// The canvas: whether it can draw, how densely, and what happens when its context is lost.

import { canvas } from "./page.js";

/** Denser pixels than this cost battery and show nothing more. */
const MOST_DENSITY = 2;
/** A larger canvas can crash a phone. */
const MOST_PIXELS_A_SIDE = 4096;

/** @returns {boolean} */
export function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/**
 * The windowing library sizes the canvas by the device's pixels and offers no limit, so it is
 * shown a device with fewer.
 */
export function capDensity() {
  const longest = Math.max(screen.width, screen.height, innerWidth, innerHeight);
  const cap = Math.min(MOST_DENSITY, MOST_PIXELS_A_SIDE / longest);
  const getter = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get?.bind(window);
  const atLoad = devicePixelRatio;
  const real = () => getter?.() ?? atLoad;
  Object.defineProperty(window, "devicePixelRatio", { get: () => Math.min(real(), cap) });
  // It watches for a change with a media query, which only the real density would match.
  const match = matchMedia.bind(window);
  window.matchMedia = (query) => match(query.includes("dppx") ? query.replace(/[\d.]+/g, `${real()}`) : query);
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}

/**
 * Call it only once the game has made its context, or this would make one with other settings.
 * @returns {boolean}
 */
export function isContextLost() {
  return canvas.getContext("webgl2")?.isContextLost() ?? true;
}

/**
 * A hidden page would only lose its next context too, so recovery waits until it is shown.
 * @param {() => void} recover
 */
export function onContextLost(recover) {
  canvas.addEventListener("webglcontextlost", () => {
    if (document.hidden) document.addEventListener("visibilitychange", recover, { once: true });
    else recover();
  });
}

/** Safari zooms on a pinch whatever the style sheet says. */
export function preventPageZoom() {
  document.addEventListener("gesturestart", (event) => event.preventDefault());
}

let wantsFullScreen = false;

/**
 * A browser grants full screen only soon after a tap, so a saved wish waits for the next one.
 * @param {boolean} isWanted
 */
export function setFullScreen(isWanted) {
  wantsFullScreen = isWanted;
  if (!isWanted && document.fullscreenElement) document.exitFullscreen().catch(() => {});
  if (isWanted && !document.fullscreenElement && document.fullscreenEnabled) {
    const retry = () => addEventListener("pointerup", () => setFullScreen(wantsFullScreen), { once: true });
    document.documentElement.requestFullscreen().catch(retry);
  }
}

/** @param {() => void} report */
export function onLeavingFullScreen(report) {
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || report());
}
