from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest

from mmuw.errors import UserError
from mmuw.fileio import video_timestamps
from mmuw.fileio.video_reader import DamagedVideoError, open_video, subsample_frames
from mmuw.fileio.video_writer import open_video_writer
from tests.fileio.video_files import draw_numbered_frames, encode_video, read_frame_number
from tests.helpers import serve_directory, write_file
from tests.synthetic_video import write_video

CODECS_BY_NAME = dict.fromkeys(["a.mp4", "a.mkv", "a.flv", "a.mts", "a.avi", "a.h264"], "libx264") | {
    "a.mpg": "mpeg2video",
    "mpeg4.avi": "mpeg4",
}


def draw_noise(count, height=48, width=64):
    return np.random.default_rng(0).integers(0, 256, (count, height, width, 3), np.uint8)


def read_times(source, fps=None):
    with open_video(source) as video:
        return [frame.time for frame in subsample_frames(video.iter_frames(), fps)]


def encode_numbered_video(name, frame_count=150):
    images = draw_numbered_frames(frame_count)
    if name == "a.mpg":  # so that, as in real video, frames are larger than the container's packets
        images = np.concatenate([images, draw_noise(frame_count, 208)], 1)
    return encode_video(name, images, codec=CODECS_BY_NAME[name])


@pytest.mark.parametrize("name", CODECS_BY_NAME)
def test_every_container_gives_the_same_times(name):
    with open_video(encode_numbered_video(name)) as video:
        frames = list(video.iter_frames())
        assert video.rate == 30
        assert video.duration == (None if name == "a.h264" else pytest.approx(5, abs=0.04))
    assert [frame.index for frame in frames] == list(map(read_frame_number, frames)) == list(range(150))
    assert [frame.time for frame in frames] == pytest.approx(np.arange(150) / 30, abs=1e-3)


@pytest.mark.parametrize("name", CODECS_BY_NAME)
def test_seeking_gives_the_frames_of_a_sequential_pass(name):
    indices = [100, 3, 3, 4, 59, 60, 61, 149, 29]
    with open_video(encode_numbered_video(name)) as video:
        *frames, past_the_end = video.iter_frames_at([*(index / 30 for index in indices), 20])
        assert past_the_end is None
        assert [frame.index for frame in frames] == list(map(read_frame_number, frames)) == indices
        assert [frame.time for frame in frames] == pytest.approx(np.array(indices) / 30, abs=1e-3)
        first_time = next(video.iter_frames_from(4.5)).time
        assert first_time == 0 if name == "a.h264" else 3 <= first_time <= 4.5


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.mts"])
def test_skipping_b_frames_keeps_the_other_frames_indices_and_times(name):
    with open_video(encode_numbered_video(name)) as video:
        frames = list(video.iter_frames(max_gap=4 / 30))
        assert len(list(video.iter_frames(max_gap=1 / 30))) == 150
    indices = np.array([frame.index for frame in frames])
    assert len(frames) < 100 and np.diff(indices).max() <= 4
    assert list(map(read_frame_number, frames)) == indices.tolist()
    assert [frame.time for frame in frames] == pytest.approx(indices / 30, abs=1e-3)


@pytest.mark.parametrize("is_probed", [False, True])
@pytest.mark.parametrize("name", ["a.mts", "a.mpg"])
def test_time_continues_where_concatenated_files_restart_it(name, is_probed, monkeypatch):
    if is_probed:
        monkeypatch.setattr(video_timestamps, "_FULL_SCAN_BYTES", 0)
    content = encode_numbered_video(name, 90).read_bytes()
    with open_video(Path(name)) as video:
        assert video.duration == pytest.approx(3, abs=0.04)
    path = write_file(name, content * 2)
    assert read_times(path) == pytest.approx(np.arange(180) / 30, abs=1e-3)
    assert read_times(path, fps=1) == pytest.approx(range(6), abs=1e-3)
    with open_video(path) as video:
        assert video.duration == pytest.approx(6, abs=1e-3)
        assert [read_frame_number(frame) for frame in video.iter_frames_at([1, 5])] == [30, 60]


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_variable_frame_times_are_kept(name):
    times = [0, 0.1, 0.15, 0.6, 0.7, 1.9, 2.0]
    path = write_video(Path(name), draw_noise(7), times=times, sound=True)
    assert read_times(path) == pytest.approx(times, abs=2e-3)
    assert read_times(path, fps=2) == pytest.approx([0, 0.6, 1.9, 2.0], abs=2e-3)


