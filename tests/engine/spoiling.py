"""Good JSON, with one value swapped for something odd."""

import json

from hypothesis import strategies as st

ODD_VALUES = st.sampled_from([None, True, -1, 0, 7, 10**9, 1e300, float("nan"), "", "<b>", "\ud800", [], [[]], {}])


def spoil(text, random, value):
    data = json.loads(text)
    holder, place = random.choice(list(_places(data)))
    holder[place] = value
    return json.dumps(data)


def _places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield data, key
        yield from _places(value)
