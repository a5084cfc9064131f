"""The exact third-party files that make the site. docs/publishing.md says how to move them."""

from dataclasses import dataclass

PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
PYTHON_TAG = PYTHON.replace(".", "")


@dataclass(frozen=True, slots=True)
class Pin:
    package: str  # its name in the registry that it comes from
    version: str
    file_name: str
    sha256: str


def _debian(package: str, version: str, suffix: str, sha256: str) -> Pin:
    # The upstream tarball, which stays the same through Debian's own revisions.
    return Pin(package, version, f"{package}_{version}+dfsg.orig.tar.{suffix}", sha256)


PYODIDE = Pin(
    "pyodide",
    "314.0.8",
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
NUMPY = Pin(
    "numpy",
    "2.6.0",
    f"numpy-2.6.0-cp{PYTHON_TAG}-cp{PYTHON_TAG}-{PLATFORM}.whl",
    "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
)
BINARYEN = Pin(
    "binaryen",
    "132.0.0",
    "binaryen-132.0.0.tgz",
    "6543555fb29bb92548f325c7dc18e9ab7dbb1215edda25993d1e3f71d85b8618",
)
PYGAME_SOURCE = Pin(
    "pygame-ce",
    "2.5.7",
    "pygame_ce-2.5.7.tar.gz",
    "86beb797cd73c141299a29b56f7df2b0543fbdc81d428022458329ff694aaa51",
)

DEBIAN_SUITE = "trixie"
DEBIAN_SOURCES = (
    _debian(
        "libsdl2",
        "2.32.4",
        "gz",
        "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    ),
    _debian(
        "libsdl2-ttf",
        "2.24.0",
        "gz",
        "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
    ),
    _debian(
        "libsdl2-image",
        "2.8.8",
        "gz",
        "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",
    ),
    _debian(
        "libsdl2-mixer",
        "2.8.1",
        "gz",
        "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4",
    ),
    _debian(
        "freetype",
        "2.13.3",
        "xz",
        "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
    ),
)

# Compilers differ from one machine type to the next, so these are pinned by version alone.
CONDA_TOOLS = ("emscripten=4.0.9", f"python={PYTHON}", "pip")
CYTHON = "cython==3.3.2"
