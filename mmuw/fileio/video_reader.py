"""Reading video with PyAV: continuous time, display geometry, seeking, and reports of damage."""

import math
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile, islice
from pathlib import Path
from typing import Any

import av

from mmuw.errors import UserError
from mmuw.fileio.images import MAX_PIXELS
from mmuw.fileio.sources import is_camera, is_url, redact_source
from mmuw.fileio.video_frame import DisplayGeometry, Frame
from mmuw.fileio.video_timestamps import (
    BFrameSkipper,
    DiscontinuityFilter,
    TimestampScan,
    allows_discontinuities,
    scan_timestamps,
)
from mmuw.utils.progress import print_status

DEFAULT_FRAME_RATE = 25.0
TIME_TOLERANCE_S = 1e-3  # containers such as Matroska round timestamps to milliseconds
NETWORK_TIMEOUT_S = 15
_MIN_SEEK_DISTANCE_S = 1.5  # a shorter distance is faster to decode
_MIN_TIME_STEP_S = 1e-4  # keeps times strictly increasing where timestamps repeat
_CAMERA_INPUTS = {"linux": ("v4l2", "/dev/video{}"), "darwin": ("avfoundation", "{}"), "win32": ("vfwcap", "{}")}
_FORMATS_WITHOUT_PTS = ("avi", "asf", "mpeg")  # FFmpeg guesses all or some of their presentation timestamps
_CODECS_WITH_SKIPPING = ("h264", "hevc", "mpeg2video")
_PROGRESSIVE_FIELD_ORDERS = (0, 1)  # AV_FIELD_UNKNOWN, AV_FIELD_PROGRESSIVE


class DamagedVideoError(UserError):
    """Raised after every frame that could be read."""


@dataclass
class _DecodingState:
    """`damage` holds (time, cause). `end_time` is the last timestamp of any stream, as audio may outlast video."""

    time: float = 0
    end_time: float = 0
    damage: list[tuple[float, str]] = field(default_factory=list)

    def record_damage(self, cause: str) -> None:
        self.damage.append((self.time, cause))


