"""The message catalogue: the `locales/` of every subpackage, merged."""

import json
from collections.abc import Callable
from functools import cache
from typing import TypedDict

LANGUAGES = ("en", "zh")


class Translated(TypedDict):
    """One sentence in every language, so that the page can switch without asking again."""

    en: str
    zh: str


def language_of(tag: str) -> str:
    """The one of LANGUAGES for a tag or locale such as "zh-CN". English stands in for the rest."""
    return "zh" if str(tag).lower().startswith(("zh", "chinese")) else "en"


@cache
def catalogue(language: str) -> dict[str, str]:
    """Every sentence in `language`, by key."""
    # Imported on use: an answer needs no sentence, and the page starts sooner without it.
    from pathlib import Path

    sentences: dict[str, str] = {}
    package, name = Path(__file__).parents[1], f"locales/{language}.json"
    for file in sorted([*package.glob(f"*/{name}"), *package.glob(f"*/*/{name}")]):
        sentences |= json.loads(file.read_text(encoding="utf-8"))
    return sentences


def translate(key: str, language: str, /, **params: object) -> str:
    """The sentence `key`, filled in. A limit's `name` is translated too, if it has an entry."""
    sentences = catalogue(language_of(language))
    if "name" in params:
        params["name"] = sentences.get(f"name.{params['name']}", params["name"])
    return sentences[key].format(**params)


def in_every_language(say: Callable[[str], str]) -> Translated:
    """What `say` gives for each language."""
    return {"en": say("en"), "zh": say("zh")}


def translated(key: str, /, **params: object) -> Translated:
    """The sentence `key` in every language."""
    return in_every_language(lambda language: translate(key, language, **params))


def in_language(sentence: Translated, language: str) -> str:
    """The one of them in `language`."""
    return sentence["zh"] if language_of(language) == "zh" else sentence["en"]
