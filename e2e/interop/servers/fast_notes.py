"""A server on mcp 1.x: python fast_notes.py [stdio|streamable-http|sse] [PORT]"""

import sys
from typing import Optional

from mcp.server.fastmcp import Context, FastMCP

print("opening the notebook", file=sys.stderr)
mcp = FastMCP("notes", port=int(sys.argv[2]) if sys.argv[2:] else 0)


@mcp.tool()
def double(number: int) -> int:
    """Double an integer."""
    return number * 2


@mcp.tool()
def label(text: Optional[str] = None) -> str:
    """Show the value as Python received it."""
    return repr(text)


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


mcp.run(*sys.argv[1:2])
