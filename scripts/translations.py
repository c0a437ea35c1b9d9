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
SENTENCE_IN_CODE = re.compile(r"""Sentence[({]\s*"([\w-]+)",\s*((?:"(?:[^"\\]|\\.)*"\s*)+)[)}]""")
# By table: the fields that are translated by their English.
TEXTS_IN_DATA = {
    "features": ["label"],
    "platforms": ["advice"],
    "elsewhere": ["advice"],
    "profiles": ["summary", "notice"],
}
# By table: the fields that become a Sentence, with the id that it gets.
SENTENCES_IN_DATA = {
    "failures": {"message": "failure.{kind}", "remedy": "remedy.{kind}"},
    "mends": {"text": "mend.{id}"},
    "misfits": {"text": "misfit.{id}"},
    "profiles": {"title": "profile.{name}"},
}


def rows() -> Iterator[tuple[str, dict[str, str]]]:
    for table in sorted(ROOT.glob("resources/data/**/*.json")):
        yield from ((table.stem, row) for row in json.loads(table.read_text()))


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def data_as_source() -> str:
    texts = (row[key] for table, row in rows() for key in TEXTS_IN_DATA.get(table, []) if key in row)
    return "\n".join(f'QT_TRANSLATE_NOOP("data", {quoted(text)});' for text in texts)


def sentences() -> Iterator[tuple[str, str]]:
    for path in sorted(ROOT.glob("src/*/**/*.[ch]*")):
        for name, literals in SENTENCE_IN_CODE.findall(path.read_text()):
            yield name, json.loads(re.sub(r'"\s*\n\s*"', "", literals))
    for table, row in rows():
        for key, name in SENTENCES_IN_DATA.get(table, {}).items():
            yield name.format_map(row), row[key]


def sentences_as_source() -> str:
    catalogue: dict[str, str] = {}
    for name, english in sentences():
        if catalogue.setdefault(name, english) != english:
            sys.exit(f"Two sentences have the id {name}")
    return "\n".join(f'//% {quoted(english)}\nQT_TRID_NOOP("{name}");' for name, english in catalogue.items())


def update(path: Path, sources: list[Path]) -> None:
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
    subprocess.run([LUPDATE, *options, *sources, "-ts", path], check=True)


def arguments_in(text: str) -> set[str]:
    return set(re.findall(r"%L?([1-9nvm])", text))


def faults_in(path: Path) -> Iterator[str]:
    for context in ElementTree.parse(path).iter("context"):
        name = context.findtext("name", "")
        if name not in ("", "data") and not name.startswith("tfb::"):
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
        catalogue = Path(scratch, "sentences.cpp")
        catalogue.write_text(sentences_as_source())
        for stored in sorted(ROOT.glob("translations/*.ts")):
            path = Path(shutil.copy(stored, scratch)) if "--check" in sys.argv else stored
            update(
                path, [catalogue] if path.stem.startswith("sentences_") else [ROOT / "src", ROOT / "ui", data]
            )
            faults += [f"{stored.name}: {fault}" for fault in faults_in(path)]
            if path.read_text().count("<message") != stored.read_text().count("<message"):
                faults.append(f"{stored.name}: out of date; run scripts/translations.py")
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
