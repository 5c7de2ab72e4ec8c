"""Show a screen in each of the other languages for a moment, to see that it still fits."""

import json

from translations.catalogues import CODES

from ..support import ROOT

SCREENS = {
    code: json.loads((ROOT / f"boggle_vision/ui/translations/{code}.json").read_bytes())
    for code in CODES
}
# In large text, a long word has to break.
IS_PLAIN_ENGLISH = (
    'document.documentElement.lang === "en" && !document.documentElement.style.fontSize'
)
# The locale stays, so that the referee is not asked for the game again.
SHOW = """async ([code, translated]) => {
  const [{ useSentences }, { redraw }] = await Promise.all(
    ["say", "html"].map((name) => import(`./js/lib/${name}.js`)));
  useSentences("en", translated);
  document.documentElement.lang = code;
  await redraw();
}"""
# Text that is wider than its box, is clamped, or has had to break within a word.
CUT_OFF = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const faults = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    let box = text.parentElement;
    if (!text.data.trim() || !box.checkVisibility() || box.closest("svg, .word, .link")) continue;
    while (getComputedStyle(box).display.startsWith("inline") && !box.clientWidth)
      box = box.parentElement;
    if (box.clientWidth <= 1) continue; // for screen readers alone
    const isClamped = getComputedStyle(box).overflowY === "hidden"
      && box.scrollHeight > box.clientHeight + 2;
    const isBroken = [...text.data.matchAll(/\\p{L}{4,}/gu)].some((word) => {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      return range.getClientRects().length > 1;
    });
    if (box.scrollWidth > box.clientWidth + 1 || isClamped || isBroken)
      faults.push(text.data.trim());
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const box of document.querySelectorAll("input[placeholder]")) {
    const [own, hint] = [getComputedStyle(box), getComputedStyle(box, "::placeholder")];
    const room = box.clientWidth - parseFloat(own.paddingLeft) - parseFloat(own.paddingRight);
    pen.font = `${hint.fontWeight} ${hint.fontSize} ${hint.fontFamily}`;
    if (box.checkVisibility() && pen.measureText(box.placeholder).width > room + 1)
      faults.push(box.placeholder);
  }
  return faults;
}"""
