// Makes the document show the state. It never moves the focus or the cursor.

import { centerOn, drawBoard, showsDigits, wholeGridShowsDigits } from "./board.js";
import { drawComparison } from "./comparison.js";
import { byId, field, list, part, say, showIf, takesText } from "./dom.js";
import { findFault } from "./fault.js";
import { grouped } from "./numbers.js";
import { drawPlot } from "./plot.js";
import { isSample } from "./samples.js";
import { sliderSpan } from "./slider.js";
import { comparedCell, lastShownStep, shownFrame, shownWrongCell } from "./spoilers.js";
import {
  BOX_NAMES, FIELD_NAMES, answersAreCurrent, currentCheck, landmark, sameGrid, sameQuestion, shownRefusal, whyUnchecked,
} from "./state.js";
import { isAboutClaims, verdictWords, wrongCellWords } from "./verdict.js";
import {
  checkStanding, countWords, failureWords, gridHint, gridName, gridRequest, gridTitle, part1Words, part2Words, standing,
  stepWords,
} from "./words.js";

/** @import { State } from "./state.js" */

/** The members of the state that the fields, the answers and the verdict are drawn from. */
const ABOUT_THE_FIELDS = /** @type {const} */ ([
  "fields", "request", "answer", "refusal", "unchecked", "hidden", "gridWanted", "compared",
]);

/** @type {(state: State, before: State) => void} */
export function draw(state, before) {
  // A field can hold megabytes, so these parts are left alone while only the step moves.
  if (ABOUT_THE_FIELDS.some((member) => state[member] !== before[member])) {
    drawFields(state, before);
    drawLabels(state);
    drawAnswers(state);
    drawProblem(state);
    drawVerdict(state);
    drawComparison(state, before);
  }
  drawNotices(state, before);
  drawViewer(state);
  if (state.compared && state.centerings !== before.centerings) centerOn(state.compared);
  if (state.reveals !== before.reveals) revealStep(state);
}

/** @type {(state: State, before: State) => void} */
function drawFields({ fields, answer, refusal }, before) {
  for (const name of FIELD_NAMES) {
    // Setting a value, even the same one, would move the cursor.
    if (fields[name] === before.fields[name] || field(name).value === fields[name]) continue;
    field(name).value = fields[name];
    if (fields[name] && part("options").contains(field(name))) openOptions();
  }
  const { option, reason } = refusal?.failure.problem ?? {};
  if (refusal !== before.refusal && option === "columns" && reason !== "copying-slip") openOptions();
  if (answer !== before.answer && answer?.solution.searched?.stoppedBy === "maxSteps") openOptions();
}

function openOptions() {
  byId("options", HTMLDetailsElement).open = true;
}

/** Says which grid the page is about, and how to enter another. @param {State} state */
function drawLabels(state) {
  say("grid-title", gridTitle(state));
  say("grid-hint", gridHint(state));
  say("grid-request", gridRequest(state));
  showIf("grid-request", state.gridWanted);
  say("check-hint", `Give its answers for ${gridName(state)}, what it printed, or both.`);
  showIf("sample-warning", isSample(state.fields.grid));
  say("sample-name", gridName(state));
}

/** @param {State} state */
function drawAnswers(state) {
  const { answer, request, refusal, hidden } = state;
  const solution = answer?.solution;
  const stale = answer !== undefined && !answersAreCurrent(state);
  part("hide").setAttribute("aria-checked", `${hidden}`);
  part("answers").classList.toggle("withheld", hidden);
  say("standing", standing(state));
  part("solution").classList.toggle("stale", stale);
  part("standing").classList.toggle("warning", request !== undefined || stale);
  document.body.classList.toggle("solving", request !== undefined);
  showIf("solution", answer || !refusal);
  for (const [id, inWords] of Object.entries({ answer1: part1Words, answer2: part2Words })) {
    const [value, words] = solution ? inWords(solution) : ["…", ""];
    say(id, hidden ? "Hidden" : value);
    say(`${id}-words`, hidden ? "" : words);
  }
  list("notes", solution?.notes.filter((note) => !isAboutClaims(note)).map(({ detail }) => detail) ?? []);
}

