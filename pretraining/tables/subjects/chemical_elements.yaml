tables: [elements, periodic_table, chemical elements, element_properties, PTable]
rows: [element/elements, chemical element/chemical elements]
columns:
  name:
    headings: [Element, Name, element_name, ELEM]
    values: [Hydrogen, Helium, Lithium, Beryllium, Boron, Carbon, Nitrogen, Oxygen, Fluorine, Neon, Sodium, Magnesium, Aluminium=aluminum, Silicon, Phosphorus, Sulfur=sulphur, Chlorine, Argon, Potassium, Calcium, Titanium, Chromium, Iron, Cobalt, Nickel, Copper, Zinc, Bromine, Silver, Tin, Iodine, Xenon, Tungsten, Platinum, Gold, Mercury, Radium, Uranium]
    called: [name, element name]
    is: ["are called #", "are named #"]
  symbol:
    headings: [Symbol, sym, Chemical Symbol, elSymbol]
    values: [Li, Mg, Al, Si, Cl, Ar, Ca, Ti, Cr, Fe, Ni, Cu, Zn, Br, Ag, Sn, Xe, Pt, Au, Hg, Ra, Na, Ne, Pb, Kr]
    called: [symbol, chemical symbol, abbreviation]
    ask: [how is @ written in formulas, which letters represent @, how do chemists shorten @]
    is: ["have the symbol #", "are written as #"]
  number:
    headings: [Atomic Number, Z, atomic_no, AtomicNumber, Protons]
    values: number 1 118
    called: [atomic number, proton number, Z]
    ask: [how many protons does @ have, what is the nuclear charge of @, what position does @ hold in the periodic sequence]
    is: ["have ~ protons", "have an atomic number of ~"]
    more: ["have more protons than #"]
    less: ["have fewer protons than #"]
    most: [=have the most protons]
    least: [=have the fewest protons]
  mass:
    headings: [Atomic Mass, atomic_weight, Mass (u), Ar, molarMass]
    values: number 1.008 294.000
    called: [atomic mass, atomic weight, molar mass]
    ask: [how heavy is an atom of @, what does a mole of @ weigh, how many daltons is @]
    is: ["weigh ~ per mole", "have an atomic mass of ~"]
    more: ["are heavier than #"]
    less: ["are lighter than #"]
    most: [heaviest]
    least: [lightest]
  group:
    headings: [Group, grp, group_no, Column]
    values: number 1 18
    called: [group, group number]
    ask: [which column of the periodic table is @ in, which vertical column holds @, how far across the periodic table is @]
    is: ["are in group #", "belong to group #", "have a group number of ~"]
  period:
    headings: [Period, per, period_no, PERIOD]
    values: number 1 7
    called: [period, period number]
    ask: [which row of the periodic table is @ in, how many electron shells does @ have, how far down the periodic table is @]
    is: ["are in period #", "have ~ electron shells"]
  family:
    headings: [Category, family, Series, elementType, Classification]
    values: [Alkali Metal, Alkaline Earth Metal=alkaline earth, Transition Metal, Post-transition Metal, Metalloid, Nonmetal, Halogen, Noble Gas=inert gas, Lanthanide, Actinide]
    called: [category, family, series, class]
    ask: [what kind of element is @, how is @ classified, what sort of substance is @]
    is: ["are classed as #", "belong to the # family", "count as a #"]
    before: true
  phase:
    headings: [Phase, state_stp, State at Room Temp, StandardState]
    values: [Solid, Liquid, Gas=gaseous, Expected Solid, Unknown]
    called: [phase, state, physical state]
    ask: [what is @ like at room temperature, what form does @ normally take, does @ come as a solid or a fluid]
    is: ["are # at room temperature", "normally exist as a #"]
    before: true
  melt:
    headings: [Melting Point (K), mp, melt_K, MeltingPoint]
    values: number 14 3700 K
    called: [melting point, mp, freezing point]
    ask: [when does @ turn liquid, at what temperature does @ melt, how hot must @ get to go molten]
    is: ["melt at ~", "turn liquid at ~ kelvin"]
    more: ["melt at a higher temperature than #"]
    less: ["melt more easily than #"]
    most: [=are hardest to melt]
    least: [=melt most easily]
  boil:
    headings: [Boiling Point (K), bp, boil_K, BoilingPoint]
    values: number 4 5900 K
    called: [boiling point, bp]
    ask: [at what temperature does @ vaporise, when does @ start to boil, how hot before @ turns to vapour]
    is: ["boil at ~", "vaporise at ~ kelvin"]
    more: ["boil hotter than #"]
    less: ["boil at a lower temperature than #"]
    most: [=are hardest to boil]
    least: [=boil most easily]
  density:
    headings: [Density (g/cc), density, rho, DENS]
    values: number 0.09 22.59
    called: [density, specific gravity]
    ask: [how dense is @, what does a cubic centimetre of @ weigh, how much mass does @ pack per cc]
    is: ["have a density of ~", "weigh ~ grams per cc"]
    more: ["are denser than #"]
    less: ["are less dense than #"]
    most: [densest]
    least: [least dense]
  en:
    headings: [Electronegativity, EN, en_pauling, Pauling EN]
    values: number 0.70 3.98
    called: [electronegativity, EN, Pauling value]
    ask: [how strongly does @ attract electrons, where is @ on the Pauling scale, how electronegative is @]
    is: ["have an electronegativity of ~", "score ~ on the Pauling scale"]
    more: ["are more electronegative than #"]
    less: ["pull electrons less than #"]
    most: [most electronegative]
    least: [least electronegative, most electropositive]
  year:
    headings: [Year Discovered, discovery_yr, Discovered, YearDiscovered]
    values: year 1669 2010
    called: [discovery year, year of discovery]
    ask: [when was @ found, since when have we known about @, when was @ first identified]
    is: ["were discovered ~", "were first identified ~"]
    more: ["were found later than #"]
    less: ["were known earlier than #"]
    most: [newest, most recently discovered]
    least: [=were discovered first]
  discoverer:
    headings: [Discoverer, discovered_by, Credited To, finder]
    values: [Humphry Davy=Davy, Marie Curie=Curie, William Ramsay=Ramsay, Carl Scheele=Scheele, Henry Cavendish=Cavendish, Glenn Seaborg=Seaborg, Jacob Berzelius=Berzelius, Robert Bunsen=Bunsen, Martin Klaproth=Klaproth, Joseph Priestley=Priestley]
    called: [discoverer, finder]
    ask: [who found @, who gets the credit for @, who first identified @]
    is: ["were discovered by #", "are credited to #"]
  radioactive:
    headings: [Radioactive, is_radioactive, "Radioactive?", RADIO]
    values: flag
    called: [radioactivity, radioactive flag]
    ask: [is @ stable or radioactive, does @ decay or stay put, what is the nuclear stability of @]
    is: [are radioactive, decay, give off radiation]
    is_not: [are stable]
    before: [radioactive]
