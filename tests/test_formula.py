"""Formulas without a puzzle, through the public interface, against brute force."""

import json
import random
from collections import Counter
from itertools import product

import networkx
import pytest
from pysat.formula import CNF
from pysat.solvers import Minisat22

import pencilsat
from pencilsat import Formula, InputError
from pencilsat.search import counting
from pencilsat.search.effort import effort_for

ANY_BOUND = ["seqcounter", "sortnetwrk", "cardnetwrk", "totalizer", "mtotalizer", "kmtotalizer"]
BOUND_OF_ONE = ["pairwise", "bitwise", "ladder"]
RELATIONS = {"exactly": int.__eq__, "at_most": int.__le__, "at_least": int.__ge__}
ODD_LABELS = ["", "two\nlines", "c p show 1 0", "é☃", 'a "b" \\', (), (0, (1, 2)), frozenset({1}), -1, 0, 2.5]


def with_answers(size):
    """A formula whose answers are the variables from 1, each labelled with its number."""
    formula = Formula()
    return formula, [formula.new_variable(answer=True) for _ in range(size)]


def labelled(labels):
    formula = Formula()
    return formula, {label: formula.new_variable(label, answer=True) for label in labels}


def brute_force(size, holds):
    """The sets of true variables for which `holds`, which is given all the true literals."""
    assignments = map(set, product(*[(variable, -variable) for variable in range(1, size + 1)]))
    return {positive(true) for true in assignments if holds(true)}


def positive(literals):
    return frozenset(literal for literal in literals if literal > 0)


def projected_models(clauses, shown):
    found = set()
    with Minisat22() as solver:
        for clause in clauses:
            solver.add_clause(clause)
        while solver.solve():
            model = set(solver.get_model())
            literals = [variable if variable in model else -variable for variable in shown]
            found.add(positive(literals))
            solver.add_clause([-literal for literal in literals])
    return found


def exported(formula, **options):
    encoding = pencilsat.encode(formula, **options)
    assert all(0 < abs(each) <= encoding.num_variables for clause in encoding.clauses for each in clause)
    return projected_models(encoding.clauses, encoding.cell_variables)


def assert_solutions(formula, expected, note="", **options):
    """For a formula whose answers are labelled with their numbers."""
    assert Counter(pencilsat.solutions(formula, **options)) == Counter(expected), f"lazy form: {note}"
    assert exported(formula, **options) == expected, f"complete form: {note}"
    assert pencilsat.count(formula, **options) == len(expected), f"count: {note}"


def written(formula, folder, **options):
    pencilsat.encode(formula, **options).write(folder / "formula.cnf")
    return (folder / "formula.cnf").read_bytes().decode("ascii")


def shown_in(text):
    (line,) = [line for line in text.splitlines() if line.startswith("c p show")]
    *shown, end = map(int, line.split()[3:])
    assert end == 0
    return shown


def pieces(nodes, edges):
    piece_of = {node: frozenset([node]) for node in nodes}
    for first, second, *_ in edges:
        if first in piece_of and second in piece_of:
            joined = piece_of[first] | piece_of[second]
            piece_of.update(dict.fromkeys(joined, joined))
    return set(piece_of.values())


def ends(edges):
    return Counter(node for edge in edges for node in edge[:2])


def is_forest(edges):
    return len(edges) == len(ends(edges)) - len(pieces(ends(edges), edges))


def is_one_loop(edges):
    return set(ends(edges).values()) == {2} and len(pieces(ends(edges), edges)) == 1


# Statements about graphs

