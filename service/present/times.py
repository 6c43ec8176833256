"""Dates and spans of time, in a reader's language and zone."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_skeleton, get_timezone_location
from babel.units import format_unit

_UNITS = {
    "duration-day": timedelta(days=1),
    "duration-hour": timedelta(hours=1),
    "duration-minute": timedelta(minutes=1),
}


@dataclass(frozen=True)
class Times:
    language: str
    zone: str
    now: datetime

    def moment(self, moment: datetime) -> str:
        """Such as `Sat, Jan 2, 18:00 (Spain Time)`."""
        return f"{self.day(moment)}, {moment.astimezone(ZoneInfo(self.zone)):%H:%M} ({self.zone_name})"

    def day(self, moment: datetime, zone: str | None = None) -> str:
        local = moment.astimezone(ZoneInfo(zone or self.zone))
        return format_skeleton(
            "MMMEd" if local.year == self.now.year else "yMMMEd", local, locale=_locale(self.language)
        )

    def span(self, span: timedelta, *, exact: bool = False) -> str:
        """In the largest unit that it fills twice, so that 36 hours are not called 2 days; or that divides it."""
        for unit, size in _UNITS.items():
            if not span % size if exact else span >= 2 * size:
                return format_unit(round(span / size), unit, locale=_locale(self.language))
        return format_unit(max(0, round(span.total_seconds())), "duration-second", locale=_locale(self.language))

    def left(self, deadline: datetime) -> str:
        return self.span(deadline - self.now)

    @property
    def zone_name(self) -> str:
        return _zone_name(self.zone, self.language)


@lru_cache
def _locale(language: str) -> Locale:
    return Locale.parse(language)


@lru_cache(maxsize=2048)
def _zone_name(zone: str, language: str) -> str:
    return get_timezone_location(ZoneInfo(zone), _locale(language)) if "/" in zone and "Etc/" not in zone else zone
