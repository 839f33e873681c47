// Loads the game, and joins it to the page.

import { Archive } from "./archive.js";
import { startSoundOnTap } from "./audio.js";
import { onPress } from "./controls.js";
import * as curtain from "./curtain.js";
import * as display from "./display.js";
import { DownloadError, downloadWasm } from "./download.js";
import { Exchange } from "./exchange.js";
import init, * as game from "./game.js";
import { onTravel } from "./history.js";
import { Host } from "./host.js";
import { fetchLanguageEarly } from "./language.js";
import { takeLink } from "./links.js";
import { Network } from "./network.js";
import { canvas, moveField, moveForm } from "./page.js";
import { paintWith } from "./painter.js";

/** @param {number} share */
function showProgress(share) {
  curtain.showProgress(share);
  if (share >= 1) curtain.showWaiting("setting");
}

function followLink() {
  const link = takeLink();
  if (link !== undefined) game.openContents("the link", new TextEncoder().encode(link));
}

/** The game plays on without it, where a browser or a frame allows no service worker. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    console.warn("Starboard will not open offline:", error);
  }
}

/**
 * The canvas would swallow every key, pasting and reloading included, and trap the focus.
 * @param {KeyboardEvent} event
 */
function leaveToBrowser(event) {
  const isShortcut = (event.ctrlKey || event.metaKey) && !/^(z|y|Control|Meta|Shift)$/i.test(event.key);
  if (isShortcut || (event.shiftKey && event.key === "Tab") || /^F([2-9]|1\d)$/.test(event.key)) event.stopPropagation();
}

/**
 * The canvas cancels every touch, which is an error for one that the browser has claimed, as it
 * does just after a flick. The game still hears of it, as a pointer.
 * @param {TouchEvent} event
 */
function spareClaimedTouch(event) {
  if (!event.cancelable) event.stopPropagation();
}

function listen() {
  onTravel(game.goBack, followLink);
  addEventListener("storage", () => game.wake());
  addEventListener("keydown", leaveToBrowser, { capture: true });
  addEventListener("touchstart", spareClaimedTouch, { capture: true, passive: true });
  document.addEventListener("visibilitychange", () => game.visibilityChanged());
  display.onTrackpadPinch(game.pinch);
  display.onLeavingFullScreen(game.leftFullScreen);
  onPress(game.pressControl);
  // The game would say so only on its next frame.
  canvas.addEventListener("pointerdown", () => (canvas.ariaBusy = "true"));
  moveForm.addEventListener("submit", () => {
    if (moveField.value.trim()) game.typeMove(moveField.value);
    moveField.value = "";
  });
}

async function start() {
  if (curtain.hasFailed()) return;
  if (!display.hasWebGl2()) {
    curtain.showFailure("no-webgl");
    return;
  }
  const exchange = new Exchange(game);
  const host = new Host();
  const archive = new Archive();
  Object.assign(globalThis, { starboardHost: host, starboardExchange: exchange, starboardArchive: archive, starboardNetwork: new Network() });
  display.capDensity();
  display.preventPageZoom();
  display.onContextLost(() => host.recover());
  startSoundOnTap();
  fetchLanguageEarly();
  try {
    const url = new URL("game_bg.wasm", import.meta.url);
    const [module] = await Promise.all([downloadWasm(url, Number(document.body.dataset.gameBytes), showProgress), archive.open()]);
    paintWith(module);
    await init({ module_or_path: module });
  } catch (error) {
    console.warn(error);
    curtain.showFailure(error instanceof DownloadError ? "not-downloaded" : "not-started");
    return;
  }
  archive.onNews = game.wake;
  followLink();
  listen();
  exchange.listen();
  await keepForOffline();
}

moveForm.addEventListener("submit", (event) => event.preventDefault());
start();
