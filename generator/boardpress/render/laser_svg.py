"""Scene to the plain SVG that every laser program reads: paths in groups, and nothing to inherit."""

import json
from collections.abc import Mapping
from xml.etree.ElementTree import SubElement, indent

from boardpress.render.svg import number, path_data, serialised, svg_root
from boardpress.scene import Group, Path, Scene, walk


def to_laser_svg(page: Scene, metadata: Mapping[str, object]) -> bytes:
    """`page` holds a group of paths for each operation."""
    root = svg_root(page.width, page.height)
    SubElement(root, "metadata").text = json.dumps(metadata)
    for item, _ in walk(page.items):
        if isinstance(item, Group):
            group = SubElement(root, "g", id=item.role)
        elif isinstance(item, Path):
            paint = {"fill": item.style.fill or "none", "stroke": item.style.stroke or "none"}
            if item.style.stroke:
                paint["stroke-width"] = number(item.style.width, 6)
            SubElement(group, "path", paint, d=path_data(item.strokes))
    indent(root, "")
    return serialised(root)
