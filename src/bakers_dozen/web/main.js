import { loadWords } from "./words/load.js";

try {
  // The words come first, so that any module may use them, and the markup, as it loads.
  await loadWords(document.documentElement.lang);
  const { openGame } = await import("./app/open.js");
  await openGame();
} catch (error) {
  console.warn(error);
  dispatchEvent(new Event("cannotstart"));
}
