"""The page holds generators to what the command line does: see tests/jobs/test_generators.py."""

import pytest

from support.brought_generators import BROUGHT, FOLDER
from support.links import link

# One for each thing that the page does its own way. The rest differ only in their arithmetic.
FURTHER = (
    *("centred.cpp", "narrow-engine.cpp", "seeds-from-windows-h.cpp", "testlib.cpp"),
    *("reseeds.py", "writes-numbered-files.py"),
)


def stress(at, name, case, **fields):
    language = "python" if name.endswith(".py") else "cpp"
    generator = {"generator": (FOLDER / name).read_text(), "generatorLanguage": language}
    programs = {"solution": case.solution(), "brute": case.brute(), **generator}
    visitor = at(link("own/stress", cases="", **programs, **fields))
    visitor.click("run-stress")
    return visitor


@pytest.mark.full
@pytest.mark.parametrize("name", ["rand-15-bits.cpp", *FURTHER])
def test_a_generator_means_what_it_says(at, name):
    case = BROUGHT[name]
    visitor = stress(at, name, case, generatorArguments=case.arguments)
    assert visitor.verdict() == "wrong_answer"
    assert " ".join(visitor.get("counterexample").split()) == case.smallest or not case.smallest
    visitor.reads("remarks", case.remark or "Shorter inputs")


@pytest.mark.full
def test_a_generator_that_wants_an_argument_is_given_one(at):
    visitor = stress(at, "takes-a-size.py", BROUGHT["takes-a-size.py"])
    assert visitor.verdict() == "not_judged"
    visitor.reads("remarks", "seems to want arguments")
    visitor.fill("generator-arguments", "５０")
    visitor.click("run-stress")
    visitor.reads("counterexample", "42")


@pytest.mark.full
def test_numpy_is_said_to_be_missing(at):
    visitor = stress(at, "numpy-draws.py", BROUGHT["testlib.cpp"])
    assert visitor.verdict() == "not_judged"
    visitor.reads("remarks", "There is no module numpy here")
