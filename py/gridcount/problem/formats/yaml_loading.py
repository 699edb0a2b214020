"""PyYAML's safe loading, in pure Python, made to fail in one way only."""

from typing import Any

import yaml

from ...core.errors import InputError, quote
from ..limits import MOST_FILES


def load(file: str, text: str) -> object:
    """What `yaml.safe_load` gives. `file` is for errors."""
    try:
        return yaml.load(text, _Loader)
    except _Repeated as error:
        key, line = error.args
        raise InputError("formats.repeated_key", file=file, setting=quote(key), line=line) from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError("formats.bad_syntax", file=file, form="YAML", line=line) from None
    # Its constructors let through whatever a bad date, number or tag makes Python raise.
    except Exception:
        raise InputError("formats.unreadable", file=file, form="YAML") from None


class _Repeated(Exception):
    """A key and its line."""


class _Loader(yaml.SafeLoader):
    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        """Of a key that is given twice, PyYAML would keep the last and say nothing."""
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise _Repeated(key.value, key.start_mark.line + 1)
                seen.add(key.value)
        return node

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        """Mappings that merge each other can double in size with every line."""
        super().flatten_mapping(node)
        if len(node.value) > MOST_FILES:
            raise OverflowError
