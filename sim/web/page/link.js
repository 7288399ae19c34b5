// ?game=superman&seats=person,hard&rule=NAME&seed=7, read as `pocket66 play` reads those flags.

import { setup } from "#dom";

const NAMES = ["game", "seats", "rule", "seed"];
const MOST_SHOWN = 40; // characters of a bad value

const { games, seats: kinds, defaultSeats, seeds } = setup.links;

export class BadLink extends Error {}

/**
 * @param {string} query
 * @returns {Deal}
 */
export function readLink(query) {
  const { game, seats, rule, seed } = byName(query);
  const settings = table(game.at(-1), seats.at(-1), rule);
  const number = seed.length ? readSeed(seed[seed.length - 1]) : undefined;
  return {
    settings: settings.map(([key, value]) => `POCKET66_${key} = "${value}"\n`).join(""),
    seed: number,
    name: [...settings.map(([, value]) => value), number].join(" "),
  };
}

/**
 * Chat programs add names of their own, so only one that is nearly ours is a slip.
 * @param {string} query
 */
function byName(query) {
  /** @type {Record<string, string[]>} */
  const values = Object.fromEntries(NAMES.map((name) => [name, []]));
  for (const [given, value] of new URLSearchParams(query.toLowerCase().replaceAll("&amp;", "&"))) {
    const meant = NAMES.find((name) => name.replace(/s$/, "") === given.replace(/s$/, ""));
    if (meant === given) values[given].push(value.trim());
    else if (meant) throw new BadLink(`write ${meant}, not ${given}`);
  }
  return values;
}

/**
 * @param {string | undefined} game
 * @param {string | undefined} seats
 * @param {string[]} rules
 */
function table(game, seats, rules) {
  if (game === undefined) {
    if (seats === undefined && !rules.length) return [];
    throw new BadLink(`seats and rule need game (${Object.keys(games).join(" or ")})`);
  }
  const offered = choose(games, game, "game");
  const levels = (seats ?? defaultSeats)
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((kind) => choose(kinds, kind, "seats"));
  if (!offered.seats.includes(levels.length)) {
    const [fewest, most] = [offered.seats[0], offered.seats.at(-1)];
    const allowed = fewest === most ? `only ${most}` : `${fewest} to ${most}`;
    throw new BadLink(`seats: ${game} takes ${allowed} seats, not ${levels.length}`);
  }
  let bits = 0;
  for (const rule of rules) {
    if (!Object.hasOwn(offered.rules, rule)) {
      const known = Object.keys(offered.rules).join(", ") || "none";
      throw new BadLink(`${game} has no house rule ${quoted(rule)}; it has ${known}`);
    }
    bits |= offered.rules[rule];
  }
  return Object.entries({ GAME: game, SEATS: levels.join(","), RULES: bits });
}

/**
 * @template Value
 * @param {Record<string, Value>} choices
 * @param {string} choice
 * @param {string} name
 */
function choose(choices, choice, name) {
  if (Object.hasOwn(choices, choice)) return choices[choice];
  throw new BadLink(`${name}: ${quoted(choice)} is not one of ${Object.keys(choices).join(", ")}`);
}

/** @param {string} text */
function readSeed(text) {
  if (/^\d+$/.test(text) && Number(text) < seeds) return Number(text);
  throw new BadLink(`seed is from 0 to ${seeds - 1}, not ${quoted(text)}`);
}

/** @param {string} text */
function quoted(text) {
  return `'${text.slice(0, MOST_SHOWN)}${text.length > MOST_SHOWN ? "…" : ""}'`;
}
