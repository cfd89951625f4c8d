"""Each command from a cold start, on usual and on ten times larger inputs: wall time, CPU time and peak memory.

`review` is a server, and has its own benchmark.
"""

import argparse
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import av
import cv2
import numpy as np
from common import get_data_path

from tests.synthetic_video import loop_video

UHD_SIZE = (3840, 2160)
STILL_SIZE = (6000, 4000)


def time_command(label, *arguments):
    command = [sys.executable, "-m", "mmuw", *map(str, arguments)]
    with tempfile.TemporaryFile() as log:
        start_time = time.perf_counter()
        process = subprocess.Popen(command, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        wall_seconds = time.perf_counter() - start_time
        log.seek(0)
        failure = f" FAILED: {log.readlines()[-1].decode().strip()}" if status else ""
    cpu_seconds = usage.ru_utime + usage.ru_stime
    print(f"{label:48} {wall_seconds:7.2f} s {cpu_seconds:7.2f} s CPU {usage.ru_maxrss / 1024:6.0f} MiB{failure}")


def call_in_subprocess(function, *arguments):
    """A child inherits its parent's peak memory, so large inputs are not generated in this process."""
    with multiprocessing.get_context("fork").Pool(1) as pool:
        return pool.apply(function, arguments)


def list_photos():
    return sorted(get_data_path("aquarium/valid/images").iterdir())


def write_stills(directory, count, size):
    """Enlarged photos with sensor noise, so that the files are as large as a camera's. Their names hold a time."""
    directory.mkdir()
    noise = np.random.default_rng(0).integers(0, 8, (*size[::-1], 3), np.uint8)
    for index, path in enumerate(list_photos()[:count]):
        image = cv2.add(cv2.resize(cv2.imread(str(path)), size, interpolation=cv2.INTER_CUBIC), noise)
        cv2.imwrite(str(directory / f"20250101-12{index:02}00.jpg"), image)
    return directory


def write_mosaic(path, columns, rows):
    """A photo mosaic of sea-bed images, which holds thousands of animals."""
    paths = sorted(get_data_path("uodd/images/val").iterdir())[: columns * rows]
    cells = np.array([cv2.resize(cv2.imread(str(cell_path)), (400, 300)) for cell_path in paths])
    cv2.imwrite(str(path), np.vstack([np.hstack(row) for row in np.split(cells, rows)]))
    return path


def transcode_to_uhd(path, codec):
    options = {"preset": "superfast"} | ({"x265-params": "log-level=none"} if codec == "libx265" else {})
    with av.open(str(get_data_path("video/brackish.avi"))) as source, av.open(str(path), "w") as target:
        stream = target.add_stream(codec, 30, options)
        stream.codec_context.width, stream.codec_context.height = UHD_SIZE
        for index, frame in zip(range(60), source.decode(video=0), strict=False):
            enlarged = av.VideoFrame.from_ndarray(frame.reformat(*UHD_SIZE, "yuv420p").to_ndarray(), "yuv420p")
            enlarged.pts = index
            target.mux(stream.encode(enlarged))
        target.mux(stream.encode())
    return path


def write_yolo_dataset(directory, image_count):
    """Small, different images with five boxes each."""
    generator = np.random.default_rng(0)
    for split in ("train", "val"):
        (directory / split).mkdir(parents=True)
    (directory / "classes.txt").write_text("a\nb\n")
    labels = "".join(f"{index % 2} 0.{index + 2} 0.5 0.1 0.1\n" for index in range(5))
    for index in range(image_count):
        path = directory / ("train" if index % 5 else "val") / f"{index}.jpg"
        cv2.imwrite(str(path), cv2.resize(generator.integers(0, 256, (16, 16, 3), np.uint8), (160, 120)))
        path.with_suffix(".txt").write_text(labels)
    return directory


def time_usual_inputs():
    photo = list_photos()[0]
    video = get_data_path("video/brackish.avi")
    clips = get_data_path("new_sites/deepfish_video")
    time_command("--help", "--help")
    time_command("detect, one image, nothing cached", "detect", photo)
    time_command("detect, one image", "detect", photo)
    time_command("detect, 127 images", "detect", photo.parent)
    time_command("detect, 120 frames of 1080p", "detect", video)
    time_command("survey, 120 frames of 1080p", "survey", video, "--out", "clip")
    time_command("count, the same", "count", "clip", "--out", "recount")
    time_command("sample, 10 of the same", "sample", video, "--count", 10)
    time_command("survey, 34 short clips", "survey", clips, "--out", "clips")
    time_command("validate, the same", "validate", "clips", "--truth", clips / "boxes.csv", "--unlisted-empty")
    time_command("test, 512 images", "test", "--data", get_data_path("uodd"))
    time_command("check, 2,686 images", "check", get_data_path("uodd"))
    time_command("split, 575 images", "split", get_data_path("aquarium"), "--out", "split")
    time_command("anchors, 2,901 label files", "anchors", get_data_path("urpc_labels"))
    time_command("benchmark", "benchmark")
    time_command("config", "config", "uw_yolov4_fiou")


def time_large_stills():
    stills = call_in_subprocess(write_stills, Path("stills"), 20, STILL_SIZE)
    mosaic = call_in_subprocess(write_mosaic, Path("mosaic.jpg"), 16, 16)
    time_command("detect, 20 stills of 24 MP", "detect", stills)
    time_command("survey, the same", "survey", stills, "--out", "time_lapse")
    time_command("sample, 5 of the same", "sample", stills, "--count", 5)
    time_command("detect --tile, one still of 24 MP", "detect", next(stills.iterdir()), "--tile")
    time_command("detect --tile, a dense mosaic of 31 MP", "detect", mosaic, "--tile")


def time_uhd_video():
    for name, codec in (("H.264", "libx264"), ("HEVC", "libx265")):
        video = call_in_subprocess(transcode_to_uhd, Path(f"{codec}.mp4"), codec)
        time_command(f"detect, 60 frames of 4K {name}", "detect", video)
        time_command("detect --no-draw, the same", "detect", video, "--no-draw")
        time_command("survey, the same", "survey", video, "--out", codec)
        time_command("sample, 5 of the same", "sample", video, "--count", 5)


def time_long_video():
    for seconds in (24, 240):
        video = loop_video(get_data_path("video/brackish.avi"), Path(f"{seconds}.avi"), seconds)
        time_command(f"survey, {seconds} s of 1080p", "survey", video, "--out", f"survey{seconds}")
        time_command("count, the same", "count", f"survey{seconds}", "--out", f"count{seconds}")
        time_command("sample, 20 of the same", "sample", video, "--count", 20)


def time_large_datasets():
    for image_count in (5000, 50_000):
        dataset = call_in_subprocess(write_yolo_dataset, Path(f"data{image_count}"), image_count)
        time_command(f"check, {image_count:,} images", "check", dataset)


def time_model_commands():
    photo = list_photos()[0]
    time_command("train --minutes 0.5", "train", "--data", get_data_path("uodd"), "--minutes", 0.5, "--work-dir", "run")
    time_command("detect, one image, that run", "detect", photo, "--model", "run")
    time_command("export, OpenVINO", "export", "--format", "openvino", "--out", "export")
    time_command("detect, one image, uw_dino, nothing cached", "detect", photo, "--model", "uw_dino")
    time_command("detect, one image, uw_dino", "detect", photo, "--model", "uw_dino")
    time_command("detect, 127 images, uw_dino", "detect", photo.parent, "--model", "uw_dino")


PARTS = {
    "start": time_usual_inputs,
    "stills": time_large_stills,
    "4k": time_uhd_video,
    "survey": time_long_video,
    "check": time_large_datasets,
    "models": time_model_commands,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    part_names = parser.parse_args().parts
    sys.stdout.reconfigure(line_buffering=True)
    os.environ["MMUW_DATA"] = str(get_data_path(""))
    with tempfile.TemporaryDirectory() as working_directory:
        os.chdir(working_directory)
        os.environ["MMUW_CACHE"] = str(Path(working_directory) / "cache")
        for part_name in part_names:
            PARTS[part_name]()
