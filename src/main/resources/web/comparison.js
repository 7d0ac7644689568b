// Draws the user's first wrong state beside the right one, with the reason under them.

import { list, part, say, showIf } from "./dom.js";
import { comparedCell, shownCheck } from "./spoilers.js";
import { mistakeWords, sumWords } from "./verdict.js";
import { stepWords } from "./words.js";

/** @import { Excerpt, WrongCell } from "./api.js" */
/** @import { State } from "./state.js" */

/** A wider state is drawn with smaller cells. */
const MOST_ROOMY_COLUMNS = 12;

/**
 * @param {number} number
 * @param {"row" | "col"} scope
 */
const numberCell = (number, scope) => Object.assign(document.createElement("th"), { textContent: `${number}`, scope });

/**
 * @param {WrongCell} wrong
 * @param {Excerpt} excerpt
 * @param {"found" | "expected"} side
 */
function tableOf(wrong, excerpt, side) {
  const table = document.createElement("table");
  table.setAttribute("aria-labelledby", `${side}-title`);
  table.classList.toggle("dense", excerpt[side][0].length > MOST_ROOMY_COLUMNS);
  const headings = table.createTHead().insertRow();
  headings.append(document.createElement("td"), ...excerpt[side][0].map((_, x) => numberCell(excerpt.column + x, "col")));
  const body = table.createTBody();
  excerpt[side].forEach((energies, y) => {
    const row = excerpt.row + y;
    const line = body.insertRow();
    line.append(numberCell(row, "row"));
    energies.forEach((energy, x) => {
      const isHere = (/** @type {{ row: number, column: number }} */ cell) => cell.row === row && cell.column === excerpt.column + x;
      const differs = excerpt.found[y][x] !== excerpt.expected[y][x];
      const { classList } = Object.assign(line.insertCell(), { textContent: `${energy}`, title: differs ? "Differs" : "" });
      classList.toggle("flash", energy === 0 && wrong.step > 0);
      classList.toggle("differs", differs);
      classList.toggle("first", isHere(wrong));
      classList.toggle("feeds", side === "expected" && (wrong.fedBy ?? []).some(isHere));
    });
  });
  return table;
}

/** Scrolls a table that is wider than its place sideways to the first wrong cell. @param {HTMLElement} place */
function centerFirstWrong(place) {
  const cell = place.querySelector(".first");
  if (cell instanceof HTMLElement) place.scrollLeft = cell.offsetLeft + (cell.offsetWidth - place.clientWidth) / 2;
}

/** @type {(state: State, before: State) => void} */
export function drawComparison(state, before) {
  const wrong = comparedCell(state);
  showIf("comparison", wrong);
  if (!state.answer || !wrong) {
    for (const id of ["comparison-title", "found", "expected", "sum"]) say(id, "");
    return;
  }
  const { rows, columns } = state.answer.solution;
  const { excerpt } = wrong;
  const [height, width] = [excerpt.found.length, excerpt.found[0].length];
  const extent = height < rows || width < columns
    ? `, rows ${excerpt.row} to ${excerpt.row + height - 1} and columns ${excerpt.column} to ${excerpt.column + width - 1}`
    : "";
  say("comparison-title", stepWords(wrong.step) + extent);
  say("sum", sumWords(wrong));
  showIf("feeds-key", wrong.fedBy?.length);
  list("causes", mistakeWords(shownCheck(state)));
  if (wrong === comparedCell(before)) return;
  for (const side of /** @type {const} */ (["found", "expected"])) {
    part(side).replaceChildren(tableOf(wrong, excerpt, side));
    centerFirstWrong(part(side));
  }
}

/** The state whose next scroll event only follows the other one, and must not be passed back. */
let following = "";

// Two states that are wider than their places scroll together.
for (const [moved, other] of [["found", "expected"], ["expected", "found"]]) {
  part(moved).addEventListener("scroll", () => {
    if (following === moved) following = "";
    else if (Math.abs(part(other).scrollLeft - part(moved).scrollLeft) >= 1) {
      following = other;
      part(other).scrollLeft = part(moved).scrollLeft;
    }
  });
}
