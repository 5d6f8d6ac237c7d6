"""One hand of Hearts or German Bridge, played move for move here and in OpenSpiel."""

from collections.abc import Callable
from random import Random

from benchmarks.arena.hands import deal_hand, move_at
from tablegui.core.moves import Move, make, make_set
from tablegui.core.pieces import DECK, Card

SIMULATIONS = 1000
# The exploration constant of OpenSpiel's own ISMCTS tests.
EXPLORATION = 5.0


def ismcts(seed: int):
    # Imported where it is used, so that the other games can be measured without it.
    import pyspiel

    return pyspiel.ISMCTSBot(
        seed, pyspiel.RandomRolloutEvaluator(1, seed), EXPLORATION, SIMULATIONS
    )


class Twins:
    """Our round and OpenSpiel's state, dealt alike."""

    def __init__(self, game_id: str, round, state) -> None:
        self.game_id, self.round, self.state = game_id, round, state
        # The two games spell a card's rank and suit in different orders.
        spelt = {frozenset(state.action_to_string(a)): a for a in state.legal_actions()}
        self.action = {card: spelt[frozenset(str(card))] for card in DECK}
        self.card = {action: card for card, action in self.action.items()}
        for cards in zip(*round.hands, strict=True):
            self.deal(*cards)

    def deal(self, *cards: Card) -> None:
        for card in cards:
            self.state.apply_action(self.action[card])

    def move_of(self, action: int) -> Move:
        return (
            make("play", self.card[action])
            if action in self.card
            else make("bid", action - len(DECK))
        )

    def play(self, seat: int, move: Move) -> None:
        self.round.apply(seat, move)
        if move.verb == "bid":
            self.state.apply_action(len(DECK) + move.number)
        self.deal(*move.cards)


def hearts(seed: int, number: int, classic: bool = False) -> Twins:
    import pyspiel

    round = deal_hand("hearts", 4, seed, number, moon="others", break_hearts=classic)
    game = pyspiel.load_game("hearts", {"must_break_hearts": classic, "qs_breaks_hearts": False})
    state = game.new_initial_state()
    state.apply_action(round.pass_steps)
    return Twins("hearts", round, state)


def german_bridge(seed: int, players: int, size: int) -> Twins:
    import pyspiel

    round = deal_hand("german-bridge", players, seed, size - 1)
    options = {"players": players, "num_tricks_fixed": size, "off_bid_penalty": True}
    state = pyspiel.load_game("oh_hell", options).new_initial_state()
    state.apply_action(size)
    state.apply_action(round.dealer)
    twins = Twins("german-bridge", round, state)
    twins.deal(round.turned.top)
    return twins


def _agree_throughout(twins: Twins, rng: Random) -> bool:
    round, state = twins.round, twins.state
    while not round.result:
        seat = round.to_act()[0]
        theirs = [twins.move_of(action) for action in state.legal_actions()]
        if getattr(round, "passing", False):
            ours = [make("play", card) for card in round.hands[seat]]
            move = make_set("give", rng.sample(round.hands[seat].pieces, 3))
        else:
            ours = round.legal(seat)
            move = rng.choice(ours)
        if state.current_player() != seat or set(ours) != set(theirs):
            return False
        twins.play(seat, move)
    return state.is_terminal()


def hearts_agrees(seed: int) -> bool:
    """Over the seeds, in every direction of passing and with both rules for leading hearts."""
    twins = hearts(seed, number=seed, classic=seed % 8 >= 4)
    if not _agree_throughout(twins, Random(seed)):
        return False
    return [26 - each for each in twins.state.returns()] == list(twins.round.result.scores)


def german_bridge_agrees(seed: int) -> bool:
    """OpenSpiel scores 10 + bid or -difference, which we square."""
    rng = Random(seed)
    players = rng.randint(3, 7)
    twins = german_bridge(seed, players, rng.randint(1, min(13, 51 // players)))
    if not _agree_throughout(twins, rng):
        return False
    squared = [10 + (r - 10) ** 2 if r >= 10 else -(r**2) for r in twins.state.returns()]
    return squared == list(twins.round.result.scores)


def lead_over_ismcts(deal: Callable[[], Twins], seed: int, level: str = "hard") -> float:
    """Our mean score less theirs, two against two, with the deal played from both sides."""
    lead = 0.0
    for side in (0, 1):
        twins, bot, rng = deal(), ismcts(seed), Random(seed)
        round = twins.round
        while not round.result:
            seat = round.to_act()[0]
            if seat % 2 == side:
                move = move_at(twins.game_id, round, seat, level, rng)
            elif getattr(round, "passing", False):
                # The bot crashes while passing.
                move = move_at(twins.game_id, round, seat, "normal", rng)
            elif len(legal := round.legal(seat)) == 1:
                move = legal[0]
            else:
                move = twins.move_of(bot.step(twins.state))
            twins.play(seat, move)
        scores = round.result.scores
        lead += (sum(scores[side::2]) - sum(scores[1 - side :: 2])) / 4
    return lead