class VideoReader:
    """Decodes a file, a camera or a URL. Only the most recently started iterator of a reader is valid.

    Attributes:
        name: the source, without secrets.
        rate: the mean number of frames a second.
        is_live: whether the source is a stream without an end.
    """

    def __init__(self, source: Path | str) -> None:
        self.name = redact_source(source)
        self._source = source
        self._open_stream()
        self.rate = self._read_frame_rate()
        self._stated_duration, self._stated_end_time = self._read_stated_times()
        self.is_live = isinstance(source, str) and not self._stated_duration
        self._origin: float | None = None  # the timestamp of the first frame, in seconds
        self._geometry: DisplayGeometry | None = None

    @property
    def duration(self) -> float | None:
        """In seconds; None if the source states none."""
        return self._timestamp_scan.duration or self._stated_duration

    def iter_frames(self, max_gap: float = 0) -> Iterator[Frame]:
        """Yield the frames from the first on, then raise DamagedVideoError if any could not be read.

        Args:
            max_gap: B-frames that no other frame refers to are not decoded, and not yielded, where that leaves at most
                this many seconds between frames. The other frames keep their indices and times.
        """
        if self._has_moved:
            self.close()
            self._open_stream()
        state = _DecodingState()
        frame = None
        for frame in self._decode_frames(state, max_gap):
            yield frame
        if frame is None:
            raise DamagedVideoError(f"{self.name}: none of its frames can be decoded.")
        if state.end_time < self._stated_end_time - max(0.25, 2.5 / self.rate):
            state.record_damage(f"it ends before its stated duration of {self._stated_duration:.1f} s")
        if state.damage and not self.is_live:
            time, cause = min(state.damage)
            raise DamagedVideoError(f"{self.name}: damaged at {time:.2f} s ({cause}). What could be read is kept.")

    def iter_frames_from(self, start_time: float) -> Iterator[Frame]:
        """Yield consecutive frames from a keyframe at or before `start_time`, without reporting damage.

        Times equal those of `iter_frames`. After a seek, indices are computed from the time and `rate`, so they are
        only exact at a constant frame rate. A source that cannot seek starts at its first frame.
        """
        with suppress(DamagedVideoError):
            if self._origin is None:
                next(self.iter_frames())
            # MPEG-TS and MPEG-PS seek to any packet, so the next keyframe can be too late.
            margin = 0.0
            while self._is_seekable and margin < start_time:
                frames = self._seek_frames(start_time - margin)
                first_frame = next(frames, None)
                if first_frame and first_frame.time <= start_time + TIME_TOLERANCE_S:
                    yield first_frame
                    yield from frames
                    return
                margin = max(0.5, 2 * margin)
            yield from self.iter_frames()

    def iter_frames_at(self, times: Iterable[float]) -> Iterator[Frame | None]:
        """For each of `times`, yield the first frame at or after it, or None. Ascending times are fastest."""
        frames: Iterator[Frame] = iter(())
        frame = None
        previous_time = math.inf
        for time in times:
            is_far_ahead = frame is not None and time - frame.time > _MIN_SEEK_DISTANCE_S and self._is_seekable
            if time < previous_time or is_far_ahead:
                frames = self.iter_frames_from(time)
                frame = next(frames, None)
            while frame is not None and frame.time < time - TIME_TOLERANCE_S:
                frame = next(frames, None)
            previous_time = time
            yield frame

    def close(self) -> None:
        self._container.close()

    def _open_stream(self) -> None:
        self._container = _open_container(self._source)
        self._stream = self._container.streams.best("video")
        self._has_moved = False
        is_text = self._container.format.name == "tty"  # FFmpeg renders a text file as terminal output
        if self._stream is None or self._stream.codec_context is None or is_text:
            self.close()
            raise UserError(f"{self.name}: it holds no video stream that can be decoded.")
        self._stream.codec_context.thread_type = "AUTO"
        self._stream.codec_context.options = {"max_pixels": str(MAX_PIXELS)}

    @property
    def _has_timestamps(self) -> bool:
        return not self._container.format.flags & av.format.Flags.no_timestamps.value

    @property
    def _is_seekable(self) -> bool:
        return self._has_timestamps and not self.is_live and not self._timestamp_scan.has_discontinuities

    @cached_property
    def _timestamp_scan(self) -> TimestampScan:
        """FFmpeg estimates an MPEG stream's duration from its last timestamp, which is wrong if it was concatenated."""
        is_regular_file = isinstance(self._source, Path) and self._source.is_file()
        if not (is_regular_file and allows_discontinuities(self._container)):
            return TimestampScan()
        with _open_container(self._source) as container, suppress(av.FFmpegError):
            return scan_timestamps(container, container.streams[self._stream.index], self.rate)
        return TimestampScan()

    def _read_frame_rate(self) -> float:
        stream = self._stream
        if not self._has_timestamps:  # the average rate of an elementary stream is a constant of the demuxer
            rate = stream.codec_context.framerate
        elif self._container.format.name == "avi":  # its average rate also counts empty chunks
            rate = stream.guessed_rate or stream.average_rate
        else:
            rate = stream.average_rate or stream.guessed_rate
        if not rate:
            print_status(f"{self.name} states no frame rate, so {DEFAULT_FRAME_RATE:g} frames a second is assumed.")
        return float(rate or DEFAULT_FRAME_RATE)

    def _read_stated_times(self) -> tuple[float | None, float]:
        """The duration, and the timestamp at which the container should end, in seconds."""
        container, stream = self._container, self._stream
        if not self._has_timestamps:
            return None, 0
        if container.format.name == "avi" and stream.frames:  # FFmpeg reduces a truncated AVI's duration to fit
            duration = float(stream.frames * stream.time_base)
            return duration, duration
        duration = (container.duration or 0) / av.time_base
        start_time = (container.start_time or 0) / av.time_base
        if container.format.name in ("matroska,webm", "flv") and duration > start_time:
            duration -= start_time  # these count their duration from timestamp 0, wherever the first frame is
        end_time = start_time + duration if duration else 0
        if stream.duration:
            duration = float(stream.duration * stream.time_base)
        return duration or None, end_time

    def _seek_frames(self, time: float) -> Iterator[Frame]:
        timestamp = (time + TIME_TOLERANCE_S + (self._origin or 0)) / float(self._stream.time_base)
        self._has_moved = True
        with suppress(av.FFmpegError):
            self._container.seek(int(timestamp), stream=self._stream)
            yield from self._decode_frames(_DecodingState(), after_seek=True)

    def _skip_to_keyframe(self, packets: Iterator[Any]) -> Iterator[Any]:
        packets = (packet for packet in packets if packet.stream is self._stream)
        if self._container.format.name == "mpeg":
            # A seek in MPEG-PS lands within a frame, whose remainder takes the next frame's timestamp. The timestamps
            # are right again from a packet that starts a later PES packet, which is one that has a byte position.
            return dropwhile(lambda packet: not packet.is_keyframe or packet.pos is None, islice(packets, 2, None))
        return dropwhile(lambda packet: not packet.is_keyframe, packets)

    def _decode_frames(self, state: _DecodingState, max_gap: float = 0, after_seek: bool = False) -> Iterator[Frame]:
        codec = self._stream.codec_context
        tick_seconds = float(self._stream.time_base)
        uses_dts = self._container.format.name in _FORMATS_WITHOUT_PTS and codec.has_b_frames
        can_skip = codec.name in _CODECS_WITH_SKIPPING and codec.field_order in _PROGRESSIVE_FIELD_ORDERS
        skipper = None
        if max_gap and can_skip and not uses_dts:
            skipper = BFrameSkipper((max_gap + TIME_TOLERANCE_S) / tick_seconds)
        frame = None
        for av_frame in self._decode_packets(state, skipper, after_seek):
            timestamp = av_frame.dts if uses_dts else av_frame.pts
            if timestamp is None and frame is None and after_seek:
                return  # its time cannot be known, so the caller seeks further back
            if timestamp is None:
                time = frame.time + 1 / self.rate if frame else 0.0
            else:
                if self._origin is None:
                    self._origin = timestamp * tick_seconds - (frame.time + 1 / self.rate if frame else 0)
                time = timestamp * tick_seconds - self._origin
            if frame is not None and time <= frame.time:
                time = frame.time + _MIN_TIME_STEP_S
            dropped_count = skipper.count_dropped_before(timestamp) if skipper and timestamp is not None else 0
            index = round(time * self.rate) if frame is None or after_seek else frame.index + 1 + dropped_count
            if self._geometry is None:  # later frames of another size are resized to this one, as FFmpeg does
                self._geometry = DisplayGeometry.from_av_frame(av_frame, float(self._stream.sample_aspect_ratio or 1))
            state.time = time
            if av_frame.is_corrupt:
                state.record_damage("a frame is corrupt")
            frame = Frame(index, time, av_frame, self._geometry)
            yield frame

    def _decode_packets(self, state: _DecodingState, skipper: BFrameSkipper | None, after_seek: bool) -> Iterator[Any]:
        self._has_moved = True
        codec = self._stream.codec_context
        codec.skip_frame = "DEFAULT"
        closes_forward_jumps = allows_discontinuities(self._container) and not self.is_live
        discontinuities = DiscontinuityFilter(self._stream, self.rate, closes_forward_jumps)
        incomplete_packets: list[tuple[int, float]] = []  # (packet number, time)
        packet_number = 0
        try:
            packets = self._container.demux()
            for packet in self._skip_to_keyframe(packets) if after_seek else packets:
                if (timestamp := packet.dts if packet.pts is None else packet.pts) is not None:
                    end_time = (timestamp + (packet.duration or 0)) * float(packet.time_base)
                    state.end_time = max(state.end_time, end_time)
                if packet.stream is not self._stream:
                    continue
                packet_number += 1
                if packet.is_corrupt:
                    incomplete_packets.append((packet_number, state.time))
                if not after_seek and discontinuities.shift_packet(packet):
                    # MPEG-TS flags the packets before a join, since its continuity counter restarts there.
                    incomplete_packets = [entry for entry in incomplete_packets if entry[0] < packet_number - 2]
                if skipper:
                    is_optional = packet.pts is not None and not packet.is_discard and skipper.is_optional(packet.pts)
                    codec.skip_frame = "NONREF" if is_optional else "DEFAULT"
                try:
                    yield from packet.decode()
                except av.FFmpegError as error:
                    state.record_damage(error.strerror)
        except av.FFmpegError as error:
            self.is_live = False  # so that a stream that breaks off is reported
            state.record_damage(error.strerror)
        state.damage += [(time, "a packet is incomplete") for _, time in incomplete_packets]


