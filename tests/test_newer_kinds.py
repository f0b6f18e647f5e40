"""The newer kinds against brute force, each board read from a link or a game ID."""

import random
from functools import cache
from itertools import islice, product

import pytest
from oracles import CORNERS, VARIANTS, cases
from pysat.solvers import Solver

import pencilsat
from pencilsat.encoder import checker


@pytest.fixture(params=VARIANTS)
def variant(request):
    return request.param


@cache
def loaded(variant):
    """Each case with its puzzle and text. Links and game IDs take turns where both can hold the board."""
    texts = [case.texts[index % len(case.texts)] for index, case in enumerate(cases(variant))]
    return [
        (case, pencilsat.parse(text, case.kind, case.unstated_rules), text)
        for case, text in zip(cases(variant), texts)
    ]


def found(puzzle, **options):
    return sorted(board.values for board in pencilsat.solutions(puzzle, **options))


def exported(puzzle, **options):
    """The projected models, by a plain solver with no help from pencilsat."""
    encoding = pencilsat.encode(puzzle, **options)
    with Solver(bootstrap_with=encoding.to_cnf()) as solver:
        models = list(solver.enum_models(projection=list(encoding.cell_variables)))
    return sorted(encoding.formula.variables.read(model) for model in models)


def shared_values(case):
    return tuple(column[0] if len(set(column)) == 1 else None for column in zip(*case.solutions))


def test_the_cases_have_none_one_and_many_solutions(variant):
    assert {min(len(case.solutions), 2) for case in cases(variant)} == {0, 1, 2}


@pytest.mark.parametrize("name", CORNERS)
def test_brute_force_gives_the_known_count(name):
    _, case, expected = CORNERS[name]
    assert len(case.solutions) == expected


def test_solutions(variant):
    for case, puzzle, text in loaded(variant):
        assert found(puzzle) == case.solutions, text


def test_count(variant):
    for case, puzzle, text in loaded(variant):
        assert pencilsat.count(puzzle) == len(case.solutions), text


def test_complete_formula(variant):
    for case, puzzle, text in loaded(variant):
        assert exported(puzzle) == case.solutions, text


def test_totalizer(variant):
    for case, puzzle, text in loaded(variant)[:4]:
        assert found(puzzle, cardinality="totalizer") == case.solutions, text
        assert exported(puzzle, cardinality="totalizer") == case.solutions, text


def test_deduce(variant):
    for case, puzzle, text in loaded(variant):
        forced = pencilsat.deduce(puzzle)
        assert (forced and forced.values) == (shared_values(case) if case.solutions else None), text


def test_checker_on_solutions_with_one_place_changed(variant):
    for case, puzzle, text in loaded(variant):
        for solution in case.solutions[:1]:
            for slot in range(len(solution)):
                for value in puzzle.values:
                    values = (*solution[:slot], value, *solution[slot + 1 :])
                    faulty = any(checker.faults(pencilsat.Board(puzzle, values)))
                    assert faulty == (values not in case.solutions), (text, values)


def test_checker_on_solutions_of_fewer_clues(variant):
    for case, puzzle, text in loaded(variant):
        for gone in sorted(case.removable, key=str)[:2]:
            for values in islice(case.keeping(case.removable - {gone}).solve(), 8):
                faulty = any(checker.faults(pencilsat.Board(puzzle, values)))
                assert faulty == (values not in case.solutions), (text, values)


def test_a_part_of_a_solution_has_no_conflict(variant):
    rng = random.Random(variant)
    for case, puzzle, text in loaded(variant):
        for solution in case.solutions[:3]:
            for share in (0, 0.3, 0.6, 0.9):
                pairs = zip(solution, puzzle.board.values)
                values = tuple(value if rng.random() < share else given for value, given in pairs)
                assert not puzzle.has_conflict(pencilsat.Board(puzzle, values)), (text, values)


def test_a_link_and_a_game_id_give_the_same_puzzle(variant):
    for case, puzzle, _ in loaded(variant):
        for text in case.texts:
            assert str(pencilsat.parse(text, case.kind, case.unstated_rules)) == str(puzzle), text


@pytest.mark.parametrize(("text", "kind", "expected"), [("2j:d,__b", "jigsaw", 2), ("3:l,a18", "kenken", 12)])
def test_a_very_short_game_id_is_read_when_its_kind_is_named(text, kind, expected):
    assert pencilsat.count(pencilsat.parse(text, kind)) == expected


def test_the_grid_format_reads_back(variant):
    for case, puzzle, text in loaded(variant):
        answers = [case.solutions[0], shared_values(case)] if case.solutions else []
        for board in [puzzle.board, *(pencilsat.Board(puzzle, values) for values in answers)]:
            again = pencilsat.parse(str(board))
            assert again.board == board, (text, board.values)
            assert (again.board.clues, again.rules) == (board.clues, puzzle.rules), (text, board.values)


def test_links_and_game_ids_read_back_or_are_refused(variant):
    written = 0
    for (case, puzzle, text), to in product(loaded(variant), ["puzzlink", "tatham"]):
        try:
            converted = pencilsat.convert(puzzle, to)
        except pencilsat.InputError:
            continue
        written += 1
        assert str(pencilsat.parse(converted, case.kind)) == str(puzzle), (text, converted)
    assert written


def test_hint_is_forced_and_minimal(variant):
    for case, puzzle, text in loaded(variant):
        hint = pencilsat.hint(puzzle)
        forced = [
            (place, value)
            for place, value, given in zip(case.places, shared_values(case), puzzle.board.values)
            if given is None and value is not None
        ]
        assert (hint is None) == (not forced), text
        if hint:
            because = set(hint.because)
            assert (hint.cell, hint.value) in forced, text
            assert because <= case.removable, text
            assert case.keeping(because).forces(hint.cell, hint.value), text
            assert not any(
                case.keeping(because - {gone}).forces(hint.cell, hint.value) for gone in because
            ), text


def test_explain_is_minimal(variant):
    for case, puzzle, text in loaded(variant):
        conflict = pencilsat.explain(puzzle)
        assert (conflict is None) == bool(case.solutions), text
        if conflict is not None:
            assert set(conflict) <= case.removable, text
            assert not case.keeping(conflict).solvable(), text
            assert all(case.keeping(set(conflict) - {gone}).solvable() for gone in conflict), text


def test_unique_and_redundant(variant):
    for case, puzzle, text in loaded(variant):
        answer = pencilsat.unique(puzzle, redundant=True)
        assert answer.unique == (len(case.solutions) == 1), text
        clues = case.removable if answer else set()
        spare = {gone for gone in clues if len(list(islice(case.keeping(clues - {gone}).solve(), 2))) == 1}
        # A ? that says nothing may be listed or not.
        idle = set() if case.leaves_a_mark else case.clues.keys() - case.removable
        assert spare <= set(answer.redundant) <= spare | idle, text
