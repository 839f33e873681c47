// What the browser does behind the game's back, and what the game leaves running in it.

import { AGAINST_EASY, Player, expect, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

test("an absence is not charged to the clock", async ({ player, page }) => {
  // A driven page is never hidden, so this hides it as a browser does: an event, and no frames.
  await page.addInitScript(() => {
    const [request, held] = [requestAnimationFrame, []];
    let isHidden = false;
    Object.defineProperty(document, "hidden", { get: () => isHidden });
    window.requestAnimationFrame = (frame) => request((time) => (isHidden ? held.push(frame) : frame(time)));
    globalThis.setHidden = (isWanted) => {
      isHidden = isWanted;
      document.dispatchEvent(new Event("visibilitychange"));
      for (const frame of held.splice(0)) request(frame);
    };
  });
  const look = () =>
    page.evaluate(() => ({ at: performance.now(), left: Number(localStorage["starboard.saves/game.1"].match(/Clocks\D+(\d+)/)?.[1]) }));
  const lookAfter = async (milliseconds, earlier) => {
    await expect.poll(async () => (await look()).left, { intervals: [50] }).toBeLessThan(earlier - milliseconds);
    return look();
  };
  await player.open('[Setup "KNBQR/RQBNK"][TimeControl "3600+0"] 12-14 26-24');
  await lookAfter(0, 3_600_000);
  // Whatever is saved now may be behind by a second and a frame's gap of two.
  const [before, mostLag] = [await look(), 3000];
  let away = 0;
  for (let absences = 0; absences < 4; absences++) {
    away += await page.evaluate(async () => {
      globalThis.setHidden(true);
      const since = performance.now();
      await new Promise((resolve) => setTimeout(resolve, 3000));
      const absence = performance.now() - since;
      globalThis.setHidden(false);
      return absence;
    });
    await lookAfter(0, (await look()).left);
  }
  const after = await lookAfter(0, (await look()).left);
  expect(before.left - after.left).toBeLessThanOrEqual(after.at - before.at - away + mostLag);
});

test("nothing is drawn while the computer thinks, and the audio device is let go when idle or muted", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { resume, suspend } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      globalThis.holdsAudio = true;
      return resume.call(this);
    };
    AudioContext.prototype.suspend = function () {
      globalThis.holdsAudio = false;
      return suspend.call(this);
    };
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.sounds = 0;
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.sounds += this.buffer.getChannelData(0).some((sample) => sample !== 0);
      start.call(this);
    };
    // The computer's answer is held back until the test lets it through.
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (!request.lines) return postMessage.call(this, request);
      globalThis.letThink = () => postMessage.call(this, request);
    };
  });
  const audio = () => page.evaluate(() => ({ isHeld: globalThis.holdsAudio, sounds: globalThis.sounds }));
  await player.open(AGAINST_EASY);
  await player.type("4-15");
  await expect(player.status).toContainText("Red played 4-15.");
  await page.waitForFunction(() => globalThis.letThink);
  await player.settled();
  await page.evaluate(() => globalThis.letThink());
  await expect(player.status).toContainText("Blue played");
  await player.settled();
  await expect.poll(async () => (await audio()).isHeld).toBe(false);
  const { sounds } = await audio();
  expect(sounds).toBeGreaterThan(0);

  await page.locator("#table").press("m");
  await player.settled();
  await player.type("6-19");
  await expect(player.status).toContainText("Red played 6-19.");
  await player.settled();
  expect(await audio()).toEqual({ isHeld: false, sounds });
});

test("the browser is asked to keep the saves, and Safari's seven days are told of once, after play", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    const { persist } = StorageManager.prototype;
    StorageManager.prototype.persist = function () {
      globalThis.hasAsked = true;
      return persist.call(this);
    };
  });
  await player.open();
  await player.choose("Star Checkers", "Start");
  await expect(player.status).toContainText("Your move");
  await player.type("4-15");
  await expect(player.status).toContainText("Blue played");
  expect(await page.evaluate(() => globalThis.hasAsked)).toBe(true);
  await expect(player.status).not.toContainText("seven days");

  await player.choose("Menu", "Home");
  await expect(player.status).toContainText(/seven days.*install/);
  await expect(player.controls).toContainText("Export all saves");
  await player.reload();
  await player.choose("Menu", "Home");
  await expect(player.status).toHaveText("No game is open.");
});

test("inside another site's frame, the end of a game brings a warning", async ({ player, page, site, portal }) => {
  const record = encodeURIComponent('[FEN "R5,K8,k10 w"]');
  // egui's hidden field asks for the focus, which a frame may not have unasked.
  site.expectedError = /Blocked autofocusing/;
  await page.goto(portal);
  await page.setContent(`<iframe src="${site.url}#record=${record}" width="340" height="600"></iframe>`);
  const framed = new Player(page.frameLocator("iframe"), player.site, true);
  await framed.ready();
  await expect(framed.status).not.toContainText("another site");
  await framed.type("8-15");
  await expect(framed.status).toContainText("inside another site’s page");
});

test("a game that the browser cannot compile is not blamed on the connection", async ({ player, page }) => {
  // The whole file arrives, with a version that no browser knows.
  await page.addInitScript(() => {
    const { compileStreaming } = WebAssembly;
    WebAssembly.compileStreaming = async (response) => {
      const bytes = new Uint8Array(await response.arrayBuffer());
      bytes[4] = 99;
      return compileStreaming(new Response(bytes, response));
    };
  });
  await page.goto(player.site.url);
  await expect(page.getByRole("alert")).toContainText("This browser could not start the game");
});

test("a graphics error is explained, and trying again finds the game", async ({ player, page, site }) => {
  site.expectedError = /maximum supported texture size|exceeds the limit/;
  await page.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  });
  await player.open("4-15");
  const size = page.viewportSize();
  await page.setViewportSize({ width: 4200, height: 200 });
  await expect(page.getByRole("alert")).toContainText("The graphics have failed");
  await page.setViewportSize(size);
  await page.getByRole("button", { name: "Try again" }).click();
  await player.ready();
  await expect(player.status).toContainText("Red played 4-15.");
});
