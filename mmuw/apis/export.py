"""`mmuw export`."""

import tempfile
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from mmuw.apis.benchmark import subsample_paths, time_stages
from mmuw.apis.int8 import quantize_export
from mmuw.datasets.splits import read_splits
from mmuw.errors import UserError
from mmuw.fileio.files import check_output_path, is_occupied
from mmuw.fileio.output_directory import open_output_directory
from mmuw.inference.detector import Detector
from mmuw.inference.export.exporter import FloatExport, export_float
from mmuw.inference.export.serialization import copy_export, list_export_files
from mmuw.inference.model_file import EXPORT_SUFFIXES, locate_model, read_metadata
from mmuw.structures.dataset import Dataset

FORMAT_SUFFIXES = {"onnx": ".onnx", "openvino": ".xml"}
CALIBRATION_IMAGE_COUNT = 128
_TIMED_IMAGE_COUNT = 4


def export_model(
    model: Path | None, export_format: str, output: Path, int8_data: Path | None = None, classes: str | None = None
) -> dict[str, Any]:
    """Export `model`, and return the content of `--json`.

    Args:
        export_format: `onnx` or `openvino`.
        output: a new file, or a directory for `model.onnx` or `model.xml`.
        int8_data: a data set. If given, the export is INT8, calibrated on its training split.
        classes: the `--classes` selection for `int8_data`.
    """
    model_path = locate_model(model)
    suffix = FORMAT_SUFFIXES[export_format]
    if output.suffix in EXPORT_SUFFIXES and output.suffix != suffix:
        raise UserError(f"{output}: an {export_format} export is a {suffix} file, or a directory.")
    if model_path.suffix in EXPORT_SUFFIXES:
        raise UserError(f"{model_path} is an export already. Name its run or model.safetensors.")
    output_path = output if output.suffix == suffix else output / f"model{suffix}"
    for path in list_export_files(output_path):
        check_output_path(path)

    # An export can also be added to an existing directory, such as its run's, which keeps its own record.
    directory_guard: AbstractContextManager[object] = nullcontext()
    if output != output_path and not is_occupied(output):
        options = {"--format": export_format, "--data": int8_data and str(int8_data)}
        directory_guard = open_output_directory(output, "export", inputs=[model_path], options=options)
    with directory_guard:
        if int8_data is None:
            return _describe_export(export_float(model_path, output_path), output_path)
        dataset = read_splits(int8_data, classes).remap_labels(read_metadata(model_path).classes)
        return _export_int8(model_path, output_path, dataset)


def _describe_export(export: FloatExport, path: Path) -> dict[str, Any]:
    return {"file": str(path), "box_error_px": export.box_error_px, "confidence_error": export.confidence_error}


def _export_int8(model_path: Path, output_path: Path, dataset: Dataset) -> dict[str, Any]:
    calibration_paths = [sample.path for sample in dataset.get_split("train").samples]
    validation = dataset.get_split("val")
    timed_paths = subsample_paths([sample.path for sample in validation.samples], _TIMED_IMAGE_COUNT)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as directory:
        float_path = Path(directory) / f"float{output_path.suffix}"
        int8_path = Path(directory) / f"int8{output_path.suffix}"
        export = export_float(model_path, float_path)
        report = quantize_export(export, float_path, int8_path, calibration_paths, validation, CALIBRATION_IMAGE_COUNT)
        result = _describe_export(export, output_path)
        for name, path, scores in (("float", float_path, report.float_scores), ("int8", int8_path, report.int8_scores)):
            result |= {
                f"{name}_ap": scores.ap,
                f"{name}_recall": scores.recall,
                f"{name}_counts": scores.counts,
                f"{name}_count_error": scores.count_error,
                f"{name}_fps": time_stages(Detector(path), timed_paths, 2)["fps"],
            }
        copy_export(int8_path, output_path)
    ap_loss = report.float_scores.ap - report.int8_scores.ap
    return result | {"ap_loss": ap_loss, "int8_thresholds": report.changed_thresholds}
