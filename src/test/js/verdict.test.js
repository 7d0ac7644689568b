import assert from "node:assert/strict";
import { test } from "node:test";
import { sumWords, verdictWords } from "../../main/resources/web/verdict.js";
import { WRONG_CELL, checked, present } from "./fixtures.js";

/** @import { Check, Solution } from "../../main/resources/web/api.js" */

/** The headline and the findings, a line each. @type {(check: Check, differences?: Partial<Solution>) => string} */
function wordsFor(check, differences) {
  const { differs, headline, findings } = present(verdictWords(checked(check, differences), true));
  return [differs, headline, ...findings].filter(Boolean).join("\n");
}

const RIGHT = /** @type {const} */ ({ claimed: 9, verdict: "right" });

test("a verdict that cannot be given says why", () => {
  const notes = [{ code: "not-square", detail: "Odd." }, { code: "unread-output", detail: "Print rows." }];
  assert.equal(
    wordsFor({ verdict: "unknown", part1: RIGHT, part2: { claimed: 900, verdict: "unknown" } }, { notes }),
    "Cannot tell\nPart 1: 9 is right.\nPart 2: 900 could not be checked.\nPrint rows.",
  );
});

test("a right verdict says what it does not cover", () => {
  assert.match(wordsFor({ verdict: "right", part1: RIGHT, part2: RIGHT }), /^Right\n[^]*\nNo states/);
  assert.match(wordsFor({ verdict: "right", part1: RIGHT }), /^Right, as far as it goes\n.*\nPart 2: .* not checked/);
  assert.match(wordsFor({ verdict: "right", states: { verdict: "right", compared: 2 } }), /neither is checked/);
  assert.match(wordsFor({ verdict: "right", part1: RIGHT }, { steps: 10 }), /for 10 steps, and not for the puzzle's 100/);
  assert.match(wordsFor({ verdict: "right", part1: RIGHT }, { notes: [{ code: "claims-differ", detail: "Two." }] }), /^Two\.\n/);
});

test("a wrong number says which way it is off, and gets the server's advice alone", () => {
  /** @type {Check} */
  const check = { verdict: "wrong", part1: { claimed: 9, verdict: "wrong", direction: "too-low" } };
  assert.match(wordsFor({ ...check, advice: "Count." }), /9 is wrong\. It is too low\.[^]*\nCount\.$/);
  assert.doesNotMatch(wordsFor(check), /print/i);
  assert.match(wordsFor({ verdict: "wrong", part2: { claimed: "never", verdict: "wrong" } }), /never is wrong\.\n/);
});

test("a wrong state that nothing explains gets the server's advice", () => {
  /** @type {Check} */
  const check = { verdict: "wrong", states: { verdict: "wrong", compared: 3, firstWrong: WRONG_CELL }, advice: "More steps would tell." };
  assert.match(wordsFor(check), /More steps would tell/);
});

test("states are given their verdict with no first wrong cell and no count", () => {
  assert.match(wordsFor({ verdict: "wrong", states: { verdict: "wrong" } }), /Not all the states in your output are right/);
  assert.match(wordsFor({ verdict: "unknown", states: { verdict: "unknown" } }), /states in your output could not all be checked/);
  assert.match(wordsFor({ verdict: "right", states: { verdict: "right" } }), /\nThe states in your output are right/);
});

test("the sum of a wrong cell can be followed by hand", () => {
  assert.equal(sumWords(WRONG_CELL),
    "Row 1, column 1 was 6. It gains 1 from the step and 1 from the flash at row 2, column 2, which makes 8. You have 7.");
  assert.match(sumWords({ ...WRONG_CELL, fedBy: [], found: 0 }), /nothing from its neighbours, which makes 7\. You have 0, a flash/);
  assert.match(
    sumWords({ ...WRONG_CELL, before: 8, fedBy: [{ row: 1, column: 2 }, { row: 2, column: 1 }], expected: 0, found: 11 }),
    /2 from the flashes at row 1 column 2 and row 2 column 1, which makes 11\. .* at 0\. You have 11\.$/,
  );
  assert.match(sumWords({ ...WRONG_CELL, step: 0, before: undefined, fedBy: undefined }), /is 8 in the grid\. You have 7\./);
});
