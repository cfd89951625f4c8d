import shutil
import sysconfig
import zipfile
from pathlib import Path

from mmuw.engine.config_loader import list_shipped_configs
from tests.helpers import ROOT, run_python, write_image


def test_a_wheel_holds_the_configs_the_weights_the_pages_and_the_stand_in():
    shutil.copytree(
        ROOT, "source", ignore=shutil.ignore_patterns(".*", "work_dirs", "data", "build", "tests", "__pycache__")
    )
    built = run_python("-c", "from setuptools import build_meta; build_meta.build_wheel('../dist')", cwd="source")
    assert built.code == 0, built.err
    zipfile.ZipFile(next(Path("dist").iterdir())).extractall("site")
    write_image("a.jpg")
    script = f"""
import os, site, sys
site.addsitedir("site"), sys.path.append({sysconfig.get_path("purelib")!r})
import mmcv._ext, mmuw
from mmuw.visualization.html import render_template
from mmuw.engine.config_loader import read_config, list_shipped_configs
print(mmuw.__file__.startswith(os.path.abspath("site")), len(list_shipped_configs()))
print(read_config("uw_yolov4_fiou_n")["model"]["neck"]["semi_ds"])
print(len(mmuw.Detector(device="cpu", conf=1e-4)("a.jpg")) > 0, "<h1>T" in render_template("base.html", title="T"))
"""
    result = run_python("-I", "-S", "-c", script)
    assert result.out.split() == ["True", str(len(list_shipped_configs())), "True", "True", "True"], result.err
