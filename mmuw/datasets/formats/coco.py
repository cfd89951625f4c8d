"""COCO JSON: one file, or one for each split."""

import json
from pathlib import Path
from typing import Any

from mmuw.datasets.formats.common import AnnotationRecord, FileIndex, ParseResult, enclose_rotated_box, infer_split
from mmuw.errors import UserError, summarize_error
from mmuw.fileio.parsing import parse_number, split_path
from mmuw.fileio.text import read_bytes
from mmuw.structures.class_names import get_class_key
from mmuw.structures.dataset import CROWD, DIFFICULT, NORMAL, UNREVIEWED, Problem

_OTHER_TASK_PREFIXES = ("captions_", "person_keypoints_", "image_info_", "panoptic_", "stuff_")
# The first key that is set decides. `write_coco` sets `iscrowd` together with `unreviewed` or `difficult`.
_FLAG_BY_KEY = {"unreviewed": UNREVIEWED, "difficult": DIFFICULT, "iscrowd": CROWD, "ignore": DIFFICULT}


def find_label_files(index: FileIndex) -> list[Path]:
    """Return the JSON files that are meant as COCO, invalid ones included."""
    paths = [path for path in index.filter_by_suffix(".json") if not path.name.startswith(_OTHER_TASK_PREFIXES)]
    return list(filter(_is_coco_file, paths))


def _is_coco_file(path: Path) -> bool:
    if "coco" in path.name.lower() or path.stem.startswith("instances") or path.parent.name == "annotations":
        return True
    content = read_bytes(path).replace(b"\0", b"")
    return b'"images"' in content and (b'"annotations"' in content or b'"file_name"' in content)


def parse_annotations(index: FileIndex, files: list[Path]) -> ParseResult:
    """Parse `files`, those of `train` first, so that it decides the order of the classes."""
    result = ParseResult()
    splits = {path: infer_split([*index.get_directory_names(path), path.stem]) for path in files}
    for path in sorted(files, key=lambda path: splits[path] != "train"):
        try:
            _parse_file(index, path, splits[path], result)
        except UserError as error:
            result.problems.append(Problem.from_error(path, error))
        except KeyError as error:
            result.problems.append(Problem(path, f"a COCO entry lacks its {error} field.", fatal=True))
        except RecursionError:
            result.problems.append(Problem(path, "the JSON is nested far deeper than COCO's.", fatal=True))
        except (ValueError, TypeError, AttributeError) as error:
            result.problems.append(Problem(path, f"not valid COCO JSON ({summarize_error(error)}).", fatal=True))
    return result


def _parse_file(index: FileIndex, path: Path, split: str | None, result: ParseResult) -> None:
    content = json.loads(read_bytes(path))
    # Contests publish their test images without annotations. Those images are unlabelled, not empty.
    is_unlabelled = split == "test" and not content.get("annotations")
    categories = _index_by_id(content.get("categories", []) if is_unlabelled else content["categories"], "categories")
    class_names = {category_id: _get_class_name(category) for category_id, category in categories.items()}
    records = {
        image_id: _parse_image(index, path, split, image, class_names)
        for image_id, image in _index_by_id(content["images"], "images").items()
    }
    if is_unlabelled:
        result.problems.append(Problem(path, "has no annotations, so its images cannot be scored."))
        for record in records.values():
            record.labelled_classes = ()
        records = {image_id: record for image_id, record in records.items() if record.image_path}
    else:
        for annotation in content["annotations"]:
            _parse_annotation(annotation, records, class_names)

    # Roboflow lists its project as a category: the supercategory of the others, without boxes.
    used_keys = {get_class_key(name) for record in records.values() for name in record.class_names}
    supercategories = {
        category.get("supercategory")
        for category in categories.values()
        if category.get("supercategory") != category["name"]
    }
    ordered_ids = sorted(categories, key=lambda category_id: (isinstance(category_id, str), category_id))
    names = [class_names[category_id] for category_id in ordered_ids]
    result.classes += [name for name in names if get_class_key(name) in used_keys or name not in supercategories]
    result.records += records.values()


def _index_by_id(entries: list[dict[str, Any]], description: str) -> dict[object, dict[str, Any]]:
    entries_by_id: dict[object, dict[str, Any]] = {}
    for entry in entries:
        if entries_by_id.setdefault(_normalize_id(entry["id"]), entry) != entry:
            raise UserError(f"two {description} share the id {entry['id']}.")
    return entries_by_id


def _normalize_id(value: object) -> object:
    return int(value) if isinstance(value, str) and value.strip().isdecimal() else value


def _get_class_name(category: dict[str, Any]) -> str:
    if category["name"] is None or not str(category["name"]).strip():
        raise UserError(f"category {category['id']} has no name.")
    return str(category["name"])


def _parse_image(
    index: FileIndex, path: Path, split: str | None, image: dict[str, Any], class_names: dict[object, str]
) -> AnnotationRecord:
    *directories, name = split_path(image["file_name"])
    hints = [*index.get_directory_names(path), *directories, path.stem.removeprefix("instances_")]
    record = AnnotationRecord(path, name, index.find_image(name, hints, split), split)
    if image.get("width") and image.get("height"):
        width, height = (parse_number(image[key], f"{name}'s {key}") for key in ("width", "height"))
        record.stated_size = (width, height) if min(width, height) > 0 else None
    if unlabelled_ids := set(map(_normalize_id, image.get("not_exhaustive_category_ids") or ())):
        record.labelled_classes = [name for key, name in class_names.items() if key not in unlabelled_ids]
    if isinstance(image.get("group"), str):
        record.group = image["group"]
    return record


def _parse_annotation(
    annotation: dict[str, Any], records: dict[object, AnnotationRecord], class_names: dict[object, str]
) -> None:
    description = f"annotation {annotation.get('id', '')}".strip()
    record = records.get(_normalize_id(annotation["image_id"]))
    class_name = class_names.get(_normalize_id(annotation["category_id"]))
    if record is None or class_name is None:
        key = "image_id" if record is None else "category_id"
        raise UserError(f"{description} has {key} {annotation[key]}, which the file does not list.")
    if not isinstance(annotation["bbox"], list) or len(annotation["bbox"]) != 4:
        raise UserError(f"{description} has the bbox {annotation['bbox']}, not [x, y, width, height].")
    x, y, width, height = (parse_number(value, f"a value in the bbox of {description}") for value in annotation["bbox"])

    # CVAT stores a rotated box as the unrotated bbox and an angle.
    attributes = annotation.get("attributes")
    rotation = attributes.get("rotation") if isinstance(attributes, dict) else None
    degrees = parse_number(rotation or 0, f"the rotation of {description}")
    flags = (
        flag for key, flag in _FLAG_BY_KEY.items() if parse_number(annotation.get(key) or 0, f"{key} of {description}")
    )
    record.add_box(enclose_rotated_box((x, y, x + width, y + height), degrees), class_name, next(flags, NORMAL))
