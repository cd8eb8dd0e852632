"""Build the web client and write its files out as C++.

Usage: embed_client.py NPM ROOT SCRATCH OUTPUT.cpp DEPFILE
"""

import gzip
import subprocess
import sys
from pathlib import Path

CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def build(npm: str, root: Path, into: Path) -> None:
    installed = root / "node_modules/.package-lock.json"
    wanted = root / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime:
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=root, check=True)
    quietly = ["--logLevel", "warn"]
    subprocess.run(
        [npm, "run", "--silent", "build", "--", "--outDir", str(into), *quietly],
        cwd=root,
        check=True,
    )


def literal(data: bytes) -> str:
    escaped = "".join(f"\\{byte:03o}" for byte in data)
    return f'{{"{escaped}", {len(data)}}}'


def entry(file: Path, site: Path) -> str:
    data = file.read_bytes()
    path = file.relative_to(site).as_posix()
    packed = gzip.compress(data, mtime=0)
    return f'{{"/{path}", "{CONTENT_TYPES[file.suffix]}", {literal(data)}, {literal(packed)}}},\n'


def main() -> None:
    npm = sys.argv[1]
    root, scratch, output, depfile = (Path(name).resolve() for name in sys.argv[2:])
    site = scratch / "site"
    build(npm, root, site)

    entries = "".join(entry(file, site) for file in sorted(site.rglob("*")) if file.is_file())
    output.write_text(
        '#include "gateway/transport/pages.h"\n'
        "std::span<const baize::gateway::ClientFile> baize::gateway::client_files() {\n"
        f"static constexpr ClientFile files[] = {{\n{entries}}};\nreturn files;\n}}\n"
    )

    # Folders are listed too, so that a new file is noticed.
    sources = [root / "package-lock.json", *(root / "gateway/web").rglob("*")]
    names = " ".join(str(source).replace(" ", "\\ ") for source in sources)
    depfile.write_text(f"{sys.argv[4]}: {names}\n")


if __name__ == "__main__":
    main()
