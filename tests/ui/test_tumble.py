"""Throws are checked with arithmetic of their own, from the four numbers of each quaternion."""

import itertools
import math
import random

import pytest

from tablegui.ui.art.tumble.orientation import resting
from tablegui.ui.art.tumble.slide import RATE
from tablegui.ui.art.tumble.throw import Pose, scatter, spill, throw

NORMALS = {1: (0, 0, 1), 6: (0, 0, -1), 2: (1, 0, 0), 5: (-1, 0, 0), 3: (0, 1, 0), 4: (0, -1, 0)}
BOWL, LARGE_BOWL = 5.2, 6.4


def poses(thrown, seconds):
    """Where the dice are so long after they leave the hand."""
    if seconds >= thrown.duration:
        return thrown.final
    step, share = divmod(seconds * RATE, 1)
    return [between(*track[int(step) : int(step) + 2], share) for track in thrown.tracks]


def between(one, other, share):
    place = (start + (end - start) * share for start, end in zip(one[:3], other[:3], strict=True))
    return Pose(*place, one.orientation.towards(other.orientation, share))


def cross(a, b):
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def rotate(quaternion, vector):
    w, *axis = quaternion
    once = cross(axis, vector)
    twice = cross(axis, once)
    return [v + 2 * w * a + 2 * b for v, a, b in zip(vector, once, twice, strict=True)]


def faces_up(orientation):
    return [face for face, normal in NORMALS.items() if rotate(orientation, normal)[2] > 1 - 1e-9]


def footprint(pose):
    corners = [rotate(pose.orientation, c) for c in itertools.product((-0.5, 0.5), repeat=3)]
    return [(pose.x + x, pose.y + y) for x, y, z in corners if z < 0]


def overlap(first, second):
    """Two squares are apart if their shadows on some line along a side are."""
    for square in (first, second):
        for corner in square[1:]:
            dx, dy = corner[0] - square[0][0], corner[1] - square[0][1]
            one, other = ([x * dx + y * dy for x, y in each] for each in (first, second))
            if max(one) <= min(other) + 1e-9 or max(other) <= min(one) + 1e-9:
                return False
    return True


def check_at_rest(poses, faces, floor):
    assert [faces_up(pose.orientation) for pose in poses] == [[face] for face in faces]
    assert all(pose.height == 0 for pose in poses)
    squares = [footprint(pose) for pose in poses]
    assert not any(overlap(*pair) for pair in itertools.combinations(squares, 2))
    assert all(math.hypot(x, y) <= floor / 2 for x, y in itertools.chain(*squares))


def seeded_throw(seed):
    rng = random.Random(seed)
    count = 1 + seed % 7
    faces = [rng.randint(1, 6) for _ in range(count)]
    floor = BOWL if count <= 4 else LARGE_BOWL
    fling = rng.choice([0j, complex(rng.uniform(-60, 60), rng.uniform(-60, 60))])
    return faces, floor, throw(faces, floor, rng, fling)


def test_the_overlap_check_tells_touching_corners_from_clear_ones():
    square = [(0, 0), (1, 0), (0, 1), (1, 1)]
    diamond = [(0, 0.5), (0.7, -0.2), (0.7, 1.2), (1.4, 0.5)]
    assert overlap(square, [(x + 0.95, y) for x, y in diamond])
    assert not overlap(square, [(x + 1.05, y) for x, y in diamond])


def test_a_thousand_throws_stop_on_their_faces_apart_and_inside():
    for seed in range(1000):
        faces, floor, thrown = seeded_throw(seed)
        assert 0.9 <= thrown.duration <= 1.3
        assert {len(track) - 1 for track in thrown.tracks} == {round(thrown.duration * RATE)}
        check_at_rest(thrown.final, faces, floor)


