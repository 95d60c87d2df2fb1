"""Edges, Hindrances and special abilities, spelled as the rules spell them."""

import re

from .words import fold, glossary, squash, squashed, tidy

_NAMES = squashed(
    glossary("""
    Soldier: Soldier, Soldat, Soldado
    Anemic: Anemic, Anaemic, Kränklich, Anämisch, Anémico, Anémique
    Ailment: Ailment, Ailin, Ailing
    Elderly: Elderly, Alt, Anciano, Idoso, Âgé
    Slender
    Elan: Elan, Ímpetu, Impulso, Panache
    Nerves of Steel: Nerves of Steel, Schmerzresistenz, Nervios de Acero, Nervos de Aço, Nerfs d'acier
    Improved Nerves of Steel: Improved Nerves of Steel, Imp Nerves of Steel, Nerves of Steel Imp,
        Nerves of Steel Improved, Stärkere Schmerzresistenz, Nervios de Acero Mejorados, Nervos de Aço Aprimorados,
        Nerfs d'acier trempé
    Tough as Nails: Tough as Nails, Zäh wie Leder, Hueso Duro de Roer
    Tougher than Nails: Tougher than Nails, Zäher als Leder, Hueso Muy Duro de Roer
    Resilient: Resilient, Widerstandsfähig, Resiliente
    Very Resilient: Very Resilient, Resilient Very, Sehr widerstandsfähig, Muy Resiliente, Muito Resiliente
    Hardy: Hardy, Zäh
    Iron Jaw: Iron Jaw, Eisenkiefer, Mandíbula de Hierro, Queixo de Ferro, Mâchoire d'acier
    Hard to Kill: Hard to Kill, Schwer zu töten, Difícil de Matar, Duro de Matar, Increvable
    Harder to Kill: Harder to Kill, Schwerer zu töten, Aún Más Difícil de Matar, Muito Duro de Matar, Trompe-la-mort
    Combat Reflexes: Combat Reflexes, Kampfreflexe, Reflejos de Combate, Reflexos de Combate, Combatif
    Fast Healer: Fast Healer, Schnelle Heilung, Curación Rápida, Cura Rápida, Guérison rapide
    Healer: Healer, Heiler, Sanador, Curandero, Curandeiro, Guérisseur
    Woodsman: Woodsman, Naturbursche, Leñador, Montaraz, Mateiro, Forestier
    Alertness: Alertness, Aufmerksamkeit, Alerta, Prontidão, Vigilant
    Clueless: Clueless, Verpeilt, Despistado
    Danger Sense: Danger Sense, Sechster Sinn, Sentir el Peligro, Noção do Perigo, Sixième sens
    Trap Sense
    Uncanny Reflexes
    Thief: Thief, Dieb, Ladrón, Ladrão, Voleur
    Free Runner: Free Runner, Parkour
    Clumsy: Clumsy, Tollpatschig, Torpe, Desajeitado, Maladroit
    Slow: Slow, Langsam, Lento, Lent
    Can't Swim: Can't Swim, Cannot Swim, Nichtschwimmer, No sabe nadar, Não sabe nadar, Ne sait pas nager
    Brave: Brave, Mutig, Osado, Corajoso
    Yellow: Yellow, Feige, Cobarde, Covarde, Couard
    Timid
    Fearless: Fearless, Furchtlos, Impávido, Sin miedo, Destemido, Sem medo, Sans peur
    Iron Constitution
    Aquatic: Aquatic, Aquatisch, Wasserwesen, Acuático, Aquático, Aquatique
    Doesn't Breathe: Doesn't Breathe, Does Not Breathe, Atmet nicht, No respira, Não respira, Ne respire pas
    Construct: Construct, Konstrukt, Constructo, Construto, Créature artificielle
    Undead: Undead, Untot, Untoter, No muerto, Muerto viviente, Morto-vivo, Mort-vivant
    Elemental: Elemental, Elementar, Élémentaire
    Brawny: Brawny, Kräftig, Fornido, Musculoso, Costaud
    Obese: Obese, Fettleibig, Obeso
    Small: Small, Klein, Pequeño, Pequeno, Petit
    Luck: Luck, Glück, Afortunado, Sorte, Chanceux
    Great Luck: Great Luck, Luck Great, Großes Glück, Muy Afortunado, Sorte Grande, Très chanceux
    Bad Luck: Bad Luck, Pech, Mala Suerte, Má Sorte, Malchanceux
""")
)
_AGAINST = glossary("""
    Immunity: Immunity, Immunities, Immune, Immunität, Inmunidad, Imunidade, Immunité, Environmental Immunity
    Environmental Resistance: Environmental Resistance, Environmental Resistances, Resistance, Resistant, Resistenz,
        Resistencia ambiental, Résistance environnementale
    Environmental Weakness: Environmental Weakness, Environmental Weaknesses, Anfälligkeit, Debilidad ambiental,
        Fraqueza ambiental, Faiblesse environnementale
""")
_HAZARDS = glossary("""
    Cold: cold, ice, frost, Kälte, frío, froid
    Heat: heat, Hitze, calor, chaleur
    Fire: fire, flame, Feuer, fuego, fogo, feu
    Poison: poison, poisons, Gift, Gifte, veneno, venenos
    Disease: disease, diseases, Krankheit, Krankheiten, enfermedad, enfermedades, doença, doenças, maladie, maladies
    Electricity: electricity, electrical, lightning, Elektrizität, electricidad, eletricidade, électricité
    Fear: fear, Furcht, miedo, medo, peur, terreur
    Smoke: smoke, Rauch, humo, fumaça, fumée
    Drowning: drowning
    Hunger: hunger, starvation
    Thirst: thirst
    Altitude: altitude
""")
_KIND = re.compile(rf"\b(?:{'|'.join(sorted(_AGAINST, key=len, reverse=True))})\b")
_EXCEPTION = re.compile(r"[.;]|\b(?:but|except|not|only|unless|vulnerable|weak|double|half|aber|pero|mas|mais|sauf)\b")
_MAJOR = re.compile(r"\b(?:major|schwer|mayor|maior|majeur)\b")
_SIZE = re.compile(r"(?:size|gro(?:ß|ss)e|tamanh?o|taille)[\s:(|]{0,4}([+-]?) ?(\d+)")
_ARMOR = re.compile(r"(?:natural ?)?(?:armou?r|panzerung|rustung|armadura|armure)[\s:(]{0,3}\+? ?(\d+)")
_NOTHING = {"", "none", "na", "keine", "ninguna", "nenhuma", "aucun", "aucune"}


