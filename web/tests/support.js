// The built site on a plain host under a sub-path, and a player to work it.

import { test as base, expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import sirv from "sirv";

export { expect };
export const DIST = path.join(import.meta.dirname, "../dist");
export const PROGRAMS = process.env.STARBOARD_BIN ?? path.join(import.meta.dirname, "../../target/debug");
export const AGAINST_EASY = '[Level2 "easy"]';
// Each date with the whole game of its par, and the moves that Red chose in it.
export const GOLDEN_DAYS = fs
  .readFileSync(path.join(import.meta.dirname, "../../engine/tests/engine/golden/daily.tsv"), "utf8")
  .trim()
  .split("\n")
  .map((row) => row.split(/\s/))
  .map(([date, ...moves]) => ({ date, moves, red: moves.filter((_, index) => index >= 4 && index % 2 === 0) }));
const SUB_PATH = "/games/star/";

// The link to a friend's win of the first golden day, with the moves of its par.
export function resultLink(name, score) {
  const [{ date, red }] = GOLDEN_DAYS;
  const holes = red.flatMap((move) => move.split("-").map(Number));
  const code = Buffer.from([Buffer.byteLength(name), ...Buffer.from(name), ...holes, 255]);
  return `#daily=${date}.${score}.${code.toString("base64url")}`;
}

// The desktop engine's answer to these lines.
export function askEngine(lines) {
  return execFileSync(path.join(PROGRAMS, "starboard-engine"), { input: lines.join("\n"), encoding: "utf8" }).trim().split("\n");
}

// The move of a level in a position as the page gives it, under these options.
export function chooseMove(position, level, options) {
  const settings = Object.entries({ ...options, Level: level }).map(([name, value]) => `setoption name ${name} value ${value}`);
  return askEngine([...settings, `position fen ${position}`, "go nodes 20000"]).at(-1).split(" ")[1];
}

// The text of the export, by way of these controls.
export async function exported(player, ...controls) {
  const download = player.page.waitForEvent("download");
  await player.choose(...controls, "Export all saves");
  return fs.readFileSync(await (await download).path(), "utf8");
}

export class Player {
  constructor(page, site, hasTouch) {
    Object.assign(this, { page, site, hasTouch });
    this.status = page.locator("#status");
    this.position = page.locator("#position");
    this.controls = page.locator("#controls");
  }

  async open(record) {
    await this.page.goto(this.site.url + (record ? `#record=${encodeURIComponent(record)}` : ""));
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return expect(this.page.locator("body")).toHaveAttribute("data-ready");
  }

  settled() {
    return expect(this.page.locator("#table")).toHaveAttribute("aria-busy", "false");
  }

  // Where a control, "hole 4", "cell 12" or "queen in hand 1" is on the page.
  async find(name) {
    const lookUp = (name) => globalThis.starboardChart.places?.find(([other]) => other === name);
    const [, x, y] = await (await this.page.waitForFunction(lookUp, name, { polling: 100 })).jsonValue();
    const canvas = await this.page.locator("#table").boundingBox();
    return { x: canvas.x + x, y: canvas.y + y };
  }

  tapAt({ x, y }) {
    return this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  async tap(...spots) {
    for (const spot of spots) await this.tapAt(await this.find(spot));
  }

  // A control takes a few frames to find its place.
  async press(...controls) {
    for (const control of controls) {
      await this.find(control);
      await this.settled();
      await this.tap(control);
    }
  }

  // By keyboard, through the page's twins of the canvas's controls.
  async choose(...names) {
    for (const name of names) await this.controls.getByRole("button", { name, exact: true }).press("Enter");
  }

  async type(move) {
    await this.page.locator("#move").fill(move);
    await this.page.locator("#move").press("Enter");
  }

  async gesture(...frames) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, touchPoints] of frames.entries()) {
      await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = { folder: DIST, isDown: false, broken: undefined };
    const server = http.createServer((request, response) => {
      if (site.isDown) return request.socket.destroy();
      if (!request.url.startsWith(SUB_PATH) || site.broken?.test(request.url)) return response.writeHead(404).end();
      request.url = request.url.slice(SUB_PATH.length - 1);
      sirv(site.folder, { dev: true })(request, response);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
    // The same server, which a browser takes for another site.
    site.foreignUrl = site.url.replace("127.0.0.1", "localhost");
    await use(site);
    server.closeAllConnections();
    server.close();
  },

  // An empty page of another origin. It differs only by its port, since a private window gives no
  // storage at all to a frame of another site.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  portal: async ({}, use) => {
    const server = http.createServer((_, response) => response.end('<!doctype html><link rel="icon" href="data:,">'));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    await use(`http://127.0.0.1:${server.address().port}/`);
    server.closeAllConnections();
    server.close();
  },

  // Any page error, and any request that leaves the site, fails the test.
  player: async ({ context, page, site, portal, hasTouch }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => {
      const isExpected = (site.broken || site.isDown) && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isExpected && !site.expectedError?.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => [site.url, site.foreignUrl, portal].some((url) => request.url().startsWith(url)) || faults.push(request.url()));
    await context.addInitScript(() => (globalThis.starboardChart = {}));
    await use(new Player(page, site, hasTouch));
    expect(faults).toEqual([]);
  },
});
