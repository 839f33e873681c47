// The coach in the page, with the worker doing its thinking.

import { expect, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

test("a hint, a review and a lesson by touch", async ({ player, page }) => {
  await player.open('[FEN "Q7,K8,k10 w"]');
  await player.choose("Hint");
  await expect(player.status).toContainText(/Look at your (queen on 7|king on 8)/);
  await player.choose("Show");
  await expect(player.status).toContainText("it is checkmate");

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
