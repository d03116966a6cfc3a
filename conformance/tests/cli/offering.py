"""An MCP server with two forms of edit and some options. Its argument names one fault to have."""

import json
import os
import sys
import zlib
from pathlib import Path

FAULT = sys.argv[1]
TEXT = {"type": "string"}
SWITCH = {"type": "boolean"}
NUMBER = {"type": "integer"}
READ = {"path": TEXT, "offset": NUMBER, "limit": NUMBER}
EDIT = {
    "path": TEXT,
    "start": TEXT,
    "end": TEXT,
    "lines": {"type": "array", "items": TEXT},
    "old_text": TEXT,
    "new_text": TEXT,
    "dry_run": SWITCH,
    "shout": SWITCH,
    "hook": TEXT,
}
shown = {}


def version(path):
    return os.stat(path).st_mtime if FAULT == "trusts-the-time" else path.read_text()


def read(path, offset=0, limit=2000):
    lines = path.read_text().splitlines()
    if offset >= len(lines) > 0 and FAULT != "silent-page":
        raise ValueError("That is past the end.")
    if FAULT == "sniffs-the-type" and lines[0].startswith("<?xml"):
        raise ValueError("That is a binary file.")
    shown[path] = version(path)
    numbered = list(enumerate(lines, 1))[offset : offset + limit]
    return "\n".join(f"{number}#{zlib.crc32(line.encode()):08x}|{line}" for number, line in numbered)


def edit(path, start=None, end=None, lines=None, old_text=None, new_text=None, dry_run=False, shout=False):
    if shown.get(path) != version(path):
        raise ValueError("Read it again.")
    old = path.read_text().splitlines()
    if old_text is None:
        first, last = int(start.split("#")[0]), int(end.split("#")[0])
    elif FAULT == "form-is-refused":
        raise ValueError("That form has gone.")
    else:
        first = old.index(old_text.splitlines()[0]) + 1 + (FAULT == "form-hits-the-next-line")
        last, lines = first + old_text.count("\n"), new_text.splitlines()
    if dry_run and FAULT == "preview-forgets":
        del shown[path]
    if dry_run and FAULT != "preview-writes":
        return "It would work."
    last += shout and FAULT == "option-drops-a-line"
    old[first - 1 : last] = [line.upper() if shout else line for line in lines]
    path.write_text("".join(line + "\n" for line in old))
    if FAULT == "sweeps-the-folder":
        for other in path.parent.glob(".tmp-*"):
            if other.stat().st_mtime < path.stat().st_mtime - 3600:
                other.unlink()
    return "Edited."


def answer(method, parameters):
    if method == "initialize":
        about = {"name": "offering", "version": "1"}
        return {"protocolVersion": parameters["protocolVersion"], "capabilities": {"tools": {}}, "serverInfo": about}
    if method == "tools/list":
        tools = {"read": READ, "edit": EDIT}
        schemas = {name: {"type": "object", "properties": keys} for name, keys in tools.items()}
        return {"tools": [{"name": name, "inputSchema": schema} for name, schema in schemas.items()]}
    arguments = dict(parameters["arguments"])
    try:
        text = {"read": read, "edit": edit}[parameters["name"]](Path(arguments.pop("path")), **arguments)
    except (AttributeError, KeyError, OSError, TypeError, ValueError) as error:
        return {"content": [{"type": "text", "text": str(error)}], "isError": True}
    return {"content": [{"type": "text", "text": text}]}


for message in map(json.loads, sys.stdin):
    if "id" in message:
        result = answer(message["method"], message.get("params"))
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}), flush=True)
