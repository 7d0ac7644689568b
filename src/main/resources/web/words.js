// Puts a solution, a failure and what the page is waiting for into words.

import { counted, grouped } from "./numbers.js";
import { isExample, isSample } from "./samples.js";
import { lastShownStep, shownFrame } from "./spoilers.js";
import { LAST_STEP, answersAreCurrent, currentCheck, hasOwnGrid, isOutOfDate, sameGrid, whyUnchecked } from "./state.js";

/** @import { Failure, Solution } from "./api.js" */
/** @import { Question, State } from "./state.js" */

const PUZZLE_SIDE = 10;

/** A text of more characters may hold a grid that takes seconds. */
const LONGEST_QUICK_TEXT = 10_000;

/** Says that a request is under way, and whether it may be slow. @type {(request: Question, doing: string) => string} */
function waitWords({ fields }, doing) {
  if (fields.grid.length <= LONGEST_QUICK_TEXT) return doing;
  return `${doing} A large grid can take a while, up to the server's time limit, which is usually 10 seconds.`;
}

/** What the answers on screen are worth. @param {State} state */
export function standing(state) {
  const { request, answer, refusal } = state;
  if (request) return waitWords(request, "Solving…") + (isOutOfDate(state) ? " What is shown is out of date." : "");
  if (!answer && !refusal) return "Not solved yet.";
  if (isOutOfDate(state) || (answer && !answersAreCurrent(state))) return "Out of date. Press Solve.";
  return answer ? `For ${gridName(state)}:` : "";
}

/** What the verdict on screen is worth, or why there is none. @param {State} state */
export function checkStanding(state) {
  const { request, answer } = state;
  const why = whyUnchecked(state);
  if (request?.withClaims) return waitWords(request, "Checking…");
  if (why) return `Not checked. ${why}`;
  return answer?.solution.check && !currentCheck(state) ? "Out of date. Press Check." : "";
}

/** What the page calls one of its own grids. @param {string} grid */
export const sampleName = (grid) => (isExample(grid) ? "the puzzle's example" : "a sample grid");

/** The heading of the grid's box. @param {State} state */
export function gridTitle(state) {
  const { grid } = state.fields;
  if (!isSample(grid)) return "Your grid";
  return isExample(grid) ? "The puzzle's example" : "A sample grid";
}

/** What the page calls the grid in the box. @param {State} state */
export function gridName(state) {
  const { fields, answer } = state;
  if (isSample(fields.grid)) return sampleName(fields.grid);
  if (!answer || !sameGrid(fields, answer.fields)) return "this grid";
  return `this ${answer.solution.rows} × ${answer.solution.columns} grid`;
}

/** How to enter a grid. Whoever has not yet done so is warned that it gives the answers away. @param {State} state */
export function gridHint(state) {
  if (state.gridWanted) return isSample(state.fields.grid) ? "To check against this one, press Solve." : "";
  if (hasOwnGrid(state) || state.hidden) return "Paste your grid, or drop a file on the page.";
  return "Looking for a bug? Press “Check your program” first, which hides the answers. "
    + "Otherwise paste your grid here, or drop a file on the page.";
}

/** What the page says when it needs a grid for a check. @param {State} state */
export function gridRequest({ gridWanted, hidden }) {
  if (!gridWanted) return "";
  const request = "Paste your own grid here, or open its file. The check comes next.";
  return hidden ? `The answers are now hidden. ${request}` : request;
}

/** Part 1, and the words under it. @param {Solution} solution */
export function part1Words({ part1, steps }) {
  if (part1 === null) return ["Unknown", `The search stopped before step ${grouped(steps)}.`];
  return [`${part1}`, `${part1 === 1 ? "flash" : "flashes"} in ${counted(steps, "step")}`];
}

/** Why a search stopped, and how to get further. @param {NonNullable<Solution["searched"]>} searched */
function stopWords({ steps, stoppedBy }) {
  if (stoppedBy === "maxSteps") {
    return `The search stopped at step ${grouped(steps)}. Try a step budget of ${grouped(Math.min(10 * steps, LAST_STEP))} under Options.`;
  }
  return `Time ran out at step ${grouped(steps)}. The command line can search for longer.`;
}

/** Part 2, and the words under it. @param {Solution} solution */
export function part2Words({ part2, cycle, searched }) {
  if (cycle) {
    return ["Never", `They never all flash together: from step ${grouped(cycle.start)} on, the grid repeats every `
      + `${counted(BigInt(cycle.length), "step")}.`];
  }
  if (searched) return ["Undecided", stopWords(searched)];
  return [`${part2}`, "is the first step in which all flash together"];
}

/** How a puzzle most likely came to have this size. @type {(height: number, width: number) => string} */
function slipCause(height, width) {
  if (height === width) {
    return "Its first row or column counts up like a spreadsheet's numbering, so part of the puzzle was probably left out in copying.";
  }
  const [count, line] = width === PUZZLE_SIDE ? [height, "row"] : [width, "column"];
  const difference = counted(Math.abs(count - PUZZLE_SIDE), line);
  const puzzle = `A puzzle has ${PUZZLE_SIDE} rows of ${PUZZLE_SIDE}`;
  if (count % PUZZLE_SIDE === 0) return `${puzzle}, so this is probably several grids, or one that was pasted again.`;
  if (count < PUZZLE_SIDE) return `${puzzle}, so ${difference} probably went missing in copying.`;
  return `${puzzle}, so ${difference} probably came from somewhere else.`;
}

/**
 * A failure in words. Where the function's own words are about curl or an option of the API, the
 * page has others, in which the option is named as it is here.
 * @param {Failure} failure
 */
export function failureWords({ message, problem: { reason, line, column, within, cells = 0, height = 0, width = 0 } }) {
  switch (reason) {
    case "no-width":
      return `This is one line of ${counted(cells, "cell")}, with no sign of where its rows end. `
        + "Give the row width under Options, or put the line breaks back.";
    case "uneven-fold":
      return `The row width does not fit: ${counted(cells, "cell")} cannot be cut into rows of that width.`;
    case "other-width":
      return `The row width does not fit: the grid is already in rows of ${width}. Leave Row width empty.`;
    case "copying-slip":
      return `This was read as ${height} rows of ${width}. ${slipCause(height, width)} Copy the whole grid again, unless you mean this one.`;
    case "joined-rows":
      return `Line ${line}, column ${column}: a cell holds one digit, but here are several. Were the line breaks lost?`;
    default:
      return within === "string" ? `${message} Lines and columns count within the JSON string.` : message;
  }
}

/** @param {number} step */
export const stepWords = (step) => (step === 0 ? "Before any steps" : `After step ${grouped(step)}`);

/** How many flashed in the step on screen, or why that is not said. @param {State} state */
export function countWords(state) {
  const frame = shownFrame(state);
  if (state.hidden && (frame || state.step > lastShownStep(state))) return "Counts are hidden";
  if (frame) return `${grouped(frame.flashes)} flashed, ${grouped(frame.totalFlashes)} so far`;
  return state.trace?.failure ? "Not loaded" : "Loading…";
}
