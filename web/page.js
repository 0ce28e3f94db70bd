// The cover, the alarm, the fullscreen, and what the browser knows of its user.

import { pageChanged, wake } from "./gridlight.js";

const queries = new Map();
let alarm;
let announce;

export const revealed = new Promise((resolve) => (announce = resolve));

export function reveal() {
  document.getElementById("cover").hidden = true;
  document.querySelector("canvas").focus();
  announce();
}

export function halt(message) {
  const cover = document.getElementById("cover");
  cover.hidden = false;
  cover.querySelector("progress").hidden = true;
  cover.querySelector("p").textContent = message;
}

export function crash(cause) {
  console.error(cause);
  halt("Gridlight has stopped on an internal error. Your game is saved: reload to go on.");
}

export function setAlarm(wait) {
  clearTimeout(alarm);
  if (wait !== undefined) alarm = setTimeout(wake, Math.ceil(wait));
}

export function matches(query) {
  if (!queries.has(query)) {
    queries.set(query, matchMedia(query));
    queries.get(query).addEventListener("change", pageChanged);
  }
  return queries.get(query).matches;
}

export const address = () => location.origin + location.pathname;

export const isFullscreen = () => Boolean(document.fullscreenElement);

// If the browser refuses, the app is told how things stand.
export function setFullscreen(isOn) {
  const asked = isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  Promise.resolve(asked).then(pageChanged, pageChanged);
}

// The canvas swallows every key, and these are the browser's own.
function isBrowsers(event) {
  const isShortcut = event.ctrlKey || event.metaKey;
  return ["F5", "F12"].includes(event.key) || (isShortcut && ["r", "v"].includes(event.key.toLowerCase()));
}

// A browser that emulates a phone gives the screen's own pixels for the phone's. Without that
// measure, winit goes by the pixel ratio, as it does in Safari.
export async function distrustEmulatedPixels() {
  const [entry] = await new Promise((resolve) => new ResizeObserver(resolve).observe(document.querySelector("main")));
  const pixels = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(pixels - entry.contentRect.width * devicePixelRatio) > 2) {
    delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  }
}

export function listenToPage() {
  addEventListener("keydown", (event) => isBrowsers(event) && event.stopPropagation(), { capture: true });
  document.addEventListener("fullscreenchange", pageChanged);
  // A phone's keyboard types into a hidden field, which would not wake the app.
  for (const kind of ["input", "keyup", "compositionend"]) document.addEventListener(kind, wake);
  // A phone takes the graphics from a tab that is out of sight. All that matters is stored.
  document.querySelector("canvas").addEventListener("webglcontextlost", () => {
    halt("The browser has taken the graphics away. Reload to go on.");
    document.addEventListener("visibilitychange", () => location.reload());
  });
}
