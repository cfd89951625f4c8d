"""Synthetic videos with known animals, and fake detectors."""

import copy
import itertools
from fractions import Fraction

import av
import cv2
import numpy as np

from mmuw.fileio.images import read_image
from mmuw.structures.bbox import box_area
from mmuw.structures.detections import Detections

STAMP_BITS, STAMP_SIDE = 12, 8


def write_video(path, images, rate=10, times=None, codec="libx264", rotation=0, sound=False, options=None, b_frames=0):
    with av.open(str(path), "w", options=options or {}) as container:
        codec_options = {"preset": "ultrafast", "crf": "18", "g": "10"} if codec == "libx264" else {}
        if b_frames:
            codec_options["bf"] = str(b_frames)
        stream = container.add_stream(codec, rate, codec_options)
        audio = container.add_stream("aac", 8000) if sound else None
        if times is not None:
            stream.codec_context.time_base = Fraction(1, 1000)
        if rotation:
            stream.set_display_rotation(rotation)
        for index, image in enumerate(images):
            if index == 0:
                stream.codec_context.height, stream.codec_context.width = image.shape[:2]
                stream.pix_fmt = "yuvj420p" if codec == "mjpeg" else "yuv420p"
            frame = av.VideoFrame.from_ndarray(image, "bgr24")
            frame.pts, frame.time_base = (
                (index, Fraction(1, rate)) if times is None else (round(times[index] * 1000), Fraction(1, 1000))
            )
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
        if audio:
            silence = av.AudioFrame.from_ndarray(np.zeros((1, 8000 * (index + 9) // rate), np.float32), "fltp", "mono")
            silence.sample_rate, silence.pts = 8000, 0
            container.mux(audio.encode(silence) + audio.encode())
    return path


def compute_pan_offsets(strip, width, step, swing=False):
    """Return the left edge of each frame along `strip`. With `swing`, the camera reverses twice."""
    end = strip.shape[1] - width
    stops = [0, 0.55 * end, 0.55 * end - 1.2 * width, 0.9 * end, 0.9 * end - 0.6 * width, end] if swing else [0, end]
    offsets = [np.zeros(6)]
    for start, stop in itertools.pairwise(stops):
        phases = np.linspace(0, np.pi, round(abs(stop - start) / step))
        offsets.append(start + (stop - start) * (1 - np.cos(phases)) / 2)  # cosine easing
    return np.concatenate([*offsets, np.full(6, end)]).clip(0, end)


def render_pan_frames(strip, width, offsets):
    height = strip.shape[0] // 2 * 2
    return (cv2.warpAffine(strip, np.array([[1, 0, -offset], [0, 1, 0]]), (width, height)) for offset in offsets)


def compute_true_detections(boxes, labels, width, offsets):
    """Yield, for each frame, the animals of which at least half is in view."""
    for offset in offsets:
        shifted = boxes - np.float32([offset, 0, offset, 0])
        clipped = shifted.clip(0, np.float32([width, np.inf] * 2))
        detections = Detections(clipped, np.full(len(boxes), 0.9, np.float32), labels)
        yield detections[box_area(clipped) >= 0.5 * box_area(shifted)]


def generate_false_boxes(random, size, mean_count):
    """Return a Poisson number of boxes with sides of 20 to 40 pixels, at random positions in a frame of `size`."""
    corners = random.uniform(0, np.subtract(size, 40), (random.poisson(mean_count), 2))
    return np.hstack([corners, corners + random.uniform(20, 40, corners.shape)])


def add_noise(true_detections, size, class_count, seed):
    """Add jitter of 5% of a box's side, 20% misses, 5% wrong classes, and half a false box a frame."""
    random = np.random.default_rng(seed)
    for detections in true_detections:
        detections = detections[random.random(len(detections)) > 0.2]
        sides = np.tile(detections.xyxy[:, 2:] - detections.xyxy[:, :2], 2)
        boxes = detections.xyxy + random.normal(0, 0.05, sides.shape) * sides
        is_wrong = random.random(len(detections)) < 0.05
        labels = np.where(is_wrong, random.integers(class_count, size=len(detections)), detections.class_id)
        false_boxes = generate_false_boxes(random, size, 0.5)
        boxes = np.vstack([boxes, false_boxes])
        labels = np.append(labels, random.integers(class_count, size=len(false_boxes)))
        yield Detections(boxes.astype(np.float32), random.uniform(0.35, 0.95, len(boxes)).astype(np.float32), labels)


class FakeDetector:
    """Replaces `Detector`. Each call returns the next item of `script`, or raises it if it is an exception."""

    conf, size, tile = 0.4, 10_000, 0

    def __init__(self, script, classes, name="script", class_thresholds=None):
        self.script = iter(script)
        self.classes = list(classes)
        self.name = name
        self.class_thresholds = class_thresholds or {}

    def copy_with_threshold(self, conf):
        detector = copy.copy(self)
        detector.conf = conf
        detector.class_thresholds = {}
        return detector

    def map_concurrently(self, function, items):
        return map(function, items)

    def detect(self, image, concurrent=False):
        if isinstance(item := next(self.script), BaseException):
            raise item
        return item

    def detect_file(self, path, concurrent=False):
        image = read_image(path)
        return self.detect(image), image, (image.shape[1], image.shape[0])

    def describe_settings(self):
        thresholds = dict(confidence=self.conf, class_thresholds=self.class_thresholds)
        return dict(model=self.name, sha256="0", classes=self.classes, size=self.size, tile=0, **thresholds)


def stamp_frames(images, first_index=0):
    """Yield copies of `images` with their index as black and white squares in the top left corner."""
    for index, image in enumerate(images, first_index):
        bits = (index >> np.arange(STAMP_BITS)) & 1
        image = image.copy()
        image[:STAMP_SIDE, : STAMP_BITS * STAMP_SIDE] = np.repeat(255 * bits, STAMP_SIDE)[:, None]
        yield image


class StampedDetector(FakeDetector):
    """Returns the item of `script` at the index that `stamp_frames` drew, so frames may come in any order.

    `searched_indices` records the calls. Call number `failing_call` raises `failure`.
    """

    def __init__(self, script, classes, failing_call=None, failure=KeyboardInterrupt, **options):
        super().__init__([], classes, **options)
        self.script = list(script)
        self.searched_indices = []
        self.failing_call = failing_call
        self.failure = failure

    def detect(self, image, concurrent=False):
        if len(self.searched_indices) == self.failing_call:
            raise self.failure
        centre = STAMP_SIDE // 2
        bits = image[centre, centre : STAMP_BITS * STAMP_SIDE : STAMP_SIDE, 1] > 127
        index = int(bits @ (1 << np.arange(STAMP_BITS)))
        self.searched_indices.append(index)
        return self.script[index]


def stitch_samples(samples, height=300):
    """Concatenate labelled images horizontally. Return the image, its boxes and its labels."""
    images = [cv2.imread(str(sample.path)) for sample in samples]
    assert all(image.shape[0] == height for image in images)
    offsets = np.cumsum([0, *(image.shape[1] for image in images)])
    boxes = [sample.boxes + np.float32([x, 0, x, 0]) for sample, x in zip(samples, offsets, strict=False)]
    return np.hstack(images), np.vstack(boxes), np.concatenate([sample.labels for sample in samples])


def loop_video(source, path, seconds):
    """Repeat an AVI's packets, without encoding them again."""
    with av.open(str(source)) as clip, av.open(str(path), "w") as container:
        original = clip.streams.video[0]
        stream = container.add_stream_from_template(original)
        stream.time_base = original.time_base
        packets = [(bytes(packet), packet.is_keyframe) for packet in clip.demux(original) if packet.size]
        for index in range(round(seconds * original.average_rate)):
            content, is_keyframe = packets[index % len(packets)]
            packet = av.Packet(content)
            packet.stream, packet.is_keyframe, packet.time_base = stream, is_keyframe, 1 / original.average_rate
            packet.pts = packet.dts = index
            container.mux(packet)
    return path
