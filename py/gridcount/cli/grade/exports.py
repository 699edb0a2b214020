"""Writing a class's marks, so that no earlier ones are lost to fewer."""

import os
from argparse import Namespace
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path

from ...classes.exam import Exam
from ...classes.export import FORMS, handout_for, handout_names, is_export
from ...classes.sheet import Sheet
from ...core.errors import InputError
from ...core.messages import translate
from ...programs.results import NOT_JUDGED
from ..files import keep_safe, write_files


class Exports:
    """Those that the options ask for. What cannot be written is refused before anyone is marked."""

    def __init__(self, arguments: Namespace, site: str) -> None:
        names = {"csv": arguments.csv, "xlsx": arguments.xlsx, "html": arguments.report}
        self._files = {form: Path(name) for form, name in names.items() if name}
        self._handouts = Path(arguments.handouts) if arguments.handouts else None
        self._language, self._site = arguments.lang, site
        # --name leaves out a contest's other problems, whose marks an earlier export may hold.
        self._is_of_one = bool(arguments.name and not arguments.folders)
        for one, other in combinations(filter(None, (*self._files.values(), self._handouts)), 2):
            if _is_same(one, other):
                raise InputError("grade.same_file", file=str(one))
        for file in self._files.values():
            keep_safe(file, is_export)

    def write(self, sheet: Sheet, exams: Mapping[str, Exam], is_whole: bool) -> list[str]:
        """Unless the class `is_whole`, they go beside any earlier ones. Gives remarks on that."""
        files, remarks = {}, []
        for form, file in self._files.items():
            target = file
            if (self._is_of_one or not is_whole) and file.is_file() and file.stat().st_size:
                target = file.with_name(f"{file.stem}.partial{file.suffix}")
                keep_safe(target, is_export)
                said = translate("grade.written_beside", self._language, file=file, other=target)
                remarks.append(said)
            files[target] = FORMS[form](sheet, self._language, self._site)
        write_files(files)
        if self._handouts:
            self._write_handouts(self._handouts, sheet, exams)
        return remarks

    def _write_handouts(self, folder: Path, sheet: Sheet, exams: Mapping[str, Exam]) -> None:
        """One at a time, since each may hold a large test."""
        names = handout_names(sheet)
        for row in sheet["students"]:
            file = folder / names[row["name"]]
            is_unfinished = any(
                cell["verdict"] == NOT_JUDGED and not exams[name].obstacle
                for name, cell in row["problems"].items()
            )
            if not (is_unfinished and file.exists()):
                keep_safe(file, is_export)
                write_files({file: handout_for(row, sheet, exams, self._language, self._site)})


def _is_same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.normcase(one.resolve()) == os.path.normcase(other.resolve())