GRAPH_RULES = {
    "connected": lambda graph, nodes: len(pieces(nodes, graph.edges)) <= 1,
    "acyclic": lambda graph, edges: is_forest(edges),
    "one_loop": lambda graph, edges: is_one_loop(edges),
}
AWKWARD_GRAPHS = {
    "empty": networkx.Graph(),
    "one node": networkx.empty_graph(1),
    "isolated nodes": networkx.empty_graph(3),
    "one self-loop": networkx.Graph([(0, 0)]),
    "self-loops": networkx.Graph([(0, 0), (0, 1), (1, 1), (1, 2), (2, 0), (3, 3)]),
    "parallel edges": networkx.MultiGraph([(0, 1), (1, 0), (0, 1), (2, 3), (3, 2), (2, 2), (2, 2)]),
    "named keys": networkx.MultiGraph([(0, 1, "a", {}), (1, 0, "b", {}), (1, 2, "a", {}), (2, 0, "c", {})]),
    "two triangles": networkx.disjoint_union(networkx.cycle_graph(3), networkx.cycle_graph(3)),
    "two squares": networkx.disjoint_union(networkx.cycle_graph(4), networkx.cycle_graph(4)),
    "bow tie": networkx.windmill_graph(2, 3),
    "long cycle": networkx.cycle_graph(8),
    "degree seven": networkx.Graph([*networkx.star_graph(7).edges, (1, 2), (3, 4)]),
    "degree eight by loops": networkx.MultiGraph([(0, 0), (0, 0), *[(0, 1)] * 4, (2, 2)]),
}


def parts_of(graph, method):
    return list(graph if method == "connected" else graph.edges)


def random_network(rng):
    graph = rng.choice([networkx.Graph, networkx.MultiGraph])()
    nodes = rng.sample(ODD_LABELS, rng.randint(2, 7))
    graph.add_nodes_from(nodes)
    for _ in range(rng.randint(0, 8)):
        graph.add_edge(*(rng.sample(nodes, 2) if rng.random() < 0.9 else [rng.choice(nodes)] * 2))
    return graph


def assert_graph_rule(method, graph, literals, size, turned=(), **options):
    formula, _ = with_answers(size)
    keyed = {(key[1], key[0], *key[2:]) if key in turned else key: literals[key] for key in literals}
    getattr(formula, method)(graph, keyed)
    expected = brute_force(
        size, lambda true: GRAPH_RULES[method](graph, [key for key in literals if literals[key] in true])
    )
    assert_solutions(formula, expected, f"{list(graph.edges)} {keyed}", **options)


@pytest.mark.parametrize("name", AWKWARD_GRAPHS)
@pytest.mark.parametrize("method", GRAPH_RULES)
def test_graph_rule_on_an_awkward_graph(method, name):
    graph = AWKWARD_GRAPHS[name]
    parts = parts_of(graph, method)
    assert_graph_rule(method, graph, {part: number for number, part in enumerate(parts, 1)}, len(parts))


@pytest.mark.parametrize("shared", [False, True], ids=["own literals", "shared literals"])
@pytest.mark.parametrize("method", GRAPH_RULES)
def test_graph_rule_on_random_graphs(method, shared):
    for seed in range(30):
        rng = random.Random(seed)
        graph = random_network(rng)
        parts = parts_of(graph, method)
        size = rng.randint(1, 5) if shared else len(parts)
        variables = (rng.choices if shared else rng.sample)(range(1, size + 1), k=len(parts))
        literals = {part: rng.choice([1, -1]) * variable for part, variable in zip(parts, variables)}
        turned = [part for part in parts if method != "connected" and rng.random() < 0.5]
        assert_graph_rule(method, graph, literals, size, turned)


@pytest.mark.parametrize("cardinality", ANY_BOUND + BOUND_OF_ONE)
@pytest.mark.parametrize("method", ["acyclic", "one_loop"])
def test_graph_rule_in_each_cardinality_encoding(method, cardinality):
    graph = networkx.Graph([*networkx.complete_graph(4).edges, (3, 4)])
    if method == "one_loop" and cardinality in ANY_BOUND:
        graph = AWKWARD_GRAPHS["degree eight by loops"]
    literals = {edge: number for number, edge in enumerate(graph.edges, 1)}
    assert_graph_rule(method, graph, literals, len(literals), cardinality=cardinality)


