// Plays the sample page in Chromium, as `subsoil serve` serves it. With SHOTS set, it leaves screenshots in that folder.
import assert from "node:assert/strict";
import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { chromium, type BrowserContextOptions, type Page } from "playwright-core";
import { DigJson, MinesJson, type Cell } from "subsoil";

const DESKTOP = { viewport: { width: 1200, height: 800 } };
const PHONE = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const NAME = "<i>Zoë</i> & co";

const data = mkdtempSync(join(tmpdir(), "subsoil-page-"));
const children: ChildProcess[] = [];
const errors: Error[] = [];
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
process.on("exit", () => {
  children.forEach((child) => child.kill("SIGKILL"));
  rmSync(data, { recursive: true });
});
let server = await serve();

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});
after(async () => {
  await browser.close();
  children.forEach((child) => child.kill());
});

test("a dig game is played with keys, carries on after a reload, and is ranked once", async () => {
  const page = await open("dig", DESKTOP, true);
  await hold(page, "ArrowDown", 4);
  await hold(page, "ArrowRight", 0.5);
  await page.keyboard.down("Space");
  await page.clock.runFor(150);
  await page.keyboard.up("Space");
  await shoot(page, "dig");
  const score = await text(page, "#hud-left");
  assert.ok(Number(score) > 0);

  await page.reload();
  await sees(page, "Paused");
  await page.clock.runFor(100);
  assert.equal(await text(page, "#hud-left"), score);

  await hold(page, "ArrowLeft", 1);
  await until("the game is over", async () => {
    await pass(page, 5);
    return (await text(page, "#heading")) === "Game over";
  });
  const final = await text(page, "#hud-left");
  await shoot(page, "dig-over");
  await send(page, NAME, "You are number 1");
  await page.waitForSelector("#scores li");
  assert.deepEqual(await page.locator("#scores li > *").allTextContents(), [NAME, final]);

  server.child.kill();
  await once(server.child, "exit");
  server = await serve(new URL(server.address).port);
  await page.goto(server.address);
  await send(page, "Copycat", "This game has been counted already.");
  await page.waitForSelector("#scores li");
  assert.deepEqual(await page.locator("#scores li > *").allTextContents(), [NAME, final]);
});

test("a phone digs with the stick and fires with a second finger", async () => {
  const page = await open("dig", PHONE, true);
  const touch = await fingers(page);
  const stick = await spot(page, "#stick", 0.5, 0.9);
  await touch("touchStart", stick);
  await pass(page, 4);
  await touch("touchStart", stick, await spot(page, "#fire", 0.5, 0.5));
  await page.clock.runFor(50);
  await shoot(page, "dig-phone");
  await page.setViewportSize({ width: 740, height: 360 });
  await page.clock.runFor(20);
  await shoot(page, "dig-phone-wide");
  await touch("touchEnd");
  await page.tap("#pause");

  const { state } = DigJson.resume(await stored(page, "dig")).game;
  assert.ok(state.score > 0);
  assert.equal(state.player.direction, "down");
  assert.match(await stored(page, "dig"), /"inputs":"[^"]*\d:Df/);
});

test("minesweeper is played by touch, keeps its time over a reload, and is ranked", async () => {
  const page = await open("mines", PHONE, true);
  const touch = await fingers(page);
  const game = async () => MinesJson.resume(await stored(page, "mines")).game;
  const centre = async (cell: Cell) => {
    const box = (await page.locator("canvas").boundingBox()) ?? assert.fail();
    return (await game()).view.geometry.fitted(box.x + 8, box.y + 8, box.width - 16, box.height - 16).center(cell);
  };
  do {
    await page.tap("#again");
    await page.tap("canvas");
  } while ((await game()).status === "won");
  const { mines, geometry } = (await game()).board;
  const mine = mines[0] ?? assert.fail();
  await touch("touchStart", await centre(mine));
  await page.clock.runFor(400);
  await touch("touchEnd");
  assert.equal((await game()).view.tile(mine), "flag");

  await page.goto("about:blank");
  await page.clock.fastForward(30_000);
  await page.goto(`${server.address}#mines`);
  await sees(page, "There is none yet.");
  await page.clock.runFor(100);
  assert.equal(await text(page, "#hud-right"), "Mines left: 9");
  await shoot(page, "mines-phone");

  for (const cell of geometry.cells.filter((cell) => !mines.some(({ x, y }) => x === cell.x && y === cell.y))) {
    if ((await game()).view.tile(cell) === "hidden") {
      const { x, y } = await centre(cell);
      await page.touchscreen.tap(x, y);
    }
  }
  await page.clock.runFor(20);
  await shoot(page, "mines-phone-won");
  await send(page, "Ada", "You are number 1");
  await page.waitForSelector("#scores li");
  assert.match(await text(page, "#scores b"), /^30\.\d\d s$/);
});

