// A seeded monkey on the real page. Any page error fails it, and so does memory that keeps growing.
// MONKEY_EVENTS and MONKEY_SEED choose the run.

import { AGAINST_EASY, expect, test } from "./support.js";

const EVENTS = Number(process.env.MONKEY_EVENTS ?? 120);
const ROUNDS = 6;
const MEGABYTE = 2 ** 20;
const KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape Tab Home End PageUp h v m + - Control+z Control+y".split(" ");
const SIZES = [[360, 740], [740, 360], [320, 480], [150, 150]].map(([width, height]) => ({ width, height }));
const RECORDS = [
  AGAINST_EASY,
  '[Players "6"][Level2 "easy"][Level3 "normal"][Level5 "sharp"]',
  `[Game "Starchess"][TimeControl "180+2"]${AGAINST_EASY}`,
  `[Setup "KNBQR/RQBNK"]${AGAINST_EASY} 12-14`,
  `[FEN "R5,K8,k10 w"]${AGAINST_EASY}`,
  "4-15 <b>torn",
];

function seeded(seed) {
  const below = (bound) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * bound);
  return { below, pick: (items) => items[below(items.length)] };
}

const follow = (page, record) => page.evaluate((hash) => (location.hash = hash), `record=${encodeURIComponent(record)}`);

function deeds(player, rng) {
  const { page } = player;
  const anywhere = () => ({ x: rng.below(page.viewportSize().width), y: rng.below(page.viewportSize().height) });
  const tapCharted = async (isWanted) => {
    const places = (await page.evaluate(() => globalThis.starboardChart.places ?? [])).filter(([name]) => isWanted(name));
    const [, x, y] = rng.pick(places) ?? ["", 0, 0];
    await player.tapAt({ x, y });
  };
  const isSpot = (name) => /^(hole|cell) \d|in hand/.test(name);
  const tapControl = () => tapCharted((name) => !isSpot(name));
  // Through the page's own field, whether or not a form covers it.
  const move = async () => {
    const moves = (await page.locator("#moves").textContent()).replace("Moves: ", "").split(", ");
    await page.locator("#move").evaluate((field, text) => ((field.value = text), field.form.requestSubmit()), rng.pick(moves));
  };
  return [
    ...Array(5).fill(tapControl),
    ...Array(4).fill(move),
    ...Array(2).fill(() => tapCharted(isSpot)),
    ...Array(2).fill(() => page.keyboard.press(rng.pick(KEYS))),
    () => player.tapAt(anywhere()),
    () => player.gesture([anywhere()], [anywhere()], [anywhere()]),
    () => follow(page, rng.pick(RECORDS)),
    () => page.setViewportSize(rng.pick(SIZES)),
  ];
}

test("a monkey causes no page error, and memory levels off", async ({ context, page, player }) => {
  test.setTimeout(600_000 + EVENTS * 2000);
  // A WebAssembly memory is outside the JavaScript heap, and never shrinks.
  await context.addInitScript(() => {
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const real = WebAssembly[name];
      WebAssembly[name] = async (...parts) => {
        const made = await real(...parts);
        globalThis.gameMemory = (made.instance ?? made).exports.memory;
        return made;
      };
    }
  });
  page.on("filechooser", () => {});
  const session = await context.newCDPSession(page);
  const measure = async () => {
    await session.send("HeapProfiler.collectGarbage");
    const heap = (await session.send("Runtime.getHeapUsage")).usedSize / MEGABYTE;
    const game = (await page.evaluate(() => globalThis.gameMemory.buffer.byteLength)) / MEGABYTE;
    return { game, heap, nodes: (await session.send("Memory.getDOMCounters")).nodes };
  };

  // Each board is made when it is first needed, which is no leak.
  await player.open(RECORDS[3]);
  const rng = seeded(Number(process.env.MONKEY_SEED ?? 1) + 1000);
  const [choices, samples] = [deeds(player, rng), []];
  await follow(page, RECORDS[1]);
  for (let round = 0; round < ROUNDS; round++) {
    for (let event = 0; event < EVENTS / ROUNDS; event++) {
      await rng.pick(choices)();
      if (rng.below(2)) await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    samples.push(await measure());
  }
  console.log(samples.map(({ game, heap, nodes }) => `game ${game.toFixed(0)} MiB, heap ${heap.toFixed(1)} MiB, ${nodes} nodes`).join("\n"));
  const [settled, last] = [samples[1], samples.at(-1)];
  expect(last.game - settled.game).toBeLessThan(64);
  expect(last.heap - settled.heap).toBeLessThan(16);
  expect(last.nodes - settled.nodes).toBeLessThan(1000);

  // It still plays, and still saves.
  await page.setViewportSize({ width: 360, height: 740 });
  await follow(page, '[Seed "99"] 4-15');
  await expect(player.position).toContainText("10,15/112");
  await player.reload();
  await expect(player.position).toContainText("10,15/112");
});
