"""A pytest plugin that writes down each different request that the app's tests make, and how it was answered."""

import json
import os

from ordeal_web.app import App

LONGEST_REQUEST = 200_000
handle, requests = App.handle, {}


def record(app, text):
    answer = handle(app, text)
    response = json.loads(answer)
    request = json.loads(text)
    if len(text) < LONGEST_REQUEST and "resume" not in request and "need" not in response:
        kind = json.dumps([request.get("form"), request.get("files"), sorted(response)])
        requests.setdefault(kind, {"request": text, "fault": "fault" in response})
    return answer


def pytest_configure():
    App.handle = record


def pytest_unconfigure():
    with open(os.environ["RECORDING"], "w", encoding="utf-8") as file:
        json.dump(list(requests.values()), file)
