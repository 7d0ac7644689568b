// Grids to try.

/** The puzzle's own example. */
export const EXAMPLE = ("5483143223 2745854711 5264556173 6141336146 6357385478 "
  + "4167524645 2176841721 6882881134 4846848554 5283751526").replaceAll(" ", "\n");

/** The first hundred digits of pi, which never flash together. */
export const NEVER = ("3141592653 5897932384 6264338327 9502884197 1693993751 "
  + "0582097494 4592307816 4062862089 9862803482 5342117067").replaceAll(" ", "\n");

/** @param {string} text */
export const isExample = (text) => text.trim() === EXAMPLE;

/** The length of nine rows of ten digits, each with its line break. */
const NINE_ROWS = 9 * 11;

/** Completes a grid with a tenth row, which is a checksum of the other nine. @param {string} nineRows */
function withChecksumRow(nineRows) {
  let sum = 0;
  for (const character of nineRows) sum = (sum * 31 + character.charCodeAt(0)) % 10 ** 10;
  return nineRows + `${sum}`.padStart(10, "0");
}

/** A random grid. Its last row marks it as a sample, so it is still known as one after Back, a reload or a link. */
export function randomGrid() {
  const row = () => `${Array.from({ length: 10 }, () => Math.floor(Math.random() * 10)).join("")}\n`;
  return withChecksumRow(Array.from({ length: 9 }, row).join(""));
}

/** Whether a grid is one that the page itself offers. @param {string} text */
export const isSample = (text) => isExample(text) || text === NEVER || text === withChecksumRow(text.slice(0, NINE_ROWS));

/** Whether a field holds something of the user's. @param {string} text */
export const isEntered = (text) => /\S/.test(text) && !isSample(text);
