// Holds the state, and tells the rest of the page when an action has changed it.

import { START } from "./state.js";

/** @import { State } from "./state.js" */

let held = START;

/** @type {((state: State, before: State) => void)[]} */
const watchers = [];

export const current = () => held;

/** @param {typeof watchers} added */
export function watch(...added) {
  watchers.push(...added);
}

/**
 * @template {unknown[]} Details
 * @param {(state: State, ...details: Details) => State} action
 * @param {Details} details
 */
export function act(action, ...details) {
  const before = held;
  held = action(before, ...details);
  if (held !== before) for (const watcher of watchers) watcher(held, before);
}