@pytest.mark.parametrize(
    ("method", "graph", "total"),
    [
        ("one_loop", networkx.grid_2d_graph(4, 4), 213),
        ("connected", networkx.grid_2d_graph(3, 3), 219),
        ("acyclic", networkx.complete_graph(5), 291),
        ("one_loop", networkx.wheel_graph(9), 57),
    ],
)
def test_known_counts_by_search_and_from_the_file(method, graph, total, tmp_path):
    formula, literals = labelled(parts_of(graph, method))
    getattr(formula, method)(graph, literals)
    assert pencilsat.count(formula) == total
    text = written(formula, tmp_path)
    assert len(projected_models(CNF(from_string=text).clauses, shown_in(text))) == total


def test_forests_with_enough_edges_are_the_spanning_trees():
    graph = networkx.complete_graph(5)
    formula, edges = labelled(graph.edges)
    formula.acyclic(graph, edges)
    formula.exactly(4, edges.values())
    assert pencilsat.count(formula) == len(exported(formula)) == 5**3


def test_an_edge_may_be_keyed_both_ways_round():
    graph = networkx.cycle_graph(3)
    formula, edges = labelled(graph.edges)
    formula.one_loop(graph, edges | {edge[::-1]: literal for edge, literal in edges.items()})
    assert list(pencilsat.solutions(formula)) == [frozenset(graph.edges)]


def test_later_changes_to_the_graph_or_the_mapping_do_not_reach_the_formula():
    graph = networkx.path_graph(3)
    formula, nodes = labelled(graph)
    formula.connected(graph, nodes)
    graph.add_edge(0, 2)
    nodes.clear()
    assert pencilsat.count(formula) == len(exported(formula)) == 7


# Counts


def assert_count(relation, bound, literals, size, cardinality):
    formula, _ = with_answers(size)
    getattr(formula, relation)(bound, iter(literals))
    expected = brute_force(size, lambda true: RELATIONS[relation](sum(x in true for x in literals), bound))
    assert_solutions(formula, expected, f"{relation} {bound} of {literals}", cardinality=cardinality)


@pytest.mark.parametrize("cardinality", [None, *ANY_BOUND, *BOUND_OF_ONE])
@pytest.mark.parametrize("relation", RELATIONS)
def test_count_with_every_bound(relation, cardinality):
    for literals in ([], [1], [-1, 2], [1, 2, 3], [1, -2, 3, -4, 5], [1, 1, -1, 2, 3, 3, -4, 2]):
        highest = 1 if cardinality in BOUND_OF_ONE else len(literals) + 1
        for bound in range(-1, highest + 1):
            assert_count(relation, bound, literals, max(map(abs, literals), default=0), cardinality)


@pytest.mark.parametrize(("length", "bounds"), [(17, range(-1, 19)), (70, [1, 33, 35, 69])])
@pytest.mark.parametrize("relation", RELATIONS)
def test_long_count_in_the_default_encoding(relation, length, bounds):
    literals = random.Random(length).choices([1, -1, 2, -2, 3, 4], k=length)
    for bound in bounds:
        assert_count(relation, bound, literals, 4, None)


@pytest.mark.parametrize("cardinality", BOUND_OF_ONE)
def test_an_encoding_that_counts_to_one_refuses_a_higher_bound(cardinality):
    formula, variables = with_answers(5)
    formula.exactly(2, variables)
    with pytest.raises(InputError, match="counts only to one"):
        pencilsat.solve(formula, cardinality=cardinality)


# Conditions

