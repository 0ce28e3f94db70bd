// The built site, by touch, at a phone's size.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as rest } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { SIDEWAYS, filming, phone, until } from "./phone.js";

const PAGE = "tests/fixtures/pages/printed.png";
const INK = [0x1d, 0x62, 0xe0];
const READ = /30 givens/;
const [PUZZLE, GAME, LESSON, MAZE] = readFileSync("tests/fixtures/links-v1.txt", "utf8").trim().split("\n").map((link) => new URL(link).hash);

const moves = async (tab) => (await tab.games())[0]?.moves ?? [];
const plays = (tab, count) => until(`${count} moves are stored`, async () => (await moves(tab)).length === count);
const shifted = ({ x, y }, across, down = 0) => ({ x: x + across, y: y + down });

async function cell(tab, row, column) {
  const { x, y, width, height } = await tab.settled(new RegExp(`^Row ${row}, column ${column}:`));
  return { x: x + width / 2, y: y + height / 2 };
}

async function enter(tab, row, column, digit) {
  const { x, y } = await cell(tab, row, column);
  await tab.page.touchscreen.tap(x, y);
  await tab.tap(new RegExp(`^${digit} `));
}

async function fromMenu(tab, label) {
  await tab.tap("Menu");
  await tab.tap(label);
}

