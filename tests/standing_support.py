"""Histories to be ranked, and a ladder that doesn't depend on the arena."""

import json

from tablegui.progress.standing.ladder import Ladder

LADDER = Ladder((-0.5, 0.0, 0.5))
WON, LOST = [9, -1, -3, -5], [-9, 5, 3, 1]


def keep(folder, when, *hands, game="big-two", rules=None, **table):
    """Writes a record with scores and no moves."""
    totals = [sum(column) for column in zip(*hands, strict=True)]
    usual = {
        "id": f"match{when}",
        "levels": ["normal"] * len(totals),
        "saved": when,
        "scores": totals,
        "winners": [totals.index(max(totals))],
    }
    rounds = [{"scores": scores} for scores in hands]
    record = {"format": 1, "game": game, "seats": len(totals), "rules": rules, "rounds": rounds}
    record["table"] = usual | table
    path = folder / "history" / f"{game}.{when}-{record['table']['id']}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(record))
    return path
