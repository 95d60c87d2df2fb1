"""Odd input: good JSON with one value swapped, and a way to feed a reader that shows it wasn't all refused."""

import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ordeal.refusal import Refused

ODD_VALUES = st.sampled_from([None, True, -1, 0, 7, 10**9, 1e300, float("nan"), "", "<b>", "\ud800", [], [[]], {}])


def all_taken(read, inputs, *, at_least, examples=300):
    """What was read from random inputs. Each is taken or cleanly refused, and at least this share must be taken."""
    taken, refusals = [], []

    @settings(
        max_examples=examples, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    @given(inputs)
    def feed(each):
        try:
            taken.append(read(each))
        except Refused as refusal:
            refusals.append(str(refusal))

    feed()
    assert all(0 < len(each) < 1000 for each in refusals)
    assert len(taken) >= at_least * (len(taken) + len(refusals)) > 0, f"{len(taken)} taken, {len(refusals)} refused"
    return taken


def spoil(text, random, value):
    data = json.loads(text)
    holder, place = random.choice(list(_places(data)))
    holder[place] = value
    return json.dumps(data)


def _places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield data, key
        yield from _places(value)
