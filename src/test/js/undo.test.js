import assert from "node:assert/strict";
import { test } from "node:test";
import { clearClaims, edit, load, submit } from "../../main/resources/web/actions.js";
import { endOfChange } from "../../main/resources/web/cursor.js";
import { EXAMPLE, NEVER } from "../../main/resources/web/samples.js";
import { redo, undo } from "../../main/resources/web/undo.js";
import { shown } from "./fixtures.js";

/** @type {(state: typeof shown, text: string) => typeof shown} */
const type = (state, text) => edit(state, "grid", text, "insertText");

test("undo takes back a file or a sample whole, and then a run of typing", () => {
  const loaded = load(type(type(shown, "1"), "12"), { grid: NEVER });
  assert.equal(undo(loaded).fields.grid, "12");
  assert.equal(undo(undo(loaded)).fields.grid, EXAMPLE);
  assert.equal(redo(redo(undo(undo(loaded)))).fields.grid, NEVER);
});

test("solving ends a run of typing, and a new edit leaves nothing to redo", () => {
  const undone = undo(type(submit(type(shown, "1")), "12"));
  assert.equal(undone.fields.grid, "1");
  const other = type(undone, "13");
  assert.deepEqual([redo(other), undo(other).fields.grid], [other, "1"]);
});

test("undo in one box leaves the other alone", () => {
  const both = load(load(shown, { grid: NEVER }), { output: "1656" });
  assert.deepEqual(undo(both, "grid").fields, { ...shown.fields, output: "1656" });
  assert.deepEqual(undo(both).fields, { ...shown.fields, grid: NEVER });
});

test("undo after Clear brings back the typed answers too, and redo clears them again", () => {
  for (const output of ["", "Printed."]) {
    const entered = load(shown, { part1: "1317", part2: "5", output });
    const undone = undo(clearClaims(entered), "output");
    assert.deepEqual([undone.fields, redo(undone, "output").fields], [entered.fields, shown.fields]);
  }
});

test("undo in the output's box keeps an answer that was typed after the change", () => {
  const typed = edit(load(shown, { output: "Printed." }), "part1", "1317");
  assert.deepEqual(undo(typed, "output").fields, { ...shown.fields, part1: "1317" });
});

test("the cursor goes to the end of what an undo changed", () => {
  assert.deepEqual([endOfChange("12xy5", "1234 5"), endOfChange("123", "13"), endOfChange("", "12")], [5, 1, 2]);
});
