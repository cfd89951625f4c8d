"""Pairing a survey's counts with the truth, for the automatic and for the reviewed counts."""

from collections.abc import Mapping, Sequence

import numpy as np

from mmuw.errors import UserError
from mmuw.evaluation.count_errors import CountComparison
from mmuw.fileio.text import format_name_list
from mmuw.structures.class_names import get_class_key
from mmuw.survey.count_results import MEASURE_TITLES, CountResult, list_unmeasured_transects
from mmuw.survey.counting import count_tracks
from mmuw.survey.reader import SurveyReader
from mmuw.survey.review import apply_review
from mmuw.survey.validation.class_groups import ClassGroup, build_class_groups, get_taxon_key
from mmuw.survey.validation.truth import TransectTruth, Truth


def parse_renames(items: Sequence[str], taxa: Sequence[str]) -> dict[str, str]:
    """Parse the values of `--map TAXON=CLASS` for `build_class_groups`."""
    renames = {}
    for item in items:
        taxon, separator, class_name = item.rpartition("=")
        if not separator or get_taxon_key(taxon) not in map(get_taxon_key, taxa):
            raise UserError(f"--map {item!r} must be TAXON=CLASS, with one of the truth's: {format_name_list(taxa)}.")
        renames[get_taxon_key(taxon)] = class_name.strip()
    return renames


def select_transects(truth: Truth, results: list[CountResult], unlisted_are_empty: bool) -> list[str]:
    """Return the transects that can be compared. The others are added to `truth.notes`."""
    names = list(dict.fromkeys(result.transect for result in results))
    if not truth.transects:
        raise UserError(
            f"--truth covers none of the survey's transects ({format_name_list(names)}). "
            + " ".join([*truth.notes, "Use the same names in both."])
        )
    unlisted_names = [name for name in names if name not in truth.transects and name not in truth.partial_transects]
    if unlisted_are_empty:
        truth.transects |= {name: TransectTruth() for name in unlisted_names}
    elif unlisted_names:
        truth.notes.append(
            f"Not in the truth, so not compared: {format_name_list(unlisted_names)}. "
            "If they were checked and hold no animal, add --unlisted-empty."
        )

    incomplete_names = {result.transect for result in results if not result.is_complete}
    unknown_names = set(list_unmeasured_transects(results, truth.measure))
    for reason, excluded_names in [
        ("Incomplete", incomplete_names),
        (f"Without {MEASURE_TITLES[truth.measure]} in the survey", unknown_names),
    ]:
        if listed_names := [name for name in names if name in excluded_names and name in truth.transects]:
            truth.notes.append(f"{reason}, so not compared: {format_name_list(listed_names)}.")
    selected_names = [name for name in names if name in truth.transects.keys() - incomplete_names - unknown_names]
    if not selected_names:
        raise UserError(" ".join(["No transect can be compared.", *truth.notes]))
    return selected_names


def compare_counts(
    truth: Truth,
    results: list[CountResult],
    transect_names: list[str],
    renames: Mapping[str, str],
    reader: SurveyReader,
    is_reviewed: bool,
) -> CountComparison:
    """Pair the truth with the reviewed counts of `results`, or with the automatic ones."""
    measure = truth.measure
    estimates = {
        (result.transect, result.class_name): (result.values if is_reviewed else result.automatic_values)[measure]
        for result in results
        if result.transect in transect_names
    }
    counted_classes = {class_name for (_, class_name), count in estimates.items() if count}
    classes = list(dict.fromkeys(class_name for _, class_name in estimates))
    if not is_reviewed:  # the species that review added were not the model's to find
        model_keys = set(map(get_class_key, reader.manifest.model.get("classes", classes)))
        classes = [name for name in classes if name in counted_classes or get_class_key(name) in model_keys]
    groups = build_class_groups(truth.taxa, classes, counted_classes, renames)
    if not groups:
        raise UserError("Neither the truth nor the survey has an animal in the transects that both cover.")

    corrected_names = {result.transect for result in results if result.is_corrected}

    def get_estimate(transect_name: str, group: ClassGroup) -> float:
        counts = [estimates.get((transect_name, class_name)) or 0 for class_name in group.classes]
        if measure == "max_n" and np.count_nonzero(counts) > 1:
            applies_review = is_reviewed and transect_name not in corrected_names
            return _compute_pooled_max_n(reader, transect_name, group.classes, applies_review)
        return sum(counts)

    bounds = np.array(
        [
            [truth.transects[name].compute_bounds(set(group.taxa), measure) for group in groups]
            for name in transect_names
        ]
    )
    if np.isnan(bounds).all():
        raise UserError("Every count of --truth is empty or NA. Write 0 for an absence.")
    compared_classes = {class_name for group in groups for class_name in group.classes}
    return CountComparison(
        deployments=transect_names,
        class_names=[group.name for group in groups],
        true_counts=bounds[..., 1],
        true_lower_bounds=bounds[..., 0],
        estimated_counts=np.array([[get_estimate(name, group) for group in groups] for name in transect_names], float),
        notes=_describe_groups(groups, [name for name in classes if name in counted_classes - compared_classes]),
    )


def _compute_pooled_max_n(reader: SurveyReader, transect_name: str, classes: list[str], is_reviewed: bool) -> int:
    """Return the most animals of `classes` in one frame, which can be less than the sum of their MaxN."""
    transect = next(transect for transect in reader.manifest.transects if transect.name == transect_name)
    table, region_filter = reader.load_tracks(transect), reader.get_region_filter(transect)
    if is_reviewed:
        table = apply_review(reader.source_directory, transect, table, region_filter)
    frame_counts = count_tracks(table, region_filter).frame_counts
    return int(frame_counts[:, np.isin(table.classes, classes)].sum(axis=1).max())


def _describe_groups(groups: list[ClassGroup], uncompared_classes: list[str]) -> list[str]:
    notes = []
    for group in groups:
        key = get_taxon_key(group.name)
        if any(get_taxon_key(taxon) != key for taxon in group.taxa):
            notes.append(f"The truth's {format_name_list(group.taxa, 30)}: compared as {group.name}; see --map.")
        if len(group.classes) > 1 or any(get_taxon_key(name) != key for name in group.classes):
            notes.append(f"The survey's {format_name_list(group.classes, 30)}: compared as {group.name}.")
    if unknown_names := [group.name for group in groups if not group.classes]:
        notes.append(f"The survey has no class for {format_name_list(unknown_names)}, so they are missed; see --map.")
    if uncompared_classes:
        notes.append(f"The truth does not count these, so not compared: {format_name_list(uncompared_classes)}.")
    return notes
