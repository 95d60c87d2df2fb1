"""The line that says what the last command came to, from its events."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from markupsafe import Markup

from ordeal.basics.numerals import counted
from ordeal.formats import saves
from ordeal.model.events import Event
from ordeal.model.ruleset import rules_of
from ordeal.model.summary import Summary, Tally, tallied
from ordeal.refusal import Refused
from ordeal_web.context import Context
from ordeal_web.storage import campaigns
from ordeal_web.views.formatter import Formatter

MOST_TOLD = 8  # characters whose events are told
TOLD_IN_FULL, EVENTS_IN_BRIEF = 2, 3  # with more characters than the first, each has only so many events
MOST_NAMED = 3  # in a group that all did the same


def summary_of(context: Context) -> Summary:
    """Return the last command's summary. Where its save has none, it is made from its entry in the journal."""
    if summary := context.campaign.summary:
        return summary
    entry = campaigns.read_entry(context.store, context.head, context.head.position)
    tallies = tallied((), entry.events, rules_of(context.world).sum_up)
    return Summary(entry.began or entry.label, entry.label, tallies)


def step_label(context: Context, position: int) -> str:
    """Return what was done at a position. Its save is tried first, since a long jump's entry is slow to read."""
    with suppress(Refused):
        if summary := saves.load(context.store.get(campaigns.state_key(context.head.id, position)) or "").summary:
            return summary.step
    return campaigns.read_entry(context.store, context.head, position).label


def summary_line(fmt: Formatter, tallies: Sequence[Tally], severities: dict[int, int]) -> Markup:
    """Return what happened, the gravest first: "Tor fails, is Fatigued (cold); the rest pass"."""
    people = [each for each in tallies if each.member]
    told = sorted((each for each in people if each.events), key=lambda each: -severities.get(each.member, 0))
    failed, failing = sum(each.failed for each in people), sum(each.failed > 0 for each in people)
    parts: list[str] = [fmt.sentence(event) for each in tallies if not each.member for event in each.events]
    if failed > failing > 1:
        parts.append(f"{failed:,} of {failed + sum(each.passed for each in people):,} rolls fail")
    for each in told[:MOST_TOLD]:
        events = each.events if len(told) <= TOLD_IN_FULL else each.events[:EVENTS_IN_BRIEF]
        parts.append(clauses(fmt, each.name, events, _rolls(each) if each.failed else ""))
    if untold := len(told[MOST_TOLD:]):
        parts.append(f"{counted(untold, 'other')} in the journal")
    parts += _groups([each for each in people if not each.events], after_others=bool(told))
    return Markup("; ").join(parts)


def clauses(fmt: Formatter, name: str, events: Iterable[Event], first: str = "") -> Markup:
    """Return one character's events as one sentence. A clause with the same subject as the last leaves it out."""
    sentences = [Markup("{} {}").format(name, first)] if first else []
    sentences += map(fmt.sentence, events)
    subject = Markup("{} ").format(name)
    later = (each.removeprefix(subject) if last.startswith(subject) else each for last, each in pairwise(sentences))
    return Markup(", ").join((*sentences[:1], *later))


def _rolls(tally: Tally, *, plural: bool = False) -> str:
    """Return how a character's rolls went: "passes", "fails 2 of 3", or "" if they made none."""
    if not tally.failed:
        return ("pass" if plural else "passes") if tally.passed else ""
    verb, rolls = "fail" if plural else "fails", tally.passed + tally.failed
    return verb if rolls == 1 else f"{verb} {tally.failed:,} of {rolls:,}"


def _groups(tallies: list[Tally], *, after_others: bool) -> Iterator[str]:
    """Yield a few words for each set of characters who only rolled, and alike. Those who failed come first."""
    groups: dict[tuple[str, str], list[Tally]] = {}
    for tally in sorted(tallies, key=lambda each: -each.failed):
        if _rolls(tally) or tally.outcome:
            groups.setdefault((_rolls(tally), tally.outcome), []).append(tally)
    for number, (first, *others) in enumerate(groups.values(), 1):
        if others and number == len(groups):
            who = "the rest" if after_others or number > 1 else "all"
        elif len(others) >= MOST_NAMED:
            who = f"{first.name} and {len(others)} others"
        else:
            who = " and ".join(filter(None, (", ".join(each.name for each in others), first.name)))
        subject = f"{who} {_rolls(first, plural=bool(others))}".strip()
        yield f"{subject}: {first.outcome}" if first.outcome else subject
