// The line where a player types, and the form that takes its place for a command's options.

import { checkOptions, choicesOf, findCommand, OptionType, slashCommands, splitOptions } from "./commands.js";
import { $, h } from "./dom.js";
import { attempt, complain, runCommand } from "./interactions.js";
import { scrollToEnd } from "./scroll.js";
import { ask, state, whileBusy } from "./store.js";
import { suggest } from "./suggest.js";

const line = $("#line");
const form = $("#command");

const usage = ({ options }) => options.map(({ name, required }) => (required ? name : `[${name}]`)).join(" ");

const picker = suggest(line, $("#composer"), {
  source(text) {
    if (!text.startsWith("/") || !state.view) return [];
    const typed = text.slice(1).toLowerCase();
    const rank = ({ name }) => Number(!name.startsWith(typed));
    return slashCommands(state.view).filter(({ name }) => name.includes(typed)).sort((a, b) => rank(a) - rank(b))
      .map((command) => ({ name: `/${command.name}`, options: usage(command), detail: command.description, command }));
  },
  eager: () => true,
  // Enter on a name typed in full runs it; otherwise a pick shows the options first.
  pick: ({ name, command }, key) => (key === "Enter" && line.value.toLowerCase() === name ? send() : choose(command)),
});

$("#composer").addEventListener("submit", (event) => {
  event.preventDefault();
  send();
});
$("#slash").addEventListener("click", () => begin("/"));
line.addEventListener("input", () => {
  complain("");
  showHint();
});
form.addEventListener("keydown", (event) => event.key === "Escape" && closeForm());

export function showHint() {
  const found = line.value.startsWith("/") && findCommand(state.view, line.value);
  let hint = "Type / for commands. Press ↑ to reach the messages.";
  if (found) hint = `/${found.command.name} ${usage(found.command)} · ${found.command.description}`;
  $("#hint").textContent = form.hidden ? hint : "Tab moves between options, Enter sends, Esc goes back.";
}

export function focusComposer() {
  (form.hidden ? line : $("input, .send", form)).focus();
}

// begin puts the start of a command on the line, unless a message is half typed there.
export function begin(text) {
  closeForm();
  if (!line.value || line.value.startsWith("/")) line.value = text;
  picker.open();
}

// mentionCommand answers a tap on a command's name in a message.
export function mentionCommand(name) {
  const found = findCommand(state.view, name);
  if (found) openForm(found.command, {});
  else begin(name);
}

function setLine(text) {
  line.value = text;
  picker.close();
  showHint();
}

function choose(command) {
  setLine("");
  openForm(command, {});
}

async function send() {
  const text = line.value.trim();
  if (!text) return;
  setLine("");
  if (!(await run(text)) && !line.value) setLine(text);
}

// run sends a whole line, and reports whether it was taken.
export async function run(text) {
  scrollToEnd();
  if (!text.startsWith("/")) return Boolean(await attempt("say", { text: withMentions(text) }));
  const found = findCommand(state.view, text);
  if (!found) return complain(`${text.split(" ").slice(0, 2).join(" ")} is not a command for you here. Type / to see those that are.`);
  const { command, rest } = found;
  const { texts, leftover } = splitOptions(state.view, command, rest);
  if (leftover) return complain(`No option takes “${leftover}”. Try /${command.name} ${usage(command)}`);
  const { values, wrong, problem } = checkOptions(state.view, command, texts);
  if (!wrong) return runCommand(command.name, values);
  openForm(command, texts);
  flag(wrong, problem);
  return true;
}

function withMentions(text) {
  const mentions = new Map();
  for (const [type, sigil] of [[OptionType.user, "@"], [OptionType.role, "@&"], [OptionType.channel, "#"]]) {
    for (const { name, value } of choicesOf(state.view, { type })) mentions.set(name.toLowerCase(), `<${sigil}${value}>`);
  }
  mentions.delete("@everyone");
  return text.replace(/(?<=^|\s)[@#][\w-]+/g, (word) => mentions.get(word.toLowerCase()) ?? word);
}

function openForm(command, texts) {
  complain("");
  form.replaceChildren(
    h("div", { class: "heading" },
      h("b", {}, `/${command.name}`), h("small", {}, command.description),
      h("button", { type: "button", "aria-label": "Cancel the command", onclick: closeForm }, "✕")),
    h("div", { class: "fields" },
      command.options.map((option) => field(command, option, texts[option.name])),
      h("button", { class: "send", "aria-label": "Send" }, "↑")));
  form.ariaLabel = `/${command.name}`;
  form.onsubmit = (event) => {
    event.preventDefault();
    const { values, wrong, problem } = checkOptions(state.view, command, formTexts());
    if (wrong) return flag(wrong, problem);
    closeForm();
    scrollToEnd();
    runCommand(command.name, values);
  };
  showForm(true);
}

function closeForm() {
  complain("");
  showForm(false);
}

function showForm(shown) {
  form.hidden = !shown;
  $("#composer").hidden = shown;
  showHint();
  focusComposer();
}

// An autocomplete choice shows its name and sends its value.
function formTexts() {
  return Object.fromEntries([...form.querySelectorAll("input")].map((input) => [input.name, input.picked ?? input.value]));
}

function flag(name, problem) {
  const input = $(`input[name="${name}"]`, form);
  input.ariaInvalid = "true";
  input.focus();
  complain(`${name}: ${problem}`);
}

function field(command, option, text) {
  const input = h("input", { name: option.name, value: text, required: option.required, placeholder: option.description, title: option.description, autocomplete: "off", autocapitalize: "off" });
  const box = h("div", { class: "field" }, h("label", {}, h("span", {}, option.name, !option.required && h("i", {}, " optional")), input));
  input.addEventListener("input", () => {
    input.picked = input.ariaInvalid = null;
    complain("");
  });
  const choices = choicesOf(state.view, option);
  if (!choices && !option.autocomplete) return box;
  const matching = (typed) => {
    const exact = ({ value }) => Number(String(value) === typed);
    return choices.filter((choice) => exact(choice) || choice.name.toLowerCase().includes(typed.toLowerCase())).sort((a, b) => exact(b) - exact(a));
  };
  suggest(input, box, {
    source: choices ? matching : (typed) => whileBusy(() => autocomplete(command, option, typed)),
    eager: (typed) => typed !== "",
    pick({ name, value }) {
      Object.assign(input, { value: name, picked: String(value), ariaInvalid: null });
      complain("");
    },
  });
  return box;
}

async function autocomplete(command, option, typed) {
  const { values } = checkOptions(state.view, { options: command.options.map((each) => ({ ...each, required: false })) }, formTexts());
  const result = await ask("autocomplete", { name: command.name, options: { ...values, [option.name]: typed }, focused: option.name })
    .catch(() => ({ unanswered: true }));
  if (result.unanswered) complain("Loading options failed.");
  return result.choices ?? [];
}