def test_an_ntsc_rate_keeps_its_precision():
    with open_video(encode_video("a.mp4", draw_numbered_frames(9), Fraction(30000, 1001))) as video:
        assert video.rate == 30000 / 1001


def test_a_timecode_track_is_ignored():
    with av.open(str(write_video(Path("a.mp4"), draw_noise(20)))) as source, av.open("b.mov", "w") as target:
        target.metadata["timecode"] = "01:00:00:00"
        stream = target.add_stream_from_template(source.streams.video[0])
        stream.codec_context.framerate = 10
        for packet in source.demux():
            if packet.dts is not None:
                packet.stream = stream
                target.mux(packet)
    with av.open("b.mov") as container:
        assert container.streams.data
    assert len(read_times(Path("b.mov"))) == 20


@pytest.mark.parametrize(
    ("rotation", "hflip", "corner"),
    [(90, False, (-1, 0)), (180, False, (-1, -1)), (-90, False, (0, -1)), (0, True, (0, -1))],
)
def test_the_display_matrix_is_applied(rotation, hflip, corner):
    image = np.zeros((48, 64, 3), np.uint8)
    image[:16, :16] = 255  # FFmpeg's angles are anticlockwise
    path = encode_video(
        "a.mp4", [image] * 2, configure_stream=lambda stream: stream.set_display_rotation(rotation, hflip=hflip)
    )
    with open_video(path) as video:
        frame = next(video.iter_frames())
    assert frame.size == frame.to_bgr().shape[1::-1] == ((48, 64) if rotation % 180 else (64, 48))
    assert frame.to_bgr()[corner].min() > 200
    assert frame.to_luma(16)[corner] > 200 > 20 > np.median(frame.to_luma(16))


def test_anamorphic_video_has_square_pixels():
    def set_aspect_ratio(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(4, 3)

    image = np.zeros((240, 312, 3), np.uint8)
    image[:, 150:180] = 255
    with open_video(encode_video("a.mp4", [image], configure_stream=set_aspect_ratio)) as video:
        frame = next(video.iter_frames())
    assert frame.size == (416, 240)
    assert np.flatnonzero(frame.to_bgr()[0, :, 0] > 128).tolist() == list(range(200, 240))
    assert frame.to_bgr(208).shape == (120, 208, 3)


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "libx264"), ("a.mkv", "libx264"), ("a.avi", "mjpeg")])
def test_a_truncated_file_gives_its_first_frames_and_the_time_of_the_damage(name, codec):
    options = {"movflags": "faststart"} if name == "a.mp4" else {}
    content = write_video(Path(name), draw_noise(60), codec=codec, options=options).read_bytes()
    assert len(read_times(Path(name))) == 60
    frames = []
    with (
        open_video(write_file(name, content[: len(content) // 2])) as video,
        pytest.raises(DamagedVideoError, match=r"damaged at [23]\.\d+ s"),
    ):
        frames.extend(video.iter_frames())
    assert 20 < len(frames) < 35


@pytest.mark.parametrize("name", ["a.mp4", "notes.txt"])
def test_a_file_that_is_no_video_is_named(name):
    with pytest.raises(UserError, match=f"{name}: (cannot be opened|it holds no video)"):
        read_times(write_file(name, "text\n" * 500))


def test_written_video_keeps_its_times_and_accepts_odd_sizes():
    with open_video_writer(Path("a.mp4"), 10) as write_frame:
        for image, time in zip(draw_noise(3, 47, 63), (0, 0.1, 0.75), strict=True):
            write_frame(image, time)
    assert read_times(Path("a.mp4")) == pytest.approx([0, 0.1, 0.75])


def test_a_url_is_read(tmp_path):
    write_video(Path("a.mkv"), draw_noise(5))
    with serve_directory(tmp_path) as url:
        assert len(read_times(f"{url}/a.mkv")) == 5
