// Build elements. Text only ever becomes text nodes, so names and words cannot become markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) =>
  [children].flat(Infinity).filter((child) => child != null && child !== false && child !== "");

/** `h("p.quiet", {attribute: value}, ...children)`. The attributes may be left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  const element = fill(document.createElement(tag), attributes, rest);
  element.classList.add(...classes.filter(Boolean));
  return element;
}

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A place whose contents are rebuilt only when `key` changes, and which keeps the focus. */
export function slot() {
  const element = h("div.slot");
  let shown;
  element.show = (key, render) => {
    if (JSON.stringify(key) === shown) return;
    shown = JSON.stringify(key);
    const focused = controls(element).indexOf(document.activeElement);
    element.replaceChildren(...present(render()));
    if (focused >= 0) {
      const now = controls(element);
      now[Math.min(focused, now.length - 1)]?.focus({ preventScroll: true });
    }
  };
  return element;
}

const controls = (element) => [...element.querySelectorAll("a, button, input, select, summary")];
