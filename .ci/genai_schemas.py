"""Gives the schema of each tool of `hashlab serve` to google-genai as `parameters`. This needs no key or network."""

import asyncio
import sys

from google.genai.types import FunctionDeclaration
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client

ONE_PROFILE_OF_EACH_DIALECT = ["hash-guarded", "hex-guarded", "letter-guarded", "search-replace"]


async def declare_tools(hashlab: str, profile: str) -> None:
    server = StdioServerParameters(command=hashlab, args=["serve", "--profile", profile])
    async with stdio_client(server) as (incoming, outgoing), ClientSession(incoming, outgoing) as session:
        await session.initialize()
        listed = await session.list_tools()
    assert listed.tools
    for tool in listed.tools:
        declared = FunctionDeclaration(name=tool.name, description=tool.description, parameters=tool.input_schema)
        assert declared.parameters.properties.keys() == tool.input_schema["properties"].keys()


for name in ONE_PROFILE_OF_EACH_DIALECT:
    asyncio.run(declare_tools(sys.argv[1], name))
print("google-genai accepts the schemas of every dialect.")
