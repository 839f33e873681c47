// Loads the game, and joins it to the page.

import { startSoundOnTap } from "./audio.js";
import * as curtain from "./curtain.js";
import * as display from "./display.js";
import { downloadWasm } from "./download.js";
import init, { openRecord, typeMove, wake } from "./game.js";
import { Host } from "./host.js";
import { takeRecord } from "./links.js";
import { canvas, moveField, moveForm } from "./page.js";

/** @param {number} share */
function showProgress(share) {
  curtain.showProgress(share);
  if (share >= 1) curtain.showWaiting("Setting the table…");
}

function followLink() {
  const record = takeRecord();
  if (record !== undefined) openRecord(record);
}

/** The game plays on without it, where a browser or a frame allows no service worker. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    console.warn("Starboard will not open offline:", error);
  }
}

async function start() {
  if (!display.hasWebGl2()) {
    curtain.showFailure("Starboard needs WebGL2, which this browser lacks or has switched off.");
    return;
  }
  const host = new Host();
  Object.assign(globalThis, { starboardHost: host });
  display.capDensity();
  display.preventPageZoom();
  display.onContextLost(() => host.recover());
  startSoundOnTap();
  try {
    const url = new URL("game_bg.wasm", import.meta.url);
    await init({ module_or_path: await downloadWasm(url, Number(document.body.dataset.gameBytes), showProgress) });
  } catch (error) {
    console.warn(error);
    curtain.showFailure("The game could not be downloaded. Check your connection.");
    return;
  }
  followLink();
  addEventListener("hashchange", followLink);
  addEventListener("storage", () => wake());
  // The game would say so only on its next frame.
  canvas.addEventListener("pointerdown", () => (canvas.ariaBusy = "true"));
  moveForm.addEventListener("submit", () => {
    if (moveField.value.trim()) typeMove(moveField.value);
    moveField.value = "";
  });
  await keepForOffline();
}

moveForm.addEventListener("submit", (event) => event.preventDefault());
start();
