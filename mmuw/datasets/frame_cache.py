"""Video frames as JPEG files in the cache directory, so that each frame of a video's content is decoded once."""

import math
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from mmuw.fileio.files import FileNamer, get_cache_directory
from mmuw.fileio.fingerprint import fingerprint_file
from mmuw.fileio.images import write_jpeg
from mmuw.utils.parallel import ordered_map

if TYPE_CHECKING:  # PyAV is imported only when a video is read
    from mmuw.fileio.video_frame import Frame


class FrameCache:
    """The extracted frames of one video. Their names start with its stem, from which `infer_video_name` groups them."""

    def __init__(self, video_path: Path) -> None:
        self._video_path = video_path
        self._directory = get_cache_directory() / "frames" / FileNamer()(fingerprint_file(video_path))
        self._stem = FileNamer()(video_path.stem)

    def extract_by_index(self, frame_indices: Collection[int]) -> dict[int, Path]:
        """Return the image of each frame index, counted from 0. Frames that cannot be decoded are omitted."""
        paths = {index: self._directory / f"{self._stem}_frame{index:07}.jpg" for index in sorted(frame_indices)}
        missing_paths = {index: path for index, path in paths.items() if not path.is_file()}

        def decode_frames() -> Iterator[tuple["Frame", Path]]:
            from mmuw.fileio.video_reader import DamagedVideoError, open_video

            last_index = max(missing_paths)
            with open_video(self._video_path) as video, suppress(DamagedVideoError):
                for frame in video.iter_frames():
                    if frame.index in missing_paths:
                        yield frame, missing_paths[frame.index]
                    if frame.index >= last_index:
                        return

        if missing_paths:
            _write_frames(decode_frames())
        return {index: path for index, path in paths.items() if path.is_file()}

    def extract_by_time(self, times_s: Collection[float]) -> dict[float, Path]:
        """Return the image of the first frame at or after each time. Times that the video lacks are omitted."""
        paths = {
            time_s: self._directory / f"{self._stem}_{math.floor(time_s * 1000):09}.jpg" for time_s in sorted(times_s)
        }
        missing_paths = {time_s: path for time_s, path in paths.items() if not path.is_file()}

        def decode_frames() -> Iterator[tuple["Frame", Path]]:
            from mmuw.fileio.video_reader import open_video

            with open_video(self._video_path) as video:
                for frame, path in zip(video.iter_frames_at(missing_paths), missing_paths.values(), strict=True):
                    if frame is not None:
                        yield frame, path

        if missing_paths:
            _write_frames(decode_frames())
        return {time_s: path for time_s, path in paths.items() if path.is_file()}


def _write_frames(frames: Iterator[tuple["Frame", Path]]) -> None:
    for _ in ordered_map(lambda item: write_jpeg(item[1], item[0].to_bgr()), frames):
        pass