TWO_TRIANGLES = AWKWARD_GRAPHS["two triangles"]
NODES, EDGES = dict(zip(TWO_TRIANGLES, range(1, 7))), dict(zip(TWO_TRIANGLES.edges, range(1, 7)))
STATEMENTS = {
    "unit clause": (lambda formula: formula.add([1]), lambda true: 1 in true),
    "empty clause": (lambda formula: formula.add([]), lambda true: False),
    "impossible count": (lambda formula: formula.at_least(3, [1, 2]), lambda true: False),
    "count": (
        lambda formula: formula.exactly(6, [*range(1, 7)] * 2),
        lambda true: len(true.intersection(range(1, 7))) == 3,
    ),
    "connected": (
        lambda formula: formula.connected(TWO_TRIANGLES, NODES),
        lambda true: true.isdisjoint([1, 2, 3]) or true.isdisjoint([4, 5, 6]),
    ),
    "acyclic": (
        lambda formula: formula.acyclic(TWO_TRIANGLES, EDGES),
        lambda true: not (true >= {1, 2, 3} or true >= {4, 5, 6}),
    ),
    "one_loop": (
        lambda formula: formula.one_loop(TWO_TRIANGLES, EDGES),
        lambda true: true >= {1, 2, 3, -4, -5, -6} or true >= {-1, -2, -3, 4, 5, 6},
    ),
}


@pytest.mark.parametrize("conditions", [(7, 7), (-7, 2), (7, -7)], ids=str)
@pytest.mark.parametrize("name", STATEMENTS)
def test_a_statement_holds_only_provided_its_conditions_do(name, conditions):
    state, holds = STATEMENTS[name]
    formula, _ = with_answers(7)
    with formula.provided(conditions[0]), formula.provided(conditions[1]):
        state(formula)
    formula.add([3, 4])
    expected = brute_force(7, lambda true: true & {3, 4} and (holds(true) or not true.issuperset(conditions)))
    assert_solutions(formula, expected)


def test_a_conditional_unit_clause_does_not_become_the_root_of_connected():
    formula, _ = with_answers(7)
    with formula.provided(7):
        formula.add([1])
    state, is_connected = STATEMENTS["connected"]
    state(formula)
    assert_solutions(formula, brute_force(7, lambda true: is_connected(true) and true & {1, -7}))


def test_a_condition_ends_with_its_block_even_after_an_error():
    formula, _ = with_answers(2)
    with pytest.raises(InputError), formula.provided(1):
        formula.add([3])
    formula.add([2])
    assert_solutions(formula, {frozenset({2}), frozenset({1, 2})})


# Cuts of one's own


def no_two_in_a_row(true):
    return [[-number, -number - 1] for number in true if number + 1 in true]


@pytest.mark.parametrize(
    "cuts",
    [no_two_in_a_row, lambda true: no_two_in_a_row(true) or None, lambda true: iter(no_two_in_a_row(true))],
    ids=["list", "none", "iterator"],
)
def test_cuts_leave_exactly_the_good_candidates(cuts):
    formula, _ = with_answers(8)
    formula.lazily(cuts)
    expected = brute_force(8, lambda true: not no_two_in_a_row(positive(true)))
    assert set(pencilsat.solutions(formula)) == expected
    assert pencilsat.count(formula) == len(expected) == 55


def test_cuts_see_the_labels_of_helpers_too():
    formula, answers = labelled("ab")
    helper = formula.new_variable("helper")
    formula.add([-answers["a"], helper])
    formula.lazily(lambda true: [[-helper]] if "helper" in true else [])
    assert set(pencilsat.solutions(formula)) == {frozenset(), frozenset("b")}


def test_cuts_under_a_condition():
    formula, _ = with_answers(4)
    condition = formula.new_variable(10, answer=True)
    with formula.provided(condition):
        formula.lazily(no_two_in_a_row)
    assert pencilsat.count(formula) == 8 + 16


def test_an_empty_cut_leaves_no_solution():
    formula, _ = with_answers(2)
    formula.lazily(lambda true: [[]])
    assert pencilsat.solve(formula) is None


