"""The message catalogue: `locales/` here, merged with the `locales/` of every subpackage."""

import json
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "zh")


@cache
def catalogue(language: str) -> dict[str, str]:
    """Every sentence in `language`, by key."""
    package = Path(__file__).parent
    sentences: dict[str, str] = {}
    for folder in (package, *sorted(package.iterdir())):
        file = folder / "locales" / f"{language}.json"
        if file.is_file():
            sentences |= json.loads(file.read_text(encoding="utf-8"))
    return sentences


def translate(key: str, language: str, /, **params: object) -> str:
    """The sentence `key`, filled in. A limit's `name` is translated too, if it has an entry."""
    sentences = catalogue(language)
    if "name" in params:
        params["name"] = sentences.get(f"name.{params['name']}", params["name"])
    return sentences[key].format(**params)


def in_every_language(key: str, /, **params: object) -> dict[str, str]:
    """The sentence in each language, so that the page can switch without asking again."""
    return {language: translate(key, language, **params) for language in LANGUAGES}
