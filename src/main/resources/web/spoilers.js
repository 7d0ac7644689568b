// What may be shown while the answers are hidden.

import { frameAt } from "./frames.js";
import { currentCheck } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * The board would show the step in which all flash, and so would a stop just before it. So the
 * board ends at one of these round steps, which is the first for any real puzzle's grid.
 */
export const ROUND_STEPS = [100, 10, 3, 0];

/** The last step that the board may show. @param {State} state */
export function lastShownStep({ hidden, answer }) {
  return hidden ? (ROUND_STEPS.find((step) => step < (answer?.solution.part2 ?? Infinity)) ?? 0) : Infinity;
}

/** The state of the grid at the current step, if it has arrived and may be shown. @param {State} state */
export const shownFrame = (state) => (state.step > lastShownStep(state) ? undefined : frameAt(state.trace, state.step));

/** The last verdict, in the form that the function gives for hidden answers if they are. @param {State} state */
export const shownCheck = ({ hidden, answer }) => (hidden ? answer?.solution.check?.hidden : answer?.solution.check);

/** The first wrong cell of the output on screen, if that has been checked. @param {State} state */
export const shownWrongCell = (state) => currentCheck(state) && shownCheck(state)?.states?.firstWrong;

/** The wrong cell whose state is drawn beside the right one. @param {State} state */
export const comparedCell = (state) => (state.compared === shownWrongCell(state) ? state.compared : undefined);
