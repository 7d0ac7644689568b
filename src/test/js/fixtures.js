// States and replies that the tests of the actions share.

import assert from "node:assert/strict";
import { beginCheck, load, solveFailed, solved } from "../../main/resources/web/actions.js";
import { Failure } from "../../main/resources/web/api.js";
import { stepsOf, wantedRange } from "../../main/resources/web/frames.js";
import { EXAMPLE } from "../../main/resources/web/samples.js";
import { BLANK, START } from "../../main/resources/web/state.js";
import { hideOrShowAnswers, traced } from "../../main/resources/web/steps.js";

/** @import { Check, Solution, WrongCell } from "../../main/resources/web/api.js" */
/** @import { Fields, State } from "../../main/resources/web/state.js" */

export const SOLUTION = { part1: 1656, part2: 195, rows: 10, columns: 10, steps: 100, notes: [] };
export const OWN = "123\n456\n789";
export const BUSY = new Failure("Busy.");
export const BAD_GRID = new Failure("No grid.", { status: 400 });

/** @type {<T>(value: T | undefined) => T} */
export const present = (value) => value ?? assert.fail("expected a value");

/**
 * Answers the request in flight. A check that is given no hidden form is its own.
 * @type {(state: State, differences?: Partial<Solution>) => State}
 */
export function answer(state, { check, ...differences } = {}) {
  return solved(state, present(state.request), { ...SOLUTION, ...differences, check: check && { hidden: check, ...check } });
}

/** Fails the request in flight. @type {(state: State, failure: Failure) => State} */
export const fail = (state, failure) => solveFailed(state, present(state.request), failure);

/** Delivers the range that the state wants. @type {(state: State) => State} */
export function deliver(state) {
  const trace = present(state.trace);
  const range = present(wantedRange(state));
  const { from, to } = stepsOf(trace, range);
  const frames = Array.from({ length: to - from + 1 }, (_, i) => ({ step: from + i, flashes: 0, totalFlashes: 0, grid: [] }));
  return traced(state, trace, range, frames);
}

/** What an address holds. @param {Partial<Fields>} fields */
export const viewOf = (fields, step = 0, hidden = false) => ({ fields: { ...BLANK, ...fields }, step, hidden });

/** The example has been sent. */
export const asking = load(START, { grid: EXAMPLE });

/** The example is solved, and its first states are here. */
export const shown = deliver(answer(asking));

/** @type {WrongCell} */
export const WRONG_CELL = {
  step: 2, line: 26, row: 1, column: 1, expected: 8, found: 7, before: 6, fedBy: [{ row: 2, column: 2 }],
  excerpt: { row: 1, column: 1, found: [[7]], expected: [[8]] },
};

/** A check has begun, and the user has shown the answers again. */
export const checkingOpenly = hideOrShowAnswers(beginCheck(shown));

/** An output for the user's own grid has this verdict. @type {(check: Check, differences?: Partial<Solution>) => State} */
export const checked = (check, differences) => answer(load(checkingOpenly, { grid: OWN, output: "Printed." }), { check, ...differences });

/** An output first goes wrong after this step. @param {number} step */
export const wrongAfter = (step) =>
  checked({ verdict: "wrong", states: { verdict: "wrong", compared: 3, firstWrong: { ...WRONG_CELL, step } } });
