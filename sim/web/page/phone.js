// What the page asks of the device that it is on: to stay awake, and all of its display.

import { element } from "#dom";

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/**
 * A browser takes the lock away from a hidden page, and may refuse it: then the next call asks again.
 * @param {boolean} wanted
 */
export function stayAwake(wanted) {
  if (!wanted) {
    lock?.then((held) => held?.release());
    lock = undefined;
  } else if (!lock) {
    const asked = navigator.wakeLock?.request("screen").then((held) => {
      held.addEventListener("release", forget);
      return held;
    }, forget);
    lock = asked;

    function forget() {
      if (lock === asked) lock = undefined;
      return undefined;
    }
  }
}

export function offerFullScreen() {
  const button = element("full");
  button.hidden = !document.fullscreenEnabled; // as on an iPhone
  button.addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen({ navigationUI: "hide" });
  });
  document.addEventListener("fullscreenchange", () => {
    button.setAttribute("aria-pressed", String(Boolean(document.fullscreenElement)));
  });
}
