"""From an annotation record to a sample: the image's size, the boxes' coordinate system, and clipping."""

import numpy as np

from mmuw.datasets.formats.common import AnnotationRecord
from mmuw.errors import UserError
from mmuw.fileio.images import ImageHeader, read_image_header
from mmuw.structures.class_names import get_class_key
from mmuw.structures.dataset import UNREVIEWED, Sample

_MAX_UNREPORTED_OVERRUN = 0.01  # pixels
_NOMINAL_SIDE = 1000  # pixels; for relative coordinates without an image
_SHARED_FILE_SUFFIXES = (".json", ".csv", ".tsv")  # such a label file describes many images


def build_sample(record: AnnotationRecord, label_by_key: dict[str, int]) -> tuple[Sample, list[str]]:
    """Return the sample, with boxes in upright pixels inside the image, and a message for each adjustment."""
    messages: list[str] = []
    boxes = np.array(record.boxes, np.float64).reshape(-1, 4)
    if record.image_path:
        header = read_image_header(record.image_path)
        width, height = header.width, header.height
        if not (record.is_relative or record.is_upright):
            boxes, messages = _resolve_coordinate_system(record, boxes, header)
    elif record.is_relative:
        width = height = _NOMINAL_SIDE
    else:
        width, height = (int(np.ceil(side)) for side in record.stated_size or boxes[:, 2:].max(0, initial=1))
    if record.is_relative:
        boxes *= (width, height, width, height)

    exact_boxes = np.clip(boxes, 0, (width, height, width, height))
    clipped_boxes = exact_boxes.astype(np.float32)
    has_area = (clipped_boxes[:, 2:] > clipped_boxes[:, :2]).all(1)
    if dropped_count := int((~has_area).sum()):
        messages.append(f"dropped {dropped_count} box(es) of zero size, inverted or outside the image.")
    overrun = np.abs(exact_boxes - boxes)[has_area].max(initial=0)
    if overrun > _MAX_UNREPORTED_OVERRUN:
        messages.append(f"clipped boxes that overrun the image by up to {overrun:.3g} px.")

    labels = [
        0 if flag == UNREVIEWED else label_by_key[get_class_key(name)]
        for name, flag in zip(record.class_names, record.flags, strict=True)
    ]
    is_shared_file = record.label_path.suffix.lower() in _SHARED_FILE_SUFFIXES
    sample = Sample(
        path=record.image_path
        or (record.label_path.parent / record.image_name if is_shared_file else record.label_path),
        width=width,
        height=height,
        boxes=clipped_boxes,
        labels=np.array(labels, np.int64),
        flags=np.array(record.flags, np.uint8),
        split=record.split,
        has_image=record.image_path is not None,
        group=record.group,
    )
    if record.labelled_classes is not None:
        labelled_keys = set(map(get_class_key, record.labelled_classes))
        sample.unlabelled_classes = frozenset(label for key, label in label_by_key.items() if key not in labelled_keys)
    if is_shared_file:
        messages = [f"{record.image_name}: {message}" for message in messages]
    return sample.select_boxes(has_area) if dropped_count else sample, messages


def _boxes_fit(boxes: np.ndarray, size: tuple[float, float]) -> bool:
    return bool((boxes[:, 2:] <= np.multiply(size, 1.05)).all())


def _resolve_coordinate_system(
    record: AnnotationRecord, boxes: np.ndarray, header: ImageHeader
) -> tuple[np.ndarray, list[str]]:
    """Return upright boxes, also if EXIF rotates the image or the stated size is not the image's."""
    upright_size = header.width, header.height
    stored_size = header.height, header.width
    stated_size = record.stated_size
    if header.orientation > 4 and upright_size != stored_size:
        is_unrotated = stated_size == stored_size or (
            stated_size != upright_size and not _boxes_fit(boxes, upright_size)
        )
        if is_unrotated and _boxes_fit(boxes, stored_size):
            return _rotate_upright(boxes, header), ["the boxes were drawn before EXIF rotation, so they were rotated."]
    if stated_size is None or stated_size == upright_size:
        return boxes, []

    stated_width, stated_height = stated_size
    mismatch = f"the labels state {stated_width:g}x{stated_height:g}, but the image is {header.width}x{header.height}"
    has_same_aspect = abs(stated_width * header.height / (stated_height * header.width) - 1) < 0.01
    may_be_resized = has_same_aspect and len(boxes) and record.label_path.suffix.lower() == ".json"
    if _boxes_fit(boxes, stated_size) and (may_be_resized or not _boxes_fit(boxes, upright_size)):
        raise UserError(
            f"{mismatch}. If it was resized or rotated after labelling, use the original; else correct the size."
        )
    return boxes, [f"{mismatch}; the image's own size is used."]


def _rotate_upright(boxes: np.ndarray, header: ImageHeader) -> np.ndarray:
    """EXIF orientations 5 to 8 transpose the axes; 6, 7 and 8 then mirror one or both."""
    boxes = boxes[:, [1, 0, 3, 2]]
    if header.orientation in (6, 7):
        boxes[:, [0, 2]] = header.width - boxes[:, [2, 0]]
    if header.orientation in (7, 8):
        boxes[:, [1, 3]] = header.height - boxes[:, [3, 1]]
    return boxes
