"""Dates and spans of time, in a reader's language and zone."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import get_timezone_location, parse_pattern
from babel.lists import format_list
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
        """Such as `Sat, Jan 2, 18:00 (Madrid Time)`."""
        return f"{self.day(moment)}, {moment.astimezone(ZoneInfo(self.zone)):%H:%M} ({self.zone_name})"

    def day(self, moment: datetime, zone: str | None = None) -> str:
        local = moment.astimezone(ZoneInfo(zone or self.zone))
        return _day(local.date(), self.language, with_year=local.year != self.now.year)

    def span(self, span: timedelta, *, exact: bool = False) -> str:
        """Rounded down, in the largest unit that it fills twice, so that 36 hours are not a day; or that divides it."""
        for unit, size in _UNITS.items():
            if not span % size if exact else span >= 2 * size:
                return _amount(span // size, unit, self.language)
        return _amount(max(0, int(span.total_seconds())), "duration-second", self.language)

    def left(self, deadline: datetime) -> str:
        """Never more than there is."""
        left = deadline - self.now
        if left.days < 2 or not (hours := left.seconds // 3600):
            return self.span(left)
        both = [self.span(left), self.span(timedelta(hours=hours), exact=True)]
        return format_list(both, locale=_locale(self.language))

    @property
    def zone_name(self) -> str:
        return _zone_name(self.zone, self.language)


@lru_cache
def _locale(language: str) -> Locale:
    return Locale.parse(language)


@lru_cache(maxsize=1024)
def _day(day: date, language: str, *, with_year: bool) -> str:
    """Only English shortens its weekdays: the Spanish for Tuesday would become "mar", the sea."""
    pattern = _locale(language).datetime_skeletons["yMMMEd" if with_year else "MMMEd"].pattern
    return parse_pattern(pattern if language == "en" else re.sub("E+", "EEEE", pattern)).apply(day, _locale(language))


@lru_cache(maxsize=1024)
def _amount(count: int, unit: str, language: str) -> str:
    return format_unit(count, unit, locale=_locale(language))


@lru_cache(maxsize=2048)
def _zone_name(zone: str, language: str) -> str:
    if "/" not in zone or "Etc/" in zone:
        return zone
    city = get_timezone_location(ZoneInfo(zone), _locale(language), return_city=True)
    return str(_locale(language).zone_formats["region"] % city)
