// Undo and redo for the two text boxes. The page keeps their history itself, because a browser's
// own goes on applying old edits after a script has replaced the text, and so joins two texts.

import { BOX_NAMES, boxBeside, differingFields, lastSent, withChanges } from "./state.js";

/** @import { BoxName, Fields, State, Version } from "./state.js" */

/** Each version may hold megabytes. */
const MOST_VERSIONS = 50;

/** The kinds of input of which a run is undone as one. */
const TYPING = ["insertText", "insertCompositionText", "deleteContentBackward", "deleteContentForward"];

/**
 * The versions that lead back from one set of fields to an earlier one: one for each form that differs.
 * @type {(fields: Fields, earlier: Fields, inputType?: string) => Version[]}
 */
function versionsBack(fields, earlier, inputType) {
  const versions = [];
  for (const name of BOX_NAMES) {
    const changed = differingFields(fields, earlier).filter((field) => boxBeside(field) === name);
    const held = Object.fromEntries(changed.map((field) => [field, earlier[field]]));
    if (changed.length > 0) versions.push({ name, fields: held, inputType });
  }
  return versions;
}

/** Whether an input goes on with a run of typing that has not been sent. @type {(state: State, version: Version) => boolean} */
function continuesTyping(state, { name, inputType = "" }) {
  const last = state.past.at(-1);
  if (!TYPING.includes(inputType) || state.future.length > 0) return false;
  return last?.name === name && last.inputType === inputType && state.fields[name] !== lastSent(state)?.[name];
}

/**
 * Keeps what the fields hold, before they are changed.
 * @param {State} state
 * @param {Fields} fields What they are about to hold.
 * @param {string} [inputType]
 * @returns {State}
 */
export function remember(state, fields, inputType) {
  const versions = versionsBack(fields, state.fields, inputType).filter((version) => !continuesTyping(state, version));
  if (versions.length === 0) return state;
  return { ...state, past: [...state.past, ...versions].slice(-MOST_VERSIONS), future: [] };
}

/** @type {(state: State, from: "past" | "future", to: "past" | "future", box?: BoxName) => State} */
function restore(state, from, to, box) {
  /** @type {Version | undefined} */
  const version = state[from].filter(({ name }) => !box || name === box).at(-1);
  if (!version) return state;
  const fields = withChanges(state.fields, version.fields);
  return {
    ...state,
    fields,
    replaced: undefined,
    [from]: state[from].filter((other) => other !== version),
    [to]: [...state[to], ...versionsBack(fields, state.fields)],
  };
}

/** Takes back the last change to one box, or else to either. @type {(state: State, box?: BoxName) => State} */
export const undo = (state, box) => restore(state, "past", "future", box);

/** @type {typeof undo} */
export const redo = (state, box) => restore(state, "future", "past", box);
