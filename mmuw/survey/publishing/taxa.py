"""The taxon of each class, from the user's `--taxa` table. A class name alone is not taken for a scientific name."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mmuw.errors import UserError
from mmuw.fileio.delimited import TableRow, TableSchema, read_table
from mmuw.structures.class_names import get_class_key, normalize_name

TAXA_COLUMNS = ["class", "family", "genus", "species", "scientificName", "scientificNameID", "exclude"]
_SCHEMA = TableSchema({column: [column.lower()] for column in TAXA_COLUMNS}, required=[("class",)])
_BINOMIAL = re.compile(r"([A-Z][a-z]+) ([a-z][a-z0-9.-]+)")
_FAMILY_AND_BINOMIAL = re.compile(rf"([A-Z][a-z]+idae)(?: {_BINOMIAL.pattern})?")
_UNIDENTIFIED_SPECIES = re.compile(r"(spp?\.? ?\d*|unknown)?", re.IGNORECASE)


@dataclass(frozen=True)
class Taxon:
    """The fields are empty where the user has not given them. `species` is the specific epithet."""

    family: str = ""
    genus: str = ""
    species: str = ""
    stated_name: str = ""
    name_id: str = ""
    is_excluded: bool = False

    @property
    def scientific_name(self) -> str:
        """The stated name, or else the name of the lowest identified rank. OBIS takes no `spp` in a name."""
        if self.stated_name:
            return re.sub(r" spp?\.? ?\d*$", "", self.stated_name)
        if self.genus.casefold() in ("", "unknown"):
            return "" if self.family.casefold() == "unknown" else self.family
        return self.genus if _UNIDENTIFIED_SPECIES.fullmatch(self.species) else f"{self.genus} {self.species}"


def read_taxa(path: Path) -> dict[str, Taxon]:
    """Return the taxa by `get_class_key`."""
    taxa: dict[str, Taxon] = {}

    def add_row(row: TableRow) -> None:
        class_name = row.get_text("class")
        if not class_name or get_class_key(class_name) in taxa:
            raise UserError(f"the class {class_name!r} is empty or repeated. Give each class one row.")
        family, genus, species, name, name_id, exclude = (
            normalize_name(row.get_text(column)) if row.has_value(column) else "" for column in TAXA_COLUMNS[1:]
        )
        if exclude.casefold() not in ("", "yes", "no", "true", "false"):
            raise UserError(f"exclude is {exclude!r}; expected yes, no or an empty cell.")
        if binomial := _BINOMIAL.fullmatch(species) or (not species and _BINOMIAL.fullmatch(name)):
            genus, species = genus or binomial[1], binomial[2]
        if name_id.isdecimal():  # an AphiaID of WoRMS
            name_id = f"urn:lsid:marinespecies.org:taxname:{name_id}"
        is_excluded = exclude.casefold() in ("yes", "true")
        taxa[get_class_key(class_name)] = Taxon(family, genus, species, name, name_id, is_excluded)

    read_table(path, _SCHEMA).parse_rows(add_row)
    return taxa


def find_taxon(class_name: str, taxa: Mapping[str, Taxon]) -> Taxon:
    """Return the class's row of `taxa`. Only a name that starts with a family, as in `Labridae Coris julis`, needs
    none: `Sea pen` has the form of a binomial too."""
    if taxon := taxa.get(get_class_key(class_name)):
        return taxon
    match = _FAMILY_AND_BINOMIAL.fullmatch(class_name.replace("_", " "))
    return Taxon(match[1], match[2] or "", match[3] or "") if match else Taxon()


def build_taxa_form_row(class_name: str, taxon: Taxon) -> list[str]:
    """Return the cells of `TAXA_COLUMNS`. For the user to check, a name in binomial form is split."""
    if taxon == Taxon() and (binomial := _BINOMIAL.fullmatch(class_name.replace("_", " "))):
        taxon = Taxon(genus=binomial[1], species=binomial[2])
    names = [taxon.family, taxon.genus, taxon.species, taxon.stated_name, taxon.name_id]
    return [class_name, *names, "yes" if taxon.is_excluded else ""]
