"""The review of a data set's boxes. The data set's own label files are never changed."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mmuw.apis.review_session import JsonObject, ReviewSession, rank_class_names
from mmuw.datasets.reviewed_labels import ReviewedBox, ReviewedFrame, ReviewedLabels, read_reviewed_labels
from mmuw.errors import UserError, summarize_error
from mmuw.fileio.images import read_image
from mmuw.structures.dataset import NORMAL, Dataset, Sample
from mmuw.survey.review_decisions import LabelledBox


class _ImageDecision(NamedTuple):
    boxes: tuple[LabelledBox, ...]
    is_confirmed: bool


class DatasetSession(ReviewSession):
    """`dataset` holds the labels as they are in the data set's own files. An image's index is its position there."""

    def __init__(self, directory: Path, dataset: Dataset, listed_classes: Sequence[str] = ()) -> None:
        super().__init__(directory, listed_classes)
        self._dataset = dataset
        samples = [sample for sample in dataset.samples if sample.has_image]
        self._samples = {Path(os.path.relpath(sample.path, directory)).as_posix(): sample for sample in samples}
        self._names = list(self._samples)
        self._frequent_classes = rank_class_names(
            dataset.classes, np.concatenate([sample.labels for sample in samples])
        )
        stored_labels = read_reviewed_labels(directory)
        self._is_prelabelled = stored_labels is not None and stored_labels.is_prelabelled
        self._apply_log()

    @property
    def classes(self) -> list[str]:
        return list(dict.fromkeys([*self._dataset.classes, *self._used_classes]))

    def list_images(self) -> list[JsonObject]:
        return [
            {"name": sample.path.name, "status": self._get_status(name), "box_count": len(self._get_boxes(name))}
            for name, sample in self._samples.items()
        ]

    def describe_image(self, index: int) -> JsonObject:
        name, sample = self._get_sample(index)
        return {
            "caption": f"{index + 1} of {len(self._names)} · {sample.path.name}",
            "width": sample.width,
            "height": sample.height,
            "status": self._get_status(name),
            "boxes": [box.to_dict() for box in self._get_boxes(name)],
            "suggestions": [],
        }

    def read_pixels(self, index: int) -> np.ndarray:
        """Return the upright BGR image. The caller need not hold `lock`."""
        return read_image(self._get_sample(index)[1].path)

    def save_image(self, revision: int, index: int, boxes: Sequence[LabelledBox], confirm: bool) -> JsonObject:
        """Replace an image's boxes. A confirmed image stays confirmed."""
        name, sample = self._get_sample(index)
        self._check_targets(revision, [name])
        stored_boxes = [box.to_dict() for box in self._validate_boxes(boxes, sample.width, sample.height)]
        is_confirmed = confirm or self._get_status(name) == "confirmed"
        description = f"{'confirm' if confirm else 'edit'} {sample.path.name}"
        self._record_action(
            description, [name], {"image": index}, image=name, boxes=stored_boxes, confirmed=is_confirmed
        )
        return {"status": self._get_status(name)}

    def _get_sample(self, index: int) -> tuple[str, Sample]:
        if not 0 <= index < len(self._names):
            raise UserError(f"The image index must be from 0 to {len(self._names) - 1}, not {index}.")
        return self._names[index], self._samples[self._names[index]]

    def _get_status(self, name: str) -> str:
        if name not in self._decisions:
            return "unreviewed"
        return "confirmed" if self._decisions[name].is_confirmed else "edited"

    def _get_boxes(self, name: str) -> Sequence[LabelledBox]:
        if name in self._decisions:
            return self._decisions[name].boxes
        return self._select_boxes(self._samples[name], self._samples[name].flags == NORMAL)

    def _select_boxes(self, sample: Sample, is_selected: np.ndarray) -> list[LabelledBox]:
        pairs = zip(sample.labels[is_selected].tolist(), sample.boxes[is_selected].tolist(), strict=True)
        return [LabelledBox(self._dataset.classes[label], tuple(xyxy)) for label, xyxy in pairs]

    def _describe_content(self) -> JsonObject:
        confirmed_count = sum(
            self._get_status(name) == "confirmed" for name in self._decisions if name in self._samples
        )
        progress = {"reviewed": confirmed_count, "total": len(self._names), "noun": "images confirmed"}
        return {"mode": "dataset", "progress": progress}

    def _list_shortcut_classes(self) -> list[str]:
        return [*self._frequent_classes, *self._used_classes]

    def _apply_log(self) -> None:
        decisions = {}
        used_classes: dict[str, None] = {}
        for action in self.log.actions:
            try:
                decision = _ImageDecision(tuple(map(LabelledBox.from_dict, action["boxes"])), bool(action["confirmed"]))
                decisions[str(action["image"])] = decision
            except (ValueError, KeyError, TypeError) as error:
                raise UserError(
                    f"{self.log.path}: line {action['id']} is invalid ({summarize_error(error)})."
                ) from None
            used_classes |= dict.fromkeys(box.class_name for box in decision.boxes)
        self._decisions = decisions
        self._used_classes = list(used_classes)

    def _build_labels(self) -> ReviewedLabels:
        frames = []
        for name, decision in self._decisions.items():
            boxes = [ReviewedBox(box.class_name, box.xyxy) for box in decision.boxes]
            # An image may belong to a split that is not open now. Crowd and difficult boxes, which the editor does not
            # show, remain ignore regions.
            if sample := self._samples.get(name):
                ignored_boxes = self._select_boxes(sample, sample.flags != NORMAL)
                boxes += [ReviewedBox(box.class_name, box.xyxy, is_reviewed=False) for box in ignored_boxes]
            if decision.is_confirmed and (self.directory / name).is_file():
                frames.append(ReviewedFrame(name, tuple(boxes), complete=True))
        return ReviewedLabels(tuple(frames), self._is_prelabelled)
