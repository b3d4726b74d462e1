// A list of suggestions above a text field, worked by pointer or by keyboard.

import { h, step } from "./dom.js";

let count = 0;

// suggest attaches a list to input. source(text) gives items of {name, detail};
// Enter takes the first of them only where `eager(text)` says so.
export function suggest(input, host, { source, pick, eager }) {
  const list = h("ul", { id: `suggestions-${++count}`, class: "suggestions", role: "listbox", "aria-label": "Suggestions", tabindex: -1, hidden: true });
  let items = [];
  let active;
  let latest = 0;
  Object.assign(input, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false", autocomplete: "off" });
  input.setAttribute("aria-controls", list.id);
  host.append(list);

  function show(found, first) {
    items = found;
    list.replaceChildren(...items.map((item, i) =>
      h("li", { id: `${list.id}-${i}`, role: "option", onclick: () => choose(item) },
        h("b", {}, item.name), item.options && h("span", { class: "options" }, item.options), item.detail && h("small", {}, item.detail))));
    list.hidden = !items.length;
    input.ariaExpanded = String(!list.hidden);
    highlight(first);
  }

  function highlight(item) {
    active = item;
    items.forEach((each, i) => (list.children[i].ariaSelected = String(each === item)));
    const row = list.children[items.indexOf(item)];
    input.setAttribute("aria-activedescendant", row?.id ?? "");
    row?.scrollIntoView({ block: "nearest" });
  }

  function close() {
    latest++;
    show([]);
  }

  function choose(item, key) {
    close();
    pick(item, key);
  }

  async function open() {
    const turn = ++latest;
    highlight(undefined);
    const found = await source(input.value);
    if (turn === latest) show(found, eager(input.value) ? found[0] : undefined);
  }

  input.addEventListener("input", open);
  input.addEventListener("focus", open);
  input.addEventListener("click", open);
  input.addEventListener("blur", close);
  list.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("keydown", (event) => {
    if (list.hidden || event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") highlight(active ? step(items, active, event.key) : items.at(event.key === "ArrowUp" ? -1 : 0));
    else if (active && (event.key === "Enter" || (event.key === "Tab" && !event.shiftKey))) choose(active, event.key);
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  return { open, close };
}
