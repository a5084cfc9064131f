"""Tells the service worker which files make up this version of the site."""

import base64
import hashlib
import json

from game.publish.archives import Files, only
from game.publish.cache import fingerprint

WORKER = "service-worker.js"


def service_worker(script: bytes, site: Files, app_folder: str) -> bytes:
    hashes = {name: _integrity(data) for name, data in only(site, "app-*/*", "runtime-*/*").items()}
    edition = {"name": fingerprint(site["index.html"], script), "app": app_folder, "files": hashes}
    return f"const EDITION = {json.dumps(edition, indent=2)};\n\n".encode() + script


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
