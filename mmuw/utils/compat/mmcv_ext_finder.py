"""Serve `mmcv_ext.py` as `mmcv._ext`, which mmcv-lite lacks and mmdet imports at start.

The finder goes last on `sys.meta_path`, so a compiled mmcv wins. Upstream's tools import mmdet before any plugin, so
`mmuw_ops.pth` adds it at interpreter start too; `install_finder` covers a bare PYTHONPATH, which has no `.pth`.
"""

import os
import sys
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location


def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
    if name != "mmcv._ext":
        return None
    return spec_from_file_location(name, os.path.join(os.path.dirname(__file__), "mmcv_ext.py"))


def install_finder() -> None:
    sys.meta_path.append(sys.modules[__name__])
