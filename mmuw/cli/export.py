"""The export command."""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import BadParameter

from mmuw.cli.options import Classes, Json, MaybeData, ModelArgument, create_option
from mmuw.cli.output import print_json, print_table


def export_command(
    export_format: Annotated[Literal["onnx", "openvino"], create_option("The format.", "--format")],
    output: Annotated[Path, create_option("A new .onnx or .xml file, or a directory for it.", "--out")],
    model: ModelArgument = None,
    int8: Annotated[bool, create_option("Quantise, calibrated on --data.", "--int8")] = False,
    data: MaybeData = None,
    classes: Classes = None,
    as_json: Json = False,
) -> None:
    """Export a model to ONNX or OpenVINO, and check it."""
    if int8 != bool(data):
        raise BadParameter("--int8 and --data go together: INT8 is calibrated on your images.")
    from mmuw.apis.export import export_model

    result = export_model(model, export_format, output, data, classes)
    if as_json:
        return print_json(result)
    print(
        f"In float32 it is within {result['box_error_px']:.2g} px and {result['confidence_error']:.2g} confidence "
        "of the checkpoint."
    )
    if int8:
        _print_int8_report(result)
    print(f"Written to {result['file']}")


def _print_int8_report(result: dict[str, Any]) -> None:
    rows = [["Validation images", "float32", "INT8"]]
    for title, key in (("AP", "ap"), ("Recall", "recall"), ("Count error %", "count_error")):
        rows.append([title, f"{100 * result[f'float_{key}']:.1f}", f"{100 * result[f'int8_{key}']:.1f}"])
    for name, float_count in result["float_counts"].items():
        rows.append([f"Count of {name}", float_count, result["int8_counts"][name]])
    rows.append(["FPS on this machine", f"{result['float_fps']:.1f}", f"{result['int8_fps']:.1f}"])
    print_table(rows)
    print(f"INT8 loses {100 * result['ap_loss']:.2f} points of AP.")
    if result["int8_thresholds"]:
        thresholds = ", ".join(f"{name} {threshold:g}" for name, threshold in result["int8_thresholds"].items())
        print(f"To keep the counts, the export has its own thresholds: {thresholds}.")
