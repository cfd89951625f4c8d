// The automatic and the reviewed counts of every deployment.

import { postAction, requestJson, state } from "./api.js";
import { createButton, createElement, formatTime, showToast } from "./dom.js";
import { createClassLabel } from "./species.js";

const HEADINGS = [
  "Deployment",
  "Species",
  "Automatic MaxN",
  "Reviewed MaxN",
  "At",
  "Tracks reviewed",
  "Frames confirmed",
  "Status",
];

export class CountsView {
  showsZeros = false;
  toolbar = createElement("div", { className: "toolbar" });
  table = createElement("div", { className: "table" });
  element = createElement(
    "div",
    { className: "view" },
    createElement("section", { className: "content" }, this.toolbar, this.table),
  );

  bindings = [
    { keys: ["s"], description: "Write the tables", handler: () => this.writeTables() },
    { keys: ["0"], description: "Hide or show zeros", handler: () => this.toggleZeros() },
  ];

  load() {
    return this.refresh();
  }

  toggleZeros() {
    this.showsZeros = !this.showsZeros;
    return this.refresh();
  }

  async writeTables() {
    showToast((await postAction("tables")).description);
  }

  async refresh() {
    const { counts } = await requestJson("counts");
    const presentRows = counts.filter((row) => row.max_n > 0);
    const confirmedCount = presentRows.filter((row) => row.max_n_confirmed).length;
    this.toolbar.replaceChildren(
      createElement("span", {}, `${confirmedCount} of ${presentRows.length} MaxN values above zero are confirmed`),
      createElement("span", { className: "spacer" }),
      createButton(this.showsZeros ? "Hide zeros" : "Show zeros", "0", () => this.toggleZeros()),
      createButton("Write tables", "S", () => this.writeTables(), "primary"),
    );
    const rows = counts.filter((row) => this.showsZeros || row.max_n || row.automatic_max_n || row.frames_confirmed);
    const heading = createElement(
      "tr",
      {},
      HEADINGS.map((text) => createElement("th", {}, text)),
    );
    const body = rows.map((row, index) => this.createRow(row, row.transect !== rows[index - 1]?.transect));
    this.table.replaceChildren(
      createElement("table", {}, createElement("thead", {}, heading), createElement("tbody", {}, body)),
    );
  }

  createRow(row, startsTransect) {
    const href = `#maxn?${new URLSearchParams({ transect: row.transect, class_name: row.class_name })}`;
    const cells = [
      startsTransect ? state.transects[row.transect] : "",
      createElement("a", { href }, createClassLabel(row.class_name)),
      row.automatic_max_n,
      createElement("b", {}, row.max_n),
      row.max_n ? formatTime(row.max_n_time_s) : "",
      `${row.tracks_reviewed} of ${row.tracks_reviewed + row.tracks_unreviewed}`,
      row.frames_confirmed,
      createElement(
        "span",
        { className: row.max_n_confirmed ? "badge confirmed" : "badge" },
        row.max_n_confirmed ? "✓ Confirmed" : "Not confirmed",
      ),
    ];
    const properties = { className: startsTransect ? "first" : "", onclick: () => (location.hash = href) };
    return createElement(
      "tr",
      properties,
      cells.map((cell) => createElement("td", {}, cell)),
    );
  }
}
