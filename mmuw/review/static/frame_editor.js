// The editor that surveys and data sets share: a canvas, the list of boxes, and the actions that save a frame.

import { postAction, requestJson, state } from "./api.js";
import { BoxCanvas } from "./box_canvas.js";
import { createButton, createElement, showToast } from "./dom.js";
import { createClassLabel, createNumberBindings, createShortcutList, pickSpecies } from "./species.js";

const STATUS_LABELS = { unreviewed: "Not confirmed", edited: "Edited, not confirmed", confirmed: "✓ Confirmed" };
const ARROW_DELTAS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ARROW_KEYS = Object.keys(ARROW_DELTAS);
const NUDGE_SCREEN_PX = 4;
const NEW_BOX_SCREEN_PX = 80;

export class FrameEditor {
  /** The API path of the displayed frame, and of the frame that was requested last. */
  path = null;
  requestedPath = null;
  frame = null;
  /** The class of the next drawn box. Without one, the species dialog opens. */
  defaultClass = null;

  canvas = new BoxCanvas({
    onEdit: () => this.saveFrame(),
    onSelect: () => this.renderPanel(),
    onAdd: (xyxy, className) => this.addBox(xyxy, className),
  });
  caption = createElement("span", { className: "frame-caption" });
  statusBadge = createElement("span");
  panel = createElement("aside", { className: "box-panel" });

  bindings = [
    {
      keys: ["Enter"],
      label: "Enter",
      description: "Confirm the frame, and go on",
      handler: () => this.confirmFrame(),
    },
    {
      keys: [...ARROW_KEYS, ...ARROW_KEYS.map((key) => `Shift+${key}`)],
      label: "← →",
      description: "Previous or next frame; with Shift, 10 frames",
      handler: (key) => this.handleArrowKey(key),
    },
    {
      keys: ["]", "["],
      label: "[ ]",
      description: "Select the previous or next box",
      handler: (key) => this.cycleSelection(key === "]" ? 1 : -1),
    },
    { keys: [], label: "← → ↑ ↓", description: "Move the selected box; with Shift, resize it" },
    { keys: ["Escape"], label: "Esc", description: "Deselect the box", handler: () => this.canvas.selectBox(-1) },
    { keys: ["b"], description: "Add a box (or drag on the image)", handler: () => this.addCenteredBox() },
    {
      keys: ["x", "Delete", "Backspace"],
      description: "Delete the box",
      handler: () => this.deleteBox(this.canvas.selectedIndex),
    },
    { keys: ["r"], description: "Name the box", handler: () => this.pickAndRename() },
    createNumberBindings((name) => this.renameBox(name)),
    { keys: ["h"], description: "Hide or show all boxes", handler: () => this.toggleCanvasOption("showsBoxes") },
    {
      keys: ["w"],
      description: "Hide or show weak detections",
      handler: () => this.toggleCanvasOption("showsSuggestions"),
    },
    {
      keys: ["e"],
      description: "Enhance the contrast",
      handler: () => this.canvas.element.classList.toggle("enhanced"),
    },
    {
      keys: ["+", "=", "-"],
      label: "+ −",
      description: "Zoom (or scroll; right-drag pans)",
      handler: (key) => this.canvas.zoomBy(key === "-" ? 1 / 1.5 : 1.5),
    },
    { keys: ["0"], description: "Show the whole image", handler: () => this.canvas.setViewport(0, 0, 1) },
  ];

  /**
   * `onStep(count)` requests another frame. `onSave(isConfirmation)` follows each saved action.
   * `getContext()` returns further fields for a confirmation.
   */
  constructor({ onStep, onSave, getContext = () => ({}) }) {
    Object.assign(this, { onStep, onSave, getContext });
    this.toolbar = createElement(
      "div",
      { className: "toolbar" },
      createElement("button", { onclick: () => onStep(-1), ariaLabel: "Previous frame" }, "←"),
      createElement("button", { onclick: () => onStep(1), ariaLabel: "Next frame" }, "→"),
      this.caption,
      createElement("span", { className: "spacer" }),
      this.statusBadge,
    );
  }

  /** Whether the displayed frame is the requested one. Edits are ignored otherwise, as they would apply to another. */
  get isReady() {
    return this.frame !== null && this.path === this.requestedPath;
  }

  /** Display the frame at `path`. The image and the boxes change together, and only one frame loads at a time. */
  async loadFrame(path) {
    this.requestedPath = path;
    await this.activeLoad?.catch(() => {});
    if (path !== this.requestedPath) return;
    const imageUrl = `api/${path}/image`;
    const image = Object.assign(new Image(), { src: imageUrl });
    this.activeLoad = Promise.all([requestJson(path), image.decode().catch(() => requestJson(`${path}/image`))]);
    const [frame] = await this.activeLoad;
    Object.assign(this, { path, frame });
    this.canvas.setFrame(imageUrl, frame);
    this.renderPanel();
  }

