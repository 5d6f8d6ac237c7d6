"""How far apart two colours look, to usual eyes and to those that lack one kind of cone."""

from math import atan2, cos, degrees, exp, hypot, radians, sin, sqrt

from PySide6.QtGui import QColor

# On linear RGB. Machado, Oliveira and Fernandes (2009), at severity 1.
VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanope": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranope": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanope": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_TO_XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))


def _times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def _xyz(colour, vision):
    """As shares of white's."""
    encoded = QColor(colour).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in encoded]
    seen = [min(1, max(0, c)) for c in _times(VISIONS[vision], linear)]
    return [c / sum(row) for c, row in zip(_times(_TO_XYZ, seen), _TO_XYZ, strict=True)]


def _lab(colour, vision):
    x, y, z = (c ** (1 / 3) if c > 0.008856 else 7.787 * c + 16 / 116 for c in _xyz(colour, vision))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def contrast(ink, paper, vision):
    """WCAG's ratio."""
    darker, lighter = sorted(_xyz(each, vision)[1] for each in (ink, paper))
    return (lighter + 0.05) / (darker + 0.05)


def distance(first, second, vision):
    """CIEDE2000."""
    labs = [_lab(each, vision) for each in (first, second)]
    stretch = 1.5 - _vividness(sum(hypot(a, b) for _, a, b in labs) / 2) / 2
    (l1, c1, h1), (l2, c2, h2) = (
        (light, hypot(a * stretch, b), degrees(atan2(b, a * stretch))) for light, a, b in labs
    )
    turn = (h2 - h1 + 180) % 360 - 180
    off_grey, chroma, hue = (l1 + l2) / 2 - 50, (c1 + c2) / 2, (h1 + turn / 2) % 360
    waves = ((-0.17, hue - 30), (0.24, 2 * hue), (0.32, 3 * hue + 6), (-0.2, 4 * hue - 63))
    hue_weight = 1 + sum(height * cos(radians(angle)) for height, angle in waves)
    in_light = (l2 - l1) / (1 + 0.015 * off_grey**2 / sqrt(20 + off_grey**2))
    in_chroma = (c2 - c1) / (1 + 0.045 * chroma)
    in_hue = 2 * sqrt(c1 * c2) * sin(radians(turn / 2)) / (1 + 0.015 * chroma * hue_weight)
    rotation = -2 * _vividness(chroma) * sin(radians(60 * exp(-(((hue - 275) / 25) ** 2))))
    return sqrt(in_light**2 + in_chroma**2 + in_hue**2 + rotation * in_chroma * in_hue)


def _vividness(chroma):
    return sqrt(chroma**7 / (chroma**7 + 25**7))
