tables: [hiking_trails, walks, trail_inventory, park trails, route guide]
rows: [trail/trails, hike/hikes, route/routes, walk/walks]
columns:
  name:
    headings: [Trail, Trail Name, route_name, TRL_NAME]
    values: [Eagle Ridge, Hidden Falls, Miner's Gulch, Lost Lake, Devil's Staircase, Fern Canyon, Sunrise Point, Old Logging Road, Bear Creek, Granite Dome, Heather Pass, Three Sisters, Coyote Bluff, Mirror Pond, Shepherd's Way, Windy Gap, Cathedral Grove, Raven Rock, Smugglers Cove, Larch Valley, Thunder Basin, Painted Cliffs, Beaver Marsh, Skyline Traverse, Angel's Rest, Juniper Flats]
    called: [trail name, name]
    is: ["are signposted #", "are named #"]
  number:
    headings: [Trail No, Route ID, trail_num, TRL_NO]
    values: code T-999
    called: [trail number, route id]
    ask: [how is @ marked on the map, what's on the waymarkers for @, what do the rangers call @ on the radio]
    is: ["are numbered #", "appear on the map as #"]
  park:
    headings: [Park, Area, park_unit, forestName]
    values: [Silver Peaks, Redwood Coast, High Moor, Cedar Hollow, Glacier Basin, Blue Mesa, Kestrel Hills]
    called: [park, area]
    ask: [where is @, which reserve does @ run through, whose land is @ on]
    is: ["are in #", "run through #"]
    before: true
  start:
    headings: [Start, Trailhead, start_point, FROM_TH]
    values: [Visitor Center, North Lot, Ranger Station, Old Mill, Lakeside Camp, Summit Hut, Stone Bridge, Ferry Landing]
    twin: end
    either: ["start or finish at #", "have # at either end"]
    called: [trailhead, start, starting point]
    ask: [where do I pick up @, where does @ begin, where do we set off for @]
    is: ["start at #", "leave from #"]
  end:
    headings: [Finish, End Point, end_point, TO_TH]
    values: [Visitor Center, North Lot, Ranger Station, Old Mill, Lakeside Camp, Summit Hut, Stone Bridge, Ferry Landing]
    called: [finish, end point]
    ask: [where does @ come out, where do you end up on @, where should we be collected after @]
    is: ["end at #", "come out at #"]
  miles:
    headings: [Length (mi), Distance, length_miles, LEN_MI]
    values: number 0.6 24.0 mi
    called: [length, distance, mileage]
    ask: [how far is @, how many miles is @, how much ground does @ cover]
    is: ["are ~ miles long", "run ~ miles"]
    more: ["are longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest]
    total: [how many miles do * cover end to end]
  gain:
    headings: [Elevation Gain (ft), Ascent, elev_gain, GAIN_FT]
    values: number 50 5200 ft
    called: [elevation gain, ascent, climb]
    ask: [how much uphill is there on @, how much climbing does @ involve, how hilly is @]
    is: ["climb ~ feet", "gain ~ ft"]
    more: ["climb more than #"]
    less: ["are flatter than #"]
    most: [hilliest, =climb the most]
    least: [flattest]
    total: [how much climbing is there over all *]
  peak:
    headings: [High Point (ft), Max Elevation, max_elev, ALT_MAX]
    values: number 400 12500 ft
    called: [high point, maximum elevation, top altitude]
    ask: [how high up does @ get, what altitude does @ reach, how far above sea level is the top of @]
    is: ["top out at ~ feet", "reach an altitude of ~ ft"]
    more: ["go higher than #"]
    less: ["stay lower than #"]
    most: [highest]
    least: [lowest lying]
  hours:
    headings: [Est. Time (h), Duration, est_hours, TIME_HR]
    values: number 0.5 12.0
    called: [estimated time, duration, walking time]
    ask: [how long does @ take, how much of the day should I allow for @, how many hours will we be out on @]
    is: ["take ~ hours", "need ~ hours"]
    more: ["take longer than #"]
    less: ["are quicker than #"]
    most: [=take the longest]
    least: [quickest]
    total: [how long would it take to walk all *]
  grade:
    headings: [Difficulty, Grade, difficulty_rating, DIFF]
    values: [Easy, Moderate, Hard=tough, Strenuous, Expert Only]
    called: [difficulty, grade]
    ask: [how demanding is @, how fit do you have to be for @, how much of a slog is @]
    is: ["are graded #", "are #"]
    before: true
  sights:
    headings: [Features, Highlights, attractions, POI]
    values: [Waterfall, Lake, Wildflowers, Old Growth Forest, Cave, Ruins, Hot Spring, Viewpoint, Beach]
    many: true
    called: [features, highlights, sights]
    ask: [what is there to see on @, what do you pass along @, what's the draw of @]
    is: ["pass a #", "feature #"]
  dogs:
    headings: [Dogs Allowed, dogs_ok, "Dogs?", DOG]
    values: flag
    called: [dog policy, dog access]
    ask: [what are the dog rules on @, are dogs allowed or banned on @, does the dog come or stay home for @]
    is: [allow dogs, are open to dogs]
    is_not: [ban dogs]
    before: [dog-friendly]
  cleared:
    headings: [Last Maintained, Last Cleared, maint_date, MNT_DT]
    values: date 2020 2025
    called: [maintenance date, date last cleared]
    ask: [when was a crew last on @, when was @ last worked on, when did @ last get a tidy up]
    is: ["were last maintained ~", "were cleared ~"]
    more: ["were cleared more recently than #"]
    less: ["were last maintained earlier than #"]
    most: [most recently maintained]
    least: [=have gone longest without maintenance]
absent:
  - how much descent is there on @
  - what's the lowest point of @
  - what's the steepest gradient on @
  - what is the record time for @
  - when is @ next due for maintenance
  - are horses allowed on @
  - how much is parking for @
  - what's the surface of @
  - which trail gets the most visitors
  - is there phone signal on @
  - what months is @ open
  - where can I refill water on @
questions:
  - "how many hrs should we allow for {name} | list hours"
  - "{name} trailhead | list start"
  - "My knees want to know the ascent on {name} | list gain"
  - "leaving a car at the far end, where does {name} finish | list end"
  - "mileage of the trail from {start} to {end} | list miles"
  - "signpost just says {number}, what trail am I on | list name"
  - "altitude at the top of {name}? | list peak"
  - "what's the grading on the {park} route with the {sights} | list grade"
  - "what will we see along {name} | list sights"
  - "{grade: easy} walks with a {sights: waterfall} | list name"
  - "We're parked at {start}. What leaves from here? | list name"
  - "{dogs yes: dog friendly} {park} | list name"
  - "road to {start either} is shut, which routes begin or end there | list name"
  - "which parks have a {sights: hot spring} or a {or sights: cave} | list park"
  - "trails the crew cleared in {cleared month} | list name"
  - "how many routes has {park} got | count"
  - "{grade: strenuous} trails, what's the count | count"
  - "on how many are {dogs yes: dogs allowed} | count"
  - "how many {grade: moderate} hikes take in a {sights: lake} | count"
  - "how many finish at {end} | count"
  - "number topping out above {peak >} ft | count"
  - "in {park}, how many can be done inside {hours <=} hours | count"
  - "how many got maintained during {cleared year} | count"
  - "with a toddler so less than {miles <} miles and under {gain <} ft of climb | list name"
  - "a proper day out, {hours >=} to {hours <=} hours | list name"
  - "work party list: last maintained earlier than {cleared < year} | list name"
  - "training for altitude, what reaches {peak >=} feet or higher | list name"
  - "{park} hikes beyond {miles >} mi | list name"
  - "where can't I {dogs no: take the dog} | list name"
  - "anything in {park} that's not {grade !=: hard} | list name"
  - "trail numbers with no {cleared empty: maintenance date} logged | list number"
  - "{sights: viewpoint} walks that avoid starting at {start !=} | list name"
  - "how many lie outside {park !=} | count"
  - "which trail gets me to a {sights} in the fewest miles | bottom name by miles"
  - "which has the most climbing | top name by gain"
  - "park with the most trail miles | top park by sum miles"
  - "which trailhead do most routes leave from | top start by count"
  - "{nth} longest trail by distance in {park} | top name by miles"
  - "flatter option: {name} or {or name}? | bottom name by gain"
  - "if I hiked everything in {park} how far would I have walked | sum miles"
  - "what's the average climb on a {grade} route | average gain"
  - "{name} then {or name} back to back, total hours | sum hours"
  - "greatest altitude you can reach on an {grade: easy} trail | max peak"
  - "how many trailheads serve {park} | distinct start"
  - "{dogs yes: dogs ok} on {name}? | yesno"
  - "can you get from {start} to {end} on a single trail | yesno"
  - "will we pass a {sights} on {name} | yesno"
  - "how much further is {name} than {or name} | difference miles"
  - "which {park} trails are wheelchair accessible | missing"
  - "is {name} going to be muddy on Saturday | cannot"
