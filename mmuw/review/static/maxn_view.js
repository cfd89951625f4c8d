// For one deployment and species: the candidate frames for MaxN, and the editor.

import { requestJson, state } from "./api.js";
import {
  clampValue,
  createButton,
  createElement,
  createSelect,
  createSvgElement,
  formatTime,
  showToast,
} from "./dom.js";
import { FrameEditor } from "./frame_editor.js";
import { createClassLabel, getClassColor } from "./species.js";
import { createThumbnail } from "./thumbnails.js";

export class MaxNView {
  transect = 0;
  className = null;
  frameIndex = 0;
  counts = [];
  /** The response of `candidates`: the frames, and the series of the timeline. */
  ranking = null;
  extraCandidateCount = 0;

  editor = new FrameEditor({
    onStep: (count) => this.showFrame(this.frameIndex + count),
    onSave: (isConfirmation) => this.handleSave(isConfirmation),
    getContext: () => ({ class_name: this.className }),
  });
  sidebar = createElement("aside", { className: "sidebar" });
  timeline = createSvgElement("svg", {
    class: "timeline",
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": "Count over time",
  });
  candidateStrip = createElement("div", { className: "candidates" });
  element = createElement(
    "div",
    { className: "view" },
    this.sidebar,
    createElement(
      "section",
      { className: "content" },
      this.editor.toolbar,
      this.editor.canvas.element,
      this.timeline,
      this.candidateStrip,
    ),
    this.editor.panel,
  );

  bindings = [
    ...this.editor.bindings,
    {
      keys: [",", "."],
      label: ", .",
      description: "Previous or next candidate",
      handler: (key) => this.cycleCandidate(key === "." ? 1 : -1),
    },
    {
      keys: ["n", "p"],
      label: "P N",
      description: "Previous or next species",
      handler: (key) => this.cycleSpecies(key === "n" ? 1 : -1),
    },
    {
      keys: ["Shift+n", "Shift+p"],
      label: "Shift+P N",
      description: "Previous or next deployment",
      handler: (key) => this.cycleTransect(key === "Shift+n" ? 1 : -1),
    },
    { keys: ["m"], description: "One more candidate", handler: () => this.addCandidate() },
  ];

  constructor() {
    this.timeline.onclick = (event) => {
      const { left, width } = this.timeline.getBoundingClientRect();
      const { frames } = this.ranking.timeline;
      this.showFrame(
        frames[clampValue(Math.floor(((event.clientX - left) / width) * frames.length), 0, frames.length - 1)],
      );
    };
  }

  async load(parameters) {
    const frame = parameters.has("frame") ? Number(parameters.get("frame")) : undefined;
    await this.selectTransect(Number(parameters.get("transect") ?? this.transect), parameters.get("class_name"), frame);
  }

  async refresh({ transect, frame, class_name } = {}) {
    const className = [class_name, this.className].find((name) => state.classes.includes(name));
    if (frame !== undefined && transect !== this.transect) return this.selectTransect(transect, className, frame);
    if (className !== this.className) return this.selectTransect(this.transect, className, frame ?? this.frameIndex);
    await this.fetchRanking();
    await this.showFrame(frame ?? this.frameIndex);
  }

  /** `className` defaults to the first species with work left, and `frame` to its first unconfirmed candidate. */
  async selectTransect(transect, className, frame) {
    this.transect = transect;
    const { counts } = await requestJson(`counts?transect=${transect}`);
    // The order is fixed here, so that rows do not move while their counts change.
    this.classOrder = counts.map((row) => row.class_name);
    await this.selectSpecies(className ?? (counts.find((row) => row.needs_review) ?? counts[0]).class_name, frame);
  }

  async selectSpecies(className, frame) {
    Object.assign(this, { className, extraCandidateCount: 0 });
    this.editor.defaultClass = className;
    await this.fetchRanking();
    const { candidates } = this.ranking;
    this.editor.canvas.setViewport(0, 0, 1);
    await this.showFrame(frame ?? (candidates.find(({ confirmed }) => !confirmed) ?? candidates[0])?.frame ?? 0);
  }

  async fetchRanking() {
    const query = new URLSearchParams({ class_name: this.className, extra: this.extraCandidateCount });
    const [{ counts }, ranking] = await Promise.all([
      requestJson(`counts?transect=${this.transect}`),
      requestJson(`transects/${this.transect}/candidates?${query}`),
    ]);
    this.classOrder = [...new Set([...this.classOrder, ...counts.map((row) => row.class_name)])];
    this.counts = counts.toSorted(
      (first, second) => this.classOrder.indexOf(first.class_name) - this.classOrder.indexOf(second.class_name),
    );
    this.ranking = ranking;
    this.renderSidebar();
    this.renderCandidates();
  }

