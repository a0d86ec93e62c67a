tables: [minerals, Minerals_Database, IMA list, mineral_properties, Identification Chart]
rows: [mineral/minerals, mineral species/mineral species, substance/substances, entry/entries]
columns:
  name:
    headings: [Mineral, Name, mineral_name, Species, MinName]
    values: [Quartz, Calcite, Pyrite, Galena, Fluorite, Gypsum, Halite, Talc, Hematite, Magnetite, Malachite, Azurite, Barite, Apatite, Orthoclase, Muscovite, Biotite, Olivine, Corundum, Cinnabar, Sphalerite, Chalcopyrite, Dolomite, Graphite, Kyanite, Rutile, Zircon, Cassiterite, Stibnite, Rhodochrosite, Beryl]
    called: [name, mineral name]
  formula:
    headings: [Formula, chemical_formula, IMA Chemistry, Composition]
    values: [SiO2, CaCO3, FeS2, PbS, CaF2, NaCl, Fe2O3, Fe3O4, BaSO4, Al2O3, HgS, ZnS, CuFeS2, TiO2, ZrSiO4, SnO2, MnCO3]
    called: [formula, chemical formula, chemistry]
    ask: [how do chemists write @, what is @ chemically, what compound is @, how is @ written in symbols]
    is: ["are written as #", "are chemically #", "are the compound #"]
  class:
    headings: [Class, mineral_class, Chemical Group, StrunzClass]
    values: [Silicate, Carbonate, Sulfide=sulphide, Oxide, Halide, Sulfate=sulphate, Phosphate, Native Element, Borate]
    called: [class, group, family, category]
    ask: [what family is @ in, what kind of mineral is @, what group does @ go in, how is @ categorised]
    is: ["are a #", "belong to the # family", "fall in the # group"]
    before: true
  system:
    headings: [Crystal System, crystal_system, Symmetry, XtalSys]
    values: [Cubic=isometric, Hexagonal, Trigonal, Tetragonal, Orthorhombic, Monoclinic, Triclinic]
    called: [crystal system, symmetry, crystal structure, lattice]
    ask: [how does @ crystallise, what shape are the crystals of @, what lattice does @ have, how are the atoms of @ arranged]
    is: ["are #", "form # crystals", "crystallise as #"]
    before: true
  colour:
    headings: [Colour, Color, typical_color, COL]
    values: [White, Black, Green, Blue, Red, Yellow, Brown, Grey=gray, Pink, Purple=violet]
    called: [colour, color, shade, hue]
    ask: [what shade is @, what does @ look like, what hue does @ come in, what tint is a lump of @]
    is: ["are #", "look #", "come in #"]
    before: true
    twin: streak
    either: ["are # in the lump or as a powder", "have # as colour or streak"]
  streak:
    headings: [Streak, streak_color, Powder Colour, STRK]
    values: [White, Black, Green, Blue, Red, Yellow, Brown, Grey=gray, Pink, Purple=violet]
    called: [streak, powder colour, streak colour]
    ask: [what mark does @ leave on a tile, what shade is @ when ground up, what does the powder of @ look like, what line does @ draw on porcelain]
    is: ["leave a # mark", "grind to a # powder", "streak #"]
  lustre:
    headings: [Lustre, Luster, luster_type, Sheen]
    values: [Vitreous=glassy, Metallic, Pearly, Earthy=dull, Resinous, Silky, Adamantine, Greasy=oily]
    called: [lustre, luster, shine, sheen]
    ask: [how shiny is @, how does @ catch the light, what kind of gleam does @ have, what finish does @ have]
    is: ["have a # shine", "look # in the light", "have a # finish"]
    before: true
  hard_min:
    headings: [Hardness Min, mohs_low, H_min, Mohs (from)]
    values: number 1.0 8.5
    called: [minimum hardness, lower hardness, bottom Mohs value]
    ask: [how soft can @ be, where does the hardness of @ start, how hard is @ at its softest, what is the low end for @ on the Mohs scale]
    is: ["start at ~ on the Mohs scale", "are ~ at their softest", "have a low-end hardness of ~"]
    more: ["start harder than #"]
    less: ["can be softer than #"]
    most: [=have the highest low-end hardness]
    least: [softest]
  hard_max:
    headings: [Hardness Max, mohs_high, H_max, Mohs (to)]
    values: number 1.5 9.5
    called: [maximum hardness, upper hardness, top Mohs value]
    ask: [how hard can @ get, where does the hardness of @ top out, how hard is @ at its hardest, what is the high end for @ on the Mohs scale]
    is: ["top out at ~ on the Mohs scale", "are ~ at their hardest", "have a high-end hardness of ~"]
    more: ["can be harder than #"]
    less: ["top out softer than #"]
    most: [hardest]
    least: [=have the lowest high-end hardness]
  density:
    headings: [Specific Gravity, density_g_cm3, SG, Calculated Density]
    values: number 1.70 8.20
    called: [density, specific gravity, heft]
    ask: [how dense is @, how heavy is @, what does a cubic centimetre of @ weigh, how much heavier than water is @]
    is: ["weigh ~ grams per cc", "are ~ times as heavy as water", "have a heft of ~"]
    more: ["are denser than #", "are heavier than #"]
    less: ["are lighter than #"]
    most: [densest, heaviest]
    least: [lightest, least dense]
  uses:
    headings: [Uses, applications, Industrial Use, usedFor]
    values: [jewellery, glass, ceramics, fertiliser, pigment, abrasives, cement, electronics, cosmetics, steel, batteries]
    many: true
    called: [uses, applications, purpose]
    ask: [what is @ good for, what do people make from @, what does @ go into, what does industry do with @]
    is: ["go into #", "are used for #", "are mined for #"]
  locality:
    headings: [Type Locality, type_locality, First Found At, TL]
    values: [Freiberg, Langban, Franklin, Tsumeb, Broken Hill, Vesuvius, Kola, Mont Saint-Hilaire, Bisbee, Jachymov, Ivigtut]
    called: [type locality, discovery site, original site]
    ask: [where was @ first found, where was @ discovered, which site did @ first come from, where did @ first turn up]
    is: ["were first found at #", "were discovered at #", "turned/turn up first at #"]
  country:
    headings: [Country, type_country, Country of Discovery, CTRY]
    values: country
    called: [country, country of discovery, nation]
    ask: [which nation was @ discovered in, what country gave us @, in whose territory was @ first found, which land did @ first come from]
    is: ["were discovered in #", "come from #", "were first dug up in #"]
    belongs: locality
  described:
    headings: [Year Described, year_first_published, Discovered, YR_DESC]
    values: year 1750 2015
    called: [year described, discovery year, year of publication]
    ask: [when was @ discovered, since when have we known about @, when was @ first written up, what year was @ identified]
    is: ["were discovered ~", "were first written up ~", "were identified ~"]
    more: ["were discovered later than #"]
    less: ["were identified earlier than #"]
    most: [newest, most recently discovered]
    least: [longest known, =were discovered first]
  sites:
    headings: [Localities, locality_count, N_LOC, Known Occurrences]
    values: number 1 9000
    called: [known occurrences, locality count, occurrences]
    ask: [in how many places is @ found, how widespread is @, how many sites have @, how common is @]
    is: ["occur in ~ places", "are found at ~ sites", "turn up in ~ spots"]
    more: ["are more widespread than #"]
    less: ["are rarer than #"]
    most: [most widespread, =occur in the most places]
    least: [rarest]
    total: [how many occurrences do * add up to]
  fluorescent:
    headings: [Fluorescent, uv_fluorescence, FLUOR, "Glows under UV?"]
    values: flag
    called: [fluorescence, UV response, UV reaction]
    is: [glow under UV, are fluorescent, light up under a blacklight]
    is_not: [stay dark under UV]
    before: [fluorescent]