def test_dice_roll_from_under_the_cup_to_their_places_and_stop_square_on_their_faces():
    for seed in range(200):
        rng = random.Random(seed)
        faces = [rng.randint(1, 6) for _ in range(1 + seed % 8)]
        places = [complex(1.25 * (index - len(faces) / 2)) for index in range(len(faces))]
        thrown = spill(faces, places, rng)
        assert all((pose.x, pose.y) == (0, 0) for pose in poses(thrown, 0))
        check_at_rest(thrown.final, faces, floor=12)
        assert [complex(pose.x, pose.y) for pose in thrown.final] == places
        assert [pose.orientation for pose in thrown.final] == [resting(face) for face in faces]
        assert thrown.knocks[-1].time < thrown.duration < 0.75


def degrees_between(first, second):
    alignment = abs(sum(a * b for a, b in zip(first, second, strict=True)))
    return math.degrees(2 * math.acos(min(1, alignment)))


@pytest.mark.parametrize("seed", range(42))
def test_dice_tumble_without_a_jump_and_ease_to_a_stop(seed):
    *_, thrown = seeded_throw(seed)
    frames = [poses(thrown, frame / 120) for frame in range(round(thrown.duration * 120) + 1)]
    for track in zip(*frames, strict=True):
        pairs = list(itertools.pairwise(track))
        moves = [math.dist(a[:3], b[:3]) for a, b in pairs]
        turns = [degrees_between(a.orientation, b.orientation) for a, b in pairs]
        assert max(moves) < 0.3 and moves[-1] < 0.01
        assert max(turns) < 14 and turns[-1] < 0.5
        assert sum(turns) > 270
        assert min(pose.height for pose in track) >= 0


def test_the_path_gives_no_hint_of_the_faces():
    low, high = (throw([face] * 3, BOWL, random.Random(1)) for face in (1, 6))
    for one, other in zip(poses(low, 0.4), poses(high, 0.4), strict=True):
        assert one[:3] == pytest.approx(other[:3])


@pytest.mark.parametrize("fling", [20, -20, 20j, -1e6j])
def test_dice_set_off_the_way_they_are_flung(fling):
    thrown = throw([3], 12, random.Random(2), fling)
    (start,), (soon,) = poses(thrown, 0), poses(thrown, 0.1)
    along = (complex(soon.x - start.x, soon.y - start.y) / fling).real * abs(fling)
    assert 0.5 < along < 2


def test_knocks_come_in_order_and_die_away():
    thrown = throw([1, 2, 3, 4], BOWL, random.Random(3))
    times, strengths = zip(*thrown.knocks, strict=True)
    assert list(times) == sorted(set(times))
    assert times[0] >= 0 and times[-1] <= thrown.duration
    assert 0 < strengths[-1] < max(strengths) <= 1


@pytest.mark.parametrize("floor", [LARGE_BOWL, 4.4])
def test_scattered_dice_lie_apart_and_stay_put(floor):
    for seed in range(28):
        faces = [1 + (seed + index) % 6 for index in range(1 + seed % 7)]
        poses = scatter(faces, floor, seed)
        check_at_rest(poses, faces, floor)
        assert scatter(faces, floor, seed) == poses


def test_dice_with_no_room_to_scatter_stop_in_rows():
    floor, faces = 4.3, [1, 2, 3, 4, 5, 6, 1, 2, 3]
    final = throw(faces, floor, random.Random(4)).final
    check_at_rest(final, faces, floor)
    assert len({pose.y for pose in final}) == 3


@pytest.mark.parametrize("face", NORMALS)
def test_the_top_face_survives_a_twist_and_is_opposite_its_complement(face):
    lying = resting(face, 25)
    assert faces_up(lying) == [face]
    assert faces_up(lying.turned(0, 0, 1)) == [face]
    assert faces_up(lying.turned(math.pi, 0, 0)) == [7 - face]


def test_empty_and_impossible_throws():
    assert poses(throw([], BOWL, random.Random()), 0.5) == []
    with pytest.raises(ValueError, match="no face 7"):
        throw([7], BOWL, random.Random())
