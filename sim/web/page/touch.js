// Thumbs, a pen and the mouse; and the clicks that a screen reader makes.

import { buttonOf } from "#buttons";
import { element } from "#dom";

const DEAD_MIDDLE = 0.07; // of the D-pad's width
const STICKINESS = 1.25; // or a thumb that rests on a diagonal would chatter
const TAP_MS = 80;
const HOLD_MS = 1000; // longer than the curtain asks for
const ECHO_MS = 500; // a click this soon after a touch is that touch

/** @param {import("#buttons").Buttons} buttons */
export function listenToTouch(buttons) {
  const stage = element("stage");
  /** @type {Map<number, boolean>} each pointer that is down, and whether it is on the D-pad */
  const pointers = new Map();
  let liftedAt = -ECHO_MS;

  /** @param {PointerEvent} event */
  function follow({ pointerId, clientX, clientY }) {
    if (!pointers.has(pointerId)) return;
    const holder = `pointer ${pointerId}`;
    const held = buttons.heldBy(holder);
    // A thumb that drifts off its button still holds it, until it reaches another.
    const button = pointers.get(pointerId)
      ? direction(clientX, clientY, held)
      : (buttonOf(document.elementFromPoint(clientX, clientY)) ?? held);
    buttons.hold(holder, button);
  }

  /** @param {PointerEvent} event */
  function lift({ pointerId, timeStamp }) {
    if (pointers.delete(pointerId)) liftedAt = timeStamp;
    buttons.hold(`pointer ${pointerId}`);
  }

  /**
   * @param {string} button
   * @param {number} ms
   */
  function press(button, ms) {
    buttons.hold(`click ${button}`);
    buttons.hold(`click ${button}`, button);
    setTimeout(() => buttons.hold(`click ${button}`), ms);
  }

  stage.addEventListener("pointerdown", (event) => {
    const onPad = element("pad").contains(/** @type {Node} */ (event.target));
    if (event.button || !(onPad || buttonOf(event.target))) return;
    pointers.set(event.pointerId, onPad);
    follow(event);
  });
  addEventListener("pointermove", follow);
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  addEventListener("blur", () => pointers.clear());

  stage.addEventListener("click", ({ target, timeStamp }) => {
    const button = buttonOf(target);
    if (button && timeStamp - liftedAt > ECHO_MS) press(button, TAP_MS);
  });
  element("hold").addEventListener("click", () => press("A", HOLD_MS));

  // No focus, which would take Space and Enter from the game, and no menu on a long press.
  for (const type of ["mousedown", "contextmenu"]) {
    stage.addEventListener(type, (event) => event.preventDefault());
  }
  // iOS zooms and magnifies whatever the style sheet says. The tools need their clicks.
  stage.addEventListener("touchstart", (event) => {
    if (!element("tools").contains(/** @type {Node} */ (event.target))) event.preventDefault();
  });
}

/**
 * @param {number} x
 * @param {number} y
 * @param {string} [held]
 */
function direction(x, y, held) {
  const pad = element("pad").getBoundingClientRect();
  const [across, down] = [(x - pad.x) / pad.width - 0.5, (y - pad.y) / pad.height - 0.5];
  if (Math.hypot(across, down) < DEAD_MIDDLE) return undefined;
  const [level, upright] = [across < 0 ? "LEFT" : "RIGHT", down < 0 ? "UP" : "DOWN"];
  const favour = held === level ? STICKINESS : held === upright ? 1 / STICKINESS : 1;
  return favour * Math.abs(across) > Math.abs(down) ? level : upright;
}
