// The gallery of tracks, and the inspector of the track under the cursor.

import { postAction, requestJson, state } from "./api.js";
import { clampValue, createButton, createElement, createSelect, formatCount, formatTime, showToast } from "./dom.js";
import { createClassLabel, createNumberBindings, createShortcutList, pickSpecies } from "./species.js";
import { createThumbnail } from "./thumbnails.js";

const PAGE_SIZE = 60;
const INSPECTOR_DELAY_MS = 150;
const STATUS_OPTIONS = [
  ["unreviewed", "To review"],
  ["accepted", "Accepted"],
  ["rejected", "Rejected"],
  ["", "All tracks"],
];
const REASON_LABELS = { max_n: "Sets MaxN", first_arrival: "First arrival", could_raise_max_n: "May raise MaxN" };

const getTrackKey = (track) => `${track.transect}:${track.id}`;
const getTrackPath = (track) => `transects/${track.transect}/tracks/${track.id}`;
// An id can denote other boxes after a merge or a split, so the URL includes the extent for the browser's cache.
const getMediaUrl = (track, kind) => `api/${getTrackPath(track)}/${kind}?extent=${track.frame}-${track.frame_count}`;

export class TracksView {
  filters = { status: "unreviewed", transect: "", class_name: "" };
  /** The listed tracks. A reviewed track keeps its index until a filter changes, so that cards do not move. */
  tracks = [];
  cards = new Map();
  selectedKeys = new Set();
  cursorIndex = 0;
  renderedCount = PAGE_SIZE;
  splitFrame = null;

  toolbar = createElement("div", { className: "toolbar" });
  grid = createElement("div", {
    className: "gallery",
    role: "listbox",
    ariaMultiSelectable: "true",
    ariaLabel: "Tracks",
  });
  preview = createElement("div", { className: "preview" });
  filmstrip = createElement("div", { className: "filmstrip" });
  controls = createElement("div", { className: "controls" });
  transectCounts = createElement("section", { className: "transect-counts" });
  element = createElement(
    "div",
    { className: "view" },
    createElement("section", { className: "content" }, this.toolbar, this.grid),
    createElement(
      "aside",
      { className: "inspector" },
      this.preview,
      this.filmstrip,
      this.controls,
      this.transectCounts,
    ),
  );

  bindings = [
    { keys: ["a"], description: "Accept", handler: () => this.applyOperation("accept") },
    { keys: ["x", "Delete", "Backspace"], description: "Reject", handler: () => this.applyOperation("reject") },
    { keys: ["r"], description: "Name the species, and accept", handler: () => this.pickAndRename() },
    createNumberBindings((name) => this.renameTracks(name)),
    { keys: ["m"], description: "Merge the selected tracks", handler: () => this.applyOperation("merge") },
    {
      keys: [",", "."],
      label: ", .",
      description: "Choose the frame to split at",
      handler: (key) => this.moveSplitFrame(key === "." ? 1 : -1),
    },
    { keys: ["s"], description: "Split at the chosen frame", handler: () => this.splitTrack() },
    { keys: ["Enter"], label: "Enter", description: "Open the whole frame", handler: () => this.openFrame() },
    {
      keys: ["Left", "Right", "Up", "Down"].flatMap((direction) => [`Arrow${direction}`, `Shift+Arrow${direction}`]),
      label: "← → ↑ ↓",
      description: "Move; with Shift, select",
      handler: (key) => this.moveCursorByKey(key),
    },
    {
      keys: [" "],
      label: "Space",
      description: "Select or deselect",
      handler: () => this.toggleSelection(this.cursorIndex),
    },
    {
      keys: ["Ctrl+a"],
      label: "Ctrl+A",
      description: "Select all listed tracks",
      handler: () => this.selectRange(0, this.tracks.length - 1),
    },
    { keys: ["Escape"], label: "Esc", description: "Clear the selection", handler: () => this.clearSelection() },
    { keys: ["/"], description: "Focus the filters", handler: () => this.toolbar.querySelector("select").focus() },
  ];

