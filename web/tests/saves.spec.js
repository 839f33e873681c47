// Local storage, shared between tabs and sometimes full or damaged.

import fs from "node:fs";
import { Player, expect, test } from "./support.js";

const KEY = "starboard.saves/game.1";

test("two tabs follow one game and never write over each other", async ({ player, context, site }) => {
  await player.open("4-15");
  const other = new Player(await context.newPage(), site, true);
  await other.open();
  await other.type("112-103");
  await expect(other.status).toContainText("Blue played 112-103.");

  await player.page.bringToFront();
  await expect(player.status).toContainText(/Blue played 112-103.*another tab/);
  await player.type("6-19");
  await expect.poll(() => player.page.evaluate((key) => localStorage[key], KEY)).toContain("1. 4-15 112-103 2. 6-19");
});

test("a damaged save is kept aside; with storage full it plays on, says so and offers the export", async ({ player, page }) => {
  await page.addInitScript(() => (localStorage["starboard.saves/settings"] ??= "{not a save"));
  await player.open("*");
  await expect(player.status).toContainText("A save could not be read");
  expect(await page.evaluate(() => localStorage["starboard.saves/unreadable-1-settings"])).toBe('"{not a save"');

  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        for (;;) localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Full at this size; try a smaller one.
      }
    }
  });
  await player.type("4-15");
  await expect(player.status).toContainText(/Red played 4-15.*storage is full/);
  await player.type("112-103");
  await expect(player.status).toContainText("Blue played 112-103.");

  const download = page.waitForEvent("download");
  await player.choose("Export all saves");
  expect(fs.readFileSync(await (await download).path(), "utf8")).toContain("1. 4-15 112-103 *");
});
