// One handheld's nvm in the browser's storage. Of the tabs that share it, one plays at a time.
//
// A tab claims the save when it is used. The tab that had it then saves and rests, and the first
// starts again from that. If two ever write regardless, what is overwritten is set aside.

import { notify } from "#dom";
import { fromHex, toHex } from "#hex";
import { recall, remember } from "#storage";

const OWN = "pocket66.nvm"; // every later page must look here
const ERASED = 255;

export class Saves {
  #key;
  #seen = ""; // what was stored when this tab last read or wrote
  #claim = ""; // the last that this tab made
  #earlier = ""; // in case the browser will not keep it
  #warned = false;

  /** @param {string} [apart] names a save other than the player's own */
  constructor(apart) {
    this.#key = apart ? `${OWN} ${apart}` : OWN;
  }

  /** @param {{claimed: () => void, changed: () => void}} byAnotherTab */
  watch({ claimed, changed }) {
    addEventListener("storage", ({ key }) => {
      if (key === `${this.#key}.player` && !this.isOurs) claimed();
      else if (key === this.#key && this.stale) changed();
    });
  }

  claim() {
    this.#store(`${this.#key}.player`, String(Math.random()));
    this.#claim = recall(`${this.#key}.player`);
  }

  get isOurs() {
    return [this.#claim, ""].includes(recall(`${this.#key}.player`));
  }

  /** Has another tab written since? A save that was only deleted is no reason to start again. */
  get stale() {
    return ![this.#seen, ""].includes(recall(this.#key));
  }

  read() {
    this.#seen = recall(this.#key);
    return fromHex(this.#seen);
  }

  /**
   * Return whether it was stored.
   * @param {Uint8Array} nvm
   */
  write(nvm) {
    if (this.stale) {
      if (!this.setAside(fromHex(recall(this.#key)))) return false;
      notify("save", "Another tab saved too. What it saved is in the menu, as the earlier save.");
    }
    const text = asText(nvm);
    const stored = this.#store(this.#key, text);
    if (stored) this.#seen = text;
    return stored;
  }

  /**
   * Keep a save that is about to be replaced, and return whether it was stored.
   * @param {Uint8Array} nvm
   */
  setAside(nvm) {
    const stored = this.#store(`${this.#key}.earlier`, asText(nvm));
    this.#earlier = stored ? "" : asText(nvm);
    return stored;
  }

  earlier() {
    return fromHex(this.#earlier || recall(`${this.#key}.earlier`));
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #store(key, text) {
    const stored = remember(key, text);
    if (!stored && !this.#warned) {
      notify(
        "storage",
        "This browser's storage is blocked or full, so nothing is saved. Play goes on, and" +
          " Export in the menu keeps it in a file.",
      );
    }
    this.#warned = !stored;
    return stored;
  }
}

/**
 * Most of it is erased, and need not be kept.
 * @param {Uint8Array} nvm
 */
function asText(nvm) {
  return toHex(nvm.subarray(0, nvm.findLastIndex((byte) => byte !== ERASED) + 1));
}
