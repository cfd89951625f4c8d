"""Converting a module to an OpenVINO or ONNX graph, and saving the graph with its metadata."""

import logging
import shutil
import tempfile
import warnings
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import torch

from mmuw.errors import UserError, summarize_error
from mmuw.fileio.files import stage_file, write_atomically
from mmuw.inference.metadata import METADATA_KEY, ModelMetadata
from mmuw.utils.compat.openvino import convert_model, openvino

INPUT_NAME = "images"
OUTPUT_NAMES = ("boxes", "scores")  # separate, since a shared INT8 scale would round every score to zero


def convert_to_graph(module: torch.nn.Module, suffix: str) -> Any:
    """An ONNX (`.onnx`) or OpenVINO (`.xml`) graph that takes (1, H, W, 3) uint8, with dynamic H and W."""
    example = torch.zeros((1, 128, 160, 3), dtype=torch.uint8)
    with warnings.catch_warnings(action="ignore"):
        if suffix == ".onnx":
            return _convert_to_onnx(module, example)
        graph = convert_model(module, example_input=example, input=[1, -1, -1, 3], dynamo=True)
    for port, name in zip([*graph.inputs, *graph.outputs], (INPUT_NAME, *OUTPUT_NAMES), strict=True):
        port.get_tensor().set_names({name})
    return graph


def _convert_to_onnx(module: torch.nn.Module, example: torch.Tensor) -> Any:
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    program = torch.onnx.export(
        module,
        (example,),
        input_names=[INPUT_NAME],
        output_names=OUTPUT_NAMES,
        dynamic_shapes=({1: torch.export.Dim.DYNAMIC, 2: torch.export.Dim.DYNAMIC},),
        verbose=False,
    )
    assert program is not None
    return program.model_proto


def save_graph(graph: Any, metadata: ModelMetadata, path: Path) -> None:
    """Write `graph`, with `metadata` in place of any that it holds."""
    if path.suffix == ".onnx":
        from onnx.helper import set_model_props

        for node in graph.graph.node:
            del node.metadata_props[:]  # stack traces, which hold local paths
        set_model_props(graph, {METADATA_KEY: metadata.to_json()})
        write_atomically(path, graph.SerializeToString())
        return
    graph.set_rt_info(metadata.to_json(), METADATA_KEY)
    with tempfile.TemporaryDirectory() as directory:
        temporary_path = Path(directory) / "model.xml"
        try:
            openvino.save_model(graph, temporary_path, compress_to_fp16=False)
        except RuntimeError as error:
            raise UserError(
                f"{temporary_path} cannot be written ({summarize_error(error)}). Free some disk space, or set TMPDIR."
            ) from None
        copy_export(temporary_path, path)


def list_export_files(path: Path) -> list[Path]:
    """The files of the export at `path`, with `path` itself last."""
    return [path.with_suffix(".bin"), path] if path.suffix == ".xml" else [path]


def copy_export(source: Path, target: Path) -> None:
    """Copy all of an export's files or none. A graph never exists beside the weights of another."""
    with ExitStack() as stack:  # unwinds in reverse, so the weights are moved into place first
        for source_path, target_path in zip(
            list_export_files(source)[::-1], list_export_files(target)[::-1], strict=True
        ):
            shutil.copyfile(source_path, stack.enter_context(stage_file(target_path)))
        target.unlink(missing_ok=True)
