// Finds what to mark in the text that the function refused.

/** @import { Problem } from "./api.js" */

/** How many characters to show on either side of the mark. */
const CONTEXT = 24;

/** A longer mark is cut short, and a longer line is not marked whole. */
const LONGEST_MARK = 2 * CONTEXT;

/**
 * What to mark in a line: a stray character, a number that is too large for a cell, or else the
 * whole row. One good digit is never marked alone.
 * @param {string} row
 * @param {number} column counted in characters, of which an emoji is one
 * @returns {[start: number, end: number]}
 */
function spanInRow(row, column) {
  const characters = Array.from(row);
  const culprit = characters[column - 1] ?? "";
  const start = characters.slice(0, column - 1).join("").length;
  if (/[^\d"'`[({]/.test(culprit)) return [start, start + culprit.length];
  const number = /^\d{2,}/.exec(row.slice(start));
  if (number && /\b\d\b/.test(row)) return [start, start + number[0].length];
  return [row.length > LONGEST_MARK ? Math.min(start, row.length - 1) : 0, row.length];
}

/**
 * Where a problem's fault is, if it has a place in the text. A place within JSON is only told in words.
 * @param {string} text
 * @param {Problem} problem
 * @returns the line, the offset from the start of the text, and the marked part with its context
 */
export function findFault(text, { line, column, within }) {
  const rows = text.split("\n");
  if (!line || !column || within || line > rows.length) return undefined;
  const row = rows[line - 1];
  const [start, end] = spanInRow(row, column);
  return {
    line,
    offset: rows.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, start),
    before: row.slice(0, start).slice(-CONTEXT),
    marked: end - start > LONGEST_MARK ? `${row.slice(start, start + LONGEST_MARK)}…` : row.slice(start, end),
    after: row.slice(end, end + CONTEXT),
  };
}
