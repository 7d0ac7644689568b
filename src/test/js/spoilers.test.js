import assert from "node:assert/strict";
import { test } from "node:test";
import { openAddress } from "../../main/resources/web/actions.js";
import { EXAMPLE } from "../../main/resources/web/samples.js";
import { sliderSpan } from "../../main/resources/web/slider.js";
import { comparedCell, lastShownStep, shownFrame } from "../../main/resources/web/spoilers.js";
import {
  goTo, goToLandmark, hideOrShowAnswers, playOrPause, showWrongCell, tick,
} from "../../main/resources/web/steps.js";
import { verdictWords } from "../../main/resources/web/verdict.js";
import { WRONG_CELL, answer, asking, checked, present, shown, viewOf } from "./fixtures.js";

const hiding = hideOrShowAnswers(shown);

test("the slider is the same whatever part 2 is, and the board ends at a round step before it", () => {
  for (const [part2, last] of /** @type {const} */ ([[195, 100], [null, 100], [100, 10], [6, 3], [1, 0]])) {
    const state = hideOrShowAnswers(answer(asking, { part2 }));
    assert.deepEqual([sliderSpan(state), lastShownStep(state)], [{ from: 0, to: 100 }, last]);
  }
});

test("neither a jump, a typed step nor play reaches the big flash", () => {
  assert.equal(goToLandmark(hiding).step, 0);
  assert.deepEqual([shownFrame(goTo(hiding, 100))?.step, shownFrame(goTo(hiding, 195))], [100, undefined]);
  const played = tick(tick(playOrPause(goTo(hiding, 99))));
  assert.deepEqual([played.step, played.playing], [100, false]);
});

test("hiding leaves the step of the big flash, and Back neither returns to it nor shows the answers", () => {
  assert.deepEqual([hideOrShowAnswers(goToLandmark(shown)).step, hideOrShowAnswers(goTo(shown, 7)).step], [0, 7]);
  const back = answer(openAddress(hiding, viewOf({ grid: EXAMPLE }, 195), false));
  assert.deepEqual([back.hidden, back.step], [true, 0]);
});

test("Back shows no step from when the answers were shown, not even while it waits", () => {
  assert.equal(openAddress(hiding, viewOf({ grid: EXAMPLE }, 195), false).step, 0);
});

test("with the answers hidden, only the hidden form of the check is shown", () => {
  const state = hideOrShowAnswers(showWrongCell(checked({
    verdict: "wrong",
    states: { verdict: "wrong", compared: 195, firstWrong: { ...WRONG_CELL, step: 195 } },
    mistakes: [{ code: "a", detail: "One too many." }],
    hidden: { verdict: "wrong", states: { verdict: "wrong" }, advice: "Late.", notes: [] },
  }, { notes: [{ code: "unread-output", detail: "195." }] })));
  assert.deepEqual([comparedCell(state), showWrongCell(state).step], [undefined, 0]);
  assert.deepEqual(present(verdictWords(state, true)).findings.slice(1), ["Not all the states in your output are right.", "Late."]);
});
