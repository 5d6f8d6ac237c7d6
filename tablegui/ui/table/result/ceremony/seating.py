"""Moves the table's seats to the podium, so that talk and focus find each face there."""

from dataclasses import replace

from tablegui.core.table import Table
from tablegui.ui.table.layout.places import Layout
from tablegui.ui.table.layout.plate_shapes import PlateParts
from tablegui.ui.table.result.ceremony.panel import Ceremony
from tablegui.ui.table.scene.snapshot import Snapshot


def on_the_podium(snapshot: Snapshot, ceremony: Ceremony) -> Snapshot:
    units = snapshot.look.units
    layout = Layout(snapshot.layout.arrangement)
    layout.plates = {seat: units(face) for seat, face in sorted(ceremony.faces.items())}
    layout.plate_parts = {seat: PlateParts.face_alone(face) for seat, face in layout.plates.items()}
    # Bubbles keep off these two.
    layout.sheet, layout.bar = units(ceremony.podium), units(ceremony.heading)
    layout.status = layout.bar
    return replace(snapshot, table=Table(()), layout=layout)
