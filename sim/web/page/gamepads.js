// Gamepads, which have to be asked in every frame.

/** @type {Record<number, string>} */
const STANDARD = {
  0: "A",
  1: "B",
  8: "SELECT",
  9: "START",
  12: "UP",
  13: "DOWN",
  14: "LEFT",
  15: "RIGHT",
};
const PLAIN = { ...STANDARD, 2: "SELECT", 3: "START" }; // for a layout that the browser does not know
const AXES = [
  ["LEFT", "RIGHT"],
  ["UP", "DOWN"],
];
const [PUSHED, LET_GO] = [0.5, 0.35]; // apart, or a stick that rests on the line would chatter

/**
 * Return the function that asks them.
 * @param {import("#buttons").Buttons} buttons
 */
export function listenToGamepads(buttons) {
  let met = false;
  addEventListener("gamepadconnected", () => {
    met = true;
  });
  addEventListener("gamepaddisconnected", () => buttons.letGo("gamepad"));

  return () => {
    // A window that is in view hears a gamepad even when the player is in another.
    if (!met || !document.hasFocus() || document.querySelector("dialog[open]")) return;
    for (const pad of navigator.getGamepads().filter((each) => each !== null)) {
      for (const [at, button] of Object.entries(pad.mapping === "standard" ? STANDARD : PLAIN)) {
        const pressed = pad.buttons[Number(at)]?.pressed;
        buttons.hold(`gamepad ${pad.index} button ${at}`, pressed ? button : undefined);
      }
      for (const [axis, ends] of AXES.entries()) {
        const [holder, tilt] = [`gamepad ${pad.index} axis ${axis}`, pad.axes[axis] ?? 0];
        const button = ends[Number(tilt > 0)];
        const enough = buttons.heldBy(holder) === button ? LET_GO : PUSHED;
        buttons.hold(holder, Math.abs(tilt) >= enough ? button : undefined);
      }
    }
  };
}
