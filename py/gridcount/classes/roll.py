"""The roll: who is in the class, and which file is whose entry. It is a guess, to be corrected."""

from collections.abc import Collection, Iterable, Sequence

from ..core.errors import InputError
from ..problem.files import File, in_natural_order, is_source, unpacked
from ..problem.formats.pairing import shared_depth
from ..problem.limits import MOST_BYTES_OF_A_CLASS, MOST_STUDENTS
from . import questions
from .entries import Handed, Search, entry_of, is_unnamed
from .evidence import Names, is_used, names_among, usual_names
from .folders import Kind
from .layout import Held, Layout
from .records import Correction, CorrectionKind, Paper, Question, Roll, Student

_KINDS: dict[str, Kind] = {"student": "student", "class": "class", "problem": "problem"}


def opened(files: Iterable[File]) -> list[File]:
    """A lot's files, out of their zips, within the limits of a class."""
    return unpacked(files, is_source, MOST_BYTES_OF_A_CLASS)


def read_roll(
    lots: Sequence[Sequence[File]], papers: Sequence[Paper], corrections: Sequence[Correction] = ()
) -> Roll:
    """The class in the `opened` lots, of which each adds to those before it."""
    sources = [file for lot in lots for file in lot if is_source(file)]
    if not sources:
        raise InputError("grade.no_sources")
    called, rivals = _what_they_are_called(papers, sources, corrections)
    names = names_among(sources, {name for each in called for name in each})
    register = _Register()
    folders = _said(corrections, "folder")
    decided = {path: _KINDS[kind] for path, kind in folders.items() if kind in _KINDS}
    for number, lot in enumerate(lots):
        register.take_in(number, lot, Layout(lot, names, decided, {*register.students}))
    for correction in corrections:
        register.correct(correction)
    if len(register.students) > MOST_STUDENTS:
        raise InputError("grade.many_students", found=len(register.students), most=MOST_STUDENTS)
    searches = [
        Search(
            paper,
            Names(frozenset(own), (names.ours | names.others).difference(own)),
            len(papers) == 1,
            is_used(own, sources),
            _said(corrections, "entry"),
        )
        for paper, own in zip(papers, called, strict=True)
    ]
    read = [
        _student(name, register.students[name], searches)
        for name in sorted(register.students, key=_order)
    ]
    students = [student for student, _ in read]
    taken = {entry["file"] for student in students for entry in student["entries"].values()}
    # The answer to one kind of question may do away with those of the next.
    asked = [questions.which_problem(rivals)] if rivals else register.doubts
    asked = asked or register.unowned() + [each for _, own in read for each in own]
    unused = sorted(register.sources.keys() - taken, key=_order)
    return {"students": students, "questions": asked, "unused": unused}


class _Register:
    """Everyone's files so far."""

    def __init__(self) -> None:
        self.students: dict[str, list[Handed]] = {}
        self.sources: dict[str, Handed] = {}
        """By label, whether or not they are a student's."""
        self.doubts: list[Question] = []
        self._unclaimed: dict[str, Sequence[str]] = {}
        self._labels: set[str] = set()

    def take_in(self, number: int, lot: Sequence[File], layout: Layout) -> None:
        """Add a lot. Its labels leave out the folders around the whole of it."""
        depth = min(layout.depth, shared_depth([file.path[:-1] for file in lot]))
        labels = {file: self._new_label("/".join(file.path[depth:])) for file in lot}

        def handed(held: Held) -> Handed:
            found = Handed(labels[held.file], number, held)
            if is_source(held.file):
                self.sources[found.label] = found
            return found

        for file in lot:
            handed(Held(file, (), ""))
        for student, files in layout.students.items():
            self.students.setdefault(student, []).extend(map(handed, files))
        self._unclaimed |= {handed(held).label: likely for held, likely in layout.unclaimed}
        self.doubts += (questions.which_kind(*each) for each in layout.doubtful)

    def correct(self, correction: Correction) -> None:
        """Give a file to another student, or a student's files to another name."""
        about, name, moved = correction["about"], correction["value"].strip(), None
        if correction["kind"] == "student" and about in self.students:
            moved = self.students.pop(about)
        elif correction["kind"] == "owner" and about in self.sources:
            moved = [self.sources[about]]
            self._unclaimed.pop(about, None)
            for student, files in [*self.students.items()]:
                if moved == files:
                    del self.students[student]
                elif moved[0] in files:
                    files.remove(moved[0])
        if name and moved is not None:
            self.students.setdefault(name, []).extend(moved)

    def unowned(self) -> list[Question]:
        """One for each source that nobody has claimed. With no likely owner, it may be anyone's."""
        everyone = sorted(self.students, key=_order)
        return [
            questions.whose(file, likely or everyone) for file, likely in self._unclaimed.items()
        ]

    def _new_label(self, path: str) -> str:
        label, copies = path, 1
        while label in self._labels:
            copies += 1
            label = f"[{copies}] {path}"
        self._labels.add(label)
        return label


def _what_they_are_called(
    papers: Sequence[Paper], sources: Sequence[File], corrections: Sequence[Correction]
) -> tuple[list[Collection[str]], list[str]]:
    """The names of each problem's sources; and if the only one's are in doubt, the rivals."""
    called: list[Collection[str]] = [paper["names"] for paper in papers]
    if len(papers) != 1:
        return called, []
    if name := _said(corrections, "problem").get("", "").strip().lower():
        return [[name]], []
    if is_used(called[0], sources):
        return called, []
    usual, rivals = usual_names(sources)
    return [[*called[0], *usual]], rivals


def _said(corrections: Sequence[Correction], kind: CorrectionKind) -> dict[str, str]:
    """The last word on each thing, in the order in which those were said."""
    said: dict[str, str] = {}
    for each in corrections:
        if each["kind"] == kind:
            said.pop(each["about"], None)
            said[each["about"]] = each["value"]
    return said


def _student(
    name: str, files: Sequence[Handed], searches: Sequence[Search]
) -> tuple[Student, list[Question]]:
    sources = [each for each in files if is_source(each.held.file)]
    student: Student = {"name": name, "entries": {}, "files": sorted(s.label for s in sources)}
    asked, lacking = [], []
    for search in searches:
        problem = search.paper["name"]
        entry, rivals = entry_of(name, files, search)
        student["entries"][problem] = entry
        if rivals:
            asked.append(questions.which_file(name, problem, rivals))
        if not (entry["file"] or search.is_alone or search.paper["obstacle"]):
            lacking.append(search)
    taken = {entry["file"] for entry in student["entries"].values()}
    for source in sources:
        # Under the rule on files, a misnamed source in a folder scores 0 whatever it is for.
        problems = [
            search.paper["name"]
            for search in lacking
            if not (search.paper["strict"] and source.held.inside)
            if source.label not in search.chosen and is_unnamed(source, search.names)
        ]
        if problems and source.label not in taken:
            asked.append(questions.for_which(source.label, problems))
    return student, asked


def _order(name: str) -> tuple[list[tuple[bytes, int]], str]:
    """GB 18030 has the common characters in the order of their pinyin."""
    parts = in_natural_order(name)
    return [(text.encode("gb18030", "replace"), number) for text, number in parts], name
