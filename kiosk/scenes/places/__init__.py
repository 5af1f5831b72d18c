"""The places. Each is a function that builds one on a stage, a little differently each time."""

from collections.abc import Callable

from kiosk.scenes.places.country import farm, winter
from kiosk.scenes.places.rooms import attic, house, kitchen
from kiosk.scenes.places.seaside import beach, harbour
from kiosk.scenes.places.town import fair, street
from kiosk.scenes.places.zoo import zoo
from kiosk.scenes.stage import Stage

PLACES: dict[str, Callable[[Stage], None]] = {
    each.__name__: each
    for each in (street, kitchen, beach, attic, farm, fair, house, harbour, winter, zoo)
}
