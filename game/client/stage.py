"""What every screen works with."""

from game.client.audio.mixer import Mixer
from game.client.chores import Chores
from game.client.display import Display
from game.client.input import Input
from game.client.render.textures import Textures
from game.client.ui.canvas import Canvas
from game.client.ui.forms import Forms
from game.match.options import Options
from game.match.rulebook import artwork
from game.match.store import Store


class Stage:
    def __init__(self, display: Display, options: Options, store: Store, can_quit: bool) -> None:
        self.display, self.options, self.can_quit = display, options, can_quit
        self.store, self.chores = store, Chores()
        self.keys, self.mixer = Input(), Mixer()
        self.textures = Textures(display, artwork(options.mods))
        self.canvas = Canvas(self.textures)
        self.widgets = Forms(self.canvas, self.keys, on_click=lambda: self.mixer.play("click"))
        self.last_chosen = options  # on the set-up screen
        self.learned: set[str] = set()  # the hints that need not be shown again
