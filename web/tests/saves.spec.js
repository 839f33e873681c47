// Local storage, shared between tabs and sometimes full or damaged.

import { Player, expect, exported, test } from "./support.js";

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

test("a damaged save is kept aside; with storage full it plays on, says so for as long as it lasts, and offers the export", async ({ player, page }) => {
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

  expect(await exported(player)).toContain("1. 4-15 112-103 *");

  await player.choose("OK");
  await expect(player.status).not.toContainText("could not be read");
  await player.choose("OK");
  await player.type("6-19");
  await expect(player.status).toContainText(/Red played 6-19.*Not saved\.$/);
  await player.find("Not saved");

  await page.evaluate(() => delete localStorage.filler);
  await player.type("117-104");
  await expect(player.status).toContainText("Blue played 117-104.");
  await expect(player.controls).not.toContainText("Not saved");
  expect(await page.evaluate((key) => localStorage[key], KEY)).toContain("2. 6-19 117-104");
});