test("the site is within its sizes", (t) => {
  const megabytes = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/web/${name}`)).length / 1e6, 0);
  const all = readdirSync("dist/web");
  const first = megabytes(all.filter((name) => !/^(digits|recogni)/.test(name)));
  t.diagnostic(`${first.toFixed(2)} MB before the first game, and ${megabytes(all).toFixed(2)} MB in all`);
  assert(first <= 8 && megabytes(all) <= 14);
});

test("a game is played by touch, sleeps, and outlasts a reload and a second tab", async (t) => {
  const { open } = await phone(t, { deviceScaleFactor: 2 });
  const tab = await open();
  assert.equal(await tab.page.$eval("canvas", (canvas) => canvas.width), 720);
  await enter(tab, 1, 3, 4);
  await tab.drag([await cell(tab, 3, 4), await cell(tab, 3, 6)]);
  await tab.tap(/^2 /);
  await plays(tab, 2);
  const played = await moves(tab);
  assert.deepEqual(played.map(({ cells }) => cells.length), [1, 3]);
  await tab.tap("Hint");
  await tab.shoot("play");

  await tab.reload();
  await tab.says(/^4 6 left/);
  const second = await open();
  await second.says(/playing a copy/);
  await second.tap("Dismiss");
  await enter(second, 1, 4, 6);
  await plays(second, 3);
  assert.deepEqual((await second.games())[1].moves, played);

  await second.tap("Pause");
  await second.says("Paused");
  const countFrames = () => {
    window.drawn = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (window.drawn++, ask(draw));
  };
  await until("it sleeps", async () => {
    await second.page.evaluate(countFrames);
    await rest(1500);
    return second.page.evaluate(() => window.drawn === 0);
  });
});

test("a worker makes a puzzle, and a link and a backup carry it elsewhere", async (t) => {
  const here = await phone(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const tab = await here.open();
  await enter(tab, 1, 3, 4);
  await fromMenu(tab, "New");
  await tab.tap("Killer");
  await tab.tap(/^Easy/);
  const killer = await until("there is a Killer", async () => (await tab.games()).find(({ puzzle }) => puzzle.constraints));
  await fromMenu(tab, "Share");
  await tab.says(/QR code/);
  await tab.says(/opied the link/);
  await tab.shoot("share");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert(link.startsWith(here.site.address));
  await tab.tap("Close");
  await fromMenu(tab, "Settings");
  await tab.drag([{ x: 180, y: 480 }, { x: 180, y: 200 }]);
  const backup = await tab.download("Export to a file");
  await tab.page.close();

  const other = await (await phone(t)).open(new URL(link).hash);
  await until("the link opens", async () => JSON.stringify((await other.games())[0]?.puzzle) === JSON.stringify(killer.puzzle));
  await other.tap("Menu");
  await other.choose("Open", backup);
  await other.says(/added 1 game/);
});

test("a lesson opens from its link, and a damaged link says so", async (t) => {
  const { open, site } = await phone(t);
  const tab = await open(LESSON);
  await tab.says(/^Step 0 of/);
  await tab.tap("Step on");
  await tab.says(/^Step 1 of/);
  await tab.shoot("lesson");
  await fromMenu(tab, "Export");
  await tab.says("Save as GIF");
  assert.equal(await tab.find(/MP4/), undefined);
  const slides = await tab.download("Slides, as PDF");
  assert.equal(slides.buffer.subarray(0, 4).toString(), "%PDF");
  await tab.page.setViewportSize(SIDEWAYS);
  await tab.tap("Step back");
  await tab.says(/^Step 0 of/);
  await tab.shoot("lesson-sideways");
  await tab.visit(site.address + GAME);
  await until("the game opens", async () => (await moves(tab)).length > 0);
  await tab.shoot("play-sideways");
  await tab.visit(site.address + PUZZLE.slice(0, -7));
  await tab.says(/damaged or cut short/);
});

test("a maze is made, pinched and searched, and one opens from a link", async (t) => {
  const { open, site } = await phone(t, { colorScheme: "light" });
  const tab = await open();
  await tab.tap("Maze");
  await tab.says(/^Step \d+ of \d+$/);
  await tab.tap("Finish at once");
  await tab.says(/^Step (\d+) of \1$/);
  await tab.shoot("maze");
  const middle = { x: 180, y: 230 };
  await tab.drag(...[-1, 1].map((side) => [shifted(middle, side * 20), shifted(middle, side * 70)]));
  await tab.tap("Fit");
  await tab.page.setViewportSize(SIDEWAYS);
  await tab.visit(site.address + MAZE);
  await tab.says(/A\*/);
  await tab.shoot("maze-sideways");
});

test("a puzzle is pasted, and a file is dropped", async (t) => {
  const { open } = await phone(t, { permissions: ["clipboard-read", "clipboard-write"], isMobile: false, hasTouch: false });
  const tab = await open();
  const givens = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), givens);
  await tab.page.keyboard.press("Control+v");
  await until("the puzzle is in Play", async () => (await tab.games())[0]?.puzzle.givens === givens);
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "<b>lesson.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, readFileSync("tests/fixtures/lesson-v1.json", "utf8"));
  await tab.says(/^Step 0 of/);
});

test("the overlay follows a camera", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "gridlight-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const clip = join(folder, "page.y4m");
  const filter = "scale=400:-2,pad=640:480:(ow-iw)/2:(oh-ih)/2:gray,rotate=0.05*sin(t*PI):c=gray";
  execFileSync("ffmpeg", ["-v", "error", "-loop", "1", "-r", "10", "-i", PAGE, "-t", "2", "-vf", filter, "-pix_fmt", "yuv420p", clip]);
  const { open, site } = await phone(t, { flags: filming(clip), serviceWorkers: "block" });
  const tab = await open();
  await tab.says("Camera");
  assert(!site.asked.some((name) => /^(digits|recogni)/.test(name)));
  await tab.tap("Camera");
  await tab.says(READ);
  await tab.tap("Solution");
  await until("the solution is on the picture", async () => (await tab.count(INK)) > 100);
  await tab.shoot("camera");
  await tab.page.setViewportSize(SIDEWAYS);
  await tab.shoot("camera-sideways");
  await tab.tap("Play this puzzle");
  await until("the puzzle is in Play", async () => (await tab.games()).length === 2);
});

test("a camera that is denied leaves the photo, offline too, and an update keeps the game", async (t) => {
  const { open, site, context } = await phone(t, { flags: ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream=deny"] });
  const tab = await open();
  await enter(tab, 1, 3, 4);
  await plays(tab, 1);
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  const screen = await context.newCDPSession(tab.page);
  assert.deepEqual((await screen.send("Page.getAppManifest")).errors, []);

  site.edits.set("offline.js", (text) => text.replace(/VERSION = "/, "$&newer "));
  site.edits.set("index.html", (text) => text.replace('lang="en"', 'lang="en-GB"'));
  await tab.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await until("the update has come", () => tab.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)));
  await tab.page.reload({ waitUntil: "commit" });
  await tab.page.waitForSelector("html[lang=en-GB] #cover", { state: "attached" });

  site.close();
  await tab.reload();
  await tab.says(/^4 6 left/);
  await tab.tap("Camera");
  await tab.says(/not allowed to use the camera/);
  await tab.shoot("denied");
  await tab.choose("Open a picture", PAGE);
  await tab.says(READ);
});

test("a camera that is missing or busy says so, and is used once it is free", async (t) => {
  const { open, context } = await phone(t, { flags: ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"] });
  await context.addInitScript(() => {
    // A tab is blank at first, and then has no cameras at all.
    if (!navigator.mediaDevices) return;
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.refusal = "NotFoundError";
    navigator.mediaDevices.getUserMedia = (wish) => (window.refusal ? Promise.reject(new DOMException("", window.refusal)) : ask(wish));
  });
  const tab = await open();
  const refuse = (name) => tab.page.evaluate((refusal) => (window.refusal = refusal), name);
  await tab.tap("Camera");
  await tab.says(/No camera was found/);
  await tab.says("Open a picture");
  await refuse("NotReadableError");
  await tab.says(/Another program is using the camera/);
  await tab.shoot("busy");
  await refuse(undefined);
  await tab.says(/Hold up a Sudoku/);
  assert.equal(await tab.find(/Another program/), undefined);
});

test("a browser that stores nothing, or has no WebGL 2, is told so", async (t) => {
  const { open, context, site } = await phone(t);
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  const tab = await open();
  await enter(tab, 1, 3, 4);
  await tab.says(/storage is full/);
  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.page.goto(`${site.address}index.html`);
  await tab.page.getByText("needs WebGL 2").waitFor();
});