  async showFrame(index) {
    if (!this.ranking.frame_count)
      return showToast(`No frame of ${state.transects[this.transect]} was searched.`, true);
    this.frameIndex = clampValue(index, 0, this.ranking.frame_count - 1);
    this.renderPosition();
    await this.editor.loadFrame(`transects/${this.transect}/frames/${this.frameIndex}`);
  }

  /** After a confirmation, go to the next candidate, else the next species, else the next deployment with work left. */
  async handleSave(isConfirmation) {
    await this.fetchRanking();
    if (!isConfirmation) return;
    const candidate = this.ranking.candidates.find(({ confirmed }) => !confirmed);
    if (candidate) return this.showFrame(candidate.frame);
    const nextRow = this.counts.find((row) => row.needs_review && row.class_name !== this.className);
    if (nextRow) return this.selectSpecies(nextRow.class_name);
    const pendingRows = (await requestJson("counts")).counts.filter(
      (row) => row.needs_review && row.transect !== this.transect,
    );
    const pendingRow = pendingRows.find((row) => row.transect > this.transect) ?? pendingRows[0];
    if (!pendingRow) return showToast("Every MaxN is confirmed. Press C to see the counts.");
    showToast(`Next deployment: ${state.transects[pendingRow.transect]}`);
    await this.selectTransect(pendingRow.transect);
  }

  async addCandidate() {
    this.extraCandidateCount += 1;
    await this.fetchRanking();
    await this.showFrame(this.ranking.candidates.at(-1)?.frame ?? 0);
  }

  cycleCandidate(step) {
    const { candidates } = this.ranking;
    const index = candidates.findIndex(({ frame }) => frame === this.frameIndex);
    return candidates.length && this.showFrame(candidates.at((index + step) % candidates.length).frame);
  }

  cycleSpecies(step) {
    const index = this.counts.findIndex((row) => row.class_name === this.className);
    return this.selectSpecies(this.counts.at((index + step) % this.counts.length).class_name);
  }

  cycleTransect(step) {
    return this.selectTransect((this.transect + step + state.transects.length) % state.transects.length);
  }

  renderSidebar() {
    const rows = this.counts.map((row) => {
      const isSelected = row.class_name === this.className;
      return createElement(
        "li",
        {
          role: "option",
          ariaSelected: String(isSelected),
          className: row.max_n ? "" : "zero",
          onclick: () => this.selectSpecies(row.class_name),
        },
        createClassLabel(row.class_name, 20),
        row.automatic_max_n > 0 &&
          row.max_n !== row.automatic_max_n &&
          createElement("s", { title: "Automatic MaxN" }, row.automatic_max_n),
        createElement("b", {}, row.max_n),
        createElement(
          "span",
          { className: "check", title: row.max_n_confirmed ? "Confirmed" : "" },
          row.max_n_confirmed ? "✓" : "",
        ),
      );
    });
    const options = state.transects.map((name, index) => [String(index), name]);
    this.sidebar.replaceChildren(
      createSelect("Deployment", options, String(this.transect), (value) => this.selectTransect(Number(value))),
      createElement("h3", { className: "columns" }, createElement("span", {}, "Species"), "MaxN"),
      createElement("ul", { className: "list species-list", role: "listbox", ariaLabel: "Species" }, rows),
    );
    this.sidebar.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }

  renderCandidates() {
    const buttons = this.ranking.candidates.map(({ frame, time_s, count, confirmed }) => {
      const button = createElement(
        "button",
        { className: confirmed ? "candidate confirmed" : "candidate", onclick: () => this.showFrame(frame) },
        createThumbnail(`api/transects/${this.transect}/frames/${frame}/image?size=240`),
        createElement(
          "span",
          {},
          createElement("b", {}, confirmed ? `${count} ✓` : count),
          createElement("small", {}, formatTime(time_s)),
        ),
      );
      button.dataset.frame = frame;
      return button;
    });
    this.candidateStrip.replaceChildren(
      ...buttons,
      createButton("More", "M", () => this.addCandidate()),
    );
    this.renderPosition();
  }

  /** Draw the timeline, and mark the displayed frame in it and among the candidates. */
  renderPosition() {
    for (const button of this.candidateStrip.querySelectorAll(".candidate")) {
      button.ariaPressed = String(Number(button.dataset.frame) === this.frameIndex);
    }
    const { counts, start_frames } = this.ranking.timeline;
    const height = Math.max(...counts, 1);
    const outline = counts.map((count, index) => `V${height - count}H${index + 1}`).join("");
    const position = start_frames.findLastIndex((frame) => frame <= this.frameIndex) + 0.5;
    this.timeline.setAttribute("viewBox", `0 ${-0.15 * height} ${Math.max(counts.length, 1)} ${1.15 * height}`);
    this.timeline.replaceChildren(
      createSvgElement("path", { d: `M0 ${height}${outline}V${height}Z`, fill: getClassColor(this.className) }),
      createSvgElement("line", { x1: position, x2: position, y1: -height, y2: height }),
    );
  }
}
