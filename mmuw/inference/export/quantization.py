"""Quantising an OpenVINO or ONNX graph to INT8."""

import logging
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from mmuw.fileio.images import read_image
from mmuw.inference.export.serialization import INPUT_NAME
from mmuw.inference.metadata import ModelMetadata
from mmuw.utils.compat.openvino import openvino
from mmuw.utils.resize import letterbox_image

# OpenVINO runs Mish, and a transformer's matrix products, more slowly in INT8 than in float32.
_SLOW_INT8_OP_TYPES = frozenset(["Mish", "SoftPlus", "ScaledDotProductAttention"])
_MIN_PATCH_STRIDE = 4


class GraphNode(NamedTuple):
    """A node of either kind of graph."""

    name: str
    op_type: str
    outputs: list[str]
    inputs: list[str]
    is_grouped: bool
    stride: int

    @property
    def is_convolution(self) -> bool:
        return "Conv" in self.op_type and self.op_type != "Convert"


def is_int8_candidate(graph: Any) -> bool:
    """Whether an OpenVINO graph is free of the operations that INT8 is known to slow down."""
    return not any(node.op_type in _SLOW_INT8_OP_TYPES for node in _list_nodes(graph))


def load_calibration_batches(paths: Sequence[Path], metadata: ModelMetadata, max_count: int) -> list[np.ndarray]:
    """A seeded random sample of the images at `paths`, each as a (1, H, W, 3) network input."""
    indices = np.random.default_rng(0).permutation(len(paths))[:max_count]
    images = (read_image(paths[index], 2 * metadata.size) for index in indices)
    return [letterbox_image(image, metadata.size, metadata.square)[0][None] for image in images]


def quantize_graph(graph: Any, batches: list[np.ndarray]) -> Any:
    """Return the INT8 form of `graph`, calibrated on `batches`. `graph` must not be used afterwards."""
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # it warns of no CUDA as NNCF loads
    import nncf

    nodes = _list_nodes(graph)
    nncf.set_log_level(logging.ERROR)
    with redirect_stdout(sys.stderr):  # its progress bars
        graph = nncf.quantize(
            graph,
            nncf.Dataset(batches, lambda batch: {INPUT_NAME: batch}),
            subset_size=len(batches),
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.Scope(names=_select_float_nodes(nodes), validate=False),
            # CPUs without VNNI add pairs of products in 16 bits, which 8-bit weights can overflow.
            advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
        )
    preprocessing_nodes = takewhile(lambda node: not node.is_convolution, nodes)
    subtracts_mean = any("Sub" in node.op_type for node in preprocessing_nodes)
    if not (subtracts_mean or _has_patch_stem(nodes)):
        _keep_pixels_exact(graph)
    return graph


def _list_nodes(graph: Any) -> list[GraphNode]:
    """The nodes in topological order."""
    nodes = []
    if isinstance(graph, openvino.Model):
        for op in graph.get_ordered_ops():
            op_type = op.get_type_name()
            inputs = [port.node.name for port in op.input_values()]
            stride = op.get_attributes()["strides"][0] if op_type == "Convolution" else 1
            nodes.append(
                GraphNode(op.get_friendly_name(), op_type, [op.name], inputs, op_type == "GroupConvolution", stride)
            )
    else:
        for node in graph.graph.node:
            is_grouped = any(attribute.name == "group" and attribute.i > 1 for attribute in node.attribute)
            stride = next((attribute.ints[0] for attribute in node.attribute if attribute.name == "strides"), 1)
            nodes.append(GraphNode(node.name, node.op_type, node.output, node.input, is_grouped, stride))
    return nodes


def _has_patch_stem(nodes: list[GraphNode]) -> bool:
    return next(node for node in nodes if node.is_convolution).stride >= _MIN_PATCH_STRIDE


def _select_float_nodes(nodes: list[GraphNode]) -> list[str]:
    """The names of the nodes that stay in float32: the box decoding, a patch stem, and a depthwise block after a stem.

    A patch stem's large weights cancel each other, so rounding them would let the water's brightness swamp faint edges.
    The water's colour cast fills the range of the depthwise block's input, so 8 bits would leave too few levels for
    faint detail. A dense convolution in that position is as accurate in INT8, and much faster.
    """
    conv_indices = [index for index, node in enumerate(nodes) if node.is_convolution]
    names = []
    if _has_patch_stem(nodes):
        names = [node.name for node in nodes[conv_indices[0] : conv_indices[1]]]
    elif len(conv_indices) > 3 and nodes[conv_indices[1]].is_grouped:
        names = [node.name for node in nodes[conv_indices[1] : conv_indices[3]]]
    conv_dependencies: set[str] = set()
    for node in reversed(nodes):
        if node.is_convolution or conv_dependencies.intersection(node.outputs):
            conv_dependencies.update(node.inputs)
        else:
            names.append(node.name)
    return names


def _keep_pixels_exact(graph: Any) -> None:
    """Pixels have 8 bits already. A calibrated range would round them again, and clip brighter footage."""
    if isinstance(graph, openvino.Model):
        quantizer = next(op for op in graph.get_ordered_ops() if op.get_type_name() == "FakeQuantize")
        quantizer.output(0).replace(quantizer.input_value(0))
        return
    from onnx.numpy_helper import from_array

    initializers = {initializer.name: initializer for initializer in graph.graph.initializer}
    quantizer = next(node for node in graph.graph.node if node.op_type == "QuantizeLinear")
    _, scale_name, zero_point_name = quantizer.input
    initializers[scale_name].CopyFrom(from_array(np.array(1 / 255, np.float32), scale_name))
    initializers[zero_point_name].CopyFrom(from_array(np.array(0, np.uint8), zero_point_name))
