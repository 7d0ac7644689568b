// Turns what is typed or pressed in the two forms, and above the answers, into actions.

import { askForCheck, clearClaims, confirmGrid, edit, load, submit } from "./actions.js";
import { endOfChange, putCursor } from "./cursor.js";
import { boxOf, byId, field, part, showReply, takesText } from "./dom.js";
import { findFault } from "./fault.js";
import { checkAsOutput, takeBack, usePrinted } from "./placing.js";
import { EXAMPLE, NEVER, randomGrid } from "./samples.js";
import { FIELD_NAMES, isBox } from "./state.js";
import { hideOrShowAnswers, showWrongCell } from "./steps.js";
import { act, current } from "./store.js";
import { redo, undo } from "./undo.js";

for (const name of FIELD_NAMES) {
  if (!isBox(name)) part(name).addEventListener("input", () => act(edit, name, field(name).value));
}

for (const [id, name] of /** @type {const} */ ([["source", "grid"], ["check", "output"]])) {
  const form = byId(id, HTMLFormElement);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act(name === "grid" ? submit : askForCheck);
    showReply(name);
  });
  part(name).addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
}

for (const [id, sample] of Object.entries({ example: () => EXAMPLE, never: () => NEVER, random: randomGrid })) {
  part(id).addEventListener("click", () => {
    act(load, { grid: sample(), columns: "" });
    showReply("grid");
  });
}

part("hide").addEventListener("click", () => act(hideOrShowAnswers));

// Each of these buttons goes away once it is pressed, so the focus moves to the one that sends its form.
for (const [id, action, name] of /** @type {const} */ ([
  ["retry", submit, "grid"],
  ["confirm", confirmGrid, "grid"],
  ["grid-undo", takeBack, "grid"],
  ["output-undo", takeBack, "output"],
  ["as-output", checkAsOutput, "output"],
  ["use-printed", usePrinted, "output"],
])) {
  part(id).addEventListener("click", () => {
    act(action);
    part(name === "grid" ? "solve" : "check-button").focus({ preventScroll: true });
    showReply(name);
  });
}

part("go-to-fault").addEventListener("click", () => {
  const { fields, refusal } = current();
  const fault = refusal && findFault(fields.grid, refusal.failure.problem);
  if (fault) putCursor(byId("grid", HTMLTextAreaElement), fault.offset);
});
part("clear").addEventListener("click", () => {
  act(clearClaims);
  part("output").focus();
});
part("show-me").addEventListener("click", () => {
  act(showWrongCell);
  part("comparison-title").focus({ preventScroll: true });
  part("comparison").scrollIntoView({ block: part("comparison").offsetHeight > innerHeight ? "start" : "nearest" });
});

/**
 * Undoes or redoes in the browser's place.
 * @param {Event} event
 * @param {typeof undo} action
 */
function takeOverUndo(event, action) {
  event.preventDefault();
  const box = boxOf(event.target);
  const before = current().fields;
  act(action, box);
  const after = current().fields;
  if (box && after !== before) putCursor(byId(box, HTMLTextAreaElement), endOfChange(before[box], after[box]));
}

// A browser announces an undo only while its own history has one, so the keys are watched too.
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (takesText(event.target) && !boxOf(event.target))) return;
  const key = event.key.toLowerCase();
  if (key === "z") takeOverUndo(event, event.shiftKey ? redo : undo);
  else if (key === "y" && event.ctrlKey) takeOverUndo(event, redo);
});
document.addEventListener("beforeinput", (event) => {
  const action = { historyUndo: undo, historyRedo: redo }[event.inputType];
  if (!action || !boxOf(event.target)) return;

  // Chromium carries an undo in one field on into the field that was edited before it.
  if (event.target === document.activeElement) takeOverUndo(event, action);
  else event.preventDefault();
});
