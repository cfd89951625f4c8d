"""`mmuw review`: opens a survey or a data set for review."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mmuw.apis.review_dataset import DatasetSession
from mmuw.apis.review_session import ReviewSession
from mmuw.apis.review_survey import SurveySession
from mmuw.datasets.reader import read_dataset
from mmuw.datasets.reviewed_labels import REVIEWED_LABELS_PATH
from mmuw.errors import UserError
from mmuw.fileio.output_directory import lock_directory
from mmuw.fileio.text import read_text
from mmuw.structures.class_names import deduplicate_names
from mmuw.survey.manifest import MANIFEST_NAME
from mmuw.survey.reader import SurveyReader
from mmuw.survey.review_log import REVIEW_DIRECTORY_NAME


@contextmanager
def open_review(source: Path, species_file: Path | None = None) -> Iterator[ReviewSession]:
    """Be the only reviewer of `source`. On exit, write the training labels, and a survey's tables and pages.

    Args:
        source: a survey's directory, or a data set's directory, `data.yaml` or COCO file.
        species_file: names to offer for completion, one on each line.
    """
    source = Path(os.path.abspath(source))
    if not source.exists():
        raise UserError(f"{source} does not exist. Name the output of `mmuw survey` or `mmuw sample`, or a data set.")
    lines = read_text(species_file).splitlines() if species_file else []
    listed_classes = deduplicate_names(filter(str.strip, lines))
    reader = SurveyReader(source) if (source / MANIFEST_NAME).is_file() else None
    if reader and reader.manifest.corrected_files:
        raise UserError(f"{source} holds the counts of VIAME files. Review the survey that they came from.")
    if reader:
        directory = reader.source_directory
    else:
        dataset = read_dataset(source, apply_review=False).validate_images()
        directory = _select_dataset_directory(source)

    with lock_directory(directory / REVIEW_DIRECTORY_NAME):
        session: ReviewSession
        if reader:
            session = SurveySession(source, reader, listed_classes)
        else:
            session = DatasetSession(directory, dataset, listed_classes)
        session.schedule_label_write()  # the previous process may have been killed before it wrote them
        try:
            yield session
        finally:
            session.close_session()


def _select_dataset_directory(source: Path) -> Path:
    """Return the directory for `review/`: one that has it and closely encloses `source`, or else that of `source`."""
    for directory in (source, *source.parents[:2]):
        if (directory / REVIEWED_LABELS_PATH).is_file() and not (directory / MANIFEST_NAME).is_file():
            return directory
    return source if source.is_dir() else source.parent
