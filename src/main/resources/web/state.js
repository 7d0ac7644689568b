// Everything that the page knows, as one value that is replaced and never changed in place.

/** @import { Failure, Frame, Solution } from "./api.js" */

/**
 * @typedef {keyof typeof BLANK} FieldName
 * @typedef {Record<FieldName, string>} Fields Each field's text, exactly as it was typed.
 * @typedef {{ fields: Fields, reveal: boolean }} Question `reveal`: scroll to the step once solved.
 * @typedef {{ fields: Fields, solution?: Solution, failure?: Failure }} Answer
 * @typedef {{ place: "grid" | "options" | "check" | "step", text: string }} Notice
 *
 * @typedef {object} Trace The states of the grid that was solved last.
 * @property {Fields} fields
 * @property {number} rows
 * @property {number} columns
 * @property {Map<number, Frame[]>} ranges
 * @property {Failure} [failure] why fetching has stopped
 *
 * @typedef {object} State
 * @property {Fields} fields
 * @property {Question} [request] the one in flight
 * @property {Answer} [answer] with the fields that it answers
 * @property {Trace} [trace]
 * @property {number} step
 * @property {number} furthest the latest step visited on this grid
 * @property {boolean} playing
 * @property {number} speed in steps a second
 * @property {number} zoom a cell's side in CSS pixels, or 0 to fit the whole grid
 * @property {number} visit counts the entries made in the browser's history
 * @property {number} reveals counts the times that the step was to be scrolled into view
 * @property {string} [pasted] a grid that was just pasted into the middle of another
 * @property {Notice} [notice]
 */

export const BLANK = { grid: "", steps: "", maxSteps: "", columns: "", part1: "", part2: "", output: "" };
export const FIELD_NAMES = /** @type {FieldName[]} */ (Object.keys(BLANK));
export const LAST_STEP = 1e9;
export const SPEEDS = [1, 2, 8, 30];

/** @type {State} */
export const START = { fields: BLANK, step: 0, furthest: 0, playing: false, speed: 2, zoom: 0, visit: 0, reveals: 0 };

const STEPS_PAST_THE_END = 20;
const STEPS_WITHOUT_AN_END = 1000;

/**
 * Whether two sets of fields describe the same grid.
 * @param {Fields} one
 * @param {Fields} [other]
 */
export function sameGrid(one, other) {
  return one.grid === other?.grid && one.columns === other.columns;
}

/** Whether the two answers belong to the grid and the options on screen. @param {State} state */
export function answersAreCurrent({ fields, answer }) {
  return sameGrid(fields, answer?.fields)
    && fields.steps === answer?.fields.steps && fields.maxSteps === answer.fields.maxSteps;
}

/** Whether nothing at all was edited since the answer, as a verdict or a refusal needs. @param {State} state */
export function nothingChanged({ fields, answer }) {
  return FIELD_NAMES.every((name) => fields[name] === answer?.fields[name]);
}

/** Whether the answers or the refusal on screen are for something else. @param {State} state */
export function isOutOfDate(state) {
  return state.answer !== undefined && !(state.answer.solution ? answersAreCurrent(state) : nothingChanged(state));
}

/** The first wrong cell in the output on screen, if that has been checked. @param {State} state */
export function wrongCell(state) {
  return nothingChanged(state) ? state.answer?.solution?.check?.states?.firstWrong : undefined;
}

/** The step of the synchronization, or of the cycle's start. @param {State} state */
export function landmark({ answer }) {
  return answer?.solution?.part2 ?? answer?.solution?.cycle?.start;
}

/** A step by which there is nothing new to see. @param {Solution} solution */
export function endOfInterest({ part2, cycle, steps }) {
  const end = part2 ?? (cycle?.start ?? 0) + Math.min(Number(cycle?.length ?? Infinity), STEPS_WITHOUT_AN_END);
  return Math.min(Math.max(end, Math.min(steps, STEPS_WITHOUT_AN_END)) + STEPS_PAST_THE_END, LAST_STEP);
}

/** Where the slider ends. @param {State} state */
export function sliderEnd({ answer, furthest }) {
  return Math.max(furthest, answer?.solution ? endOfInterest(answer.solution) : 0);
}
