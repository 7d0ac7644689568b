// Everything that the page knows, as one value that is replaced and never changed in place.

import { isEntered } from "./samples.js";

/** @import { Failure, Frame, Solution, WrongCell } from "./api.js" */

/**
 * @typedef {keyof typeof BLANK} FieldName
 * @typedef {"grid" | "output"} BoxName A field of many lines.
 * @typedef {Record<FieldName, string>} Fields Each field's text, exactly as it was typed.
 * @typedef {{ place: "grid" | "options" | "check" | "step", text: string }} Notice
 *
 * @typedef {object} Version What undo or redo returns to.
 * @property {BoxName} name The box in whose form the change was made.
 * @property {Partial<Fields>} fields What the changed fields held before it.
 * @property {string} [inputType] The kind of input that made the change, as the browser names it.
 *
 * @typedef {object} Question A request to solve the fields.
 * @property {Fields} fields
 * @property {boolean} withClaims Whether the user's own answers and output are sent too.
 * @property {boolean} reveal Whether to scroll to the step once the grid is solved.
 * @property {boolean} leadsToCheck Whether it brings the grid that the page asked for.
 *
 * @typedef {object} Trace The states of the grid that was solved last.
 * @property {Fields} fields
 * @property {number} rows
 * @property {number} columns
 * @property {Map<number, Frame[]>} ranges
 * @property {Failure} [failure] Why fetching has stopped.
 *
 * @typedef {object} State
 * @property {Fields} fields
 * @property {Question} [request] The request in flight.
 * @property {{ fields: Fields, solution: Solution }} [answer] The last solution, with the fields that it answers.
 * @property {{ fields: Fields, failure: Failure }} [refusal] Why the last request got no solution.
 * @property {{ fields: Fields, why: string }} [unchecked] Why the claims in these fields got no verdict.
 * @property {Trace} [trace]
 * @property {number} step
 * @property {number} anchor A step that the slider spans.
 * @property {boolean} playing
 * @property {number} speed The pace of play, in steps a second.
 * @property {number} zoom The side of a cell in CSS pixels, or 0 to fit the whole grid.
 * @property {number} visit Counts the entries made in the browser's history.
 * @property {number} reveals Counts the times that the step was to be scrolled into view.
 * @property {number} centerings Counts the times that the board was to be centred on the wrong cell.
 * @property {boolean} hidden Whether the answers are hidden.
 * @property {boolean} hiddenForCheck Whether a check has already hidden the answers, which it does only once.
 * @property {boolean} gridWanted Whether the page is asking for the user's grid, on the way to a check.
 * @property {number} leads Counts the times that the user was to be led from the grid on to the check.
 * @property {WrongCell} [compared] The wrong cell that "Show me" was last pressed for.
 * @property {{ name: BoxName, fields: Fields }} [replaced] The box whose text was just replaced, and the fields before that.
 * @property {Version[]} past What undo returns to, the latest last.
 * @property {Version[]} future What redo returns to.
 * @property {Partial<Record<Notice["place"], Notice>>} notices
 */

export const BLANK = { grid: "", steps: "", maxSteps: "", columns: "", part1: "", part2: "", output: "" };
export const FIELD_NAMES = /** @type {FieldName[]} */ (Object.keys(BLANK));

/** @type {BoxName[]} */
export const BOX_NAMES = ["grid", "output"];

/** @type {(name: string) => name is BoxName} */
export const isBox = (name) => name === "grid" || name === "output";

/** @type {Record<FieldName, Notice["place"]>} The part of the page that each field is in. */
export const PLACE_OF = {
  grid: "grid",
  steps: "options",
  maxSteps: "options",
  columns: "options",
  part1: "check",
  part2: "check",
  output: "check",
};

/** The box that shares a form with a field. @type {(name: FieldName) => BoxName} */
export const boxBeside = (name) => (PLACE_OF[name] === "check" ? "output" : "grid");

export const LAST_STEP = 1e9;
export const SPEEDS = [1, 2, 8, 30];

