"""Self-contained pages: all text is escaped, images are embedded, and nothing may run or be fetched."""

import base64
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined


def to_data_uri(content: bytes, image_format: str = "jpeg") -> str:
    """Return the `src` of an embedded image."""
    return f"data:image/{image_format};base64,{base64.b64encode(content).decode()}"


def format_time(seconds: float | None) -> str:
    """Return `M:SS.s` or `H:MM:SS.s`; an empty string for None."""
    if seconds is None:
        return ""
    total_minutes, second = divmod(round(seconds, 1), 60)
    hour, minute = divmod(int(total_minutes), 60)
    return f"{hour}:{minute:02}:{second:04.1f}" if hour else f"{minute}:{second:04.1f}"


_TEMPLATES = Environment(
    loader=PackageLoader("mmuw.visualization"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)
_TEMPLATES.filters |= {"data_uri": to_data_uri, "clock": format_time}


def render_template(template: str, **values: Any) -> str:
    """Render the file `template` of `templates/` with `values`."""
    return _TEMPLATES.get_template(template).render(values)
