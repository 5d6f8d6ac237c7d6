"""Decides who speaks during one match, when, and with which line."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from tablegui.company.expressions import Expression
from tablegui.company.heard import REMEMBERED, RESTED, Heard
from tablegui.company.lines import Line, repertoire
from tablegui.company.occasions import Occasion, Topic, Urge, closing_occasions, topics_in
from tablegui.company.reactions import closing_faces, face, faces_at
from tablegui.company.remarks import Remark, fields_for, who
from tablegui.company.sayings import Saying
from tablegui.company.seats import Seats, own_seat
from tablegui.company.sight import Sight, Standing
from tablegui.core.game import Family, Game


class _Manner(NamedTuple):
    # The chance that a topic is taken up, the first time.
    chances: Mapping[Urge, float]
    reply: float
    # The chance that the other party to a big moment has a word too.
    retort: float
    closing_words: int


_MANNERS = {
    "off": _Manner({}, reply=0, retort=0, closing_words=0),
    "quiet": _Manner(
        {Urge.FAIR: 0.15, Urge.STRONG: 0.35, Urge.SURE: 1}, reply=0.25, retort=0, closing_words=1
    ),
    "chatty": _Manner(
        {Urge.IDLE: 0.45, Urge.SLIGHT: 0.5, Urge.FAIR: 0.9, Urge.STRONG: 0.85, Urge.SURE: 1},
        reply=0.85,
        retort=0.45,
        closing_words=2,
    ),
}
# So many plays must have passed in silence.
_GAPS = {Urge.IDLE: 4, Urge.SLIGHT: 6, Urge.FAIR: 3, Urge.STRONG: 2, Urge.SURE: 0}
# Someone may make small talk at a new deal, and after every so many silent plays.
_LULL = 18
# Each time that a topic has been taken up, its chance is multiplied by this.
_TIRING = {Urge.IDLE: 0.7, Urge.SLIGHT: 0.55, Urge.FAIR: 0.9, Urge.STRONG: 0.65, Urge.SURE: 0.7}
# A line made for this very game, figure or person is so much likelier than one that always fits.
_APT = 4
# A line that would start the same exchange over again, and the last speaker, are so much less so.
_HARPING, _JUST_SPOKE = 0.1, 0.3
_TALKATIVE = {"auntie": 1.3, "uncle": 1.15, "grandpa": 0.55}
_PIECES = {Family.DICE: "dice", Family.DOMINOES: "tiles"}


@dataclass(frozen=True)
class Response:
    faces: Mapping[int, Expression] = field(default_factory=dict)
    # To be said one after another.
    remarks: Sequence[Remark] = ()


class Conversation:
    def __init__(
        self, game: Game, seats: Seats, standing: Standing, heard: Heard, rng: Random
    ) -> None:
        self._game = game
        self._seats = seats
        self._standing = standing
        self._heard = heard
        self._rng = rng
        self._player = own_seat(seats)
        self._regulars = {n: seat.regular for n, seat in enumerate(seats) if seat.regular}
        # One of `preferences.TALK`.
        self.talk = "chatty"
        self.player_named = False
        self._silent_plays = 0
        self._between_hands = False
        self._raised: Counter[str] = Counter()
        self._opened: set[str] = set()
        self._last_speaker: int | None = None
        self._last_topic = ""

    def greet(self, met: Container[str], beat_player: Mapping[str, bool]) -> Response:
        """Before the first move. Those in `met` have already played with the player today.

        `beat_player` says of a regular whether they, or else the player, won their last match.
        """
        occasions = []
        for seat, regular in self._regulars.items():
            names = ["again" if regular.id in met else "hello"]
            if self._game.id in regular.favourite_games:
                names.append("favourite")
            if regular.id in beat_player and regular.id not in met:
                names.append("last-time.won" if beat_player[regular.id] else "last-time.lost")
            occasions += [Occasion(name, seat, self._player) for name in names]
        smiles = dict.fromkeys(self._regulars, Expression.PLEASED)
        return Response(smiles, self._take_up(occasions))

    def welcome_back(self) -> Response:
        return Response(remarks=self._take_up(self._for_anyone("back", self._player)))

    def see(self, sight: Sight) -> Response:
        self._standing = sight.standing
        self._silent_plays += sight.stirred
        remarks = self._remark_on([*topics_in(sight), *self._small_talk(sight)])
        under_way = sight.stirred and not sight.mid_move
        self._between_hands = sight.finished or (self._between_hands and not under_way)
        return Response(faces_at(sight, self._seats), remarks)

    def wait(self) -> Response:
        """The player has been thinking for a long time. It is mentioned once in a match."""
        remarks = []
        if not self._raised["waiting"]:
            remarks = self._take_up(self._for_anyone("waiting", self._player))
            self._raised["waiting"] += len(remarks)
        return Response({self._player: Expression.THINKING}, remarks)

    def hear(self, saying: Saying, players_turn: bool) -> Response:
        facts = frozenset({"your-turn"} if players_turn else ())
        name = f"answer.{saying.id}"
        occasions = [Occasion(name, seat, self._player, facts=facts) for seat in self._regulars]
        remarks = self._take_up(occasions, rested=0)
        seat = remarks[0].seat if remarks else self._rng.choice(list(self._regulars))
        faces = {self._player: saying.face, seat: face(self._seats[seat], saying.taken)}
        return Response(faces, remarks)

    def close(self) -> Response:
        """The match's end has been seen, and its ceremony begins."""
        remarks: list[Remark] = []
        for occasions in closing_occasions(self._standing, self._player):
            if len(remarks) < _MANNERS[self.talk].closing_words:
                spoken = {remark.seat for remark in remarks}
                unspoken = [each for each in occasions if each.speaker not in spoken]
                remarks += self._take_up(unspoken, RESTED if remarks else 0)
        return Response(closing_faces(self._standing, self._seats), remarks)

    def _for_anyone(self, name: str, by: int | None = None) -> list[Occasion]:
        return [Occasion(name, seat, by) for seat in self._regulars if seat != by]

    def _small_talk(self, sight: Sight) -> list[Topic]:
        new_deal = self._between_hands and self._last_topic != "idle"
        lull = new_deal or self._silent_plays % _LULL == 0
        if lull and sight.stirred and not (sight.moments or sight.finished or sight.mid_move):
            return [Topic("idle", Urge.IDLE, self._for_anyone("idle"))]
        return []

    def _remark_on(self, topics: Iterable[Topic]) -> list[Remark]:
        chances = _MANNERS[self.talk].chances
        for topic in topics:
            chance = chances.get(topic.urge, 0) * _TIRING[topic.urge] ** self._raised[topic.name]
            keen = self._silent_plays >= _GAPS[topic.urge] and self._rng.random() < chance
            if keen and (remarks := self._take_up(topic.occasions)):
                self._raised[topic.name] += 1
                self._last_topic = topic.name
                return remarks + self._retort(topic, remarks)
        return []

    def _retort(self, topic: Topic, remarks: Sequence[Remark]) -> list[Remark]:
        if len(remarks) > 1 or topic.urge < Urge.STRONG:
            return []
        addressed = remarks[0].occasion.addressee
        answers = [each for each in topic.occasions if each.speaker == addressed]
        return self._take_up(answers) if self._rng.random() < _MANNERS[self.talk].retort else []

    def _take_up(self, occasions: Sequence[Occasion], rested: int = RESTED) -> list[Remark]:
        """A remark and the replies to it, or none if nobody has anything fresh to say."""
        remark = self._choose(occasions, rested) if self.talk != "off" else None
        if remark is None:
            return []
        self._heard.add(remark.line.key)
        self._silent_plays, self._last_speaker = 0, remark.seat
        if not remark.line.opens:
            return [remark]
        self._opened.add(remark.line.opens)
        if self._rng.random() < _MANNERS[self.talk].reply:
            replies = self._for_anyone(f"reply.{remark.line.opens}", remark.seat)
            return [remark, *self._take_up(replies)]
        return [remark]

    def _choose(self, occasions: Sequence[Occasion], rested: int) -> Remark | None:
        remarks, weights = [], []
        for occasion in occasions:
            lines = [line for line in self._fitting(occasion) if self._is_fresh(line, rested)]
            if lines:
                (line,) = self._rng.choices(lines, [self._appeal(line) for line in lines])
                remarks.append(Remark(occasion, line, self._seats, self.player_named))
                weights.append(occasion.weight * self._appeal(line) * self._keenness(occasion))
        return self._rng.choices(remarks, weights)[0] if remarks else None

    def _fitting(self, occasion: Occasion) -> list[Line]:
        if occasion.speaker not in self._regulars:
            return []
        lines = repertoire(self._regulars[occasion.speaker].id).lines.get(occasion.name, ())
        facts = self._facts(occasion)
        fields = fields_for(occasion, self._seats, self.player_named)
        return [line for line in lines if line.fits(facts, fields)]

    def _is_fresh(self, line: Line, rested: int) -> bool:
        return line.key not in self._heard.in_match and self._heard.age(line.key) >= rested

    def _appeal(self, line: Line) -> float:
        staleness = (self._heard.age(line.key) + 1) / (REMEMBERED + 1)
        apt = any(":" in fact or fact == "your-turn" for fact in line.when)
        return staleness**3 * (_APT if apt else 1) * (_HARPING if line.opens in self._opened else 1)

    def _keenness(self, occasion: Occasion) -> float:
        keenness = _TALKATIVE.get(who(self._seats[occasion.speaker]), 1)
        return keenness * (_JUST_SPOKE if occasion.speaker == self._last_speaker else 1)

    def _facts(self, occasion: Occasion) -> set[str]:
        """All that a line's `when` and `unless` may ask about."""
        standing, seats = self._standing, self._seats
        facts = {*occasion.facts, _PIECES.get(self._game.family, "cards"), f"game:{self._game.id}"}
        facts |= {f"with:{regular.id}" for regular in self._regulars.values()}
        if occasion.addressee is not None:
            facts.add(f"you:{who(seats[occasion.addressee])}")
        holds = {
            "crowd": len(seats) > 2,
            "leading": standing.leader == occasion.speaker,
            "last": standing.last == occasion.speaker,
        }
        return facts | {fact for fact, true in holds.items() if true}
