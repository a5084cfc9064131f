"""Draws the codex: its chapters, the entries of one, and the entry that is open."""

from pygame import FRect

from game.client.art import sky
from game.client.codex.book import Book
from game.client.codex.entry import CHAPTERS, Picture, Topic
from game.client.ui.formats import explained
from game.client.ui.forms import Forms
from game.client.ui.layout import Stack, across, panes, split_left
from game.client.ui.theme import HEADING, INK, MUTED, PAD, SMALL
from game.match.rulebook import Rulebook
from game.sim.words import language, tr

TABS, ROW, LINK, PORTRAIT = 34, 34, 38, 120
PLANET_PIXELS, PLANET_SEED = 192, 1
ENTRIES, LINKS = "entries", "links"


class Reader:
    def __init__(self, widgets: Forms, rules: Rulebook) -> None:
        self._widgets, self._rules, self._book = widgets, rules, Book(rules)
        self._topic = next(iter(self._book.entries))
        self._open(self._topic)

    def draw(self, box: FRect) -> None:
        if self._book.language != language():
            self._book = Book(self._rules)
        widgets, stack, tall = self._widgets, Stack(box), self._widgets.canvas.is_tall
        chapters = [(str(title), chapter) for chapter, title in CHAPTERS.items()]
        for band in (chapters[:4], chapters[4:]) if tall else (chapters,):
            if chapter := widgets.choice(
                stack.row(widgets.touchable(TABS)), dict(band), self._topic.chapter
            ):
                self._open(self._book.topics_in(chapter)[0])
        stack.row(0)
        listing, page = panes(stack.rest, 1, 1.5 if tall else 2.6, gap=2 * PAD)
        topics = self._book.topics_in(self._topic.chapter)
        with widgets.scrolling(ENTRIES, listing) as column:
            for topic, row in widgets.rows(ENTRIES, column.rest, topics, ROW):
                if self._offer(topic, row, ""):
                    self._topic, widgets.scrolled[LINKS] = topic, 0
        about, related = across(page, 1.15, 1, gap=2 * PAD)
        with widgets.scrolling(self._topic, about) as column:
            self._draw_entry(column)
        with widgets.scrolling((LINKS, self._topic), related) as column:
            self._draw_links(column)

    def _open(self, topic: Topic) -> None:
        self._topic, place = topic, self._book.topics_in(topic.chapter).index(topic)
        self._widgets.scrolled |= {ENTRIES: place, LINKS: 0}

    def _offer(self, topic: Topic, row: FRect, how: str) -> bool:
        entry = self._book.entries[topic]
        label = explained(how, entry.title) if how else entry.title
        picked = self._widgets.pick(label, row, chosen=topic == self._topic)
        frame, words = split_left(row.inflate(-6, -4), row.height - 4)
        self._draw_picture(entry.picture, frame)
        lines, canvas = Stack(words), self._widgets.canvas
        if how:
            canvas.write(how, lines.row(15, 1), SMALL, MUTED)
        canvas.write(entry.title, lines.rest)
        return picked

    def _draw_entry(self, stack: Stack) -> None:
        widgets, entry = self._widgets, self._book.entries[self._topic]
        widgets.canvas.write(entry.title, stack.row(30), HEADING)
        self._draw_picture(entry.picture, stack.row(PORTRAIT))
        widgets.paragraph(stack, entry.summary, INK)
        for fact in entry.facts:
            widgets.fact(stack, *fact)

    def _draw_links(self, stack: Stack) -> None:
        if links := self._book.links.get(self._topic):
            self._widgets.heading(stack, tr("See also"))
            for link, row in self._widgets.rows(LINKS, stack.rest, links, LINK):
                if self._offer(link.to, row, link.how):
                    self._open(link.to)

    def _draw_picture(self, picture: Picture, frame: FRect) -> None:
        canvas, centre, size = self._widgets.canvas, complex(*frame.center), frame.height
        if picture.is_a_planet:
            art = canvas.textures.painting(
                sky.planet, picture.drawing, PLANET_SEED, PLANET_PIXELS, -1
            )
            canvas.picture(art, centre, size * (1 + 1j))
        else:
            canvas.sprite(picture.drawing, picture.paint, centre, size)
