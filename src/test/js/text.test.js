import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../main/resources/web/actions.js";
import { linkTo, readLink } from "../../main/resources/web/link.js";
import { readClaims, readNumber, readOptions } from "../../main/resources/web/numbers.js";
import { EXAMPLE } from "../../main/resources/web/samples.js";
import { BLANK } from "../../main/resources/web/state.js";
import { checkStanding, part1Words, part2Words, standing } from "../../main/resources/web/words.js";
import { shown, viewOf } from "./fixtures.js";

const UNSOLVED = { part1: 1, part2: null, rows: 10, columns: 10, steps: 100, notes: [] };

test("a thousand is read however it is written", () => {
  for (const text of ["1000", " 1.000 ", "1,000", "1 000", "1\u202f000", "1'000", "1_000", "1e3", "1000.0"]) {
    assert.equal(readNumber(text), 1000, text);
  }
});

test("a number that leaves doubt is not read", () => {
  for (const text of ["", "1.5", "1,00", "1.00", "1,000.000", "0.100", "1000.000", "0x10", "1e-1", "ten"]) {
    assert.equal(readNumber(text), NaN, text);
  }
});

test("the fields become a query, or a complaint that uses their labels", () => {
  const fields = { ...BLANK, steps: "1.000", part1: "1,656", part2: " Never" };
  assert.deepEqual(readOptions(fields).query, { steps: "1000" });
  assert.deepEqual(readClaims(fields).query, { part1: "1656", part2: "never" });
  assert.match(`${readOptions({ ...BLANK, maxSteps: "0" }).complaint}`, /^Step budget .* from 1 to 1,000,000,000/);
});

test("a link of the first release opens", () => {
  const link = readLink("#grid=123-456&steps=10&maxSteps=&columns=3&step=7");
  assert.deepEqual(link, { ...viewOf({ grid: "123\n456", steps: "10", columns: "3" }, 7), omitted: [] });
});

test("a link that says nothing of a grid is about the example, and keeps the rest", () => {
  assert.deepEqual(readLink("#top"), { ...viewOf({ grid: EXAMPLE }), omitted: [] });
  assert.deepEqual(readLink("#step=50&answers=hidden"), { ...viewOf({ grid: EXAMPLE }, 50, true), omitted: [] });
});

test("a link gives back every field exactly as it was typed", () => {
  for (const grid of ["", "12\n34\n", "1,2\n3,4", "day-11 & 😀 #1\n1,2+3%", '{"grid": "1"}']) {
    const view = viewOf({ grid, steps: "1.000", part2: "never", output: "a=b\n\tc" }, 12, true);
    assert.deepEqual(readLink(linkTo(view).fragment), { ...view, omitted: [] });
  }
});

test("a link holds 256 rows of 256, and says what was too long for it", () => {
  const grid = `${"7".repeat(256)}\n`.repeat(256);
  const { fragment, omitted } = linkTo(viewOf({ grid, output: grid }));
  assert.deepEqual(omitted, ["output"]);
  assert.deepEqual(readLink(fragment), { ...viewOf({ grid }), omitted });
  assert.deepEqual(readLink(linkTo(viewOf({ grid: grid + grid }, 9)).fragment), { ...viewOf({}, 9), omitted: ["grid"] });
});

test("links that leave out different grids differ", () => {
  const [one, other] = ["1", "2"].map((last) => linkTo(viewOf({ grid: "7".repeat(80_000) + last })).fragment);
  assert.notEqual(one, other);
});

test("a table that is too long for a link goes in as digits, unless that would repair it", () => {
  const rows = Array.from({ length: 200 }, (_, y) => Array.from({ length: 200 }, (_, x) => (x * y + y) % 10));
  const table = (/** @type {string} */ separator) => rows.map((row) => row.join(separator)).join("\n");
  for (const grid of [table(","), `${table("; ")}\n`, table("\t"), table(".0,"), JSON.stringify(rows)]) {
    assert.equal(readLink(linkTo(viewOf({ grid })).fragment).fields.grid, table(""));
  }
  for (const grid of [table(",").replace(",", ",,"), `${table(",")}0`, `Part 1: 5\n${table(",")}`, table(",0;")]) {
    assert.deepEqual(linkTo(viewOf({ grid })).omitted, ["grid"]);
  }
});

test("one flash and one step are in the singular", () => {
  assert.deepEqual(part1Words({ ...UNSOLVED, part1: 0, steps: 1 }), ["0", "flashes in 1 step"]);
  assert.deepEqual(part1Words(UNSOLVED), ["1", "flash in 100 steps"]);
});

test("an undecided search says how to get further", () => {
  const wordsFor = (/** @type {string} */ stoppedBy) => part2Words({ ...UNSOLVED, searched: { steps: 50, stoppedBy } })[1];
  assert.match(wordsFor("maxSteps"), /at step 50\. .* step budget of 500 under Options/);
  assert.match(wordsFor("time"), /Time ran out at step 50\. The command line/);
  assert.doesNotMatch(wordsFor("time"), /budget/);
});

test("only the wait for a large grid says that it can take a while", () => {
  const large = load(shown, { grid: `${"5".repeat(200)}\n`.repeat(200), part1: "1" });
  assert.match(standing(large), /^Solving… A large grid can take a while.* What is shown is out of date\.$/);
  assert.match(checkStanding(large), /^Checking… A large grid can take a while/);
  const small = load(shown, { part1: "1" });
  assert.deepEqual([standing(small), checkStanding(small)], ["Solving…", "Checking…"]);
});
