// The page's header, view switching, key dispatch, and synchronisation with other tabs.
//
// A view is an object with `element`, `bindings`, `load(parameters)` and `refresh(location?)`, where `location`
// says what an undo or a redo has changed. A binding is `{keys, label?, description, handler(key)}`; the
// help dialog lists the same objects.

import { events, hasPendingActions, postAction, requestJson, setState, state } from "./api.js";
import { CountsView } from "./counts_view.js";
import { DatasetView } from "./dataset_view.js";
import { createButton, createElement, showToast } from "./dom.js";
import { MaxNView } from "./maxn_view.js";
import { TracksView } from "./tracks_view.js";

const POLL_INTERVAL_MS = 1500;
const VIEWS_BY_MODE = {
  survey: [
    { name: "tracks", label: "Tracks", key: "t", View: TracksView },
    { name: "maxn", label: "MaxN frames", key: "f", View: MaxNView },
    { name: "counts", label: "Counts", key: "c", View: CountsView },
  ],
  dataset: [{ name: "images", label: "Images", View: DatasetView }],
};

const getElement = (id) => document.getElementById(id);
const viewInstances = new Map();
let currentView;
let globalBindings = [];

async function showView() {
  const [name, query] = location.hash.slice(1).split("?");
  const entries = VIEWS_BY_MODE[state.mode];
  const entry = entries.find((candidate) => candidate.name === name) ?? entries[0];
  if (!viewInstances.has(entry.name)) viewInstances.set(entry.name, new entry.View());
  currentView = viewInstances.get(entry.name);
  for (const tab of getElement("tabs").children) tab.ariaCurrent = tab.dataset.view === entry.name ? "page" : null;
  getElement("view").replaceChildren(currentView.element);
  await currentView.load(new URLSearchParams(query));
}

function navigateTo(name) {
  history.pushState(null, "", `#${name}`);
  return showView();
}

async function revertAction(direction) {
  if (!state[direction] && !hasPendingActions()) return;
  const result = await postAction(direction);
  showToast(`${direction === "undo" ? "Undone" : "Redone"}: ${result.description}`);
  await currentView.refresh(result.location);
}

async function synchronizeState() {
  if (hasPendingActions() || document.hidden) return;
  const latestState = await requestJson("state").catch(() => null);
  getElement("save-status").classList.toggle("offline", !latestState);
  renderSaveStatus();
  if (latestState?.revision > state.revision && !hasPendingActions()) {
    setState(latestState);
    await currentView.refresh();
  }
}

function renderSaveStatus() {
  const status = getElement("save-status");
  if (status.classList.contains("offline")) status.textContent = "Disconnected";
  else status.textContent = hasPendingActions() ? "Saving" : "Saved";
}

function renderHeader() {
  const { reviewed, total, noun } = state.progress;
  getElement("progress-text").textContent = `${reviewed.toLocaleString("en")} of ${total.toLocaleString("en")} ${noun}`;
  Object.assign(getElement("progress"), { max: Math.max(total, 1), value: reviewed });
  for (const direction of ["undo", "redo"]) {
    Object.assign(getElement(direction), { disabled: !state[direction], title: state[direction] ?? "" });
  }
}

function showHelp() {
  const rows = [...currentView.bindings, ...globalBindings].map(({ keys, label, description }) =>
    createElement(
      "div",
      {},
      createElement("span", {}, description),
      createElement("kbd", {}, label ?? keys[0].toUpperCase()),
    ),
  );
  const dialog = getElement("help");
  dialog.replaceChildren(createElement("h2", {}, "Keys"), createElement("section", {}, rows));
  dialog.onclick = () => dialog.close();
  dialog.showModal();
}

/** A key's name in a binding, such as `a`, `Ctrl+z` or `Shift+ArrowLeft`. */
function getKeyName(event) {
  const isCharacter = event.key.length === 1;
  return [
    (event.ctrlKey || event.metaKey) && "Ctrl",
    event.altKey && "Alt",
    event.shiftKey && (!isCharacter || /[a-z]/i.test(event.key)) && "Shift",
    isCharacter ? event.key.toLowerCase() : event.key,
  ]
    .filter(Boolean)
    .join("+");
}

function dispatchKey(event) {
  if (document.querySelector("dialog[open]") || event.target.matches("input, select")) return;
  if (event.target.matches("button, a") && ["Enter", " "].includes(event.key)) return;
  const key = getKeyName(event);
  const binding = [...currentView.bindings, ...globalBindings].find(({ keys }) => keys.includes(key));
  if (!binding) return;
  event.preventDefault();
  if (!event.repeat || key.includes("Arrow")) binding.handler(key);
}

async function startApp() {
  events.addEventListener("state", renderHeader);
  events.addEventListener("pending", renderSaveStatus);
  events.addEventListener("stale", () => currentView.refresh());
  setState(await requestJson("state"));
  getElement("title").textContent = state.title;
  document.title = `${state.title} · mmuw review`;

  const tabEntries = VIEWS_BY_MODE[state.mode].filter(({ key }) => key);
  for (const { name, label, key } of tabEntries) {
    const tab = createButton(label, key.toUpperCase(), () => navigateTo(name));
    tab.dataset.view = name;
    getElement("tabs").append(tab);
  }
  globalBindings = [
    ...tabEntries.map(({ name, label, key }) => ({
      keys: [key],
      description: `Show ${label}`,
      handler: () => navigateTo(name),
    })),
    { keys: ["z", "Ctrl+z"], description: "Undo", handler: () => revertAction("undo") },
    { keys: ["y", "Ctrl+y", "Ctrl+Shift+z"], description: "Redo", handler: () => revertAction("redo") },
    { keys: ["?"], description: "Show these keys", handler: showHelp },
  ];
  getElement("undo").onclick = () => revertAction("undo");
  getElement("redo").onclick = () => revertAction("redo");
  getElement("show-help").onclick = showHelp;

  // A clicked button must not keep the focus, or Enter would click it again instead of reaching the view.
  addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
  addEventListener("keydown", dispatchKey);
  addEventListener("hashchange", showView);
  addEventListener("focus", synchronizeState);
  addEventListener("beforeunload", (event) => hasPendingActions() && event.preventDefault());
  setInterval(synchronizeState, POLL_INTERVAL_MS);
  await showView();
}

addEventListener("unhandledrejection", (event) => showToast(event.reason.message, true));
startApp();
