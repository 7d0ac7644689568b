// Turns the viewer's buttons, its slider and a drag of the board into actions.

import { cellSide, showsDigits } from "./board.js";
import { byId, field, part } from "./dom.js";
import { linkTo } from "./link.js";
import { tell } from "./notices.js";
import { stepUnder } from "./plot.js";
import { shownFrame } from "./spoilers.js";
import {
  DIGITS_ZOOM, goTo, goToLandmark, goToTyped, pause, playOrPause, retryStep, setSpeed, setZoom, stepBy,
} from "./steps.js";
import { act, current } from "./store.js";

/** The point of the board at which the pointer went down. */
let grabbed = { left: 0, top: 0 };

/** @param {string} text */
const tellByStep = (text) => act(tell, { place: "step", text });

/**
 * @param {string} text
 * @param {string} done
 */
async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    tellByStep(done);
  } catch {
    tellByStep("The browser does not allow copying here.");
  }
}

function copyState() {
  const frame = shownFrame(current());
  if (frame) void copy(`${frame.grid.join("\n")}\n`, "Copied the state.");
  else tellByStep("There is no state to copy.");
}

function copyLink() {
  const { fragment, omitted } = linkTo(current());
  const done = omitted.length ? "Copied, without the long output." : "Copied the link.";
  if (omitted.includes("grid")) tellByStep("This grid is too large for a link.");
  else void copy(new URL(fragment, location.href).href, done);
}

/** @param {number} factor */
function zoomBy(factor) {
  const { trace, zoom } = current();
  if (trace) act(setZoom, cellSide(trace, zoom) * factor);
}

function toggleDigits() {
  const { trace, zoom } = current();
  if (trace) act(setZoom, showsDigits(trace, zoom) ? 0 : DIGITS_ZOOM);
}

/** @type {Record<string, () => void>} By the button's id. */
export const BUTTONS = {
  play: () => act(playOrPause),
  back: () => act(stepBy, -1),
  forward: () => act(stepBy, 1),
  jump: () => act(goToLandmark),
  copy: copyState,
  link: copyLink,
  digits: toggleDigits,
  "zoom-in": () => zoomBy(2),
  "zoom-out": () => zoomBy(1 / 2),
  "retry-step": () => {
    act(retryStep);
    part("sea").focus();
  },
};

for (const [id, press] of Object.entries(BUTTONS)) part(id).addEventListener("click", press);

part("go").addEventListener("submit", (event) => {
  event.preventDefault();
  act(goToTyped, field("go-to").value);
  // So that Space plays from there.
  if (!current().notices.step) part("sea").focus();
});
part("slider").addEventListener("input", () => act(goTo, Number(field("slider").value)));
part("speed").addEventListener("change", () => act(setSpeed, Number(byId("speed", HTMLSelectElement).value)));
byId("plot", SVGSVGElement).addEventListener("click", (click) => {
  const { trace, step } = current();
  if (trace) act(goTo, stepUnder(trace, step, click));
});

// A finger scrolls the board by itself, and a mouse has to be followed.
part("board").addEventListener("pointerdown", (event) => {
  if (event.pointerType === "mouse" && event.button === 0) part("board").setPointerCapture(event.pointerId);
  grabbed = { left: part("sea").scrollLeft + event.clientX, top: part("sea").scrollTop + event.clientY };
});
part("board").addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse" || !part("board").hasPointerCapture(event.pointerId)) return;
  part("sea").scrollTo(grabbed.left - event.clientX, grabbed.top - event.clientY);
});

// Playing makes calls, which nobody should pay for in a tab that nobody sees.
document.addEventListener("visibilitychange", () => document.hidden && act(pause));
