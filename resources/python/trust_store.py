"""Usage: trust_store.py FILE. Writes the certificates that this system trusts as a key store for Java."""

# The types are in comments because old releases are built with Python 2.7.

import base64
import glob
import hashlib
import os
import re
import struct
import sys

BUNDLES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem"]
CERTIFICATE = re.compile(b"-----BEGIN CERTIFICATE-----(.*?)-----END", re.DOTALL)


def text(words):
    # type: (str) -> bytes
    return struct.pack(">H", len(words)) + words.encode()


def main(target):
    # type: (str) -> None
    paths = BUNDLES + [os.environ.get("SSL_CERT_FILE", "")]
    for folder in filter(None, os.environ.get("SSL_CERT_DIR", "").split(":")):
        paths += glob.glob(folder + "/*.[0-9]")
    found = set()  # type: set[bytes]
    for path in filter(os.path.isfile, paths):
        with open(path, "rb") as bundle:
            found.update(base64.b64decode(each) for each in CERTIFICATE.findall(bundle.read()))
    print("%d certificates" % len(found))
    if not found:
        return

    # The JKS format: a header, then each certificate with a name and a date, then a digest of it all.
    store = struct.pack(">III", 0xFEEDFEED, 2, len(found))
    for number, der in enumerate(sorted(found)):
        store += struct.pack(">I", 2) + text(str(number)) + struct.pack(">Q", 0)
        store += text("X.509") + struct.pack(">I", len(der)) + der
    with open(target, "wb") as output:
        output.write(
            store + hashlib.sha1("changeit".encode("utf-16-be") + b"Mighty Aphrodite" + store).digest()
        )


main(sys.argv[1])
