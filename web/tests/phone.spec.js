// What a phone's browser adds: Back, the share sheet, the keyboard, and a link's preview.

import { assemble } from "../tools/assemble.js";
import { expect, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

test("Back closes a dialog, returns a screen, and only then leaves", async ({ player, page, site, portal }) => {
  await page.goto(portal);
  await player.open();
  await player.press("Star Checkers", "Start", "Menu", "Settings", "Done", "Menu");
  await expect(player.controls).toContainText("Back to the game");
  const back = () => page.evaluate(() => history.back());
  await back();
  await expect(player.controls).toContainText("Hint");
  await player.type("4-15");
  await expect(player.status).toContainText("Blue played");
  await player.reload();
  await expect(player.status).toContainText("Blue played");
  await back();
  await expect(player.status).toHaveText("No game is open.");
  expect(page.url()).toBe(site.url);
  await player.press("Games", "Back");
  await player.find("Daily Opening");
  await back();
  await expect(page).toHaveURL(portal);
});

test("Share opens the share sheet, by a second tap if the browser wants one", async ({ player, page, site }) => {
  await page.addInitScript(() => {
    globalThis.sheets = [];
    navigator.share = async (data) => {
      if (globalThis.sheets.push(data) === 1) throw new DOMException("too late", "NotAllowedError");
    };
  });
  await player.open("4-15");
  await player.press("Menu", "Share or export", "Send the link");
  await page.getByRole("button", { name: "Send", exact: true }).tap();
  await expect(page.locator("#copy")).toBeHidden();
  const sheet = { url: expect.stringContaining(`${site.url}#game=`) };
  expect(await page.evaluate(() => globalThis.sheets)).toEqual([sheet, sheet]);
});

test("as on an iPhone: no switch for full screen, and a field takes the focus within the tap", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
    addEventListener("focusin", () => (globalThis.focusedOn ??= globalThis.touching));
    addEventListener("touchend", () => (globalThis.touching = true), { capture: true });
    addEventListener("touchend", () => (globalThis.touching = false));
  });
  // Tall enough to show the names without scrolling.
  await page.setViewportSize({ width: 360, height: 1100 });
  await player.open();
  await player.choose("Settings");
  await expect(player.controls).toContainText("Flat board");
  await expect(player.controls).not.toContainText("Full screen");
  await expect(player.controls.getByRole("button").first()).toHaveCSS("pointer-events", "auto");
  await player.choose("Done", "Starchess", "Friends on one device");
  await page.locator("#table").focus();
  await player.settled();
  const touchPoints = [await player.find("White’s name")];
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await player.settled();
  await page.evaluate(() => delete globalThis.focusedOn);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page.locator("#entry-text")).toBeFocused();
  expect(await page.evaluate(() => globalThis.focusedOn)).toBe(true);
});

test("as on a Mac: a trackpad's pinch zooms, and ⌘Z undoes", async ({ player, page }) => {
  await player.open("4-15");
  await player.settled();
  const width = async () => Math.abs((await player.find("hole 65")).x - (await player.find("hole 57")).x);
  const before = await width();
  await page.mouse.move(180, 200);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(width).toBeGreaterThan(before * 1.1);
  await page.locator("#table").press("Meta+z");
  await expect(player.status).toHaveText(/^Red to move/);
});

test("a browser that is too old is told which would do, and fetches no game", async ({ player, page, site }) => {
  site.broken = /game_bg/;
  await page.addInitScript(() => delete Element.prototype.ariaBusy);
  await page.goto(player.site.url);
  await expect(page.getByRole("alert")).toContainText(/too old.*Firefox 119/);
  expect(await page.evaluate(() => globalThis.starboardHost)).toBeUndefined();
});

test("a link has a picture, a title and a line", async ({ request, site }) => {
  const tag = (html, name) => new RegExp(`property="og:${name}" content="([^"]+)"`).exec(html)[1];
  const html = await (await request.get(site.url)).text();
  expect([tag(html, "title"), tag(html, "description")]).toEqual(["Starboard", expect.stringContaining("Starchess")]);
  expect((await request.get(new URL(tag(html, "image"), site.url).href)).headers()["content-type"]).toBe("image/jpeg");
  for (const address of ["https://example.org/star", "https://example.org/star/", "https://example.org/star/index.html"]) {
    expect(tag(`${assemble(new Map(), "", address).get("index.html")}`, "image")).toBe("https://example.org/star/preview.jpg");
  }
});