test("minesweeper is played with keys, and a save that is damaged is set aside", async () => {
  const page = await open("mines", DESKTOP, false);
  await page.evaluate(() => localStorage.setItem("subsoil.mines", "{damaged"));
  await page.reload();
  await sees(page, "Your saved game cannot be read");
  assert.equal(await stored(page, "mines.unreadable"), "{damaged");

  for (const key of ["ArrowUp", "ArrowUp", "f", "ArrowLeft", "Space", "h"]) {
    await page.keyboard.press(key);
  }
  await shoot(page, "mines");
  const { game } = MinesJson.resume(await stored(page, "mines"));
  assert.equal(game.board.isLaid, true);
  assert.notEqual(game.view.tile(3, 3), "hidden");
  assert.ok(game.isAssisted || game.status === "won");
});

test("every picture is served, and one that fails to load stops nothing", async () => {
  const { files } = (await (await fetch(`${server.address}art/art.json`)).json()) as { files: string[] };
  assert.ok(files.includes("creature-seep.png"));
  for (const file of files) {
    const response = await fetch(`${server.address}art/${encodeURIComponent(file)}`, { method: "HEAD" });
    assert.equal(response.status, 200, file);
  }

  const page = await open("mines", DESKTOP, true);
  await page.route("**/art/*", (route) => route.abort());
  await page.click("text=Saltglow");
  await sees(page, "Move or fire to play.");
  await hold(page, "ArrowDown", 4);
  assert.ok(Number(await text(page, "#hud-left")) > 0);

  await page.unrouteAll();
  const loaded = page.waitForResponse("**/creature-seep.png");
  await pass(page, 3);
  assert.equal((await loaded).status(), 200);
});

test("the page joins a desktop's match, and takes its seat again after a reload", async () => {
  const host = await subsoil(/ws:\/\/\S+(?= )/, "host", "saltglow", "--bot", "--json", "--port", "0", "--code", "salt");
  const page = await open("match", DESKTOP, false);
  await page.fill("#address", host.address);
  await page.fill("#code", "pepper");
  await page.keyboard.press("Enter");
  await sees(page, "The code is wrong");
  await shoot(page, "match-refused");

  await page.fill("#code", "salt");
  await page.keyboard.press("Enter");
  await sees(page, "Player 2");
  await page.reload();
  await sees(page, "Player 2");
  await page.keyboard.down("ArrowDown");
  await until("the host confirms the page's digging", () => /"kind":"dig".*"seat":1/.test(host.output()));
  await shoot(page, "match");

  host.child.kill();
  await sees(page, "The match ended after");
});

/** Starts a command, and waits for the address that it prints. */
async function subsoil(pattern: RegExp, ...args: string[]) {
  const child = spawn("java", ["dev.subsoil.examples.Main", ...args, "--data", data]);
  children.push(child);
  let output = "";
  [child.stdout, child.stderr].forEach((stream) => stream.on("data", (chunk) => (output += chunk)));
  await until(`${args[0]} listens`, () => pattern.test(output) || child.exitCode !== null);
  return { child, address: pattern.exec(output)?.[0] ?? assert.fail(output), output: () => output };
}

function serve(port = "0") {
  return subsoil(/http:\/\/\S+\/(?=\s)/, "serve", "--port", port);
}

/** With its own clock, a page's time passes only when the test says so. */
async function open(screen: string, device: BrowserContextOptions, ownClock: boolean) {
  const page = await (await browser.newContext(device)).newPage();
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => errors.push(error));
  page.on("response", (response) => response.status() === 404 && errors.push(new Error(`no ${response.url()}`)));
  if (ownClock) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
  }
  await page.goto(`${server.address}#${screen}`);
  await page.waitForSelector(`body[data-screen=${screen}]`);
  return page;
}

async function until(what: string, holds: () => boolean | Promise<boolean>) {
  for (const start = Date.now(); !(await holds()); await new Promise((go) => setTimeout(go, 20))) {
    assert.ok(Date.now() - start < 240_000, `waited too long until ${what}`);
  }
}

/** Plays in the longest frames that the page takes. */
async function pass(page: Page, seconds: number) {
  for (let frame = 0; frame < seconds * 4; frame++) {
    await page.clock.fastForward(250);
  }
}

async function hold(page: Page, key: string, seconds: number) {
  await page.keyboard.down(key);
  await pass(page, seconds);
  await page.keyboard.up(key);
}

async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  return (type: "touchStart" | "touchEnd", ...points: { x: number; y: number }[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
}

async function spot(page: Page, selector: string, across: number, down: number) {
  const box = (await page.locator(selector).boundingBox()) ?? assert.fail(`${selector} is not shown`);
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}

async function send(page: Page, name: string, answer: string) {
  await page.fill("#name", name);
  await page.click("#send button");
  await sees(page, answer);
}

function sees(page: Page, words: string) {
  return page.getByText(words).waitFor();
}

async function text(page: Page, selector: string) {
  return (await page.textContent(selector)) ?? "";
}

function stored(page: Page, key: string) {
  return page.evaluate((key) => localStorage.getItem(`subsoil.${key}`) ?? "", key);
}

async function shoot(page: Page, name: string) {
  if (process.env.SHOTS) {
    await page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });
  }
}
