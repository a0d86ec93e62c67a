tables: [collisions, road_accidents, Crash Data, stats19, traffic incidents]
rows: [accident/accidents, crash/crashes, collision/collisions]
events: true
columns:
  date:
    headings: [Date, Crash Date, accident_date, COLL_DT]
    values: date 2017 2025
    called: [date, crash date]
    ask: [when did @ happen, what day was @, when did @ occur]
    is: ["happened/happen ~", "occurred/occur ~"]
    more: ["happened/happen later than #"]
    less: ["happened/happen earlier than #"]
    most: [most recent]
    least: [earliest]
  ref:
    headings: [Reference, Case No, accident_index, crashId]
    values: code 99AB99999
    called: [reference, case number]
    ask: [what did the police file @ under, what number do insurers need for @, how is @ indexed]
    is: ["have the reference #", "are on file as #"]
  road:
    headings: [Road, Street, on_street_name, RD_NM]
    values: [High Street, Ring Road, Station Road, A40, M6, Mill Lane, Coast Highway, Park Avenue, Bridge Street, Northern Bypass]
    called: [road, street]
    ask: [which route was @ on, what were they driving along in @, what stretch did @ happen on]
    is: ["happened/happen on #", "were on #"]
    before: true
    twin: cross
    either: ["were on or at the corner of #", "involved/involve # as either street"]
  cross:
    headings: [Cross Street, Junction With, off_street_name, XST]
    values: [High Street, Ring Road, Station Road, Mill Lane, Park Avenue, Bridge Street, Church Way, School Lane]
    called: [cross street, side road]
    ask: [which turning was @ near, what corner was @ at, which street joins where @ happened]
    is: ["were at the junction with #", "were by the # turning"]
    is_not: [were away from any junction]
  town:
    headings: [Town, Municipality, local_authority, LA]
    values: city
    called: [town, municipality, city]
    ask: [whose patch was @ in, in what place did @ occur, which council covers @]
    is: ["happened/happen in #", "were in #"]
    before: true
  severity:
    headings: [Severity, accident_severity, Injury Level, SEV]
    values: [Fatal=deadly, Serious, Slight=minor, Damage Only=no injury, Unknown]
    called: [severity, injury level]
    ask: [how bad was @, how was @ graded, how grave was @]
    is: ["were #", "were graded #"]
    before: true
  factor:
    headings: [Main Cause, Contributing Factor, contrib_factor_1, CF]
    values: [Speeding, Drink Driving=alcohol=DUI, Phone Use=texting, Fatigue=tiredness, Failure to Give Way, Tailgating, Animal in Road, Brake Failure]
    called: [cause, contributing factor]
    ask: [what led to @, what was @ put down to, what did police blame for @]
    is: ["were caused by #", "were put down to #"]
    is_not: [have no known cause]
  weather:
    headings: [Weather, Conditions, weather_cond, WX]
    values: [Clear=fine, Rain=wet, Snow, Fog=mist, High Winds, Hail]
    called: [weather, conditions]
    ask: [was it wet or dry for @, what was it like outside during @, what was the sky doing at @]
    is: ["happened/happen in #", "occurred/occur in # conditions"]
  users:
    headings: [Involved, Road Users, vehicle_types, Parties]
    values: [car, lorry, motorbike, cyclist, pedestrian, bus, van, e-scooter, tractor]
    many: true
    called: [road users, parties, vehicle types]
    ask: [who or what was in @, what collided in @, what kinds of traffic were caught up in @]
    is: ["involved/involve a #", "included/include a #"]
  vehicles:
    headings: [Vehicles, number_of_vehicles, Veh Count, NVEH]
    values: number 1 9
    called: [number of vehicles, vehicle count]
    ask: [how many cars were in @, how big a pile-up was @, how many motors collided in @]
    is: ["involved/involve ~ vehicles", "had/have ~ vehicles in them"]
    more: ["involved/involve more vehicles than #"]
    less: ["involved/involve fewer vehicles than #"]
    most: [=involved/involve the most vehicles]
    least: [=involved/involve the fewest vehicles]
    total: [how many vehicles were caught up in *]
  injured:
    headings: [Injured, persons_injured, Injuries, N_INJ]
    values: number 0 12
    called: [number injured, injuries]
    ask: [how many got hurt in @, how many needed treatment after @, how many were wounded in @]
    is: ["left/leave ~ people hurt", "injured/injure ~ people"]
    more: ["hurt more people than #"]
    less: ["injured/injure fewer people than #"]
    most: [=injured/injure the most people]
    least: [=injured/injure the fewest people]
    total: [how many people were hurt in *]
  killed:
    headings: [Killed, Fatalities, persons_killed, N_FAT]
    values: number 0 4
    called: [deaths, fatalities]
    ask: [how many died in @, how many lives were lost in @, what was the death toll of @]
    is: ["killed/kill ~ people", "claimed/claim ~ lives"]
    more: ["were deadlier than #"]
    less: ["claimed/claim fewer lives than #"]
    most: [deadliest]
    least: [least deadly]
    total: [how many people died in *, what's the death toll from *]
  limit:
    headings: [Speed Limit, speed_limit_mph, Posted Speed, SPD_LIM]
    values: number 20 70
    called: [speed limit, posted speed]
    ask: [how fast were you allowed to go at @, what did the signs say where @ happened, what mph zone was @ in]
    is: ["were in a zone of ~ mph", "happened/happen where the limit is ~"]
    more: ["were on a faster road than #"]
    less: ["were on a slower road than #"]
    most: [=were on the fastest road]
    least: [=were on the slowest road]
  hitrun:
    headings: [Hit and Run, hit_run, "Fled Scene?", HR_FLG]
    values: flag
    called: [hit and run flag, fled scene flag]
    ask: [did the driver stop or flee after @, was @ a hit and run or not, did everyone stay at the scene of @ or not]
    is: [were hit and runs, involved/involve a driver who fled]
    is_not: [had/have everyone stay at the scene]
    before: [hit-and-run]
absent:
  - how fast was the car actually going in @
  - what time of day was @
  - how many children were hurt in @
  - what was the road surface like at @
  - what are the number plates of the vehicles in @
  - when was @ reported to police
  - how old was the driver in @
  - which officer attended @
  - what did the damage cost in total
  - how long was the road closed after @
  - were seat belts worn in @
  - how quickly did the ambulance reach @
questions:
  - "case {ref}, where was it, which road | list road"
  - "My insurer needs the reference for the crash on {road} on {date day}. | list ref"
  - "what caused the {severity: fatal} crash in {town} | list factor"
  - "weather at the time of {ref} | list weather"
  - "how many were hurt at {road} and {cross} on {date day} | list injured"
  - "when was that {vehicles} vehicle pile-up | list date"
  - "what was the limit where {ref} happened | list limit"
  - "who all was involved in {ref} | list users"
  - "how bad was the {users: bus} accident in {date month} | list severity"
  - "roads where a {users: cyclist} was involved in {town} | list road"
  - "case numbers of {hitrun yes: hit and runs} | list ref"
  - "Which towns had crashes in {weather: snow} during {date year}? | list town"
  - "dates of collisions on or at the corner of {road either} | list date"
  - "what's been blamed for accidents on {road} | list factor"
  - "pull refs: {factor: speeding} or {or factor: tailgating} | list ref"
  - "crashes {town} {date year} how many | count"
  - "how many {severity: serious} collisions involved a {users} | count"
  - "Residents want a crossing. How many {users: pedestrian} accidents has {road} had? | count"
  - "{factor: DUI} total | count"
  - "how many happen in {date monthname} | count"
  - "how many in {limit} mph zones | count"
  - "in how many did the driver {hitrun yes: flee the scene} | count"
  - "in {weather: fog}, on {road}, how many | count"
  - "crashes with {injured >=} or more hurt, refs | list ref"
  - "how many {severity: deadly} ones where the limit is below {limit <} | count"
  - "cameras went in on {road}; accidents there after {date > month}, count | count"
  - "which has more accidents, {road} or {or road} | top road by count"
  - "injuries from {date >= year} up to and including {date <= year} | sum injured"
  - "how many weren't in {weather !=: clear} weather | count"
  - "{severity} cases with no {factor empty: cause} recorded | list ref"
  - "deaths outside {town !=} | sum killed"
  - "number on {road} with no {cross empty: cross street} | count"
  - "{town} crashes that were not {hitrun no: hit and run}, how many | count"
  - "worst blackspot road by number of crashes | top road by count"
  - "what kills the most people overall, which cause | top factor by sum killed"
  - "where was the biggest pile-up, town | top town by vehicles"
  - "{top} towns with the most people injured | top town by sum injured"
  - "Date of the deadliest crash on {road}? | top date by killed"
  - "rarest cause | bottom factor by count"
  - "road toll for {date year}, how many died | sum killed"
  - "avg injured per {users} crash | average injured"
  - "on how many different streets has {town} had a collision | distinct road"
  - "most recent {severity: fatal} accident was when | max date"
  - "most vehicles in any single {weather} crash | max vehicles"
  - "was there an accident on {road} on {date day} | yesno"
  - "has a {users: tractor} ever been in a {severity: serious} crash | yesno"
  - "any {factor: texting} cases in {town}? | yesno"
  - "how much of it is down to {factor}, as a percentage | share"
  - "deaths town by town | each town by sum killed"
  - "would a lower limit make {road} safer | cannot"
