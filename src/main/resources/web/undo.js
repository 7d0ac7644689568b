// Undo and redo for the two text boxes. The page keeps their history itself, because a browser's
// own goes on applying old edits after a script has replaced the text, and so joins two texts.

import { lastSent } from "./state.js";

/** @import { BoxName, State, Version } from "./state.js" */

/** Each version may hold megabytes. */
const MOST_VERSIONS = 50;

/** The kinds of input of which a run is undone as one. */
const TYPING = ["insertText", "insertCompositionText", "deleteContentBackward", "deleteContentForward"];

/**
 * Keeps what a box holds, before it is changed.
 * @param {State} state
 * @param {BoxName} name
 * @param {string} [inputType] The kind of input that changes it, as the browser names it.
 * @returns {State}
 */
export function remember(state, name, inputType = "") {
  const text = state.fields[name];
  const last = state.past.at(-1);
  const goesOn = TYPING.includes(inputType) && last?.name === name && last.inputType === inputType
    && text !== lastSent(state)?.[name] && state.future.length === 0;
  return goesOn ? state : { ...state, past: [...state.past, { name, text, inputType }].slice(-MOST_VERSIONS), future: [] };
}

/** @type {(state: State, from: "past" | "future", to: "past" | "future", box?: BoxName) => State} */
function restore(state, from, to, box) {
  /** @type {Version | undefined} */
  const version = state[from].filter(({ name }) => !box || name === box).at(-1);
  if (!version) return state;
  const { name, text } = version;
  return {
    ...state,
    fields: { ...state.fields, [name]: text },
    replaced: undefined,
    [from]: state[from].filter((other) => other !== version),
    [to]: [...state[to], { name, text: state.fields[name] }],
  };
}

/** Takes back the last change to one box, or else to either. @type {(state: State, box?: BoxName) => State} */
export const undo = (state, box) => restore(state, "past", "future", box);

/** @type {typeof undo} */
export const redo = (state, box) => restore(state, "future", "past", box);
