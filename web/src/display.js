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

/**
 * Safari tells of a trackpad's pinch as a gesture, and other browsers as the wheel with Ctrl held.
 * @param {(growth: number) => void} pinch Takes the logarithm of how much it has grown.
 */
export function onTrackpadPinch(pinch) {
  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (!event.ctrlKey || event.target !== canvas) return;
    event.preventDefault();
    event.stopPropagation();
    // A mouse's wheel turns by far larger steps.
    pinch(Math.max(-0.2, Math.min(0.2, -event.deltaY / 100)));
  };
  addEventListener("wheel", onWheel, { capture: true, passive: false });
  // Fingers on a screen make gestures too, and the game hears of those as touches.
  if (navigator.maxTouchPoints > 0) return;
  let before = 1;
  document.addEventListener("gesturestart", () => (before = 1));
  document.addEventListener("gesturechange", (event) => {
    const { scale } = /** @type {Event & { scale: number }} */ (event);
    pinch(Math.log(scale / before));
    before = scale;
  });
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
