import assert from "node:assert/strict";
import { test } from "node:test";
import { askForCheck, askForGrid, clearClaims, edit, load } from "../../main/resources/web/actions.js";
import { Failure } from "../../main/resources/web/api.js";
import {
  afterPaste, boxForDrop, boxForPaste, checkAsOutput, refuseFile, replacesBox, takeBack, usePrinted,
} from "../../main/resources/web/placing.js";
import { EXAMPLE, NEVER, randomGrid } from "../../main/resources/web/samples.js";
import { BAD_GRID, BUSY, OWN, answer, fail, shown, wrongAfter } from "./fixtures.js";

const ownGrid = answer(load(shown, { grid: OWN }));

test("with the cursor in neither box, a paste is the output once a check has begun", () => {
  assert.equal(boxForPaste(shown, false), "grid");
  assert.equal(boxForPaste(shown, true), "output");
  for (const state of [wrongAfter(2), askForCheck(shown), edit(shown, "part1", "5")]) assert.equal(boxForPaste(state, false), "output");
});

test("while the grid is refused, a file or a paste that lands in neither box is the grid", () => {
  const sent = load(shown, { grid: "12x", part1: "5" });
  const refused = fail(sent, BAD_GRID);
  for (const boxFor of [boxForDrop, boxForPaste]) {
    assert.deepEqual([boxFor(refused, true), boxFor(refused, false)], ["grid", "grid"]);
    assert.equal(boxFor(load(refused, { grid: OWN }), true), "output");
    assert.equal(boxFor(fail(sent, BUSY), true), "output");
  }
});

test("a grid that is too large counts as refused", () => {
  const tooLarge = new Failure("Too large.", { status: 413 });
  assert.equal(boxForDrop(fail(load(shown, { grid: OWN }), tooLarge), true), "grid");
});

test("a refusal that replaced nothing does not stand beside the offer to undo", () => {
  const cleared = clearClaims(edit(ownGrid, "part1", "5"));
  assert.ok(cleared.replaced);
  assert.equal(refuseFile(cleared, "output", "Not text.").replaced, undefined);
  assert.equal(askForCheck(cleared).replaced, undefined);
});

test("a paste replaces any output and any sample, whatever is selected", () => {
  for (const overSelection of [false, true]) {
    assert.ok(replacesBox(wrongAfter(2), "output", "1", overSelection));
    assert.ok(replacesBox(shown, "grid", "1", overSelection));
    assert.ok(replacesBox(load(shown, { grid: randomGrid() }), "grid", "1", overSelection));
  }
});

test("a paste replaces another grid only with three lines and no selection", () => {
  assert.ok(replacesBox(ownGrid, "grid", "1\n2\n3", false));
  assert.ok(!replacesBox(ownGrid, "grid", "1\n2\n3", true));
  assert.ok(!replacesBox(ownGrid, "grid", `\n${"5".repeat(100)}\n\n12\n`, false));
});

test("the grid that the page asks for replaces a refused one, even if a word of that is selected", () => {
  const refused = fail(load(askForGrid(shown), { grid: "12x" }), BAD_GRID);
  assert.ok(replacesBox(refused, "grid", OWN, true));
  assert.ok(!replacesBox(refused, "grid", "3", true));
});

test("a paste that fills the box is sent at once, and one at the cursor replaces nothing", () => {
  assert.equal(afterPaste(shown, "grid", `${NEVER}\n`, NEVER).request?.fields.grid, `${NEVER}\n`);
  const joined = afterPaste(ownGrid, "grid", `${OWN}12`, "12");
  assert.deepEqual([joined.request, joined.replaced], [undefined, undefined]);
});

test("whatever replaces the user's own text says so, and can be taken back", () => {
  assert.equal(ownGrid.replaced, undefined);
  const typed = edit(ownGrid, "part1", "5");
  for (const next of [load(typed, { grid: NEVER }), afterPaste(typed, "grid", "123\n4\n789", "4"), clearClaims(typed)]) {
    assert.ok(next.replaced);
    assert.deepEqual([takeBack(next).request?.fields, takeBack(next).replaced], [typed.fields, undefined]);
    assert.equal(edit(next, "steps", "1").replaced, undefined);
  }
});

test("several grids can be checked as the output for the grid before them", () => {
  const { fields } = checkAsOutput(load(ownGrid, { grid: `${EXAMPLE}\n\n${NEVER}` }));
  assert.deepEqual([fields.grid, fields.output], [OWN, `${EXAMPLE}\n\n${NEVER}`]);
});

test("using the printed answer empties only the typed one that differs", () => {
  const sent = load(shown, { part1: "1", part2: "195", output: "1656" });
  const state = answer(sent, { check: { verdict: "wrong", part1: { claimed: 1, printed: 1656, verdict: "wrong" } } });
  assert.deepEqual(usePrinted(state).request?.fields, { ...sent.fields, part1: "" });
});
