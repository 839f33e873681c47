// Two real pages, and the real server that serves them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { DIST, PROGRAMS, Player, chooseMove, expect, test as base } from "./support.js";

const SERVER = path.join(PROGRAMS, "starboard-server");

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const data = fs.mkdtempSync(path.join(os.tmpdir(), "starboard-"));
    const server = {
      port: 0,
      async start() {
        this.process = spawn(SERVER, ["--listen", `127.0.0.1:${this.port}`, "--data-dir", data, "--site", DIST]);
        this.port = /:(\d+)/.exec(await once(this.process.stdout, "data"))[1];
        // The browser is told that this name is this machine, but treats it as it does a home network.
        this.url = `http://home.test:${this.port}/`;
      },
      async kill() {
        this.process.kill("SIGKILL");
        await once(this.process, "exit");
      },
    };
    await server.start();
    await use(server);
    await server.kill();
    fs.rmSync(data, { recursive: true });
  },

  // Each has a browser profile of their own.
  newPlayer: async ({ browser, server, viewport, deviceScaleFactor }, use) => {
    const [contexts, faults] = [[], []];
    await use(async () => {
      const context = await browser.newContext({ viewport, deviceScaleFactor, hasTouch: true, isMobile: true, reducedMotion: "reduce" });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
      await context.addInitScript(() => {
        globalThis.starboardChart = {};
        globalThis.WebSocket = class extends WebSocket {
          constructor(url) {
            super(url);
            globalThis.socket = this;
          }
        };
      });
      return new Player(await context.newPage(), server, true);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

async function giveName(player, name) {
  await player.press("Your name");
  await player.page.getByRole("textbox", { name: "Your name" }).fill(name);
  await player.page.keyboard.press("Enter");
  await player.settled();
}

test("a whole game on plain HTTP, through a reload, a dropped socket, a silent server and a restart", async ({ newPlayer, server }) => {
  const [ann, bo] = [await newPlayer(), await newPlayer()];
  await ann.open();
  expect(await ann.page.evaluate(() => isSecureContext)).toBe(false);
  await ann.press("Play a friend");
  await giveName(ann, "<b>Ann</b>");
  await ann.choose("House rules", "3 marbles for Red", "3 marbles for Blue", "Done", "Invite", "Send the invitation");
  await expect(ann.page.locator("#copy-text")).toHaveValue(new RegExp(`^${server.url}#room=\\w{24}$`));
  const link = await ann.page.locator("#copy-text").inputValue();
  await ann.page.getByRole("button", { name: "Close" }).click();

  await bo.page.goto(link);
  await bo.ready();
  await giveName(bo, "Bo");
  await bo.press("Sit as Blue");
  await expect(bo.status).toContainText("<b>Ann</b> to move");
  await expect(ann.page).toHaveTitle("Your move · Starboard");
  await expect(bo.page).toHaveTitle("Starboard");
  await expect(bo.page.locator("b")).toHaveCount(0);

  const troubles = [
    () => bo.reload(),
    () => ann.page.evaluate(() => globalThis.socket.close()),
    async () => {
      await server.kill();
      await expect(ann.status).toContainText("Cut off");
      await server.start();
    },
  ];
  for (let ply = 0; !(await ann.status.textContent()).includes("win"); ply++) {
    const [mover, other] = ply % 2 ? [bo, ann] : [ann, bo];
    await troubles[ply - 1]?.();
    await expect(mover.status).toContainText("Your move");
    const before = await mover.position.textContent();
    if (ply === 6) server.process.kill("SIGSTOP");
    await mover.type(chooseMove(before, "master", { HouseRules: "head-start" }));
    await expect(mover.position).not.toHaveText(before);
    if (ply === 6) await expect(mover.status).toContainText(/played .* Cut off/);
    server.process.kill("SIGCONT");
    await expect(other.position).toHaveText(await mover.position.textContent());
  }
  const [winner, loser, name] = (await ann.status.textContent()).includes("You win!") ? [ann, bo, "<b>Ann</b>"] : [bo, ann, "Bo"];
  await expect(winner.status).toContainText("You win!");
  await expect(loser.status).toContainText(`${name} wins`);
  await expect(bo.position).toHaveText(await ann.position.textContent());
  await bo.choose("Home", "Games");
  await expect(bo.controls).toContainText("<b>Ann</b> v Bo");
  expect(bo.page.url()).toBe(server.url);
});

test("a site with no server says so of an invitation, and asks nothing of anybody", async ({ player, page, site }) => {
  await page.goto(`${site.url}#room=0123456789abcdef01234567&server=${site.foreignUrl}`);
  await player.ready();
  await expect(player.status).toContainText("this site has no server");
  await expect(player.controls).toContainText("Daily Opening");
  await expect(player.controls).not.toContainText("Play a friend");
});
