"""The LED ring's patterns, as a function of the state and the time."""

import math

from kiosk.game.handing_in import whose
from kiosk.game.record import Game, Phase
from kiosk.game.results import winners
from kiosk.game.show import script
from kiosk.game.show.beats import BeatKind, Playhead
from kiosk.game.state import COUNT_IN_S, SUSPENSE_S, WARNING_S, State
from kiosk.look.palette import BLACK, JEWELS, SEAT_COLOURS, WHITE, Colour, mix
from kiosk.rules.sheets import Status

FLASH_S = 0.35
CELEBRATION_S = 6.0
STEP_S = 1 / 30

# Purer than the screen's tints, which LEDs wash out.
_SAND: Colour = (255, 170, 20)
_RED: Colour = (255, 20, 20)
_VIOLET: Colour = (130, 70, 255)


def ring_colours(
    state: State,
    now_s: float,
    count: int,
    *,
    hold_progress: float = 0.0,
    flash_at_s: float | None = None,
) -> tuple[Colour, ...]:
    """A colour for each of `count` LEDs. `flash_at_s` is when the latest photo was taken."""
    colours = _pattern(state, now_s, count)
    if flash_at_s is not None and 0 <= now_s - flash_at_s < FLASH_S:
        colours = [mix(WHITE, colour, (now_s - flash_at_s) / FLASH_S) for colour in colours]
    return tuple(mix(c, WHITE, hold_progress * count - n) for n, c in enumerate(colours))


def next_change_s(state: State, now_s: float, flash_at_s: float | None = None) -> float | None:
    """When the ring next changes by itself; None while it is constant."""
    is_flashing = flash_at_s is not None and now_s < flash_at_s + FLASH_S
    is_celebrating = state.phase is Phase.FINISHED and now_s < state.phase_since_s + CELEBRATION_S
    head = state.playhead
    is_playing = head is not None and head.age_s(now_s) < head.beat.duration_s
    if (
        is_flashing
        or is_celebrating
        or is_playing
        or state.is_timed
        or state.phase is Phase.READING
    ):
        return now_s + STEP_S
    return None


def _pattern(state: State, now_s: float, count: int) -> list[Colour]:
    game, phase = state.game, state.phase
    age_s = max(0.0, now_s - state.phase_since_s)
    left_s = state.left_s(now_s)
    if phase is Phase.COUNT_IN:
        return _arc(_SAND, 1 - left_s / COUNT_IN_S, count)
    if phase is Phase.COUNTDOWN and left_s <= WARNING_S:
        return _last_seconds(left_s, game.full_sand_s, count)
    if phase in (Phase.COUNTDOWN, Phase.PAUSED):
        colour = _SAND if phase is Phase.COUNTDOWN else mix(BLACK, _VIOLET, 0.6)
        return _arc(colour, left_s / max(game.full_sand_s, 1e-9), count)
    if phase is Phase.TIME_UP:
        return [_RED] * count
    if phase is Phase.READING:
        return [mix(_VIOLET, BLACK, (age_s - n / count) % 1 * 1.5) for n in range(count)]
    if phase is Phase.HAND_IN and whose.called(game) is None:
        return _still_to_come(game, count)
    if phase is Phase.SHOW and state.playhead:
        return _show(game, state.playhead, now_s, count)
    if phase is Phase.QUESTION and (questions := game.round.open_questions):
        return [SEAT_COLOURS[questions[0].entry[0]]] * count
    if phase in (Phase.HAND_IN, Phase.UNIQUE, Phase.HAND_SCORE) and game.seat is not None:
        return [SEAT_COLOURS[game.seat]] * count
    if phase is Phase.FINISHED and (seats := winners(game)):
        if age_s < SUSPENSE_S:
            seats = list(range(len(game.seats)))
        return _celebration([SEAT_COLOURS[seat] for seat in seats], age_s, count)
    return [mix(BLACK, JEWELS[n * len(JEWELS) // count], 0.45) for n in range(count)]


def _show(game: Game, head: Playhead, now_s: float, count: int) -> list[Colour]:
    """It fills while a word waits, and flashes into its writers' colours as it lands."""
    beat = head.beat
    own, age_s = SEAT_COLOURS[beat.seat], min(head.age_s(now_s), beat.duration_s)
    if age_s < beat.lands_s:
        return _arc(own, age_s / beat.lands_s, count)
    age_s -= beat.lands_s
    if beat.takes_lead and beat.leader is not None:
        seats = script.sides(game)[beat.leader].seats
        return _celebration([SEAT_COLOURS[seat] for seat in seats], age_s, count)
    if beat.kind is not BeatKind.WORD:
        return [own] * count
    if script.outcome(game.round, beat) is Status.REJECTED:
        return [_RED] * count
    writers = [SEAT_COLOURS[seat] for seat, _ in beat.entries]
    return [mix(WHITE, writers[n * len(writers) // count], age_s / FLASH_S) for n in range(count)]


def _still_to_come(game: Game, count: int) -> list[Colour]:
    """Each seat has a part of the ring, which goes out when its sheet is in."""
    due = whose.open_seats(game)
    seats = (n * len(game.seats) // count for n in range(count))
    return [SEAT_COLOURS[seat] if seat in due else BLACK for seat in seats]


def _arc(colour: Colour, share: float, count: int) -> list[Colour]:
    """The first `share` of the ring lit, its last LED fading like the last grains."""
    return [mix(BLACK, colour, share * count - n) for n in range(count)]


def _last_seconds(left_s: float, full_s: float, count: int) -> list[Colour]:
    """What sand is left, in red. The whole ring beats each second, or few would see it."""
    beat = 0.5 + 0.5 * math.cos(left_s * math.tau)
    glow = mix(BLACK, _RED, 0.55 * beat)
    return [mix(glow, _RED, left_s / max(full_s, 1e-9) * count - n) for n in range(count)]


def _celebration(colours: list[Colour], age_s: float, count: int) -> list[Colour]:
    """The winners' colours, with sparks that circle and die away."""
    sparkle = max(0.0, 1 - age_s / CELEBRATION_S)
    return [
        mix(
            colours[n * len(colours) // count],
            WHITE,
            sparkle * max(0.0, math.sin((3 * n / count - 2 * age_s) * math.tau)) ** 3,
        )
        for n in range(count)
    ]
