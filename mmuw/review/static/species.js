// Species: colours, number keys, and the dialog with completion.

import { state } from "./api.js";
import { clampValue, createElement } from "./dom.js";

const MAX_OPTION_COUNT = 9;
const GOLDEN_ANGLE_DEGREES = 137.5;

export function getClassColor(name) {
  const index = state.classes.indexOf(name);
  return `oklch(0.82 0.15 ${(85 + GOLDEN_ANGLE_DEGREES * (index < 0 ? state.classes.length : index)) % 360})`;
}

/** A binomial that is longer than `maxLength` gets an abbreviated genus, so that its epithet stays visible. */
export function createClassLabel(name, maxLength = Infinity) {
  const text = name.length > maxLength ? name.replace(/^(\p{Lu})\p{Ll}+ (?=\p{Ll}{4})/u, "$1. ") : name;
  const swatch = createElement("i", { className: "swatch" });
  swatch.style.background = getClassColor(name);
  return createElement("span", { className: "class-label", title: name }, swatch, createElement("span", {}, text));
}

/** Key bindings 1 to 9, which call `onChoose` with the corresponding entry of `state.shortcut_classes`. */
export function createNumberBindings(onChoose) {
  const chooseClass = (key) => state.shortcut_classes[key - 1] && onChoose(state.shortcut_classes[key - 1]);
  return { keys: [..."123456789"], label: "1–9", description: "Name as a numbered species", handler: chooseClass };
}

export function createShortcutList(onChoose, maxLength) {
  const buttons = state.shortcut_classes.map((name, index) =>
    createElement(
      "button",
      { onclick: () => onChoose(name) },
      createElement("kbd", {}, index + 1),
      createClassLabel(name, maxLength),
    ),
  );
  return createElement("div", { className: "shortcuts" }, buttons);
}

/** Names in which each word of `query` starts a word, in order (`d ret`), then names that contain `query`. */
export function matchNames(names, query) {
  const lowerQuery = query.trim().toLowerCase();
  const prefixes = lowerQuery.split(/\s+/);
  const matchesPrefixes = (name) => {
    let matchedCount = 0;
    for (const word of name.toLowerCase().split(/\s+/)) {
      if (matchedCount < prefixes.length && word.startsWith(prefixes[matchedCount])) matchedCount += 1;
    }
    return matchedCount === prefixes.length;
  };
  const exactMatches = names.filter((name) => name.toLowerCase() === lowerQuery);
  const substringMatches = names.filter((name) => name.toLowerCase().includes(lowerQuery));
  return [...new Set([...exactMatches, ...names.filter(matchesPrefixes), ...substringMatches])];
}

/** Open the dialog. Resolves to the chosen name, or to null if the user cancels. */
export function pickSpecies() {
  const dialog = document.getElementById("picker");
  const input = document.getElementById("picker-input");
  const list = document.getElementById("picker-options");
  const knownNames = [...new Set([...state.shortcut_classes, ...state.classes, ...state.listed_classes])];
  const { promise, resolve } = Promise.withResolvers();
  let options = [];
  let activeIndex = 0;

  function closeDialog(name) {
    resolve(name);
    dialog.close();
    input.blur(); // otherwise it receives keys until the next repaint
  }

  function renderOptions() {
    const query = input.value.trim();
    options = matchNames(knownNames, query).slice(0, MAX_OPTION_COUNT);
    if (query && options[0]?.toLowerCase() !== query.toLowerCase()) options.push(query);
    activeIndex = clampValue(activeIndex, 0, Math.max(options.length - 1, 0));
    const items = options.map((name, index) =>
      createElement(
        "li",
        { role: "option", ariaSelected: String(index === activeIndex), onclick: () => closeDialog(name) },
        createClassLabel(name),
        !knownNames.includes(name) && createElement("span", { className: "muted" }, "new species"),
      ),
    );
    list.replaceChildren(...items);
  }

  input.value = "";
  input.oninput = () => {
    activeIndex = 0;
    renderOptions();
  };
  input.onkeydown = (event) => {
    if (event.isComposing || !["Enter", "ArrowDown", "ArrowUp"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Enter") return closeDialog(options[activeIndex] ?? null);
    activeIndex += event.key === "ArrowDown" ? 1 : -1;
    renderOptions();
  };
  dialog.oncancel = () => closeDialog(null);
  dialog.onclick = (event) => event.target === dialog && closeDialog(null);
  renderOptions();
  dialog.showModal();
  return promise;
}