def _open_container(source: Path | str) -> Any:
    """A Path is only ever read as a local file, even if it is a playlist that names URLs."""
    try:
        if isinstance(source, str) and is_camera(source):
            input_format, device_pattern = _CAMERA_INPUTS[sys.platform]
            return av.open(device_pattern.format(source), format=input_format)
        if isinstance(source, str) and is_url(source):
            return av.open(source, timeout=NETWORK_TIMEOUT_S)
        return av.open(f"file:{source}", options={"protocol_whitelist": "file"})
    except av.FFmpegError as error:
        raise UserError(f"{redact_source(source)}: cannot be opened as a video ({error.strerror}).") from None


@contextmanager
def open_video(source: Path | str) -> Iterator[VideoReader]:
    """Open a file (a Path), or a URL or a camera's index (a string)."""
    with closing(VideoReader(source)) as video:
        yield video


def subsample_frames(frames: Iterable[Frame], fps: float | None) -> Iterator[Frame]:
    """Yield the first frame of each interval of 1 / `fps` seconds; without `fps`, every frame."""
    previous_interval = -1
    for frame in frames:
        interval = math.floor((frame.time + TIME_TOLERANCE_S) * fps) if fps else previous_interval + 1
        if interval > previous_interval:
            previous_interval = interval
            yield frame
