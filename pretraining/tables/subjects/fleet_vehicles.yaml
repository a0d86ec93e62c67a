tables: [fleet, vehicles, Company Cars, fleet_register, motor pool]
rows: [vehicle/vehicles, unit/units, motor/motors]
columns:
  plate:
    headings: [Registration, Reg, licence_plate, VRM, Plate No]
    values: code AB99 CDE
    called: [registration, plate, reg]
    is: ["are registered as #", "have the plate #"]
  model:
    headings: [Model, Make and Model, vehicle_desc, MDL]
    values: [Ford Transit=Transit, Mercedes Sprinter=Sprinter, Toyota Corolla=Corolla, Nissan Leaf, Skoda Octavia, VW Caddy=Caddy, Renault Master, Tesla Model Y, Iveco Daily, Toyota Hilux=Hilux]
    called: [model, make and model]
    ask: [what is @, what sort of motor is @, what does the badge on @ say]
    is: ["are a #", "are of the model #"]
    before: true
  body:
    headings: [Body Type, Class, veh_type, Category]
    values: [Van, Car, Pickup, Minibus, Box Truck=lorry, Tipper]
    called: [body type, class, vehicle type]
    ask: [is @ a car or a van, what shape is @, how is @ classed]
    is: ["are a #", "count as a #"]
    belongs: model
  fuel:
    headings: [Fuel, Fuel Type, powertrain, FUEL_CD]
    values: [Diesel, Petrol=gasoline, Electric=EV, Hybrid, LPG]
    called: [fuel, fuel type, powertrain]
    ask: [what do I put in @, what does @ run on, what do we fill @ with]
    is: ["run on #", "take #", "are #"]
    before: true
  driver:
    headings: [Driver, Allocated To, main_driver, Keeper]
    values: person
    called: [driver, keeper]
    ask: [who drives @, who has the keys to @, who's behind the wheel of @]
    is: ["are driven by #", "are allocated to #"]
    is_not: [have no driver, are unallocated]
  depot:
    headings: [Depot, Base, home_depot, garageLocation]
    values: city
    called: [depot, base, yard]
    ask: [where is @ kept, where does @ park overnight, where does @ operate from]
    is: ["are kept in #", "operate out of #", "are based at #"]
    before: true
  year:
    headings: [Year, Model Year, yr_built, YOM]
    values: year 2009 2025
    called: [year, model year, year of manufacture]
    ask: [when was @ built, what vintage is @, when did @ leave the factory]
    is: ["were built ~", "were made ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest]
    least: [oldest]
  mileage:
    headings: [Mileage, Odometer, odo_miles, ODO]
    values: number 800 240000
    called: [mileage, odometer reading]
    ask: [what's on the clock of @, how far has @ been driven, how many miles has @ done]
    is: ["have done ~ miles", "have ~ on the clock"]
    more: ["have done more miles than #"]
    less: ["have less on the clock than #"]
    most: [most driven, highest mileage]
    least: [least driven]
    total: [how many miles have * covered between them]
  mpg:
    headings: [MPG, Fuel Economy, avg_mpg]
    values: number 18.0 68.0
    called: [mpg, fuel economy]
    ask: [how economical is @, how far does @ go on a gallon, how thirsty is @]
    is: ["do ~ to the gallon", "get ~ mpg"]
    more: ["are more economical than #"]
    less: ["are thirstier than #"]
    most: [most economical, most efficient]
    least: [thirstiest, least efficient]
  serviced:
    headings: [Last Service, serviced_on, LST_SVC, Service Date]
    values: date 2022 2025
    called: [last service, service date]
    ask: [when was @ last in the garage, when did @ last get an oil change, when was @ serviced]
    is: ["were last serviced ~", "went/go in for a service ~"]
    is_not: [have never been serviced]
    more: ["were serviced more recently than #"]
    less: ["have gone longer without a service than #"]
    most: [most recently serviced]
    least: [=have gone longest without a service]
  mot:
    headings: [MOT Due, Inspection Due, mot_expiry, nextTest]
    values: date 2025 2027
    called: [MOT date, inspection due date]
    ask: [when does @ need testing, until when is @ roadworthy on paper, when's the MOT up on @]
    is: ["need an MOT ~", "are due for inspection ~"]
    more: ["are due for testing later than #"]
    less: ["need an MOT sooner than #"]
    most: [=have the latest MOT date]
    least: [=need an MOT first]
  lease:
    headings: [Monthly Lease, Rental pcm, lease_cost, LSE_AMT]
    values: number 180 1100 £
    called: [lease cost, monthly rental, lease payment]
    ask: [what do we pay a month for @, how much is the rent on @, what does the leasing firm charge for @]
    is: ["cost ~ a month", "are leased at ~"]
    more: ["cost more to lease than #"]
    less: ["are cheaper to lease than #"]
    most: [=cost the most to lease]
    least: [=are cheapest to lease]
    total: [what's the monthly lease bill for *, how much rent do we pay on *]
  premium:
    headings: [Insurance, Annual Premium, ins_premium]
    values: number 350 2900 £
    called: [insurance premium, insurance, premium]
    ask: [what does it cost to insure @, how much is cover for @, what do the insurers want for @]
    is: ["cost ~ to insure", "have a premium of ~"]
    more: ["are dearer to insure than #"]
    less: ["cost less to insure than #"]
    most: [=are dearest to insure]
    least: [=are cheapest to insure]
    total: [what does it cost to insure *]
  tracker:
    headings: [Tracker, Telematics, has_gps, "Tracked?"]
    values: flag
    called: [tracker status, telematics]
    ask: [is @ tracked or not, does @ have a black box or not, what's the telematics situation on @]
    is: [have a tracker, are fitted with telematics]
    is_not: [are untracked]
    before: [tracked]
absent:
  - when does the insurance on @ expire
  - when is the next service due for @
  - what is the licence number of the driver of @
  - what was the purchase price of @
  - which company do we lease @ from
  - how many miles did @ do last year
  - what colour is @
  - what's the VIN of @
  - how many seats does @ have
  - which vehicle has had the most accidents
  - what tyre size does @ take
  - how much can @ tow
questions:
  - "got a speeding notice for {plate}, who drives it | list driver"
  - "{driver}'s reg | list plate"
  - "at the pump with {plate}, what does it take?? | list fuel"
  - "When's the MOT on the {model} in {depot}? | list mot"
  - "odo {plate} | list mileage"
  - "what does {driver} drive | list model"
  - "how much a month is {driver}'s {body} | list lease"
  - "which yard does {plate} sleep in | list depot"
  - "when did the {year} {model} have its service | list serviced"
  - "plates of the {fuel: EVs} | list plate"
  - "MOTs coming up in {mot month} at {depot} | list plate"
  - "there's a recall on the {model}, who has those | list driver"
  - "witness only caught the start of the plate: {plate starts}. candidates? | list plate"
  - "Which depots keep a {body: minibus}? | list depot"
  - "read out the models we run in {depot} or {or depot} | list model"
  - "how many {fuel: diesel} {body: vans} left | count"
  - "fleet size {depot} | count"
  - "How many {model: Sprinters} are on the books? | count"
  - "how many went in for service during {serviced month} | count"
  - "units {tracker yes: with telematics} at {depot}, number only | count"
  - "{year} builds, how many of them | count"
  - "how many vehicles are in {driver}'s name | count"
  - "total of {fuel: hybrid} plus {or fuel: electric} vehicles | count"
  - "replacement candidates: over {mileage >} miles or built before {or year <} | list plate"
  - "who's getting less than {mpg <} to the gallon | list driver"
  - "{body: cars} leased at £{lease >=} to £{lease <=} | list plate"
  - "which has done more miles, {plate} or {or plate}? | top plate by mileage"
  - "how many had their last service before {serviced < month} | count"
  - "pool vehicles, the ones with no {driver empty: driver} | list plate"
  - "which {body: vans} still don't have {tracker no: a tracker} | list plate"
  - "how many in {depot} run on something other than {fuel !=} | count"
  - "regs with a blank {serviced empty: service date} | list plate"
  - "average mpg not counting {body !=: lorries} | average mpg"
  - "our biggest gas guzzler | bottom plate by mpg"
  - "who drives the newest {body} | top driver by year"
  - "which model do we run the most of | top model by count"
  - "{top} highest milers in {depot} | top plate by mileage"
  - "Which depot has the biggest lease bill? | top depot by sum lease"
  - "which is first in line for an MOT | bottom plate by mot"
  - "insurance total, {depot} | sum premium"
  - "what mileage has the average {model} got | average mileage"
  - "what year is our oldest {body} from | min year"
  - "how many different models in the fleet | distinct model"
  - "monthly rent on all the {fuel} {body} units put together | sum lease"
  - "is {plate} ours | yesno"
  - "does {depot} have an {fuel: electric} {body} | yesno"
  - "has any {model} gone past {mileage >} miles | yesno"
  - "how much of the fleet is {fuel: electric}, percent-wise | share"
  - "how much dearer is {plate} to insure than {or plate} | difference premium"
  - "which {body} vehicles have winter tyres on | missing"