def test_cuts_have_no_complete_form():
    formula, _ = with_answers(3)
    formula.lazily(no_two_in_a_row)
    with pytest.raises(InputError, match="no complete form"):
        pencilsat.encode(formula)
    assert pencilsat.count(formula) == 5


@pytest.mark.parametrize(
    ("cut", "message"), [([1, -1], "keeps"), ([3], "literal"), ([0], "literal"), (["a"], "literal")]
)
def test_a_useless_cut_is_refused(cut, message):
    formula, variables = with_answers(2)
    formula.exactly(10, variables * 10)  # its helpers are no literals of the user's
    formula.lazily(lambda true: [cut])
    with pytest.raises(InputError, match=message):
        pencilsat.solve(formula, timeout=5)


def test_cuts_cannot_make_variables():
    formula, _ = with_answers(2)
    formula.lazily(lambda true: [[formula.new_variable()]])
    with pytest.raises(InputError, match="before the search"):
        pencilsat.solve(formula, timeout=5)


def test_cuts_do_not_see_labels_that_were_made_during_the_search():
    formula, variables = with_answers(2)
    formula.at_most(10, variables * 10)  # its helpers have the numbers that later variables get
    seen = set()
    formula.lazily(seen.update)
    running = pencilsat.solutions(formula)
    next(running)
    for number in range(30):
        formula.new_variable(("late", number))
    assert len(list(running)) == 2
    assert seen <= {1, 2}


# Answers, helpers and searches


def test_a_formula_can_be_searched_again_and_extended():
    graph = networkx.grid_2d_graph(3, 3)
    formula, nodes = labelled(graph)
    formula.connected(graph, nodes)
    formula.add([nodes[0, 0], -nodes[0, 0]])
    before = pencilsat.encode(formula).clauses
    assert pencilsat.solve(formula) in set(pencilsat.solutions(formula))
    assert pencilsat.count(formula) == pencilsat.count(formula) == 219
    assert pencilsat.encode(formula).clauses == before
    extra = formula.new_variable("extra", answer=True)
    assert pencilsat.count(formula) == 2 * 219
    formula.add([extra])
    formula.exactly(2, nodes.values())
    assert set(pencilsat.solutions(formula)) == {frozenset({*edge, "extra"}) for edge in graph.edges}
    assert len(exported(formula)) == 12


def test_a_running_search_and_an_encoding_keep_the_formula_as_it_was(tmp_path):
    formula, variables = with_answers(3)
    formula.add(variables)
    running, encoding = pencilsat.solutions(formula), pencilsat.encode(formula)
    found, before = [next(running)], written(formula, tmp_path)
    formula.add([-1])
    formula.at_most(0, [2, formula.new_variable(answer=True)])
    assert len({*found, *running}) == 7
    encoding.write(tmp_path / "earlier.cnf")
    assert (tmp_path / "earlier.cnf").read_text() == before
    assert list(pencilsat.solutions(formula)) == [{3}]


def test_helpers_do_not_multiply_solutions():
    formula, (first, second) = with_answers(2)
    helpers = [formula.new_variable(), formula.new_variable("named"), formula.new_variable()]
    formula.add([first, helpers[0]])
    formula.add([second, -helpers[0]])
    assert_solutions(formula, brute_force(2, lambda true: true & {1, 2}))


def test_answers_need_not_be_the_first_variables(tmp_path):
    formula = Formula()
    variables = [formula.new_variable(answer=number % 2 == 0) for number in range(1, 8)]
    formula.exactly(1, variables[:4])
    expected = {frozenset(some + more) for some in ([], [2], [4]) for more in ([], [6])}
    assert_solutions(formula, expected)
    assert shown_in(written(formula, tmp_path)) == [2, 4, 6]


@pytest.mark.parametrize(("answers", "helpers"), [(0, 0), (0, 2), (2, 0)])
def test_the_empty_solution_is_a_solution(answers, helpers):
    formula, variables = with_answers(answers)
    for _ in range(helpers):
        formula.new_variable()
    formula.at_most(0, variables)
    solution = pencilsat.solve(formula)
    assert isinstance(solution, frozenset)
    assert not solution
    assert_solutions(formula, {frozenset()})
    assert exported(formula, exclude=solution) == set()


