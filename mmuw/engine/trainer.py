"""Starting and resuming a run."""

import os
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from mmuw.datasets.digests import is_format1_digest, matches_digest
from mmuw.datasets.image_cache import IMAGE_CACHE
from mmuw.datasets.image_dataset import read_cached_splits, read_config_dataset
from mmuw.datasets.near_duplicates import compute_descriptors
from mmuw.datasets.splits import describe_uncovered_classes
from mmuw.datasets.teacher_labels import TEACHER_LABELS_NAME, write_teacher_labels
from mmuw.engine import distillation
from mmuw.engine.config_builder import build_training_config
from mmuw.engine.config_loader import apply_overrides, get_data_config, read_config
from mmuw.engine.model_config import has_frozen_encoder, is_native_model
from mmuw.engine.options import TrainingOptions
from mmuw.engine.pretrained import PretrainedWeights, read_pretrained
from mmuw.engine.resume import check_same_options, read_stored_config
from mmuw.engine.run_directory import CHECKPOINT_NAME, is_finished
from mmuw.engine.runner import Runner, build_runner
from mmuw.errors import UserError
from mmuw.fileio.output_directory import open_output_directory
from mmuw.inference.detector import Detector
from mmuw.inference.model_file import EXPORT_SUFFIXES, locate_model, read_metadata
from mmuw.structures.dataset import Dataset
from mmuw.utils.config_dict import get_type_name, iter_dicts
from mmuw.utils.device import select_device
from mmuw.utils.progress import print_status

Cfg = dict[str, Any]


def train_model(
    options: TrainingOptions, work_dir: Path, resume: bool | Path = False, device: str | None = None
) -> Runner:
    """Train into `work_dir`.

    Args:
        resume: continue from this checkpoint. True takes the run's latest, or starts the run if it has none yet.
    """
    work_dir = work_dir.absolute()
    checkpoint = resume.absolute() if isinstance(resume, Path) else work_dir / CHECKPOINT_NAME
    read_cached_splits.cache_clear()
    with _open_run_directory(work_dir, bool(resume)):
        pretrained = None
        if isinstance(resume, Path) or (resume and checkpoint.is_file()):
            config = _prepare_resumed_run(checkpoint, options)
        elif resume and not (options.config or options.data):
            raise UserError(f"{work_dir} has no checkpoint yet. Repeat the run's whole command, with --resume.")
        else:
            config, pretrained = _prepare_new_run(options, work_dir, device)
            device = device or config.get("device")
        runner = build_runner(config, work_dir, device)
        runner.pretrained = pretrained
        try:
            runner.train()
        finally:
            IMAGE_CACHE.clear()
    return runner


def ensure_finished_run(options: TrainingOptions, directory: Path, device: str | None) -> None:
    """Train or resume the run in `directory`. If it has finished, check that it had the same options and data."""
    if not is_finished(directory):
        print_status(f"Training {directory.name}.")
        train_model(options, directory, resume=True, device=device)
        return
    training = read_metadata(locate_model(directory)).training
    check_same_options(training["asked"], options.to_dict(), directory)
    data_config = dict(source=_format_sources(options.sources), choice=options.classes)
    data = read_config_dataset(data_config | dict(as_format1=is_format1_digest(training["data"])))
    if not matches_digest(data, training["data"]):
        raise UserError(f"{directory} was trained on other data. Choose another --out.")


def _is_first_process() -> bool:
    return os.environ.get("RANK", "0") == "0"


def _open_run_directory(work_dir: Path, resume: bool) -> AbstractContextManager[Any]:
    if not _is_first_process():
        return nullcontext()
    return open_output_directory(
        work_dir,
        "train",
        resume=resume,
        is_legacy_output=lambda path: (path / CHECKPOINT_NAME).is_file(),
        hint="Continue that run with --resume, or choose another --work-dir.",
    )


def _prepare_new_run(
    options: TrainingOptions, work_dir: Path, device: str | None
) -> tuple[Cfg, PretrainedWeights | None]:
    source, pretrained = _read_source_config(options)
    data_config: Cfg = dict(source=options.sources) if options.sources else get_data_config(source)
    options = replace(options, classes=options.classes or data_config.get("choice"))
    data_config |= dict(source=_format_sources(data_config["source"]), choice=options.classes)
    if options.absent:
        data_config["absent"] = options.absent
    if options.teacher:
        data_config["allow_unlabelled"] = True
    data = _read_data(data_config)
    config = build_training_config(source, data, data_config, options, pretrained)

    train = data.get_split("train")
    unlabelled = frozenset[int]().union(*(sample.unlabelled_classes for sample in train.samples))
    if options.teacher:
        class_names = (source.get("mmuw") or {}).get("teacher_classes")
        unlabelled -= _add_teacher(config, options.teacher, class_names, train, work_dir, device)
    if unlabelled and get_type_name(config["train_dataloader"].get("collate_fn") or {}) != "collate_crops":
        names = ",".join(data.classes[label] for label in sorted(unlabelled))
        raise UserError(
            f"Some sources do not label {names}, and this config would train those as background there.\n"
            f"Use one of mmuw's own models with --crops, add a --teacher, or state --absent {names}."
        )
    return config, pretrained


