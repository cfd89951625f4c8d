"""The options of `mmuw count --format`."""

from pathlib import Path
from typing import Annotated, Literal

from mmuw.cli.options import create_option

_PANEL = "Publishing"

PublishFormat = Annotated[
    Literal["checkem", "dwc"] | None,
    create_option("Also write tables for CheckEM, or Darwin Core for OBIS.", "--format", rich_help_panel=_PANEL),
]
MetadataPath = Annotated[
    Path | None,
    create_option("A table of each transect's position, date and depth.", "--metadata", rich_help_panel=_PANEL),
]
TaxaPath = Annotated[
    Path | None,
    create_option("A table of each class's family, genus and species.", "--taxa", rich_help_panel=_PANEL),
]
Campaign = Annotated[
    str | None, create_option("The campaign id. Default: the sheet's campaignid.", "--campaign", rich_help_panel=_PANEL)
]
PublishMeasure = Annotated[
    Literal["max_n", "individuals"] | None,
    create_option(
        "The count to publish. Default: individuals for a moving camera, else max_n.",
        "--measure",
        rich_help_panel=_PANEL,
    ),
]