def test_a_contradiction_has_no_solution():
    formula, _ = with_answers(2)
    formula.add([1])
    formula.add([-1])
    assert pencilsat.solve(formula) is None
    assert_solutions(formula, set())


@pytest.mark.parametrize("limit", [0, 1, 5, 8, 9])
def test_limits(limit):
    formula, _ = with_answers(3)
    assert len(set(pencilsat.solutions(formula, limit))) == pencilsat.count(formula, limit) == min(limit, 8)


def test_cell_finds_a_variable_by_its_label():
    formula, literals = labelled([((0, 1), "x"), ((1, 0), "x")])
    assert formula.cell(1, 0, "x") == literals[(1, 0), "x"]


# The exported file


def test_exclude_takes_one_solution_or_several():
    formula, _ = labelled("ab")
    assert exported(formula, exclude=frozenset("a")) == {frozenset(), frozenset({2}), frozenset({1, 2})}
    assert exported(formula, exclude=[frozenset("ab"), frozenset()]) == {frozenset({1}), frozenset({2})}
    assert exported(formula, exclude=pencilsat.solutions(formula)) == set()
    assert pencilsat.count(formula) == 4


def test_exclude_does_not_read_a_plain_set_of_labels_as_several_solutions():
    formula, _ = labelled("ab")
    assert exported(formula, exclude={"a", "b"}) == {frozenset(), frozenset({1}), frozenset({2})}


def test_exclude_refuses_a_label_that_is_no_answer():
    formula, _ = labelled("ab")
    formula.new_variable("helper")
    with pytest.raises(InputError, match="helper"):
        pencilsat.encode(formula, exclude=frozenset({"helper"}))


def test_the_file_mentions_every_answer_in_a_clause(tmp_path):
    text = written(with_answers(3)[0], tmp_path)
    assert {abs(literal) for clause in CNF(from_string=text).clauses for literal in clause} == {1, 2, 3}
    assert shown_in(text) == [1, 2, 3]


def test_each_label_is_ascii_text_on_one_comment_line(tmp_path):
    labels = [*ODD_LABELS, "a\rb\x0c\u2028", "\ud800", b"\xff"]
    formula, literals = labelled(labels)
    text = written(formula, tmp_path)
    header = text[: text.index("\np cnf ")].splitlines()
    assert all(line.startswith("c ") and line.isprintable() for line in header)
    fields = [line.split(" ", 4)[3:] for line in header if line.startswith("c pencilsat label ")]
    assert {int(number): json.loads(label) for number, label in fields} == {
        variable: str(label) for label, variable in literals.items()
    }
    assert shown_in(text) == list(literals.values())


# Errors

