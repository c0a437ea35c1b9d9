"""Usage: make_wheel.py WHEEL ANSWERS MODULE LIBRARY. Needs nothing beyond Python 2.7's own library."""

import base64
import hashlib
import re
import sys
import zipfile

INFO = "tfbuilder_rehearsal-1.0.dist-info/"
METADATA = b"""Metadata-Version: 2.1
Name: tfbuilder_rehearsal
Version: 1.0
Summary: TF Builder's rehearsal: one CUDA kernel. It is not TensorFlow.
"""
WHEEL = b"""Wheel-Version: 1.0
Generator: tfbuilder
Root-Is-Purelib: false
Tag: py2-none-linux_x86_64
Tag: py3-none-linux_x86_64
"""


def read(path):
    # type: (str) -> bytes
    with open(path, "rb") as source:
        return source.read()


def record_line(name, content):
    # type: (str, bytes) -> str
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return "{},sha256={},{}\n".format(name, digest, len(content))


def main(wheel, answers, module, library):
    # type: (str, str, str, str) -> None
    cuda = re.findall(r'TF_CUDA_VERSION="(.*)"', read(answers).decode())[0]
    files = [
        ("tfbuilder_rehearsal/__init__.py", read(module)),
        (
            "tfbuilder_rehearsal/build_info.py",
            "build_info = {{'cuda_version': '{}'}}\n".format(cuda).encode(),
        ),
        ("tfbuilder_rehearsal/libkernel.so", read(library)),
        (INFO + "METADATA", METADATA),
        (INFO + "WHEEL", WHEEL),
    ]
    record = "".join(record_line(name, content) for name, content in files) + INFO + "RECORD,,\n"
    files.append((INFO + "RECORD", record.encode()))
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, content in files:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    main(*sys.argv[1:])
