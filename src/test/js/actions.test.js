import assert from "node:assert/strict";
import { test } from "node:test";
import * as actions from "../../main/resources/web/actions.js";
import { Failure } from "../../main/resources/web/api.js";
import { frameAt, plotted, stepsOf, wantedRange } from "../../main/resources/web/frames.js";
import { EXAMPLE, NEVER } from "../../main/resources/web/samples.js";
import {
  BLANK, LAST_STEP, START, answersAreCurrent, nothingChanged, sliderEnd, wrongCell,
} from "../../main/resources/web/state.js";

/** @import { Solution } from "../../main/resources/web/api.js" */
/** @import { State } from "../../main/resources/web/state.js" */

const { edit, goTo, load, paste, playOrPause, solveFailed, solved, submit, tick, traceFailed, traced } = actions;

const SOLUTION = { part1: 1656, part2: 195, rows: 10, columns: 10, steps: 100, notes: [] };
const BUSY = new Failure("Busy.");

/** @type {<T>(value: T | undefined) => T} */
const present = (value) => value ?? assert.fail("expected a value");

/** Answers the request in flight. @type {(state: State, differences?: Partial<Solution>) => State} */
const answer = (state, differences) => solved(state, present(state.request), { ...SOLUTION, ...differences });

/** Delivers the range that the state wants. @type {(state: State) => State} */
function deliver(state) {
  const trace = present(state.trace);
  const range = present(wantedRange(state));
  const { from, to } = stepsOf(trace, range);
  const frames = Array.from({ length: to - from + 1 }, (_, i) => ({ step: from + i, flashes: 0, totalFlashes: 0, grid: [] }));
  return traced(state, trace, range, frames);
}

const asking = load(START, { grid: EXAMPLE });
const shown = deliver(answer(asking));

test("an edit puts the answers out of date, and undoing it makes them current again", () => {
  assert.ok(answersAreCurrent(shown));
  for (const name of /** @type {const} */ (["grid", "steps", "maxSteps", "columns"])) {
    const edited = edit(shown, name, "9");
    assert.ok(!answersAreCurrent(edited), name);
    assert.ok(answersAreCurrent(edit(edited, name, shown.fields[name])), name);
  }
});

test("a changed claim puts the verdict out of date, but not the answers", () => {
  const edited = edit(shown, "part1", "1317");
  assert.ok(answersAreCurrent(edited));
  assert.ok(!nothingChanged(edited));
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
  const opened = actions.openAddress(shown, { ...BLANK, grid: NEVER }, 777, true);
  const failed = solveFailed(opened, present(opened.request), BUSY);
  assert.equal(failed.trace, undefined);
  assert.equal(answer(submit(failed)).step, 777);
});

test("a link's step is scrolled into view, unless something was typed meanwhile", () => {
  const opened = actions.openAddress(START, { ...BLANK, grid: NEVER }, 5, true);
  assert.equal(answer(opened).reveals, 1);
  assert.equal(answer(edit(opened, "part1", "1")).reveals, 0);
});

test("an address with no grid leaves nothing of the grid before", () => {
  const { request, answer, trace } = actions.openAddress(shown, BLANK, 0, false);
  assert.deepEqual([request, answer, trace], [undefined, undefined, undefined]);
});

test("a number that cannot be read is asked about, and nothing is sent", () => {
  const refused = submit(edit(shown, "steps", "1.5"));
  assert.equal(refused.request, undefined);
  assert.equal(refused.notice?.place, "options");
});

test("the history gets one entry for a run of edits, and one for each grid that is loaded", () => {
  const typed = edit(edit(shown, "grid", "1"), "grid", "12");
  assert.equal(typed.visit, shown.visit + 1);
  assert.equal(load(typed, { grid: NEVER }).visit, shown.visit + 2);
  assert.equal(edit(shown, "steps", "5").visit, shown.visit);
});

test("a paste that fills the field is solved at once", () => {
  assert.equal(paste(shown, "grid", `${NEVER}\n`, NEVER).request?.fields.grid, `${NEVER}\n`);
});

