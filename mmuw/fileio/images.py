"""Reading and writing still images. In memory they are always upright, 8-bit and BGR."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from mmuw.errors import UserError
from mmuw.fileio.files import write_atomically
from mmuw.utils.resize import shrink_image

IMAGE_SUFFIXES = frozenset(
    [".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".bmp", ".tif", ".tiff", ".webp", ".gif", ".jp2"]
    + [".avif", ".heic", ".heif", ".hif", ".ppm", ".pgm", ".pnm"]
)
MAX_PIXELS = 2 * 89_478_485  # Pillow refuses to open a larger file
MAX_JPEG_SIDE = 65_500
JPEG_QUALITY = 90
SENSOR_BIT_DEPTHS = (8, 10, 12, 14, 16)
_TRANSPOSING_ORIENTATIONS = (5, 6, 7, 8)
_PILLOW_DECODED_FORMATS = ("HEIF", "AVIF")  # OpenCV has no HEIF decoder, and ignores AVIF's orientation
_REDUCED_READ_FLAGS = {8: cv2.IMREAD_REDUCED_COLOR_8, 4: cv2.IMREAD_REDUCED_COLOR_4, 2: cv2.IMREAD_REDUCED_COLOR_2}

cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)  # mmuw reports failures, with the file's name
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


class ImageHeader(NamedTuple):
    """An image's upright size, and the EXIF orientation (1 to 8) that makes it upright."""

    width: int
    height: int
    orientation: int


def is_image(path: Path) -> bool:
    return path.suffix.lower() in IMAGE_SUFFIXES


@contextmanager
def open_image(path: Path) -> Iterator[Image.Image]:
    """Open `path` with Pillow. Pillow's errors within the context become UserErrors."""
    try:
        try:
            image = Image.open(path)
        except UnidentifiedImageError:
            import pillow_heif  # imported only when needed; phones also save HEIF under a .jpg name

            pillow_heif.register_heif_opener()
            image = Image.open(path)
        with image:
            yield image
    except FileNotFoundError:
        raise UserError(f"{path}: no such file.") from None
    except PermissionError as error:
        raise UserError(f"{path}: {error.strerror}.") from None
    except Image.DecompressionBombError:
        raise UserError(f"{path}: over the limit of {MAX_PIXELS / 1e6:.0f} megapixels. Cut it into parts.") from None
    except Exception:  # the plugins of Pillow raise many exception types for a damaged file
        raise UserError(f"{path}: not a readable image. Replace or remove it.") from None


def read_image_header(path: Path) -> ImageHeader:
    with open_image(path) as image:
        width, height = image.size
        # getexif() would decode the whole of a PNG that has no EXIF in its header.
        has_exif = image.format != "PNG" or "exif" in image.info
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1) if has_exif else 1
        if orientation in _TRANSPOSING_ORIENTATIONS and image.format != "TIFF":  # Pillow transposes a TIFF's size
            width, height = height, width
    return ImageHeader(width, height, orientation)


def count_image_frames(path: Path) -> int:
    """The number of pages or animation frames. A JPEG's or HEIF's further images are previews, and do not count."""
    with open_image(path) as image:
        return 1 if image.format in ("MPO", "HEIF") else getattr(image, "n_frames", 1)


def read_image(path: Path, min_long_side: int | None = None) -> np.ndarray:
    """Decode the file's first image to (H, W, 3) BGR.

    Args:
        min_long_side: allows a JPEG to be decoded at 1/2, 1/4 or 1/8 of its size, which is faster, as long as its long
            side keeps this many pixels.
    """
    flags = cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH
    with open_image(path) as image:
        if image.format in _PILLOW_DECODED_FORMATS:
            return convert_pil_image(image)
        if min_long_side and image.format in ("JPEG", "MPO"):
            max_factor = max(image.size) / min_long_side
            flags = next((flag for factor, flag in _REDUCED_READ_FLAGS.items() if factor <= max_factor), flags)
        content = np.fromfile(path, np.uint8)
    try:
        pixels = cv2.imdecode(content, flags)
    except cv2.error:
        pixels = None
    if pixels is None:
        raise UserError(f"{path}: the image is damaged, truncated or in an unsupported encoding. Replace or remove it.")
    return convert_to_uint8(pixels)


def convert_pil_image(image: Image.Image) -> np.ndarray:
    """Convert a PIL image of any mode and EXIF orientation to upright (H, W, 3) BGR."""
    upright = ImageOps.exif_transpose(image)
    if upright.mode.startswith(("I", "F")):  # Pillow's own conversion clips these at 255
        return cv2.cvtColor(convert_to_uint8(np.asarray(upright)), cv2.COLOR_GRAY2BGR)
    return cv2.cvtColor(np.asarray(upright.convert("RGB")), cv2.COLOR_RGB2BGR)


def convert_to_uint8(pixels: np.ndarray) -> np.ndarray:
    """Scale deeper pixels to 8 bits.

    Cameras store 10, 12 or 14 bits in 16 without stating so. The depth is therefore taken to be the smallest that holds
    the maximum value. Floating-point values of at most about 1 are taken to range from 0 to 1.
    """
    if pixels.dtype == np.uint8:
        return pixels
    if pixels.dtype.kind != "u":
        pixels = np.nan_to_num(pixels).clip(0)
    max_value = float(pixels.max())
    if pixels.dtype.kind == "f" and max_value < 2:
        return (pixels * 255).round().clip(0, 255).astype(np.uint8)
    bit_depth = next((depth for depth in SENSOR_BIT_DEPTHS if max_value < 2**depth), int(max_value).bit_length())
    return (pixels // 2 ** (bit_depth - 8)).astype(np.uint8)


def encode_jpeg(image: np.ndarray) -> bytes:
    """Encode a BGR image, reduced if it is longer than JPEG allows."""
    image = shrink_image(image, MAX_JPEG_SIDE)
    return cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()


def write_jpeg(path: Path, image: np.ndarray) -> None:
    write_atomically(path, encode_jpeg(image))
