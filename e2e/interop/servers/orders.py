"""Tools whose arguments use all that Pydantic can put in a schema. Each answers with what it was given."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum, IntEnum
from typing import Annotated, Literal, Optional
from uuid import UUID

from mcp.server.fastmcp import FastMCP
from pydantic import AnyUrl, BaseModel, Field

server = FastMCP("orders")


class Address(BaseModel):
    """A postal address."""

    street: str = Field(description="Street and house number.")
    postcode: Optional[str] = Field(None, pattern=r"^\d{4,5}$")
    country: str = Field("NO", min_length=2, max_length=2, description="ISO 3166 code.")


class Size(str, Enum):
    small = "s"
    medium = "m"


class Priority(IntEnum):
    low = 1
    high = 2


class Line(BaseModel):
    sku: str
    quantity: int = Field(1, ge=1, le=99)
    size: Optional[Size] = None


class Card(BaseModel):
    method: Literal["card"]
    number: str


class Invoice(BaseModel):
    method: Literal["invoice"]
    days: int = 30


class Category(BaseModel):
    name: str
    parent: Optional["Category"] = None


class Order(BaseModel):
    lines: list[Line] = Field(description="What is ordered.")
    payment: Annotated[Card | Invoice, Field(discriminator="method")]
    labels: dict[str, str] = {}
    category: Optional[Category] = None


@server.tool()
def place_order(order: Order, ship_to: Address, bill_to: Optional[Address] = None, gift: bool = False) -> str:
    """Place an order, and say where it goes."""
    return repr(locals())


@server.tool()
def schedule(day: date, start: datetime, length: timedelta, at: Optional[time] = None) -> str:
    """Book a delivery."""
    return repr(locals())


@server.tool()
def search(
    key: int | UUID,
    sizes: set[Size],
    near: tuple[float, float],
    priority: Priority = Priority.low,
    most: Optional[Decimal] = None,
    stock: Optional[dict[str, list[int]]] = None,
    order_by: Literal["price", "age", None] = None,
    callback: Optional[AnyUrl] = None,
    limit: Annotated[int, Field(gt=0, multiple_of=5, description="How many to return.")] = 10,
) -> str:
    """Find orders."""
    return repr(locals())


server.run()
