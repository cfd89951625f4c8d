"""Reading the frames of a surveyed transect again, from its videos or stills."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mmuw.errors import UserError
from mmuw.fileio.files import list_files
from mmuw.fileio.images import is_image, read_image, read_image_header
from mmuw.fileio.video_reader import open_video
from mmuw.survey.track_table import Timeline, TrackTable
from mmuw.utils.resize import shrink_image

_TIME_MARGIN = 2e-3  # seconds; the time of a skipped frame is interpolated between rounded timestamps


class Footage(NamedTuple):
    """Where a video is, and the frame size that its boxes refer to. For stills, `path` is their directory."""

    path: Path
    width: int
    height: int
    still_names: list[str] | None = None

    def get_box_scale(self, image: np.ndarray) -> np.ndarray:
        """Return the (4,) factors from the coordinates of a box to the pixels of `image`."""
        return np.tile((image.shape[1] / self.width, image.shape[0] / self.height), 2)


def read_frame_size(path: Path) -> tuple[int, int] | None:
    """Return the width and height of a video, or of the first still in a directory; None if it cannot be read."""
    with suppress(UserError, StopIteration):
        if path.is_dir():
            header = read_image_header(next(filter(is_image, list_files(path))))
            return header.width, header.height
        with open_video(path) as video:
            return next(video.iter_frames()).size
    return None


def iter_frame_images(
    table: TrackTable, timeline_indices: Iterable[int], footage: Mapping[str, Footage], long_side: int | None = None
) -> Iterator[tuple[int, np.ndarray]]:
    """Yield (timeline row, BGR image) for those of `timeline_indices` that can be read. Ascending rows are fastest.

    An image is reduced to `long_side` if it is longer.
    """
    timeline = table.timeline
    for video_index, rows in itertools.groupby(timeline_indices, lambda row: timeline.video_index[row]):
        if source := footage.get(table.videos[video_index]):
            read_images = _iter_still_images if source.still_names else _iter_video_images
            yield from read_images(source, timeline, list(rows), long_side)


def _iter_video_images(
    source: Footage, timeline: Timeline, rows: list[int], long_side: int | None
) -> Iterator[tuple[int, np.ndarray]]:
    with suppress(UserError), open_video(source.path) as video:
        times = np.maximum(timeline.video_time[rows] - _TIME_MARGIN, 0).tolist()
        for row, frame in zip(rows, video.iter_frames_at(times), strict=True):
            if frame is not None:
                yield row, frame.to_bgr(long_side)


def _iter_still_images(
    source: Footage, timeline: Timeline, rows: list[int], long_side: int | None
) -> Iterator[tuple[int, np.ndarray]]:
    for row in rows:
        with suppress(UserError, OSError, IndexError):
            image = read_image(source.path / (source.still_names or [])[timeline.frame_index[row]], long_side)
            yield row, shrink_image(image, long_side) if long_side else image
