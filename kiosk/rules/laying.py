"""Laying the table for a new game, so that whoever stays keeps their seat, name and teammates."""

from dataclasses import replace

from kiosk.rules.seats import MAX_NAME_CHARS, Presence, Seat, Seats, staying
from kiosk.rules.settings import MIN_PLAYERS, TEAM_SIZE, Settings


def lay_table(settings: Settings, before: Seats = ()) -> Seats:
    """Seats for `settings`. One who has left leaves a gap, until another player fills it."""
    if settings.one_sheet_a_team and _are_teams(before, settings):
        return tuple(_present(seat) for seat in before)
    seats = _in_teams(_resized(players_of(before), settings.players), settings.teams)
    if settings.one_sheet_a_team:
        return tuple(_team_seat(seats, team) for team in range(settings.teams))
    return seats


def settings_for(seats: Seats, settings: Settings) -> Settings:
    """`settings`, with as many players and teams as stay in `seats`."""
    players = max(MIN_PLAYERS, len(staying(players_of(seats))))
    if not settings.one_sheet_a_team:
        return settings.changed(players=players)
    if not all(seat.players for seat in seats):  # Stored before team seats knew their players.
        players = settings.players
    return settings.changed(players=players, teams=len(staying(seats)))


def players_of(seats: Seats) -> Seats:
    """One seat for each player, also where teams share a sheet."""
    return tuple(player for seat in seats for player in _members(seat))


def _are_teams(seats: Seats, settings: Settings) -> bool:
    return (
        all(seat.players for seat in seats)
        and len(staying(seats)) == settings.teams
        and len(staying(players_of(seats))) == settings.players
    )


def _members(seat: Seat) -> Seats:
    """What a team's seat was given, and none of its members had, goes to one of them."""
    if not seat.players:
        return (seat,)
    members = [replace(player, presence=seat.presence) for player in seat.players]
    if seat.phone and seat.phone not in (player.phone for player in members):
        free = min(range(len(members)), key=lambda number: members[number].phone is not None)
        members[free] = replace(members[free], phone=seat.phone)
    if seat.name and not any(player.name for player in members):
        members[0] = replace(members[0], name=seat.name)
    return tuple(members)


def _team_seat(seats: Seats, team: int) -> Seat:
    players = tuple(seat for seat in staying(seats) if seat.team == team)
    name = " & ".join(player.name for player in players if player.name)
    phone = next((player.phone for player in players if player.phone), None)
    return Seat(
        name if len(name) <= MAX_NAME_CHARS else "", team=team, phone=phone, players=players
    )


def _present(seat: Seat) -> Seat:
    is_away = seat.presence is Presence.SITTING_OUT
    return replace(seat, presence=Presence.PLAYING) if is_away else seat


def _resized(before: Seats, count: int) -> Seats:
    seats = [_present(seat) for seat in before]
    for _ in range(count - len(staying(before))):
        gaps = (n for n, seat in enumerate(seats) if seat.presence is Presence.LEFT)
        gap = next(gaps, len(seats))
        seats[gap : gap + 1] = [Seat()]
    for _ in range(len(staying(before)) - count):
        here = [n for n, seat in enumerate(seats) if seat.presence is not Presence.LEFT]
        del seats[max(here, key=lambda n: (not seats[n].is_taken, n))]
    while seats[-1].presence is Presence.LEFT and not seats[-1].is_taken:
        seats.pop()
    return tuple(seats)


def _in_teams(seats: Seats, count: int) -> Seats:
    """Teams that are still possible stay as they are. Otherwise neighbours share one."""
    here = [n for n, seat in enumerate(seats) if seat.presence is not Presence.LEFT]
    teams = [seats[number].team for number in here]
    if not count:
        return tuple(replace(seat, team=None) for seat in seats)
    if set(teams) != set(range(count)) or max(map(teams.count, teams)) > TEAM_SIZE:
        teams = [place * count // len(here) for place in range(len(here))]
    team_of = dict(zip(here, teams, strict=True))
    return tuple(
        replace(seat, team=team_of.get(number, (seat.team or 0) % count))
        for number, seat in enumerate(seats)
    )
