// All that can happen on the page. Each action takes the state and returns the next one.

import { frameAt, isNear, rangeOf } from "./frames.js";
import { askForNumber, readNumber, readOptions } from "./numbers.js";
import { LAST_STEP, SPEEDS, endOfInterest, landmark, sameGrid, wrongCell } from "./state.js";

/** @import { Failure, Frame, Solution } from "./api.js" */
/** @import { FieldName, Fields, Notice, Question, State, Trace } from "./state.js" */

/** A zoom at which digits are easy to read. */
export const DIGITS_ZOOM = 22;

/** A grid this many times as long as it is broad opens zoomed in, and not as a line. */
const THIN = 8;

// The fields

/** @type {(state: State, name: FieldName, text: string) => State} */
export function edit(state, name, text) {
  // The first change to a grid that was sent leaves that grid behind in the history.
  const leaves = name === "grid" && state.fields.grid === (state.request ?? state.answer)?.fields.grid;
  const visit = state.visit + (leaves ? 1 : 0);
  return { ...state, fields: { ...state.fields, [name]: text }, visit, pasted: undefined, notice: undefined };
}

/**
 * A paste that is now the field's whole text is sent at once. A grid that landed in another is not.
 * @type {(state: State, name: FieldName, text: string, pasted: string) => State}
 */
export function paste(state, name, text, pasted) {
  const next = edit(state, name, text);
  if (text.trim() === pasted.trim()) return submit(next);
  return name === "grid" && looksLikeRows(pasted) ? { ...next, pasted } : next;
}

/** @param {string} text */
export const looksLikeRows = (text) => /\d.*\n[^]*\d|\d{100}/.test(text.trim().slice(0, 10_000));

/**
 * Replaces whole fields, as a sample or a file does. What they held stays in the history.
 * @type {(state: State, fields: Partial<Fields>) => State}
 */
export function load(state, fields) {
  return submit({ ...state, fields: { ...state.fields, ...fields }, visit: state.visit + 1 });
}

/** @type {(state: State) => State} */
export const keepOnlyPasted = (state) => (state.pasted ? load(state, { grid: state.pasted }) : state);

/**
 * Shows what an address holds.
 * @type {(state: State, fields: Fields, step: number, reveal: boolean) => State}
 */
export function openAddress(state, fields, step, reveal) {
  const opened = { ...state, fields, request: undefined, pasted: undefined, notice: undefined };
  const next = fields.grid.trim() ? submit(opened) : { ...opened, answer: undefined, trace: undefined };
  return { ...goTo(next, step), request: next.request && { fields, reveal } };
}

/** @type {(state: State, notice: Notice) => State} */
export const tell = (state, notice) => ({ ...state, notice });

// Solving

/** Asks for the fields to be solved, in place of any request in flight. @type {(state: State) => State} */
export function submit(state) {
  const { fields } = state;
  const { complaint } = readOptions(fields);
  if (complaint) return tell(state, complaint);
  const next = { ...state, request: { fields, reveal: false }, pasted: undefined, notice: undefined };
  const sameAsBefore = sameGrid(fields, (state.request ?? state.answer)?.fields);
  return sameAsBefore ? next : { ...next, step: 0, furthest: 0, playing: false };
}

/** @type {(state: State, request: Question, solution: Solution) => State} */
export function solved(state, request, solution) {
  if (request !== state.request) return state;
  const { fields, reveal } = request;
  const { rows, columns } = solution;
  const reveals = state.reveals + (reveal && fields === state.fields ? 1 : 0);
  const next = { ...state, request: undefined, answer: { fields, solution }, reveals };
  if (state.trace && sameGrid(fields, state.trace.fields)) return retryStep(next);
  const zoom = Math.max(rows, columns) >= THIN * Math.min(rows, columns) ? DIGITS_ZOOM : 0;
  return { ...next, trace: { fields, rows, columns, ranges: new Map() }, zoom };
}

/** @type {(state: State, request: Question, failure: Failure) => State} */
export function solveFailed(state, request, failure) {
  if (request !== state.request) return state;
  return { ...state, request: undefined, answer: { fields: request.fields, failure }, trace: undefined, playing: false };
}

// Fetching states

/** @type {(state: State, asked: Trace, range: number, frames: Frame[]) => State} */
export function traced(state, asked, range, frames) {
  const { trace, step } = state;
  if (trace?.fields !== asked.fields) return state;
  const kept = [...trace.ranges].filter(([other]) => isNear(trace, step, other));
  return { ...state, trace: { ...trace, ranges: new Map([...kept, [range, frames]]) } };
}

/** @type {(state: State, asked: Trace, failure: Failure) => State} */
export function traceFailed(state, asked, failure) {
  const { trace, step, playing } = state;
  if (trace?.fields !== asked.fields) return state;
  return { ...state, trace: { ...trace, failure }, playing: playing && frameAt(trace, step) !== undefined };
}

/** @type {(state: State) => State} */
export const retryStep = (state) => ({ ...state, trace: state.trace && { ...state.trace, failure: undefined } });

// Moving through the steps

/** Goes to a step, and stays there. @type {(state: State, target: number) => State} */
export function goTo(state, target) {
  const { trace, furthest, notice } = state;
  const step = Math.min(Math.max(target, 0), LAST_STEP);
  const next = {
    ...state,
    step,
    furthest: Math.max(furthest, step),
    playing: false,
    notice: notice?.place === "step" ? undefined : notice,
  };
  return trace?.failure && rangeOf(trace, step) !== rangeOf(trace, state.step) ? retryStep(next) : next;
}

/** @type {(state: State, steps: number) => State} */
export const stepBy = (state, steps) => goTo(state, state.step + steps);

/** @type {(state: State, text: string) => State} */
export function goToTyped(state, text) {
  const step = readNumber(text);
  if (step >= 0 && step <= LAST_STEP) return goTo(state, step);
  return tell(state, { place: "step", text: askForNumber("A step", 0, LAST_STEP) });
}

/** @type {(state: State) => State} */
export const goToLandmark = (state) => goTo(state, landmark(state) ?? state.step);

/** @type {(state: State) => State} */
export function showWrongCell(state) {
  const cell = wrongCell(state);
  if (!cell) return state;
  return { ...goTo(state, cell.step), zoom: Math.max(state.zoom, DIGITS_ZOOM), reveals: state.reveals + 1 };
}

/** @type {(state: State) => State} */
export function playOrPause(state) {
  if (state.playing) return pause(state);
  return state.trace || state.request ? { ...retryStep(state), playing: true } : state;
}

/** @type {(state: State) => State} */
export const pause = (state) => ({ ...state, playing: false });

/** One beat of playing: takes a step, or waits for its state to arrive. @type {(state: State) => State} */
export function tick(state) {
  const { trace, step, answer, request } = state;
  if (request || !answer?.solution || !frameAt(trace, step)) return state;
  if (step === LAST_STEP) return pause(state);
  if (!frameAt(trace, step + 1) && !trace?.failure) return state;
  return { ...stepBy(state, 1), playing: step + 1 !== endOfInterest(answer.solution) };
}

/** @type {(state: State, speed: number) => State} */
export const setSpeed = (state, speed) => ({ ...state, speed });

/** @type {(state: State, notches: number) => State} */
export const shiftSpeed = (state, notches) => setSpeed(state, SPEEDS[SPEEDS.indexOf(state.speed) + notches] ?? state.speed);

/** @type {(state: State, zoom: number) => State} */
export const setZoom = (state, zoom) => ({ ...state, zoom });
