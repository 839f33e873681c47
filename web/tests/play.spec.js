// Both games with real clicks or touches on the canvas, at desktop and phone sizes.

import { expect, test } from "./support.js";

test("Star Checkers: start, move, get a reply, reload and resume", async ({ player }) => {
  await player.open();
  await player.press("Star Checkers", "Start");
  await expect(player.status).toContainText("Your move");
  await player.settled();
  await player.tap("hole 4", "hole 15");
  await expect(player.status).toContainText(/Blue played .* Your move/);
  const position = await player.position.textContent();
  expect(position).toMatch(/^1,2,3,5,6,7,8,9,10,15\/.* 1 2$/);

  await player.reload();
  await expect(player.position).toHaveText(position);
});

test("Starchess: start, and place pieces by turns with the computer", async ({ player }) => {
  await player.open();
  await player.press("Starchess", "Place by hand", "Start");
  for (const [piece, cell, man] of [["queen", 17, "Q17"], ["knight", 4, "N4"]]) {
    await expect(player.status).toContainText("Place a piece");
    await player.settled();
    await player.tap(`${piece} in hand 1`, `cell ${cell}`);
    await expect(player.position).toContainText(new RegExp(`${man},.* w placing`));
  }
  await expect(player.status).toContainText(/Black played .@/);
});

test("Starchess: promote, mate, and start a rematch", async ({ player }) => {
  await player.open('[FEN "k10,K21,P26 w"]');
  await player.settled();
  await player.tap("cell 26", "cell 27");
  await player.press("Knight");
  await expect(player.status).toHaveText("White played 26-27=N#. White wins. Checkmate on move 1.");
  await player.press("See the board", "Rematch");
  await expect(player.position).toHaveText("k10,K21,P26 w");
});

test("house rules: choose two, play a long hop, and find both after a reload", async ({ player, page }) => {
  await player.open();
  await player.press("Star Checkers");
  await player.choose("House rules", "Long hops", "3 marbles for Red", "Done", "Start");
  await expect(player.status).toContainText("Look at the lit marble");
  await player.type("2-4");
  await expect(player.status).toContainText(/Blue played .* Your move/);
  // The controls for screen readers cover the table while they have the focus.
  await page.locator("#table").focus();
  await expect(player.status).toContainText("Look at the lit marble");
  await player.settled();
  await player.tap("hole 1", "hole 15");
  await expect(player.position).toHaveText(/^3,4,15\/.* 1 4$/);

  await player.reload();
  await expect(player.position).toHaveText(/^3,4,15\//);
  await expect(page.locator("body")).toContainText("House rules: Head start, Long hops.");
});
