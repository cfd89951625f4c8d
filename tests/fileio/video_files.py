"""Videos in the containers and codecs that cameras write."""

from pathlib import Path

import av
import numpy as np

B_FRAME_OPTIONS = {"x264-params": "bframes=3:b-adapt=0:scenecut=0:keyint=30:crf=10"}


def draw_numbered_frames(count):
    """Frames whose top row of blocks shows their index in binary."""
    bits = (np.arange(count)[:, None] >> np.arange(8)) & 1
    frames = np.zeros((count, 48, 64, 3), np.uint8)
    frames[:, :16] = 255 * bits.repeat(8, 1)[:, None, :, None]
    return frames


def read_frame_number(frame):
    return int((frame.to_bgr()[8, 4::8, 1] > 128) @ (1 << np.arange(8)))


def encode_video(path, images, rate=30, codec="libx264", configure_stream=lambda stream: None):
    """Encode with B-frames, in the container that the suffix of `path` implies."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, rate, dict(B_FRAME_OPTIONS) if codec == "libx264" else {"bf": "2"})
        stream.codec_context.height, stream.codec_context.width = images[0].shape[:2]
        configure_stream(stream)
        for index, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(image, "bgr24")
            frame.pts = index
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return Path(path)
