// The actions that change the fields and have them solved. An action takes the state and returns the next one.

import { dismiss, tell } from "./notices.js";
import { readClaims, readOptions } from "./numbers.js";
import { isEntered } from "./samples.js";
import { lastShownStep } from "./spoilers.js";
import {
  PLACE_OF, answersAreCurrent, boxBeside, currentCheck, differingFields, hasClaims, isBox, lastSent, sameGrid,
  sameQuestion, withChanges,
} from "./state.js";
import { DIGITS_ZOOM, goTo, hideAnswers, retryStep } from "./steps.js";
import { remember } from "./undo.js";
import { failureWords } from "./words.js";

/** @import { Failure, Solution } from "./api.js" */
/** @import { View } from "./link.js" */
/** @import { FieldName, Fields, Question, State } from "./state.js" */

/** A grid this many times as long as it is broad opens zoomed in, and not as a line. */
const THIN = 8;

// The fields

/** @type {(state: State, name: FieldName, text: string, inputType?: string) => State} */
export function edit(state, name, text, inputType) {
  // The first change to a grid that was sent leaves that grid behind in the history.
  const leaves = name === "grid" && state.fields.grid === lastSent(state)?.grid;
  const visit = state.visit + (leaves ? 1 : 0);
  const fields = withChanges(state.fields, { [name]: text });
  const kept = isBox(name) ? remember(state, fields, inputType) : state;
  return dismiss({ ...kept, fields, visit, replaced: undefined }, PLACE_OF[name], "step");
}

/**
 * Replaces whole fields, as a sample or a file does, and says so. Undo and Back return to what they held.
 * @type {(state: State, changes: Partial<Fields>) => State}
 */
export function load(state, changes) {
  const fields = withChanges(state.fields, changes);
  const places = /** @type {FieldName[]} */ (Object.keys(changes)).map((name) => PLACE_OF[name]);
  const lost = differingFields(fields, state.fields).find((name) => isEntered(state.fields[name]));
  const replaced = lost && { name: boxBeside(lost), fields: state.fields };
  const next = { ...remember(state, fields), fields, visit: state.visit + 1, replaced };
  return submit(dismiss(next, ...places, "step"));
}

/** @type {(state: State) => State} */
export const clearClaims = (state) => (hasClaims(state.fields) ? load(state, { part1: "", part2: "", output: "" }) : state);

/**
 * Shows what an address holds. Only the switch shows hidden answers again, so Back spoils nothing.
 * @type {(state: State, view: View, reveal: boolean) => State}
 */
export function openAddress(state, { fields, step, hidden }, reveal) {
  const opened = {
    ...state,
    fields,
    hidden: hidden || state.hidden,
    // An address with claims was made during a check, so it says whether that check hides the answers.
    hiddenForCheck: state.hiddenForCheck || hasClaims(fields),
    gridWanted: false,
    request: undefined,
    replaced: undefined,
    past: [],
    future: [],
    notices: {},
  };
  const next = fields.grid.trim() ? submit(opened) : { ...opened, answer: undefined, refusal: undefined, trace: undefined };

  // A step that was found while the answers were shown may be one of them.
  const safe = state.hidden && !hidden ? 0 : step;
  return { ...goTo(next, safe), anchor: safe, request: next.request && { ...next.request, reveal } };
}

// Solving and checking

/**
 * Asks for the fields to be solved, in place of any request in flight. The claims are checked too,
 * unless one of them cannot be read.
 * @type {(state: State) => State}
 */
export function submit(state) {
  const { fields } = state;
  const { complaint } = readOptions(fields);
  if (complaint) return tell(state, { place: "options", text: complaint });
  const why = readClaims(fields).complaint;
  const next = {
    ...dismiss(state, "options"),
    request: { fields, withClaims: hasClaims(fields) && !why, reveal: false, leadsToCheck: state.gridWanted },
    unchecked: why ? { fields, why } : undefined,
  };

  // The first grid takes the step that the address gave, and any later one starts from step 0.
  const earlier = lastSent(state);
  return !earlier || sameGrid(fields, earlier) ? next : { ...next, step: 0, anchor: 0, playing: false };
}

/** The first check hides the answers. If the user shows them again, they stay shown. @type {(state: State) => State} */
export const beginCheck = (state) => (state.hiddenForCheck ? state : { ...hideAnswers(state), hiddenForCheck: true });

/** Begins a check anew by asking for the user's grid, whose answers are not to be given away. @type {(state: State) => State} */
export const askForGrid = (state) => ({ ...hideAnswers(state), hiddenForCheck: true, gridWanted: true });

/** Insists on the grid that was refused as a slip in copying, by giving its row width. @type {(state: State) => State} */
export const confirmGrid = (state) => submit(edit(state, "columns", `${state.refusal?.failure.problem.width}`));

/** Asks for a verdict, or says that there is nothing to judge. @type {(state: State) => State} */
export function askForCheck(before) {
  const state = beginCheck(before);
  const { fields } = state;

  // The grid's own text may hold claims, and only the function can tell.
  if (hasClaims(fields) || currentCheck(state)) return submit(state);
  const why = "Type an answer of your program, or paste what it printed.";
  const next = answersAreCurrent(state) ? state : submit(state);
  return { ...next, unchecked: { fields, why }, replaced: undefined };
}

/** @type {(state: State, request: Question, solution: Solution) => State} */
export function solved(state, request, solution) {
  if (request !== state.request) return state;
  const { fields, reveal, leadsToCheck } = request;
  const { rows, columns } = solution;

  // Someone who has gone on typing is left where they are.
  const unchanged = fields === state.fields;
  const checking = hasClaims(state.fields) || solution.check !== undefined;
  const next = {
    ...(checking ? beginCheck(state) : state),
    request: undefined,
    answer: { fields, solution },
    refusal: undefined,
    unchecked: solution.check && !hasClaims(fields) ? undefined : state.unchecked,
    reveals: state.reveals + (reveal && unchanged ? 1 : 0),
    gridWanted: state.gridWanted && !leadsToCheck,
    leads: state.leads + (leadsToCheck && unchanged ? 1 : 0),
  };

  // A link may name a step that is too late to show.
  if (next.step > lastShownStep(next)) next.step = next.anchor = 0;
  if (state.trace && sameGrid(fields, state.trace.fields)) return retryStep(next);
  const zoom = Math.max(rows, columns) >= THIN * Math.min(rows, columns) ? DIGITS_ZOOM : 0;
  return { ...next, trace: { fields, rows, columns, ranges: new Map() }, zoom };
}

/** A failure takes away nothing that is still true. @type {(state: State, request: Question, failure: Failure) => State} */
export function solveFailed(state, request, failure) {
  if (request !== state.request) return state;
  const { fields, withClaims } = request;
  const next = { ...state, request: undefined };
  if (withClaims) {
    next.unchecked = { fields, why: failureWords(failure) };
    if (sameQuestion(fields, state.answer?.fields)) return { ...next, refusal: undefined };

    // The grid may be within the limit without the output.
    if (failure.problem.status === 413) return { ...next, request: { ...request, withClaims: false } };
  }
  const refused = { ...next, refusal: { fields, failure } };
  return sameGrid(fields, state.answer?.fields) ? refused : { ...refused, answer: undefined, trace: undefined, playing: false };
}
