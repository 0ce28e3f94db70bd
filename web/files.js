// Files and text on their way in and out: the picker, drops, the clipboard, links and downloads.

import { openFile, openText, pressPaste, tell, warn } from "./gridlight.js";

// A phone has little memory, and no puzzle, lesson or photo is larger.
const MOST_MEGABYTES = 100;
// What was pasted waits this long for the app to ask for it, which it will not if a field took it.
const PASTE_LASTS_MS = 3000;
// A download has begun by then.
const LINK_LASTS_MS = 60_000;

let pasted;

async function open(file, name = file.name) {
  if (file.size > MOST_MEGABYTES * 1e6) return warn(`${name}: a browser opens files of up to ${MOST_MEGABYTES} MB`);
  try {
    openFile(name, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    warn(`${name}: ${error.message}`);
  }
}

const contents = (transfer) => transfer.files[0] ?? transfer.getData("text/plain");
const take = (content) => (typeof content === "string" ? openText(content) : open(content));

export function pick() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files[0] && open(input.files[0]));
  input.click();
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LASTS_MS);
}

export async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    tell(`copied ${what}`);
  } catch {
    prompt(`The browser does not let Gridlight copy ${what}. Here it is:`, text);
  }
}

export async function paste() {
  if (performance.now() - pasted?.time < PASTE_LASTS_MS) return take(pasted.content);
  try {
    const [item] = await navigator.clipboard.read();
    if (item.types.includes("image/png")) open(await item.getType("image/png"), "The clipboard");
    else openText(await (await item.getType("text/plain")).text());
  } catch {
    warn("The clipboard is empty, or the browser does not let Gridlight read it");
  }
}

// The link leaves the address, or a reload would start its game again.
function openLink() {
  if (!/^#v\d/.test(location.hash)) return;
  openText(location.hash.includes("-") ? location.hash : `${location.hash}-`);
  history.replaceState(null, "", location.pathname + location.search);
}

export function listenForFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(contents(event.dataTransfer));
  });
  addEventListener("paste", (event) => {
    pasted = { content: contents(event.clipboardData), time: performance.now() };
    pressPaste();
  });
  addEventListener("hashchange", openLink);
  openLink();
}