  async saveFrame(isConfirmation = false) {
    if (!this.isReady) return;
    const { path, frame } = this;
    const boxes = structuredClone(this.canvas.boxes);
    this.canvas.render();
    this.renderPanel();
    const result = await postAction(path, { boxes, confirm: isConfirmation, ...(isConfirmation && this.getContext()) });
    frame.status = result.status;
    if (result.note) showToast(result.note);
    this.canvas.render();
    this.renderPanel();
    await this.onSave(isConfirmation);
  }

  async confirmFrame() {
    if (this.isConfirming) return;
    this.isConfirming = true;
    await this.saveFrame(true).finally(() => (this.isConfirming = false));
  }

  async addBox(xyxy, className) {
    const name = className ?? this.defaultClass ?? (await pickSpecies());
    if (!name || !this.isReady) return;
    this.defaultClass ??= name;
    this.canvas.boxes.push({ xyxy, class_name: name });
    this.canvas.showsBoxes = true;
    this.canvas.selectedIndex = this.canvas.boxes.length - 1;
    await this.saveFrame();
  }

  addCenteredBox() {
    const { x, y } = this.canvas.getViewportCenter();
    const radius = (NEW_BOX_SCREEN_PX / 2) * this.canvas.pixelSize;
    return this.addBox(this.canvas.clipBox([x - radius, y - radius, x + radius, y + radius]));
  }

  deleteBox(index) {
    if (index < 0 || !this.isReady) return;
    this.canvas.boxes.splice(index, 1);
    this.canvas.selectedIndex = -1;
    return this.saveFrame();
  }

  /** Rename the selected box. Without a selection, only set the class of the next drawn box. */
  renameBox(name) {
    this.defaultClass = name;
    if (!this.canvas.selectedBox) return this.renderPanel();
    this.canvas.selectedBox.class_name = name;
    return this.saveFrame();
  }

  async pickAndRename() {
    const name = await pickSpecies();
    if (name) await this.renameBox(name);
  }

  cycleSelection(step) {
    const { boxes, selectedIndex } = this.canvas;
    if (!boxes.length) return;
    const startIndex = selectedIndex < 0 && step < 0 ? 0 : selectedIndex;
    this.canvas.selectBox((startIndex + step + boxes.length) % boxes.length);
  }

  handleArrowKey(key) {
    const hasShift = key.startsWith("Shift");
    const [directionX, directionY] = ARROW_DELTAS[key.replace("Shift+", "")];
    const box = this.canvas.selectedBox;
    if (!box) return directionX && this.onStep(directionX * (hasShift ? 10 : 1));
    const distance = NUDGE_SCREEN_PX * this.canvas.pixelSize;
    const [deltaX, deltaY] = [directionX * distance, directionY * distance];
    const [x1, y1, x2, y2] = box.xyxy;
    if (hasShift)
      box.xyxy = this.canvas.clipBox([x1, y1, Math.max(x2 + deltaX, x1 + 2), Math.max(y2 + deltaY, y1 + 2)]);
    else box.xyxy = this.canvas.translateBox(box.xyxy, deltaX, deltaY);
    this.canvas.render();
    // A held key repeats, and the whole movement is one action.
    this.saveOnKeyUp ??= () => this.saveFrame();
    addEventListener("keyup", this.saveOnKeyUp, { once: true });
  }

  toggleCanvasOption(name) {
    this.canvas[name] = !this.canvas[name];
    this.canvas.render();
  }

  renderPanel() {
    const { frame, canvas } = this;
    if (!frame) return;
    this.caption.textContent = frame.caption;
    Object.assign(this.statusBadge, { className: `badge ${frame.status}`, textContent: STATUS_LABELS[frame.status] });
    const rows = canvas.boxes.map((box, index) => {
      const deleteButton = createElement("button", { className: "icon", ariaLabel: `Delete box ${index + 1}` }, "✕");
      deleteButton.onclick = (event) => {
        event.stopPropagation();
        this.deleteBox(index);
      };
      const properties = {
        role: "option",
        ariaSelected: String(index === canvas.selectedIndex),
        onclick: () => index === canvas.selectedIndex || canvas.selectBox(index),
        ondblclick: () => this.pickAndRename(),
      };
      return createElement(
        "li",
        properties,
        createElement("small", {}, index + 1),
        createClassLabel(box.class_name, 19),
        deleteButton,
      );
    });
    const dashedHint = canvas.suggestions.length ? " Click a dashed box to add it." : "";
    this.panel.replaceChildren(
      createButton("Confirm frame", "↵", () => this.confirmFrame(), "primary large"),
      createElement(
        "p",
        { className: "muted" },
        `Confirm when every animal has one box with the right name. Drag to add a box.${dashedHint}`,
      ),
      createElement("h3", {}, `Boxes (${rows.length})`),
      createElement("ul", { className: "list box-list", role: "listbox", ariaLabel: "Boxes" }, rows),
      createElement(
        "h3",
        {},
        canvas.selectedBox ? "Name the selected box" : `New boxes: ${this.defaultClass ?? "choose a species"}`,
      ),
      createShortcutList((name) => this.renameBox(name), 21),
      createButton(state.shortcut_classes.length ? "Another species" : "Choose a species", "R", () =>
        this.pickAndRename(),
      ),
    );
    this.panel.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }
}
