"""Lists the tools of `hashlab serve`, and reads and edits a file, through the official MCP client."""

import asyncio
import sys
import tempfile
from pathlib import Path

from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client


async def main(hashlab: str, folder: Path) -> None:
    (folder / "a.txt").write_text("red\ngreen\n")
    arguments = ["serve", "--profile", "hash-guarded", "--require-read", "--root", str(folder)]
    server = StdioServerParameters(command=hashlab, args=arguments)
    async with stdio_client(server) as (incoming, outgoing), ClientSession(incoming, outgoing) as session:
        await session.initialize()
        tools = await session.list_tools()
        assert [tool.name for tool in tools.tools] == ["read_file", "edit_file", "write_file"]
        read = await session.call_tool("read_file", {"path": "a.txt"})
        assert "2#BQ|green" in read.model_dump_json()
        edit = {"op": "replace", "pos": "2#BQ", "lines": ["blue"]}
        await session.call_tool("edit_file", {"path": "a.txt", "edits": [edit]})
    assert (folder / "a.txt").read_text() == "red\nblue\n"
    print("The official Python MCP client lists, reads and edits.")


with tempfile.TemporaryDirectory() as scratch:
    asyncio.run(main(sys.argv[1], Path(scratch)))
