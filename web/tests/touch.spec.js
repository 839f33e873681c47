// Fingers on a narrow phone.

import { expect, test } from "./support.js";

test("six friends hit their holes, by tap and by drag, through a zoom and a rotation", async ({ player, page }) => {
  await player.open('[Players "6"]');
  await player.settled();
  // Each tap lands a few pixels off, as a finger does.
  for (const [name, from, to] of [["Red", 7, 15], ["White", 14, 27], ["Green", 102, 103], ["Blue", 115, 107]]) {
    for (const hole of [from, to]) {
      const { x, y } = await player.find(`hole ${hole}`);
      await player.tapAt({ x: x + 4, y: y - 3 });
    }
    await expect(player.status).toContainText(`${name} played ${from}-${to}.`);
  }
  const [from, to] = [await player.find("hole 96"), await player.find("hole 95")];
  await player.gesture([from], [{ x: from.x - 25, y: from.y + 20 }], [to]);
  await expect(player.status).toContainText("Yellow played 96-95.");

  const width = async () => (await player.find("hole 65")).x - (await player.find("hole 57")).x;
  const before = await width();
  const fingers = (spread) => [-1, 1].map((side, id) => ({ x: 180 + side * spread, y: 220, id }));
  await player.gesture(fingers(40), fingers(60), fingers(80));
  await expect.poll(width).toBeGreaterThan(before * 1.4);
  expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
  await player.press("Reset view");

  await page.setViewportSize({ width: 740, height: 360 });
  await expect.poll(async () => (await player.find("Menu")).x).toBeGreaterThan(500);
  await player.settled();
  await player.tap("hole 20", "hole 19");
  await expect(player.status).toContainText("Violet played 20-19.");
});

test("the canvas cancels only the touches that can be cancelled", async ({ player, page }) => {
  await player.open("*");
  const attempts = await page.locator("#table").evaluate((canvas) =>
    [true, false].map((cancelable) => {
      let count = 0;
      const touch = new TouchEvent("touchstart", { bubbles: true, cancelable });
      canvas.dispatchEvent(Object.assign(touch, { preventDefault: () => count++ }));
      return count;
    }),
  );
  expect(attempts).toEqual([1, 0]);
});

test.describe("on a dense screen with a notch", () => {
  test.use({ deviceScaleFactor: 3, viewport: { width: 360, height: 600 } });

  test("the canvas keeps clear of the notch, is capped, and takes taps; the first starts sound", async ({ player, page }) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, bottom: 20 } });
    // As on a phone, only resuming starts the sound.
    await page.addInitScript(() => {
      const { resume } = AudioContext.prototype;
      Object.defineProperty(AudioContext.prototype, "state", { get: () => "suspended" });
      AudioContext.prototype.resume = function () {
        globalThis.resumedOn = globalThis.event?.type;
        return resume.call(this);
      };
    });
    await player.open("*");
    expect(await page.locator("#table").boundingBox()).toEqual({ x: 0, y: 40, width: 360, height: 540 });
    expect(await page.locator("#table").evaluate((canvas) => [canvas.width, canvas.height])).toEqual([720, 1080]);
    await player.settled();
    await player.tap("hole 4", "hole 15");
    await expect(player.status).toContainText("Red played 4-15.");
    expect(["pointerup", "touchend"]).toContain(await page.evaluate(() => globalThis.resumedOn));
  });
});
