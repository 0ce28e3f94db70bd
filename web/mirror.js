// The canvas's words and buttons as unseen elements, for screen readers.

import { pressAt } from "./gridlight.js";

// A playing search changes its words in every frame.
const REFRESH_MS = 200;

let latest;
let timer;

function describe(element, { text, isButton, isOff, place: [left, top, width, height] }) {
  element.textContent = text;
  element.role = isButton ? "button" : "paragraph";
  element.ariaDisabled = isOff ? "true" : null;
  element.onclick = isButton ? () => pressAt(left + width / 2, top + height / 2) : null;
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
}

// Elements are reused, so that a screen reader keeps its place.
function refresh() {
  timer = undefined;
  const items = JSON.parse(latest);
  const mirror = document.getElementById("mirror");
  while (mirror.children.length > items.length) mirror.lastChild.remove();
  items.forEach((item, place) => describe(mirror.children[place] ?? mirror.appendChild(document.createElement("div")), item));
  const news = items.filter((item) => item.isNews).map((item) => item.text).join(". ");
  const speaker = document.getElementById("news");
  if (speaker.textContent !== news) speaker.textContent = news;
}

export function mirror(json) {
  if (json === latest) return;
  latest = json;
  timer ??= setTimeout(refresh, REFRESH_MS);
}
