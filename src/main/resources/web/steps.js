// The actions that fetch the states of a grid and move through them.

import { frameAt, isNear, rangeOf } from "./frames.js";
import { dismiss, tell } from "./notices.js";
import { askForNumber, readNumber } from "./numbers.js";
import { anchorFor } from "./slider.js";
import { lastShownStep, shownWrongCell } from "./spoilers.js";
import { LAST_STEP, SPEEDS, endOfInterest, landmark } from "./state.js";

/** @import { Failure, Frame } from "./api.js" */
/** @import { State, Trace } from "./state.js" */

/** A zoom at which digits are easy to read. */
export const DIGITS_ZOOM = 22;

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

/** @type {(state: State, target: number) => State} */
function moveTo(state, target) {
  const { trace } = state;
  const step = Math.min(Math.max(target, 0), LAST_STEP);
  const next = { ...state, step, anchor: anchorFor(state, step) };
  return trace?.failure && rangeOf(trace, step) !== rangeOf(trace, state.step) ? retryStep(next) : next;
}

/** Goes to a step, and stays there. @type {(state: State, target: number) => State} */
export const goTo = (state, target) => pause(dismiss(moveTo(state, target), "step"));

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

/** Opens the comparison, and takes the board to the same step if it may show it. @type {(state: State) => State} */
export function showWrongCell(state) {
  const compared = shownWrongCell(state);
  if (!compared) return state;
  if (compared.step > lastShownStep(state)) return { ...pause(state), compared };
  return { ...goTo(state, compared.step), compared, zoom: Math.max(state.zoom, DIGITS_ZOOM), centerings: state.centerings + 1 };
}

/** Hiding leaves a step that may be an answer. @type {(state: State) => State} */
export function hideAnswers(state) {
  const next = { ...state, hidden: true, anchor: 0 };
  return next.step > lastShownStep(next) ? goTo(next, 0) : next;
}

/** @type {(state: State) => State} */
export const hideOrShowAnswers = (state) => (state.hidden ? { ...state, hidden: false, anchor: 0 } : hideAnswers(state));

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
  if (request || !answer || !frameAt(trace, step)) return state;
  if (step >= Math.min(lastShownStep(state), LAST_STEP)) return pause(state);
  if (!frameAt(trace, step + 1) && !trace?.failure) return state;
  return { ...moveTo(state, step + 1), playing: state.hidden || step + 1 !== endOfInterest(answer.solution) };
}

/** @type {(state: State, speed: number) => State} */
export const setSpeed = (state, speed) => ({ ...state, speed });

/** @type {(state: State, notches: number) => State} */
export const shiftSpeed = (state, notches) => setSpeed(state, SPEEDS[SPEEDS.indexOf(state.speed) + notches] ?? state.speed);

/** @type {(state: State, zoom: number) => State} */
export const setZoom = (state, zoom) => ({ ...state, zoom });
