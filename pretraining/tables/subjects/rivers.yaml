tables: [rivers, major_rivers, waterways, river basins, hydro_inventory]
rows: [river/rivers, waterway/waterways, watercourse/watercourses]
columns:
  name:
    headings: [River, river_name, Watercourse, RIV_NM, Name]
    values: [Nile, Amazon, Yangtze, Mississippi, Yenisei, Yellow River, Ob, Parana, Congo, Amur, Lena, Mekong, Mackenzie, Niger, Murray, Volga, Indus, Danube, Ganges, Zambezi, Rhine, Loire, Orinoco, Rio Grande, Saint Lawrence, Euphrates, Elbe, Vistula, Tagus, Limpopo]
    called: [name, river name]
    is: ["are called #", "bear the name #"]
  code:
    headings: [Basin Code, HYRIV_ID, hydro_id, riverCode]
    values: code AA-9999
    called: [basin code, hydro id, code]
    ask: [what is the @ indexed as, which identifier belongs to the @, what do hydrologists file the @ under]
    is: ["carry the code #", "are indexed as #"]
  length:
    headings: [Length (km), length_km, LEN, Total Length]
    values: number 300 6700 km
    called: [length, total length]
    ask: [how long is the @, how far does the @ run, how many kilometres is the @ from end to end]
    is: ["are ~ long", "run for ~ km", "stretch ~ kilometres"]
    more: ["are longer than #", "run further than #"]
    less: ["are shorter than #"]
    most: [longest, =run the furthest]
    least: [shortest]
    total: [how long are * laid end to end, how many kilometres do * run in all]
  navigable:
    headings: [Navigable Length (km), nav_km, Navigable, shippingKm]
    values: number 0 3000 km
    called: [navigable length, navigable stretch, shipping distance]
    ask: [how far up the @ can ships go, how much of the @ can be sailed, how many km of the @ are open to barges]
    is: ["are navigable for ~ km", "carry ships for ~ kilometres"]
    more: ["are navigable for longer than #"]
    less: ["have a shorter navigable stretch than #"]
    most: [=take ships the furthest]
    least: [=have the shortest navigable stretch]
    total: [how many km of * can ships use]
  discharge:
    headings: [Mean Discharge, discharge_m3s, Q_AVG, Flow (cumecs)]
    values: number 40 42000
    called: [discharge, flow, flow rate]
    ask: [how much water does the @ carry, what volume comes down the @ each second, how strongly does the @ flow]
    is: ["carry ~ cumecs", "have a flow of ~", "discharge ~ cubic metres a second"]
    more: ["carry more water than #"]
    less: ["have a weaker flow than #"]
    most: [mightiest, =carry the most water]
    least: [=carry the least water]
    total: [how much water do * deliver together]
  basin:
    headings: [Drainage Area, basin_sqkm, Catchment (sq km), UPLAND_SKM]
    values: number 9000 3900000
    called: [drainage area, catchment, basin size, watershed area]
    ask: [how much land does the @ drain, how big a territory feeds the @, over what area does the @ collect its water]
    is: ["drain ~ sq km", "have a catchment of ~"]
    more: ["drain more land than #"]
    less: ["have a smaller catchment than #"]
    most: [=drain the most land]
    least: [=have the smallest watershed]
    total: [how much land do * drain between them]
  source:
    headings: [Source Country, src_country, Rises In, origin]
    values: country
    called: [source country, country of origin, headwater country]
    ask: [where does the @ rise, where does the @ start, which country are the headwaters of the @ in]
    is: ["rise in #", "start in #", "have their headwaters in #"]
    twin: mouth
    either: ["start or end in #", "have their source or mouth in #"]
  mouth:
    headings: [Mouth Country, mouth_ctry, Ends In, outletCountry]
    values: country
    called: [mouth country, end country, outlet country]
    ask: [in which country does the @ end, whose coast does the @ come out on, which country has the delta of the @]
    is: ["end in #", "reach the sea in #", "have their mouth in #"]
  outflow:
    headings: [Outflow, flows_into, Receiving Water, SINK]
    values: [Atlantic Ocean=Atlantic, Pacific Ocean=Pacific, Indian Ocean, Arctic Ocean=Arctic, Mediterranean Sea=Mediterranean=Med, Black Sea, North Sea, Baltic Sea=Baltic, Caspian Sea=Caspian, Bay of Bengal, South China Sea]
    called: [outflow, receiving sea, destination]
    ask: [what does the @ empty into, which sea does the @ feed, where does the water of the @ end up]
    is: ["flow into the #", "empty into the #", "feed the #", "drain to the #"]
  continent:
    headings: [Continent, region, CONT_NM]
    values: [Africa=African, Asia=Asian, Europe=European, North America, South America, Australia=Australian]
    called: [continent, region]
    ask: [where in the world is the @, which landmass does the @ cross, what part of the map is the @ on]
    is: ["are in #", "flow through #"]
    before: true
  dams:
    headings: [Dams, n_dams, Large Dams, damCount]
    values: number 0 60
    called: [dams, number of dams, dam count]
    ask: [how many times is the @ dammed, how many barrages block the @, how heavily dammed is the @]
    is: ["have ~ dams", "are dammed ~ times"]
    more: ["have more dams than #"]
    less: ["are less dammed than #"]
    most: [most dammed]
    least: [least dammed]
    total: [how many dams stand on *, how many barrages are there across *]
  fish:
    headings: [Key Fish Species, fish, species_list, Fishery]
    values: [Salmon, Sturgeon, Catfish, Brown Trout=trout, Eel, Carp, Pike, Tilapia, Perch, Piranha]
    many: true
    called: [fish, fish species]
    ask: [what swims in the @, what can you catch in the @, what do anglers find in the @]
    is: ["hold #", "are home to #", "have # in them"]
  quality:
    headings: [Water Quality, eco_status, WQ Class, condition]
    values: [Pristine, Good, Moderate, Poor, Heavily Polluted]
    called: [water quality, ecological status, condition]
    ask: [how clean is the @, what state is the water of the @ in, how dirty is the @]
    is: ["are rated #", "are in # condition"]
  freezes:
    headings: [Freezes, winter_ice, "Ice Cover?", FRZ]
    values: flag
    called: [ice cover, freezing status]
    ask: [is the @ frozen or open in winter, what happens to the surface of the @ in winter, what is the ice situation on the @]
    is: [freeze over, ice up in winter]
    is_not: [stay ice free, stay open all winter]
