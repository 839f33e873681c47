// The Daily Opening, from a friend's link to sharing one's own.

import { GOLDEN_DAYS, expect, resultLink, test } from "./support.js";

const [{ date, red }] = GOLDEN_DAYS;
const SCORE = red.length + 2;

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

test("links are checked, the first try outlasts a reload and midnight, and the second is practice", async ({ player, page, site }) => {
  await page.addInitScript((date) => {
    sessionStorage.today ??= date;
    globalThis.Date = class extends Date {
      constructor(...given) {
        super(...(given.length ? given : [`${sessionStorage.today}T23:59`]));
      }
    };
  }, date);
  await page.goto(site.url + resultLink("Eve", 15));
  await player.ready();
  await expect(player.status).toContainText("Its moves do not give the result that it claims");
  await player.choose("OK");

  await page.evaluate((hash) => (location.hash = hash), resultLink("<i>Ann</i>", SCORE));
  await expect(player.controls).toContainText(`<i>Ann</i>: ${SCORE} moves`);
  await expect(player.controls).toContainText(`Par: ${SCORE} moves`);
  await expect(player.controls).not.toContainText(/Watch|Eve/);
  await expect(page.locator("i")).toHaveCount(0);

  await player.choose("Play");
  for (const [index, move] of red.entries()) {
    if (index === 3) await page.evaluate(() => (sessionStorage.today = "2026-12-26"));
    const turn = `Your move. First try · 25 December · move ${index + 3}.`;
    await expect(player.status).toContainText(turn);
    if (index === 5) await player.reload();
    await expect(player.status).toContainText(turn);
    await player.type(move);
  }
  await player.choose("See the results", "Your name");
  await page.getByRole("textbox", { name: "Your name" }).fill("Zoë");
  await page.keyboard.press("Enter");
  await player.choose("Share result");
  await expect(player.status).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Starboard Daily Opening, 25 December 2026\nWon in ${SCORE} moves, level with par!\n${site.url}${resultLink("Zoë", SCORE)}`,
  );
  await expect(player.controls).toContainText("Watch <i>Ann</i>");

  await player.choose("Practise");
  await expect(player.status).toContainText("Practice · 25 December · move 3");
});
