// An image with editable boxes, drawn as SVG in the image's own pixel coordinates.
//
// A box is `{xyxy: [x1, y1, x2, y2], class_name}`. A suggestion is a detection that is not counted.

import { clampValue, createElement, createSvgElement } from "./dom.js";
import { getClassColor } from "./species.js";

const MIN_DRAG_SCREEN_PX = 4;
const HANDLE_SCREEN_PX = 9;
const LABEL_SCREEN_PX = 12;
const MAX_ZOOM = 16;
/** The indices into `xyxy` of the x and y that each corner handle moves. */
const CORNERS = [
  [0, 1],
  [2, 1],
  [0, 3],
  [2, 3],
];

const getBoxArea = ({ xyxy: [x1, y1, x2, y2] }) => (x2 - x1) * (y2 - y1);
const getRectAttributes = ([x1, y1, x2, y2]) => ({ x: x1, y: y1, width: x2 - x1, height: y2 - y1 });
const sortCorners = ([x1, y1, x2, y2]) => [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];

export class BoxCanvas {
  boxes = [];
  suggestions = [];
  selectedIndex = -1;
  showsBoxes = true;
  showsSuggestions = true;
  width = 1;
  height = 1;
  /** The visible region: its left and top in image pixels, and the magnification relative to the whole image. */
  viewport = { x: 0, y: 0, zoom: 1 };

  image = createSvgElement("image", { preserveAspectRatio: "none" });
  overlay = createSvgElement("g");
  svg = createSvgElement("svg", {}, this.image, this.overlay);
  element = createElement("div", { className: "canvas" }, this.svg);

