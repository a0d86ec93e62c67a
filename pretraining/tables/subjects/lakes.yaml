tables: [lakes, HydroLAKES, lake_inventory, Lakes and Reservoirs, waterbodies]
rows: [lake/lakes, water body/water bodies, body of water/bodies of water, waterbody/waterbodies]
columns:
  name:
    headings: [Lake, Lake_name, Waterbody Name, NAME, gnisName]
    values: [Baikal, Superior, Victoria, Tanganyika, Titicaca, Ladoga, Balaton, Geneva, Constance, Garda, Como, Ohrid, Windermere, Loch Ness, Lough Neagh, Tahoe, Okeechobee, Champlain, Winnipeg, Athabasca, Turkana, Kariba, Volta, Biwa, Toba, Taupo, Issyk-Kul, Sevan, Saimaa, Atitlan, Mead]
    called: [name, lake name]
  countries:
    headings: [Countries, Country, bordering_countries, Riparian States]
    values: [Canada, United States=USA, Russia, Tanzania, Kenya, Peru, Switzerland, Italy, Finland, Japan, New Zealand, Germany, Zambia]
    many: true
    called: [countries, country, nations]
    ask: [where is @, who shares @, which nations border @, where would I go to see @]
    is: ["are in #", "lie in #", "border #", "have a shore in #"]
  origin:
    headings: [Type, lake_origin, Formation, LakeType]
    values: [Glacial, Tectonic=rift lake, Volcanic=crater lake, Reservoir=man-made=artificial, Oxbow, Lagoon, Karst]
    called: [type, origin, kind, formation]
    ask: [how was @ formed, what kind of lake is @, how did @ come to be, what made @]
    is: ["are #", "are of the # kind", "count as #"]
    before: true
  basin:
    headings: [Basin, drainage_basin, Watershed, MAJ_BAS]
    values: [Danube, Nile, Congo, Mississippi, Rhine, Yenisei, St. Lawrence, Zambezi, Mackenzie, Po]
    called: [basin, watershed, catchment, river system]
    ask: [which catchment is @ in, what river system is @ part of, which watershed holds @, what drainage area does @ belong to]
    is: ["are in the # catchment", "belong to the # system", "lie in the # watershed"]
    before: true
  continent:
    headings: [Continent, CONT, world_region]
    values: [Africa=African, Asia=Asian, Europe=European, North America=North American, South America=South American, Oceania]
    called: [continent, part of the world, landmass]
    ask: [what part of the world is @ in, which landmass is @ on, what corner of the globe has @, where on the globe is @]
    is: ["are in #", "are found in #", "lie somewhere in #"]
    before: true
    belongs: basin
  inflow:
    headings: [Primary Inflow, inflow_river, Inlet, Fed By]
    values: [Selenga, Kagera, Rhone, Adda, Svir, Truckee, Omo, Waikato, Zala, Angara, Ticino, Bann]
    called: [inflow, inlet, feeder river]
    ask: [what feeds @, which river runs into @, where does @ get its water, what fills @]
    is: ["are fed by the #", "get their water from the #", "are filled by the #"]
    twin: outflow
    either: ["are fed or drained by the #", "have the # flowing in or out"]
  outflow:
    headings: [Primary Outflow, outflow_river, Outlet, Drained By]
    values: [Selenga, Kagera, Rhone, Adda, Svir, Truckee, Omo, Waikato, Zala, Angara, Ticino, Bann]
    called: [outflow, outlet, draining river]
    ask: [what drains @, which river runs out of @, where does the water from @ go, what does @ empty into]
    is: ["drain into the #", "empty into the #", "are drained by the #"]
  area:
    headings: [Area (km2), Lake_area, surface_sq_km, Surface Area]
    values: number 2 82000 km2
    called: [area, surface area, size]
    ask: [how big is @, how much ground does @ cover, how large is @, how many square kilometres is @]
    is: ["cover ~ square km", "take up ~ sq km", "are ~ square kilometres"]
    more: ["are bigger than #"]
    less: ["are smaller than #"]
    most: [biggest, largest]
    least: [smallest]
    total: [how much ground do * cover together]
  length:
    headings: [Length (km), max_length_km, LEN, Lake.Length]
    values: number 3 670 km
    called: [length, long axis, distance end to end]
    ask: [how long is @, how far is it from end to end of @, how far does @ stretch, how many kilometres does @ run]
    is: ["are ~ km long", "stretch ~ km", "run ~ km end to end"]
    more: ["are longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest]
  width:
    headings: [Width (km), max_width_km, WID, Lake.Breadth]
    values: number 0.5 250.0 km
    called: [width, breadth, distance across]
    ask: [how wide is @, how far across is @, how broad is @, how far is the opposite bank of @]
    is: ["are ~ km wide", "are ~ km across", "measure ~ km from side to side"]
    more: ["are wider than #"]
    less: ["are narrower than #"]
    most: [widest, broadest]
    least: [narrowest]
  max_depth:
    headings: [Max Depth (m), depth_max, Zmax, Deepest Point]
    values: number 6 1640 m
    called: [maximum depth, deepest point, greatest depth]
    ask: [how deep does @ get, how far down is the very bottom of @, how deep is @ at its deepest, how far down does @ go]
    is: ["go down ~ metres", "are ~ m at their deepest", "bottom out at ~ m"]
    more: ["go deeper than #"]
    less: ["bottom out shallower than #"]
    most: [deepest, =go down the furthest]
    least: [=have the shallowest bottom]
  mean_depth:
    headings: [Mean Depth (m), Depth_avg, Zmean, Average Depth]
    values: number 2 740 m
    called: [mean depth, typical depth, overall depth]
    ask: [how deep is most of @, how deep is @ overall, how deep is @ in general, how deep is @ taken as a whole]
    is: ["are typically ~ metres deep", "have a typical depth of ~", "are ~ m deep overall"]
    more: ["are typically deeper than #"]
    less: ["are typically shallower than #"]
    most: [=have the greatest typical depth]
    least: [=have the smallest typical depth]
  volume:
    headings: [Volume (km3), Vol_total, water_volume, Capacity]
    values: number 0.1 23000.0
    called: [volume, capacity, amount of water]
    ask: [how much water is in @, how much does @ hold, how many cubic kilometres is @, how much water would it take to fill @]
    is: ["hold ~ cubic km", "contain ~ cubic kilometres of water", "store ~ cubic km"]
    more: ["hold more water than #"]
    less: ["hold less water than #"]
    most: [=hold the most water]
    least: [=hold the least water]
    total: [how much water do * hold between them]
  elevation:
    headings: [Elevation (m), Altitude, surface_elev, masl]
    values: number 0 3900 m
    called: [elevation, altitude, height above sea level]
    ask: [how high up is @, how far above the sea is @, what height is @ at, how high does @ lie]
    is: ["are ~ metres up", "lie ~ m above the sea", "are at a height of ~"]
    more: ["are higher up than #"]
    less: ["lie lower than #"]
    most: [highest]
    least: [lowest lying]
  islands:
    headings: [Islands, n_islands, ISL_CNT, Number of islands]
    values: number 0 300
    called: [islands, island count, isles]
    ask: [how many islands are in @, how many isles does @ have, how many islets dot @, how many bits of land stick out of @]
    is: ["have ~ islands", "contain ~ isles", "are dotted with ~ islets"]
    more: ["have more islands than #"]
    less: ["have fewer islands than #"]
    most: [=have the most islands]
    least: [=have the fewest islands]
    total: [how many islands are there in * altogether]
  saline:
    headings: [Saline, is_saline, SaltLake, "Salt water?"]
    values: flag
    called: [saline flag, salt water status, salt lake flag]
    is: [are salty, have salt water, are saline]
    is_not: [are freshwater, have fresh water]
    before: [salt, salty, saline]
absent:
  - how long is the shoreline of @
  - how big is the catchment area of @
  - what is the biggest island in @
  - how much water flows out of @ each second
  - how many grams of salt per litre does @ have
  - how warm does @ get in summer
  - what fish live in @
  - which towns are on @
  - when does @ freeze over
  - which lake has the clearest water
questions:
  - "how far down does {name} go at the deepest bit | list max_depth"
  - "Thinking of swimming across {name}. How wide is it? | list width"
  - "what river comes out of {name} | list outflow"
  - "{name} gets its water from where | list inflow"
  - "how many islands {name} got | list islands"
  - "{name}, end to end | list length"
  - "who shares {name}? | list countries"
  - "height above the sea of the {origin} lake that the {inflow} feeds | list elevation"
  - "{origin: reservoirs} in {countries} | list name"
  - "Which lakes straddle {countries} and {countries}? | list name"
  - "name the {saline yes: salty} ones in {continent: Asia} | list name"
  - "what does the {inflow either} run into or out of | list name"
  - "which watersheds have {origin: crater lakes} | list basin"
  - "filled by the {inflow}, drained by the {outflow} | list name"
  - "how many lakes has {countries} got | count"
  - "how many {origin: lagoons} | count"
  - "number of {origin: glacial} water bodies in the {basin} catchment | count"
  - "{continent: African} {saline yes: salt} lakes, how many is that | count"
  - "how many empty into the {outflow} | count"
  - "count the ones that have an {outflow filled: outlet} listed | count"
  - "what percent are {origin: man-made} | share"
  - "lakes by continent, counts | each continent by count"
  - "longer than {length >} km but less than {width <} km wide | list name"
  - "How many lie between {elevation >=} and {elevation <=} metres up? | count"
  - "which holds more water, {name} or {or name} | top name by volume"
  - "how much bigger is {name} than {or name} in square km | difference area"
  - "lakes in {continent} with no {outflow empty: outlet} | list name"
  - "biggest that's not {saline no: salty} | top name by area"
  - "ignoring {origin !=: reservoirs}, how many are in {countries} | count"
  - "which go deeper than {max_depth >} m and aren't in {continent !=} | list name"
  - "for how many is the {mean_depth empty: mean depth} missing | count"
  - "deepest lake in {continent: Europe} | top name by max_depth"
  - "what's the greatest length of any of them | max length"
  - "the {top} highest up | top name by elevation"
  - "Which catchment stores the most water all told? | top basin by sum volume"
  - "how was the {nth} largest formed | top origin by area"
  - "lowest mean depth, which lake | bottom name by mean_depth"
  - "combined surface of the lakes in {countries} | sum area"
  - "how many islands across all the {origin: glacial} ones | sum islands"
  - "average altitude of {origin: rift lakes} | average elevation"
  - "how many different river systems in {continent} | distinct basin"
  - "is {name} {saline yes: salt water} | yesno"
  - "does {name} touch {countries}? | yesno"
  - "got any {origin: oxbows} bigger than {area >} sq km | yesno"
  - "why is {name} shrinking | cannot"
