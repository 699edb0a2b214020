"""Watching a program that Clang builds, by editing its intermediate code (LLVM's IR).

Clang's own checks see wraps and implicit conversions, but in the library too, where they are meant.
They miss explicit casts, a shift into the sign, reals and formats. In the IR each of these is one
instruction with its line.

1. Give the source to the compiler with ASK and the usual checks. It prints warnings, and the IR.
2. Build `watched` of all that it printed, as a file of IR.
"""

import re

from ..cpp.hazards import SUSPICIONS

_CHECKS = (
    "unsigned-integer-overflow,float-cast-overflow,implicit-integer-sign-change,"
    "implicit-signed-integer-truncation,implicit-unsigned-integer-truncation"
)
ASK = (
    *("-S", "-emit-llvm", "-o", "-", "-gline-tables-only", "-fno-discard-value-names"),
    *("-fno-caret-diagnostics", "-Wformat", "-Wformat-signedness", "-Wconstant-conversion"),
    *("-Wshift-sign-overflow", "-Wshift-overflow", "-Xclang", "-disable-llvm-passes"),
    *("-Xclang", f"-fsanitize={_CHECKS}", "-Xclang", f"-fsanitize-recover={_CHECKS}"),
)

# `accumulate` adds up in the type of its last argument, which is all too often a plain 0.
_WATCHED_LIBRARY = ("stl_numeric.h", "/accumulate.h", "/partial_sum.h", "/inner_product.h")
_DIGITS = {"float": 24, "double": 53, "x86_fp80": 64, "fp128": 113}
_REAL = "|".join(_DIGITS)
_WARNING = re.compile(r"solution\.\w+:(\d+):\d+:\S* warning: (.*) \[-W([\w-]+)\]")
_TYPE = r"'([^']+)'(?: \(aka '([^']+)'\))?"
_FORMAT = re.compile(rf"format specifies type {_TYPE} but the argument has (?:\w+ )?type {_TYPE}")
_CONSTANTS = {
    "constant-conversion": "narrow",
    "shift-sign-overflow": "shifted",
    "shift-overflow": "shifted",
}

_HANDLER = re.compile(r"  call void @__ubsan_handle_(\w+)\(ptr (@\d+)")
_SHIFT = re.compile(r"  (%\S+) = shl (?:n[su]w )*(i\d+) (\S+), (\S+),")
_TRUNCATION = re.compile(r"  (%conv\d*) = trunc (i\d+) (\S+) to (i\d+),")
_REAL_RESULT = re.compile(
    rf"  (%\S+) = (?:(?:fadd|fsub|fmul|fdiv|call|invoke) (?:\w+ )*?({_REAL}) "
    rf"|(?:[su]itofp|fptrunc) .* to ({_REAL}),)"
)
_FORMATTED = re.compile(r"(?:call|invoke) .*@\w*(?:printf|scanf)\w*\((.*)\)")
_ONE_INTEGER = re.compile(r"(?:ptr [^,]+, )+(i\d+) noundef ([^,]+)")
_MAIN = re.compile(r"(?m)^define .*@(?:main|__main_argc_argv)\(.*\n.*:\n")

_REPORT_IF = """
declare void @__gridcount_report(ptr, i32)
define internal void @gridcount.report_if(i1 %lost, ptr %kind, i32 %line) alwaysinline {
  br i1 %lost, label %report, label %done
report:
  call void @__gridcount_report(ptr %kind, i32 %line)
  br label %done
done:
  ret void
}
"""
# As `exact` in watch.h. Adding `half` and taking it away again rounds to a whole number.
_IS_INEXACT = """
define internal i1 @gridcount.is_inexact.{real}({real} %value) alwaysinline {{
  %most = uitofp i128 {most} to {real}
  %half = uitofp i128 {half} to {real}
  %near = uitofp i128 {near} to {real}
  %negated = fneg {real} %value
  %is_negative = fcmp ogt {real} %negated, %value
  %size = select i1 %is_negative, {real} %negated, {real} %value
  %raised = fadd {real} %size, %half
  %whole = fsub {real} %raised, %half
  %is_rounded = fcmp one {real} %whole, %size
  %is_below_half = fcmp olt {real} %size, %half
  %has_fraction = and i1 %is_rounded, %is_below_half
  %bound = select i1 %has_fraction, {real} %near, {real} %most
  %is_inexact = fcmp oge {real} %size, %bound
  ret i1 %is_inexact
}}
"""


