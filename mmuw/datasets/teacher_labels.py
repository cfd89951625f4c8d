"""The file in which a run keeps the boxes that its teacher found in the training images."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mmuw.fileio.files import write_atomically

TEACHER_LABELS_NAME = "teacher_labels.npz"


class TeacherLabels(NamedTuple):
    """Model-labelled boxes.

    Attributes:
        tables: for each training image, (N, 6) x1, y1, x2, y2, label and weight. Weight 0 marks an uncertain box.
        labels: the classes that the teacher knows. Outside its boxes, they are background.
    """

    tables: Sequence[np.ndarray]
    labels: frozenset[int]


def write_teacher_labels(path: Path, labels: TeacherLabels) -> None:
    content = io.BytesIO()
    row_counts = [len(table) for table in labels.tables]
    np.savez(content, rows=np.concatenate(labels.tables), row_counts=row_counts, labels=sorted(labels.labels))
    write_atomically(path, content.getvalue())


def read_teacher_labels(path: Path) -> TeacherLabels:
    with np.load(path) as stored:
        tables = np.split(stored["rows"], stored["row_counts"].cumsum()[:-1])
        return TeacherLabels(tables, frozenset(stored["labels"].tolist()))
