"""Points tables, and points that people add up themselves."""

import re
from dataclasses import dataclass

from ..base import limits
from ..base.errors import BoggleError, LimitError, check_type
from ..base.text import tidy
from ..base.wording import say


@dataclass(frozen=True)
class PointsTable:
    """Points by length. Each (letters, points) step holds until the next."""

    steps: tuple[tuple[int, int], ...]
    per_extra_letter: int = 0  # added for each letter past the last step

    @classmethod
    def parse(cls, text: str) -> "PointsTable":
        """Read `3:1,5:2,6:3,7:5,8:11`. A final `+2` adds 2 for each further letter."""
        check_type("text", text, str, "a str, such as '3:1,5:2'")
        step = r"[0-9]{1,2}[:=][0-9]{1,3}"
        compact = re.sub(r"\s*([:=+])\s*", r"\1", tidy(text[:500]).strip())
        form = re.fullmatch(rf"({step}(?:[,;\s]+{step})*)(?:\+([0-9]{{1,2}}))?", compact)
        numbers = [int(number) for number in re.findall(r"\d+", form[1])] if form else []
        steps = dict(zip(numbers[::2], numbers[1::2], strict=True))
        if not form or len(steps) * 2 != len(numbers) or len(text) > 500:
            cause = say("{text} is not a points table.", text=repr(text[:40]))
            remedy = say("Give letters:points once for each step, as in 3:1,5:2,6:3,7:5,8:11.")
            raise BoggleError("bad-points-table", cause, remedy)
        return cls(tuple(sorted(steps.items())), int(form[2] or 0))

    def points(self, letters: int) -> int:
        reached = [points for length, points in self.steps if length <= letters]
        if not reached:
            return 1
        return reached[-1] + self.per_extra_letter * max(letters - self.steps[-1][0], 0)

    def __str__(self) -> str:
        extra = f"+{self.per_extra_letter}" if self.per_extra_letter else ""
        return ",".join(f"{length}:{points}" for length, points in self.steps) + extra


def add_up(text: str) -> int:
    """The value of `14` or `1+2+11`. A penalty is written `14-2`."""
    written = tidy(text[:2001]).replace("\u2212", "-").strip()
    if len(text) > 2000 or not re.fullmatch(r"[+-]? *[0-9]{1,9}( *[+-] *[0-9]{1,9})*", written):
        cause = say("{text} is not a number of points.", text=repr(text[:40]))
        raise BoggleError("bad-points", cause, say("Type a whole number or a sum: 14, or 1+2+11."))
    total = sum(map(int, re.findall(r"[+-]?[0-9]+", written.replace(" ", ""))))
    if abs(total) > limits.ROUND_POINTS:
        cause = say("The sum is past the limit of {limit} points.", limit=limits.ROUND_POINTS)
        raise LimitError(cause, say("Check it for a slip."))
    return total
