"""What an entry among the abilities comes to, in five languages."""

import pytest

from ordeal.rulesets.savage.character.abilities import ABILITIES
from tests.engine.importing import test_exports
from tests.engine.importing.test_stat_blocks import ATTRIBUTES, found

# German, Spanish, Portuguese and French.
TRANSLATED = {
    "Soldier": "Soldat|Soldado|Soldada|Soldat",
    "Anemic": "Kränklich (leicht)|Anémico|Anêmica|Anémique",
    "Elderly": "Alt (schwer)|Anciano|Idoso|Vieux",
    "Elan": "Elan|Ardor|Impulso|Panache",
    "Nerves of Steel": "Schmerzresistenz|Nervios de acero|Nervos de Aço|Nerfs d’acier",
    "Improved Nerves of Steel": "Stärkere Schmerzresistenz|Nervios de acero mejorados|Nervos de Aço (Apr.)"
    "|Nerfs d'acier trempé|Nervios de Acero (Mej)|Nervos de Aço Aprimorado|Schmerzresistenz (verbessert)",
    "Tough as Nails": "Zäh wie Leder|Hueso duro de roer|Duro na Queda|Endurci",
    "Tougher than Nails": "Zäher als Leder|Hueso muy duro de roer|Muito Duro na Queda|Coriace",
    "Resilient": "Widerstandsfähig|Resiliente|Résilient",
    "Very Resilient": "Sehr Widerstandsfähig|Muy resiliente|Muito Resiliente|Très résilient",
    "Hardy": "Zäh|Resistente|Robusto|Robuste",
    "Unstoppable": "Unaufhaltsam|Imparable|Imparável|Inarrêtable",
    "Iron Jaw": "Eisenkiefer|Mandibula de hierro|Queixo de Ferro|Mâchoire d'acier",
    "Hard to Kill": "Schwer zu töten|Difícil de matar|Duro de Matar|Increvable",
    "Harder to Kill": "Wirklich schwer zu töten|Aún más difícil de matar|Muito Duro de Matar|Trompe-la-mort",
    "Combat Reflexes": "Kampfreflexe|Reflejos de combate|Reflexos de Combate|Combatif",
    "Fast Healer": "Schnelle Heilung|Curación rapida|Cura Rápida|Guérison rapide",
    "Healer": "Heiler|Curandero|Curandeiro|Guérisseuse",
    "Woodsman": "Naturbursche|Leñador|Mateiro|Forestier",
    "Alertness": "Aufmerksamkeit|Alerta|Prontidão|Vigilant",
    "Clueless": "Verpeilt|Despistado|Sem-Noção|Ignorant",
    "Danger Sense": "Sechster Sinn|Sentir el peligro|Noção do Perigo|Sixième sens",
    "Thief": "Dieb|Ladrón|Ladrão|Voleur",
    "Free Runner": "Parkour|Corredor|Coureur",
    "Clumsy": "Tollpatschig|Patosa|Atrapalhado|Lourdaud",
    "Slow (Minor)": "Langsam (Leicht)|Cojo (Menor)|Lento|Lent (Mineur)",
    "Slow (Major)": "Langsam (Schwer)|Cojo (Mayor)|Lento (Maior)|Lente (Majeur)",
    "Can't Swim": "Nichtschwimmer|Mal nadador|Não Sabe Nadar|Mauvais nageur",
    "Brave": "Mutig|Osado|Corajoso|Brave",
    "Yellow": "Feige|Cobarde|Covarde|Couard",
    "Fearless": "Furchtlos|Impávido|Destemido|Sans peur",
    "Aquatic": "Wasserwesen|Acuático|Aquático|Aquatique",
    "Doesn't Breathe": "Muss nicht atmen|No respira|Não respira|Ne respire pas",
    "Construct": "Konstrukt|Constructo|Construto|Créature artificielle",
    "Undead": "Untot|No muerto|Morto-vivo|Mort-vivant",
    "Elemental": "Elementar|Elemental|Élémentaire",
    "Brawny": "Kräftig|Fornido|Musculoso|Costaud",
    "Obese": "Fettleibig|Obeso|Obèse",
    "Small": "Klein|Pequeño|Pequeno|Petite",
    "Luck": "Glück (Halbling)|Afortunado|Sorte|Chanceux",
    "Great Luck": "Großes Glück|Muy afortunado|Sorte Grande|Très chanceuse",
    "Bad Luck": "Pech|Mala suerte|Má Sorte|Malchanceux",
    "Immunity (Poison)": "Immun (Gift)|Inmunidad al veneno|Imune a venenos|Immunité (poison)|Giftimmunität",
    "Environmental Resistance (Cold)": "Widerstand gegen Naturgewalten (Kälte)|Resistente al frío|Kälteresistenz"
    "|Resistência Ambiental (Frio)|Résistance au froid|Env. Resistance (Cold) +4|Cold-Resistant",
    "Environmental Weakness (Heat)": "Anfälligkeit für Naturgewalten (Hitze)|Debilidad ambiental (calor)"
    "|Fraqueza Ambiental/Calor|Faiblesse environnementale (chaleur)",
    "Weakness (Fire)": "Schwäche (Feuer)|Debilidad (fuego)|Fraqueza (Fogo)|Faiblesse (feu)",
}


