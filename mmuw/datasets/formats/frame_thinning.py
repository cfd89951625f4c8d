"""Selecting, from a video's labelled frames, those that are not near-duplicates of the previous one."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from mmuw.datasets.formats.common import AnnotationRecord
from mmuw.structures.bbox import box_iou
from mmuw.structures.dataset import NORMAL

MIN_INTERVAL_S = 0.25
MAX_INTERVAL_S = 5.0  # after this time a frame is selected even if its boxes have not changed
TARGET_FRAME_COUNT = 500  # the intervals grow so that a densely labelled video gives about this many frames
_UNCHANGED_IOU = 0.5
_RARE_CLASS_FRAME_COUNT = 10  # a class with fewer selected frames is exempt from the grown interval


def select_distinct_frames(times_s: Sequence[float], records: Sequence[AnnotationRecord]) -> list[int]:
    """Return the indices of the frames to keep. Only the labels are compared, so no other frame need be converted.

    A frame is kept if it has the first box of a class, or if its boxes have changed and the minimum interval has
    passed. `times_s` is ascending.
    """
    labelled_duration_s = float(np.minimum(np.diff(times_s), MIN_INTERVAL_S).sum())
    min_interval_s = max(MIN_INTERVAL_S, labelled_duration_s / TARGET_FRAME_COUNT)
    selected: list[int] = []
    class_frame_counts: Counter[str] = Counter()
    for index, record in enumerate(records):
        classes = {name for name, flag in zip(record.class_names, record.flags, strict=True) if flag == NORMAL}
        rarest_count = min((class_frame_counts[name] for name in classes), default=_RARE_CLASS_FRAME_COUNT)
        if selected and rarest_count > 0:
            elapsed_s = times_s[index] - times_s[selected[-1]]
            if elapsed_s < (MIN_INTERVAL_S if rarest_count < _RARE_CLASS_FRAME_COUNT else min_interval_s):
                continue
            if elapsed_s < MAX_INTERVAL_S and _has_same_boxes(record, records[selected[-1]]):
                continue
        selected.append(index)
        class_frame_counts.update(classes)
    return selected


def _has_same_boxes(first: AnnotationRecord, second: AnnotationRecord) -> bool:
    if sorted(first.class_names) != sorted(second.class_names):
        return False
    return not first.boxes or bool(
        box_iou(np.array(first.boxes), np.array(second.boxes)).max(1).min() >= _UNCHANGED_IOU
    )