absent:
  - who discovered @
  - what colour does @ glow under UV
  - which country mines the most @ today
  - what is the molar mass of @
  - what is @ named after
  - how does @ cleave
  - at what temperature does @ melt
  - what does a tonne of @ cost
  - which minerals are magnetic
  - what is the refractive index of @
questions:
  - "what's {name} good for | list uses"
  - "If I scrape {name} on a tile what colour do I get? | list streak"
  - "{formula} is which mineral | list name"
  - "how hard can {name} get, top of the range | list hard_max"
  - "{name} low end Mohs | list hard_min"
  - "how many places has {name} been found | list sites"
  - "tell me where {name} was first dug up, the actual site | list locality"
  - "how heavy's the {colour} {class} from {locality} | list density"
  - "I've got something {colour} and {lustre: glassy} that leaves a {streak} mark. What could it be? | list name"
  - "which {class: carbonates} {fluorescent yes: glow under UV} | list name"
  - "formulas of the {class: oxides} | list formula"
  - "what goes into {uses: glass} or {or uses: ceramics} | list name"
  - "minerals ending in {name ends} | list name"
  - "{colour either} either as a lump or as powder, which ones | list name"
  - "how many {class: silicates} | count"
  - "How many are {system: cubic} and {lustre: metallic}? | count"
  - "number of minerals discovered in {country} | count"
  - "{colour: green} {class: phosphates}, give me a count | count"
  - "how many {fluorescent yes: light up under a blacklight} | count"
  - "how many have some {uses filled: use} listed | count"
  - "{system: monoclinic} makes up what share | share"
  - "split the species up by family, with counts | each class by count"
  - "denser than {density >} with a max hardness under {hard_max <} | list name"
  - "what was identified from {described >=} to {described <=} | list name"
  - "heavier: {name} or {or name}? | top name by density"
  - "how many {class: sulfides} are known from {sites <=} places or fewer | count"
  - "{lustre: metallic} looking but not {class !=: sulphides} | list name"
  - "which {class: halides} don't {fluorescent no: fluoresce} | list name"
  - "entries lacking a recorded {locality empty: type locality} | list name"
  - "how many {colour: black} minerals streak something other than {streak !=: black} | count"
  - "rarest, if you leave out {country !=} | bottom name by sites"
  - "densest {class: oxide} | top name by density"
  - "how high does specific gravity go | max density"
  - "Which crystal shape turns up most among {class: silicates}? | top system by count"
  - "{top} most recently discovered | top name by described"
  - "what colour is the softest | bottom colour by hard_min"
  - "which family is heaviest on average | top class by average density"
  - "mean upper hardness for stuff used in {uses: abrasives} | average hard_max"
  - "how many different colours do {class: carbonates} come in | distinct colour"
  - "add up the known occurrences for {class: borates} | sum sites"
  - "how far apart are {name} and {or name} in density | difference density"
  - "is {name} a {class: silicate}? | yesno"
  - "will {name} {fluorescent yes: glow under UV} | yesno"
  - "Is there such a thing as a {colour} {system} mineral | yesno"
  - "why is {name} that colour | cannot"