def watched(printed: str) -> str | None:
    """The IR with its checks, or None if the compiler printed none."""
    warnings, heading, rest = printed.partition("; ModuleID")
    code = heading + rest
    if not _MAIN.search(code):
        return None
    editor = _Editor(code, warnings)
    # A call that may throw is printed on two lines.
    lines = re.sub(r"\n +to label ", " to label ", code).split("\n")
    code = "\n".join(map(editor.edited, lines, [*lines[1:], ""]))
    # A constant has no instruction of its own, so any run may have used it.
    found = _WARNING.findall(warnings)
    always = [_report(_CONSTANTS[name], int(line)) for line, _, name in found if name in _CONSTANTS]
    always += (_report("format", line) for line in sorted(editor.unplaced_formats))
    code = _MAIN.sub(lambda start: start[0] + "".join(f"{each}\n" for each in always), code)
    return code + _definitions()


class _Editor:
    """Takes the lines of the IR in order."""

    def __init__(self, code: str, warnings: str) -> None:
        self._lines = _watched_lines(code)
        types = dict(re.findall(r"(?m)^(@\d+) = .* \{ i16 0, i16 (\d+),", code))
        checks = re.findall(r"(?m)^(@\d+) = .*? i32 \d+ \}, ptr (@\d+)", code)
        self._unsigned_checks = {
            check for check, kind in checks if int(types.get(kind, 1)) % 2 == 0
        }
        is_narrow = re.search(r'target triple = "(?:i.86|.*windows)', code)
        self._formats = _wrong_formats(warnings, long_bits=32 if is_narrow else 64)
        self.unplaced_formats = set(self._formats)
        """A warning is on the line of an argument, which need not be that of its call."""
        self._shift_is_signed = True
        self._names = 0
        self._waiting: dict[str, list[str]] = {}
        """The checks of a call that may throw, by the label at which it goes on."""

    def edited(self, text: str, following: str) -> str:
        """What stands in place of one line."""
        if checks := self._waiting.pop(text.partition(":")[0], None):
            return "\n".join([text, *checks])
        place = re.search(r"!dbg (!\d+)", text) if text.startswith("  ") else None
        line = self._lines.get(place[1]) if place else None
        if handler := _HANDLER.match(text):
            return self._handled(text, handler[1], handler[2] in self._unsigned_checks, line)
        if line is None or "!nosanitize" in text:
            return text
        checks = self._checks(text, following, line)
        if label := re.search(r" to label %(\S+) unwind ", text):
            self._waiting[label[1]] = checks
            return text
        return "\n".join([text, *checks])

    def _handled(self, text: str, name: str, is_unsigned: bool, line: int | None) -> str:
        if name == "shift_out_of_bounds":
            # Only this check, which comes just before each shift, knows the operand's type.
            self._shift_is_signed = not is_unsigned
            return text
        if name in ("implicit_conversion", "float_cast_overflow"):
            return "" if line is None else _report("narrow", line)
        if is_unsigned and name in ("add_overflow", "sub_overflow", "mul_overflow"):
            return "" if line is None else _report("wrap", line)
        # `x & -x` is how a lowest bit is found.
        return "" if is_unsigned and name == "negate_overflow" else text

    def _checks(self, text: str, following: str, line: int) -> list[str]:
        self._names += 1
        new = f"%gridcount.{self._names}"
        if found := _SHIFT.match(text):
            result, kind, value, by = found.groups()
            back = f"{'ashr' if self._shift_is_signed else 'lshr'} {kind} {result}, {by}"
            return _unless_same(new, back, kind, value, "shifted", line)
        # An implicit conversion has Clang's check after it. A cast does not say if it is signed.
        if (found := _TRUNCATION.match(text)) and "%anyext" not in following:
            result, wide, value, narrow = found.groups()
            return _unless_same(
                new, f"sext {narrow} {result} to {wide}", wide, value, "narrow", line
            )
        # As in `total > 1e18`. Clang's own check of a cast begins with a comparison too.
        is_compared = (
            "itofp " in text and " = fcmp " in following and "!nosanitize" not in following
        )
        if (found := _REAL_RESULT.match(text)) and not is_compared:
            real = found[2] or found[3]
            asked = f"  {new} = call i1 @gridcount.is_inexact.{real}({real} {found[1]})"
            return [asked, _report("inexact", line, new)]
        if found := _FORMATTED.search(text):
            return self._format_checks(new, found[1], line)
        return []

    def _format_checks(self, new: str, arguments: str, line: int) -> list[str]:
        if line not in self._formats:
            return []
        self.unplaced_formats.discard(line)
        bits, only = self._formats[line], _ONE_INTEGER.fullmatch(arguments)
        if not (bits and only):
            return [_report("format", line)]
        # A lone integer is printed rightly while it is small and not negative.
        kind, value = only.groups()
        too_large = f"  {new} = icmp ugt {kind} {value}, {2 ** (bits - 1) - 1}"
        return [too_large, _report("format", line, new)]


