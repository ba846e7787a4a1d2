"""Checks that a page reads whole, and in one language."""

import re
from functools import cache

from bakers_dozen.site.words import SLOT, Words, languages, read_entries

# Text is cut off if it passes the edge of the window, of its button, or of a box that clips it.
# What a box lets the player scroll down to is not.
_CUT_OFF = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (element) => !element.closest(".unseen, noscript, svg")
    && element.checkVisibility({opacityProperty: true, visibilityProperty: true});
  const isCut = (text, element) => {
    let scrolls = false;
    for (let box = element; box; box = box.parentElement) {
      const {overflowX, overflowY} = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      if (edge.width <= 1) return false;
      const bounds = overflowX !== "visible" || box.matches("button, label, body");
      scrolls ||= ["auto", "scroll"].includes(overflowY);
      if (bounds && (text.left < edge.left - 1 || text.right > edge.right + 1)) return true;
      if (bounds && !scrolls && (text.top < edge.top - 3 || text.bottom > edge.bottom + 3)) {
        return true;
      }
    }
    return false;
  };
  const cut = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    const range = new Range();
    range.selectNode(node);
    const lines = [...range.getClientRects()];
    if (lines.some((line) => isCut(line, node.parentElement))) cut.push(node.data.trim());
  }
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const select of [...scope.querySelectorAll("select")].filter(isShown)) {
    const {font, paddingLeft, paddingRight, whiteSpace} = getComputedStyle(select);
    ruler.font = font;
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const tooWide = ({text}) => (whiteSpace === "normal" ? text.split(" ") : [text])
      .some((piece) => ruler.measureText(piece).width > room);
    cut.push(...[...select.options].filter(tooWide).map(({text}) => text));
  }
  return cut;
}"""


def _words(text):
    without_links = re.sub(r"https?://\S+", "", text)
    return set(re.findall(r"\b[^\W\d_]{2,}\b", without_links.lower()))


@cache
def _vocabulary(language):
    """The words of the language's own sentences and calendar, and the languages' names."""
    entries = read_entries(language).values()
    sentences = [
        text
        for entry in entries
        for text in ([entry] if isinstance(entry, str) else entry.values())
    ]
    filled = [
        SLOT.sub(lambda slot, choice=choice: (slot[3] or " | ").split("|")[choice], text)
        for text in sentences
        for choice in (0, 1)
    ]
    locale = Words(language).locale
    calendar = [
        name
        for names in (locale.months, locale.days)
        for width in names["format"].values()
        for name in width.values()
    ]
    labels = [Words(other).say("language.label") for other in languages()]
    return _words(" ".join([*filled, *calendar, *labels]))


def foreign_words(page, language):
    """Words on the page, or in its accessibility tree, that the language's catalogue lacks."""
    session = page.context.new_cdp_session(page)
    nodes = session.send("Accessibility.getFullAXTree")["nodes"]
    session.detach()
    heard = [
        str(node[part].get("value", ""))
        for node in nodes
        for part in ("name", "description", "value")
        if part in node and node["role"]["value"] != "InlineTextBox"
    ]
    seen = [page.title(), page.inner_text("body")]
    return _words(" ".join(heard + seen)) - _vocabulary(language)


def proofread(tab, language):
    """What is wrong with the page as it stands: foreign words, and texts that are cut off."""
    tab.settle()
    assert tab.page.get_attribute("html", "lang") == language
    return [*sorted(foreign_words(tab.page, language)), *tab.page.evaluate(_CUT_OFF)]
