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
_MODULES = """const [{ useSentences }, { redraw }] = await Promise.all(
  ["say", "html"].map((name) => import(`./js/lib/${name}.js`)));"""
# The locale stays, so that the referee is not asked for the game again.
_SHOW = """async (code, translated) => {
  useSentences("en", translated);
  document.documentElement.lang = code;
  await redraw();
}"""
SHOW = f"async (given) => {{ {_MODULES} await ({_SHOW})(...given); }}"
# Text that is wider than its box, is clamped, or has had to break within a word.
_CUT_OFF = """() => {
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


def faults_in_each(come_to_rest, screen_faults):
    """A script that never yields, so that no poll or timer changes the screen, or sees it so."""
    return f"""async (screens) => {{
      {_MODULES}
      const [show, rest, cutOff, misfits] = [{_SHOW}, {come_to_rest}, {_CUT_OFF}, {screen_faults}];
      const look = () => (rest(), [...cutOff(), ...misfits()]);
      const [inEnglish, faults] = [look(), []];
      for (const [code, translated] of Object.entries(JSON.parse(screens))) {{
        await show(code, translated);
        faults.push(...look().filter((one) => !inEnglish.includes(one)).map((one) => [code, one]));
      }}
      await show("en", {{}});
      return faults;
    }}"""
