"""Today's build, on a phone whose storage 1.0.0 left. `whole_update.py` makes that storage, and does the update too."""

import json
from datetime import datetime, timedelta
from pathlib import Path
from urllib.parse import urljoin

from tests.browser.first_release.reading import facts, look_over

FROZEN = Path(__file__).with_name("phone.json")


def test_what_was_left_half_done_in_the_first_release_opens_whole_a_week_later(new_phone, server):
    frozen = json.loads(FROZEN.read_text(encoding="utf-8"))
    storage = frozen["storage"] | {"origin": urljoin(server.url, "/").removesuffix("/")}
    gm = new_phone(storage_state={"origins": [storage]})
    gm.device.clock.set_system_time(datetime.fromisoformat(frozen["left"]) + timedelta(weeks=1))
    assert facts(look_over(gm.open())) == facts(frozen["seen"])
