// Building elements, and bringing old ones up to date in place.

export const $ = (selector, root = document) => root.querySelector(selector);

// h builds an element. Text is always text; only the `html` property takes
// markup, and only what the server's Markdown renderer wrote.
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null || value === false) continue;
    if (name === "html") element.innerHTML = element.source = value;
    else if (name === "key" || name.startsWith("on")) element[name] = value;
    else if (name === "accent") element.style.setProperty("--accent", (element.accent = value));
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

// patch makes parent's children match the given ones. What has not changed is not
// touched, so focus, selections, opened spoilers and running GIFs all survive.
export function patch(parent, children) {
  const unused = [...parent.childNodes];
  const kept = children.flat(Infinity).filter(Boolean).map((fresh) => {
    const at = unused.findIndex((old) => old.nodeName === fresh.nodeName && old.key === fresh.key);
    return at < 0 ? fresh : update(unused.splice(at, 1)[0], fresh);
  });
  unused.forEach((node) => node.remove());
  kept.forEach((node, i) => {
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
  });
}

function update(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    // The content security policy allows styles through properties only.
    if (name !== "style" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (fresh.accent) old.style.setProperty("--accent", fresh.accent);
  old.onclick = fresh.onclick;
  if (fresh.source === undefined || fresh.source !== old.source) patch(old, [...fresh.childNodes]);
  old.source = fresh.source;
  return old;
}

// step returns the neighbour of current that an arrow key points to.
export function step(items, current, key) {
  const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[key];
  return by && items.at((items.indexOf(current) + by) % items.length);
}
