"""The painter of each kind of prop. Most import their game, so each is imported when needed."""

from typing import Any

from tablegui.core.table import Prop
from tablegui.ui.table.props.art import PropArt


def art_for(prop: Prop) -> type[PropArt[Any]]:
    match prop.kind:
        case "bid_sheet":
            from tablegui.ui.table.props.bid_sheet import BidSheetArt

            return BidSheetArt
        case "bomb_track":
            from tablegui.ui.table.props.bomb_track import BombTrackArt

            return BombTrackArt
        case "called_rank":
            from tablegui.ui.table.props.called_rank import CalledRankArt

            return CalledRankArt
        case "counter":
            from tablegui.ui.table.props.counter import CounterArt

            return CounterArt
        case "dice_ranking":
            from tablegui.ui.table.props.dice_ranking import DiceRankingArt

            return DiceRankingArt
        case "glasses":
            from tablegui.ui.table.props.glasses import GlassesArt

            return GlassesArt
        case "notice":
            from tablegui.ui.table.props.notice import NoticeArt

            return NoticeArt
        case "pai_gow_splits":
            from tablegui.ui.table.props.pai_gow_splits import SplitsArt

            return SplitsArt
        case "placard":
            from tablegui.ui.table.props.placard import PlacardArt

            return PlacardArt
        case "ranking_chart":
            from tablegui.ui.table.props.ranking_chart import RankingChartArt

            return RankingChartArt
        case "row_tag":
            from tablegui.ui.table.props.row_tag import RowTagArt

            return RowTagArt
        case "serving":
            from tablegui.ui.table.props.glasses import ServingArt

            return ServingArt
        case "shared_cup":
            from tablegui.ui.table.props.shared_cup import SharedCupArt

            return SharedCupArt
        case "sic_bo_layout":
            from tablegui.ui.table.props.sic_bo_layout import SicBoLayoutArt

            return SicBoLayoutArt
        case "sic_bo_road":
            from tablegui.ui.table.props.sic_bo_road import SicBoRoadArt

            return SicBoRoadArt
        case "signboard":
            from tablegui.ui.table.props.signboard import SignboardArt

            return SignboardArt
        case "slap_stack":
            from tablegui.ui.table.props.slap_stack import SlapStackArt

            return SlapStackArt
        case "suit_sign":
            from tablegui.ui.table.props.suit_sign import SuitSignArt

            return SuitSignArt
        case "tile_ladder":
            from tablegui.ui.table.props.tile_ladder import TileLadderArt

            return TileLadderArt
        case "trick_tally":
            from tablegui.ui.table.props.trick_tally import TrickTallyArt

            return TrickTallyArt
    raise LookupError(f"nothing paints a {prop.kind}")
