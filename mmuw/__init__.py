"""Find and count animals in underwater images and video."""

from typing import TYPE_CHECKING, Any

from mmuw.utils.compat import mmcv_ext_finder, stdlib, telemetry

if TYPE_CHECKING:
    from mmuw.inference.detector import Detector

__version__ = "0.2.0.dev0"
__all__ = ["Detector"]

mmcv_ext_finder.install_finder()
stdlib.restore_find_loader()
telemetry.disable_telemetry()


def __getattr__(name: str) -> Any:
    if name != "Detector":
        raise AttributeError(f"module 'mmuw' has no attribute {name!r}")
    from mmuw.inference.detector import Detector

    return Detector
