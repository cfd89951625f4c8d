"""Random access to video frames for an interactive viewer."""

import threading
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from mmuw.errors import UserError
from mmuw.fileio.video_frame import Frame
from mmuw.fileio.video_reader import VideoReader

MAX_IDLE_CURSOR_COUNT = 3
RECENT_FRAME_COUNT = 8
_MAX_FORWARD_DECODE_S = 0.5  # a longer distance is covered by a seek
_TIME_MARGIN_S = 3e-3  # the time of a frame that was not searched is interpolated between rounded timestamps


class _VideoCursor:
    """An open video and its latest frames, so that a step forwards or backwards needs no seek."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.reader = VideoReader(path)
        self._frames: Iterator[Frame] = iter(())
        self._recent_frames = deque[Frame](maxlen=RECENT_FRAME_COUNT)

    def is_near(self, time: float) -> bool:
        recent = self._recent_frames
        return bool(recent) and recent[0].time - _TIME_MARGIN_S <= time <= recent[-1].time + _MAX_FORWARD_DECODE_S

    def iter_frames_towards(self, time: float) -> Iterator[Frame]:
        """Yield consecutive frames, from one at or before `time` on."""
        if not self.is_near(time):
            self._frames = self.reader.iter_frames_from(time)
            self._recent_frames.clear()
        yield from list(self._recent_frames)
        for frame in self._frames:
            self._recent_frames.append(frame)
            yield frame


class VideoPool:
    """Keeps a few videos open. It may be used by several threads, each of which gets a cursor of its own."""

    def __init__(self) -> None:
        self._idle_cursors: list[_VideoCursor] = []
        self._lock = threading.Lock()

    def read_frame(self, path: Path, times: np.ndarray) -> tuple[int, Frame]:
        """Return the frame at one of the ascending `times`, and its index there.

        It is the first that is decoded on the way from the keyframe before the last of `times`.
        """
        cursor = self._acquire_cursor(path, times[-1])
        try:
            for frame in cursor.iter_frames_towards(times[-1]):
                index = min(int(times.searchsorted(frame.time - _TIME_MARGIN_S)), len(times) - 1)
                if frame.time >= times[index] - _TIME_MARGIN_S:
                    return index, frame
        finally:
            self._release_cursor(cursor)
        raise UserError(f"{path} has no frame at {times[-1]:.2f} s. It has changed since it was surveyed.")

    def close_videos(self) -> None:
        with self._lock:
            while self._idle_cursors:
                self._idle_cursors.pop().reader.close()

    def _acquire_cursor(self, path: Path, time: float) -> _VideoCursor:
        with self._lock:
            if cursors := [cursor for cursor in self._idle_cursors if cursor.path == path]:
                cursor = max(cursors, key=lambda cursor: cursor.is_near(time))
                self._idle_cursors.remove(cursor)
                return cursor
        return _VideoCursor(path)

    def _release_cursor(self, cursor: _VideoCursor) -> None:
        with self._lock:
            self._idle_cursors.append(cursor)
            if len(self._idle_cursors) > MAX_IDLE_CURSOR_COUNT:
                self._idle_cursors.pop(0).reader.close()
