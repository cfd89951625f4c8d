"""Draw the README's picture from synthetic scenes: python tools/draw_readme_picture.py MODEL OUT.jpg.

MODEL is the run of `mmuw demo`.
"""

import sys
from pathlib import Path

import cv2
import numpy as np

from mmuw import Detector
from mmuw.datasets.synthetic import draw_scene
from mmuw.fileio.images import write_jpeg
from mmuw.visualization.drawing import build_overlays, draw_overlays

SCALE = 2

if __name__ == "__main__":
    detector = Detector(sys.argv[1], eager=True)
    panels = []
    for seed in (1001, 1002):
        scene = draw_scene(256, 160, 7, seed)[0]
        enlarged = cv2.resize(scene, None, fx=SCALE, fy=SCALE, interpolation=cv2.INTER_CUBIC)
        panels.append(draw_overlays(enlarged, build_overlays(detector(scene), detector.classes, SCALE)))
    write_jpeg(Path(sys.argv[2]), np.hstack(panels))