PATH = networkx.path_graph(2)
MISTAKES = {
    "directed nodes": (lambda f: f.connected(networkx.DiGraph(PATH), {0: 1, 1: 2}), "directed"),
    "directed edges": (lambda f: f.acyclic(networkx.MultiDiGraph([(0, 1)]), {(0, 1, 0): 1}), "directed"),
    "no graph": (lambda f: f.one_loop([(0, 1)], {(0, 1): 1}), "networkx graph"),
    "missing node": (lambda f: f.connected(PATH, {0: 1}), "node .*1.* has no literal"),
    "missing edge": (lambda f: f.one_loop(PATH, {}), r"edge .*\(0, 1\).* has no literal"),
    "missing key": (lambda f: f.acyclic(networkx.MultiGraph(PATH), {(0, 1): 1}), "no literal"),
    "two literals": (lambda f: f.acyclic(PATH, {(0, 1): 1, (1, 0): 2}), "each way round"),
    "no mapping": (lambda f: f.connected(PATH, [1, 2]), "mapping"),
    "unknown literal of a node": (lambda f: f.connected(PATH, {0: 1, 1: 3}), "3 is not a literal"),
    "label taken": (lambda f: f.new_variable("a", answer=True), "taken"),
    "list as label": (lambda f: f.new_variable(["a"]), "hashable"),
    "list within a label": (lambda f: f.new_variable(("a", [])), "hashable"),
    "unknown cell": (lambda f: f.cell(0, 0, 1), "label"),
    "zero": (lambda f: f.add([1, 0]), "0 is not a literal"),
    "boolean": (lambda f: f.add([True]), "True is not a literal"),
    "label for a literal": (lambda f: f.at_most(0, ["a"]), "not a literal"),
    "unknown condition": (lambda f: f.provided(-3).__enter__(), "-3 is not a literal"),
    "fractional bound": (lambda f: f.exactly(0.5, [1, 2]), "bound"),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_refused_and_changes_nothing(name):
    make, message = MISTAKES[name]
    formula, _ = labelled("ab")
    with pytest.raises(InputError, match=message):
        make(formula)
    assert pencilsat.count(formula) == 4
    assert formula.new_variable() == 3


# Counting without visiting each solution


@pytest.fixture(params=[1, counting.WHOLE_BOARD_CUBES], ids=["by tables", "by cubes"])
def each_shortcut(request, monkeypatch):
    monkeypatch.setattr(counting, "WHOLE_BOARD_CUBES", request.param)


@pytest.mark.usefixtures("each_shortcut")
class TestShortcuts:
    def test_two_of_nine(self):
        formula, variables = with_answers(9)
        formula.exactly(2, variables)
        assert pencilsat.count(formula) == 36

    def test_free_answers_are_not_visited(self):
        formula, variables = with_answers(60)
        assert pencilsat.count(formula, timeout=10) == 2**60
        assert pencilsat.count(formula, 10**6, timeout=10) == 10**6
        formula.add([1, -2])
        formula.exactly(2, variables[-9:])
        assert pencilsat.count(formula, timeout=10) == 3 * 36 * 2**49

    def test_a_long_chain_of_clauses(self):
        formula, variables = with_answers(60)
        for first, second in zip(variables, variables[1:]):
            formula.add([-first, -second])
        assert pencilsat.count(formula, timeout=10) == 4_052_739_537_881  # the 62nd Fibonacci number

    def test_random_clauses_and_counts(self):
        for seed in range(40):
            rng = random.Random(seed)
            formula, variables = with_answers(7)
            helpers = [formula.new_variable() for _ in range(seed % 4 == 0)]
            literals = [sign * variable for variable in variables + helpers for sign in (1, -1)]
            clauses = [rng.choices(literals, k=rng.randint(1, 4)) for _ in range(rng.randint(0, 4))]
            relation, bound, counted = rng.choice([*RELATIONS]), rng.randint(1, 3), rng.choices(literals, k=6)
            for clause in clauses:
                formula.add(clause)
            getattr(formula, relation)(bound, counted)

            def holds(true, clauses=clauses, relation=relation, bound=bound, counted=counted):
                number = sum(literal in true for literal in counted)
                return RELATIONS[relation](number, bound) and not any(map(true.isdisjoint, clauses))

            expected = {model.difference(helpers) for model in brute_force(7 + len(helpers), holds)}
            assert pencilsat.count(formula) == len(expected), seed
            assert pencilsat.count(formula, 7) == min(7, len(expected)), seed


def test_an_open_search_keeps_the_formula_as_it_was():
    formula = pencilsat.Formula()
    first, second = (formula.new_variable(name, answer=True) for name in "ab")
    formula.add([first, second])
    stated = formula.written(effort_for().plan).stated
    formula.add([-first])
    assert [each.clauses for each in stated] == [[(first, second)]]
    assert pencilsat.count(formula) == 1
