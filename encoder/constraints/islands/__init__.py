"""A clue is the total area of the islands that touch it. `areas` is the constraint; the rest serve it.

Here a cell goes by its variable (cell + 1), which is true for land.
    port    a cell next to a clue
    shore   the cells next to a region that could be land and are not
    cap     the smallest clue next to a cell: no island through the cell is larger
    ladder  a number in unary: ladder[k] says "more than k"
"""
