import numpy as np
import pytest
import torch

from mmuw.inference.backends.exported import open_export
from mmuw.inference.export.quantization import quantize_graph
from mmuw.inference.export.serialization import convert_to_graph, save_graph
from mmuw.inference.model_file import read_metadata
from tests.inference.helpers import TRAINED_MODEL


class PixelFilter(torch.nn.Sequential):
    """Applies one (3, K, K) kernel to the image. Its second output is the response in grey levels.

    A kernel larger than 1x1 is applied as a patch stem is: with a stride of 4, and followed by a 1x1 convolution.
    """

    def __init__(self, kernel):
        is_patch = kernel.shape[-1] > 1
        super().__init__(torch.nn.Conv2d(3, 8, kernel.shape[-1], 4 if is_patch else 1, bias=False))
        if is_patch:
            self.append(torch.nn.Conv2d(8, 8, 1, bias=False))
        self.eval().requires_grad_(False)
        self[-1].weight.fill_(1 / 8)
        self[0].weight.copy_(kernel)

    def forward(self, images):
        response = super().forward((images.float() * (1 / 255)).permute(0, 3, 1, 2))
        return response.exp(), response * 255


def open_int8_filter(kernel, max_grey, path):
    """Calibrate on noise from 0 to `max_grey`."""
    batches = list(np.random.default_rng(0).integers(0, max_grey + 1, (4, 1, 32, 32, 3), np.uint8))
    graph = quantize_graph(convert_to_graph(PixelFilter(kernel), path.suffix), batches)
    save_graph(graph, read_metadata(TRAINED_MODEL), path)
    return open_export(path)


@pytest.mark.parametrize("name", ["model.xml", "model.onnx"])
def test_calibration_on_dark_images_does_not_clip_bright_pixels(name, tmp_path):
    backend = open_int8_filter(torch.full((3, 1, 1), 1 / 3), 99, tmp_path / name)
    grey_ramp = np.tile(np.arange(256, dtype=np.uint8)[:, None], (1, 32, 1, 3))
    assert backend.run_network(grey_ramp)[1][0, 0, 0] == pytest.approx(np.arange(256), rel=0.01, abs=0.05)


@pytest.mark.parametrize("name", ["model.xml", "model.onnx"])
def test_a_patch_stems_edge_filter_ignores_brightness(name, tmp_path):
    kernel = torch.full((3, 5, 5), -1 / 74)  # rounded one by one, these would become -1 step, not -0.86
    kernel[0, 2, 2] = 1
    backend = open_int8_filter(kernel, 255, tmp_path / name)
    dark, bright = (backend.run_network(np.full((1, 32, 32, 3), grey, np.uint8))[1].mean() for grey in (20, 220))
    assert abs(bright - dark) < 5  # rounding to the nearest level gives 33
