import pytest

from gridcount.programs.listing import without_line_numbers
from gridcount.programs.source import prepared
from support.programs import right


def listing(code, label, first=1):
    return "\n".join(label.format(k) + line for k, line in enumerate(code.split("\n"), first))


@pytest.mark.parametrize("label", ["{:2} ", "{}  ", "{:02}. ", "{}\t"])
@pytest.mark.parametrize("language", ["cpp", "py"])
def test_wherever_the_selection_starts(language, label):
    code = right("fill", language).strip()
    whole = listing(code, label)
    after_the_number = whole.removeprefix(label.format(1))
    for copied, wanted in [
        (whole, code),
        (f"View Code {whole}", code),
        (f"复制代码{whole}", code),
        (f"View Code\n{whole}\nView Code", f"\n{code}\n"),
        (after_the_number, code),
        (f" {after_the_number}\n复制代码", f"{code}\n"),
        (listing(code, label, 37).removeprefix(label.format(37)), code),
    ]:
        assert prepared(copied)[:3] == (*prepared(wanted)[:2], ("line_numbers",))


def test_the_body_of_an_unnumbered_first_line_keeps_its_indent():
    code = "for line in open(0):\n    n = int(line)\n    print(n)"
    assert without_line_numbers(listing(code, "{} ")[2:]) == code


@pytest.mark.parametrize(
    "text",
    [
        "int a[] = {\n2,\n3,\n4};",
        "View Code\nint main() {\n}\n",
        "int n;\n2 int m;\n4 int k;",
        "1 a\n2 b",
        "",
    ],
)
def test_any_other_text_is_left_alone(text):
    assert without_line_numbers(text) == text
