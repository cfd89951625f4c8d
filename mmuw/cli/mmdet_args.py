"""`tools/train.py` and `tools/test.py`: our commands, with the flags of MMDetection's tools."""

import argparse
import tempfile
from pathlib import Path

from mmuw.cli import handle_user_errors, main
from mmuw.errors import UserError

_UNSUPPORTED_TEST_FLAGS = ("--show", "--show-dir", "--wait-time", "--out", "--tta", "--json-prefix", "--deploy")


def _build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(allow_abbrev=False, add_help=False)
    parser.add_argument("--cfg-options", nargs="+", action="extend", default=[])
    parser.add_argument("--launcher", choices=("none", "pytorch"))  # torchrun is recognised without it
    parser.add_argument("--local_rank", "--local-rank")
    return parser


def run_train_tool() -> None:
    parser = _build_parser()
    parser.add_argument("--amp", action="store_true")
    parser.add_argument("--auto-scale-lr", action="store_true")
    parser.add_argument("--resume", nargs="?", const="auto")
    flags, arguments = parser.parse_known_args()
    if flags.resume:
        arguments += ["--resume"] if flags.resume == "auto" else ["--resume-from", flags.resume]
    overrides = flags.cfg_options
    if flags.amp:
        overrides.append("optim_wrapper.type=None")  # automatic: mixed precision on CUDA, float32 on a CPU
    if flags.auto_scale_lr:
        overrides.append("auto_scale_lr.enable=True")
    main(["train", *arguments, *(f"--set={override}" for override in overrides)])


def run_test_tool() -> None:
    """A checkpoint has its own architecture and input size, so the config supplies the data and the NMS threshold."""
    parser = _build_parser()
    parser.add_argument("config")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--work-dir")  # nothing is written
    flags, arguments = parser.parse_known_args()
    from mmuw.engine.config_loader import parse_overrides
    from mmuw.engine.test_config import prepare_test

    with handle_user_errors(), tempfile.TemporaryDirectory() as directory:
        for flag in _UNSUPPORTED_TEST_FLAGS:
            if any(argument.partition("=")[0] == flag for argument in arguments):
                raise UserError(
                    f"{flag} is not supported. `mmuw detect` draws and saves detections, and MMDetection's own "
                    "test.py accepts a run's config.py and last.pth."
                )
        has_data = any(argument.partition("=")[0] == "--data" for argument in arguments)
        overrides = parse_overrides(flags.cfg_options)
        model, data_arguments = prepare_test(flags.config, overrides, flags.checkpoint, Path(directory), has_data)
        main(["test", str(model), *data_arguments, *arguments])
