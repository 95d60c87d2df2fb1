"""What a GM reads in the campaigns from 1.0.0, in terms that hold whatever the markup and the wording around them."""

import re

from tests.browser.first_release.campaigns import OWN_HAZARDS

# Each campaign, and the button or the length of time that carries it on.
ONWARD = {
    "Route": "Go on…",
    "Camp": "Go on…",
    "Rescue": "1 hour",
    "Chimera": "1 round",
    "Roll": "The rest passed",
}
UNDOS = 2
MOST_ROLLS = 10
WORDS = """all => all.map(element => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), words = [];
  while (walker.nextNode()) words.push(walker.currentNode.data);
  return [element.dataset.card ?? element.dataset.row, words.join(" ").trim().split(/\\s+/).join(" ")];
})"""
STATE = r"Fine|Fatigued|Exhausted|Incapacitated|Poisoned|Wounded|Dead|(?<=[Dd]ying of )\w+"
COUNT = r"(?:Bennies|Fatigue|Wounds|Severity) \d+"
COUNTDOWN = r"(?:\w+ roll|Dies|lifts|onset \S+) (?:now|in(?: \d+(?: (?:days?|h|min|rounds?))?)+)"


def look_over(gm):
    """Return the screens and journal of each campaign: as it opens, back through undo, redone, and carried on."""
    seen = {"at first": _screen(gm)}

    def read_journal_and_library(name):
        # Neither can be opened while a roll waits.
        if not gm.rows.count() and f"{name}, journal" not in seen:
            seen[f"{name}, journal"] = {"journal": gm.journal().splitlines()}
            seen[f"{name}, library"] = {"own": sorted(set(gm.hazards()) & set(OWN_HAZARDS.values()))}

    for name, onward in ONWARD.items():
        gm.switch_to(name)
        seen[name] = _screen(gm)
        read_journal_and_library(name)
        for count in range(UNDOS):
            gm.undo()
            seen[f"{name}, undo {count + 1}"] = _screen(gm)
        for _ in range(UNDOS):
            gm.redo()
        seen[f"{name}, redone"] = _screen(gm)
        (gm.pass_time if onward[0].isdigit() else gm.tap)(onward)
        seen[f"{name}, carried on"] = _screen(gm)
        for count in range(MOST_ROLLS):
            if gm.rows.count():
                seen[f"{name}, roll {count + 1} passed"] = _screen(gm.tap("The rest passed"))
        assert not gm.rows.count()
        read_journal_and_library(name)
    return seen


def _screen(gm):
    cards, rows = (dict(each.evaluate_all(WORDS)) for each in (gm.cards, gm.rows))
    return {"clock": gm.clock.text_content(), "cards": cards, "rows": rows}


def facts(seen):
    """Return what must be the same after an update, from what `look_over` gave."""
    return {where: _facts(**each) for where, each in seen.items()}


def _facts(clock="", cards=None, rows=None, journal=(), own=()):
    if not cards:
        # Of each line: the time, a command's label or else the first word, and every number. 1.0.0 had short units.
        lines = (re.sub(r"(?<=\d )(?:(h)ours?|(min)utes?)", r"\1\2", line) for line in journal)
        return [re.findall(r"\*\*.*\*\*|(?<=:\d\d )\w+|\d+", line) for line in lines] + list(own)
    asked = {name: re.findall(r"needs \d+|Accept", words) for name, words in rows.items()}
    # 1.0.0's cards didn't follow the answers while others were still to roll: they showed neither what a settled roll
    # had come to, nor the next roll of someone who was weighing a reroll.
    settled = {name for name, question in asked.items() if not question}
    weighing = {name for name, question in asked.items() if question == ["Accept"]}
    shown = {
        name: sorted(set(re.findall(f"{STATE}|{COUNT}" + ("" if name in weighing else f"|{COUNTDOWN}"), words)))
        for name, words in cards.items()
    }
    shown |= {name: [] for name in settled}
    return {"clock": clock, "cards": list(shown.items()), "asked": asked}
