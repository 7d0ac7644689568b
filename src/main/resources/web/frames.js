// Which states of a grid to fetch and keep. They come in ranges of equal length, counted from 0.

import { LAST_STEP } from "./state.js";

/** @import { State, Trace } from "./state.js" */

/** A range fits the smallest reply that a front door allows: a load balancer's 1 MB. */
const RANGE_BYTES = 900_000;
const BYTES_AROUND_A_ROW = 5;
const BYTES_AROUND_A_FRAME = 96;
const MOST_STEPS_IN_RANGE = 512;

const FEWEST_STEPS_PLOTTED = 16;
const MOST_STEPS_PLOTTED = 240;

/** @param {Trace} trace */
function rangeLength({ rows, columns }) {
  const fit = Math.floor(RANGE_BYTES / (rows * (columns + BYTES_AROUND_A_ROW) + BYTES_AROUND_A_FRAME));
  return Math.min(Math.max(fit, 1), MOST_STEPS_IN_RANGE);
}

/**
 * @param {Trace} trace
 * @param {number} step
 */
export const rangeOf = (trace, step) => Math.floor(step / rangeLength(trace));

/**
 * @param {Trace} trace
 * @param {number} range
 */
export function stepsOf(trace, range) {
  const from = range * rangeLength(trace);
  return { from, to: Math.min(from + rangeLength(trace) - 1, LAST_STEP) };
}

/**
 * @param {Trace | undefined} trace
 * @param {number} step
 */
export const frameAt = (trace, step) => trace?.ranges.get(rangeOf(trace, step))?.[step % rangeLength(trace)];

/**
 * The steps to plot, with this one in their middle where there is room.
 * @param {Trace} trace
 * @param {number} step
 */
export function plotted(trace, step) {
  const width = Math.min(Math.max(4 * rangeLength(trace), FEWEST_STEPS_PLOTTED), MOST_STEPS_PLOTTED);
  const from = Math.min(Math.max(step - width / 2, 0), LAST_STEP - width);
  return { from, to: from + width };
}

/**
 * Whether the plot around a step shows any of a range.
 * @param {Trace} trace
 * @param {number} step
 * @param {number} range
 */
export function isNear(trace, step, range) {
  const { from, to } = plotted(trace, step);
  return range >= rangeOf(trace, from) && range <= rangeOf(trace, to);
}

/** The range to fetch now, if any: the step's own before its neighbours. @param {State} state */
export function wantedRange({ trace, step, playing, request }) {
  if (!trace || trace.failure || request) return undefined;
  return (playing ? [0, 1, 2] : [0, 1, -1, 2, -2])
    .map((offset) => rangeOf(trace, step) + offset)
    .find((range) => isNear(trace, step, range) && !trace.ranges.has(range));
}