def is_known(name: str) -> bool:
    return squash(name.partition("(")[0]) in _NAMES


def ability_names(name: str, detail: str = "", *, major: bool = False) -> list[str]:
    """What one entry on a sheet comes to. `detail` is the text after its name.

    >>> ability_names("Immunity", "Takes no harm from cold and poison.")
    ['Immunity (Cold)', 'Immunity (Poison)']
    """
    name, detail = tidy(name[:300]), detail[:300]
    known = _NAMES.get(squash(name)) or _NAMES.get(squash(re.split(r"[(\[:,]", name)[0]))
    if known == "Nerves of Steel" and re.search(r"\(imp", fold(name)):
        return ["Improved Nerves of Steel"]
    if known in ("Ailment", "Slow"):
        major = major or bool(_MAJOR.search(fold(f"{name} {detail[:12]}")))
        return [f"{known} ({'Major' if major else 'Minor'})"]
    if known:
        return [known]
    if squash(name) in _NOTHING or fold(name).startswith("none "):
        return []
    return _against_hazards(fold(name), fold(detail)) or [name]


def _against_hazards(name: str, detail: str) -> list[str]:
    kind = _KIND.search(name)
    if not kind or any(word not in _HAZARDS for word in re.findall(r"\w+", name[: kind.start()])):
        return []
    subject = _KIND.sub("", name).strip() or detail
    # In “Ice trolls are immune to poison”, only the end names a hazard.
    clause = re.split(r"\b(?:immune|resistant|from)\b", _EXCEPTION.split(subject)[0], maxsplit=1)[-1]
    words = re.findall(r"\w+", clause)
    return [f"{_AGAINST[kind[0]]} ({_HAZARDS[word]})" for word in words if word in _HAZARDS]


def stated_size(entry: str) -> int | None:
    """The number in an entry such as `Size −1 (Small)`."""
    match = _SIZE.match(fold(entry[:40]).replace("\n", ""))
    return int(match[1] + match[2]) if match else None


def stated_armor(entry: str) -> int | None:
    """The number in an entry such as `Armor +2`."""
    match = _ARMOR.match(fold(entry[:40]).replace("\n", ""))
    return int(match[1]) if match else None
