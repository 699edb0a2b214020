"""What the name of a file or a folder says of it, in English, Chinese and pinyin."""

import re
from collections.abc import Collection

_COPY = re.compile(r"(.+?)(?:\s*[(（]\d{1,2}[)）]|\s*-\s*(?:副本|copy)|\s+copy)+", re.IGNORECASE)
_WORD = re.compile(r"[a-z]+|[^\W\d_a-z]+")


def _any_of(words: str) -> re.Pattern[str]:
    """One of them, perhaps with a number."""
    return re.compile(rf"(?:{'|'.join(words.split())})[-_ ]?\d*", re.IGNORECASE)


_TOOLS = "gen generator maker mkdata duipai checker chk spj validator 对拍 造数据 数据生成器 生成器"
_BACKUPS = "backup bak old copy tmp temp 备份 旧 旧版 副本"
_VERSIONS = "v ver version try new final my fix 新 最终 最终版"

TOOL = _any_of(f"{_TOOLS} check data make rand random pai")
"""A student's program that solves nothing."""
FALLBACK = _any_of("baoli bl brute bf force bruteforce naive slow std test 暴力")
"""One that may solve the problem, but is the entry only if nothing else is."""
PLAIN = _any_of("main sol solution code source untitled 未命名 新文件 无标题")
"""A source's name that says nothing of its problem or its author."""
NUMBERED = re.compile(r"(?:t|p|task|problem)[-_ ]?\d+|第.题", re.IGNORECASE)
"""One that speaks of some problem, without saying which."""
BACKUP = _any_of(_BACKUPS)
VERSION = _any_of(f"{_BACKUPS} {_VERSIONS}")
INNER = _any_of(f"{_BACKUPS} {_VERSIONS} src code day debug release 代码 新建文件夹")
"""A folder that is nobody's name."""
COACHS_FILE = _any_of(f"{_TOOLS} std baoli 标程 暴力")
COACHS_FOLDER = _any_of(f"{_TOOLS} std data down 标程 题解 数据 下发文件")
INITIALS = _any_of("gen chk spj")
"""A coach's folder that could as well be a student's."""
MATERIAL = _any_of("tests? samples? docs? statements? results? 题面 样例 大样例")
"""A folder that is no absent student's."""
AROUND = _any_of("students? sources? submissions? answers late 学生 选手 选手程序 选手代码 补交")
"""A folder of students, whose name is no part of theirs."""
CLASS = re.compile(
    r".*(?:班|班级|年级|组|机房|考场)\d*|(?:class|group|room|grade)[-_ ]?(?:\d+[a-z]?|[a-z])?",
    re.IGNORECASE,
)


def original(name: str) -> str:
    """`李娜`, for the `李娜(1)` that a second download is called."""
    found = _COPY.fullmatch(name)
    return found[1] if found else name


def has_word(name: str, kind: re.Pattern[str]) -> bool:
    """Is it, or any word in it, of this kind?"""
    return any(map(kind.fullmatch, (name, *_WORD.findall(name.lower()))))


def beside(stem: str, names: Collection[str]) -> tuple[str, str] | None:
    """One of `names` that the stem starts or ends with as a word, and the rest of the stem."""
    for name in sorted(filter(None, names), key=lambda name: (-len(name), name)):
        word = re.escape(name)
        ends = r"(?![a-z0-9])" if name[-1].isdigit() else "(?![a-z])"
        for pattern in (rf"{word}{ends}[-_ .+]*(.*)", rf"(.*?)[-_ .+]*(?<![a-z]){word}"):
            if found := re.fullmatch(pattern, stem, re.IGNORECASE):
                return name, found[1]
    return None
