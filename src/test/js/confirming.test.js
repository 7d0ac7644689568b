import assert from "node:assert/strict";
import { test } from "node:test";
import { confirmGrid, edit, load, openAddress, submit } from "../../main/resources/web/actions.js";
import { Failure } from "../../main/resources/web/api.js";
import { linkTo, readLink } from "../../main/resources/web/link.js";
import { readOptions } from "../../main/resources/web/numbers.js";
import { afterPaste, checkAsOutput, takeBack } from "../../main/resources/web/placing.js";
import { EXAMPLE, NEVER } from "../../main/resources/web/samples.js";
import { START, answersAreCurrent } from "../../main/resources/web/state.js";
import { redo, undo } from "../../main/resources/web/undo.js";
import { failureWords } from "../../main/resources/web/words.js";
import { answer, fail, present, shown } from "./fixtures.js";

/** @import { State } from "../../main/resources/web/state.js" */

/** @type {(height: number, width: number) => Failure} */
const slip = (height, width) => new Failure("Set --columns.", { status: 400, option: "columns", reason: "copying-slip", height, width });

/** @param {string} grid */
const withoutLastRow = (grid) => grid.slice(0, grid.lastIndexOf("\n"));

/** The option `columns` as it is sent when the fields are solved. @param {State} state */
const sentColumns = (state) => readOptions(present(submit(state).request).fields).query.columns;

const OTHER_SLIP = withoutLastRow(NEVER);
const confirmed = answer(confirmGrid(fail(load(shown, { grid: withoutLastRow(EXAMPLE) }), slip(9, 10))), { rows: 9 });

test("a slip in copying is told by its size and its likely cause", () => {
  assert.match(failureWords(slip(9, 10)), /9 rows of 10\..* 1 row probably went missing/);
  assert.match(failureWords(slip(10, 8)), /10 rows of 8\..* 2 columns probably went missing/);
  assert.match(failureWords(slip(11, 10)), /1 row probably came from/);
  assert.match(failureWords(slip(20, 10)), /pasted again/);
  assert.match(failureWords(slip(10, 10)), /10 rows of 10\..* numbering/);
});

test("a confirmed grid is sent with its width, whatever is then checked or set", () => {
  assert.equal(sentColumns(confirmed), "10");
  assert.equal(sentColumns(edit(load(confirmed, { output: "Printed." }), "steps", "5")), "10");
  assert.equal(sentColumns(load(confirmed, { grid: confirmed.fields.grid })), "10");
});

test("a row width that is typed ends with its grid too", () => {
  const typed = edit(load(shown, { grid: "1234567890".repeat(4) }), "columns", "10");
  assert.deepEqual([sentColumns(typed), sentColumns(load(typed, { grid: OTHER_SLIP }))], ["10", undefined]);
});

test("no other grid is confirmed by it, however that arrives", () => {
  const others = [
    load(confirmed, { grid: OTHER_SLIP }),
    edit(confirmed, "grid", OTHER_SLIP, "insertText"),
    afterPaste(confirmed, "grid", `${confirmed.fields.grid}1`, "1"),
    undo(confirmed),
  ];
  for (const state of others) assert.equal(sentColumns(state), undefined);
});

test("answers that needed a confirmation are out of date without it", () => {
  const retyped = edit(edit(confirmed, "grid", OTHER_SLIP), "grid", confirmed.fields.grid);
  assert.ok(!answersAreCurrent(retyped));
});

test("the confirmation comes back with its grid", () => {
  const replaced = load(confirmed, { grid: OTHER_SLIP });
  const linked = openAddress(START, readLink(linkTo(confirmed).fragment), false);
  for (const state of [undo(replaced), takeBack(replaced), checkAsOutput(replaced), redo(undo(confirmed)), linked]) {
    assert.deepEqual([state.fields.grid, sentColumns(state)], [confirmed.fields.grid, "10"]);
  }
});
