"""Serves tunacode's tools over hashlab's JSON-lines protocol."""

import asyncio
import json
import sys
from typing import Any

from tunacode import exceptions
from tunacode.tools import line_cache
from tunacode.tools.hashline_edit import hashline_edit
from tunacode.tools.read_file import read_file
from tunacode.tools.write_file import write_file

TOOLS = {"read_file": read_file, "hashline_edit": hashline_edit, "write_file": write_file}
REFUSALS = (exceptions.ToolRetryError, exceptions.ToolExecutionError, exceptions.FileOperationError)


async def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request.get("reset"):
        line_cache.clear()
        return {}
    tool = TOOLS.get(request["tool"])
    if tool is None or tool.execute is None:
        return {"fault": f"no tool called {request['tool']}"}
    try:
        result = await tool.execute("call", request["arguments"], None, lambda _progress: None)
    except REFUSALS as error:
        return {"text": str(error), "refused": True}
    return {"text": "\n".join(getattr(block, "text", "") for block in result.content)}


async def main() -> None:
    for line in sys.stdin.buffer:
        print(json.dumps(await answer(json.loads(line))), flush=True)


asyncio.run(main())
