import re
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).parent


class BuildWithPth(build_py):
    """Put `mmuw_ops.pth` at the top of site-packages: see `mmuw/utils/compat/mmcv_ext_finder.py`."""

    def run(self) -> None:
        super().run()
        top = self.get_finalized_command("install").install_lib if self.editable_mode else self.build_lib
        self.copy_file("mmuw_ops.pth", str(Path(top) / "mmuw_ops.pth"))


setup(
    name="mmuw",
    version=re.findall(r'__version__ = "(.+)"', (ROOT / "mmuw/__init__.py").read_text())[0],
    description="Find and count animals in underwater images and video: an MMDetection plugin",
    long_description=(ROOT / "README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="GPL-3.0-only",
    python_requires=">=3.14",
    packages=[*find_packages(include=["mmuw*"]), "mmuw.configs"],
    package_dir={"mmuw": "mmuw", "mmuw.configs": "configs"},
    package_data={
        "mmuw": ["py.typed", "weights/*", "visualization/templates/*", "review/static/*"],
        "mmuw.configs": ["*/*.py"],
    },
    install_requires=(ROOT / "requirements.txt").read_text().splitlines(),
    extras_require={
        "dev": ["pytest", "hypothesis", "httpx", "playwright", "ruff", "mypy", "types-PyYAML", "import-linter"]
    },
    entry_points={"console_scripts": ["mmuw = mmuw.cli:main"]},
    cmdclass={"build_py": BuildWithPth},
)
