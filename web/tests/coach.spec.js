// The coach in the page, with the worker doing its thinking.

import fs from "node:fs";
import { expect, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

test("a hint, a review and a lesson by touch", async ({ player, page }) => {
  await player.open('[FEN "Q7,K8,k10 w"]');
  await player.choose("Hint");
  await expect(player.status).toContainText(/Look at your (queen on 7|king on 8)/);
  await player.choose("Show");
  await expect(player.status).toContainText("It is checkmate");

  await player.type("7-13");
  await player.choose("Review the game");
  await expect(player.controls).toContainText(/Blunder.*Better was (Q7|K8)-\d+#.*TURNING POINTS/);

  await player.choose("Back", "Menu", "Home", "Learn", "1. Step");
  await expect(player.controls).toContainText("Red races");
  // The page's own controls lie over the table while they have the focus.
  await page.evaluate(() => document.activeElement.blur());
  await player.settled();
  await player.tap("hole 41", "hole 52");
  await expect(player.controls).toContainText("That is a step");
  await player.reload();
  await player.choose("Learn", "1. Step, done");
});

test("the worker gives lines on the study board, and a diagram is saved", async ({ player, page }) => {
  await player.open('[Setup "KNBQR/RQBNK"] 12-14 {A start} 26-24 1-0');
  await expect(player.controls).toContainText("A start");
  await player.choose("Engine");
  // A line may give way to a deeper one just as it is pressed.
  await expect(async () => {
    await player.controls.getByRole("button", { name: /Play the line$/ }).nth(2).press("Enter");
    await expect(player.status).toContainText("Variation", { timeout: 5000 });
  }).toPass();
  const download = page.waitForEvent("download");
  await player.choose("Moves", "Share", "Diagram as PNG");
  expect(fs.readFileSync(await (await download).path(), "latin1").slice(1, 4)).toBe("PNG");
});
