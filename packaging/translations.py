#!/usr/bin/env python3
"""Brings the Qt Linguist files in step with the sources, or checks that they are in step and complete.

Usage: translations.py update|check
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
ARGUMENT = re.compile(r"%L?\d+|\$\{[^}]*\}")


def update(file: Path) -> None:
    options = ["-silent", "-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext"]
    subprocess.run([LUPDATE, *options, "-I", ".", "app", "core", "ui", "-ts", file], cwd=ROOT, check=True)


def messages(file: Path) -> dict[tuple[str, str, str], ElementTree.Element]:
    """Each translation, by its context, source text and comment."""
    return {
        (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): translation
        for context in ElementTree.parse(file).iter("context")
        for message in context.iter("message")
        for translation in message.iter("translation")
    }


def faults(file: Path) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(shutil.copy(file, folder))
        update(fresh)
        wanted = messages(fresh)
    present = messages(file)
    for context, source, _ in sorted(present.keys() - wanted.keys()):
        yield f"{context}: no longer in the sources: {source}"
    for key, translation in wanted.items():
        context, source, _ = key
        forms = [form.text or "" for form in list(translation) or [translation]]
        if key not in present:
            yield f"{context}: missing: {source}"
        elif translation.get("type") == "unfinished" or not all(forms):
            yield f"{context}: not translated: {source}"
        elif any(set(ARGUMENT.findall(form)) != set(ARGUMENT.findall(source)) for form in forms):
            yield f"{context}: the translation has other arguments: {source}"


def main() -> int:
    if sys.argv[1:] not in (["update"], ["check"]):
        sys.exit(__doc__)
    found: list[str] = []
    for file in sorted((ROOT / "translations").glob("*.ts")):
        if sys.argv[1] == "update":
            update(file)
        found += [f"{file.relative_to(ROOT)}: {fault}" for fault in faults(file)]
    if found:
        print(*found, "Run ./dev translate, and see translations/README.md.", sep="\n", file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
