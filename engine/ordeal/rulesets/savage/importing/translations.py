"""The names of abilities, hazards and armor in English, German, Spanish, Portuguese and French."""

from .words import fold, glossary, squashed

ARMOR_WORDS = ("Armor", "Armour", "Rüstung", "Panzerung", "Armadura", "Armure")
ARMOR = "|".join(map(fold, ARMOR_WORDS))  # as a pattern for folded text

# After each English name come the others, in that order of languages. Hindrances go without their severity.
ABILITY_WORDS = squashed(
    glossary("""
    Soldier: Soldier, Soldat, Soldatin, Soldado, Soldada
    Anemic: Anemic, Anaemic, Kränklich, Anämisch, Anémico, Anémica, Anémique
    Ailment: Ailment, Ailin, Ailing, Siech, Enfermizo, Enfermiza, Achacoso, Doente, Enfermo, Souffrant, Maladif
    Encumbered: Encumbered, Belastet, Überladen, Sobrecargado, Sobrecarregado, Encombré
    Elderly: Elderly, Alt, Anciano, Anciana, Idoso, Idosa, Âgé, Âgée, Vieux, Vieille
    Slender: Slender, Schlank, Esbelto, Esbelta, Esguio, Esguia, Svelte
    Elan: Elan, Ardor, Ímpetu, Impulso, Panache
    Nerves of Steel: Nerves of Steel, Schmerzresistenz, Nervios de Acero, Nervos de Aço, Nerfs d'acier
    Improved Nerves of Steel: Improved Nerves of Steel, Stärkere Schmerzresistenz, Nerfs d'acier trempé,
        Nerfs d'acier trempés
    Tough as Nails: Tough as Nails, Zäh wie Leder, Hueso Duro de Roer, Duro na Queda, Dura na Queda, Endurci, Endurcie
    Tougher than Nails: Tougher than Nails, Zäher als Leder, Hueso Muy Duro de Roer, Coriace
    Resilient: Resilient, Widerstandsfähig, Resiliente
    Very Resilient: Very Resilient
    Hardy: Hardy, Zäh, Resistente, Robusto, Robusta, Robuste
    Unstoppable: Unstoppable, Unaufhaltsam, Unaufhaltbar, Imparable, Imparável, Irrefreável, Inarrêtable
    Iron Jaw: Iron Jaw, Eisenkiefer, Mandíbula de Hierro, Queixo de Ferro, Mâchoire d'acier
    Hard to Kill: Hard to Kill, Schwer zu töten, Difícil de Matar, Duro de Matar, Dura de Matar, Increvable
    Harder to Kill: Harder to Kill, Wirklich schwer zu töten, Schwerer zu töten, Aún Más Difícil de Matar,
        Más Difícil de Matar, Trompe-la-mort
    Combat Reflexes: Combat Reflexes, Kampfreflexe, Reflejos de Combate, Reflexos de Combate, Combatif, Combative
    Fast Healer: Fast Healer, Schnelle Heilung, Curación Rápida, Cura Rápida, Guérison rapide
    Healer: Healer, Heiler, Heilerin, Sanador, Sanadora, Curandero, Curandera, Curandeiro, Curandeira, Guérisseur,
        Guérisseuse
    Woodsman: Woodsman, Naturbursche, Leñador, Leñadora, Montaraz, Mateiro, Mateira, Forestier, Forestière
    Alertness: Alertness, Aufmerksamkeit, Alerta, Prontidão, Vigilant
    Clueless: Clueless, Verpeilt, Despistado, Despistada, Sem Noção, Ignorant, Ignorante
    Danger Sense: Danger Sense, Sechster Sinn, Gefahrensinn, Sentir el Peligro, Noção do Perigo, Sixième sens
    Trap Sense: Trap Sense, Fallengespür, Sentir las Trampas, Sentir Trampas, Sentir Armadilhas, Sens des pièges
    Uncanny Reflexes: Uncanny Reflexes, Unglaubliche Reflexe, Reflejos Asombrosos, Reflexos Sobrenaturais,
        Réflexes surnaturels
    Thief: Thief, Dieb, Diebin, Ladrón, Ladrona, Ladrão, Ladra, Voleur, Voleuse
    Free Runner: Free Runner, Parkour, Corredor, Corredora, Coureur, Coureuse
    Clumsy: Clumsy, Tollpatschig, Patoso, Patosa, Torpe, Atrapalhado, Atrapalhada, Desajeitado, Desajeitada, Lourdaud,
        Lourdaude, Maladroit, Maladroite
    Slow: Slow, Langsam, Cojo, Coja, Lento, Lenta, Lent, Lente, Boiteux, Boiteuse
    Can't Swim: Can't Swim, Cannot Swim, Nichtschwimmer, Nichtschwimmerin, Mal nadador, Mala nadadora, No sabe nadar,
        Não sabe nadar, Mauvais nageur, Mauvaise nageuse, Ne sait pas nager
    Brave: Brave, Mutig, Osado, Osada, Valiente, Corajoso, Corajosa, Courageux, Courageuse
    Yellow: Yellow, Feige, Cobarde, Covarde, Couard, Couarde, Lâche
    Timid
    Fearless: Fearless, Furchtlos, Impávido, Impávida, Sin miedo, Destemido, Destemida, Sem medo, Sans peur
    Iron Constitution: Iron Constitution, Eiserne Konstitution, Constitución de Hierro, Constituição de Ferro,
        Constitution de fer
    Aquatic: Aquatic, Aquatisch, Wasserwesen, Acuático, Acuática, Aquático, Aquática, Aquatique
    Doesn't Breathe: Doesn't Breathe, Does Not Breathe, Muss nicht atmen, Atmet nicht, No respira, Não respira,
        Ne respire pas
    Construct: Construct, Konstrukt, Constructo, Construto, Créature artificielle
    Undead: Undead, Untot, Untoter, Untote, No muerto, No muerta, Muerto viviente, Morto-vivo, Morta-viva,
        Mort-vivant, Morte-vivante
    Elemental: Elemental, Elementar, Élémentaire
    Brawny: Brawny, Kräftig, Fornido, Fornida, Musculoso, Musculosa, Costaud, Costaude
    Obese: Obese, Fettleibig, Obeso, Obesa
    Small: Small, Klein, Pequeño, Pequeña, Petit, Petite
    Luck: Luck, Glück, Afortunado, Afortunada, Sorte, Chanceux, Chanceuse
    Great Luck: Great Luck
    Bad Luck: Bad Luck, Pech, Mala Suerte, Má Sorte, Malchanceux, Malchanceuse, Poissard, Poissarde
""")
)
# What stands before or after a name, to make it the greater Edge or to give a Hindrance's severity.
GRADE_WORDS = glossary("""
    greater: Improved, Imp, Impr, Very, Great, Verbessert, Verbesserte, Verb, Sehr, Großes, Grosses, Mejorado,
        Mejorados, Mejorada, Mej, Muy, Aprimorado, Aprimorados, Aprimorada, Apr, Muito, Grande, Amélioré, Améliorés,
        Très
    major: Major, Maj, Schwer, Mayor, Maior, Majeur, Majeure
    minor: Minor, Min, Leicht, Menor, Mineur, Mineure
""")
AGAINST_WORDS = glossary("""
    Immunity: Immunity, Immunities, Immune, Environmental Immunity, Immunität, Immunitäten, Immun, Inmunidad,
        Inmunidades, Inmune, Imunidade, Imunidades, Imune, Immunité, Immunités, Immunisé, Immunisée
    Environmental Resistance: Environmental Resistance, Environmental Resistances, Env. Resistance, Resistance,
        Resistances, Resistant, Widerstand gegen Naturgewalten, Widerstand, Resistenz, Resistent,
        Resistencia ambiental, Resistencia medioambiental, Resistencia, Resistente, Résistance environnementale,
        Résistance à l'environnement
    Environmental Weakness: Environmental Weakness, Environmental Weaknesses, Env. Weakness,
        Anfälligkeit für Naturgewalten, Anfälligkeit, Debilidad ambiental, Debilidad medioambiental, Fraqueza ambiental,
        Faiblesse environnementale, Vulnérabilité environnementale
    Weakness: Weakness, Weaknesses, Schwäche, Debilidad, Fraqueza, Faiblesse
""")
HAZARD_WORDS = glossary("""
    Cold: cold, ice, frost, Kälte, Eis, frío, hielo, gelo, froid, glace
    Heat: heat, Hitze, calor, chaleur
    Fire: fire, fires, flame, flames, Feuer, fuego, fogo, feu
    Poison: poison, poisons, toxins, Gift, Gifte, Giften, veneno, venenos
    Disease: disease, diseases, Krankheit, Krankheiten, enfermedad, enfermedades, doença, doenças, maladie, maladies
    Electricity: electricity, electrical, electric, lightning, Elektrizität, electricidad, eletricidade, électricité
    Acid: acid, acids, Säure, ácido, acide
    Fear: fear, Furcht, miedo, medo, peur, terreur
    Smoke: smoke, Rauch, humo, fumaça, fumée
    Drowning: drowning, Ertrinken, ahogamiento, afogamento, noyade
    Hunger: hunger, starvation, hambre, fome, faim
    Thirst: thirst, Durst, sed, sede, soif
    Altitude: altitude, altitud
""")
