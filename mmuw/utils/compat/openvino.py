"""`import openvino` also imports its model converter and that one's telemetry, which is most of the time it takes.

The package carries on without the converter if that cannot be imported, so it is hidden for the moment.
"""

import sys
from typing import Any

_CONVERTER = "openvino.tools.ovc"
_hidden = "openvino" not in sys.modules
if _hidden:
    sys.modules[_CONVERTER] = None  # type: ignore[assignment]
import openvino  # noqa: E402


def convert_model(*args: Any, **kwargs: Any) -> Any:
    from openvino.tools.ovc import convert_model

    return convert_model(*args, **kwargs)


if _hidden:
    del sys.modules[_CONVERTER]
    openvino.convert_model = convert_model
