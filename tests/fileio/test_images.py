from pathlib import Path

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image

from mmuw.datasets.synthetic import draw_scene
from mmuw.errors import UserError
from mmuw.fileio.images import convert_pil_image, count_image_frames, read_image, read_image_header
from tests.helpers import run_python, write_file

SCENE = cv2.GaussianBlur(draw_scene(160, 120, 5, 0)[0], (5, 5), 0)
SCENE[:16, :32] = 255
# The inverse of the transform that each EXIF orientation requests.
STORED_TRANSFORMS = {
    1: lambda image: image,
    2: np.fliplr,
    3: lambda image: np.rot90(image, 2),
    4: np.flipud,
    5: lambda image: image.swapaxes(0, 1),
    6: np.rot90,
    7: lambda image: np.rot90(image, 2).swapaxes(0, 1),
    8: lambda image: np.rot90(image, -1),
}


def compute_mean_error(actual, expected):
    assert actual.shape == expected.shape
    return np.abs(actual.astype(int) - expected).mean()


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".webp", ".avif", ".heic"])
def test_every_orientation_is_read_upright(suffix):
    pillow_heif.register_heif_opener()
    path = Path(f"a{suffix}")
    for orientation, transform in STORED_TRANSFORMS.items():
        exif = Image.Exif()
        exif[274] = orientation
        options = {} if suffix == ".tif" else {"quality": 90}
        Image.fromarray(transform(SCENE)[..., ::-1]).save(path, exif=exif.tobytes(), **options)
        assert read_image_header(path)[:2] == (160, 120), orientation
        assert compute_mean_error(read_image(path), SCENE) < 3, orientation


def test_a_tiled_heic_is_read_whole_even_under_a_jpeg_name():
    pillow_heif.from_pillow(Image.fromarray(SCENE[..., ::-1])).save("a.heic", quality=90, tile_size=64)
    assert b"grid" in Path("a.heic").read_bytes()
    Path("a.heic").rename("a.jpg")
    script = "import cv2, pathlib, mmuw.fileio.images as m; cv2.imwrite('b.png', m.read_image(pathlib.Path('a.jpg')))"
    assert run_python("-c", script).code == 0
    assert compute_mean_error(cv2.imread("b.png"), SCENE) < 3


@pytest.mark.parametrize("suffix", [".tif", ".png"])
@pytest.mark.parametrize("factor", [1, 4, 16, 64, 256, 257])
def test_every_sensor_depth_gives_the_8_bit_image(suffix, factor):
    cv2.imwrite(f"a{suffix}", SCENE.astype(np.uint16) * factor)
    assert np.array_equal(read_image(Path(f"a{suffix}")), SCENE)


@pytest.mark.parametrize("mode", ["L", "P", "RGBA", "CMYK", "I;16", "F"])
def test_every_pil_mode_is_converted(mode):
    grey = SCENE[..., 1]
    deep_pixels = {"I;16": grey.astype(np.uint16) * 16, "F": grey / np.float32(255)}
    image = Image.fromarray(deep_pixels[mode]) if mode in deep_pixels else Image.fromarray(grey).convert(mode)
    assert np.array_equal(convert_pil_image(image), cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR))


def test_only_a_jpeg_is_reduced():
    for name in ("a.jpg", "a.png"):
        cv2.imwrite(name, SCENE)
    assert [read_image(Path("a.jpg"), side).shape[1] for side in (20, 21, 80, 81)] == [20, 40, 80, 160]
    assert read_image(Path("a.png"), 20).shape[1] == 160


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".avif", ".heic"])
def test_a_truncated_image_is_refused(suffix):
    pillow_heif.register_heif_opener()
    path = Path(f"a{suffix}")
    Image.fromarray(SCENE).save(path)
    write_file(path, path.read_bytes()[: path.stat().st_size * 2 // 3])
    with pytest.raises(UserError, match=path.name):
        read_image(path)


def test_the_pages_of_a_tiff_are_counted():
    Image.fromarray(SCENE).save("a.tif", append_images=[Image.fromarray(SCENE)] * 2, save_all=True)
    assert count_image_frames(Path("a.tif")) == 3
