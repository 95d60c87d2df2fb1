"""Traits: their names in five languages, and their dice."""

import re
from typing import NamedTuple

from ordeal.rulesets.savage.character.sheet import ATTRIBUTES, SKILLS

from .words import fold, glossary, squash, squashed

ATTRIBUTE_WORDS = glossary("""
    agility: Agility, Geschicklichkeit, Geschick, Agilidad, Agilidade, Agilité, Agi, Ges
    smarts: Smarts, Verstand, Astucia, Intellect, Intelligence, Smart, Sma, Ver, Ast, Int
    spirit: Spirit, Willenskraft, Geist, Espíritu, Espírito, Âme, Esprit, Spi, Wil, Esp
    strength: Strength, Stärke, Staerke, Fuerza, Força, Force, Str, Stä, Fue, For
    vigor: Vigor, Vigour, Konstitution, Vigueur, Vig, Kon
""")

_SKILL_WORDS = glossary("""
    athletics: Athletics, Athletik, Atletismo, Athlétisme
    healing: Healing, Heal, Heilen, Heilkunde, Heilung, Medicina, Sanar, Curar, Cura, Curación, Soins, Soin
    notice: Notice, Wahrnehmung, Wahrnehmen, Bemerken, Notar, Percepción, Perceber, Percepção, Perception
    survival: Survival, Überleben, Ueberleben, Supervivencia, Surpervivencia, Sobrevivência, Survie
    thievery: Thievery, Diebeskunst, Diebstahl, Latrocinio, Ladinagem, Subterfuge, Larcin, Vol
    academics: Academics, Geisteswissenschaften, Bildung, Humanidades, Conhecimento Acadêmico, Éducation
    battle: Battle, Kriegskunst, Tácticas, Conhecimento de Batalha, Stratégie
    boating: Boating, Seefahrt, Navegar, Navigation
    common_knowledge: Common Knowledge, Allgemeinwissen, Conocimientos Generales, Conhecimento Geral, Culture générale
    driving: Driving, Fahren, Conducir, Dirigir, Conduite
    faith: Faith, Glaube, Fe, Foi
    fighting: Fighting, Kämpfen, Pelear, Pelea, Lutar, Combat
    gambling: Gambling, Glücksspiel, Apostar, Jogar, Jeu
    intimidation: Intimidation, Einschüchtern, Intimidar
    occult: Occult, Okkultismus, Ocultismo, Occultisme
    performance: Performance, Darbietung, Interpretar
    persuasion: Persuasion, Überreden, Persuadir
    piloting: Piloting, Pilot, Pilotar, Pilotage
    repair: Repair, Reparieren, Reparar, Consertar, Réparation
    research: Research, Recherche, Investigar, Pesquisar
    riding: Riding, Reiten, Cabalgar, Cavalgar, Équitation
    science: Science, Naturwissenschaften, Ciencias, Ciência, Sciences
    shooting: Shooting, Schießen, Disparar, Atirar, Tir
    spellcasting: Spellcasting, Zaubern, Hechicería, Conjurar, Magie
    stealth: Stealth, Heimlichkeit, Sigilo, Furtividade, Discrétion
    taunt: Taunt, Provozieren, Provocar, Provocation
    climbing: Climbing, Climb, Klettern, Trepar, Escalar, Escalade
    swimming: Swimming, Swim, Schwimmen, Nadar, Natation
    tracking: Tracking, Track, Spurenlesen, Spuren lesen, Rastrear, Pistage
    guts: Guts, Mumm, Mut, Agallas, Coragem, Tripes
    lockpicking: Lockpicking, Schlösserknacken, Forzar cerraduras, Arrombar, Crochetage
""")
_TRAITS = squashed(ATTRIBUTE_WORDS | _SKILL_WORDS)

# Each of today's Traits, and the skills of older editions that stand in for it.
OLDER_SKILLS = {
    "athletics": ("climbing", "swimming"),
    "survival": ("tracking",),
    "thievery": ("lockpicking",),
    "fear": ("guts",),
}
_UNSKILLED = re.compile("unskilled|untrained|ungeubt|ungelernt|entrena|sin_habilidad|trein[ao]|entraine")


class Die(NamedTuple):
    sides: int
    modifier: int = 0

    def __str__(self) -> str:
        return f"d{self.sides}{self.modifier:+}" if self.modifier else f"d{self.sides}"


def parse_die(text: str) -> Die | None:
    """A die written by itself, as files have it."""
    match = re.fullmatch(r"1?[dw](\d{1,9})([+-]\d{1,9})?", fold(text).replace(" ", ""))
    return Die(int(match[1]), int(match[2] or 0)) if match else None


def known_trait(name: str) -> str | None:
    """The English key of a Trait that has one. A speciality, as in `Survival (Desert)`, is still that skill."""
    general = _TRAITS.get(squash(name.partition("(")[0]))
    return _TRAITS.get(squash(name)) or (general if general in SKILLS else None)


def skill_key(name: str) -> str | None:
    """Any skill's key, or None for the placeholder that stands for having no skill."""
    key = known_trait(name) or re.sub(r"[\W_]+", "_", fold(name)).strip("_")
    return None if not key or key in ATTRIBUTES or _UNSKILLED.search(key) else key
