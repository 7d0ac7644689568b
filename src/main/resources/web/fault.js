// Finds what to mark in the text that the function refused.

/** @import { Failure } from "./api.js" */

/** How many characters to show on either side of the mark, and of a marked row. */
const CONTEXT = 24;

/** Inside JSON a place is the grid's row and column, and not the text's. @param {string} text */
function isJson(text) {
  try {
    return typeof JSON.parse(text) !== "number";
  } catch {
    return false;
  }
}

/**
 * The stray character, the gap inside a packed row, or else the whole row: never one good digit.
 * @param {string} row
 * @param {number} column counted in characters, of which an emoji is one
 * @returns {[start: number, end: number]}
 */
function markedPart(row, column) {
  const characters = Array.from(row);
  const culprit = characters[column - 1] ?? "";
  const start = characters.slice(0, column - 1).join("").length;
  if (/[^\d\s"'`[({]/.test(culprit)) return [start, start + culprit.length];
  const gap = /\d\d/.test(row) && /^(\s*\d+)(\s+)\d+\s*$/.exec(row);
  return gap ? [gap[1].length, gap[1].length + gap[2].length] : [0, row.length];
}

/**
 * @param {string} text
 * @param {Failure} failure
 * @returns where the fault is, with `offset` counted from the start of the text; if it has a place
 */
export function findFault(text, { message, problem: { line, column } }) {
  if (!line || !column || message.startsWith("Row") || isJson(text)) return undefined;
  const lines = text.split("\n");
  if (line > lines.length) return undefined;
  const row = lines[line - 1];
  const [start, end] = markedPart(row, column);
  return {
    line,
    offset: [...lines.slice(0, line - 1), ""].join("\n").length + start,
    before: row.slice(Math.max(0, start - CONTEXT), start),
    marked: end - start > 2 * CONTEXT ? `${row.slice(start, start + 2 * CONTEXT)}…` : row.slice(start, end),
    after: row.slice(end, end + CONTEXT),
  };
}
