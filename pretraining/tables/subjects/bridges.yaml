tables: [bridges, bridge_inventory, NBI extract, Structures Register, crossings]
rows: [bridge/bridges, structure/structures, crossing/crossings]
columns:
  bridge:
    headings: [Bridge, Name, structure_name, STRUCT_NM]
    values: [Old Mill Bridge, Victoria Bridge, Jubilee Viaduct, Kings Crossing, Ferry Lane Bridge, Memorial Bridge, Abbey Footbridge, Harbour Gateway, Stony Ford, Millennium Span, Tanners Bridge, Union Bridge, Black Rock Viaduct, Swan Bridge, Lock Street Overpass, Devil's Bridge, Liberty Bridge, Weir Walk, Northgate Flyover, Pioneer Bridge, Chain Bridge, Long Meadow Bridge, Foundry Bridge, St Anne's Bridge, Eastport Causeway, Toll House Bridge]
    called: [name, bridge name]
    is: ["are called #", "are known as #"]
  id:
    headings: [Structure No, Bridge ID, STRUCTURE_NUMBER_008, assetRef]
    values: code A-99999
    called: [structure number, id, asset reference]
    ask: [what is @ numbered in the inventory, how is @ catalogued, what ref do I put on a form about @]
    is: ["have the number #", "are catalogued as #"]
  carries:
    headings: [Carries, Route, facility_carried, Road On]
    values: [Route 9, Main Street, Interstate 80, Valley Railway, Coast Road, Cycle Path, Airport Expressway]
    called: [route carried, road on top]
    ask: [what runs over @, what goes across @, which road is on top of @]
    is: ["carry #", "take # across"]
    twin: crosses
    either: ["carry or cross #", "have # above or below"]
  crosses:
    headings: [Crosses, Over, features_intersected, Obstacle]
    values: [River Avon, Mill Creek, Grand Canal, Valley Railway, Interstate 80, Route 9, Salt Marsh, Pine Gorge]
    called: [obstacle, feature crossed]
    ask: [what's underneath @, what does @ go over, what passes below @]
    is: ["go over #", "cross #", "span #"]
  county:
    headings: [County, District, county_name, CNTY]
    values: [Ashford, Clayton, Fairview, Marion, Lakeland, West Riding, Monroe]
    called: [county, district]
    ask: [where is @, what area is @ in, whose territory is @ on]
    is: ["are in #", "stand in # county"]
    before: true
  design:
    headings: [Type, Design, structure_type, STR_TYP]
    values: [Arch, Suspension, Girder=beam, Truss, Cable-stayed, Bascule=drawbridge, Cantilever]
    called: [design, type, structural form]
    ask: [what kind of bridge is @, how does @ hold itself up, what style is @]
    is: ["are # bridges", "have a # design"]
    before: true
  material:
    headings: [Material, Main Material, mat_kind, MATL]
    values: [Steel, Concrete, Stone=masonry, Timber=wood=wooden, Wrought Iron=iron, Brick]
    called: [material, construction material]
    ask: [what is @ made of, what did they build @ from, is @ steel or something else]
    is: ["are made of #", "are built from #"]
    before: true
  built:
    headings: [Year Built, Opened, YEAR_BUILT_027, yrBuilt]
    values: year 1820 2023
    called: [year built, construction year]
    ask: [when did @ go up, when does @ date from, since when has @ stood]
    is: ["were built ~", "went/go up ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest]
    least: [oldest]
  rebuilt:
    headings: [Year Reconstructed, Last Rehab, rehab_yr, Renovated]
    values: year 1970 2025
    called: [reconstruction year, last renovation]
    ask: [when was @ done up, when did @ get its overhaul, when was @ refurbished]
    is: ["were renovated ~", "were overhauled ~"]
    is_not: [were never renovated]
    more: ["were renovated more recently than #"]
    less: ["were overhauled earlier than #"]
    most: [most recently renovated]
    least: [=were overhauled longest ago]
  length:
    headings: [Length (m), Total Length, struct_len, LEN_M]
    values: number 8 2400 m
    called: [length, total length]
    ask: [how long is @, how far is it across @, what does @ measure end to end]
    is: ["are ~ long", "measure ~ end to end"]
    more: ["are longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest]
    total: [how long are * laid end to end]
  clearance:
    headings: [Clearance (m), Headroom, vert_clr_under, CLR]
    values: number 2.1 60.0 m
    called: [clearance, headroom]
    ask: [how tall can you be to pass under @, how much room is there below @, what fits beneath @]
    is: ["have ~ of headroom", "leave ~ underneath"]
    more: ["have more headroom than #"]
    less: ["are lower than #"]
    most: [=have the most headroom]
    least: [lowest, =have the tightest clearance]
  traffic:
    headings: [Daily Traffic, ADT, aadt, Vehicles per Day]
    values: number 40 160000
    called: [daily traffic, ADT, traffic count]
    ask: [how busy is @, how many cars use @ a day, how heavily is @ used]
    is: ["see ~ vehicles a day", "are used by ~ vehicles daily"]
    more: ["are busier than #"]
    less: ["are quieter than #"]
    most: [busiest]
    least: [quietest, least used]
    total: [how many vehicles a day use *]
  condition:
    headings: [Condition Rating, Condition, cond_score, BCI]
    values: number 1 9
    called: [condition rating, condition score]
    ask: [what shape is @ in, how sound is @, how did the engineers grade @]
    is: ["are rated ~", "score ~ for condition"]
    is_not: [are unrated]
    more: ["are in better shape than #"]
    less: ["are in worse shape than #"]
    most: [soundest, =are in the best condition]
    least: [most run-down, =are in the worst shape]
  toll:
    headings: [Toll, is_tolled, "Toll?", TOLL_020]
    values: flag
    called: [toll status, tolling]
    ask: [is @ free or paid, do I pay to cross @ or not, is @ tolled or free]
    is: [charge a toll, are tolled]
    is_not: [are free to cross]
    before: [toll, tolled]
absent:
  - how wide is @
  - how much is the toll on @
  - how long is the main span of @
  - what share of the traffic on @ is trucks
  - what was the previous condition rating of @
  - how tall are the towers of @
  - who designed @
  - what's the weight limit on @
  - when was @ last inspected
  - how many lanes does @ have
  - what would it cost to repair them all
  - what colour is @ painted
questions:
  - "what's under {bridge} | list crosses"
  - "which bridge takes {carries} over {crosses} | list bridge"
  - "Taking a boat through, what's the headroom at {bridge}? | list clearance"
  - "{id} = which structure | list bridge"
  - "how far back does the {material} bridge in {county} date | list built"
  - "ADT {bridge} | list traffic"
  - "pub quiz: what's {bridge} made of | list material"
  - "what state is the {design} over {crosses} in, rating-wise | list condition"
  - "when did {bridge} get done up | list rebuilt"
  - "all crossings of {crosses} | list bridge"
  - "{toll yes: toll} bridges along {carries} | list bridge"
  - "I photograph {material: stone} {design: arches}. Which counties have some? | list county"
  - "structures where {carries either} is on top or underneath | list bridge"
  - "IDs for {county} | list id"
  - "names with {bridge contains} in | list bridge"
  - "how many {material: wooden} bridges survive | count"
  - "{county}: number of {design} structures | count"
  - "How many times does {carries} go over a bridge? | count"
  - "how many got renovated in {rebuilt} | count"
  - "bridges rated exactly {condition}, how many | count"
  - "how many {toll yes: charge a toll} in {county} | count"
  - "count {design: suspension} and {or design: cable-stayed} | count"
  - "how many {material} ones span {crosses} | count"
  - "priority list: condition {condition <=} or worse, more than {traffic >} vehicles a day | list bridge"
  - "low bridges, clearance less than {clearance <} m | list bridge"
  - "how many went up between {built >=} and {built <=} | count"
  - "is {bridge} or {or bridge} older | bottom bridge by built"
  - "{material} bridges longer than {length >} metres | list bridge"
  - "built before {built <} with no {rebuilt empty: renovation} on record | list bridge"
  - "ways over {crosses} that are not {toll no: tolled} | list bridge"
  - "how many aren't {material !=: concrete} | count"
  - "which are missing a {condition empty: condition rating} | list bridge"
  - "longest outside {county !=} | top bridge by length"
  - "which bridge is in the worst shape | bottom bridge by condition"
  - "{top} busiest in {county} | top bridge by traffic"
  - "what material holds up best, by average rating | top material by average condition"
  - "county with most bridges | top county by count"
  - "What does the {nth} longest bridge cross? | top crosses by length"
  - "commonest design among those built since {built >=} | top design by count"
  - "metres of bridge we maintain in {county} | sum length"
  - "mean condition of {material} {design} bridges | average condition"
  - "tightest clearance over {crosses}, in metres | min clearance"
  - "how many different designs are there in {county} | distinct design"
  - "how many vehicles cross {crosses} daily, all bridges together | sum traffic"
  - "do you have to {toll yes: pay a toll} on {bridge} | yesno"
  - "is there a {design: drawbridge} in {county} | yesno"
  - "does {bridge} have at least {clearance >=} m underneath | yesno"
  - "by how much is {bridge} longer than {or bridge} | difference length"
  - "percentage rated under {condition <} | share"
  - "which {county} bridges are listed monuments | missing"
