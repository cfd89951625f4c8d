"""Pascal VOC: one XML file for each image, with the splits in `ImageSets/Main` or in the directory names."""

from collections import Counter
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree

from mmuw.datasets.formats.common import (
    MAX_LABEL_BYTES,
    AnnotationRecord,
    FileIndex,
    ParseResult,
    enclose_rotated_box,
    get_stem,
    infer_split,
)
from mmuw.errors import UserError, summarize_error
from mmuw.fileio.parsing import parse_number, split_path
from mmuw.fileio.text import read_bytes, read_text
from mmuw.structures.class_names import deduplicate_names, get_class_key
from mmuw.structures.dataset import DIFFICULT, NORMAL, Problem

_COORDINATE_TAGS = ("xmin", "ymin", "xmax", "ymax")


def find_label_files(index: FileIndex) -> list[Path]:
    return index.filter_by_suffix(".xml")


def parse_annotations(index: FileIndex, files: list[Path]) -> ParseResult:
    """Parse `files`. The classes are sorted by name, each in its most frequent spelling."""
    result = ParseResult()
    image_sets = _read_image_sets(index)
    for path in files:
        try:
            record = _parse_file(index, path)
        except UserError as error:
            result.problems.append(Problem.from_error(path, error))
            continue
        if record is None:
            result.problems.append(Problem(path, "not a VOC file, so it is left out."))
            continue
        split_by_stem = next((image_sets[parent] for parent in path.parents if parent in image_sets), {})
        record.split = split_by_stem.get(path.stem, record.split)
        result.records.append(record)
    for directory, split_by_stem in image_sets.items():
        labelled_stems = {path.stem for path in files if directory in path.parents}
        for stem in sorted(split_by_stem.keys() - labelled_stems):
            result.problems.append(Problem(directory / "ImageSets", f"lists {stem}, which has no XML file."))
    spellings = Counter(name for record in result.records for name in record.class_names)
    result.classes = sorted(deduplicate_names(name for name, _ in spellings.most_common()), key=get_class_key)
    return result


def _read_image_sets(index: FileIndex) -> dict[Path, dict[str, str]]:
    """Return, for each directory that holds an `ImageSets`, the split of each image by its stem."""
    image_sets: dict[Path, dict[str, str]] = {}
    for path in sorted(index.filter_by_suffix(".txt"), key=lambda path: path.stem.lower() == "trainval"):
        image_sets_directory = path.parent.parent if path.parent.name == "Main" else path.parent
        split = infer_split([path.stem])
        is_class_list = "_" in path.stem  # such as aeroplane_train.txt
        if image_sets_directory.name != "ImageSets" or is_class_list or split is None:
            continue
        split_by_stem = image_sets.setdefault(image_sets_directory.parent, {})
        for line in filter(split_path, read_text(path).splitlines()):
            stem = get_stem(split_path(line)[-1])
            first_split = split_by_stem.setdefault(stem, split)
            if first_split != split and (path.stem.lower(), first_split) != ("trainval", "val"):
                raise UserError(f"{path}: {stem} is listed in both {first_split} and {split}. Keep it in one.")
    return image_sets


def _parse_file(index: FileIndex, path: Path) -> AnnotationRecord | None:
    """Return None for XML of another schema."""
    try:
        root = ElementTree.fromstring(read_bytes(path, MAX_LABEL_BYTES).lstrip())
    except (ParseError, ValueError, LookupError) as error:
        raise UserError(f"not valid XML ({summarize_error(error)}). Correct it, or save it again as UTF-8.") from None
    if root.tag == "annotations":
        raise UserError("this is CVAT's own XML. Export as Pascal VOC, COCO or YOLO instead.")
    if root.tag != "annotation":
        return None

    directories = index.get_directory_names(path)
    # The XML file's own name has priority, because <filename> is not updated when files are renamed.
    image_path = index.find_image(path.stem, directories)
    if image_path is None and (stated_path := split_path(root.findtext("filename") or "")):
        image_path = index.find_image(stated_path[-1], directories)
    record = AnnotationRecord(path, path.stem, image_path, infer_split(directories), _parse_size(root))
    for object_number, element in enumerate(root.findall("object"), 1):
        if len(element):  # URPC has empty <object/> elements
            _parse_object(element, f"object {object_number}", record)
    return record


def _parse_object(element: Element, description: str, record: AnnotationRecord) -> None:
    class_name = element.findtext("name") or ""
    if not class_name.strip():
        raise UserError(f"{description} has no <name>.")
    box = [parse_number(element.findtext(f"bndbox/{tag}"), f"<{tag}> of {description}") for tag in _COORDINATE_TAGS]
    rotation = element.findtext("attributes/attribute[name='rotation']/value")  # as CVAT exports it
    degrees = parse_number(rotation or 0, f"the rotation of {description}")
    is_difficult = (element.findtext("difficult") or "").strip().lower() in ("1", "1.0", "true")
    record.add_box(enclose_rotated_box(box, degrees), class_name, DIFFICULT if is_difficult else NORMAL)


def _parse_size(root: Element) -> tuple[float, float] | None:
    try:
        width, height = (parse_number(root.findtext(f"size/{tag}"), tag) for tag in ("width", "height"))
    except UserError:
        return None
    return (width, height) if width > 0 and height > 0 else None
