"""`read` reaches every reader, and speaks of Python's options."""

import errno
import gzip
import io
import re

import dungeon_game as dg
import numpy as np
import pandas as pd
import pytest
from truth import CLASSIC

CSV = "-2,-3,3\n-5,-10,1\n10,30,-5\n"


def text(contents, **options):
    return dg.read(io.StringIO(contents), **options).tolist()


@pytest.mark.parametrize(
    "write",
    [
        lambda file: file.write(f"Input: dungeon = {CLASSIC}\nOutput: 7".encode()),
        lambda file: file.write(b"int a[3][3] = {{-2,-3,3},{-5,-10,1},{10,30,-5}};"),
        lambda file: file.write(CSV.encode("utf-16")),
        lambda file: file.write(gzip.compress(CSV.encode())),
        lambda file: file.write(b"3 3\n" + CSV.replace(",", " ").encode()),
        lambda file: np.save(file, np.asfortranarray(CLASSIC, ">f4")),
        lambda file: pd.DataFrame(CLASSIC).to_excel(file, header=False, index=False),
    ],
)
def test_each_form(tmp_path, write):
    path = tmp_path / "grid"
    with path.open("wb") as file:
        write(file)
    with path.open("rb") as file:
        for grid in [dg.read(path), dg.read(str(path)), dg.read(file), *dg.read_all(path)]:
            assert (grid.dtype, grid.tolist(), grid.flags.writeable) == (np.int32, CLASSIC, True)


def test_a_large_file(tmp_path, rng):
    grid = rng.integers(-1000, 1000, (2100, 2100))
    (tmp_path / "grid.json").write_text(str(grid.tolist()))
    assert (dg.read(tmp_path / "grid.json") == grid).all()


def test_options(tmp_path):
    assert text("1!2\n3!", delimiter="!", blank=-7) == [[1, 2], [3, -7]]
    assert text("1.000;2,0", decimal="comma") == [[1000, 2]]
    assert text("9,8,7\n6,5,4", header=True, labels=True) == [[5, 4]]
    assert text("1 2\n5 6", format="table") == [[1, 2], [5, 6]]
    assert text("[[1]]\n[[2]]", index=1) == [[2]]
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        for name, room in [("a", 4), ("b", 5)]:
            pd.DataFrame([[room]]).to_excel(book, sheet_name=name, header=False, index=False)
    assert dg.read(tmp_path / "book.xlsx", sheet="b").tolist() == [[5]]
    with pytest.raises(ValueError, match="choose one with sheet=NAME"):
        dg.read(tmp_path / "book.xlsx")


@pytest.mark.parametrize(
    ("contents", "options", "words"),
    [
        ("1,2\n3,\n4,5", {}, "<input>:2:3: this cell is empty; blank=0 reads empty cells as 0"),
        ("[[1]]\n[[2]]", {}, "the input has several; choose one with index=N"),
        ("[[1]]\n[[2]]", {"index": 2}, "there is no grid 2: the last is grid 1"),
        ("[[1]]\n[[2.5]]", {"index": 1}, "<input>:2:3 (grid 1): "),
        ("[[1]]", {"index": -1}, "grids count from 0"),
        ("1 2\n5 6", {"strict": True}, 'format="table" reads every number as a room'),
        (
            "0,1,2\n5,6,7\n1,1,1",
            {"strict": True},
            "header=False reads it as rooms, and header=True",
        ),
        ("[[1]]", {"format": "npy"}, 'with format="auto", the content decides'),
        ("[[1]]", {"format": "csv"}, 'there is no format "csv"; choose from auto,'),
        ("1-2", {"delimiter": "-"}, "'-' cannot be a delimiter"),
        ("1,,2", {"blank": 2**31}, "blank is 2147483648, which is outside"),
        ("", {}, "there is no grid"),
    ],
)
def test_refusals(contents, options, words):
    with pytest.raises(ValueError, match=re.escape(words)) as caught:
        text(contents, **options)
    assert "--" not in str(caught.value)


def test_a_doubt_is_a_warning_at_the_callers_line():
    for read in [dg.read, dg.read_all]:
        with pytest.warns(dg.ReadWarning, match='format="contest"') as caught:
            read(io.StringIO("1 2\n5 6"))
        assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize("written", [{"index": False}, {"header": False}])
def test_the_counts_that_pandas_writes_are_doubted_even_two_long(written):
    with pytest.raises(ValueError, match="counts up"):
        text(pd.DataFrame([[-5, -3], [-2, -4]]).to_csv(**written), strict=True)


def test_a_bad_source(tmp_path):
    with pytest.raises(FileNotFoundError, match="cannot open the file") as caught:
        dg.read(tmp_path / "none.csv")
    assert (caught.value.errno, caught.value.filename) == (errno.ENOENT, str(tmp_path / "none.csv"))
    with pytest.raises(OSError, match="folder|cannot open"):
        dg.read(tmp_path)
    for grid in ["[[1]]", CSV * 999]:
        with pytest.raises(OSError, match="wrap it in io.StringIO"):
            dg.read(grid)
    with pytest.raises(TypeError, match="a path or an open file, not list"):
        dg.read(CLASSIC)
    with pytest.raises(TypeError, match="blank is True"):
        text(CSV, blank=True)
    with pytest.raises(TypeError, match="header is 0; give True"):
        text(CSV, header=0)
    with pytest.raises(TypeError, match="sheet is 1; give its name"):
        text(CSV, sheet=1)
