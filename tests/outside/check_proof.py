"""Checks a signed note or a receipt's proof from docs/log-format.md alone.

    check_proof.py note KEY FILE     prints the signed text
    check_proof.py proof KEY FILE    prints the event's position and the checkpoint's size
"""

import sys
from base64 import b64decode
from hashlib import sha256
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey


def signed_text(key, note):
    name, key_id, encoded = key.split("+", 2)
    typed = b64decode(encoded)
    if typed[0] != 1 or sha256(name.encode() + b"\n" + typed).hexdigest()[:8] != key_id:
        sys.exit("not a verifier key")
    text, signatures = note.rsplit("\n\n", 1)
    text += "\n"
    for line in signatures.splitlines():
        dash, signer, encoded = line.split(" ")
        signature = b64decode(encoded)
        if (dash, signer, signature[:4].hex()) == ("—", name, key_id):
            Ed25519PublicKey.from_public_bytes(typed[1:]).verify(signature[4:], text.encode())
            return text
    sys.exit("not signed by this key")


def root_of(leaf, index, size, path):
    if size == 1:
        return None if path else leaf
    half = 1 << (size - 1).bit_length() - 1
    *below, sibling = path
    if index < half:
        return sha256(b"\1" + root_of(leaf, index, half, below) + sibling).digest()
    return sha256(b"\1" + sibling + root_of(leaf, index - half, size - half, below)).digest()


def proven_place(key, proof):
    lines, note = proof.split("\n\n", 1)
    heading, extra, index, *path = lines.split("\n")
    origin, size, root = signed_text(key, note).splitlines()
    index, size = int(index.removeprefix("index ")), int(size)
    if heading != "c2sp.org/tlog-proof@v1" or origin != key.split("+")[0] or index >= size:
        sys.exit("not a proof of this log")
    leaf = sha256(b"\0" + b64decode(extra.removeprefix("extra "))).digest()
    if root_of(leaf, index, size, [b64decode(step) for step in path]) != b64decode(root):
        sys.exit("the path does not lead to the root")
    return f"{index + 1} of {size}\n"


if __name__ == "__main__":
    check = {"note": signed_text, "proof": proven_place}[sys.argv[1]]
    print(check(sys.argv[2], Path(sys.argv[3]).read_text(encoding="utf-8")), end="")
