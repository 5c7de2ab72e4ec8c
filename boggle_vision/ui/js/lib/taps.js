// The second half of a double tap must not press whatever the first half put under the finger.

const [DOUBLE_MS, NEAR_PIXELS] = [400, 24];
/** @type {{ event: MouseEvent, control: Element | null, label?: string | null } | null} */
let first = null;
let wasTouch = false;

/** @param {MouseEvent} event */
function swallowSecondTap(event) {
  if (!event.isTrusted || !event.detail) return; // from a key, or from a label
  const control = /** @type {Element} */ (event.target).closest("a, button, dialog");
  const label = control?.textContent; // a redraw may put another button in the same element
  const isQuick = first && event.timeStamp - first.event.timeStamp < DOUBLE_MS;
  const isNear =
    first && Math.hypot(event.x - first.event.x, event.y - first.event.y) < NEAR_PIXELS;
  // A mouse counts its own clicks; on an iPhone every tap is a first one.
  const isSecond = event.detail > 1 || (wasTouch && isQuick && isNear);
  if (isSecond && control && (control !== first?.control || label !== first.label)) {
    event.preventDefault();
    event.stopPropagation();
    if (first) first.event = event; // and so on, for as long as the run of taps lasts
  } else first = { event, control, label };
}

export function guardAgainstDoubleTaps() {
  addEventListener("pointerdown", (event) => (wasTouch = event.pointerType !== "mouse"), true);
  addEventListener("click", swallowSecondTap, true);
}
