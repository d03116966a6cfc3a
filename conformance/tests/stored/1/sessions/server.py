"""A small hashline MCP server, for the tutorial. It has bugs, on purpose."""

import json
import sys
import zlib
from pathlib import Path
from typing import Any

TEXT = {"type": "string"}
OPERATION = {"enum": ["replace", "replace_range", "insert_after"]}
ANCHORS = {"line": TEXT, "start": TEXT, "end": TEXT, "after": TEXT}
ARGUMENTS = {
    "read_file": {"filepath": TEXT},
    "hashline_edit": {"filepath": TEXT, "operation": OPERATION, **ANCHORS, "new": TEXT},
}


def anchor(lines: list[str], index: int) -> str:
    return f"{index + 1}:{zlib.crc32(lines[index].encode()) & 0xFF:02x}"


def find(lines: list[str], sent: str) -> int:
    index = int(sent.split(":")[0]) - 1
    if index < 0 or anchor(lines, index) != sent:
        raise ValueError(f"{sent} is stale")
    return index


def call(tool: str, arguments: dict[str, Any]) -> str:
    path = Path(arguments["filepath"])
    lines = path.read_text().splitlines()
    if tool == "read_file":
        return "\n".join(f"{anchor(lines, index)}|{line}" for index, line in enumerate(lines))
    new = arguments["new"].splitlines()
    if arguments["operation"] == "insert_after":
        start = end = find(lines, arguments["after"]) + 1
    elif arguments["operation"] == "replace_range":
        start, end = find(lines, arguments["start"]), find(lines, arguments["end"]) + 1
    else:
        start = find(lines, arguments["line"])
        end, new = start + 1, new or [""]
    lines[start:end] = new
    path.write_text("".join(line + "\n" for line in lines))
    return "Edited."


def answer(method: str, params: dict[str, Any]) -> dict[str, Any]:
    if method == "initialize":
        about = {"name": "tutorial", "version": "1"}
        return {"protocolVersion": params["protocolVersion"], "capabilities": {"tools": {}}, "serverInfo": about}
    if method == "tools/list":
        schemas = {name: {"type": "object", "properties": arguments} for name, arguments in ARGUMENTS.items()}
        return {"tools": [{"name": name, "inputSchema": schema} for name, schema in schemas.items()]}
    try:
        return {"content": [{"type": "text", "text": call(params["name"], params["arguments"])}]}
    except (AttributeError, LookupError, OSError, TypeError, ValueError) as error:
        return {"content": [{"type": "text", "text": repr(error)}], "isError": True}


for message in map(json.loads, sys.stdin.buffer):
    if "id" in message:
        result = answer(message["method"], message.get("params") or {})
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}), flush=True)
