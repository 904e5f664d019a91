"""A server on mcp 2.x: python notes.py [stdio|streamable-http|sse] [PORT]"""

import os
import sys
import time
from typing import Annotated, Optional

from mcp.server import MCPServer
from mcp.server.mcpserver import Context, Elicit, Resolve
from pydantic import BaseModel

time.sleep(float(os.environ.get("START_DELAY", 0)))
mcp = MCPServer("notes", version="1.0.0")


class Person(BaseModel):
    name: str


class Place(BaseModel):
    city: str


def ask_person() -> Elicit[Person]:
    return Elicit("Who are you?", Person)


def ask_place(person: Annotated[Person, Resolve(ask_person)]) -> Elicit[Place]:
    return Elicit(f"Where do you live, {person.name}?", Place)


@mcp.tool()
def double(number: int) -> int:
    """Double an integer."""
    return number * 2


@mcp.tool()
def label(text: Optional[str] = None) -> str:
    """Show the value as Python received it."""
    return repr(text)


@mcp.tool()
def interview(person: Annotated[Person, Resolve(ask_person)], place: Annotated[Place, Resolve(ask_place)]) -> str:
    """Ask two questions, one after the other."""
    return f"{person.name} of {place.city}"


@mcp.tool()
async def count(ctx: Context) -> str:
    """Report progress twice."""
    for step in (1, 2):
        await ctx.report_progress(step, 2)
    return "counted"


@mcp.tool()
def chatter(end: str) -> str:
    """Print to stdout."""
    print("debugging", end=end, flush=True)
    return "printed"


@mcp.resource("note://{code}")
def note(code: str) -> str:
    """A note."""
    return f"note {code}"


@mcp.prompt()
def greet(name: str) -> str:
    """Greet someone."""
    return f"Hello {name}"


if __name__ == "__main__":
    mcp.run(*sys.argv[1:2], **({"port": int(sys.argv[2])} if sys.argv[2:] else {}))
