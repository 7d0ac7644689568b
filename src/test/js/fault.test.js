import assert from "node:assert/strict";
import { test } from "node:test";
import { Failure } from "../../main/resources/web/api.js";
import { findFault } from "../../main/resources/web/fault.js";
import { failureWords } from "../../main/resources/web/words.js";

/** @import { Problem } from "../../main/resources/web/api.js" */

/**
 * Asserts that the part of a text between « and » is marked.
 * @param {string} example
 * @param {Problem} problem
 */
function assertMarked(example, problem) {
  const [before, marked, after] = example.split(/[«»]/);
  const fault = findFault(before + marked + after, problem);
  assert.deepEqual([fault?.marked, fault?.offset, fault?.line], [marked, before.length, before.split("\n").length], example);
}

test("a fault in text marks a stray character, a gap, a number or a whole row, and never one good digit", () => {
  const columns = { "4«x»6": 2, "😀4«x»": 3, "«45»": 1, "45« »6": 3, "4«\u200b»56": 2, "«[4, 5]»": 1, "4,«10»,6": 3 };
  for (const [row, column] of Object.entries(columns)) assertMarked(`123\n${row}\n789`, { line: 2, column });
});

test("a fault in a long line is marked from its column on, and not from the start of the line", () => {
  assertMarked(`[${"[1,2],".repeat(20)}[«3]]»`, { line: 1, column: 123 });
});

test("a place that cannot be found marks nothing", () => {
  assert.equal(findFault("12", {}), undefined);
  assert.equal(findFault("12", { line: 2, column: 1 }), undefined);
  assert.equal(findFault('["1x"]', { line: 1, column: 2, within: "array" }), undefined);
});

test("the page's words for a problem come from its members, whatever its detail says", () => {
  const wordsFor = (/** @type {Problem} */ problem) => failureWords(new Failure("Option columns: try curl.", problem));
  assert.match(wordsFor({ reason: "no-width", cells: 6 }), /one line of 6 cells.* row width under Options/);
  assert.match(wordsFor({ reason: "uneven-fold", cells: 1 }), /row width.* 1 cell cannot/);
  assert.match(wordsFor({ reason: "other-width", width: 10 }), /rows of 10/);
  assert.match(wordsFor({ reason: "joined-rows", line: 1, column: 3 }), /^Line 1, column 3.* line breaks/);
  assert.equal(wordsFor({ reason: "of-a-later-release" }), "Option columns: try curl.");
});
