// Languages, their typefaces and the puzzles: fetched only when wanted, and then kept.

import { expect, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

function watchExtras(page) {
  const fetched = new Set();
  page.on("request", (request) => request.url().match(/(?<=extras\/)[^?]+/)?.forEach((path) => fetched.add(path)));
  return fetched;
}

test("a visit in English fetches none, until the puzzles, a name or a language need one", async ({ player, page, site }) => {
  const fetched = watchExtras(page);
  await player.open();
  await page.evaluate(() => navigator.serviceWorker.ready);
  await player.choose("Language", "Done");
  expect([...fetched]).toEqual([]);

  site.broken = /extras/;
  await player.choose("Puzzles");
  await expect(player.controls).toContainText("could not be fetched");
  site.broken = /nothing/;
  await player.choose("Try again", "Puzzle of the day", "Back", "Back", "Language", "Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.evaluate(() => (location.hash = `#record=${encodeURIComponent('[Seat1 "김민준"]')}`));
  await expect(player.status).toContainText("김민준");
  expect([...fetched]).toEqual(["puzzles/puzzles.tsv", "languages/de.ftl", "fonts/noto/korean.otf"]);

  site.isDown = true;
  await player.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(player.status).toContainText("김민준");
  await page.evaluate(() => history.back());
  await player.choose("Sprache", "Français");
  await expect(player.controls).toContainText("Verbindung");
  await player.choose("English", "Done", "Puzzles", "Next for you");
  await expect(player.controls).toContainText("Rated");
});

test.describe(() => {
  test.use({ locale: "ja-JP" });

  test("the page and the game follow the browser's language, failures included", async ({ player, page, site }) => {
    site.broken = /main\.js$/;
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("ダウンロード");

    site.broken = /nothing/;
    const fetched = watchExtras(page);
    await player.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await player.choose("ダイヤモンドゲーム");
    expect([...fetched]).toEqual(["languages/ja.ftl", "fonts/noto/japanese.otf"]);
  });
});