test("a grid pasted into another is not solved, and can be kept alone", () => {
  const both = paste(shown, "grid", `${EXAMPLE}\n${NEVER}`, NEVER);
  assert.equal(both.request, undefined);
  assert.equal(actions.keepOnlyPasted(both).request?.fields.grid, NEVER);
  assert.equal(paste(shown, "grid", `${EXAMPLE}12`, "12").pasted, undefined);
});

test("a typed step is read as people write it, or asked about", () => {
  assert.equal(actions.goToTyped(shown, "1,000,000").step, 1e6);
  for (const text of ["", "-1", "x", "1000000001"]) {
    const refused = actions.goToTyped(goTo(shown, 7), text);
    assert.deepEqual([refused.step, refused.notice?.place], [7, "step"], text);
  }
});

test("play stops soon after the big flash, and goes on from there or from any later step", () => {
  const stopped = tick(playOrPause(goTo(shown, 214)));
  assert.deepEqual([stopped.step, stopped.playing], [215, false]);
  assert.equal(tick(playOrPause(stopped)).step, 216);
  const far = tick(deliver(playOrPause(goTo(shown, 777))));
  assert.deepEqual([far.step, far.playing, sliderEnd(far)], [778, true, 778]);
});

test("play waits for a state that has not arrived, and ends at the last step", () => {
  const waiting = playOrPause(goTo(shown, 511));
  assert.equal(tick(waiting), waiting);
  assert.equal(tick(deliver(waiting)).step, 512);
  assert.equal(tick(playOrPause(deliver(goTo(shown, LAST_STEP)))).playing, false);
});

test("a failed fetch ahead of the step is tried again when play gets there, and only then stops it", () => {
  const trace = present(shown.trace);
  const ahead = traceFailed(playOrPause(goTo(shown, 511)), trace, BUSY);
  assert.deepEqual([ahead.playing, wantedRange(ahead)], [true, undefined]);
  const there = tick(ahead);
  assert.deepEqual([there.step, wantedRange(there)], [512, 1]);
  const stuck = traceFailed(there, trace, BUSY);
  assert.deepEqual([stuck.playing, wantedRange(stuck)], [false, undefined]);
  assert.equal(wantedRange(actions.retryStep(stuck)), 1);
});

test("a long play keeps only the states near the step", () => {
  let state = playOrPause(answer(asking, { rows: 256, columns: 256, part2: null }));
  for (let beats = 0; beats < 500; beats++) state = wantedRange(state) === undefined ? tick(state) : deliver(state);
  assert.ok(state.step > 400);
  assert.ok(present(state.trace).ranges.size <= 6);
});

test("the plot follows the step, within the steps that exist", () => {
  const trace = present(shown.trace);
  assert.deepEqual(plotted(trace, 3), { from: 0, to: 240 });
  assert.deepEqual(plotted(trace, 1001), { from: 881, to: 1121 });
  assert.equal(plotted(trace, LAST_STEP).to, LAST_STEP);
});

test("the speed stops at its ends", () => {
  assert.equal(actions.shiftSpeed(shown, 1).speed, 8);
  assert.equal(actions.shiftSpeed(actions.setSpeed(shown, 30), 1).speed, 30);
  assert.equal(actions.shiftSpeed(actions.setSpeed(shown, 1), -1).speed, 1);
});

test("a thin grid opens zoomed in, and a square one whole", () => {
  assert.equal(answer(asking, { rows: 3, columns: 200 }).zoom, actions.DIGITS_ZOOM);
  assert.equal(answer(asking, { rows: 200, columns: 200 }).zoom, 0);
});

test("the wrong cell is shown only while it belongs to the output on screen", () => {
  const firstWrong = { step: 2, line: 26, row: 1, column: 1, expected: 8, found: 7 };
  const checked = answer(asking, { check: { verdict: "wrong", states: { verdict: "wrong", compared: 3, firstWrong } } });
  assert.equal(actions.showWrongCell(checked).step, 2);
  const edited = edit(checked, "output", "other");
  assert.equal(wrongCell(edited), undefined);
  assert.equal(actions.showWrongCell(edited), edited);
});
