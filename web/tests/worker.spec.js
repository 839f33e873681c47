// The computer player in its Web Worker.

import fs from "node:fs";
import { AGAINST_EASY, DIST, GOLDEN_DAYS, askEngine, expect, test } from "./support.js";

const MIDDLE_GAME = "fen K4,P5+,p9+,r10,N11,P14,p15+,q16,B17,P18+,p20+,b21,Q22,P23+,p24,n27,R28,P29+,p33+,k34 w";
const POSITIONS = {
  checkers: ["startpos moves 4-15 117-104", "fen 103,112,113,114,116,117,118,119,120,121/47,48,49,50,51 1"],
  chess: ["startpos moves K@17", MIDDLE_GAME],
};

async function askWorker({ page, site }, lines) {
  const release = fs.readdirSync(DIST).find((name) => name.startsWith("release-"));
  // A bare page beside the worker, since the game itself is not needed.
  await page.route("**/bare", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="icon.svg">' }));
  await page.goto(`${site.url}${release}/bare`);
  return page.evaluate((lines) => {
    const worker = new Worker("worker.js", { type: "module" });
    worker.postMessage({ id: 1, lines });
    return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data.lines)));
  }, lines);
}

test("the daily opponent and par match the golden games", async ({ player }) => {
  const exchanges = GOLDEN_DAYS.flatMap(({ date, moves, red }) => [
    { lines: [`daily par ${date}`], answer: `response ${red.join(" ")}` },
    ...moves
      .map((move, index) => ({ lines: [`position startpos moves ${moves.slice(0, index).join(" ")}`, "daily reply"], answer: `bestmove ${move}` }))
      .filter((_, index) => index > 4 && index % 2 === 1),
  ]);
  const answers = await askWorker(player, exchanges.flatMap(({ lines }) => lines));
  expect(answers).toEqual(exchanges.map(({ answer }) => answer));
});

test("the same seed and node budget give the same move and count as on desktop", async ({ player }) => {
  const lines = Object.entries(POSITIONS).flatMap(([game, positions]) => [
    `setoption name Game value ${game}`,
    ...["easy", "normal", "sharp"].flatMap((level) => [
      `setoption name Level value ${level}`,
      ...["1", "77", "18446744073709551615"].flatMap((seed) => [
        `setoption name Seed value ${seed}`,
        ...positions.flatMap((position) => [`position ${position}`, "go", "go nodes 700"]),
      ]),
    ]),
    "setoption name Level value master",
    ...positions.flatMap((position) => [`position ${position}`, "go nodes 20000"]),
    `position ${positions[0]}`,
    "coach judge",
  ]);
  const desktop = askEngine(lines);

  const browser = await askWorker(player, lines);
  const timeless = (lines) => lines.map((line) => line.replace(/ time \d+/, ""));
  expect(browser.filter((line) => line.startsWith("bestmove"))).toHaveLength(76);
  expect(timeless(browser)).toEqual(timeless(desktop));
});

test("a worker that dies is restarted, and the page carries on meanwhile", async ({ player, page }) => {
  await player.open(AGAINST_EASY);
  await player.settled();
  await expect.poll(() => page.workers().length).toBe(1);
  const [first] = page.workers();
  await first.evaluate(() => setTimeout(() => close()));
  await expect.poll(() => page.workers().length).toBe(0);
  await player.type("4-15");
  await expect(player.status).toContainText(/Blue played .* Your move/);

  const [second] = page.workers();
  await second.evaluate(() => {
    self.postMessage = () => {
      throw new Error("out of order");
    };
  });
  await player.type("6-19");
  await expect(player.position).toHaveText(/ 1 4$/);
  expect(page.workers()).not.toContain(second);
});

test("a worker's painting replaces the board's sketch, and the page paints it when the worker cannot start", async ({ player, page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    navigator.serviceWorker.register = async () => {};
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.order && sessionStorage.isPainterHeld) globalThis.letPaint = () => postMessage.call(this, request);
      else postMessage.call(this, request);
      this.addEventListener("message", () => (globalThis.hasAnswered = true));
    };
  });
  await player.open("4-15");
  // Or the quality would drop at a moment of its own choosing.
  await player.choose("Menu", "Settings", "Medium");
  await player.settled();

  await page.evaluate(() => (sessionStorage.isPainterHeld = "yes"));
  await player.reload();
  const sketch = await page.screenshot();
  await expect(page.locator("#table")).toHaveAttribute("aria-busy", "true");
  await page.evaluate(() => (globalThis.letPaint(), sessionStorage.clear()));
  await player.settled();
  const painting = await page.screenshot();
  expect(await page.evaluate(() => globalThis.hasAnswered)).toBe(true);
  expect(painting.equals(sketch)).toBe(false);

  site.broken = /painter-worker/;
  await player.reload();
  await player.settled();
  expect(await page.evaluate(() => globalThis.hasAnswered)).toBeUndefined();
  expect((await page.screenshot()).equals(painting)).toBe(true);
});