/** @type {State} */
export const START = {
  fields: BLANK,
  step: 0,
  anchor: 0,
  playing: false,
  speed: 2,
  zoom: 0,
  visit: 0,
  reveals: 0,
  centerings: 0,
  hidden: false,
  hiddenForCheck: false,
  gridWanted: false,
  leads: 0,
  past: [],
  future: [],
  notices: {},
};

const STEPS_PAST_THE_END = 20;
const STEPS_WITHOUT_AN_END = 1000;

/**
 * The fields after some changes. A row width is for one grid, so another grid has none unless it brings its own.
 * @type {(fields: Fields, changes: Partial<Fields>) => Fields}
 */
export function withChanges(fields, changes) {
  const keepsGrid = changes.grid === undefined || changes.grid === fields.grid;
  return { ...fields, columns: keepsGrid ? fields.columns : "", ...changes };
}

/**
 * Whether two sets of fields describe the same grid.
 * @param {Fields} one
 * @param {Fields} [other]
 */
export function sameGrid(one, other) {
  return one.grid === other?.grid && one.columns === other.columns;
}

/**
 * Whether two sets of fields have the same grid and options, and so the same answers.
 * @param {Fields} one
 * @param {Fields} [other]
 */
export function sameQuestion(one, other) {
  return sameGrid(one, other) && one.steps === other?.steps && one.maxSteps === other.maxSteps;
}

/**
 * Whether two sets of fields have the same claims too, and so the same verdict.
 * @param {Fields} one
 * @param {Fields} [other]
 */
export const sameFields = (one, other) => FIELD_NAMES.every((name) => one[name] === other?.[name]);

/** @type {(one: Fields, other: Fields) => FieldName[]} */
export const differingFields = (one, other) => FIELD_NAMES.filter((name) => one[name] !== other[name]);

/** Whether anything is entered under "Check your program". @param {Fields} fields */
export const hasClaims = ({ part1, part2, output }) => [part1, part2, output].some((text) => /\S/.test(text));

/** The fields of the latest request, whether or not it has been answered. @param {State} state */
export const lastSent = ({ request, refusal, answer }) => (request ?? refusal ?? answer)?.fields;

/** Whether the two answers belong to the grid and the options on screen. @param {State} state */
export const answersAreCurrent = ({ fields, answer }) => sameQuestion(fields, answer?.fields);

/** Why there are no answers. A failure does not matter beside answers that still hold. @param {State} state */
export const shownRefusal = (state) => (answersAreCurrent(state) ? undefined : state.refusal);

/** Whether the last grid was refused as faulty or too large, and no other is on its way. @param {State} state */
export function gridIsRefused(state) {
  const status = shownRefusal(state)?.failure.problem.status;
  return !state.request && (status === 400 || status === 413);
}

/** Whether there is a grid of the user's own to check against. @param {State} state */
export const hasOwnGrid = (state) => isEntered(state.fields.grid) && !gridIsRefused(state);

/** Whether the answers or the refusal on screen are for something else. @param {State} state */
export function isOutOfDate(state) {
  const shown = shownRefusal(state) ?? state.answer;
  return shown !== undefined && !sameQuestion(state.fields, shown.fields);
}

/** The verdict on the claims on screen, if they have been checked. @param {State} state */
export const currentCheck = ({ fields, answer }) => (sameFields(fields, answer?.fields) ? answer?.solution.check : undefined);

/** Why the claims on screen got no verdict, if they were sent for one. @param {State} state */
export const whyUnchecked = ({ fields, unchecked }) => (sameFields(fields, unchecked?.fields) ? unchecked?.why : undefined);

/** The step of the synchronization, or of the cycle's start, unless the answers are hidden. @param {State} state */
export function landmark({ answer, hidden }) {
  return hidden ? undefined : (answer?.solution.part2 ?? answer?.solution.cycle?.start);
}

/** A step by which there is nothing new to see. @param {Solution} solution */
export function endOfInterest({ part2, cycle, steps }) {
  const end = part2 ?? (cycle?.start ?? 0) + Math.min(Number(cycle?.length ?? Infinity), STEPS_WITHOUT_AN_END);
  return Math.min(Math.max(end, Math.min(steps, STEPS_WITHOUT_AN_END)) + STEPS_PAST_THE_END, LAST_STEP);
}
