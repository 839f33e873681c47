// The saves in IndexedDB: getting there, staying there, and doing without.

import fs from "node:fs";
import { GOLDEN_DAYS, Player, exported, expect, resultLink, test } from "./support.js";

const FORMAT_1 = fs.readFileSync(new URL("../../tests/game/fixtures/store-v1.ron", import.meta.url), "utf8");
const OLD_SAVES = Object.fromEntries([...FORMAT_1.matchAll(/^ {4}"(.+?)": r#"(.+)"#,$/gm)].map(([, key, text]) => [key, text]));

test.use({ reducedMotion: "reduce" });

const localKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).flatMap((key) => key.match(/^starboard\.saves\/((game|day)\..*)/)?.[1] ?? []).sort());

// Local storage as the first release left it.
function leaveOldSaves(page) {
  return page.addInitScript((saves) => {
    if (localStorage.length > 0) return;
    for (const [key, text] of Object.entries(saves)) localStorage[`starboard.saves/${key}`] = JSON.stringify(text);
  }, OLD_SAVES);
}

async function expectOldSavesWhole(player) {
  await expect(player.status).toContainText("played 26-24.");
  const backup = await exported(player, "Menu", "Home", "Games", "Transfer");
  for (const part of ["1. 4-15 112-103 0-1", "2. 5-6 9-8 *", 'name:"Ann"', "Won(28)", 'theme:"Maple"']) expect(backup).toContain(part);
}

// An export of finished games, each a little over 2,000 bytes.
function importGames(page, count) {
  const record = (seed) => JSON.stringify(`[Seed "${seed}"][Event "${"x".repeat(1990)}"] 4-15 1-0`);
  const games = Array.from({ length: count }, (_, index) => `(record:${record(index + 1)},viewed:1,nearest:0)`);
  const buffer = Buffer.from(`(version:1,value:(settings:(),games:[${games}],recent:[],days:{}))`);
  return page.locator("#open-file").setInputFiles({ name: "saves.ron", mimeType: "text/plain", buffer });
}

const countGames = (backup) => backup.match(/4-15 1-0/g).length;

test("old saves move to the archive, and a move that is cut short loses nothing", async ({ player, page }) => {
  await leaveOldSaves(page);
  await page.addInitScript(() => {
    if (sessionStorage.wasCut) return;
    const { put } = IDBObjectStore.prototype;
    // The transaction is kept busy, so that it is still open when the page goes.
    IDBObjectStore.prototype.put = function (text, key) {
      sessionStorage.wasCut = true;
      const again = () => (this.get(key).onsuccess = again);
      again();
      return put.call(this, text, key);
    };
  });
  await player.open();
  expect(await page.evaluate(() => sessionStorage.wasCut)).toBe("true");
  expect(await localKeys(page)).toEqual(["day.2026-12-25", "game.1", "game.2"]);

  await player.reload();
  await expect.poll(() => localKeys(page)).toEqual(["game.2"]);
  await player.reload();
  await expectOldSavesWhole(player);

  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await player.reload();
  await expect(player.status).toContainText("will not open your older games");
});

test("an import larger than local storage outlasts closing the page as soon as it is reported", async ({ player, page, context, site }) => {
  await player.open();
  await importGames(page, 3000);
  await expect(player.status).toContainText("3000 new games");
  await page.close();

  const later = new Player(await context.newPage(), site, true);
  await later.open();
  const backup = await exported(later, "Games", "Transfer");
  expect(backup.length).toBeGreaterThan(6e6);
  expect(countGames(backup)).toBe(3000);
  await expect(later.status).not.toContainText("Not saved");
});

test("without IndexedDB, local storage takes what it can and keeps room for play", async ({ player, page }) => {
  await leaveOldSaves(page);
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    // Other sites of the same origin have left about half a megabyte.
    localStorage.filler = "x".repeat(4_700_000);
  });
  await player.open();
  await expectOldSavesWhole(player);
  await importGames(page, 300);
  await expect(player.status).toContainText(/Not saved.*could not store/);
  const stored = Number((await player.status.textContent()).match(/(\d+) new games/)[1]);
  expect(stored).toBeGreaterThan(100);
  expect(await localKeys(page)).toHaveLength(stored + 3);

  await page.evaluate(() => (location.hash = "#record=7-16"));
  await expect(player.status).toContainText("Red played 7-16.");
  await player.reload();
  await expect(player.status).toContainText("Red played 7-16.");
});

test("a friend's result that is opened in a second tab shows in the first, and so does an import", async ({ player, page, context, site }) => {
  const [{ date, red }] = GOLDEN_DAYS;
  await context.addInitScript((date) => {
    globalThis.Date = class extends Date {
      constructor(...given) {
        super(...(given.length ? given : [`${date}T12:00`]));
      }
    };
  }, date);
  await page.goto(site.url + resultLink("Ann", red.length + 2));
  await expect(player.controls).toContainText("Par: ");

  // The second tab sends the day to the archive as it starts.
  const other = new Player(await context.newPage(), site, true);
  await other.page.goto(site.url + resultLink("Bo", red.length + 2));
  await expect(other.controls).toContainText("Bo: ");
  await expect(player.controls).toContainText(/Ann: .*Bo: /);

  const moves = red.join(" ");
  const day = `(own:None,practised:false,par:None,friends:[(name:"Cy",moves:"${moves}",standing:Won(${red.length + 2}))])`;
  const games = Array.from({ length: 20 }, (_, index) => `(record:"[Seed \\"${index + 1}\\"] 4-15 1-0",viewed:1,nearest:0)`);
  const buffer = Buffer.from(`(version:1,value:(settings:(),games:[${games}],recent:[],days:{"${date}":${day}}))`);
  await other.page.locator("#open-file").setInputFiles({ name: "saves.ron", mimeType: "text/plain", buffer });
  await expect(player.controls).toContainText(/Ann: .*Bo: .*Cy: /);
  await expect.poll(() => localKeys(page)).toEqual([]);
  expect(countGames(await exported(player, "Back", "Games", "Transfer"))).toBe(20);
});
