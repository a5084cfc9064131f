"""What the runtime leaves out, to download less and start sooner.

A module that is dropped here and imported late crashes the game in the browser alone, so the
browser tests import every module that the game's source names.
"""

from game.publish.archives import Files, only, without

UNUSED_STDLIB = """
    __hello__ __phello__ _markupbase _pydatetime _pyio _pyrepl _strptime antigravity bdb calendar
    cmd compileall configparser ctypes dbm doctest email filecmp fileinput ftplib getopt getpass
    html http imaplib ipaddress mailbox mimetypes modulefinder multiprocessing netrc nturl2path
    optparse pdb pickletools plistlib poplib pty pyclbr pydoc quopri rlcompleter sched shelve
    smtplib socketserver sqlite3 ssl stringprep symtable tabnanny tarfile this trace tracemalloc
    tty unittest urllib uuid wave wsgiref xml xmlrpc zipapp zoneinfo
    asyncio/__main__ asyncio/proactor_events asyncio/tools asyncio/windows_*
    concurrent/futures/interpreter concurrent/futures/process concurrent/interpreters
    importlib/metadata logging/config logging/handlers pyodide/console
"""
USED_CODECS = "__init__ aliases ascii cp437 latin_1 raw_unicode_escape unicode_escape utf_*"
# `traceback` always imports its colours, which take longer to make than any other module.
COLOURS_WHEN_NEEDED = b"""
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    import _colorize_in_full

    return getattr(_colorize_in_full, name)
"""
UNUSED_NUMPY = """
    _configtool _pyinstaller conftest core ctypeslib doc f2py fft ma matlib polynomial random
    testing lib/recfunctions typing/mypy_plugin
"""
UNUSED_NUMPY_FILES = ("*/tests/*", "*_tests.*", "*/_simd.*", "*/linalg/*.so")
# NumPy always imports LAPACK, a quarter of its weight, whose results differ between platforms.
NO_LAPACK = b"""
def __getattr__(name):
    raise AttributeError(f"numpy.linalg's {name} needs LAPACK, which the browser build leaves out")
"""
# NumPy always imports these, but all that they do is attach docstrings.
NUMPY_DOCSTRINGS = "numpy/_core/_add_newdocs*.py"
UNUSED_PYGAME = "__briefcase __pyinstaller _camera_opencv camera docs examples macosx midi tests"
# Read by compilers and type checkers, never by a running program.
BUILD_TIME_FILES = ("*.pyi", "*.pxd", "*.pyx", "*.h", "*/py.typed", "*.dist-info/*")
DESKTOP_ICONS = ("*.ico", "*.icns", "*_mac.bmp")


def trim_stdlib(files: Files) -> Files:
    codecs = only(files, *_modules("encodings/", USED_CODECS))
    colours = {"_colorize.py": COLOURS_WHEN_NEEDED, "_colorize_in_full.py": files["_colorize.py"]}
    return without(files, "encodings/*", *_modules("", UNUSED_STDLIB)) | codecs | colours


def trim_numpy(files: Files) -> Files:
    importable = only(files, "*.py", "*.so")
    kept = without(importable, *UNUSED_NUMPY_FILES, *_modules("numpy/", UNUSED_NUMPY))
    kept["numpy/linalg/_umath_linalg.py"] = NO_LAPACK
    return kept | dict.fromkeys(only(kept, NUMPY_DOCSTRINGS), b"")


def trim_pygame(files: Files) -> Files:
    """Names only what goes, since the official wheel may hold libraries that ours does not."""
    return without(files, *BUILD_TIME_FILES, *DESKTOP_ICONS, *_modules("pygame/", UNUSED_PYGAME))


def _modules(package: str, names: str) -> list[str]:
    return [f"{package}{name}{ending}" for name in names.split() for ending in (".py", "/*")]
