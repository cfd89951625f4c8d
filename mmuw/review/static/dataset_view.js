// The images of a data set, and the editor.

import { requestJson } from "./api.js";
import { clampValue, createElement, showToast } from "./dom.js";
import { FrameEditor } from "./frame_editor.js";

const LIST_RADIUS = 150;
const STATUS_MARKS = { unreviewed: "", edited: "•", confirmed: "✓" };

export class DatasetView {
  images = [];
  imageIndex = 0;

  editor = new FrameEditor({
    onStep: (count) => this.showImage(this.imageIndex + count),
    onSave: (isConfirmation) => this.handleSave(isConfirmation),
  });
  list = createElement("ul", { className: "list image-list", role: "listbox", ariaLabel: "Images" });
  element = createElement(
    "div",
    { className: "view" },
    createElement(
      "aside",
      { className: "sidebar" },
      createElement("h3", { className: "columns" }, createElement("span", {}, "Image"), "Boxes"),
      this.list,
    ),
    createElement("section", { className: "content" }, this.editor.toolbar, this.editor.canvas.element),
    this.editor.panel,
  );

  bindings = [
    ...this.editor.bindings,
    { keys: ["n"], description: "Next unconfirmed image", handler: () => this.showNextUnconfirmed() },
  ];

  async load() {
    this.images = (await requestJson("images")).images;
    await this.showImage(
      Math.max(
        this.images.findIndex(({ status }) => status !== "confirmed"),
        0,
      ),
    );
  }

  async refresh({ image = this.imageIndex } = {}) {
    this.images = (await requestJson("images")).images;
    await this.showImage(image);
  }

  async showImage(index) {
    if (index !== this.imageIndex) this.editor.canvas.setViewport(0, 0, 1);
    this.imageIndex = clampValue(index, 0, this.images.length - 1);
    this.renderList();
    await this.editor.loadFrame(`images/${this.imageIndex}`);
  }

  async showNextUnconfirmed() {
    const isUnconfirmed = ({ status }) => status !== "confirmed";
    const laterIndex = this.images.findIndex((image, index) => index > this.imageIndex && isUnconfirmed(image));
    const nextIndex = laterIndex >= 0 ? laterIndex : this.images.findIndex(isUnconfirmed);
    if (nextIndex < 0) showToast("Every image is confirmed. The data set is ready for mmuw train.");
    else await this.showImage(nextIndex);
  }

  async handleSave(isConfirmation) {
    const { path, frame, canvas } = this.editor;
    Object.assign(this.images[Number(path.split("/")[1])], { status: frame.status, box_count: canvas.boxes.length });
    this.renderList();
    if (isConfirmation) await this.showNextUnconfirmed();
  }

  /** Only the images within `LIST_RADIUS` of the displayed one are listed, which bounds the cost for large data sets. */
  renderList() {
    const startIndex = Math.max(this.imageIndex - LIST_RADIUS, 0);
    const rows = this.images
      .slice(startIndex, this.imageIndex + LIST_RADIUS)
      .map(({ name, status, box_count }, offset) =>
        createElement(
          "li",
          {
            role: "option",
            ariaSelected: String(startIndex + offset === this.imageIndex),
            onclick: () => this.showImage(startIndex + offset),
          },
          createElement("span", { className: "file-name", title: name }, createElement("bdi", {}, name)),
          createElement("b", {}, box_count),
          createElement("span", { className: `check ${status}` }, STATUS_MARKS[status]),
        ),
      );
    this.list.replaceChildren(...rows);
    rows[this.imageIndex - startIndex].scrollIntoView({ block: "nearest" });
  }
}
