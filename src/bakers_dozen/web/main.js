import { find } from "./ui/dom.js";
import { loadWords } from "./words/load.js";

try {
  // The words come first, so that any module may use them, and the markup, as it loads.
  await loadWords("en");
  const { openGame } = await import("./app/open.js");
  await openGame();
} catch {
  find("#failure").hidden = false;
}
