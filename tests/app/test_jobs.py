"""Long jobs run a slice at a time, and change nothing until they end."""

import pytest

from ordeal.refusal import Refused
from ordeal_web.context import _OPS, Stale
from ordeal_web.storage.campaigns import Damaged


@pytest.fixture
def run(sample, monkeypatch):
    """Posts an op whose job is the given generator function."""

    def post(job, **fields):
        monkeypatch.setitem(_OPS, "test.job", lambda context: context.work(job(context), "Counting"))
        return sample.post("test.job", **fields)

    return post


def writing(context):
    context.store.put("first", "1")
    context.response["toast"] = "Counted"
    yield 0.25
    yield 0.75
    context.store.put("second", "2")


def test_a_short_job_needs_no_second_trip(sample, run, monkeypatch):
    monkeypatch.setattr("ordeal_web.jobs.TAP_SECONDS", 60)
    assert run(writing)["toast"] == "Counted"
    assert sample.slices == []


def test_a_taps_job_shows_only_its_progress_until_it_ends(sample, run, sliced):
    run(writing)
    assert sample.slices == [{"working": {"label": "Counting", "done": done}} for done in (0.25, 0.75)]
    assert (sample.records["first"], sample.records["second"]) == ("1", "2")


def test_a_cancelled_job_changes_nothing(sample, run):
    before = dict(sample.records)
    with sample.cancelling(at=0.5):
        run(writing)
    assert sample.records == before
    sample.pass_time("1 hour")
    assert "first" not in sample.records


def test_a_job_reads_records_that_were_not_sent(sample, run, sliced):
    def reading(context):
        yield 0
        context.response["toast"] = context.store.get("elsewhere")

    sample.records["elsewhere"] = "Found"
    assert run(reading)["toast"] == "Found"


def test_a_job_reads_many_records_by_the_page_and_in_order(sample, run):
    pages = []

    def reading(context):
        while page := (yield from context.next_page("many/", 0)):
            pages.append(page)

    many = {f"many/{number:03}": str(number) for number in range(120)}
    sample.records |= dict(reversed(many.items()))
    run(reading)
    assert len(pages) > 1
    assert [each for page in pages for each in page.items()] == list(many.items())


@pytest.mark.parametrize(
    ("error", "shown"), [(Refused("Too far."), "Too far."), (Stale(), "had moved on"), (Damaged("Torn."), "Torn.")]
)
def test_trouble_in_a_later_slice_is_shown_as_in_any_tap(sample, run, sliced, error, shown):
    def failing(context):
        yield from writing(context)
        raise error

    assert shown in str(run(failing))
    assert "first" not in sample.records


def test_a_preview_shows_each_result_as_it_comes_and_outlives_a_tap(sample, run):
    def sharpening(context):
        context.response["preview"] = "about half"
        yield 0.5
        context.response["preview"] = "48%"

    with sample.cancelling():
        run(sharpening, preview="1")
    assert sample.slices[0]["preview"] == "about half"
    ticket = sample.request["entropy"]
    sample.pass_time("1 hour")
    assert sample._call({"resume": ticket}) == {"preview": "48%"}
    assert sample._call({"resume": ticket}) == {}