def special(entry):
    return found(f"Oss (Extra)\n{ATTRIBUTES}Special Abilities:\n• {entry}")


@pytest.mark.parametrize("name", [ability.name for ability in ABILITIES])
def test_every_ability_of_the_rules_is_known_in_any_case(name):
    read = special(name.upper())
    assert (read.sheet["abilities"], read.notes, read.warnings) == ([name], (), ())


@pytest.mark.parametrize("name", TRANSLATED)
def test_a_translated_name_becomes_the_english_one(name):
    for written in TRANSLATED[name].split("|"):
        assert found(f"{ATTRIBUTES}Edges: {written}, Rich").sheet["abilities"] == [name, "Rich"], written


def test_the_preview_says_what_was_translated():
    assert special("Resistente: piel dura").notes == ("“Resistente” is read as Hardy.",)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        *((f"Aquatic{pace}", "Aquatic") for pace in (" 8", " 10″", " (8)", " Pace 8", ", Pace 8", " - 8", ": 8", "8")),
        ("Wasserwesen 6", "Aquatic"),
        ("Hardy +1", "Hardy"),
        ("Very Resilient 2", "Very Resilient"),
        ("Resilient (Very)", "Very Resilient"),
        ("Slow - Major", "Slow (Major)"),
        ("Environmental Resistance 4 (Cold)", "Environmental Resistance (Cold)"),
        ("Environmental Weakness (Cold) -4", "Environmental Weakness (Cold)"),
        ("Fear -2", "Fear -2"),
        ("Flight 12", "Flight 12"),
        ("Slow Regeneration", "Slow Regeneration"),
    ],
)
def test_a_number_or_a_remark_after_a_name_doesnt_hide_it(written, name):
    assert test_exports.found(test_exports.actor(test_exports.item("ability", written))).sheet["abilities"] == [name]


