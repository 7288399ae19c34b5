// The window's keys, by their place on the keyboard. Tab is left to move the focus.

import { buttonOf } from "#buttons";

/** @type {Record<string, string>} */
const BY_PLACE = {
  ArrowUp: "UP",
  ArrowDown: "DOWN",
  ArrowLeft: "LEFT",
  ArrowRight: "RIGHT",
  KeyX: "A",
  Space: "A",
  KeyZ: "B",
  Escape: "B",
  Enter: "START",
  NumpadEnter: "START",
  ShiftLeft: "SELECT",
  ShiftRight: "SELECT",
};

/** @param {import("#buttons").Buttons} buttons */
export function listenToKeys(buttons) {
  addEventListener("keydown", (event) => {
    // macOS sends no release for a key that is let go while Command is down.
    if (event.metaKey) buttons.letGo("key");
    const button = meaning(event);
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) buttons.hold(`key ${event.code}`, button);
  });
  addEventListener("keyup", (event) => {
    if (buttons.heldBy(`key ${event.code}`)) event.preventDefault(); // or Space would click too
    buttons.hold(`key ${event.code}`);
  });
}

/** @param {KeyboardEvent} event */
function meaning({ code, key, target, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return undefined;
  if (target instanceof HTMLButtonElement) {
    if (key === " " || key === "Enter") return buttonOf(target);
    if (key === "Shift") return undefined; // Tab is coming
  }
  // A key whose place has no job goes by its letter, so that a German Z still does as it says.
  return BY_PLACE[code] ?? BY_PLACE[`Key${key.toUpperCase()}`];
}
