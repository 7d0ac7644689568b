// Whole numbers as people type and read them, and the fields that hold one.

import { LAST_STEP } from "./state.js";

/** @import { Fields } from "./state.js" */

const ANY = Number.MAX_SAFE_INTEGER;

/** @typedef {{ name: keyof Fields, label: string, least: number, most: number }} NumberField */

/** @type {NumberField[]} */
const OPTION_FIELDS = [
  { name: "steps", label: "Steps for part 1", least: 0, most: LAST_STEP },
  { name: "maxSteps", label: "Step budget", least: 1, most: LAST_STEP },
  { name: "columns", label: "Row width", least: 1, most: 4096 },
];

/** @type {NumberField[]} */
const CLAIM_FIELDS = [
  { name: "part1", label: "Your part 1", least: -ANY, most: ANY },
  { name: "part2", label: "Your part 2", least: -ANY, most: ANY },
];

/** @param {number | bigint} number */
export const grouped = (number) => number.toLocaleString("en-US");

/**
 * @param {number | bigint} number
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (number, one, many = `${one}s`) => `${grouped(number)} ${Number(number) === 1 ? one : many}`;

/**
 * The whole number that a text spells, or NaN. A mark before each three digits separates
 * thousands, so 1.000 and 1,000 are both a thousand.
 * @param {string} typed
 */
export function readNumber(typed) {
  const text = typed.trim();
  if (/^-?[1-9]\d{0,2}([.,'’_\s])\d{3}(\1\d{3})*$/.test(text)) return Number(text.replace(/[^-\d]/g, ""));
  const number = /^-?\d+(\.0|(\.\d+)?e\+?\d+)?$/i.test(text) ? Number(text) : NaN;
  return Number.isInteger(number) ? number : NaN;
}

/**
 * @param {string} label
 * @param {number} least
 * @param {number} most
 */
export function askForNumber(label, least, most) {
  return `${label} must be a whole number${most === ANY ? "" : ` from ${least} to ${grouped(most)}`}.`;
}

/**
 * The query that some fields stand for, or a complaint about the first that cannot be read.
 * @param {Fields} fields
 * @param {NumberField[]} wanted
 * @returns {{ query: Record<string, string>, complaint?: string }}
 */
function readNumbers(fields, wanted) {
  /** @type {Record<string, string>} */
  const query = {};
  for (const { name, label, least, most } of wanted) {
    const text = fields[name].trim().toLowerCase();
    const number = readNumber(text);
    if (number >= least && number <= most) query[name] = `${number}`;
    else if (name === "part2" && text === "never") query[name] = text;
    else if (text) {
      const never = name === "part2" ? " It may also be “never”." : "";
      return { query, complaint: askForNumber(label, least, most) + never };
    }
  }
  return { query };
}

/** @param {Fields} fields */
export const readOptions = (fields) => readNumbers(fields, OPTION_FIELDS);

/** @param {Fields} fields */
export const readClaims = (fields) => readNumbers(fields, CLAIM_FIELDS);
