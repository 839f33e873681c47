// A whole game as a screen reader's user plays it: no pointer, and nothing read from the canvas.

import { expect, test } from "./support.js";

// Black mirrors White, and is mated at once.
const MOVES = [..."Q@4 Q@10 R@11 R@16 K@17 K@21 B@22 B@27 N@28 N@34".split(" "), "N28-24#"];

test.use({ reducedMotion: "reduce" });

test("a game is started, played and finished through the accessible controls alone", async ({ player, page }) => {
  await player.open();
  await player.choose("Starchess", "Friends on one device", "Place by hand");
  await expect(page.getByRole("button", { name: "Place by hand" })).toHaveAttribute("aria-pressed", "true");
  await player.choose("Start");
  await expect(page.getByLabel("Type a move")).toBeFocused();
  await expect(page.locator("#men")).toContainText("White: pawn on 5");

  for (const move of MOVES) {
    await expect(page.locator("#moves")).toContainText(move);
    await page.keyboard.type(move);
    await page.keyboard.press("Enter");
    await expect(player.status).toContainText(`played ${move}`);
  }
  await expect(player.status).toContainText("White wins. Checkmate");
  await expect(player.controls).toContainText("See the board");
  await expect(player.controls).not.toContainText("Undo");
  await player.choose("Home", "Games");
  await expect(player.controls).toContainText("White v Black. White won.");
});
