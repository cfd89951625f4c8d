"""Wide 3x3 convolutions with a quarter of the multiplications, as a rewrite of an OpenVINO graph.

This is Winograd's F(4x4, 3x3) (Lavin and Gray, "Fast Algorithms for Convolutional Neural Networks", 2016), for which
OpenVINO has no kernel on x86. Each 6x6 patch and each filter is transformed into 36 values; their products,
summed over the channels, are transformed back into 4x4 outputs.
"""

import math
from typing import Any

import numpy as np

from mmuw.utils.compat.openvino import openvino

TILE = 4
PATCH = 6
MIN_CHANNELS = 128  # with fewer, the transforms cost much of what is saved
MIN_TILES = 16  # with fewer, weights that are four times as large are read for little work

ops = openvino.opset13
_POINTWISE = dict(strides=[1, 1], pads_begin=[0, 0], pads_end=[0, 0], dilations=[1, 1])


def _build_vandermonde(term_count: int) -> np.ndarray:
    """The matrix that evaluates a polynomial at 0, 1, -1, 2, -2 and infinity."""
    return np.vstack([np.vander([0, 1, -1, 2, -2], term_count, increasing=True), np.eye(term_count)[-1]])


_FROM_PATCH, _FROM_FILTER, _TO_TILE = (
    np.kron(matrix, matrix).astype(np.float32)
    for matrix in (np.linalg.inv(_build_vandermonde(PATCH)).T, _build_vandermonde(3), _build_vandermonde(TILE).T)
)


def apply_winograd(model: Any) -> None:
    """Rewrite the convolutions that gain from it, in a float32 model of one image of a fixed size."""
    for node in model.get_ordered_ops():
        if node.get_type_name() == "Convolution" and _is_worth_rewriting(node):
            node.output(0).replace(_build_winograd_convolution(*node.input_values()).output(0))
    model.validate_nodes_and_infer_types()


def _is_worth_rewriting(node: Any) -> bool:
    out_channels, in_channels, *kernel = node.get_input_shape(1)
    attributes = node.get_attributes()
    return (
        kernel == [3, 3]
        and all(attributes[name] == [1, 1] for name in _POINTWISE)
        and min(in_channels, out_channels) >= MIN_CHANNELS
        and math.prod(list(node.get_input_shape(0))[2:]) >= MIN_TILES * TILE**2
    )


def _build_winograd_convolution(image: Any, filters: Any) -> Any:
    out_channels, in_channels, *_ = filters.get_shape()
    *_, height, width = image.get_shape()
    rows, columns = math.ceil(height / TILE), math.ceil(width / TILE)
    tile_count = rows * columns
    point_count = PATCH**2

    pad_bottom = rows * TILE + 1 - height
    pad_right = columns * TILE + 1 - width
    padded = ops.pad(image, [0, 0, 1, 1], [0, 0, pad_bottom, pad_right], "constant")
    input_indices = np.arange((rows * TILE + 2) * (columns * TILE + 2)).reshape(rows * TILE + 2, -1)
    patches = np.lib.stride_tricks.sliding_window_view(input_indices, (PATCH, PATCH))[::TILE, ::TILE]
    x = ops.gather(_to_channels_last(padded, -1, in_channels), patches.reshape(tile_count, point_count), 0)
    x = _to_channels_first(ops.matmul(_FROM_PATCH, x, False, False), rows, columns)

    weights = ops.matmul(_FROM_FILTER, ops.reshape(filters, [-1, 9], False), False, True)  # folded as it compiles
    x = ops.group_convolution(
        x, ops.reshape(weights, [point_count, out_channels, in_channels, 1, 1], False), **_POINTWISE
    )

    x = ops.matmul(_TO_TILE, _to_channels_last(x, tile_count, point_count, out_channels), False, False)
    output_indices = (
        np.arange(tile_count * TILE**2).reshape(rows, columns, TILE, TILE).swapaxes(1, 2).reshape(rows * TILE, -1)
    )
    x = ops.gather(ops.reshape(x, [-1, out_channels], False), output_indices[:height, :width].ravel(), 0)
    # A convolution by one, into which OpenVINO fuses the bias and the activation, and which keeps it channels-last.
    ones = np.ones((out_channels, 1, 1, 1, 1), np.float32)
    return ops.group_convolution(_to_channels_first(x, height, width), ones, **_POINTWISE)


def _to_channels_last(x: Any, *shape: int) -> Any:
    return ops.reshape(ops.transpose(x, [0, 2, 3, 1]), list(shape), False)


def _to_channels_first(x: Any, height: int, width: int) -> Any:
    return ops.transpose(ops.reshape(x, [1, height, width, -1], False), [0, 3, 1, 2])