def _watched_lines(code: str) -> dict[str, int]:
    """The line of each place that is watched, by its name. In a header, that is 0."""
    files = dict(re.findall(r'(?m)^(!\d+) = !DIFile\(filename: "([^"]*)"', code))
    scopes = dict(re.findall(r"(?m)^(!\d+) = (?:distinct )?!DI[SL]\w+\(.*?\bfile: (!\d+)", code))
    places = re.findall(r"(?m)^(!\d+) = .*!DILocation\(line: (\d+).*?scope: (!\d+)", code)
    lines = {}
    for place, line, scope in places:
        file = files.get(scopes.get(scope, ""), "/include/")
        if file.startswith("solution."):
            lines[place] = int(line)
        elif file.endswith(_WATCHED_LIBRARY) or "include/" not in file:
            lines[place] = 0
    return lines


def _wrong_formats(warnings: str, long_bits: int) -> dict[int, int]:
    """For each line with one, the bits of a whole number that still get through. Often none."""
    formats = {}
    for line, message, _ in _WARNING.findall(warnings):
        if found := _FORMAT.match(message):
            expected, given = found[2] or found[1], found[4] or found[3]
            expected_bits, given_bits = _bits(expected, long_bits), _bits(given, long_bits)
            is_pointer = "*" in expected + given
            is_same_sign = ("unsigned" in expected) == ("unsigned" in given)
            # Only the names differ, as with %lld of a long that has 64 bits.
            if expected_bits and expected_bits == given_bits and (is_pointer or is_same_sign):
                continue
            gets_through = not is_pointer and expected_bits <= given_bits
            formats[int(line)] = expected_bits if gets_through else 0
    return formats


def _bits(name: str, long_bits: int) -> int:
    """The width of the integer type that is named or pointed to, or 0 for any other."""
    words = set(name.replace("*", " ").split())
    if not words <= {"signed", "unsigned", "char", "short", "int", "long"}:
        return 0
    if "long" in words:
        return 64 if "long long" in name else long_bits
    return 8 if "char" in words else 16 if "short" in words else 32


def _unless_same(new: str, undone: str, kind: str, value: str, lost: str, line: int) -> list[str]:
    """Report `lost` unless the instruction `undone` gives `value` back."""
    differs = f"  {new}.lost = icmp ne {kind} {new}, {value}"
    return [f"  {new} = {undone}", differs, _report(lost, line, f"{new}.lost")]


def _report(kind: str, line: int, condition: str = "true") -> str:
    return f"  call void @gridcount.report_if(i1 {condition}, ptr @gridcount.{kind}, i32 {line})"


def _definitions() -> str:
    kinds = (
        f'@gridcount.{kind} = private constant [{len(kind) + 1} x i8] c"{kind}\\00"\n'
        for kind in SUSPICIONS
    )
    reals = (
        _IS_INEXACT.format(
            real=real, most=2**digits, half=2 ** (digits - 1), near=2 ** (digits - 10)
        )
        for real, digits in _DIGITS.items()
    )
    return "".join(["\n", *kinds, _REPORT_IF, *reals])
