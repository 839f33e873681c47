// Loading, links, typed moves and a lost graphics context.

import { expect, test } from "./support.js";

test("a link opens its game and leaves the address; typed moves play; text stays text", async ({ player, page }) => {
  await player.open('[Setup "KNBQR/RQBNK"][Seat1 "<b>A & B+</b> 100%"] 12-14');
  expect(page.url()).toBe(player.site.url);
  await expect(player.status).toContainText("<b>A & B+</b> 100% played 12-14.");
  await expect(page.locator("#status *")).toHaveCount(0);

  await player.type("10-8");
  await expect(player.status).toContainText("The rook cannot pass over another man.");
  await player.type("26 – 24");
  await expect(player.position).toContainText("p24");

  await page.evaluate(() => (location.hash = "#record=4-61%"));
  await expect(player.status).toContainText("The link could not be opened. The fault is in line 1");
  await player.reload();
  await expect(player.status).toContainText("Black played 26-24.");
});

test("a failed download gets a message and a retry; the curtain shows progress", async ({ player, page, site }) => {
  for (const broken of [/main\.js$/, /links\.js$/, /game_bg\.wasm$/]) {
    site.broken = broken;
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await expect(page.locator("body")).not.toHaveAttribute("data-ready");
  }
  site.broken = /nothing/;
  await page.getByRole("button", { name: "Try again" }).click();
  await player.ready();
  await expect(page.locator("#curtain")).toBeHidden();
  await expect(page.locator("#progress")).toHaveJSProperty("value", 1);
});

test("a browser without WebGL2 is told so", async ({ player, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(player.site.url);
  await expect(page.getByRole("alert")).toContainText("needs WebGL2");
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
});

test("with storage blocked it plays on and says so, and a lost context recovers the position", async ({ player, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await player.open("*");
  await expect(player.status).toContainText("blocks storage");
  await player.type("4-15");
  await expect(player.status).toContainText("Red played 4-15.");
  const position = await player.position.textContent();

  const reloaded = page.waitForEvent("load");
  await page.locator("#table").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await reloaded;
  await player.ready();
  await expect(player.position).toHaveText(position);
  await player.type("112-103");
  await expect(player.status).toContainText("Blue played 112-103.");
});
