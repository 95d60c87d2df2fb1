"""The engine for Python programs: a campaign with its history, driven by the same commands that forms send."""

from collections.abc import Iterable, Mapping

from ordeal.campaign import AnyCampaign, new_campaign
from ordeal.formats.codec import Data, codec
from ordeal.model.events import Event
from ordeal.model.fixture import fixtures_in
from ordeal.model.ruleset import rules_of
from ordeal.play.answerers import AppDice, Script
from ordeal.play.apply import apply
from ordeal.play.clock import why_halted
from ordeal.play.history import History
from ordeal.refusal import Refused


class Game:
    """
    >>> game = Game("savage", [{"name": "Mira", "traits": {"vigor": "d6"}, "bennies": 0}])
    >>> _ = game.do("set_scene", temperature_f=20)
    >>> game.do("pass_time", hours=4, answers=[3])["party"]["Mira"]["fatigue"]
    1
    """

    def __init__(self, rules: str, party: Iterable[Mapping[str, object]] = (), seed: int | None = None) -> None:
        self._codec = codec(rules)
        self._is_seeded = seed is not None
        self._history = History()
        self.events: tuple[Event, ...] = ()  # of the last command
        campaign = new_campaign(rules, seed or 0)
        for number, sheet in enumerate(party, 1):
            try:
                campaign = apply(campaign, self._codec.read_command({**sheet, "do": "add_character"})).campaign
            except Refused as refusal:
                raise Refused(f"Character {number}, {refusal.field or 'sheet'}: {refusal}") from None
        self._states = {0: campaign}

    @property
    def campaign(self) -> AnyCampaign:
        return self._states[self._history.position]

    def do(self, do: str, /, answers: Iterable[object] | None = None, **fields: object) -> Data:
        """Run a command, or "undo", "redo" or "forecast", and report. With a seed and no answers, the app rolls."""
        if do == "forecast":
            if answers:
                raise Refused("`forecast` takes no answers.", "answers")
            return self._forecast(fields)
        if do in ("undo", "redo"):
            if fields or answers:
                raise Refused(f"`{do}` takes no fields and no answers.")
            self._history = self._history.undone() if do == "undo" else self._history.redone()
            self.events = ()
            return self.report()

        luck = self.campaign.luck
        answers = list(answers or ())
        dice = AppDice(luck) if self._is_seeded and not answers else Script(luck, answers)
        outcome = apply(self.campaign, self._codec.read_command({**fields, "do": do}), dice)
        self._states.pop(self._history.oldest - 1, None)
        self._history = self._history.advanced()
        self._states[self._history.position] = outcome.campaign
        self.events = outcome.events
        return self.report()

    def _forecast(self, fields: Data) -> Data:
        from ordeal.forecast.step import ForecastStep

        report = self.report()
        for name, entries in self._codec.read(fields, ForecastStep).entries(self.campaign.world).items():
            report["party"][name].update(entries)
        self.events = ()
        return report

    def report(self) -> Data:
        world = self.campaign.world
        party = {member.name: rules_of(world).report(member.character, world.house) for member in world.members}
        report: Data = {"party": party, "traps": {}}
        for fixture in fixtures_in(world):
            for section, entries in fixture.report().items():
                report.setdefault(section, {}).update(entries)
        if (team := world.teams[0]).almanac.climate:
            report["weather"] = team.weather_today(world.clock)._asdict()
        if counting := [each for each in world.timers if not (each.is_paused or each.is_over)]:
            report["timers"] = {each.name: each.left for each in counting}
        if world.time_left:
            report["halted"] = {"why": why_halted(world), "seconds_left": world.time_left}
        return report
