#!/usr/bin/env python3
"""Brings translations/ up to date with the sources, forms and data files, and lists what is untranslated.

With --check it changes nothing, and fails if anything is missing, left over, or loses an argument.
"""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = "/usr/lib/qt6/bin/lupdate"
SENTENCES_IN_DATA = {
    "failures": ["message", "remedy"],
    "features": ["label"],
    "mends": ["text"],
    "profiles": ["title", "summary", "notice"],
}


def data_as_source() -> str:
    lines = []
    for table in sorted(ROOT.glob("resources/data/**/*.json")):
        for row in json.loads(table.read_text()):
            texts = [row[key] for key in SENTENCES_IN_DATA.get(table.stem, []) if key in row]
            lines += [f'QT_TRANSLATE_NOOP("data", {json.dumps(text, ensure_ascii=False)});' for text in texts]
    return "\n".join(lines)


def update(path: Path, data: Path) -> None:
    # English needs only its plurals.
    options = ["-pluralonly"] if path.stem.endswith("_en") else []
    options += [
        "-silent",
        "-no-obsolete",
        "-locations",
        "none",
        "-disable-heuristic",
        "similartext",
        "-I",
        f"{ROOT}/src",
    ]
    subprocess.run([LUPDATE, *options, ROOT / "src", ROOT / "ui", data, "-ts", path], check=True)


def arguments_in(text: str) -> set[str]:
    return set(re.findall(r"%L?([1-9nvm])", text))


def faults_in(path: Path) -> Iterator[str]:
    for context in ElementTree.parse(path).iter("context"):
        name = context.findtext("name", "")
        if name != "data" and not name.startswith("tfb::"):
            yield f"lupdate does not know the class {name}; include its header"
        for message in context.iter("message"):
            source = message.findtext("source", "")
            forms = message.findall("translation/numerusform") or message.findall("translation")
            if message.find("translation[@type]") is not None or not all(form.text for form in forms):
                yield f"untranslated: {source}"
            elif any(arguments_in(form.text or "") != arguments_in(source) for form in forms):
                yield f"other arguments: {source}"


def main() -> int:
    faults = []
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch, "data.cpp")
        data.write_text(data_as_source())
        for stored in sorted(ROOT.glob("translations/*.ts")):
            path = Path(shutil.copy(stored, scratch)) if "--check" in sys.argv else stored
            update(path, data)
            faults += [f"{stored.name}: {fault}" for fault in faults_in(path)]
            if path.read_text().count("<message") != stored.read_text().count("<message"):
                faults.append(f"{stored.name}: out of date; run scripts/translations.py")
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