@pytest.mark.parametrize(
    ("kind", "description", "hazards"),
    [
        ("Environmental Weakness", "These ice spirits roll at −4 against heat.", "Heat"),
        ("Environmental Weakness", "Born of ice and frost. It takes +4 damage from fire.", "Fire"),
        ("Environmental Weakness", "Made from ice, it suffers −4 to resist heat and flame.", "Heat Fire"),
        ("Environmental Weakness", "They love the cold, but suffer −4 to resist heat.", "Heat"),
        ("Environmental Weakness", "Fire elementals take +4 cold damage.", "Cold"),
        ("Environmental Weakness", "Heat deals +4 damage to a frost giant.", "Heat"),
        ("Environmental Weakness", "Immune to cold; −4 against heat.", "Heat"),
        ("Environmental Weakness", "−4 to resist cold environmental effects, +4 from ice-based attacks.", "Cold"),
        ("Environmental Weakness", "Heat melts its ice armor.", "Heat"),
        ("Environmental Weakness", "Cold iron burns them.", ""),
        ("Environmental Weakness", "Diese Eis-Geister erleiden −4 gegen Hitze.", "Heat"),
        ("Environmental Weakness", "Estos seres de hielo sufren −4 contra el calor.", "Heat"),
        ("Environmental Resistance", "Cold.", "Cold"),
        ("Environmental Resistance", "Fire salamanders get +4 to resist heat, and fear the cold.", "Heat"),
        ("Environmental Resistance", "+4 to resist one effect, such as heat or cold.", ""),
        ("Environmental Resistance", "Its fur shields it from the cold of the smoke hills.", "Cold"),
        ("Immunity", "A poison frog is immune to paralysis, disease and fear.", "Disease Fear"),
        ("Immunity", "The frost wyrm takes no damage from lightning. Fire does double damage.", "Electricity"),
        ("Immunity", "It is not affected by cold. It is also immune to poison.", "Cold Poison"),
        ("Immunity", "Immune to cold and takes +4 damage from fire.", "Cold"),
        ("Immunity", "Immune to all weapons but takes damage from fire.", ""),
        ("Immunity", "Immune to everything except fire.", ""),
        ("Immunity", "Takes no damage from cold and double damage from fire.", "Cold"),
        ("Environmental Weakness", "+4 vs cold, -4 vs heat.", "Heat"),
        ("Environmental Weakness", "Snow apes are adapted to cold and take -4 against heat.", "Heat"),
        ("Environmental Weakness", "Accustomed to cold.", ""),
        ("Environmental Resistance", "Accustomed to cold.", "Cold"),
        ("Environmental Resistance", "Thick fur. +4 vs cold, -4 vs heat.", "Cold"),
        ("Environmental Resistance", "Exposed to cold from birth, they add +4 to resist disease.", "Disease"),
        ("Environmental Resistance", "Born in the burning desert, they get +4 to resist cold nights.", "Cold"),
        ("Immunity", "Fire ants can't bite it.", ""),
        ("Weakness", "Sunlight sets it on fire.", ""),
        ("Weakness", "Fire.", "Fire"),
    ],
)
def test_a_description_gives_only_the_hazards_that_it_is_about(kind, description, hazards):
    read = special(f"{kind}: {description}")
    assert read.sheet["abilities"] == ([f"{kind} ({hazard})" for hazard in hazards.split()] or [kind])
    assert bool(read.warnings) == (not hazards)


def test_a_description_in_foundry_is_read_without_its_markup():
    text = "<p>These <b>ice</b> spirits roll at &minus;4 against @UUID[Compendium.rules.fire]{heat}.</p>"
    ability = test_exports.item("ability", "Environmental Weakness", description=text)
    assert test_exports.found(test_exports.actor(ability)).sheet["abilities"] == ["Environmental Weakness (Heat)"]


@pytest.mark.parametrize(
    ("entry", "names", "words"),
    [
        ("Weakness (Cold Iron): it burns.", ["Weakness (Cold Iron)"], "Cold Iron counts only for a hazard of that"),
        ("Immunity (poison, gaze)", ["Immunity (Poison)", "Immunity (gaze)"], "gaze counts only"),
        ("Nerves of Steal", ["Nerves of Steal"], "Is it Nerves of Steel?"),
        ("Semi-Aquatic", ["Semi-Aquatic"], "isn't known"),
        ("Invulnerability: to all but magic.", ["Invulnerability"], "isn't known"),
        ("Thick Fur: +2 to resist the cold.", ["Thick Fur"], "isn't known"),
        ("Plant: It doesn't breathe.", ["Plant"], "isn't known"),
        ("Numb: Ignores Wound penalties.", ["Numb"], "isn't known"),
    ],
)
def test_an_unknown_ability_that_looks_as_if_it_should_matter_is_kept_with_a_warning(entry, names, words):
    read = special(entry)
    [warning] = read.warnings
    assert read.sheet["abilities"] == names and words in warning


@pytest.mark.parametrize(
    "entry",
    ["Bite: Str+d6.", "Poison (−2): Victims roll Vigor.", "Fear (−2)", "Fiery Breath: 3d6 fire.", "Arcane Resistance"],
)
def test_other_unknown_abilities_get_no_warning(entry):
    assert not special(entry).warnings
