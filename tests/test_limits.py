"""Inputs up to each limit work, and those past it are refused."""

import gzip

import pytest
from conftest import HANDOUT, empty_grid, posix_only

import pencilsat
from pencilsat import InputError
from pencilsat.decoder import cnf_file


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("https://puzz.link/p?kurotto/99999/99999/", "limit is 256"),
        ("99999x99999:zzzzzzzzz", "limit is 256"),
        ("200x200:" + "a" * 10, "cut short"),
        ("1000000000 3\n- - -", "limit is 256"),
        ("B W\n3 1000000000\n- - -", "limit is 256"),
        ("- -\n" * 1000, "limit of 256 rows"),
        (empty_grid("sudoku", 81), "limit for Sudoku is 64"),
        ("-" * 3_000_000, "limit of 2,000,000 characters"),
        ("\n" * 200_000, "limit of 50,000"),
        ('{"board":' + "[" * 100_000, "nested deeper"),
        ("[" * 200 + "1,", "nested deeper"),
        ("[\n" * 200, "nested deeper"),
        ("[\n" + f"[{'1,' * 500}1],\n" * 2100 + "]", "limit of 2,000,000 characters"),
        ("[[" + "None," * 100_000 + "]]", "limit for a Python list"),
        ("[[" + "1," * 300 + "1]]", "limit is 256"),
        ("<opensudoku>" + "<a>" * 200, "nested deeper"),
        ("<opensudoku>\n" + "<a/>\n" * 2000, "limit of 1,000 lines"),
        ("http://www.kanpen.net/sudoku.html?problem=99999/._", "limit is 256"),
        ("pzprv3/kurodoko/99999/99999/.", "limit is 256"),
        ("pzprv3\nkurodoko\n2\n2\n" + ". .\n" * 2000, "limit of 256 rows"),
        ("SAVEFILE:1:x\nGAME:5:Range\nPARAMS:9:9999x9999\nDESC:1:z", "limit is 256"),
        ("# range\n2 2\n- -\n- " + "9" * 5000, "too long"),
        (bytes(range(256)) * 100, "binary file"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_refusals(cli, saved, content, message):
    ran = cli("solve", saved(content))
    assert (ran.code, message in ran.err, len(ran.err) < 600) == (2, True, True), ran.err[:600]


@posix_only
def test_an_endless_device(cli):
    cli("encode", HANDOUT)
    for arguments in (["solve"], ["decode", "cnf_out/handout.cnf"]):
        assert "binary file" in cli(*arguments, "/dev/zero").err
    assert "not a DIMACS" in cli("decode", "/dev/zero", HANDOUT).err


def test_an_export_is_measured_before_it_is_built(cli, saved):
    ran = cli("encode", saved(empty_grid("kurotto", 100).replace("- - - -", "- - - 900")))
    assert (ran.code, "--max-clauses" in ran.err) == (2, True)
    assert cli("encode", HANDOUT, "--max-clauses", 10).code == 2
    assert cli("encode", HANDOUT, "--max-clauses", 10_000).code == 0


def test_a_compressed_cnf_is_measured(saved, monkeypatch):
    monkeypatch.setattr(cnf_file, "CNF_BYTES_PER_CLAUSE", 1)
    with pytest.raises(InputError, match="limit of 10 MB"):
        pencilsat.decode(saved(gzip.compress(b"c\n" * 6_000_000), "big.cnf.gz"), "UNSAT")


@pytest.mark.parametrize("kind", ["kurotto", "range"])
@pytest.mark.parametrize("clue", [400, 10**30])
def test_a_clue_that_cannot_fit_has_no_solution(kind, clue):
    puzzle = pencilsat.parse(empty_grid(kind, 20).replace("- -", f"{clue} -", 1))
    assert pencilsat.solve(puzzle, timeout=30) is None
    assert [] in pencilsat.encode(puzzle).clauses


def test_a_clue_that_cannot_fit_between_walls_has_no_solution():
    rows = ["- " * 10 + "o " + "- " * 9] * 20
    assert (
        pencilsat.solve(pencilsat.parse("\n".join(rows).replace("-", "200", 1), "kurotto"), timeout=30)
        is None
    )


def test_an_island_that_winds_through_the_largest_board():
    rows = [["B"] * 256 if row % 2 == 0 else ["W"] * 256 for row in range(256)]
    for row in range(1, 255, 2):
        rows[row][-(row % 4 == 1)] = "B"
    rows[-1][5] = str(sum(row.count("B") for row in rows))
    puzzle = pencilsat.parse("\n".join(map(" ".join, rows)), "kurotto")
    assert pencilsat.check(puzzle)
    assert pencilsat.count(puzzle) == 1
