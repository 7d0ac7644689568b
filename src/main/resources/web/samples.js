// Grids to try.

/** The puzzle's own example. */
export const EXAMPLE = ("5483143223 2745854711 5264556173 6141336146 6357385478 "
  + "4167524645 2176841721 6882881134 4846848554 5283751526").replaceAll(" ", "\n");

/** The first hundred digits of pi, which never flash together. */
export const NEVER = ("3141592653 5897932384 6264338327 9502884197 1693993751 "
  + "0582097494 4592307816 4062862089 9862803482 5342117067").replaceAll(" ", "\n");

/** @param {string} text */
export const isExample = (text) => text.trim() === EXAMPLE;

/** Whether a field holds something of the user's. @param {string} text */
export const isEntered = (text) => /\S/.test(text) && !isExample(text) && text !== NEVER;

export function randomGrid() {
  const row = () => Array.from({ length: 10 }, () => Math.floor(Math.random() * 10)).join("");
  return Array.from({ length: 10 }, row).join("\n");
}
