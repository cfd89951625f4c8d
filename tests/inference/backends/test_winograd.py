import numpy as np
import pytest
import torch

from mmuw.inference.backends.winograd import apply_winograd
from mmuw.utils.compat.openvino import convert_model, openvino


@pytest.mark.parametrize(
    ("channels", "height", "width", "stride", "is_rewritten"),
    [
        (128, 16, 16, 1, True),
        (160, 13, 22, 1, True),
        (128, 19, 15, 1, True),
        (64, 20, 20, 1, False),
        (128, 8, 8, 1, False),
        (128, 32, 32, 2, False),
    ],
)
def test_winograd_equals_torchs_convolution(channels, height, width, stride, is_rewritten):
    torch.manual_seed(0)
    conv = torch.nn.Conv2d(channels, 136, 3, stride, 1)
    image = torch.randn(1, channels, height, width)
    model = convert_model(conv, example_input=image, input=list(image.shape), dynamo=True)
    apply_winograd(model)
    assert all(node.get_type_name() != "Convolution" for node in model.get_ops()) == is_rewritten
    actual = openvino.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(image.numpy())[0]
    np.testing.assert_allclose(actual, conv(image).detach().numpy(), atol=1e-4)
