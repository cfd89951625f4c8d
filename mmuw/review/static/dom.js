// DOM construction. Strings always become text nodes, so a name is never parsed as markup.

export function createElement(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child !== null && child !== undefined && child !== false));
  return element;
}

export function createSvgElement(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function createButton(label, key, onclick, className = "") {
  return createElement("button", { onclick, className }, label, key && createElement("kbd", {}, key));
}

/** `options` is a list of [value, label]. The select gives up the focus after a change, so that keys reach the view. */
export function createSelect(label, options, selectedValue, onChange) {
  const select = createElement(
    "select",
    { ariaLabel: label },
    options.map(([value, text]) => createElement("option", { value, selected: value === selectedValue }, text)),
  );
  select.onchange = () => {
    select.blur();
    onChange(select.value);
  };
  return select;
}

export function formatTime(seconds) {
  const tenths = Math.round(seconds * 10);
  const minutes = Math.floor(tenths / 600);
  const rest = ((tenths % 600) / 10).toFixed(1).padStart(4, "0");
  if (minutes < 60) return `${minutes}:${rest}`;
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}:${rest}`;
}

export function formatCount(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function clampValue(value, minimum, maximum) {
  return Math.min(Math.max(value, minimum), maximum);
}

let toastTimer;

export function showToast(message, isError = false) {
  const toast = document.getElementById("toast");
  toast.textContent = message;
  toast.className = isError ? "error" : "";
  toast.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), isError ? 8000 : 2500);
}
