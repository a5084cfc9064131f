"""What every screen works with."""

from collections.abc import Callable

from game.client.audio.mixer import Mixer
from game.client.chores import Chores
from game.client.display import Display
from game.client.host import Host
from game.client.input import Input
from game.client.keeping.archive import Archive
from game.client.preferences import Preferences
from game.client.render.textures import Textures
from game.client.toasts import Toasts
from game.client.ui.canvas import Canvas
from game.client.ui.forms import Forms
from game.match.options import Options
from game.match.rulebook import artwork


class Stage:
    def __init__(self, display: Display, options: Options, host: Host) -> None:
        self.display, self.options, self.host = display, options, host
        self.store, self.chores = host.store, Chores()
        self.keys, self.mixer = Input(), Mixer()
        self.textures = Textures(display, artwork(options.mods))
        self.canvas = Canvas(self.textures)
        self.widgets = Forms(self.canvas, self.keys, on_click=lambda: self.mixer.play("click"))
        self.toasts = Toasts(self.widgets)
        self.archive = Archive(host, self.chores, self.toasts)
        self.last_chosen = options  # on the set-up screen
        self.learned: set[str] = set()  # the hints that need not be shown again
        self.afterwards: Callable[[], None] | None = None  # the last thing to do in this frame
        # Set by a screen whose next frame may do without input. It is given dt, and may decline.
        self.coast: Callable[[float], bool] | None = None
        self.coasted = 0.0  # seconds of such frames, which the next whole one has in its dt
        self.keys.bindings.letters |= host.key_letters()
        self.preferences = Preferences(self)
