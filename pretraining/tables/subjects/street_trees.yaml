tables: [street_trees, tree inventory, tree_census, urban forest, PublicTrees]
rows: [tree/trees, street tree/street trees, specimen/specimens]
columns:
  tag:
    headings: [Tree ID, tree_id, Tag, ASSET_NO, treeRef]
    values: code T-99999
    called: [tree id, tag, asset number]
    is: ["are tagged #", "have the id #"]
  species:
    headings: [Common Name, spc_common, Species, treeType]
    values: [London Plane=plane, Red Maple, Norway Maple, Pin Oak, Honey Locust, Callery Pear, Ginkgo, Silver Birch=birch, Linden=lime, Green Ash=ash, Flowering Cherry=cherry, American Elm=elm, Sweetgum]
    called: [species, common name, kind of tree]
    ask: [what kind of tree is @, what is @ in plain English, what type is @]
    is: ["are a #", "are identified as #"]
    before: true
  latin:
    headings: [Botanical Name, spc_latin, Scientific Name, TAXON]
    values: [Platanus acerifolia, Acer rubrum, Acer platanoides, Quercus palustris, Gleditsia triacanthos, Pyrus calleryana, Ginkgo biloba, Betula pendula, Tilia cordata, Ulmus americana]
    called: [botanical name, Latin name, scientific name]
    ask: [what would a botanist call @, what is @ in Latin, which taxon is @]
    is: ["are botanically #", "belong to the taxon #"]
    belongs: species
  street:
    headings: [Street, on_street, Road Name, STD_STREET]
    values: [Station Road, High Street, Victoria Avenue, Church Lane, Broadway, Park Crescent, Mill Road, Canal Street, Kingsway, Harbour Drive, Union Street, Albert Terrace]
    called: [street, road]
    ask: [where does @ stand, where will I find @, which road is @ growing on]
    is: ["stand on #", "line #", "grow along #"]
    twin: cross
    either: ["have # as street or cross street", "are on or just off #"]
  cross:
    headings: [Cross Street, cross_st, Nearest Junction, XSTREET]
    values: [Station Road, High Street, Victoria Avenue, Church Lane, Broadway, Park Crescent, Mill Road, Canal Street, Kingsway, Harbour Drive, Union Street, Albert Terrace]
    called: [cross street, nearest junction, intersection]
    ask: [which corner is @ near, what side road is closest to @, which turning is @ by]
    is: ["are near the corner of #", "have # as cross street"]
  ward:
    headings: [Ward, neighbourhood, District, nta_name]
    values: [Old Town, Riverside, Northgate, Hillcrest, West End, Docklands, Fairview, St Marys]
    called: [ward, neighbourhood, district]
    ask: [what part of town is @ in, which area does @ fall in, whose patch is @ on]
    is: ["are in #", "grow in #"]
    before: true
  dbh:
    headings: [Trunk Diameter (cm), DBH, tree_dbh, diameterCm]
    values: number 4 160 cm
    called: [trunk diameter, DBH, diameter]
    ask: [how thick is @, how fat is the trunk of @, what does the stem of @ measure across]
    is: ["have a trunk of ~", "are ~ cm thick"]
    more: ["are thicker than #"]
    less: ["have a thinner trunk than #"]
    most: [thickest, stoutest]
    least: [thinnest]
  height:
    headings: [Height (m), ht_m, Tree Height, HGT]
    values: number 1.5 32.0 m
    called: [height, tree height]
    ask: [how tall is @, how high has @ grown, how far up does @ reach]
    is: ["are ~ tall", "stand ~ metres high"]
    more: ["are taller than #"]
    less: ["are shorter than #"]
    most: [tallest]
    least: [shortest]
  crown:
    headings: [Crown Spread (m), canopy_w, Spread, crownWidth]
    values: number 1.0 24.0 m
    called: [crown spread, canopy width, spread]
    ask: [how far do the branches of @ reach out, how broad is the top of @, how wide a shade does @ cast]
    is: ["spread ~ metres", "have a canopy of ~"]
    more: ["spread wider than #"]
    less: ["have a narrower crown than #"]
    most: [=have the broadest canopy]
    least: [=have the narrowest crown]
  health:
    headings: [Condition, health, COND, Vigour]
    values: [Excellent, Good, Fair, Poor, Dying, Dead]
    called: [condition, health, vigour]
    ask: [how is @ doing, what shape is @ in, how healthy is @]
    is: ["are in # condition", "are rated #"]
    before: true
  planted:
    headings: [Planted, plant_date, Date Planted, PLANT_DT]
    values: date 1975 2025
    called: [planting date, date planted]
    ask: [when did @ go in the ground, since when has @ been there, when did we put @ in]
    is: ["were planted ~", "went/go in ~"]
    more: ["were planted later than #"]
    less: ["went/go in earlier than #"]
    most: [youngest, most recently planted]
    least: [oldest]
  pruned:
    headings: [Last Pruned, last_prune_dt, Trimmed On, lastTrim]
    values: date 2016 2025
    called: [last pruning, pruning date, last trim]
    ask: [when was @ last cut back, when did the crew last trim @, when did @ last see a saw]
    is: ["were last pruned ~", "were last trimmed ~"]
    is_not: [have never been pruned]
    more: ["were pruned more recently than #"]
    less: ["were last trimmed earlier than #"]
    most: [most recently pruned]
    least: [=have gone longest since a trim]
  problems:
    headings: [Problems, defects, Issues Noted, prob_codes]
    values: [Root Heave, Deadwood, Trunk Cavity=cavity, Fungal Decay=fungus, Leaning, Bark Damage, Aphids, Storm Damage]
    many: true
    called: [problems, defects, issues]
    ask: [what is wrong with @, what does @ suffer from, what did the surveyor flag on @]
    is: ["suffer from #", "show signs of #", "are flagged for #"]
    is_not: [have no defects]
  wires:
    headings: [Overhead Wires, wires, "Under Power Lines?", OH_UTIL]
    values: flag
    called: [overhead wires, power line flag]
    ask: [is @ under cables or clear of them, what is the power line situation at @, is the sky above @ wired or open]
    is: [stand under power lines, have wires overhead]
    is_not: [are clear of power lines]
  value:
    headings: [Amenity Value, cavat_value, Appraised Value ($), replVal]
    values: number 150 60000 $
    called: [amenity value, appraised value, valuation]
    ask: [what is @ worth, how much is @ valued at, what would we claim if @ were destroyed]
    is: ["are worth ~", "are valued at ~"]
    more: ["are worth more than #"]
    less: ["are valued lower than #"]
    most: [most valuable]
    least: [least valuable]
    total: [what are * worth altogether, how much value do * represent]
