// Calls to the function. Whatever goes wrong comes back as a Failure, in words for people.

import { readClaims, readOptions } from "./numbers.js";

/** @import { Cell } from "./board.js" */
/** @import { Fields, Question } from "./state.js" */

/**
 * @typedef {{ code: string, detail: string }} Note
 * @typedef {{ step: number, flashes: number, totalFlashes: number, grid: string[] }} Frame
 * @typedef {"right" | "wrong" | "unknown"} Verdict
 * @typedef {{ claimed: number | string, verdict: Verdict, direction?: "too-low" | "too-high", printed?: number | string }} Claim
 * @typedef {Cell & { found: number[][], expected: number[][] }} Excerpt Two states, from this cell right and down.
 *
 * @typedef {object} WrongCell
 * @property {number} step
 * @property {number} line
 * @property {number} row
 * @property {number} column
 * @property {number} expected
 * @property {number} found
 * @property {number} [before] The cell's energy one step earlier.
 * @property {Cell[]} [fedBy] Its neighbours that flash in this step.
 * @property {Excerpt} excerpt
 *
 * @typedef {object} Check
 * @property {Verdict} verdict
 * @property {Claim} [part1]
 * @property {Claim} [part2]
 * @property {{ verdict: Verdict, compared?: number, firstWrong?: WrongCell }} [states]
 * @property {Note[]} [mistakes]
 * @property {string} [advice]
 * @property {Check} [hidden] The same check without spoilers.
 * @property {Note[]} [notes] Only that form has notes of its own.
 *
 * @typedef {object} Solution
 * @property {number | null} part1
 * @property {number | null} part2
 * @property {{ start: number, length: string }} [cycle] the length as digits, since it may pass 2^53
 * @property {{ steps: number, stoppedBy: string }} [searched]
 * @property {number} rows
 * @property {number} columns
 * @property {number} steps
 * @property {Note[]} notes
 * @property {Check} [check]
 *
 * @typedef {object} Problem The members of the function's own refusal that the page uses.
 * @property {number} [status]
 * @property {number} [line]
 * @property {number} [column]
 * @property {"array" | "string"} [within] The JSON value in which the place is counted.
 * @property {string} [option] The option that is wrong, or that is needed.
 * @property {string} [reason] What is wrong with the shape of the grid.
 * @property {number} [cells] The number of cells in a grid that came as one line.
 * @property {number} [height] The number of rows in which the grid came.
 * @property {number} [width] The width of the rows in which the grid came.
 */

export const MAX_BODY_BYTES = 4 * 2 ** 20;

/** Longer than any gateway waits. */
const PATIENCE_MS = 35_000;

const TOO_SLOW = "The server took too long to answer. Try again, or use the command line, which has no time limit.";
const TOO_FAR = "The server ran out of time. Try an earlier step, or the command line, which has no time limit.";
const TOO_LARGE = "This is too much to send: the limit is 4 MiB. The command line takes files of up to 40 MiB.";
const UNREACHABLE = "The server cannot be reached. Check your connection, then try again.";
const GARBLED = "The reply could not be read. Try again.";

/** @type {Record<number, string>} What a gateway's own refusals mean. */
const GATEWAY = {
  403: "The server refused the request. It may take only signed requests, which a browser cannot send.",
  413: TOO_LARGE,
  429: "Too many requests are reaching the server. Wait a moment, then try again.",
  503: "The server is busy or unavailable just now. Wait a moment, then try again.",
  504: TOO_SLOW,
};

export class Failure extends Error {
  /**
   * @param {string} message
   * @param {Problem} [problem]
   */
  constructor(message, problem = {}) {
    super(message);
    this.problem = problem;
  }
}

/** A route's address. The page may be under any prefix, with or without a final slash. @param {string} route */
export const urlOf = (route) => `${location.origin}${location.pathname.replace(/\/$/, "")}/${route}`;

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {string | FormData} content
 * @param {AbortSignal} signal
 */
async function post(route, query, content, signal) {
  const encoded = new Response(content);
  const headers = { "Content-Type": `${encoded.headers.get("Content-Type")}`, Accept: "application/json" };
  const body = await encoded.arrayBuffer();
  if (body.byteLength > MAX_BODY_BYTES) throw new Failure(TOO_LARGE, { status: 413 });
  signal.throwIfAborted();

  const call = new AbortController();
  const timer = setTimeout(() => call.abort(), PATIENCE_MS);
  signal.addEventListener("abort", () => call.abort());
  let response, text;
  try {
    const url = `${urlOf(route)}?${new URLSearchParams(query)}`;
    response = await fetch(url, { method: "POST", headers, body, signal: call.signal });
    text = await response.text();
  } catch {
    throw new Failure(call.signal.aborted ? TOO_SLOW : UNREACHABLE);
  } finally {
    clearTimeout(timer);
  }
  return readReply(response, text);
}

/**
 * @param {Response} response
 * @param {string} text
 */
function readReply({ ok, status, headers }, text) {
  if (!ok && !headers.get("Content-Type")?.startsWith("application/problem+json")) {
    throw new Failure(GATEWAY[status] ?? `The server failed to answer (HTTP ${status}). Try again.`, { status });
  }
  let reply;
  try {
    // A quote inside a JSON string is escaped, so this meets nothing but the cycle's member.
    reply = JSON.parse(text.replace(/("length":\s*)(\d+)/, '$1"$2"'));
  } catch {
    throw new Failure(GARBLED);
  }
  if (!ok) throw new Failure(reply.detail + (reply.requestId ? ` Request id: ${reply.requestId}` : ""), reply);
  if (!reply?.rows) throw new Failure(GARBLED);
  return reply;
}

/**
 * @param {Question} question
 * @param {AbortSignal} signal
 * @returns {Promise<Solution>}
 */
export function fetchSolution({ fields, withClaims }, signal) {
  const { query } = readOptions(fields);
  if (!withClaims) return post("solve", query, fields.grid, signal);
  const form = new FormData();
  form.set("grid", fields.grid);
  form.set("output", fields.output);
  return post("solve", { ...query, ...readClaims(fields).query }, fields.output.trim() ? form : fields.grid, signal);
}

/**
 * The frames of a range of steps.
 * @param {Fields} fields
 * @param {{ from: number, to: number }} steps
 * @param {Frame | undefined} known an earlier frame to go on from, which spares the server the way there
 * @param {AbortSignal} signal
 * @returns {Promise<Frame[]>}
 */
export async function fetchFrames(fields, { from, to }, known, signal) {
  const { step = 0, totalFlashes = 0 } = known ?? {};
  const columns = known?.grid[0].length ?? readOptions(fields).query.columns;
  const query = { from: `${from - step}`, to: `${to - step}`, ...(columns && { columns: `${columns}` }) };
  /** @type {{ frames: Frame[], stoppedBy?: string }} */
  const { frames, stoppedBy } = await post("trace", query, known?.grid.join("\n") ?? fields.grid, signal);
  if (stoppedBy) throw new Failure(TOO_FAR);
  return frames.map((frame) => ({ ...frame, step: frame.step + step, totalFlashes: frame.totalFlashes + totalFlashes }));
}