  constructor() {
    this.grid.onscroll = () => {
      const { scrollTop, clientHeight, scrollHeight } = this.grid;
      if (scrollTop + 2 * clientHeight < scrollHeight || this.renderedCount >= this.tracks.length) return;
      this.renderedCount += PAGE_SIZE;
      this.renderGrid();
    };
  }

  get currentTrack() {
    return this.tracks[this.cursorIndex];
  }

  /** The selected tracks or, without a selection, the track under the cursor. */
  get targetTracks() {
    if (this.selectedKeys.size) return this.tracks.filter((track) => this.selectedKeys.has(getTrackKey(track)));
    return this.currentTrack ? [this.currentTrack] : [];
  }

  matchesFilters(track) {
    return Object.entries(this.filters).every(([field, value]) => value === "" || String(track[field]) === value);
  }

  async load() {
    if (this.tracks.length) return this.refresh();
    const { tracks } = await requestJson("tracks");
    this.tracks = tracks.filter((track) => this.matchesFilters(track));
    this.selectedKeys.clear();
    this.cursorIndex = 0;
    this.renderedCount = PAGE_SIZE;
    this.render();
  }

  /** Update the listed tracks without reordering them, and append other tracks that now match the filters. */
  async refresh({ transect, track: id } = {}) {
    const { tracks } = await requestJson("tracks");
    const unlistedTracks = new Map(tracks.map((track) => [getTrackKey(track), track]));
    const listedTracks = [];
    for (const key of this.tracks.map(getTrackKey)) {
      if (unlistedTracks.has(key)) listedTracks.push(unlistedTracks.get(key));
      unlistedTracks.delete(key);
    }
    this.tracks = [...listedTracks, ...unlistedTracks.values().filter((track) => this.matchesFilters(track))];
    const changedIndex = this.tracks.findIndex((track) => getTrackKey(track) === getTrackKey({ transect, id }));
    if (changedIndex >= 0) return this.moveCursor(changedIndex);
    this.cursorIndex = clampValue(this.cursorIndex, 0, Math.max(this.tracks.length - 1, 0));
    this.render();
  }

  async applyOperation(operation, parameters = {}, targets = this.targetTracks) {
    if (!targets.length) return;
    const targetKeys = new Set(targets.map(getTrackKey));
    const lastIndex = this.tracks.findLastIndex((track) => targetKeys.has(getTrackKey(track)));
    const changesIdentity = operation === "merge" || operation === "split";
    // The cursor advances before the response, so that the next key press applies to the next track.
    if (!changesIdentity) {
      this.selectedKeys.clear();
      this.moveCursor(lastIndex + 1);
    }
    const references = targets.map(({ transect, id }) => ({ transect, id }));
    const result = await postAction("tracks", { operation, tracks: references, ...parameters });
    if (changesIdentity) {
      this.selectedKeys.clear();
      this.cursorIndex = this.tracks.findIndex((track) => targetKeys.has(getTrackKey(track)));
      this.tracks = this.tracks.filter((track) => !targetKeys.has(getTrackKey(track)));
      this.tracks.splice(this.cursorIndex, 0, ...result.tracks);
    } else {
      const updatedTracks = new Map(result.tracks.map((track) => [getTrackKey(track), track]));
      this.tracks = this.tracks.map((track) => updatedTracks.get(getTrackKey(track)) ?? track);
    }
    if (changesIdentity || targets.length > 1) showToast(result.description);
    this.render();
  }

  renameTracks(name) {
    return this.applyOperation("rename", { class_name: name });
  }

  async pickAndRename() {
    const name = this.targetTracks.length ? await pickSpecies() : null;
    if (name) await this.renameTracks(name);
  }

  splitTrack() {
    if (this.splitFrame === null)
      return showToast("First choose, below the clip, the frame where the second animal starts.");
    return this.applyOperation("split", { frame: this.splitFrame }, [this.currentTrack]);
  }

  moveSplitFrame(step) {
    const buttons = [...this.filmstrip.children];
    const index = buttons.findIndex((button) => button.ariaPressed === "true");
    buttons[clampValue(Math.max(index, 0) + step, 1, buttons.length - 1)]?.click();
  }

  openFrame() {
    const track = this.currentTrack;
    if (!track) return;
    const { transect, class_name } = track;
    location.hash = `maxn?${new URLSearchParams({ transect, class_name, frame: this.splitFrame ?? track.frame })}`;
  }