absent:
  - when is @ next due for pruning
  - who pruned @
  - how tall was @ when it was planted
  - how deep do the roots of @ go
  - what did @ cost to plant
  - what house number is @ outside
  - what condition was @ in at the previous survey
  - which nursery supplied @
  - how much carbon does @ store
  - which trees have a preservation order
  - how many trees have nests in them
  - what is the average pit size
questions:
  - "what sort of tree is {tag} | list species"
  - "Resident on the phone about the {species} on {street}. When did we last trim it? | list pruned"
  - "{tag} dbh | list dbh"
  - "Latin for {species}? | list latin"
  - "the one on {street} by the {cross} corner, what's its tag | list tag"
  - "anything wrong with {tag}, what was noted | list problems"
  - "A van took out {tag}. What's it valued at for the claim? | list value"
  - "which road do I send the crew to for {tag} | list street"
  - "how's the {species} planted {planted day} holding up | list health"
  - "{health: dead} trees {ward} | list tag"
  - "What species have we got along {street}? | list species"
  - "streets with {species: cherries}, for the blossom walk | list street"
  - "work order needs the tags of everything with {problems} under {wires yes: power lines} | list tag"
  - "trees having {street either} as their street or cross street | list tag"
  - "asset numbers for {latin} | list tag"
  - "how many did we plant in {planted year} | count"
  - "tree count {street} | count"
  - "Councillor wants to know how many {species} are in {ward}. | count"
  - "how many are either {health: poor} or {or health: dying} | count"
  - "cases of {problems} among the {species: elms}? just how many | count"
  - "how many got pruned in {pruned month} | count"
  - "under {wires yes: wires} and taller than {height >} m, qty | count"
  - "How big is the inventory, in trees? | count"
  - "last trimmed before {pruned < year} - tags | list tag"
  - "Which is taller, {tag} or {or tag}? | top tag by height"
  - "trunks {dbh >=}-{dbh <=} cm in {ward} | list tag"
  - "on what streets are there canopies wider than {crown >} metres | list street"
  - "planted after {planted > month} and already rated {health}, which ones | list tag"
  - "trees on {street} with no {pruned empty: pruning date} | list tag"
  - "how many in {ward} are something other than {species !=} | count"
  - "Which trees over {height >} m have no {wires no: overhead wires}? | list tag"
  - "how many have an empty {problems empty: defects} field | count"
  - "{problems} cases, skipping the {health !=: dead} ones | list tag"
  - "commonest species in {ward} | top species by count"
  - "leafiest street, as in most trees | top street by count"
  - "What street is our oldest tree on? | bottom street by planted"
  - "{top} most valuable {species: planes} | top tag by value"
  - "which species do we have fewest of | bottom species by count"
  - "{nth} thickest trunk is which tree | top tag by dbh"
  - "What's the whole of {street} worth in amenity value? | sum value"
  - "species diversity in {ward}: how many kinds | distinct species"
  - "how tall is a {species} here on average | average height"
  - "widest crown measurement on {street} | max crown"
  - "date of the most recent pruning job in {ward} | max pruned"
  - "got any {species} on {street}? | yesno"
  - "Is {tag} beneath {wires yes: cables}? | yesno"
  - "has {problems} been reported anywhere in {ward} | yesno"
  - "how much of the stock is {species}, percentage-wise | share"
  - "condition breakdown for {ward} | each health by count"
  - "how many complaints have we had about {tag} | missing"
