"""The codings of puzz.link URLs and of Tatham's game IDs. An item of None is an empty place."""

from itertools import groupby
from string import ascii_lowercase, digits

from oracles.case import UNKNOWN
from oracles.geometry import edges_of

BASE_36 = digits + ascii_lowercase


def url(game, *parts):
    return "/".join([f"https://puzz.link/p?{game}", *map(str, parts)])


def with_gaps(items, spell, shortest, between=""):
    """Empties are counted in letters, from `shortest` for one up to z."""
    letters, text = ascii_lowercase[ascii_lowercase.index(shortest) :], ""
    for empty, run in groupby(items, lambda item: item is None):
        if empty:
            full, rest = divmod(len(list(run)), len(letters))
            text += "z" * full + (letters[rest - 1] if rest else "")
        else:
            text += between.join(map(spell, run))
    return text


def hexadecimal(clue):
    return "." if clue == UNKNOWN else f"{clue:x}" if clue < 16 else f"-{clue:02x}"


def numbers(items):
    return with_gaps(items, hexadecimal, "g")


def small_numbers(items):
    """A number swallows up to two empties, even past the end of the board."""
    left, packed = list(items), []
    while left:
        item = left.pop(0)
        if isinstance(item, int):
            swallowed = ([other is None for other in [*left, None, None][:2]] + [False]).index(False)
            del left[:swallowed]
            item += 5 * swallowed
        packed.append(item)
    return numbers(packed)


def packed_digits(values, base, group):
    padded = [*values] + [0] * (-len(values) % group)
    chunks = ["".join(map(str, padded[start : start + group])) for start in range(0, len(padded), group)]
    return "".join(BASE_36[int(chunk, base)] for chunk in chunks)


def wall_bits(walls, cols, rows):
    bits, upright = [int(edge in walls) for edge in edges_of(cols, rows)], (cols - 1) * rows
    return packed_digits(bits[:upright], 2, 5) + packed_digits(bits[upright:], 2, 5)


def runs(items, spell=str):
    return with_gaps(items, spell, "a")


def solo_grid(items):
    return with_gaps(items, str, "a", between="_")


def gaps_before(flags):
    """The number of false flags before each true one, and before the end."""
    return [len(gap) for gap in "".join("x" if flag else "." for flag in flags).split("x")]


def gap_letters(flags):
    return "".join("z" * (gap // 25) + f"_{ascii_lowercase}"[gap % 25] for gap in gaps_before(flags))


def blocks(walls, side):
    edges, upright = edges_of(side, side), side * (side - 1)
    return gap_letters(edge in walls for edge in (*edges[:upright], *sorted(edges[upright:])))


def counted(text):
    """Keen's shorthand for a character that comes three times or more."""
    repeats = [(letter, len(list(run))) for letter, run in groupby(text)]
    return "".join(f"{letter}{times}" if times > 2 else letter * times for letter, times in repeats)
