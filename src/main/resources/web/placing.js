// The actions that put a paste or a file into a box. Where the user put it decides, and never what it seems to hold.

import { edit, load, submit } from "./actions.js";
import { tell } from "./notices.js";
import { isSample } from "./samples.js";
import { PLACE_OF, currentCheck, gridIsRefused, hasClaims } from "./state.js";

/** @import { BoxName, State } from "./state.js" */

/** A paste of fewer lines into the grid's box mends the grid, and does not replace it. */
const FEWEST_LINES_OF_A_GRID = 3;

/**
 * The box for a file that is dropped on neither. A refusal takes the board away, which moves the
 * Check panel under the pointer that is about to bring the corrected grid.
 * @type {(state: State, inCheckPanel: boolean) => BoxName}
 */
export const boxForDrop = (state, inCheckPanel) => (inCheckPanel && !gridIsRefused(state) ? "output" : "grid");

/** The box for a paste with the cursor in neither. @type {(state: State, inCheckPanel: boolean) => BoxName} */
export function boxForPaste(state, inCheckPanel) {
  const checkHasBegun = hasClaims(state.fields) || currentCheck(state) !== undefined || state.unchecked !== undefined;
  return boxForDrop(state, inCheckPanel || (checkHasBegun && !state.gridWanted));
}

/** Says why a file was not opened, and so replaced nothing. @type {(state: State, name: BoxName, text: string) => State} */
export const refuseFile = (state, name, text) => tell({ ...state, replaced: undefined }, { place: PLACE_OF[name], text });

/**
 * Whether a paste into a box replaces all its text. A long press on a phone selects a word, so a
 * selection counts only in a grid of the user's own, and not while the page asks for a whole one.
 * @type {(state: State, name: BoxName, text: string, overSelection: boolean) => boolean}
 */
export function replacesBox(state, name, text, overSelection) {
  if (name === "output" || isSample(state.fields.grid)) return true;
  if (overSelection && !state.gridWanted) return false;
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.length >= FEWEST_LINES_OF_A_GRID;
}

/**
 * Follows a paste that the browser has made. If it is now the box's whole text, it is sent at once.
 * @type {(state: State, name: BoxName, text: string, pasted: string) => State}
 */
export function afterPaste(state, name, text, pasted) {
  if (text.trim() === pasted.trim()) return load(state, { [name]: text });
  const old = state.fields[name];
  const tookSelection = text.length < old.length + pasted.length;
  return { ...edit(state, name, text), replaced: tookSelection ? { name, fields: state.fields } : undefined };
}

/** Brings back what a paste, a file, a sample or Clear took away. @type {(state: State) => State} */
export const takeBack = (state) => (state.replaced ? { ...load(state, state.replaced.fields), replaced: undefined } : state);

/** Checks the grid's text as output, against the grid that was there before it. @type {(state: State) => State} */
export function checkAsOutput(state) {
  const earlier = state.past.filter(({ fields }) => "grid" in fields).at(-1);
  const next = load(state, { grid: "", ...earlier?.fields, output: state.fields.grid });
  return { ...next, replaced: state.fields.output.trim() ? { name: "output", fields: state.fields } : undefined };
}

/** Empties each typed answer that differs from the printed one, and checks again. @type {(state: State) => State} */
export function usePrinted(state) {
  const check = currentCheck(state);
  const parts = /** @type {const} */ (["part1", "part2"]).filter((name) => check?.[name]?.printed !== undefined);
  return submit(parts.reduce((next, name) => edit(next, name, ""), state));
}
