// Puts a verdict, and the reason for a wrong cell, into words.

import { counted, grouped } from "./numbers.js";
import { isSample } from "./samples.js";
import { shownCheck } from "./spoilers.js";
import { sampleName, stepWords } from "./words.js";

/** @import { Check, Claim, Note, WrongCell } from "./api.js" */
/** @import { Cell } from "./board.js" */
/** @import { State } from "./state.js" */

const PUZZLE_STEPS = 100;
const HIGHEST_ENERGY = 9;

/** Whether a note is about the claims, and not the grid. @param {Note} note */
export const isAboutClaims = ({ code }) => code === "unread-output" || code === "claims-differ";

/** @param {Cell} cell */
const placeWords = ({ row, column }) => `row ${row}, column ${column}`;

/** @param {WrongCell} cell */
export function wrongCellWords(cell) {
  return `${stepWords(cell.step)}, ${placeWords(cell)} should be ${cell.expected}, but your output has ${cell.found}.`;
}

/** The sum that gives a cell its right energy. @param {WrongCell} cell */
export function sumWords({ row, column, expected, found, before, fedBy = [] }) {
  const place = `Row ${row}, column ${column}`;
  if (before === undefined) {
    return `${place} is ${expected} in the grid. You have ${found}. Check that your program reads this grid, and all of it.`;
  }
  const flashes = fedBy.length === 1
    ? `the flash at ${placeWords(fedBy[0])}`
    : `the flashes at ${new Intl.ListFormat("en-GB").format(fedBy.map(({ row, column }) => `row ${row} column ${column}`))}`;
  const gains = fedBy.length ? `and ${fedBy.length} from ${flashes}` : "and nothing from its neighbours";
  const sum = before + 1 + fedBy.length;
  const flash = sum > HIGHEST_ENERGY ? ` That is above ${HIGHEST_ENERGY}, so it flashes and ends the step at 0.` : "";
  return `${place} was ${before}. It gains 1 from the step ${gains}, which makes ${sum}.${flash} `
    + `You have ${found === 0 ? "0, a flash" : found}.`;
}

/** What each named mistake is. @param {Check} [check] */
export const mistakeWords = (check) => check?.mistakes?.map(({ detail }) => detail) ?? [];

/** @type {(part: number, claim: Claim) => string} */
function claimWords(part, { claimed, verdict, direction }) {
  if (verdict === "unknown") return `Part ${part}: ${claimed} could not be checked.`;
  const way = direction && { "too-low": "too low", "too-high": "too high" }[direction];
  return `Part ${part}: ${claimed} is ${verdict}${way ? `. It is ${way}` : ""}.`;
}

/** @param {Check} check */
function answerWords({ part1, part2 }) {
  if (!part1 && !part2) return ["No answer was found for part 1 or part 2, so neither is checked."];
  return [part1, part2].map((claim, index) =>
    (claim ? claimWords(index + 1, claim) : `Part ${index + 1}: no answer was found, so it is not checked.`));
}

/** @param {NonNullable<Check["states"]>} states */
function statesWords({ verdict, compared, firstWrong }) {
  if (firstWrong) return `The first wrong state begins on line ${grouped(firstWrong.line)}. ${wrongCellWords(firstWrong)}`;
  if (verdict === "wrong") return "Not all the states in your output are right.";
  if (verdict === "unknown") return "The states in your output could not all be checked.";
  if (compared === 1) return "The state in your output is right.";
  return compared ? `The ${grouped(compared)} states in your output are right.` : "The states in your output are right.";
}

/** @param {Check} check */
function headlineWords({ verdict, part1, part2 }) {
  if (verdict === "right") return part1 && part2 ? "Right" : "Right, as far as it goes";
  return verdict === "wrong" ? "Something is wrong" : "Cannot tell";
}

/**
 * A headline, any typed answer that differs from the printed one, and the findings, if the last answer came with a verdict.
 * @param {State} state
 * @param {boolean} withMistakes
 */
export function verdictWords(state, withMistakes) {
  const check = shownCheck(state);
  if (!state.answer || !check) return undefined;
  const { fields, solution: { notes, steps } } = state.answer;
  const noteOn = (/** @type {string} */ code) => (check.notes ?? notes).find((note) => note.code === code)?.detail;
  const unread = noteOn("unread-output");

  const findings = answerWords(check);
  if (check.part1 && steps !== PUZZLE_STEPS) {
    findings.push(`Part 1 was checked for ${counted(steps, "step")}, and not for the puzzle's ${PUZZLE_STEPS}.`);
  }
  if (check.states) findings.push(statesWords(check.states));
  else if (!unread && fields.output.trim()) findings.push("No states of the grid were found in your output.");
  if (withMistakes) findings.push(...mistakeWords(check));
  if (unread) findings.push(unread);
  if (check.advice) findings.push(check.advice);

  const headline = headlineWords(check) + (isSample(fields.grid) ? `, for ${sampleName(fields.grid)}` : "");
  return { headline, differs: noteOn("claims-differ"), findings };
}
