"""Doxygen XML and HTML, on small files that need no Doxygen."""

import re

import pytest

from hipbind_gen.model.hipfort import Argument, Category, FortranType, Routine
from tests.readers.reading import FIXTURES, read, refusal, routines, write

LISTING = (FIXTURES / "xml/source.xml").read_text(encoding="utf-8")
HTML = (FIXTURES / "html/hipgetdevice.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("form", ["xml", "html"])
def test_every_fact_is_read(form):
    integer = FortranType(Category.INTEGER, "c_int")
    argument = Argument("deviceId", integer, direction="out", description="receives its number.")
    assert routines(FIXTURES / form, with_docs=True) == {
        "hipGetDevice": Routine(
            "hipGetDevice",
            FortranType(Category.ENUM, "hipsuccess"),
            (argument,),
            return_values=("hipSuccess", "hipErrorInvalidValue"),
            description="Tells which device is current.",
        )
    }


def test_members_without_their_listing_are_refused():
    assert "XML_PROGRAMLISTING = YES" in refusal(FIXTURES / "xml/interface.xml").cause


def test_a_constant_that_lost_its_case_is_not_kept(tmp_path):
    line = "<codeline>integer, parameter :: hipA = 1, hipb = 2</codeline>\n"
    text = LISTING.replace('<codeline lineno="5">', line + '<codeline lineno="5">')
    reading = read(write(tmp_path / "a.xml", text))
    assert [constant.name for constant in reading.libraries["hip"].constants] == ["hipA"]
    assert "left out hipb" in reading.notes[0]


def test_a_module_of_helpers_needs_no_interfaces(tmp_path):
    lines = ["module hipfort_check", "contains", "subroutine f()", 'name = "x"', "end", "end"]
    listing = "".join(f"<codeline>{line}</codeline>\n" for line in lines)
    text = re.sub(r"<innerclass.*</codeline>", f"<programlisting>{listing}", LISTING, flags=re.S)
    assert list(routines(write(tmp_path / "a.xml", text), FIXTURES / "xml")) == ["hipGetDevice"]


def test_a_declaration_may_be_on_the_page_of_a_group(tmp_path):
    start, end = HTML.index("<h2>Member Function"), HTML.index("<hr/>")
    stub = write(tmp_path / "stub.html", HTML[:start] + HTML[end:])
    assert "page of a group" in refusal(stub).cause
    write(tmp_path / "group.html", f"<html>{HTML[start:end].replace('Member ', '')}</html>")
    assert routines(tmp_path)["hipGetDevice"].arguments[0].name == "deviceid"


BOMB = '<!DOCTYPE d [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "a.xml">]>\n<doxygen '
DEEP = "<div>" * 5000 + "</div>" * 5000


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("a.xml", LISTING.replace("<doxygen ", BOMB), 2, "DOCTYPE is refused"),
        ("a.xml", LISTING[: LISTING.index("end<sp/>function")], 12, "malformed XML"),
        ("a.xml", LISTING.replace("integer(c_int)", "integral"), 11, "cannot understand"),
        ("a.xml", LISTING.replace("innerclass", "innerfile"), 3, "found no interfaces"),
        ("a.xml", LISTING.replace("hipfort.f", DEEP), 4, "nested deeper than the limit"),
        ("a.html", HTML.replace("<body>", DEEP), 4, "nested deeper than the limit"),
        ("a.html", HTML[: HTML.index("<hr/>")], 24, "is it truncated?"),
        ("a.html", HTML.replace("integer(c_int)", "integral"), 19, "cannot understand"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_markup_is_refused_with_its_line(tmp_path, name, text, line, cause):
    error = refusal(write(tmp_path / name, text))
    assert cause in error.cause
    assert error.line == line
