import assert from "node:assert/strict";
import { test } from "node:test";
import { askForCheck, clearClaims, edit, load, openAddress, solveFailed, solved, submit } from "../../main/resources/web/actions.js";
import { Failure } from "../../main/resources/web/api.js";
import { frameAt } from "../../main/resources/web/frames.js";
import { EXAMPLE, NEVER } from "../../main/resources/web/samples.js";
import { BLANK, START, answersAreCurrent, currentCheck } from "../../main/resources/web/state.js";
import { DIGITS_ZOOM, goTo, traceFailed, traced } from "../../main/resources/web/steps.js";
import { BUSY, SOLUTION, answer, asking, fail, present, shown, viewOf } from "./fixtures.js";

test("an edit puts the answers out of date, and undoing it makes them current again", () => {
  assert.ok(answersAreCurrent(shown));
  for (const name of /** @type {const} */ (["grid", "steps", "maxSteps", "columns"])) {
    const edited = edit(shown, name, "9");
    assert.ok(!answersAreCurrent(edited), name);
    assert.ok(answersAreCurrent(edit(edited, name, shown.fields[name])), name);
  }
});

test("a changed claim puts the verdict out of date, but not the answers", () => {
  const checked = answer(askForCheck(edit(shown, "part1", "1656")), { check: { verdict: "right" } });
  const edited = edit(checked, "part1", "1317");
  assert.ok(answersAreCurrent(edited));
  assert.deepEqual([currentCheck(checked)?.verdict, currentCheck(edited)], ["right", undefined]);
});

test("an answer to a grid that was edited meanwhile arrives out of date, and keeps the edit", () => {
  const late = answer(edit(asking, "grid", NEVER));
  assert.ok(!answersAreCurrent(late));
  assert.equal(late.fields.grid, NEVER);
});

test("the reply to a request that was replaced changes nothing", () => {
  const replaced = load(asking, { grid: NEVER });
  assert.equal(solved(replaced, present(asking.request), SOLUTION), replaced);
  assert.equal(solveFailed(replaced, present(asking.request), BUSY), replaced);
});

test("states of an earlier grid are never kept for a later one", () => {
  const later = answer(load(shown, { grid: NEVER }));
  assert.equal(frameAt(later.trace, 0), undefined);
  assert.equal(traced(later, present(shown.trace), 0, []), later);
  assert.equal(traceFailed(later, present(shown.trace), BUSY), later);
});

test("a new grid starts at step 0, and new options or claims keep the step and its states", () => {
  const atTen = goTo(shown, 10);
  assert.equal(submit(edit(atTen, "grid", NEVER)).step, 0);
  const again = answer(submit(edit(atTen, "part1", "5")));
  assert.equal(frameAt(again.trace, again.step)?.step, 10);
});

test("a link keeps its step through a failure and a retry", () => {
  const opened = openAddress(shown, viewOf({ grid: NEVER }, 777), true);
  const failed = solveFailed(opened, present(opened.request), BUSY);
  assert.equal(failed.trace, undefined);
  assert.equal(answer(submit(failed)).step, 777);
});

test("a link's step is scrolled into view, unless something was typed meanwhile", () => {
  const opened = openAddress(START, viewOf({ grid: NEVER }, 5), true);
  assert.equal(answer(opened).reveals, 1);
  assert.equal(answer(edit(opened, "part1", "1")).reveals, 0);
});

test("an address with no grid leaves nothing of the grid before", () => {
  const { request, answer, trace } = openAddress(shown, viewOf({}, 0), false);
  assert.deepEqual([request, answer, trace], [undefined, undefined, undefined]);
});

test("a number that cannot be read is asked about, and nothing is sent", () => {
  const refused = submit(edit(shown, "steps", "1.5"));
  assert.equal(refused.request, undefined);
  assert.match(present(refused.notices.options).text, /^Steps for part 1/);
});

test("the history gets one entry for a run of edits, and one for each grid that is loaded", () => {
  const typed = edit(edit(shown, "grid", "1"), "grid", "12");
  assert.equal(typed.visit, shown.visit + 1);
  assert.equal(load(typed, { grid: NEVER }).visit, shown.visit + 2);
  assert.equal(edit(shown, "steps", "5").visit, shown.visit);
});

test("a thin grid opens zoomed in, and a square one whole", () => {
  assert.equal(answer(asking, { rows: 3, columns: 200 }).zoom, DIGITS_ZOOM);
  assert.equal(answer(asking, { rows: 200, columns: 200 }).zoom, 0);
});

test("a claim that cannot be read stops the check, and neither solving nor an address", () => {
  const fields = { ...BLANK, grid: NEVER, part1: "abc" };
  for (const asked of [load(shown, fields), openAddress(START, viewOf(fields, 7), false)]) {
    assert.equal(asked.request?.withClaims, false);
    assert.ok(answersAreCurrent(answer(asked)));
    assert.match(present(answer(asked).unchecked).why, /^Your part 1 must be a whole number/);
  }
});

test("a failed check keeps the answers, the states and the step", () => {
  const failed = fail(askForCheck(edit(goTo(shown, 7), "part1", "5")), BUSY);
  assert.deepEqual([failed.answer, failed.refusal, failed.unchecked?.why], [shown.answer, undefined, "Busy."]);
  assert.equal(frameAt(failed.trace, failed.step)?.step, 7);
});

test("a failure keeps the states of the same grid, and takes away those of another", () => {
  const same = fail(submit(edit(shown, "steps", "5")), BUSY);
  assert.deepEqual([same.trace, same.refusal?.failure], [shown.trace, BUSY]);
  const other = fail(load(shown, { grid: NEVER, part1: "5" }), BUSY);
  assert.deepEqual([other.answer, other.trace, other.refusal?.failure], [undefined, undefined, BUSY]);
});

test("a grid is solved without an output that is too large to send with it", () => {
  const again = fail(load(shown, { grid: NEVER, output: "long" }), new Failure("Too much.", { status: 413 }));
  assert.equal(again.request?.withClaims, false);
  assert.deepEqual([answersAreCurrent(answer(again)), answer(again).unchecked?.why], [true, "Too much."]);
});

test("a check with nothing entered says so, unless the grid's own text holds a claim", () => {
  const empty = askForCheck(edit(shown, "output", " \n"));
  assert.equal(empty.request, undefined);
  assert.match(present(empty.unchecked).why, /^Type an answer/);
  const claimInGrid = askForCheck(edit(shown, "grid", `Part 1: 5\n${EXAMPLE}`));
  assert.equal(answer(claimInGrid, { check: { verdict: "wrong" } }).unchecked, undefined);
});

test("an address with no grid keeps its step for the grid that is then given", () => {
  assert.equal(answer(load(openAddress(shown, viewOf({}, 77), false), { grid: NEVER })).step, 77);
});

test("Clear empties the claims and keeps the grid and the step", () => {
  const cleared = clearClaims(answer(load(goTo(shown, 7), { part1: "1", part2: "2", output: "3" })));
  assert.deepEqual([cleared.fields, cleared.step, cleared.request?.withClaims], [shown.fields, 7, false]);
});
