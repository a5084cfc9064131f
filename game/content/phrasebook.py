"""Puts English templates, names and numbers into one language. See docs/translating.md."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from string import Formatter

Entry = str | Mapping[str, str]  # a name, or its forms, of which the plain one is under ""
Piece = tuple[str, str | None, str]  # some words, then a field and its spec
NAME, PLACE = "name", "place"  # the specs that ask for a value to be translated


@dataclass(frozen=True)
class Phrasebook:
    """An empty one speaks English. Whatever one lacks is left as it is."""

    code: str = "en"
    phrases: Mapping[str, str] = field(default_factory=dict)
    names: Mapping[str, Entry] = field(default_factory=dict)
    places: Mapping[str, str] = field(default_factory=dict)
    singular_below: float = 0  # 1 is always singular
    vowels: str = ""
    forms: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # usually; before a vowel
    numerals: Mapping[str, str] = field(default_factory=dict)
    typography: Mapping[str, str] = field(default_factory=dict)
    _pieces: dict[str, list[Piece]] = field(default_factory=dict)
    _places: dict[str, str] = field(default_factory=dict)

    def phrase(self, template: str, values: Mapping[str, object]) -> str:
        if (pieces := self._pieces.get(template)) is None:
            translation = self.phrases.get(template)
            pieces = self._parse(translation) if translation else pieces_of(template)
            self._pieces[template] = pieces
        return self._fill(pieces, values)

    def figure(self, number: float, spec: str) -> str:
        return format(number, spec).translate(self._numerals)

    def name(self, english: str, form: str = "") -> str:
        """A name that is asked for in lower case is given in lower case."""
        if (spelling := self.spelling_of(english)) is None:
            return self._inflect(english, form)
        entry = self.names[spelling]
        forms = {"": entry} if isinstance(entry, str) else entry
        name = forms.get(form) or self._inflect(forms[""], form)
        return self.typeset(name if spelling == english else name.lower())

    def spelling_of(self, english: str) -> str | None:
        """The key under which a name is translated, if it is."""
        return english if self.names.get(english) else self._lowered.get(english)

    def place(self, english: str, form: str = "") -> str:
        """The simulation names places in English, many of them by a pattern."""
        if english not in self._places:
            matches = (
                self._fill(pieces, match.groupdict())
                for pattern, pieces in self._patterns
                if (match := pattern.fullmatch(english))
            )
            self._places[english] = next(matches, english)
        return self._inflect(self._places[english], form)

    def typeset(self, words: str) -> str:
        """For the catalogue's own words only: a value is never touched."""
        for typed, shown in self.typography.items():
            words = words.replace(typed, shown)
        return words

    def _parse(self, translation: str) -> list[Piece]:
        return [
            (self.typeset(words), key, self.typeset(spec) if "|" in spec else spec)
            for words, key, spec in pieces_of(translation)
        ]

    def _fill(self, pieces: list[Piece], values: Mapping[str, object]) -> str:
        return "".join(
            [words + self._show(values[key], spec) if key else words for words, key, spec in pieces]
        )

    def _show(self, value: object, spec: str) -> str:
        if isinstance(value, int | float):
            if "|" not in spec:
                return self.figure(value, spec)
            one, _, many = spec.partition("|")
            return one if abs(value) == 1 or abs(value) < self.singular_below else many
        kind, _, form = spec.partition(".")
        if kind in (NAME, PLACE):
            return (self.name if kind == NAME else self.place)(str(value), form)
        return format(value, spec)

    def _inflect(self, name: str, form: str) -> str:
        if form not in self.forms:
            return name
        return self.typeset(self.forms[form][name[:1].lower() in self.vowels]) + name

    @cached_property
    def _numerals(self) -> dict[int, str]:
        return {ord(mark): shown for mark, shown in self.numerals.items()}

    @cached_property
    def _lowered(self) -> dict[str, str]:
        return {english.lower(): english for english, ours in self.names.items() if ours}

    @cached_property
    def _patterns(self) -> list[tuple[re.Pattern[str], list[Piece]]]:
        """Those with fewest fields first, since they are the most particular."""
        ordered = sorted(self.places.items(), key=lambda entry: entry[0].count("{"))
        return [(pattern_of(english), self._parse(ours)) for english, ours in ordered if ours]


def pieces_of(template: str) -> list[Piece]:
    return [(words, key, spec or "") for words, key, spec, _ in Formatter().parse(template)]


def pattern_of(template: str) -> re.Pattern[str]:
    """Each field stands for one word."""
    return re.compile(
        "".join(
            re.escape(words) + (rf"(?P<{key}>\S+)" if key else "")
            for words, key, _ in pieces_of(template)
        )
    )
