"""Packet timestamps: joining discontinuities, measuring the duration, and choosing packets to skip."""

import bisect
import heapq
from itertools import islice
from typing import Any, NamedTuple

import av
import numpy as np

MAX_FORWARD_JUMP_S = 10  # FFmpeg's `dts_delta_threshold`
_MAX_REORDERED_FRAMES = 32
_FULL_SCAN_BYTES = 2**26  # a smaller file is scanned rather than probed
_PROBE_COUNT = 32


def allows_discontinuities(container: Any) -> bool:
    """Whether the format, such as MPEG-TS, stays valid when files are concatenated."""
    return bool(container.format.flags & av.format.Flags.ts_discont.value)


class DiscontinuityFilter:
    """Shifts a stream's packet timestamps so that they continue where the stored ones restart or jump."""

    def __init__(self, stream: Any, frame_rate: float, closes_forward_jumps: bool) -> None:
        ticks_per_second = 1 / float(stream.time_base)
        self._frame_ticks = max(1, round(ticks_per_second / frame_rate))
        self._min_step = -(0.1 if closes_forward_jumps else 1) * ticks_per_second
        self._max_step = np.inf
        if closes_forward_jumps:
            self._max_step = max(MAX_FORWARD_JUMP_S * ticks_per_second, 3 * self._frame_ticks)
        self._offset = 0
        self._previous_dts: int | None = None
        self.end_pts: int | None = None

    def shift_packet(self, packet: Any) -> bool:
        """Shift `packet` in place. Returns whether it is the first after a discontinuity."""
        pts, dts = packet.pts, packet.dts
        is_discontinuity = False
        if dts is not None:
            step = 0 if self._previous_dts is None else dts - self._previous_dts
            is_discontinuity = self.end_pts is not None and not self._min_step <= step <= self._max_step
            if is_discontinuity:
                self._offset = self.end_pts - (dts if pts is None else pts)
            self._previous_dts = dts
            packet.dts = dts + self._offset
        if pts is not None:
            packet.pts = pts + self._offset
            end_pts = packet.pts + self._frame_ticks
            self.end_pts = end_pts if self.end_pts is None else max(self.end_pts, end_pts)
        return is_discontinuity


class TimestampScan(NamedTuple):
    duration: float | None = None  # in seconds; None if the file was not read in full
    has_discontinuities: bool = False


def scan_timestamps(container: Any, stream: Any, frame_rate: float) -> TimestampScan:
    """Read the timestamps of a file. A large one is only read in full if samples show a discontinuity."""
    if container.size > _FULL_SCAN_BYTES:
        if _probe_continuity(container, stream):
            return TimestampScan()
        container.seek(0, unsupported_byte_offset=True)
    discontinuities = DiscontinuityFilter(stream, frame_rate, closes_forward_jumps=True)
    discontinuity_count = sum(discontinuities.shift_packet(packet) for packet in container.demux(stream))
    if discontinuities.end_pts is None:
        return TimestampScan()
    duration = (discontinuities.end_pts - (stream.start_time or 0)) * float(stream.time_base)
    return TimestampScan(duration, discontinuity_count > 0)


def _probe_continuity(container: Any, stream: Any) -> bool:
    """Whether timestamps at sampled byte offsets rise steadily. The offsets are denser near the start."""
    spacing = container.size // _PROBE_COUNT
    offsets = [0, *(spacing >> shift for shift in range(8, 0, -1)), *range(spacing, container.size - spacing, spacing)]
    timestamps: list[int] = []
    for offset in offsets:
        container.seek(offset, unsupported_byte_offset=True)
        timestamps += islice((packet.dts for packet in container.demux(stream) if packet.dts is not None), 1)
    timestamps.append((stream.start_time or 0) + (stream.duration or 0))
    steps = np.diff(timestamps) * float(stream.time_base)
    return bool(len(steps) and steps.min() >= 0 and steps.max() < MAX_FORWARD_JUMP_S + 3 * np.median(steps))


class BFrameSkipper:
    """Chooses B-frames that need not be decoded, and counts those that the decoder then drops.

    Args:
        max_gap_ticks: the longest interval between decoded frames that skipping may cause.
    """

    def __init__(self, max_gap_ticks: float) -> None:
        self._max_gap_ticks = max_gap_ticks
        self._required_pts: list[int] = []  # sorted
        self._optional_pts: list[int] = []  # a heap

    def is_optional(self, pts: int) -> bool:
        """Whether the packet with `pts` may be skipped. Call it for each packet, in decoding order."""
        required_pts = self._required_pts
        index = bisect.bisect(required_pts, pts)
        if 0 < index < len(required_pts) and required_pts[index] - required_pts[index - 1] <= self._max_gap_ticks:
            heapq.heappush(self._optional_pts, pts)
            return True
        required_pts.insert(index, pts)
        del required_pts[:-_MAX_REORDERED_FRAMES]
        return False

    def count_dropped_before(self, pts: int) -> int:
        """The number of frames that were dropped between the previous decoded frame and the one with `pts`."""
        dropped_count = 0
        while self._optional_pts and self._optional_pts[0] <= pts:
            if heapq.heappop(self._optional_pts) < pts:
                dropped_count += 1
        return dropped_count
