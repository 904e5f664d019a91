"""A host on the mcp package, 1.x or 2.x: python host.py (stdio COMMAND [ARG…] | http URL | sse URL)

Prints all that it sees of the server, as JSON.
"""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager
from importlib.metadata import version

import mcp
from mcp.client.sse import sse_client
from mcp.client.streamable_http import streamable_http_client


def transport_to(kind, place, *args):
    if kind == "stdio":
        return mcp.stdio_client(mcp.StdioServerParameters(command=place, args=list(args), env=dict(os.environ)))
    return sse_client(place) if kind == "sse" else streamable_http_client(place)


async def answer(_context, question):
    content = {"name": "Ada"} if "Who" in question.message else {"city": "Oslo"}
    return mcp.types.ElicitResult(action="accept", content=content)


@asynccontextmanager
async def connect_1(transport, **options):
    async with transport as streams, mcp.ClientSession(*streams[:2], **options) as session:
        await session.initialize()
        yield session


async def main():
    connect = connect_1 if version("mcp").startswith("1.") else mcp.Client
    async with connect(transport_to(*sys.argv[1:]), elicitation_callback=answer) as client:
        seen = [
            await client.list_tools(),
            await client.call_tool("double", {"number": 9007199254740993}),
            await client.call_tool("interview", {}),
            await client.read_resource("note://7"),
            await client.get_prompt("greet", {"name": "é😀"}),
        ]
    print(json.dumps([result.model_dump(mode="json") for result in seen]))


asyncio.run(main())
