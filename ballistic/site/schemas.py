"""Writes the schemas that let an editor complete and check a rulebook's YAML."""

import json
from pathlib import Path

from ballistic.core.edition import SECTIONS, Edition
from ballistic.core.names import slug
from ballistic.core.schema import overlay_schema, section_schema
from ballistic.garage.schema import car_schema


def write_schemas(folder: Path, edition: Edition, data: Path) -> None:
    sections = [name for name in SECTIONS if name != "cars"]
    schemas = {slug(name): section_schema(name, whole=not (data / slug(name)).is_dir()) for name in sections}
    schemas |= {"car": car_schema(edition), "house-rules": overlay_schema(edition)}
    folder.mkdir(parents=True, exist_ok=True)
    for name, schema in schemas.items():
        (folder / f"{name}.json").write_text(json.dumps(schema, separators=(",", ":")), "utf-8")
