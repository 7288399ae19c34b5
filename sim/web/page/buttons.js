// Which buttons are down. Several fingers, keys and gamepads may hold one at once.

export class Buttons {
  /** @type {Map<string, string>} each holder, with its button */
  #holders = new Map();
  #onChange;

  /** @param {(button: string, down: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {string} holder
   * @param {string} [button] or none, to let go
   */
  hold(holder, button) {
    const before = this.#holders.get(holder);
    if (button === before) return;
    this.#holders.delete(holder);
    if (before && !this.#isDown(before)) this.#change(before, false);
    if (button) {
      const isNew = !this.#isDown(button);
      this.#holders.set(holder, button);
      if (isNew) this.#change(button, true);
    }
  }

  /** @param {string} holder */
  heldBy(holder) {
    return this.#holders.get(holder);
  }

  /** @param {string} [kind] how the holders' names begin */
  letGo(kind = "") {
    for (const holder of this.#holders.keys()) if (holder.startsWith(kind)) this.hold(holder);
  }

  /** @param {string} button */
  #isDown(button) {
    return [...this.#holders.values()].includes(button);
  }

  /**
   * @param {string} button
   * @param {boolean} down
   */
  #change(button, down) {
    document.querySelector(`[data-button="${button}"]`)?.classList.toggle("held", down);
    this.#onChange(button, down);
  }
}

/** @param {EventTarget | null} target */
export function buttonOf(target) {
  return target instanceof HTMLElement ? target.dataset.button : undefined;
}