def _read_source_config(options: TrainingOptions) -> tuple[Cfg, PretrainedWeights | None]:
    """Without a config, the pretrained model's own architecture is trained, by the recipe of a bundled model."""
    config = read_config(options.config, options.overrides) if options.config else {}
    default = config.get("load_from") or (config.get("mmuw") or {}).get("pretrained") if config else "bundled"
    name = options.pretrained or default
    pretrained = None if name in (None, "none") else read_pretrained(name)
    if config:
        return config, pretrained
    metadata = pretrained.metadata if pretrained else None
    config = read_config("uw_dino" if metadata and has_frozen_encoder(metadata.architecture) else "uw_edge")
    if metadata and is_native_model(metadata.architecture):
        config["model"] = metadata.architecture | dict(backbone=dict(metadata.architecture["backbone"]))
        config["model"]["backbone"].pop("frozen_stages", None)
        config["mmuw"]["anchors"] = False
        config["val_dataloader"]["dataset"]["pipeline"][1].update(size=metadata.size, square=metadata.square)
    return apply_overrides(config, options.overrides), pretrained


def _add_teacher(
    config: Cfg, model: str, class_names: list[str] | None, train: Dataset, work_dir: Path, device: str | None
) -> frozenset[int]:
    """Label the training images, and distil online where that is fast. Returns the classes that are labelled."""
    teacher = Detector(model, device=device)
    labels = distillation.label_with_teacher(teacher, train, class_names)
    write_teacher_labels(work_dir / TEACHER_LABELS_NAME, labels)
    config["train_dataloader"]["dataset"]["teacher_labels"] = str(work_dir / TEACHER_LABELS_NAME)
    path = locate_model(model).absolute()
    can_distil = path.suffix not in EXPORT_SUFFIXES and distillation.has_same_grid(
        teacher.metadata.architecture, config["model"]
    )
    is_stated = any(get_type_name(hook) == "DistillationHook" for hook in config["custom_hooks"])
    if can_distil and not is_stated and select_device(device) != "cpu":
        config["custom_hooks"].insert(0, dict(type="mmuw.DistillationHook", teacher=str(path)))
    return labels.labels


def _prepare_resumed_run(checkpoint: Path, options: TrainingOptions) -> Cfg:
    config = read_stored_config(checkpoint, options)
    dataset = config["train_dataloader"]["dataset"]
    source = _format_sources(options.sources or dataset["source"])
    for name in ("train_dataloader", "val_dataloader", "test_dataloader"):
        for each in iter_dicts(config[name]):
            if "source" in each:
                each.update(source=source, as_format1=is_format1_digest(config["mmuw"]["data"]))
    if "teacher_labels" in dataset:
        dataset["teacher_labels"] = str(checkpoint.with_name(TEACHER_LABELS_NAME))
    data = _read_data(dataset)
    if not matches_digest(data, config["mmuw"]["data"]):
        raise UserError(
            f"{data.source} has other labels or images than the run in {checkpoint.parent} began with.\n"
            f"Start a new run from its weights instead: --pretrained {checkpoint.parent}"
        )
    return config


def _format_sources(sources: Any) -> str | list[str]:
    paths = [os.path.abspath(path) for path in ([sources] if isinstance(sources, str) else sources)]
    return paths if len(paths) > 1 else paths[0]


def _read_data(data_config: Cfg) -> Dataset:
    data = read_config_dataset(data_config)
    train, val = data.get_split("train"), data.get_split("val")
    if unreadable := compute_descriptors(train.samples + val.samples)[1]:
        raise UserError(str(unreadable[0]))
    if not any(len(sample.get_targets()[1]) for sample in val.samples):
        raise UserError(f"{data.source}: the validation images have no labelled object. Try `mmuw split`.")
    if _is_first_process():
        counts = f"{len(train.samples)} training and {len(val.samples)} validation images"
        print_status(f"{counts} of {', '.join(data.classes)}.")
        for message in describe_uncovered_classes(data):
            print_status(message)
        if data.problems:
            print_status(f"`mmuw check` lists {len(data.problems)} small problem(s), such as {data.problems[0]}")
    return data
