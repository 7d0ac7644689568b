// The fields and a step as a URL's fragment, which no server sees.

import { readNumber } from "./numbers.js";
import { BLANK, FIELD_NAMES } from "./state.js";

/** @import { FieldName, Fields } from "./state.js" */

/** Room for 256 rows of 256, within what every browser takes as an address. */
const LONGEST_TEXT = 70_000;

/**
 * Plain rows of digits are joined by dashes, as `grid`. Any other text is kept whole, as `text`.
 * @param {Fields} fields
 * @param {number} step
 * @returns {{ fragment: string, omitted: FieldName[] }} with the fields that were too long for it
 */
export function linkTo(fields, step) {
  const link = new URLSearchParams();
  /** @type {FieldName[]} */
  const omitted = [];
  for (const name of FIELD_NAMES) {
    const text = fields[name];
    if (!text && name !== "grid") continue;
    const rows = name === "grid" && /^[\d\n]*$/.test(text);
    const key = name === "grid" && !rows ? "text" : name;
    if (text.length <= LONGEST_TEXT) link.set(key, rows ? text.replaceAll("\n", "-") : text);
    if (link.has(key) && `${link}`.length <= LONGEST_TEXT) continue;
    link.delete(key);
    omitted.push(name);
  }
  if (omitted.length) link.set("omitted", omitted.join("-"));
  link.set("step", `${step}`);
  return { fragment: `#${link}`, omitted };
}

/**
 * What a fragment holds, unless it is none of this page's.
 * @param {string} fragment
 */
export function readLink(fragment) {
  const link = new URLSearchParams(fragment.slice(1));
  if (!["grid", "text", "omitted"].some((key) => link.has(key))) return undefined;
  const fields = { ...BLANK };
  for (const name of FIELD_NAMES) fields[name] = link.get(name) ?? "";
  fields.grid = link.get("text") ?? fields.grid.replaceAll("-", "\n");
  return { fields, step: readNumber(link.get("step") ?? "") || 0, omitted: link.get("omitted")?.split("-") ?? [] };
}
