"""Keep the checked-in OpenAPI document up to date, and refuse what would break a client.

Usage: contract.py KEPT BUILT

A request may take more and a reply may say more. Anything else is a break.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

FLOORS = ("minimum", "minLength", "minItems")
CEILINGS = ("maximum", "maxLength", "maxItems")
# A line of an enum's description that gives a refusal code its HTTP status.
STATUS = re.compile(r"^- `(\w+)`: (\d{3}) ", re.MULTILINE)


class Comparison:
    def __init__(self, old: Json, new: Json) -> None:
        self.old, self.new = old, new
        self.seen: set[tuple[str, str, bool]] = set()

    def breaks(self) -> Iterator[str]:
        for path, operations in self.old["paths"].items():
            for method, old in operations.items():
                new = self.new["paths"].get(path, {}).get(method)
                found = self.operation(old, new) if new else ["is gone"]
                yield from (f"{method.upper()} {path}: {what}" for what in found)

    def operation(self, old: Json, new: Json) -> Iterator[str]:
        for key in ("operationId", "x-websocket", "security"):
            if key in old and old[key] != new.get(key):
                yield f"{key} has changed"
        yield from (f"is closed to {role}" for role in old["x-roles"] if role not in new["x-roles"])
        yield from self.schema(parameters(old), parameters(new), "parameters", is_request=True)
        parts = [("body", old.get("requestBody"), new.get("requestBody"))]
        parts += [(code, was, new["responses"].get(code)) for code, was in old["responses"].items()]
        for place, was, now in parts:
            for media, content in (was or {}).get("content", {}).items():
                if kept := (now or {}).get("content", {}).get(media):
                    yield from self.schema(content["schema"], kept["schema"], place, place == "body")
                else:
                    yield f"{place} is no longer {media}"

    def schema(self, old: Json, new: Json, place: str, is_request: bool) -> Iterator[str]:
        if "anyOf" in old and "anyOf" not in new and is_request:
            yield f"{place} no longer takes null"
        if "anyOf" in new and "anyOf" not in old and not is_request:
            yield f"{place} may now be null"
        old, new = old.get("anyOf", [old])[0], new.get("anyOf", [new])[0]
        if "$ref" in old and "$ref" in new:
            if (pair := (old["$ref"], new["$ref"], is_request)) in self.seen:
                return
            self.seen.add(pair)
        old, new = resolved(old, self.old), resolved(new, self.new)

        yield from (f"{place} {what}" for what in value_breaks(old, new, is_request))
        if "items" in old and "items" in new:
            yield from self.schema(old["items"], new["items"], f"{place}[]", is_request)
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                kept = new["properties"][name]
                yield from self.schema(field, kept, f"{place}.{name}", is_request)
            else:
                yield f"{place}.{name} is gone"
        was, now = set(old.get("required", [])), set(new.get("required", []))
        if is_request:
            yield from (f"{place}.{name} is now required" for name in sorted(now - was))
        else:
            optional = (was - now) & set(new.get("properties", {}))
            yield from (f"{place}.{name} may now be left out" for name in sorted(optional))


def value_breaks(old: Json, new: Json, is_request: bool) -> Iterator[str]:
    for key in ("type", "format", "const", "default"):
        if old.get(key) != new.get(key):
            yield f"has another {key}"
    yield from (f"has lost {it}" for it in old.get("enum", []) if it not in new.get("enum", []))
    statuses = dict(STATUS.findall(new.get("description", "")))
    for code, status in STATUS.findall(old.get("description", "")):
        if statuses.get(code, status) != status:
            yield f"gives {code} another status"
    if is_request:
        for key in FLOORS + CEILINGS:
            tighter = max if key in FLOORS else min
            if key in new and (key not in old or tighter(old[key], new[key]) != old[key]):
                yield f"has a tighter {key}"


def resolved(schema: Json, document: Json) -> Json:
    if "$ref" not in schema:
        return schema
    return document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]


def parameters(operation: Json) -> Json:
    """As the schema of one object."""
    named = {f"{it['in']}.{it['name']}": it for it in operation["parameters"]}
    return {
        "properties": {name: it["schema"] for name, it in named.items()},
        "required": [name for name, it in named.items() if it["required"]],
    }


def laid_out(value: Any, depth: int = 3) -> str:
    """A line for each operation and each schema, so that a diff shows which have changed."""
    if depth == 0 or not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    members = (f"{json.dumps(key)}:{laid_out(it, depth - 1)}" for key, it in value.items())
    return "{\n" + ",\n".join(members) + "\n}"


def main(kept: Path, built: Path) -> int:
    new = json.loads(built.read_text())
    if kept.exists() and (breaks := list(Comparison(json.loads(kept.read_text()), new).breaks())):
        print("This would break clients:", *breaks, sep="\n  ", file=sys.stderr)
        return 1
    kept.write_text(laid_out(new) + "\n")
    return 0


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