  moveCursorByKey(key) {
    const columnCount = getComputedStyle(this.grid).gridTemplateColumns.split(" ").length;
    const step = { Left: -1, Right: 1, Up: -columnCount, Down: columnCount }[key.split("Arrow")[1]];
    const startIndex = this.cursorIndex;
    this.moveCursor(startIndex + step);
    if (key.startsWith("Shift")) this.selectRange(startIndex, this.cursorIndex);
  }

  moveCursor(index) {
    this.cursorIndex = clampValue(index, 0, Math.max(this.tracks.length - 1, 0));
    this.renderedCount = Math.max(this.renderedCount, this.cursorIndex + PAGE_SIZE / 2);
    this.render();
    this.grid.children[this.cursorIndex]?.scrollIntoView({ block: "nearest" });
  }

  toggleSelection(index) {
    if (!this.tracks[index]) return;
    const key = getTrackKey(this.tracks[index]);
    if (!this.selectedKeys.delete(key)) this.selectedKeys.add(key);
    this.moveCursor(index);
  }

  selectRange(firstIndex, secondIndex) {
    const range = this.tracks.slice(Math.min(firstIndex, secondIndex), Math.max(firstIndex, secondIndex) + 1);
    for (const track of range) this.selectedKeys.add(getTrackKey(track));
    this.render();
  }

  clearSelection() {
    this.selectedKeys.clear();
    this.render();
  }

  handleCardClick(event, key) {
    const index = this.tracks.findIndex((track) => getTrackKey(track) === key);
    if (event.ctrlKey || event.metaKey || event.target.matches(".checkbox")) return this.toggleSelection(index);
    if (event.shiftKey) this.selectRange(this.cursorIndex, index);
    else this.selectedKeys.clear();
    this.moveCursor(index);
  }

  render() {
    this.renderToolbar();
    this.renderGrid();
    this.renderControls();
    this.renderPreview();
  }

  renderToolbar() {
    const createFilter = (field, label, options) =>
      createSelect(label, options, this.filters[field], (value) => {
        this.filters[field] = value;
        this.tracks = [];
        this.grid.scrollTop = 0;
        this.load();
      });
    const selectionText = this.selectedKeys.size ? `, ${this.selectedKeys.size} selected` : "";
    this.toolbar.replaceChildren(
      createFilter("status", "Status", STATUS_OPTIONS),
      createFilter("transect", "Deployment", [
        ["", "All deployments"],
        ...state.transects.map((name, index) => [String(index), name]),
      ]),
      createFilter("class_name", "Species", [["", "All species"], ...state.classes.map((name) => [name, name])]),
      createElement("span", { className: "spacer" }),
      createElement("span", { className: "muted" }, formatCount(this.tracks.length, "track") + selectionText),
    );
  }

  renderGrid() {
    const cards = this.tracks.slice(0, this.renderedCount).map((track, index) => {
      const card = this.getCard(track);
      card.classList.toggle("cursor", index === this.cursorIndex);
      card.ariaSelected = String(this.selectedKeys.has(getTrackKey(track)));
      return card;
    });
    if (!cards.length) {
      const message = "No track matches these filters. When the tracks are done, press F to confirm the MaxN frames.";
      return this.grid.replaceChildren(createElement("p", { className: "empty" }, message));
    }
    // Only the cards that differ are moved, which keeps the scroll position and the pending image loads.
    const retainedCards = new Set(cards);
    for (const child of [...this.grid.children]) if (!retainedCards.has(child)) child.remove();
    cards.forEach(
      (card, index) =>
        card === this.grid.children[index] || this.grid.insertBefore(card, this.grid.children[index] ?? null),
    );
  }

