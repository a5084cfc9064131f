"""Prints what a catalogue lacks, ready to paste: python -m tests.strings.missing [LANGUAGE]"""

import json
import sys
from itertools import groupby

from game.client.language import phrasebook_of
from tests.strings import sources


def missing_phrases(book):
    return {text: path for text, path in sources.templates().items() if not book.phrases.get(text)}


def missing_names(book):
    return [name for name in sources.names() if book.spelling_of(name) is None]


def left_over(book):
    phrases, names = sources.templates(), sources.names()
    return [
        *(text for text in book.phrases if text not in phrases),
        *(name for name in book.names if name not in names),
    ]


def report(book):
    def entries(texts):
        return [f'{json.dumps(text, ensure_ascii=False)} = ""' for text in texts]

    lines, phrases = [], missing_phrases(book)
    for path, texts in groupby(phrases, phrases.get):
        lines += [f"# {path}", *entries(texts)]
    if names := missing_names(book):
        lines += ["# For names.toml", *entries(names)]
    lines += [f"# No longer used: {text!r}" for text in left_over(book)]
    lines += [f"# Not a literal: {where}" for where in sources.computed_templates()]
    return "\n".join(lines)


if __name__ == "__main__":
    print(report(phrasebook_of(sys.argv[1] if sys.argv[1:] else "fr")) or "# Nothing is missing")
