// Small helpers for the document. Text reaches the page only through textContent.

/** @import { BoxName, State } from "./state.js" */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`#${id} is no ${type.name}`);
  return element;
}

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement | HTMLTextAreaElement} */ (part(id));

/**
 * Leaves the same text alone, so that it stays selected and a screen reader does not repeat it.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/**
 * @param {string} id
 * @param {string[]} items
 */
export function list(id, items) {
  if (part(id).textContent === items.join("")) return;
  part(id).replaceChildren(...items.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
}

/**
 * @param {string} id
 * @param {unknown} wanted
 */
export function showIf(id, wanted) {
  part(id).hidden = !wanted;
}

/** Whether keys and pastes that reach this target are meant for it. @param {unknown} target */
export function takesText(target) {
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
}

/** The name of the text box that this target is, if it is one. @param {unknown} target */
export function boxOf(target) {
  return target instanceof HTMLTextAreaElement ? /** @type {BoxName} */ (target.id) : undefined;
}

/** @type {string | undefined} Where the reply that the user has asked for will appear. */
let awaited;

/** On a phone a reply is out of sight of the button that asks for it. @param {BoxName} sent */
export function showReply(sent) {
  awaited = sent === "grid" ? "result" : "judgement";
  part(awaited).scrollIntoView({ block: "nearest" });
}

/** A reply takes more room than the words that announced it. @type {(state: State, before: State) => void} */
export function showArrivedReply({ request, fields }, before) {
  if (awaited && before.request && !request) part(awaited).scrollIntoView({ block: "nearest" });
  if (!request || fields !== before.fields) awaited = undefined;
}
