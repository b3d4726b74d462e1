// Functions in scope for every expression that the driver evaluates.

const $ = (selector) => document.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const plain = (text) => (text ?? "").replaceAll("\ufe0f", "").replace(/\s+/g, " ").trim();

const pageText = () => all("main, dialog").map((part) => part.innerText).join("\n").replace(/\n+/g, "\n");
const shows = (text) => plain(pageText()).includes(plain(text));
const messagesWith = (text) => all(".message").filter((message) => plain(message.innerText).includes(plain(text)));

function lastMessage() {
  const body = all(".message .body").at(-1);
  return body ? [body.innerText, ...all("img", body).map((image) => `[${image.alt}]`)].join("\n") : "";
}

function control(label, within) {
  const names = (element) => [element.ariaLabel, element.innerText, ...all(":scope > :is(span, b)", element).map((part) => part.innerText)];
  return all("button:enabled:not([aria-disabled]), a, [role=option], [role=button]", $("dialog") ?? $(within ?? "main"))
    .findLast((element) => element.checkVisibility() && names(element).map(plain).includes(plain(label)));
}

const field = (label) => all("label", $("dialog") ?? $("#command")).find((each) => plain(each.innerText).startsWith(label))?.control;
const menuButton = (text) => messagesWith(text).at(-1)?.querySelector(".more");
const reaction = (text, emoji) => messagesWith(text).flatMap((message) => all(".reaction .emoji", message))
  .findLast((each) => plain(each.innerText) === plain(emoji));

// aim returns a point where a click lands on element, once that has stopped moving.
async function aim(element) {
  if (!element) return "";
  const centre = () => {
    const { x, y, width, height } = element.getClientRects()[0] ?? {};
    return [x + width / 2 || 0, y + height / 2 || 0];
  };
  element.scrollIntoView({ block: "nearest" });
  const point = centre();
  // The page scrolls late in a frame, so only the second callback sees it.
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return String(point) === String(centre()) && element.contains(document.elementFromPoint(...point)) && String(point);
}
