"""Random classes, in mixed layouts with stray files: the roll is the true one, or a question."""

from random import Random

import pytest

from gridcount.problem.files import language_named
from support.classes import zipped
from support.marks import in_full
from support.rolls import paper, roll_of

NAMES = [*"甲乙丙丁戊己庚辛", "a", "b", "007", "3-1", "GD-0012", "s7", "s12", "li_ming", "Li Hua"]
CLASSES = [("一班", "二班"), ("c1", "c2"), ("east", "west"), ("Class A", "Class B")]
AROUND = ["", "mock/", "十月/day1/", "mock/students/"]
IN_A_FOLDER = ["{p}.{e}", "{p}/{p}.{e}", "src/{p}.{e}", "{s}/{p}/{p}.{e}", "{s}_{p}.{e}"]
LOOSE = ["{s}_{p}.{e}", "{p}_{s}.{e}", "{s} {p}.{e}"]
OWN_STRAYS = [
    "gen.py",
    "{s}_gen.py",
    "baoli.cpp",
    "backup/{p}.cpp",
    "{p}.in",
    "{p}.exe",
    "duipai.py",
]
STRAYS = ["std.cpp", "std/{p}.cpp", "gen.py", "名单.txt", "tests/{p}1.in", ".vscode/a.cpp"]


class RandomClass:
    """`files` are its bytes by path. Each true entry's text is its key in `truth`."""

    def __init__(self, seed):
        rng = self.rng = Random(seed)
        sat = rng.sample(["add", "road", "tree"], rng.randint(1, 3))
        self.marked = sat if rng.random() < 0.5 else sat[:1]
        self.sat, self.files, self.truth = sat, {}, set()
        names = rng.sample(NAMES, rng.randint(4, 9))
        around = rng.choice(AROUND)
        if rng.random() < 0.4:
            first, second = rng.choice(CLASSES)
            cut = rng.randint(2, len(names) - 1)
            self.lay_out(f"{around}{first}/", names[:cut])
            self.lay_out(f"{around}{second}/", names[cut:])
        else:
            self.lay_out(around, names)
        for stray in rng.sample(STRAYS, rng.randint(0, 3)):
            self.files[around + stray.format(p=sat[0])] = b"// the coach's"

    def lay_out(self, folder, names):
        is_by_problem = self.rng.random() < 0.15
        for name in names:
            own = self.entries_of(name)
            if is_by_problem:
                self.files |= {f"{folder}{p}/{name}.cpp": text for p, text in own.items()}
            else:
                self.files |= {folder + path: text for path, text in self.handed(name, own).items()}

    def entries_of(self, name):
        """Everyone tried the first problem."""
        tried = [p for p in self.sat if p == self.sat[0] or self.rng.random() < 0.8]
        texts = {p: f"// {name} on {p}" for p in tried}
        self.truth.add((name, *(texts.get(p, "") for p in self.marked)))
        return {p: text.encode() for p, text in texts.items()}

    def handed(self, name, own):
        rng = self.rng
        style, suffix = rng.random(), rng.choice(["cpp", "py"])
        if style < 0.3:
            forms = [*LOOSE[:2], *([LOOSE[2], "{s}.{e}", "{s}.{e}"] if not self.sat[1:] else [])]
            form = rng.choice(forms)
            return {form.format(s=name, p=p, e=suffix): text for p, text in own.items()}
        form = rng.choice(IN_A_FOLDER + (["main.{e}", "{s}.{e}"] if not self.sat[1:] else []))
        inside = {form.format(s=name, p=p, e=suffix): text for p, text in own.items()}
        for stray in rng.sample(OWN_STRAYS, rng.randint(0, 3)):
            inside[stray.format(s=name, p=self.sat[0])] = f"// {stray}".encode()
        if style < 0.45:
            return {f"{name}.zip": zipped(inside, rng.choice(["gbk", "utf-8"]))}
        return {f"{name}/{path}": text for path, text in inside.items()}


def as_found(roll, classes):
    def bare(name):
        return next((name.removeprefix(f"{c} ") for c in classes if name.startswith(f"{c} ")), name)

    return sorted(
        (bare(student["name"]), *(entry["source"] for entry in student["entries"].values()))
        for student in roll["students"]
    )


@pytest.mark.parametrize("seeds", [range(400), in_full(range(400, 20_000))], ids=["few", "many"])
def test_the_true_roll_or_a_question_and_never_another(seeds):
    asked = 0
    for seed in seeds:
        laid_out = RandomClass(seed)
        roll = roll_of(laid_out.files, papers=[*map(paper, laid_out.marked)])
        if roll["questions"]:
            asked += 1
            continue
        found = as_found(roll, [name for pair in CLASSES for name in pair])
        assert found == sorted(laid_out.truth), (seed, sorted(laid_out.files))
        entries = [entry for student in roll["students"] for entry in student["entries"].values()]
        listed = [*roll["unused"], *(entry["file"] for entry in entries)]
        for path in laid_out.files:
            if language_named(path) and ".vscode" not in path:
                assert any(label and path.endswith(label) for label in listed), (seed, path)
    # To ask about everything would pass too.
    assert asked < len(seeds) / 4
