// The menu: the keys, and saves as the simulator's .nvm files.

import { element, make, notify, part, setup } from "#dom";

const REFUSALS = {
  newer: "is from a newer Pocket '66",
  damaged: "is damaged",
  foreign: "is not a save of Pocket '66",
  empty: "has nothing saved in it",
};
const DOWNLOAD_MS = 60_000;

/** @param {import("#session").Session} session */
export function offerMenu(session) {
  const menu = part("menu", HTMLDialogElement);
  const picker = part("file", HTMLInputElement);
  const keys = make("dl", { className: "keys" });
  keys.append(...element("legend").cloneNode(true).childNodes);
  element("hint").before(keys);

  function bringBack() {
    session.replaceSave(session.saves.earlier());
    menu.close();
  }

  element("more").addEventListener("click", () => {
    session.resume();
    session.putAway();
    element("earlier").hidden = !session.saves.earlier().length;
    menu.showModal();
  });
  menu.addEventListener("close", () => element("more").blur()); // or Space would open it again
  element("earlier").addEventListener("click", bringBack);
  element("import").addEventListener("click", () => picker.click());

  element("export").addEventListener("click", () => {
    session.resume();
    const href = URL.createObjectURL(new Blob([session.machine.nvm()]));
    make("a", { href, download: "pybadge.nvm" }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  });

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    picker.value = ""; // or choosing the same file again would be no change
    menu.close();
    const found = await readSave(file, session.machine);
    if (typeof found === "string") {
      notify("save", `${file.name} ${found}, so nothing was changed.`);
    } else {
      session.replaceSave(found);
      notify("save", `Imported ${file.name}.`, { label: "Undo", run: bringBack });
    }
  });
}

/**
 * Return a save, or what is wrong with the file.
 * @param {File} file
 * @param {import("#machine").Machine} machine
 */
async function readSave(file, machine) {
  if (!setup.nvmSizes.includes(file.size)) {
    return `has ${file.size} bytes, but a save has ${setup.nvmSizes.join(" or ")}`;
  }
  const content = await file.arrayBuffer().catch(() => undefined);
  if (!content) return "cannot be read";
  const nvm = new Uint8Array(content);
  const verdict = machine.judge(nvm);
  return verdict === "whole" ? nvm : REFUSALS[verdict];
}