  /** `onEdit()` follows a change to `boxes`, `onSelect()` a change of selection. `onAdd(xyxy, className?)` requests a box. */
  constructor({ onEdit, onSelect, onAdd }) {
    Object.assign(this, { onEdit, onSelect, onAdd });
    this.svg.onpointerdown = (event) => this.startDrag(event);
    this.svg.oncontextmenu = (event) => event.preventDefault();
    this.svg.onwheel = (event) => {
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY / 400), this.getImagePoint(event));
    };
    new ResizeObserver(() => this.render()).observe(this.element);
  }

  get selectedBox() {
    return this.boxes[this.selectedIndex];
  }

  /** Image pixels per screen pixel. */
  get pixelSize() {
    const { clientWidth, clientHeight } = this.element;
    return Math.max(this.width / (clientWidth || 1), this.height / (clientHeight || 1)) / this.viewport.zoom;
  }

  setFrame(imageUrl, { width, height, boxes, suggestions }) {
    if (width !== this.width || height !== this.height) this.viewport = { x: 0, y: 0, zoom: 1 };
    Object.assign(this, { width, height, boxes, suggestions, selectedIndex: -1 });
    for (const [name, value] of Object.entries({ href: imageUrl, width, height })) this.image.setAttribute(name, value);
    this.render();
  }

  selectBox(index) {
    this.selectedIndex = index;
    this.render();
    this.onSelect();
  }

  getImagePoint({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
  }

  getViewportCenter() {
    const { x, y, zoom } = this.viewport;
    return { x: x + this.width / zoom / 2, y: y + this.height / zoom / 2 };
  }

  /** Zoom so that `anchor` stays at the same screen position. */
  zoomBy(factor, anchor = this.getViewportCenter()) {
    const { x, y, zoom } = this.viewport;
    const newZoom = clampValue(zoom * factor, 1, MAX_ZOOM);
    this.setViewport(
      anchor.x - ((anchor.x - x) * zoom) / newZoom,
      anchor.y - ((anchor.y - y) * zoom) / newZoom,
      newZoom,
    );
  }

  setViewport(x, y, zoom) {
    const hiddenFraction = 1 - 1 / zoom;
    this.viewport = {
      x: clampValue(x, 0, this.width * hiddenFraction),
      y: clampValue(y, 0, this.height * hiddenFraction),
      zoom,
    };
    this.render();
  }

  clipBox(xyxy) {
    return sortCorners(xyxy).map((value, index) => clampValue(value, 0, index % 2 ? this.height : this.width));
  }

  translateBox([x1, y1, x2, y2], deltaX, deltaY) {
    const x = clampValue(deltaX, -x1, this.width - x2);
    const y = clampValue(deltaY, -y1, this.height - y2);
    return [x1 + x, y1 + y, x2 + x, y2 + y];
  }

  /** A drag resizes at a handle, moves on a box, pans with another button, and otherwise (or with Shift) draws. */
  startDrag(downEvent) {
    const start = this.getImagePoint(downEvent);
    const { corner, box: boxIndex, suggestion } = downEvent.shiftKey ? {} : downEvent.target.dataset;
    const isPanning = downEvent.button !== 0;
    if (!isPanning && corner === undefined) this.selectBox(Number(boxIndex ?? -1));
    const box = this.selectedBox;
    const originalXyxy = box?.xyxy;
    let hasMoved = false;

    this.svg.setPointerCapture(downEvent.pointerId);
    this.svg.onpointermove = (event) => {
      hasMoved ||=
        Math.hypot(event.clientX - downEvent.clientX, event.clientY - downEvent.clientY) >= MIN_DRAG_SCREEN_PX;
      if (!hasMoved) return;
      const point = this.getImagePoint(event);
      const { x, y, zoom } = this.viewport;
      if (isPanning) return this.setViewport(x + start.x - point.x, y + start.y - point.y, zoom);
      if (corner !== undefined) {
        const [xIndex, yIndex] = CORNERS[corner];
        box.xyxy = this.clipBox(originalXyxy.with(xIndex, point.x).with(yIndex, point.y));
      } else if (box) {
        box.xyxy = this.translateBox(originalXyxy, point.x - start.x, point.y - start.y);
      } else {
        this.draftXyxy = this.clipBox([start.x, start.y, point.x, point.y]);
      }
      this.render();
    };
    this.svg.onlostpointercapture = () => {
      this.svg.onpointermove = this.svg.onlostpointercapture = null;
      const xyxy = this.draftXyxy ?? box?.xyxy;
      this.draftXyxy = null;
      if (isPanning) return;
      if (!hasMoved) return suggestion !== undefined && this.acceptSuggestion(Number(suggestion));
      if (xyxy[2] - xyxy[0] < 1 || xyxy[3] - xyxy[1] < 1) {
        if (box) box.xyxy = originalXyxy;
      } else if (box) this.onEdit();
      else this.onAdd(xyxy);
      this.render();
    };
  }

  acceptSuggestion(index) {
    const [{ xyxy, class_name }] = this.suggestions.splice(index, 1);
    this.onAdd(xyxy, class_name);
  }

  render() {
    const { x, y, zoom } = this.viewport;
    this.svg.setAttribute("viewBox", `${x} ${y} ${this.width / zoom} ${this.height / zoom}`);
    const shapes = [];
    if (this.showsBoxes && this.showsSuggestions) {
      this.suggestions.forEach(({ xyxy, class_name, confidence }, index) => {
        const title = createSvgElement(
          "title",
          {},
          `${class_name}, ${Math.round(100 * confidence)}%. Click to add it.`,
        );
        shapes.push(createSvgElement("rect", { ...getRectAttributes(xyxy), class: "outline thin" }));
        shapes.push(
          createSvgElement(
            "rect",
            { ...getRectAttributes(xyxy), class: "suggestion", "data-suggestion": index },
            title,
          ),
        );
      });
    }
    if (this.showsBoxes) {
      // Small boxes are drawn last, so that one inside a larger box can be clicked.
      const entries = [...this.boxes.entries()].sort(([, first], [, second]) => getBoxArea(second) - getBoxArea(first));
      for (const [index, box] of entries) shapes.push(this.createBoxShape(box, index));
      if (this.selectedBox) shapes.push(...this.createHandles(this.selectedBox.xyxy));
    }
    if (this.draftXyxy) shapes.push(createSvgElement("rect", { ...getRectAttributes(this.draftXyxy), class: "draft" }));
    this.overlay.replaceChildren(...shapes);
  }

  createBoxShape({ xyxy, class_name }, index) {
    const fontSize = LABEL_SCREEN_PX * this.pixelSize;
    const isSelected = index === this.selectedIndex;
    const labelY = xyxy[1] > 1.4 * fontSize ? xyxy[1] - 0.4 * fontSize : xyxy[3] + 1.1 * fontSize;
    // Only the selected box shows its name; the others show their number in the list, so that a school stays visible.
    const label = isSelected ? `${index + 1} ${class_name}` : String(index + 1);
    return createSvgElement(
      "g",
      { class: isSelected ? "box selected" : "box", color: getClassColor(class_name) },
      createSvgElement("rect", { ...getRectAttributes(xyxy), class: "outline" }),
      createSvgElement(
        "rect",
        { ...getRectAttributes(xyxy), "data-box": index },
        createSvgElement("title", {}, class_name),
      ),
      createSvgElement("text", { x: xyxy[0], y: labelY, "font-size": fontSize, "stroke-width": fontSize / 4 }, label),
    );
  }

  createHandles(xyxy) {
    const size = HANDLE_SCREEN_PX * this.pixelSize;
    return CORNERS.map(([xIndex, yIndex], corner) => {
      const position = { x: xyxy[xIndex] - size / 2, y: xyxy[yIndex] - size / 2 };
      return createSvgElement("rect", {
        ...position,
        width: size,
        height: size,
        class: "handle",
        "data-corner": corner,
      });
    });
  }
}