absent:
  - in which country was @ discovered
  - what is the half-life of @
  - what is the critical temperature of @
  - what is the atomic radius of @
  - what is the ionisation energy of @
  - what is the Latin name of @
  - who named @
  - what is @ used for
  - what colour does @ burn
  - how much does a kilo of @ cost
  - which element is most abundant in the crust
  - which is the best conductor
questions:
  - "{symbol} = ? | list name"
  - "molar mass of {name} pls, doing a titration calc | list mass"
  - "What sits in period {period}, group {group}? | list name"
  - "{name} mp | list melt"
  - "how many protons in {name} | list number"
  - "Who do we have to thank for finding {name}? | list discoverer"
  - "element number {number}, what's its symbol | list symbol"
  - "the {family} {discoverer} found - when was that | list year"
  - "at room temp {name} is a what | list phase"
  - "name the {family: noble gases} | list name"
  - "symbols of everything in group {group} | list symbol"
  - "Which {radioactive yes: radioactive} elements are credited to {discoverer}? | list name"
  - "I'm making flashcards and need the elements whose names end with {name ends} | list name"
  - "boiling points for the period {period} {phase: gases} | list boil"
  - "every {family} and every {or family} | list name"
  - "how many elements are {phase: liquid} | count"
  - "{discoverer} discovered how many | count"
  - "how many were already known before {year <} | count"
  - "Count up the {family: transition metals} in period {period}. | count"
  - "{radioactive yes: radioactive} + {phase}, how many | count"
  - "how many elements make up group {group} | count"
  - "of the {family: lanthanides}, how many have density over {density >} | count"
  - "total number of elements listed | count"
  - "My furnace only does {melt <=} K. What melts at or below that? | list name"
  - "denser: {name} or {or name} | top name by density"
  - "Z from {number >=} to {number <=}, symbols only | list symbol"
  - "what melts under {melt <} K yet boils above {boil >} K | list name"
  - "Which was known to science earlier, {name} or {or name}? | bottom name by year"
  - "elements with no {en empty: electronegativity} value | list name"
  - "anything past atomic number {number >} that isn't {radioactive no: radioactive}? which | list name"
  - "how many are not {phase !=: solid} | count"
  - "period {period} minus the {family !=: halogens} | list name"
  - "For how many is the {discoverer empty: discoverer} left blank? | count"
  - "most electronegative element | top name by en"
  - "lightest {family} | bottom name by mass"
  - "Which scientist discovered the most? | top discoverer by count"
  - "{top} hardest things to melt | top name by melt"
  - "what's the symbol of the {nth} densest | top symbol by density"
  - "which family has the lowest boiling point on average | bottom family by average boil"
  - "mean atomic weight across period {period} | average mass"
  - "how high do densities go among the {family: actinides} | max density"
  - "How many categories are the elements sorted into? | distinct family"
  - "smallest EN value in group {group} | min en"
  - "median discovery year | median year"
  - "{name} {radioactive yes: radioactive}? | yesno"
  - "True or false: {name} is a {family}. | yesno"
  - "is there a {phase} element in group {group} | yesno"
  - "What proportion of the elements were found after {year >}? | share"
  - "how far apart are the melting points of {name} and {or name} | difference melt"
  - "electron configuration of {name} | missing"
