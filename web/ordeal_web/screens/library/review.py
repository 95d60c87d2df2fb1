"""The preview of several hazards, in which the GM checks each, corrects it, and keeps or skips it.

Nothing is stored until Keep. The preview is posted as `_preview`, and an editor holds it in the op that leads back.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, replace

from ordeal.basics.numerals import counted
from ordeal.basics.work import Work
from ordeal.formats import packs
from ordeal.formats.codec import Data, codec
from ordeal.formats.packs import Saved
from ordeal.model.fields import Nested, Number, Rows, inputs
from ordeal.model.registry import rule_set_titles
from ordeal.refusal import Refused
from ordeal_web.context import Context, op
from ordeal_web.forms.flow import Flow, Pasted, Purpose
from ordeal_web.forms.posted import data_of
from ordeal_web.screens.library.picker import library_of, show_picker
from ordeal_web.screens.table.forms import show_form
from ordeal_web.storage import libraries
from ordeal_web.storage.libraries import Library

READING = "Reading hazards"
_PHRASES_SHOWN = 5
_LONGEST_PHRASE = 80


@dataclass(frozen=True, slots=True)
class Offer:
    """A hazard that was read, and that the GM may keep."""

    hazard: Saved
    pasted: Pasted | None = None
    choice: str = ""  # "add", "replace" or "skip", once the GM has been shown it


@dataclass(frozen=True, slots=True)
class Preview:
    """All the offers from one paste or import. As a string, it is JSON."""

    rules: str
    offers: list[Offer]
    paste: str  # to go back to

    @staticmethod
    def from_text(text: str) -> "Preview":
        data = json.loads(text)
        offers = [Offer(Saved(**row["hazard"]), row["pasted"], row["choice"]) for row in data["offers"]]
        return Preview(data["rules"], offers, data["paste"])

    def __str__(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)


@dataclass(frozen=True, slots=True)
class Row:
    """An offer, as it is shown."""

    offer: Offer
    summary: str
    effects: tuple[str, ...]
    clash: str  # "same", "own", "built_in" or nothing
    kinds: Mapping[str, str]
    kind: str
    trouble: str  # why it can't be sprung

    @property
    def is_partial(self) -> bool:
        return bool(self.offer.pasted and self.offer.pasted["unread"])

    @property
    def choices(self) -> dict[str, str]:
        if self.clash == "own":
            return {"add": "Keep both", "replace": "Replace", "skip": "Skip"}
        return {"add": "Keep as read" if self.is_partial else "Keep", "skip": "Skip"}

    @property
    def choice(self) -> str:
        """The selected choice. Nothing is selected for the GM where words were left unread."""
        if self.offer.choice in self.choices:
            return self.offer.choice
        return "skip" if self.clash == "same" else "" if self.is_partial else "add"


def show_offers(context: Context, preview: Preview) -> Work[None]:
    library, rows = libraries.read(context.store, rules := preview.rules), list[Row]()
    for offer in preview.offers:
        yield len(rows) / len(preview.offers)
        rows.append(_row(library, offer, context.world.preferences.metric))
    context.show_sheet(
        "library/review.html",
        rows=rows,
        preview=preview,
        held=_library_size(library),
        other_rules="" if rules == context.head.rules else rule_set_titles()[rules],
    )


def _library_size(library: Library) -> int:
    """Return a count by which Keep tells that the library has changed since the preview."""
    return len(library.hazards) + len(library.deleted)


def _row(library: Library, offer: Offer, metric: bool) -> Row:
    rules, hazard, trouble = library.rules, offer.hazard, ""
    is_taken = library.free_name(hazard.name) != hazard.name
    clash = "same" if library.holds(hazard) else "own" if library.own(hazard.name) else "built_in" if is_taken else ""
    recastable = packs.recastable(rules, hazard.command)
    kinds, kind = (recastable.kinds, recastable.known_kind) if recastable else ({}, "")
    try:
        packs.check_springs(rules, packs.for_form(rules, hazard))
    except Refused as refusal:
        trouble = "" if kinds and not kind and refusal.field == "kind" else str(refusal)
    title = () if kinds else (packs.subject_of(rules, hazard.command).title,)
    summary = " · ".join((*title, *_phrases(rules, packs.spelled_out(rules, hazard.command), metric)[:_PHRASES_SHOWN]))
    return Row(offer, summary, tuple(_effects(rules, hazard.command, metric)), clash, kinds, kind, trouble)


def _phrases(rules: str, command: Data, metric: bool) -> list[str]:
    """Return, in words, each field of the hazard that differs from its default."""
    phrases = (
        f"{spec.phrase(spec.read(command[name]), metric)} {spec.unit if isinstance(spec, Number) else ''}".strip()
        for name, spec in packs.fields_of(rules, command).items()
        if name not in ("name", "notes") and command.get(name) is not None and not isinstance(spec, Nested)
    )
    return [each if len(each) <= _LONGEST_PHRASE else f"{each[:_LONGEST_PHRASE]}…" for each in phrases]


def _effects(rules: str, command: Data, metric: bool) -> Iterator[str]:
    """Yield a line for each hazard that this one holds. Its first field is told even if it has its default."""
    for name, spec in packs.fields_of(rules, command).items():
        for row in command.get(name, ()) if isinstance(spec, Rows) else ():
            kind = codec(rules).hazards[row["hazard"]]
            first, (_, field) = next(iter(inputs(kind).items()))
            shown = {"do": "hazard", first: codec(rules).write(field.default, field.type), **row}
            details = ", ".join(_phrases(rules, shown, metric)).removeprefix(f"{kind.title.lower()} ")
            yield f"{kind.title}: {details}"


def _posted(context: Context) -> Preview:
    """Return the posted preview, with the choice and the kind that the GM has given each offer."""
    preview = Preview.from_text(context.field("_preview"))
    offers = [_as_chosen(context, preview.rules, offer, number) for number, offer in enumerate(preview.offers)]
    return replace(preview, offers=offers)


def _as_chosen(context: Context, rules: str, offer: Offer, number: int) -> Offer:
    offer, hazard = replace(offer, choice=context.field(f"hazard.{number}")), offer.hazard
    recastable, kind = packs.recastable(rules, hazard.command), context.field(f"kind.{number}")
    if not recastable or kind in ("", recastable.known_kind) or offer.choice == "skip":
        return offer
    try:
        hazard = packs.read_hazard(rules, hazard.name, packs.recast(rules, hazard.command, kind))
    except Refused as refusal:
        raise Refused(str(refusal), f"kind.{number}") from None
    return replace(offer, hazard=hazard, pasted=offer.pasted and offer.pasted | {"guess": ""})


@op
def edit(context: Context) -> None:
    """Open the editor on the offer whose number is the argument."""
    preview = _posted(context)
    offer, back = preview.offers[int(context.argument)], f"review.show {context.argument} {preview}"
    data = {**packs.for_form(preview.rules, offer.hazard), "name": offer.hazard.name}
    show_form(context, data, Flow(back=back, tile=offer.hazard.name, purpose=Purpose.CORRECT, pasted=offer.pasted))


@op
def show(context: Context) -> None:
    """Show the preview again, unchanged, on leaving an editor. The argument is the offer's number and the preview."""
    context.work(show_offers(context, Preview.from_text(context.argument.partition(" ")[2])), READING)


