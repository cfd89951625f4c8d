"""mmengine and mmcv call `pkgutil.find_loader`, which Python 3.14 removed. Both only compare its result with None."""

import importlib.util
import pkgutil


def restore_find_loader() -> None:
    vars(pkgutil).setdefault("find_loader", importlib.util.find_spec)
