"""Exporting a model. Each export is compared with the checkpoint before it is kept."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch

from mmuw.datasets.synthetic import draw_scene
from mmuw.errors import UserError
from mmuw.fileio.files import hash_file
from mmuw.inference.backends.exported import check_onnxruntime, open_export
from mmuw.inference.export.serialization import convert_to_graph, copy_export, save_graph
from mmuw.inference.metadata import ModelMetadata
from mmuw.inference.model_file import load_model
from mmuw.models.fusion import FusedDetector

MAX_BOX_ERROR_PX = 0.5
MAX_CONFIDENCE_ERROR = 0.01
_CHECKED_IMAGE_SIZES = ((640, 300), (300, 640), (333, 251))
_CHECKED_BOX_COUNT = 100  # the most confident of each image


class FloatExport(NamedTuple):
    """A float32 graph, and its largest differences from the checkpoint."""

    graph: Any
    metadata: ModelMetadata
    box_error_px: float
    confidence_error: float


def export_float(model_path: Path, output_path: Path) -> FloatExport:
    """Convert the model file at `model_path`, and write it to `output_path`, which ends in `.xml` or `.onnx`."""
    if output_path.suffix == ".onnx":
        check_onnxruntime()  # it verifies the export
    model, metadata = load_model(model_path)
    if metadata.test_pipeline is not None:
        raise UserError(f"{model_path} has parts from mmdet or mmyolo, which mmuw does not export. MMDeploy does.")
    metadata = replace(metadata, source_sha256=hash_file(model_path))
    graph = convert_to_graph(FusedDetector(model).merge_branches(), output_path.suffix)
    with tempfile.TemporaryDirectory() as directory:
        candidate_path = Path(directory) / f"model{output_path.suffix}"
        save_graph(graph, metadata, candidate_path)
        box_error, confidence_error = _measure_errors(model, candidate_path)
        if not (box_error <= MAX_BOX_ERROR_PX and confidence_error <= MAX_CONFIDENCE_ERROR):
            raise UserError(
                f"The export of {model_path} differs from it by {box_error:.2g} px and {confidence_error:.2g} "
                "confidence, so it was not kept."
            )
        copy_export(candidate_path, output_path)
    return FloatExport(graph, metadata, box_error, confidence_error)


@torch.no_grad()
def _measure_errors(model: Any, export_path: Path) -> tuple[float, float]:
    """The largest box and confidence differences from the unfused `model`, on a wide, a tall and an odd-sized image."""
    backend = open_export(export_path, use_cache=False)
    errors = []
    for seed, (width, height) in enumerate(_CHECKED_IMAGE_SIZES):
        batch, scale = backend.preprocess_image(draw_scene(width, height, 6, seed)[0], backend.metadata.size)
        inputs = model.data_preprocessor({"inputs": [torch.from_numpy(batch[0]).permute(2, 0, 1)]})["inputs"]
        expected_boxes, expected_scores = (output[0].numpy() for output in model.bbox_head.decode(model(inputs)))
        boxes, scores = (output[0] for output in backend.run_network(batch))
        rows = np.argsort(-expected_scores.max(1))[:_CHECKED_BOX_COUNT]
        long_side = max(batch.shape)
        box_errors = np.abs(expected_boxes[rows].clip(0, long_side) - boxes[rows].clip(0, long_side)) / min(scale)
        errors.append((box_errors.max(), np.abs(expected_scores - scores).max()))
    box_error, confidence_error = np.max(errors, 0).tolist()
    return box_error, confidence_error
