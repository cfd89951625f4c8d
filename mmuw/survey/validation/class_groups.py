"""Deciding which taxa of the truth are compared with which classes of a survey."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from mmuw.structures.class_names import get_class_key

FISH_CLASS = "fish"
# The bundled models' classes that are not fish, with their common names.
_INVERTEBRATE_PATTERNS = {
    "holothurian": r"holothurians?|holothuroidea|sea ?cucumbers?",
    "echinus": r"echinus|echinoidea|(sea ?)?urchins?",
    "scallop": r"scallops?|pectinidae",
    "starfish": r"starfish|asteroidea|sea ?stars?",
}


@dataclass(frozen=True)
class ClassGroup:
    """One row of a validation: the `taxa` of the truth, as one class, against the survey's `classes`, as one."""

    name: str
    taxa: list[str]
    classes: list[str]


def get_taxon_key(name: str) -> str:
    """Return one key for `Coris auricularis`, `coris_auricularis` and `Labridae Coris auricularis`."""
    key = get_class_key(re.sub(r"[_.]", " ", name))
    key = re.sub(r"^\w+idae (?=\S+ \S)", "", key)
    key = re.sub(r" spp?$", "", key)
    return next((name for name, pattern in _INVERTEBRATE_PATTERNS.items() if re.fullmatch(pattern, key)), key)


def build_class_groups(
    taxa: Sequence[str], classes: Sequence[str], counted_classes: Collection[str], renames: Mapping[str, str]
) -> list[ClassGroup]:
    """Match by name. Where one side says only `fish`, the other side's unmatched fish are pooled to compare with it.

    A survey's class that the truth never names is compared with 0, unless the truth has no fish at all, or no
    invertebrate at all: then the user did not count such animals.

    Args:
        taxa: The truth's names.
        classes: The survey's names.
        counted_classes: Those of `classes` with a count above 0.
        renames: From `get_taxon_key` of a taxon to the class that it is compared with; empty to leave it out on both
            sides.
    """
    taxon_names = {taxon: renames.get(get_taxon_key(taxon), taxon) for taxon in taxa}
    taxon_keys = {taxon: get_taxon_key(name) for taxon, name in taxon_names.items() if name}
    class_keys = {name: get_taxon_key(name) for name in classes if renames.get(get_taxon_key(name)) != ""}
    shared_keys = set(taxon_keys.values()) & set(class_keys.values())
    unpooled_keys = shared_keys | _INVERTEBRATE_PATTERNS.keys()

    # Once review has given every fish a species, the class `fish` is empty, and unmatched taxa are missed species.
    has_shared_species = bool(shared_keys - _INVERTEBRATE_PATTERNS.keys())
    fish_classes = [name for name, key in class_keys.items() if key == FISH_CLASS]
    if any(name in counted_classes or not has_shared_species for name in fish_classes):
        is_renamed = {taxon: get_taxon_key(taxon) in renames for taxon in taxon_keys}
        taxon_keys = {
            taxon: key if key in unpooled_keys or is_renamed[taxon] else FISH_CLASS for taxon, key in taxon_keys.items()
        }
    if FISH_CLASS in map(get_taxon_key, taxon_names.values()):
        class_keys = {name: key if key in unpooled_keys else FISH_CLASS for name, key in class_keys.items()}

    counted_kinds = {key in _INVERTEBRATE_PATTERNS for key in taxon_keys.values()} or {True, False}
    surplus_keys = [
        key
        for name, key in class_keys.items()
        if name in counted_classes and (key in _INVERTEBRATE_PATTERNS) in counted_kinds
    ]
    groups = []
    for key in dict.fromkeys([*taxon_keys.values(), *surplus_keys]):
        group_taxa = [taxon for taxon in taxon_keys if taxon_keys[taxon] == key]
        group_classes = [name for name in class_keys if class_keys[name] == key]
        names = [*group_classes, *(taxon_names[taxon] for taxon in group_taxa)]
        groups.append(ClassGroup(next(name for name in names if get_taxon_key(name) == key), group_taxa, group_classes))
    return groups
