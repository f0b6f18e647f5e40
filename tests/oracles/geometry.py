"""Cells, edges and regions. A cell is (column, row), and an edge is a pair of cells."""

from functools import cache

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


@cache
def cells_of(cols, rows):
    return tuple((col, row) for row in range(rows) for col in range(cols))


@cache
def edges_of(cols, rows):
    """Those between left and right neighbours, then those between upper and lower ones."""
    return (
        *(((col, row), (col + 1, row)) for col, row in cells_of(cols - 1, rows)),
        *(((col, row), (col, row + 1)) for col, row in cells_of(cols, rows - 1)),
    )


@cache
def around(cell):
    return tuple((cell[0] + across, cell[1] + down) for across, down in STEPS)


def touch(first, second):
    return abs(first[0] - second[0]) <= 1 and abs(first[1] - second[1]) <= 1


def first_cell(cells):
    return min(cells, key=lambda cell: cell[::-1])


def groups(nodes, neighbours=around):
    left, found = set(nodes), []
    while left:
        group, border = set(), {min(left)}
        while border:
            group |= border
            left -= border
            border = {other for node in border for other in neighbours(node) if other in left}
        found.append(frozenset(group))
    return found


def joined(nodes, pairs):
    """Whether the pairs tie all the nodes into one piece."""
    partners = {node: [] for node in nodes}
    for first, second in pairs:
        partners[first].append(second)
        partners[second].append(first)
    return len(groups(partners, partners.get)) == 1


def walls_between(regions, cols, rows):
    owner = {cell: region for region in regions for cell in region}
    return {(a, b) for a, b in edges_of(cols, rows) if owner[a] is not owner[b]}


def random_regions(rng, side, sizes, label=lambda cell: cell):
    """A square cut into pieces of these sizes, with no label twice in a piece."""
    while True:
        left, regions = set(cells_of(side, side)), []
        while left:
            region = {first_cell(left)}
            for _ in range(rng.choice(sizes) - 1):
                used = set(map(label, region))
                free = [c for cell in sorted(region) for c in around(cell) if c in left]
                if free := [cell for cell in free if label(cell) not in used]:
                    region.add(rng.choice(free))
            left -= region
            regions.append(frozenset(region))
        if all(len(region) in sizes for region in regions):
            return tuple(regions)
