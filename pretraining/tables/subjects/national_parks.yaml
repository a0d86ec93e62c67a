tables: [national_parks, parks, park visitation, nps_units, protected areas, Park Facts]
rows: [park/parks, national park/national parks, site/sites, unit/units, place/places]
columns:
  name:
    headings: [Park Name, unit_name, Park, ParkName, NAME]
    values: [Yellowstone, Yosemite, Zion, Acadia, Grand Canyon, Denali, Everglades, Glacier, Olympic, Arches, Badlands, Big Bend, Joshua Tree, Shenandoah, Sequoia, Redwood, Crater Lake, Death Valley, Mesa Verde, Isle Royale, Congaree, Saguaro, Katmai, Voyageurs, Mammoth Cave, Grand Teton, Bryce Canyon, Dry Tortugas, Great Basin, Mount Rainier]
    called: [name, park name]
  code:
    headings: [Park Code, unit_code, UNIT_CODE, Alpha Code]
    values: code AAAA
    called: [code, park code, abbreviation, unit code]
    ask: [how is @ abbreviated, what letters stand for @, what is the short form of @, what is @ filed under]
    is: ["have the code #", "are abbreviated #", "go by the letters #"]
  state:
    headings: [State, state_name, Location, ST]
    values: state
    called: [state, location, home state]
    ask: [where is @, what state is @ in, where do I go for @, whereabouts is @]
    is: ["are in #", "are located in #", "lie in #"]
    before: true
  region:
    headings: [Region, nps_region, Regional Office, REG]
    values: [Intermountain, Pacific West, Southeast, Northeast, Midwest, Far North]
    belongs: state
    called: [region, part of the country, regional office]
    ask: [what part of the country is @ in, which regional office looks after @, what wider area is @ in, which division does @ come under]
    is: ["are in the #", "come under the # office", "belong to the # region"]
    before: true
  landscape:
    headings: [Landscape, main_terrain, Biome, habitatType]
    values: [Desert, Mountain=alpine, Forest=woodland, Wetland=swamp, Canyon, Island, Cave, Volcano=volcanic, Prairie=grassland]
    called: [landscape, terrain, scenery, habitat]
    ask: [what kind of country is @, what is the scenery like at @, what sort of land does @ protect, what does @ look like]
    is: ["are mostly #", "protect # country", "have # scenery"]
    before: true
  founded:
    headings: [Established, date_established, Designated, estDate, Date established as park]
    values: date 1872 2020
    called: [founding date, date established, designation date]
    ask: [when was @ created, when did @ become a park, since when has @ been protected, when was @ set up, how far back does @ go]
    is: ["were created ~", "were founded ~", "became/become a park ~", "were set up ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, youngest, =were created last]
    least: [oldest, =were founded first]
  area:
    headings: [Acres, area_acres, Gross Area (acres), Size, GISAcres]
    values: number 5000 8300000
    called: [area, size, acreage, acres]
    ask: [how big is @, how much land does @ cover, how large is @, how much ground does @ take up]
    is: ["cover ~ acres", "are ~ acres", "spread over ~ acres"]
    more: ["are bigger than #", "are larger than #"]
    less: ["are smaller than #"]
    most: [biggest, largest, =cover the most land]
    least: [smallest, tiniest]
    total: [how much land do * cover, how big are * put together]
  visitors:
    headings: [Recreation Visits, visitors, Annual Visitors, RecreationVisitors, visits_yr]
    values: number 9000 12500000
    called: [visitors, visits, attendance, tourists, crowds]
    ask: [how many people go to @, how busy is @, how popular is @, how crowded does @ get, how many come to @ each year]
    is: ["get ~ visitors", "draw ~ people a year", "see ~ tourists"]
    more: ["are busier than #", "draw more people than #"]
    less: ["are quieter than #", "get fewer people than #"]
    most: [busiest, most popular, most visited, most crowded]
    least: [quietest, least visited, =get the fewest people]
    total: [how many people go to * altogether, how many tourists do * draw in all]
  high:
    headings: [Highest Point (ft), max_elev, Max Elevation, elevHigh]
    values: number 1500 20310 ft
    called: [highest point, maximum elevation, top elevation, summit height]
    ask: [how high does @ go, how tall is the top peak in @, what altitude does @ reach, where does @ top out]
    is: ["top out at ~", "rise to ~", "reach ~"]
    more: ["go higher than #", "rise above #"]
    less: ["top out lower than #"]
    most: [=reach the highest, =have the tallest summit]
    least: [=have the lowest summit]
  low:
    headings: [Lowest Point (ft), min_elev, Min Elevation, elevLow]
    values: number 0 1400 ft
    called: [lowest point, minimum elevation, bottom elevation]
    ask: [how low does @ go, what altitude is the bottom of @, how far down does @ drop, where does @ bottom out]
    is: ["bottom out at ~", "drop to ~", "go down to ~"]
    more: ["bottom out higher than #"]
    less: ["drop lower than #"]
    most: [=have the highest low point]
    least: [=drop the lowest]
  car:
    headings: [Vehicle Fee, fee_per_vehicle, Entrance Fee (car), privateVehicleUSD]
    values: number 10 40 $
    called: [vehicle fee, car fee, price per car, car pass]
    ask: [how much is it to drive into @, what does @ charge per car, what do I pay to bring a car into @, how much is a carload at @]
    is: ["charge ~ per car", "cost ~ to drive into", "ask ~ a vehicle"]
    more: ["charge more per car than #"]
    less: ["are cheaper to drive into than #"]
    most: [=charge the most per car]
    least: [=are cheapest to drive into]
    total: [what would it cost to drive into *]
  walker:
    headings: [Per Person Fee, fee_individual, Entrance Fee (on foot), walkInUSD]
    values: number 5 25 $
    called: [per person fee, walk-in fee, individual fee, price on foot]
    ask: [how much is it to walk into @, what does @ charge a head, what do I pay on foot at @, what does a lone hiker pay at @]
    is: ["charge ~ per person", "cost ~ to walk into", "ask ~ a head"]
    more: ["charge more a head than #"]
    less: ["are cheaper on foot than #"]
    most: [=charge the most per person]
    least: [=are cheapest on foot]
  staff:
    headings: [Employees, fte, Staff Count, permanentStaff]
    values: number 12 780
    called: [staff, employees, headcount, workforce]
    ask: [how many people work at @, how big is the team at @, how many does @ employ, how many are on the payroll at @]
    is: ["employ ~ people", "have ~ staff", "have ~ workers"]
    more: ["employ more people than #"]
    less: ["have fewer staff than #"]
    most: [best staffed, =employ the most people]
    least: [=have the smallest team]
    total: [how many people work at * in all]
  wildlife:
    headings: [Wildlife, notable_species, Animals, keyFauna]
    values: [Bison=buffalo, Grizzly Bear=grizzlies, Elk, Wolf=wolves, Moose, Alligator, Bighorn Sheep, Bald Eagle, Condor, Sea Otter]
    many: true
    called: [wildlife, animals, species, fauna]
    ask: [what lives in @, what animals might I see at @, what creatures does @ have, what can I spot at @]
    is: ["are home to #", "have #", "shelter #"]
  camping:
    headings: [Camping, has_campground, "Campsites?", campingAvailable]
    values: flag
    called: [camping, campground]
    is: [allow camping, have a campground, let you pitch a tent, have campsites]
  dogs:
    headings: [Pets Allowed, dogs_ok, "Dog Friendly?", petsOnTrails]
    values: flag
    called: [pet policy, dog policy]
    is: [allow dogs, are pet friendly, let you bring a dog]
    is_not: [ban dogs]
    before: [dog-friendly, pet-friendly]
absent:
  - how much is an annual pass for @
  - what is the average elevation of @
  - how many volunteers does @ have
  - what does a campsite cost per night at @
  - which month is busiest at @
  - how much of @ is water
  - who is the superintendent of @
  - how many miles of trail does @ have
  - what is the nearest airport to @
  - which park gets the most rain
questions:
  - "how many people go to {name} | list visitors"
  - "We're driving to {name} on Saturday, what's the charge for the car? | list car"
  - "{name} on foot, price | list walker"
  - "which park is {code} | list name"
  - "How high up does {name} get? | list high"
  - "when did {name} get park status | list founded"
  - "headcount at {name} | list staff"
  - "what animals would we see in {name} | list wildlife"
  - "where can I see {wildlife: wolves} | list name"
  - "which {landscape: deserts} are in the {region} | list name"
  - "{state} parks that {dogs yes: take dogs} and {camping yes: have campsites} | list name"
  - "Show me what's in {state} or {or state}. | list name"
  - "states with a {landscape: volcano} park | list state"
  - "parks with both {wildlife} and {wildlife} | list name"
  - "how many parks in {state} | count"
  - "how many {landscape: islands} | count"
  - "How many places let you {camping yes: camp} in the {region}? | count"
  - "number of sites created in {founded year} | count"
  - "how many parks get over {visitors >} visitors | count"
  - "{landscape} parks with {wildlife}, count them | count"
  - "parks per region | each region by count"
  - "what percent are {dogs yes: pet friendly} | share"
  - "bigger than {area >} acres with under {visitors <} visitors | list name"
  - "founded {founded >= year} through {founded <= year} | list name"
  - "which ones go down below {low <} ft and up past {high >} ft | list name"
  - "Is {name} or {or name} quieter? | bottom name by visitors"
  - "where can't I {dogs no: bring the dog} | list name"
  - "{landscape: canyons} outside {state !=} | list name"
  - "how many in the {region} have no {camping no: campground} | count"
  - "which parks are missing a {staff empty: staff figure} | list name"
  - "I'm scared of {wildlife !=: grizzlies}, which parks don't have them | list name"
  - "cheapest park to drive into in {state} | bottom name by car"
  - "what's the lowest car fee anywhere | min car"
  - "{top} busiest | top name by visitors"
  - "the {nth} oldest park | bottom name by founded"
  - "Which state has the most parkland? | top state by sum area"
  - "which state has the most parks | top state by count"
  - "how many visitors do the {state} parks get | sum visitors"
  - "typical size of a {landscape: forest} park (the mean) | average area"
  - "how many states have a park with {wildlife} | distinct state"
  - "how much bigger is {name} than {or name} | difference area"
  - "can you {camping yes: camp} at {name} | yesno"
  - "Are there {wildlife: alligators} in {name}? | yesno"
  - "does {state} have a park founded before {founded < year} | yesno"
  - "why is {name} so crowded | cannot"
