// Fetches the player's language, and puts the page's markup into it.

import { useCatalogue } from "./say.js";

/** @param {string} language */
export async function loadWords(language) {
  const response = await fetch(new URL(`./${language}.json`, import.meta.url));
  const { entries } = await response.json();
  useCatalogue(entries);
}
