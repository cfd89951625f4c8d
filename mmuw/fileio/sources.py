"""Expanding the sources that a user names: files, directories, cameras and URLs."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit, urlunsplit

from mmuw.errors import UserError
from mmuw.fileio.files import list_files
from mmuw.fileio.images import is_image
from mmuw.utils.progress import print_status

VIDEO_SUFFIXES = frozenset(
    [".mp4", ".mov", ".m4v", ".3gp", ".3g2", ".avi", ".mkv", ".webm", ".ogv", ".wmv", ".asf", ".mxf", ".flv", ".dv"]
    + [".mts", ".m2ts", ".m2t", ".ts", ".mpg", ".mpeg", ".m2v", ".mod", ".tod", ".vob"]
    + [".h264", ".264", ".h265", ".265", ".hevc", ".mjpeg", ".mjpg", ".y4m"]
)
RAW_PHOTO_SUFFIXES = frozenset([".dng", ".cr2", ".cr3", ".nef", ".arw", ".orf", ".rw2", ".raf", ".gpr", ".pef", ".srw"])
# Labels, notes and cameras' previews, which a user does not expect to be searched.
_SIDECAR_SUFFIXES = frozenset(
    [".txt", ".csv", ".tsv", ".json", ".xml", ".yaml", ".yml", ".md", ".html", ".xlsx", ".pdf", ".log", ".cache"]
    + [".lrv", ".lrf", ".thm", ".srt", ".xmp", ".aae", ".moi", ".db", ".ini"]
)


def is_url(source: str) -> bool:
    return re.match(r"[a-z][a-z0-9+]+://", source) is not None


def is_camera(source: str) -> bool:
    return source.isdecimal() and not Path(source).exists()


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES


def redact_source(source: Path | str) -> str:
    """A source's name for messages and results. A URL loses its credentials and its query, which may hold a token."""
    if not (isinstance(source, str) and is_url(source)):
        return str(source)
    try:
        url = urlsplit(source)
    except ValueError:
        raise UserError(f"The {source.partition(':')[0]} URL has an invalid host.") from None
    return urlunsplit((url.scheme, url.netloc.rpartition("@")[2], url.path, "", ""))


def split_numeric_parts(name: str) -> list[str | int]:
    """A sort key that puts `img2` before `img10`, which is the order in which DIVE numbers images."""
    parts = re.split(r"(\d+)", name)
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def expand_sources(sources: Iterable[str | Path], include_images: bool = True) -> list[Path | str]:
    """Return files as Paths, and cameras and URLs as strings, each once.

    A directory is replaced by the videos below it and, with `include_images`, the images. Its other files are reported.
    """
    expanded: list[Path | str] = []
    for source in map(str, sources):
        path = Path(source)
        if is_url(source) or is_camera(source):
            expanded.append(source)
        elif not (source and path.exists()):
            raise UserError(f"{source or repr(source)}: no such file or directory.")
        elif path.is_dir():
            expanded += _list_media_files(path, include_images)
        elif path.suffix.lower() in RAW_PHOTO_SUFFIXES:
            raise UserError(f"{path}: raw photos cannot be read. Export it as JPEG or TIFF.")
        else:
            expanded.append(path)
    unique: dict[Path | str, Path | str] = {}
    for item in expanded:
        unique.setdefault(item.parent.resolve() / item.name if isinstance(item, Path) else item, item)
    return list(unique.values())


def _list_media_files(directory: Path, include_images: bool) -> list[Path]:
    media_paths = []
    skipped_counts = Counter[str]()
    for path in list_files(directory):
        if is_video(path) or (include_images and is_image(path)):
            media_paths.append(path)
        elif path.suffix.lower() not in _SIDECAR_SUFFIXES:
            skipped_counts[path.suffix.lower() or "without a suffix"] += 1
    expected = "images or videos" if include_images else "videos"
    skipped = ", ".join(f"{count} {suffix}" for suffix, count in skipped_counts.most_common(8))
    if not media_paths:
        raise UserError(f"{directory} holds no {expected}" + (f", only other files: {skipped}." if skipped else "."))
    if skipped:
        print_status(f"{directory}: skipped files that are not supported {expected}: {skipped}.")
    return media_paths