absent:
  - how wide is the @
  - how deep does the @ get
  - at what altitude is the source of the @
  - what is the record flood discharge of the @
  - how many bridges cross the @
  - how many dams are planned on the @
  - which town stands at the mouth of the @
  - what are the tributaries of the @
  - how warm is the water in the @
  - who first mapped the @
  - which river has the tallest waterfall
  - how much cargo is shipped in total
questions:
  - "the {name} empties into what | list outflow"
  - "length {name} km | list length"
  - "My kid's homework asks what country the {name} begins in | list source"
  - "going fishing on the {name}, what's in there? | list fish"
  - "Which river rises in {source} and ends in {mouth}? | list name"
  - "{code} catchment size | list basin"
  - "how far can a barge get up the {name} | list navigable"
  - "flow rate of the one that goes from {source} to the {outflow} | list discharge"
  - "how many dams on the {name} | list dams"
  - "What feeds the {outflow}? | list name"
  - "{fish} rivers rated {quality} | list name"
  - "waterways with either end in {source either} | list name"
  - "Name the {continent: Asian} rivers that {freezes yes: freeze over}. | list name"
  - "for everything reaching the sea in {mouth}, show water quality | list quality"
  - "rivers beginning w/ {name starts} | list name"
  - "how many rivers drain to the {outflow: Med} | count"
  - "{quality: heavily polluted} rivers in {continent} - count | count"
  - "In how many can you still find {fish}? | count"
  - "how many start in {source} and run over {length >} km | count"
  - "just a number please: watercourses that {freezes yes: ice up} | count"
  - "how many rivers got exactly {dams} dams | count"
  - "{outflow} plus {or outflow}, how many rivers is that | count"
  - "count of {continent} rivers with {fish} and at most {dams <=} dams | count"
  - "discharge above {discharge >} cumecs, which rivers | list name"
  - "Which carries more water, the {name} or the {or name}? | top name by discharge"
  - "rivers no shorter than {length >=} km and no longer than {length <=} km | list name"
  - "catchment under {basin <} sq km but navigable for {navigable >=} km or more | list name"
  - "shorter of the two: {name}, {or name} | bottom name by length"
  - "which rivers into the {outflow} never {freezes no: freeze} | list name"
  - "Rising in {source} but not ending in {mouth !=} - which are those? | list name"
  - "how many rivers are rated anything but {quality !=} | count"
  - "rivers with no {discharge empty: flow figure} recorded | list name"
  - "{continent} rivers without {fish !=} | list name"
  - "Longest river in {continent}? | top name by length"
  - "which sea receives the most rivers | top outflow by count"
  - "and by volume, which sea gets the most water in total? | top outflow by sum discharge"
  - "{top} most heavily dammed | top name by dams"
  - "what country does the {nth} longest river end in | top mouth by length"
  - "smallest watershed among the {fish} rivers flowing to the {outflow} | bottom name by basin"
  - "how many dams are there in {continent} altogether | sum dams"
  - "navigable km summed over rivers ending in {mouth} | sum navigable"
  - "How long is a {continent: European} river on average? | average length"
  - "into how many separate seas do the rivers of {continent} run | distinct outflow"
  - "biggest discharge value we have for a {quality} river | max discharge"
  - "are there {fish} in the {name} | yesno"
  - "Does the {name} {freezes yes: freeze in winter}? | yesno"
  - "any river at all longer than {length >} km that's still {quality: pristine}? | yesno"
  - "what % of rivers are in {quality} condition | share"
  - "The {name} beats the {or name} by how many km of length? | difference length"
  - "which rivers in {continent} have crocodile warnings posted | missing"