@op
def amend(context: Context) -> None:
    """Show the preview again, with the hazard as the GM has corrected it in the editor."""
    _, number, written = Flow.posted(context).back.split(" ", 2)
    preview = Preview.from_text(written)
    icon = preview.offers[int(number)].hazard.icon
    preview.offers[int(number)] = Offer(packs.from_form(preview.rules, data_of(context.form), icon))
    context.work(show_offers(context, preview), READING)


@op
def keep(context: Context) -> None:
    """Add the chosen offers to the library, unless it has changed since the preview."""
    preview = _posted(context)
    library = before = libraries.read(context.store, rules := preview.rules)
    if context.field("_held") != str(_library_size(library)):
        raise Refused("Your hazards have changed since this preview, so the tap wasn't used.")
    kept = [(number, offer) for number, offer in enumerate(preview.offers) if offer.choice != "skip"]
    for number, offer in kept:
        _check_settled(rules, offer, number)
        if offer.choice == "replace" and (old := before.own(offer.hazard.name)) and library.own(old.name) is old:
            library = library.deleting(old)
        library = library.adding(offer.hazard)
    if not kept:
        raise Refused("Everything is set to Skip, so there is nothing to keep.")
    libraries.write(context.store, library)
    is_for_here = rules == context.head.rules
    show_picker(context, library if is_for_here else library_of(context))
    where = "" if is_for_here else f" for your {rule_set_titles()[rules]} campaigns"
    context.response["toast"] = f"Kept {counted(len(kept), 'hazard')}{where}."


def _check_settled(rules: str, offer: Offer, number: int) -> None:
    """Refuse an offer whose questions the GM has yet to answer. One from a pack may be kept just as it came."""
    name, recastable = offer.hazard.name, packs.recastable(rules, offer.hazard.command)
    if offer.pasted and recastable and not recastable.known_kind:
        raise Refused(f"What kind of hazard is {name}? Pick one, or skip it.", f"kind.{number}")
    if not offer.choice:
        raise Refused(f"Part of {name} wasn't read. Edit it, keep it as read, or skip it.", f"hazard.{number}")
