import assert from "node:assert/strict";
import { test } from "node:test";
import { askForCheck, askForGrid, beginCheck, edit, load, openAddress } from "../../main/resources/web/actions.js";
import { boxForPaste } from "../../main/resources/web/placing.js";
import { EXAMPLE, NEVER, randomGrid } from "../../main/resources/web/samples.js";
import { hasOwnGrid } from "../../main/resources/web/state.js";
import { goToLandmark, hideOrShowAnswers } from "../../main/resources/web/steps.js";
import { verdictWords } from "../../main/resources/web/verdict.js";
import { gridHint, gridRequest, gridTitle, standing } from "../../main/resources/web/words.js";
import { BAD_GRID, OWN, answer, asking, fail, present, shown, viewOf } from "./fixtures.js";

const RANDOM = randomGrid();
const wanted = askForGrid(shown);

test("the example is called the example, even if it was pasted", () => {
  assert.equal(standing(answer(load(shown, { grid: `${EXAMPLE}\n` }))), "For the puzzle's example:");
  assert.equal(standing(answer(load(shown, { grid: OWN }), { rows: 3, columns: 3 })), "For this 3 × 3 grid:");
});

test("a verdict against the example says so, even after the grid was edited", () => {
  const judged = answer(askForCheck(edit(shown, "part1", "5")), { check: { verdict: "wrong" } });
  assert.match(present(verdictWords(edit(judged, "grid", OWN), true)).headline, /for the puzzle's example/);
});

test("a random grid is called a sample until it is edited, and so is a verdict against it", () => {
  const judged = answer(load(shown, { grid: RANDOM, part1: "5" }), { check: { verdict: "wrong" } });
  assert.deepEqual([gridTitle(judged), standing(judged)], ["A sample grid", "For a sample grid:"]);
  assert.match(present(verdictWords(judged, true)).headline, /for a sample grid/);
  const oneDigitChanged = (RANDOM.startsWith("1") ? "2" : "1") + RANDOM.slice(1);
  for (const grid of [oneDigitChanged, `${RANDOM}1`]) assert.equal(gridTitle(edit(judged, "grid", grid)), "Your grid");
});

test("a random grid is not the user's when it is replaced, or when an address brings it back", () => {
  assert.equal(load(load(shown, { grid: RANDOM }), { grid: randomGrid() }).replaced, undefined);
  assert.equal(gridTitle(openAddress(shown, viewOf({ grid: RANDOM }), false)), "A sample grid");
});

test("a sample, an empty box and a refused text are no grid to check against", () => {
  const sent = load(shown, { grid: OWN });
  assert.ok(hasOwnGrid(sent));
  for (const state of [shown, ...[NEVER, RANDOM, ""].map((grid) => edit(shown, "grid", grid)), fail(sent, BAD_GRID)]) {
    assert.ok(!hasOwnGrid(state), state.fields.grid);
  }
});

test("the way without spoilers is offered before a grid is entered", () => {
  assert.match(gridHint(shown), /Press “Check your program” first, which hides the answers/);
  for (const state of [hideOrShowAnswers(shown), load(shown, { grid: OWN })]) assert.doesNotMatch(gridHint(state), /answers/);
});

test("a check hides the answers, however it begins", () => {
  const ways = {
    "the button at the top": beginCheck(edit(shown, "grid", OWN)),
    "Check with nothing entered": askForCheck(edit(shown, "grid", OWN)),
    "an answer that cannot be read, then a grid": answer(load(edit(shown, "part1", "abc"), { grid: OWN })),
    "an answer in the grid's text": answer(load(shown, { grid: `${OWN}\nPart 1: 5` }), { check: { verdict: "wrong" } }),
  };
  for (const [way, state] of Object.entries(ways)) assert.ok(state.hidden, way);
  assert.ok(!answer(load(shown, { grid: OWN })).hidden);
});

test("answers that are shown again during a check stay shown, in its link too", () => {
  const linked = answer(openAddress(shown, viewOf({ grid: OWN, part1: "5" }), false));
  for (const state of [hideOrShowAnswers(askForCheck(shown)), hideOrShowAnswers(wanted), linked]) {
    assert.ok(!answer(askForCheck(edit(state, "part1", "6"))).hidden);
  }
});

test("to try the switch before a check does not keep the check from hiding the answers", () => {
  assert.ok(askForCheck(hideOrShowAnswers(hideOrShowAnswers(shown))).hidden);
});

test("asking for the grid hides the answers, and says so while that is true", () => {
  const { hidden, step } = askForGrid(goToLandmark(shown));
  assert.deepEqual([hidden, step, askForGrid(wanted).hidden], [true, 0, true]);
  assert.match(gridRequest(wanted), /^The answers are now hidden\. Paste your own grid/);
  assert.match(gridRequest(hideOrShowAnswers(wanted)), /^Paste your own grid/);
});

test("the request for a grid says how to keep a sample, but not a text that was refused", () => {
  assert.match(gridHint(wanted), /press Solve/);
  assert.equal(gridHint(fail(load(wanted, { grid: "12x" }), BAD_GRID)), "");
});

test("the grid that was asked for leads on to the check once, and only when it is solved", () => {
  const refused = fail(load(wanted, { grid: "12x" }), BAD_GRID);
  assert.deepEqual([refused.gridWanted, refused.leads], [true, 0]);
  const led = answer(load(refused, { grid: OWN }));
  assert.deepEqual([led.gridWanted, led.leads, led.hidden], [false, 1, true]);
  assert.equal(answer(load(led, { grid: NEVER })).leads, 1);
});

test("the example's own late reply leads nowhere, but the example does if it is entered", () => {
  const late = answer(askForGrid(asking));
  assert.deepEqual([late.gridWanted, late.leads], [true, 0]);
  assert.equal(answer(load(late, { grid: EXAMPLE })).leads, 1);
});

test("someone who has gone on typing is not led away", () => {
  assert.equal(answer(edit(load(wanted, { grid: OWN }), "grid", `${OWN}\n`)).leads, 0);
});

test("while the grid is asked for, a loose paste outside the Check panel is the grid", () => {
  const begun = askForGrid(edit(shown, "part1", "5"));
  assert.deepEqual([boxForPaste(begun, false), boxForPaste(begun, true)], ["grid", "output"]);
});

test("Back ends the request for a grid", () => {
  assert.equal(answer(openAddress(wanted, viewOf({ grid: OWN }), false)).leads, 0);
});
