tables: [coasters, coaster_db, roller_coasters, rides, thrill rides census]
rows: [coaster/coasters, roller coaster/roller coasters, ride/rides, attraction/attractions, rollercoaster/rollercoasters]
columns:
  coaster:
    headings: [Coaster, coaster_name, Name, Ride Name, rollerCoaster]
    values: [Nemesis, Steel Vengeance, Millennium Force, Kingda Ka, El Toro, Fury 325, The Beast, Goliath, Oblivion, Stealth, Taron, Shambhala, Blue Fire, Wodan, Silver Star, Nitro, Diamondback, Maverick, Raptor, Banshee, Leviathan, Helix, Balder, Iron Gwazi, Montu, Kumba, Wildfire, Dragon Khan, Thunderhead, Wicker Man]
    called: [name, ride name, coaster name]
  park:
    headings: [Park, Amusement Park, park_name, Location, themePark]
    values: [Cedar Point, Alton Towers, Europa-Park, Kings Island, Six Flags Magic Mountain=Magic Mountain, Busch Gardens, PortAventura, Thorpe Park, Liseberg, Dollywood, Phantasialand, Hersheypark]
    before: true
    called: [park, theme park, amusement park, venue]
    ask: [where is @, where can I ride @, which place has @, where do I go for @]
    is: ["are at #", "can be ridden at #", "stand at #", "are found in #"]
  country:
    headings: [Country, park_country, Nation, Ctry]
    values: country
    belongs: park
    called: [country, nation, country of the park]
    ask: [which country is @ in, what nation has @, where in the world is @, which country would I fly to for @]
    is: ["are in #", "are located in #", "are somewhere in #"]
  maker:
    headings: [Manufacturer, Make, builder, Mfr, manufacturerName]
    values: [Intamin, Bolliger & Mabillard=B&M, Vekoma, Mack Rides=Mack, Rocky Mountain Construction=RMC, Arrow Dynamics=Arrow, Gerstlauer, Schwarzkopf, Zamperla]
    before: true
    called: [manufacturer, builder, maker, supplier]
    ask: [who built @, who made @, which company is behind @, who supplied @]
    is: ["were built by #", "were made by #", "come from #"]
  material:
    headings: [Material, material_type, Type_Main, Construction]
    values: [Steel=metal, Wood=wooden=woodie, Hybrid, Steel on wood, Laminated timber]
    before: true
    called: [material, construction, track material]
    ask: [what is @ made of, is @ wood or steel, what is @ built from, what did they construct @ out of]
    is: ["are made of #", "are built from #", "have a # track"]
  seating:
    headings: [Seating, seating_type, Design, Train Style]
    values: [Sit Down=sitdown, Inverted=invert, Flying=flyer, Stand Up, Wing, Floorless, Spinning=spinner, Suspended]
    before: true
    called: [seating, design, seat style, riding position]
    ask: [how do you sit on @, what style of ride is @, what are the seats like on @, what position do you ride @ in]
    is: ["have # seats", "are the # kind", "use # trains"]
  height:
    headings: [Height, height_ft, Height (ft), Max.Height]
    values: number 25 456 ft
    called: [height, peak height, highest point]
    ask: [how tall is @, how high does @ go, how far up does @ take you, how high is the top of @]
    is: ["are ~ tall", "stand ~", "climb to ~"]
    more: ["are taller than #", "go higher than #"]
    less: ["are lower than #"]
    most: [tallest, highest]
    least: [lowest, least tall]
  drop:
    headings: [Drop, drop_ft, Largest Drop (ft), firstDrop]
    values: number 20 418 ft
    called: [drop, fall, plunge, biggest drop]
    ask: [how far do you fall on @, how big is the plunge on @, how far down does @ dive, how far does @ drop you]
    is: ["drop ~", "plunge ~", "have a fall of ~"]
    more: ["drop further than #"]
    less: ["have a smaller plunge than #"]
    most: [=have the biggest plunge, =drop the furthest]
    least: [=have the smallest drop]
  length:
    headings: [Length, track_length_ft, Length (ft), trackLen]
    values: number 600 8100 ft
    called: [length, track length, distance]
    ask: [how much track does @ have, how far does @ travel, how many feet long is @, what distance does @ cover]
    is: ["have ~ of track", "cover ~", "stretch for ~"]
    more: ["have more track than #"]
    less: ["have less track than #"]
    most: [longest, =have the most track]
    least: [=have the least track]
    total: [how much track do * have altogether]
  speed:
    headings: [Speed, speed_mph, Top Speed (mph), maxSpeed]
    values: number 22 149 mph
    called: [speed, top speed, pace, velocity]
    ask: [how fast is @, how fast does @ go, how quick is @, what does @ hit flat out]
    is: ["go ~", "hit ~", "travel at ~"]
    more: ["are faster than #", "go quicker than #"]
    less: ["are slower than #"]
    most: [fastest, quickest]
    least: [slowest]
  duration:
    headings: [Duration, ride_time_s, Duration (sec), rideSeconds]
    values: number 28 260
    called: [duration, ride time, running time]
    ask: [how long does @ last, how long is a go on @, how many seconds is @, how much time does @ take]
    is: ["last ~ seconds", "take ~ seconds", "run for ~ secs"]
    more: ["last longer than #"]
    less: ["are over sooner than #"]
    most: [longest lasting, =last the longest]
    least: [briefest, =are over soonest]
    total: [how long would it take to ride *]
  inversions:
    headings: [Inversions, num_inversions, Inv, Inversions_clean]
    values: number 0 14
    called: [inversions, loops, flips]
    ask: [how many times does @ go upside down, how many loops does @ have, how often does @ flip you, how many times do you turn over on @]
    is: ["go upside down ~ times", "have ~ loops", "flip you ~ times"]
    more: ["have more loops than #"]
    less: ["have fewer loops than #"]
    most: [loopiest, =go upside down the most]
    least: [=have the fewest loops]
    total: [how many loops are there on *]
  rider:
    headings: [Height Restriction, min_rider_height_in, Min Height (in), riderMinimum]
    values: number 36 56
    called: [height restriction, minimum rider height, height requirement, height limit]
    ask: [how tall do you have to be for @, how big must a child be to ride @, how tall do I need to be to get on @, what size must riders be for @]
    is: ["have a height requirement of ~ inches", "have a rider minimum of ~ inches", "have a height limit of ~ inches"]
    more: ["need taller riders than #"]
    less: ["let on shorter riders than #"]
    most: [=have the strictest height limit]
    least: [=let on the smallest children]
  opened:
    headings: [Opened, Opening date, opening_date_clean, dateOpened]
    values: date 1972 2024
    called: [opening date, debut, first day]
    ask: [when did @ open, when did @ start running, since when has @ been there, when did @ take its first riders]
    is: ["opened/open ~", "started/start running ~", "debuted/debut ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, most recently opened]
    least: [oldest, =opened/open first]
  closed:
    headings: [Closed, Closing date, closing_date, dateClosed]
    values: date 1998 2025
    called: [closing date, closure date, last day]
    ask: [when did @ shut, when did @ stop running, when was @ taken out of service, when was the last ride on @]
    is: ["shut/shut down ~", "stopped/stop running ~", "were retired ~"]
    is_not: [are still running, are still open]
    more: ["shut/shut later than #"]
    less: ["shut/shut earlier than #"]
    most: [=shut/shut most recently]
    least: [=shut/shut down first]
  launched:
    headings: [Launched, is_launch, "Launch?", hasLaunch]
    values: flag
    before: [launched]
    called: [launch, launch system, launch flag]
    is: [have a launch, use a launch system, catapult you out of the station]
absent:
  - how steep is @
  - how many g does @ pull
  - how old do you have to be to ride @
  - when was @ last refurbished
  - which city is @ in
  - how much did @ cost to build
  - how long is the queue for @
  - how many riders an hour does @ take
  - what colour is @
  - which ride has the best reviews
questions:
  - "how many loops on {coaster} | list inversions"
  - "My kid wants to go on {coaster}, how tall does she need to be? | list rider"
  - "{coaster} top speed | list speed"
  - "who put {coaster} up, the company I mean | list maker"
  - "when did they shut {coaster} | list closed"
  - "what country's {park} in | list country"
  - "how long are you on {coaster} for | list duration"
  - "tell me how high {coaster} is | list height"
  - "{material: woodies} at {park} | list coaster"
  - "which parks have a {maker} {seating: invert} | list park"
  - "what's {closed empty: still running} at {park} | list coaster"
  - "new for {opened year}? | list coaster"
  - "list {launched yes: launched} rides in {country} | list coaster"
  - "rides with {coaster contains} in the name | list coaster"
  - "how many {seating: flyers} are there | count"
  - "{park} coaster count | count"
  - "How many rides has {maker} built in {country}? | count"
  - "how many attractions shut down in {closed year} | count"
  - "number of {material: steel} ones with {inversions} loops | count"
  - "how many have a {launched yes: launch} | count"
  - "at {park} or {or park}, how many rollercoasters is that | count"
  - "rides per builder | each maker by count"
  - "taller than {height >} ft and faster than {speed >} mph | list coaster"
  - "which opened between {opened >= year} and {opened <= year} | list coaster"
  - "what at {park} has a height requirement of {rider <=} inches or less | list coaster"
  - "how much faster is {coaster} than {or coaster} | difference speed"
  - "quickest ride that has no {launched no: launch} | top coaster by speed"
  - "{park} rides not made by {maker !=} | list coaster"
  - "which are missing the {drop empty: drop} | list coaster"
  - "how many {material: wooden} coasters outside {country !=} | count"
  - "everything but {seating !=: sit down} rides, average speed | average speed"
  - "tallest coaster in {country} | top coaster by height"
  - "what's the furthest you fall on a {material: woodie}, in feet | max drop"
  - "where is the oldest one | bottom park by opened"
  - "which park has most rides | top park by count"
  - "The {top} with the most track, please | top coaster by length"
  - "{coaster} vs {or coaster}, which lasts longer | top coaster by duration"
  - "if I rode everything at {park} how many times would I go upside down | sum inversions"
  - "total track laid by {maker} | sum length"
  - "how many parks in {country} | distinct park"
  - "median height of those opened since {opened >= year} | median height"
  - "is {coaster} {material: wooden} | yesno"
  - "does {park} have anything over {speed >} mph | yesno"
  - "{coaster}, has it got a {launched yes: launch}? | yesno"
  - "why did {coaster} close | cannot"
