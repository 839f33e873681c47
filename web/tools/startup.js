// Usage: node startup.js DIST [OTHER_DIST...]
// Times first visits at a phone's size, from the end of the download, beside Bevy starting on the
// same page with nothing to draw. Other builds of the site take their turns in the same run.

import { chromium } from "@playwright/test";
import { once } from "node:events";
import http from "node:http";
import sirv from "sirv";
import { launchOptions } from "./chromium.js";

const RUNS = 5;

/**
 * @param {string} folder
 * @param {boolean} isBare
 * @returns {Promise<number[]>} The milliseconds to the table and, in a game, to the first move.
 */
async function visit(folder, isBare) {
  const server = http.createServer(sirv(folder)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  // A new browser each time, so that nothing is compiled already.
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: "block" });
  if (isBare) await page.addInitScript("globalThis.starboardChart = { isBare: true }");
  /** @param {string} condition */
  const timeOf = async (condition) => {
    const downloaded = "performance.getEntriesByType('resource').find((it) => it.name.endsWith('game_bg.wasm')).responseEnd";
    const found = await page.waitForFunction(`${condition} && performance.now() - ${downloaded}`, undefined, { timeout: 120_000 });
    return Number(await found.jsonValue());
  };
  await page.goto(`http://127.0.0.1:${port}/`);
  const times = [await timeOf("'ready' in document.body.dataset")];
  if (!isBare) {
    for (const name of ["Star Checkers", "Start"]) await page.getByRole("button", { name, exact: true }).press("Enter");
    await timeOf("document.getElementById('status').textContent.includes('Your move')");
    await page.locator("#move").fill("4-15");
    await page.locator("#move").press("Enter");
    times.push(await timeOf("document.getElementById('status').textContent.includes('played')"));
  }
  await browser.close();
  server.close();
  return times;
}

const folders = process.argv.slice(2);
const cases = [{ folder: folders[0], isBare: true }, ...folders.map((folder) => ({ folder, isBare: false }))];
/** @type {number[][][]} By case and run. */
const samples = cases.map(() => []);
for (let run = 0; run < RUNS; run++) {
  for (const [index, { folder, isBare }] of cases.entries()) samples[index].push(await visit(folder, isBare));
}
const median = (/** @type {number[]} */ times) => Math.round(times.sort((a, b) => a - b)[times.length >> 1]);
const [[bare], ...sites] = samples.map((runs) => runs[0].map((_, stage) => median(runs.map((run) => run[stage]))));
console.log(`A bare scene: ${bare} ms`);
for (const [index, [table, move]] of sites.entries()) {
  console.log(`${folders[index]}: the table ${table} ms, ratio ${(table / bare).toFixed(2)}; the first move ${move} ms`);
}
