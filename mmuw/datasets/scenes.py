"""Grouping samples into scenes: sets of images that a split must keep on one side."""

import re
from collections.abc import Hashable, Iterable, Sequence
from pathlib import Path

import numpy as np

from mmuw.datasets.near_duplicates import compute_descriptors, find_near_duplicates
from mmuw.structures.dataset import Sample

_STILL_PREFIX = re.compile(r"(_?img|_?dsc[fn]?|image|photo|pic|picture|pxl|dji|scene|gopr)?")  # before a serial number


def get_original_stem(path: Path) -> str:
    """Return the stem in lower case, without the `_jpg.rf.HASH` that Roboflow appends."""
    return re.sub(r"_(jpe?g|png)\.rf\.\w+$", "", path.stem.lower())


def infer_video_name(path: Path) -> str | None:
    """Return the video that a frame's name indicates, as in `GOPR0293_1234.jpg` or `dive7_MOV-12_jpg.rf.0a1b.jpg`."""
    match = re.fullmatch(r"(.*?)(?:[-_ .]+f?|[-_ .]*frame[-_ ]?)\d+", get_original_stem(path))
    if match is None or (match[1] and _STILL_PREFIX.fullmatch(match[1])):
        return None
    if not match[1]:  # as in frame_0001.jpg, where the directory identifies the video
        return str(path.parent)
    return re.sub(r"^g(?:opr|[phx]\d\d)(\d{4})$", r"gopr\1", match[1])  # a GoPro's chapters are one recording


def get_video_keys(sample: Sample) -> list[str]:
    """Return the stated group and the inferred video name, where they exist."""
    return [key for key in (sample.group and sample.group.lower(), infer_video_name(sample.path)) if key]


def group_scenes(samples: Sequence[Sample], by_appearance: bool = True) -> np.ndarray:
    """Return (N,) scene indices, shared by the frames of a video and, with `by_appearance`, by near-duplicates."""
    from scipy.sparse import coo_array, csgraph

    first_index_by_key: dict[Hashable, int] = {}
    name_pairs = []
    for index, sample in enumerate(samples):
        # Roboflow's augmented copies of one image differ only in the hash after `.rf.`.
        keys: Iterable[Hashable] = get_video_keys(sample) or [
            (sample.path.parent, sample.path.name.partition(".rf.")[0])
        ]
        name_pairs += [(index, first_index_by_key.setdefault(key, index)) for key in keys]
    pairs = np.array(name_pairs)
    if by_appearance:
        pairs = np.concatenate([pairs, find_near_duplicates(compute_descriptors(samples)[0])])
    graph = coo_array((np.ones(len(pairs)), tuple(pairs.T)), shape=(len(samples), len(samples)))
    return csgraph.connected_components(graph, directed=False)[1]
