// Local storage, and the locks that keep two tabs off one game.

import { storageChanged } from "./gridlight.js";

const LOCK = "gridlight-lock:";
const TAB = `gridlight-tab:${Math.random()}`;

// What the browser would not take. It lasts as long as the page, so that it can still be exported.
const unsaved = new Map();
const held = new Set();

// Where storage is forbidden, even naming it throws.
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const load = (key) => unsaved.get(key) ?? attempt((storage) => storage.getItem(key)) ?? undefined;

export const keys = () => [...new Set([...(attempt(Object.keys) ?? []), ...unsaved.keys()])];

export function store(key, text) {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
    return undefined;
  } catch (error) {
    unsaved.set(key, text);
    return error.name === "QuotaExceededError" ? "its storage is full" : "it does not let this site store anything";
  }
}

export function forget(key) {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(key));
}

export function lock(name) {
  if ((load(LOCK + name) ?? TAB) !== TAB) return false;
  attempt((storage) => storage.setItem(LOCK + name, TAB));
  held.add(name);
  return true;
}

export function unlock(name) {
  if (held.delete(name)) forget(LOCK + name);
}

// A tab that is killed cannot unlock its game, but the browser does drop its own kind of lock.
async function sweepLocks() {
  navigator.locks.request(TAB, () => new Promise(() => {})).catch(() => {});
  const alive = (await navigator.locks.query()).held.map(({ name }) => name);
  for (const key of keys()) {
    if (key.startsWith(LOCK) && !alive.includes(load(key))) forget(key);
  }
}

export async function openStorage() {
  await sweepLocks().catch(() => {});
  addEventListener("pagehide", () => held.forEach(unlock));
  // A page that comes back from the history has given its game up, so it starts afresh.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

export function listenToStorage() {
  addEventListener("storage", storageChanged);
}
