"""Asks the desktop whether its user has turned animations off. SDL has no way to."""

import ctypes
import subprocess
import sys

QUESTIONS = {  # the command, and its answer when they are off
    "linux": (("gsettings", "get", "org.gnome.desktop.interface", "enable-animations"), b"false"),
    "darwin": (("defaults", "read", "com.apple.universalaccess", "reduceMotion"), b"1"),
}
SPI_GETCLIENTAREAANIMATION = 0x1042


def animations_are_off() -> bool:
    if sys.platform == "win32":
        on = ctypes.c_int(1)
        ctypes.windll.user32.SystemParametersInfoW(
            SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(on), 0
        )
        return not on.value
    command, off = QUESTIONS.get(sys.platform, QUESTIONS["linux"])
    try:
        return subprocess.run(command, capture_output=True, timeout=1).stdout.strip() == off
    except (OSError, subprocess.TimeoutExpired):  # a desktop with no such setting
        return False
