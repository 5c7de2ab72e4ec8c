// The second half of a double tap must not press whatever the first half put under the finger.

const [DOUBLE_MS, NEAR_PIXELS] = [400, 24];
let [first, wasTouch] = [null, false];

function swallowSecondTap(event) {
  if (!event.isTrusted || !event.detail) return; // from a key, or from a label
  const control = event.target.closest("a, button, dialog");
  const isQuick = first && event.timeStamp - first.timeStamp < DOUBLE_MS;
  const isNear = first && Math.hypot(event.x - first.x, event.y - first.y) < NEAR_PIXELS;
  // A mouse counts its own clicks; on an iPhone every tap is a first one.
  const isSecond = event.detail > 1 || (wasTouch && isQuick && isNear);
  if (isSecond && control && control !== first?.control) {
    event.preventDefault();
    event.stopPropagation();
  } else first = { timeStamp: event.timeStamp, x: event.x, y: event.y, control };
}

export function guardAgainstDoubleTaps() {
  addEventListener("pointerdown", (event) => (wasTouch = event.pointerType !== "mouse"), true);
  addEventListener("click", swallowSecondTap, true);
}
