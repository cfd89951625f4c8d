"""The last step of training: saving a run's model in the form that is fastest on a CPU."""

import statistics
import tempfile
import time
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from mmuw.errors import UserError, summarize_error
from mmuw.fileio.images import read_image
from mmuw.inference.backend_factory import get_optimized_path, supports_fast_int8
from mmuw.inference.backends.base import Backend
from mmuw.inference.backends.exported import open_export
from mmuw.inference.model_file import locate_model, read_metadata
from mmuw.structures.dataset import Dataset
from mmuw.utils.progress import print_status

if TYPE_CHECKING:
    from mmuw.apis.int8 import QuantizationReport

CALIBRATION_IMAGE_COUNT = 32
MAX_VALIDATION_IMAGES = 200
MIN_VALIDATION_BOXES = 50  # fewer cannot show that INT8 keeps the accuracy
MIN_SPEEDUP = 1.1
MAX_AP_LOSS = 0.01
MAX_RECALL_LOSS = 0.02
MAX_COUNT_ERROR_GAIN = 0.02
_TIMING_ROUNDS = 9
_MIN_TIMING_SECONDS = 0.1  # the CPU clock of Windows ticks every 16 ms


def optimize_run(run: Path, train_dataset: Dataset, val_dataset: Dataset) -> str | None:
    """Write `model.openvino.xml` and `.bin` beside the model file, from which `Detector(run)` starts without torch.

    They are INT8 if that is faster and keeps the AP, the recall and the counts on `val_dataset`; otherwise float32.
    They are ignored once the model file changes. A failure is reported and not raised, since the run is still usable.

    Args:
        run: a run directory or a model file.
        train_dataset: images on which to calibrate.
        val_dataset: labelled images, with the model's class ids.

    Returns:
        The precision, or None if nothing was written.
    """
    model_path = locate_model(run)
    if read_metadata(model_path).test_pipeline is not None or find_spec("openvino") is None:
        return None
    from mmuw.inference.export.exporter import export_float
    from mmuw.inference.export.serialization import copy_export

    print_status("Optimising the model for the CPU.")
    optimized_path = get_optimized_path(model_path)
    try:
        export = export_float(model_path, optimized_path)
        validation = _subsample_dataset(val_dataset)
        if (reason := _find_reason_to_skip_int8(export.graph, validation)) is None:
            from mmuw.apis.int8 import quantize_export

            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as directory:
                int8_path = Path(directory) / "int8.xml"
                calibration_paths = [sample.path for sample in train_dataset.samples]
                report = quantize_export(
                    export, optimized_path, int8_path, calibration_paths, validation, CALIBRATION_IMAGE_COUNT
                )
                speedup = measure_speedup(optimized_path, int8_path, read_image(validation.samples[0].path))
                if (reason := find_reason_to_reject_int8(report, speedup)) is None:
                    copy_export(int8_path, optimized_path)
                    aps = f"{100 * report.int8_scores.ap:.1f} against {100 * report.float_scores.ap:.1f}"
                    print_status(f"On a CPU the model runs in INT8, {speedup:.1f} times as fast, with AP {aps}.")
                    return "int8"
    except (UserError, OSError, RuntimeError) as error:
        print_status(f"The model could not be optimised for the CPU: {summarize_error(error)}")
        return None
    print_status(f"On a CPU the model runs in float32: {reason}.")
    return "float32"


def _subsample_dataset(dataset: Dataset) -> Dataset:
    indices = np.random.default_rng(0).permutation(len(dataset.samples))[:MAX_VALIDATION_IMAGES]
    return replace(dataset, samples=[dataset.samples[index] for index in sorted(indices)])


def _find_reason_to_skip_int8(graph: object, validation: Dataset) -> str | None:
    from mmuw.inference.export.quantization import is_int8_candidate

    if not supports_fast_int8():
        return "INT8 is only known to be faster on x86"
    if not is_int8_candidate(graph):
        return "INT8 is slower with its layers"
    if (box_count := int(validation.count_boxes().sum())) < MIN_VALIDATION_BOXES:
        return f"{box_count} validation boxes are too few to check INT8"
    return None


def find_reason_to_reject_int8(report: "QuantizationReport", speedup: float) -> str | None:
    """Why INT8 should not be used, or None if it should."""
    reference, quantized = report.float_scores, report.int8_scores
    if speedup < MIN_SPEEDUP:
        return f"INT8 is only {speedup:.2f} times as fast"
    if quantized.ap < reference.ap - MAX_AP_LOSS:
        return f"INT8 lowers AP from {100 * reference.ap:.1f} to {100 * quantized.ap:.1f}"
    if quantized.recall < reference.recall - MAX_RECALL_LOSS:
        return f"INT8 lowers recall from {reference.recall:.1%} to {quantized.recall:.1%}"
    if quantized.count_error > reference.count_error + MAX_COUNT_ERROR_GAIN:
        return f"INT8 raises the count error from {reference.count_error:.1%} to {quantized.count_error:.1%}"
    return None


def measure_speedup(float_path: Path, int8_path: Path, image: np.ndarray) -> float:
    """The median ratio of the two networks' CPU times on one thread. They alternate, since a CPU's speed drifts."""
    backends = [open_export(path, threads=1, use_cache=False) for path in (float_path, int8_path)]
    batch, _ = backends[0].preprocess_image(image, backends[0].metadata.size)

    def measure_seconds(backend: Backend) -> float:
        backend.run_network(batch)
        start_time = time.process_time()
        call_count = 0
        while (elapsed_seconds := time.process_time() - start_time) < _MIN_TIMING_SECONDS:
            backend.run_network(batch)
            call_count += 1
        return elapsed_seconds / call_count

    return statistics.median(measure_seconds(backends[0]) / measure_seconds(backends[1]) for _ in range(_TIMING_ROUNDS))