/** @param {State} state */
function drawProblem(state) {
  const { fields } = state;
  const refusal = shownRefusal(state);
  const failure = refusal?.failure;

  // The mark and the buttons are about the text that was refused, so they go once it is edited.
  const problem = fields.grid === refusal?.fields.grid ? failure?.problem : undefined;
  const fault = problem && findFault(fields.grid, problem);
  showIf("problem", failure);
  part("problem").classList.toggle("stale", !sameQuestion(fields, refusal?.fields));
  say("problem-words", failure ? failureWords(failure) : "");
  showIf("retry", failure?.problem.status !== 400);
  showIf("as-output", problem?.reason === "several-grids");
  showIf("confirm", problem?.reason === "copying-slip");
  showIf("fault", fault);
  say("before", fault?.before ?? "");
  say("marked", fault?.marked ?? "");
  say("after", fault?.after ?? "");
  part("grid").classList.toggle("faulty", fault !== undefined);
  part("grid").style.setProperty("--faulty-line", `${fault?.line ?? 0}`);
}

/** @param {State} state */
function drawVerdict(state) {
  const check = state.answer?.solution.check;
  const current = currentCheck(state);
  const { headline = "", differs = "", findings = [] } = verdictWords(state, !comparedCell(state)) ?? {};
  say("check-standing", checkStanding(state));
  showIf("verdict", current || (check && !whyUnchecked(state)));
  part("verdict").className = current?.verdict ?? "stale";
  say("headline", headline);
  showIf("differs", differs);
  say("differs-words", differs);
  list("findings", findings);
  showIf("show-me", shownWrongCell(state));
}

/** @type {(state: State, before: State) => void} */
function drawNotices({ notices, replaced }, before) {
  for (const name of BOX_NAMES) showIf(`${name}-replaced`, replaced?.name === name);
  for (const place of /** @type {const} */ (["grid", "options", "check", "step"])) {
    const notice = notices[place];
    say(`${place}-notice`, notice?.text ?? "");
    if (!notice || notice === before.notices[place]) continue;
    if (place === "options") openOptions();
    part(`${place}-notice`).scrollIntoView({ block: "nearest" });
  }
}

/** @param {State} state */
function drawViewer(state) {
  const { trace, step, answer, fields, hidden } = state;
  showIf("viewer", trace);
  if (!trace || !answer) return;
  const frame = shownFrame(state);
  const withheld = step > lastShownStep(state);
  const failure = frame || withheld ? undefined : trace.failure;
  const stale = !sameGrid(fields, trace.fields);
  const wrong = shownWrongCell(state);
  const ringed = frame && wrong?.step === step ? wrong : undefined;

  part("viewer").classList.toggle("stale", stale);
  showIf("outdated", stale);
  showIf("withheld", withheld && !stale);
  say("step", stepWords(step));
  say("count", countWords(state));
  showIf("trouble", failure);
  say("trouble-words", failure?.message ?? "");

  // At other steps the caption is invisible but keeps its room, so that the buttons under it stay put.
  showIf("wrong-cell", wrong);
  say("wrong-cell", wrong ? wrongCellWords(wrong) : "");
  part("wrong-cell").style.visibility = ringed ? "" : "hidden";

  drawDeck(state);
  showIf("zooms", !wholeGridShowsDigits(trace));
  part("digits").setAttribute("aria-pressed", `${showsDigits(trace, state.zoom)}`);
  drawBoard(trace, frame, state.zoom, ringed);
  showIf("chart", !hidden);
  if (!hidden) drawPlot(trace, answersAreCurrent(state) ? answer.solution : undefined, step);
}

/** @param {State} state */
function drawDeck(state) {
  const { from, to } = sliderSpan(state);
  Object.assign(field("slider"), { min: from, max: to, value: state.step });
  say("slider-from", grouped(from));
  say("slider-to", grouped(to));
  byId("speed", HTMLSelectElement).value = `${state.speed}`;
  say("play", state.playing ? "Pause" : "Play");
  for (const id of ["jump", "jump-key"]) showIf(id, landmark(state) !== undefined);
  say("jump", state.answer?.solution.cycle ? "Go to the cycle" : "Go to the big flash");
}

/** @param {State} state */
function revealStep(state) {
  const wrong = shownWrongCell(state);
  if (wrong?.step === state.step) centerOn(wrong);
  if (!takesText(document.activeElement)) part("stage").scrollIntoView({ block: "nearest" });
}
