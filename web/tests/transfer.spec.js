// Records and saves on their way in and out of the page.

import fs from "node:fs";
import { expect, test } from "./support.js";

test("a game goes out as a link and a file, and games come in by file, drop and paste", async ({ player, page, site }) => {
  // Without the clipboard, the page shows the link to be copied by hand.
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await player.open("4-15");
  await player.choose("Menu", "Share or export", "Copy the link");
  await expect(page.locator("#copy")).toBeVisible();
  const link = await page.locator("#copy-text").inputValue();
  expect(link).toContain(`${site.url}#game=`);
  await page.keyboard.press("Escape");

  const download = page.waitForEvent("download");
  await player.choose("Menu", "Share or export", "Save the record as a file");
  expect(fs.readFileSync(await (await download).path(), "utf8")).toContain("1. 4-15 *");

  const buffer = Buffer.from("\ufeffTitle\r\n[Seed “1”]\r\n6–19", "utf16le");
  await page.locator("#open-file").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await expect(player.status).toContainText("Red played 6-19.");

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['[Seed "2"] 7-16'], "dropped.pgn"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(player.status).toContainText("Red played 7-16.");

  await player.choose("Menu", "Home", "Games", "Transfer", "Paste");
  await page.locator("#open-text").fill(`Your move! ${link}`);
  await page.getByRole("button", { name: "Open" }).click();
  await expect(player.status).toContainText("Red played 4-15.");
});
