"""Set a NATS server up in operator mode, as `nsc` would, with the rights that the manual gives.

Usage: nats_operator.py FOLDER HANDLE

Writes server.conf, core.creds and venue.creds there. HANDLE is the venue's.
"""

import base64
import binascii
import json
import sys
from pathlib import Path
from typing import Any

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

OPERATOR, ACCOUNT, USER, SEED = 14 << 3, 0, 20 << 3, 18 << 3
UNLIMITED = {"subs": -1, "data": -1, "payload": -1}


def spelt(body: bytes) -> str:
    checked = body + binascii.crc_hqx(body, 0).to_bytes(2, "little")
    return base64.b32encode(checked).decode().rstrip("=")


def part(body: bytes) -> str:
    return base64.urlsafe_b64encode(body).decode().rstrip("=")


class Key:
    def __init__(self, kind: int) -> None:
        self.secret = Ed25519PrivateKey.generate()
        raw = serialization.Encoding.Raw
        public = self.secret.public_key().public_bytes(raw, serialization.PublicFormat.Raw)
        seed = self.secret.private_bytes(
            raw, serialization.PrivateFormat.Raw, serialization.NoEncryption()
        )
        self.public = spelt(bytes([kind]) + public)
        self.seed = spelt(bytes([SEED | kind >> 5, (kind & 31) << 3]) + seed)

    def vouch_for(self, other: "Key", kind: str, **claims: Any) -> str:
        header = {"typ": "JWT", "alg": "ed25519-nkey"}
        nats = {"type": kind, "version": 2, **claims}
        body = {"iat": 1, "iss": self.public, "sub": other.public, "nats": nats}
        signed = ".".join(part(json.dumps(it).encode()) for it in (header, body))
        return f"{signed}.{part(self.secret.sign(signed.encode()))}"


def credentials(account: Key, **rights: Any) -> str:
    user = Key(USER)
    parts = {
        "NATS USER JWT": account.vouch_for(user, "user", **UNLIMITED, **rights),
        "USER NKEY SEED": user.seed,
    }
    return "".join(f"-----BEGIN {it}-----\n{text}\n------END {it}------\n" for it, text in parts.items())


def main(folder: Path, handle: str) -> None:
    operator, system, account = Key(OPERATOR), Key(ACCOUNT), Key(ACCOUNT)
    limits = {**UNLIMITED, "conn": -1, "wildcards": True}
    streams = {"disk_storage": -1, "streams": -1, "consumer": -1}
    settings = {
        "operator": operator.vouch_for(operator, "operator"),
        "system_account": system.public,
        "resolver": "MEMORY",
        "resolver_preload": {
            system.public: operator.vouch_for(system, "account", limits=limits),
            account.public: operator.vouch_for(account, "account", limits=limits | streams),
        },
    }
    (folder / "server.conf").write_text(json.dumps(settings, indent=1))
    (folder / "core.creds").write_text(credentials(account))
    publish = [f"baize.up.{handle}", "baize.core.hello", f"baize.core.*.{handle}"]
    (folder / "venue.creds").write_text(
        credentials(
            account,
            pub={"allow": [*publish, "baize.venue.>", "_INBOX.>"]},
            sub={"allow": [f"baize.venue.{handle}.>", "_INBOX.>"]},
        )
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
