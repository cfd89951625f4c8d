"""A survey's index and its transects' pages.

The charts are plain SVG, since importing matplotlib takes as long as surveying a short clip.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from mmuw.visualization.html import format_time, render_template

Row = dict[str, Any]
_TICK_COUNT = 6


@dataclass(frozen=True)
class ClassTotals:
    """A class over all transects. `individuals` is None if a transect that holds the class has no such count."""

    name: str
    transect_count: int
    max_n: int
    individuals: int | None


def _group_rows(rows: Iterable[Row], column: str) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return dict(groups)


def summarize_classes(count_rows: list[Row]) -> list[ClassTotals]:
    """Total the rows of `counts.csv` by class. The classes in most transects come first."""
    totals = []
    for name, rows in _group_rows(count_rows, "class").items():
        present_rows = [row for row in rows if row.get("max_n")]
        has_individuals = all("individuals" in row for row in present_rows)
        individuals = sum(row["individuals"] for row in present_rows) if has_individuals else None
        max_n = max((row["max_n"] for row in present_rows), default=0)
        totals.append(ClassTotals(name, len(present_rows), max_n, individuals))
    return sorted(totals, key=lambda class_totals: -class_totals.transect_count)


def render_index_page(
    title: str, count_rows: list[Row], page_paths: Mapping[str, str], incomplete_reasons: list[str]
) -> str:
    """Return the index. `page_paths` holds the relative path of each transect's page."""
    return render_template(
        "survey_index.html",
        title=title,
        classes=summarize_classes(count_rows),
        transects=_group_rows(count_rows, "transect"),
        page_paths=page_paths,
        incomplete_reasons=incomplete_reasons,
    )


def render_transect_page(
    title: str,
    tables: Mapping[str, list[Row]],
    max_n_pictures: Mapping[int, bytes],
    thumbnails: Mapping[int, bytes],
    settings: Mapping[str, Any],
    incomplete_reasons: list[str],
) -> str:
    """Return a transect's page.

    Args:
        title: The transect's name and site.
        tables: The transect's rows, by table name.
        max_n_pictures: JPEGs by class id, which is the index of the class's row in `counts`.
        thumbnails: JPEGs by track id.
        settings: Values to list by their descriptions; empty ones are left out.
        incomplete_reasons: Warnings for the top of the page.
    """
    counts, image_rows = tables["counts"], tables["counts_by_image"]
    duration = (counts[0]["duration_s"] if counts else 0) or 1
    tick_times = [duration * index / (_TICK_COUNT - 1) for index in range(_TICK_COUNT)]
    start = None
    if image_rows:
        start = datetime.fromisoformat(image_rows[0]["datetime"]) - timedelta(seconds=image_rows[0]["time_s"])

    def format_instant(seconds: float | None) -> str:
        if start is None or seconds is None:
            return format_time(seconds)
        return (start + timedelta(seconds=seconds)).isoformat(" ", "seconds")

    tracks = [row for row in tables["tracks"] if row["track"] in thumbnails or not image_rows]
    return render_template(
        "survey.html",
        title=title,
        counts=counts,
        is_time_lapse=bool(image_rows),
        is_reviewed=any(row.get("tracks_reviewed") or row.get("max_n_confirmed") for row in counts),
        series=_group_rows(image_rows or tables["counts_by_time"], "class"),
        duration=duration,
        tick_times=tick_times,
        format_instant=format_instant,
        tracks=_group_rows(tracks, "class"),
        max_n_pictures=max_n_pictures,
        thumbnails=thumbnails,
        settings=settings,
        incomplete_reasons=incomplete_reasons,
    )
