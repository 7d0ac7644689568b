// Plots the flashes in the steps around the one shown. The full height is every cell of the grid.

import { byId, say } from "./dom.js";
import { frameAt, plotted } from "./frames.js";
import { grouped } from "./numbers.js";

/** @import { Solution } from "./api.js" */
/** @import { Trace } from "./state.js" */

// Heights in CSS pixels. Each label has a row to itself: part 2's above the bars, part 1's below.
const PLOT_TOP = 18;
const PLOT_BASE = 122;
const LABEL_HEIGHT = 16;

const svg = byId("plot", SVGSVGElement);

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function svgShape(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  element.textContent = text;
  return element;
}

/**
 * @param {Trace} trace
 * @param {Solution | undefined} solution gives the steps to mark
 * @param {number} shown
 */
export function drawPlot(trace, solution, shown) {
  const { from, to } = plotted(trace, shown);
  const cells = trace.rows * trace.columns;
  const { width } = svg.getBoundingClientRect();
  const bar = width / (to - from + 1);
  const height = PLOT_BASE - PLOT_TOP;
  const left = (/** @type {number} */ step) => Math.min(Math.max((step - from) * bar, 0), width);

  let bars = "";
  let gaps = "";
  for (let step = from; step <= to; step++) {
    const frame = frameAt(trace, step);
    const share = frame ? frame.flashes / cells : 1;
    const column = `M${left(step)} ${PLOT_BASE}v${-height * share}h${bar}V${PLOT_BASE}Z`;
    if (frame) bars += column;
    else gaps += column;
  }
  const shapes = [
    svgShape("path", { class: "axis", d: `M0 ${PLOT_TOP}H${width}M0 ${PLOT_BASE}H${width}` }),
    svgShape("path", { class: "gaps", d: gaps }),
    svgShape("path", { class: "flashes", d: bars }),
  ];

  /** @type {(step: number, label: string, above: boolean) => void} */
  const mark = (step, label, above) => {
    if (step < from || step > to) return;
    const x = left(step) + bar / 2;
    const early = x < width / 2;
    const y = above ? PLOT_TOP - LABEL_HEIGHT : PLOT_TOP;
    shapes.push(
      svgShape("path", { class: "marker", d: `M${x} ${y}v${height + LABEL_HEIGHT}` }),
      svgShape("text", {
        x: x + (early ? 4 : -4), y: (above ? PLOT_TOP : PLOT_BASE + LABEL_HEIGHT) - 4, "text-anchor": early ? "start" : "end",
      }, label),
    );
  };
  if (solution) mark(solution.steps, "part 1 ends", false);
  if (solution?.part2) mark(solution.part2, "all flash", true);
  if (solution?.cycle) {
    const { start, length } = solution.cycle;
    const lap = left(start + Number(length)) - left(start);
    shapes.unshift(svgShape("rect", { class: "lap", x: left(start), width: lap, y: PLOT_TOP, height }));
    mark(start, "cycle starts", true);
  }
  shapes.push(svgShape("path", { class: "cursor", d: `M${left(shown) + bar / 2} ${PLOT_TOP}V${PLOT_BASE}` }));
  svg.replaceChildren(...shapes);
  say("plot-scale", `out of ${grouped(cells)}`);
  say("plot-from", `step ${grouped(from)}`);
  say("plot-to", grouped(to));
}

/**
 * The step under a click.
 * @param {Trace} trace
 * @param {number} shown
 * @param {MouseEvent} click
 */
export function stepUnder(trace, shown, click) {
  const { from, to } = plotted(trace, shown);
  const { left, width } = svg.getBoundingClientRect();
  return Math.min(to, from + Math.floor(((click.clientX - left) / width) * (to - from + 1)));
}
