"""The one failure that the build reports."""


class BuildError(Exception):
    """The message is one line that says what went wrong and what to do about it."""

    def __init__(self, message: str) -> None:
        # Messages quote other programs, whose output may run over several lines.
        super().__init__(" ".join(message.split()))
