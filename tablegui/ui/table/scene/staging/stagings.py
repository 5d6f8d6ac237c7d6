"""Writes the act for a billing: its deed's staging, its name and its seal."""

from collections.abc import Callable, Container, Iterator

from tablegui.core.moments import Deed
from tablegui.ui.style.text import translate
from tablegui.ui.table.scene.staging import blows, flourishes, fortunes, mishaps, titles
from tablegui.ui.table.scene.staging.act import Act

STAGINGS: dict[Deed, Callable[[Act], None]] = {
    Deed.BOMB: blows.bomb,
    Deed.STRIKE: blows.strike,
    Deed.CATCH: blows.catch,
    Deed.FALSE_ALARM: blows.false_alarm,
    Deed.STUCK: mishaps.stuck,
    Deed.BUST: mishaps.bust,
    Deed.DRINK: mishaps.drink,
    Deed.ESCAPE: mishaps.escape,
    Deed.HAUL: fortunes.haul,
    Deed.JACKPOT: fortunes.jackpot,
    Deed.SWEEP: fortunes.sweep,
    Deed.BULLSEYE: fortunes.bullseye,
    Deed.DARE: fortunes.dare,
    Deed.NEARLY_OUT: fortunes.nearly_out,
    Deed.OUT: fortunes.out,
}


def write(act: Act, called: Container[str]) -> Iterator[None]:
    """In short steps. A small moment doesn't repeat what its doer has `called` in a bubble."""
    billing, names = act.billing, act.snapshot.names
    sealed = translate(billing.seal, names) if billing.seal else ""
    if billing.moment:
        STAGINGS[billing.moment.highlight.deed](act)
    else:
        flourishes.single_out(act, act.by, 0, billing.beats)
    yield
    if sealed:
        yield from titles.seal(act, sealed)
    if billing.moment:
        name = translate(billing.moment.highlight.name, names)
        if name != sealed and not (act.small and name in called):
            titles.ribbon(act, name)
