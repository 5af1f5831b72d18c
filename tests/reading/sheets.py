"""Reading one drawn sheet with the real networks."""

from kiosk.reading.context import RoundContext
from kiosk.reading.photo import photo_from_frame

WORDS = ["candle", "cloud", "chair", "curtain"]
ROUND = RoundContext("C")


def settled(reader, image, context=ROUND):
    return reader.settle([reader.scan(photo_from_frame(image), context)], context)


def read(reader, image, context=ROUND):
    return settled(reader, image, context).sheets[0]


def standing(reader, image, context=ROUND):
    return [entry.text for entry in read(reader, image, context).entries if not entry.aside]
