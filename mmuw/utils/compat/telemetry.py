"""OpenVINO, NNCF, ONNX Runtime and the Hugging Face client all report usage unless told not to."""

import os


def disable_telemetry() -> None:
    os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