  getCard(track) {
    const key = getTrackKey(track);
    const cached = this.cards.get(key);
    if (cached?.track === track) return cached.card;
    const url = getMediaUrl(track, "thumbnail");
    const isReusable = cached?.thumbnail.dataset.source === url && cached.thumbnail.src;
    const thumbnail = isReusable ? cached.thumbnail : createThumbnail(url);
    const badgeLabels = { accepted: "✓ Accepted", rejected: "✕ Rejected" };
    const badgeText =
      badgeLabels[track.status] ?? REASON_LABELS[track.reason] ?? (track.counted ? "Counted" : "Not counted");
    const badge = createElement("span", { className: `badge ${track.status} ${track.reason ?? ""}` }, badgeText);
    const card = createElement(
      "div",
      { className: `card ${track.status}`, role: "option" },
      thumbnail,
      createElement("span", { className: "checkbox" }),
      createElement(
        "div",
        { className: "caption" },
        createClassLabel(track.class_name, 16),
        createElement("small", {}, badge, `${Math.round(100 * track.confidence)}%`),
      ),
    );
    card.onclick = (event) => this.handleCardClick(event, key);
    card.ondblclick = () => this.openFrame();
    this.cards.set(key, { track, card, thumbnail });
    return card;
  }

  renderControls() {
    const track = this.currentTrack;
    if (!track) return this.controls.replaceChildren();
    const mergeButton = createButton("Merge", "M", () => this.applyOperation("merge"));
    mergeButton.disabled = this.selectedKeys.size < 2;
    const heading = this.selectedKeys.size
      ? `${formatCount(this.selectedKeys.size, "track")} selected`
      : createClassLabel(track.class_name);
    const extent = `${formatTime(track.start_s)} to ${formatTime(track.end_s)}, ${formatCount(track.frame_count, "frame")}`;
    this.controls.replaceChildren(
      createElement("h2", {}, heading),
      createElement("p", { className: "muted" }, `Track ${track.id}, ${extent}`),
      createElement(
        "div",
        { className: "button-grid" },
        createButton("Accept", "A", () => this.applyOperation("accept"), "primary"),
        createButton("Reject", "X", () => this.applyOperation("reject"), "danger"),
        createButton("Name", "R", () => this.pickAndRename()),
        mergeButton,
        createButton("Split", "S", () => this.splitTrack()),
        createButton("Frame", "↵", () => this.openFrame()),
      ),
      createShortcutList((name) => this.renameTracks(name), 15),
    );
  }

  /** The thumbnail shows at once. The clip and the filmstrip need decoding, so they wait until the cursor rests. */
  renderPreview() {
    const track = this.currentTrack;
    const clipUrl = track && getMediaUrl(track, "clip");
    clearTimeout(this.inspectorTimer);
    if (clipUrl !== this.clipUrl) {
      this.clipUrl = clipUrl;
      this.splitFrame = null;
      this.filmstrip.replaceChildren();
      this.preview.replaceChildren(
        ...(track ? [createElement("img", { src: getMediaUrl(track, "thumbnail"), alt: "" })] : []),
      );
    }
    if (track) this.inspectorTimer = setTimeout(() => this.loadInspector(track, clipUrl), INSPECTOR_DELAY_MS);
    else this.transectCounts.replaceChildren();
  }

  async loadInspector(track, clipUrl) {
    const { counts } = await requestJson(`counts?transect=${track.transect}`);
    if (clipUrl !== this.clipUrl) return;
    this.renderTransectCounts(track.transect, counts);
    if (this.filmstrip.children.length) return;
    const { filmstrip } = await requestJson(getTrackPath(track)).catch(() => ({}));
    if (!filmstrip || clipUrl !== this.clipUrl) return;
    this.preview.append(createElement("img", { src: clipUrl, alt: "", className: "clip" }));
    const buttons = filmstrip.map(({ frame, time_s }) => {
      const button = createElement(
        "button",
        { title: formatTime(time_s) },
        createThumbnail(`api/${getTrackPath(track)}/crops/${frame}`),
      );
      button.onclick = () => {
        this.splitFrame = frame;
        for (const other of buttons) other.ariaPressed = String(other === button);
      };
      return button;
    });
    this.filmstrip.replaceChildren(...buttons);
  }

  renderTransectCounts(transect, counts) {
    const rows = counts
      .filter((row) => row.max_n || row.automatic_max_n)
      .map((row) => createElement("div", {}, createClassLabel(row.class_name), createElement("b", {}, row.max_n)));
    this.transectCounts.replaceChildren(createElement("h3", {}, `MaxN in ${state.transects[transect]}`), ...rows);
  }
}
