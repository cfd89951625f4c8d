import pytest

from mmuw.errors import UserError
from mmuw.fileio.delimited import TableSchema, read_table
from mmuw.fileio.text import format_csv, unescape_formula
from tests.helpers import write_file

SCHEMA = TableSchema({"name": ["name"], "value": ["value", "amount"]}, required=[("name", "value")])


def read_values(text):
    return read_table(write_file("table.csv", text), SCHEMA).parse_rows(lambda row: row.get_number("value"))


@pytest.mark.parametrize(
    ("delimiter", "cells", "expected"),
    [
        (",", ["1.250", '"1,234.5"', "1e3", "\N{MINUS SIGN}2"], [1.25, 1234.5, 1000, -2]),
        (",", ['"1,250"', "0.5"], [1250, 0.5]),
        (",", ['"1,250"', '"0,5"'], [1.25, 0.5]),
        (";", ["1,250", "1 234", "1.234.567"], [1.25, 1234, 1234567]),
        (";", ["1.250", "0,5"], [1250, 0.5]),
        (";", ["1.250", "0.5"], [1.25, 0.5]),
        ("\t", ["1,250", "0,125"], [1.25, 0.125]),
    ],
)
def test_the_other_numbers_of_a_file_resolve_an_ambiguous_separator(delimiter, cells, expected):
    assert read_values(f"name{delimiter}value\n" + "".join(f"a{delimiter}{cell}\n" for cell in cells)) == expected


@pytest.mark.parametrize("text", ["name;value\na;1.250", "name\tvalue\na\t1,250", "name;value\na;1,250\nb;0.5"])
def test_an_unresolved_separator_is_refused(text):
    with pytest.raises(UserError, match="line 2: value is .* Write 1250 or 1.2500"):
        read_values(text)


def test_line_numbers_count_titles_blank_lines_and_multiline_cells():
    with pytest.raises(UserError, match="table.csv, line 7: Amount is 'x'"):
        read_values('sep=,\nA "title\n\nName,Amount\n"a\nb",1\nc,x\n')


def test_repeated_headers_and_comment_lines_are_skipped():
    assert read_values("name,value\ra,1\r# second dive\rname,value\r#2,2\r") == [1, 2]


def test_formulas_are_escaped_and_negative_numbers_are_not():
    cells = ["-22.5", "-1+1", "=A1", "'=A1", "'quoted"]
    written_cells = format_csv([cells]).strip().split(",")
    assert written_cells == ["-22.5", "'-1+1", "'=A1", "''=A1", "'quoted"]
    assert [unescape_formula(cell) for cell in written_cells] == cells


def test_a_row_of_units_joins_the_titles_and_a_row_of_totals_is_skipped():
    table = read_table(write_file("table.csv", "name,value\n-,(min)\na,１２．５\nTotal,12.5\n"), SCHEMA)
    assert table.titles == ["name", "value (min)"]
    assert table.parse_rows(lambda row: row.get_number("value")) == [12.5]


def test_a_workbook_is_refused_with_the_fix():
    with pytest.raises(UserError, match="Save the sheet as CSV"):
        read_table(write_file("table.xlsx", b"PK\x03\x04\xff"), SCHEMA)
