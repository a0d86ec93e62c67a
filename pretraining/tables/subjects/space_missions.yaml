tables: [missions, space_missions, launch log, spaceflights, mission_manifest]
rows: [mission/missions, flight/flights, launch/launches]
columns:
  mission:
    headings: [Mission, Name, mission_name, Spacecraft]
    values: [Voyager, Cassini, Rosetta, Juno, New Horizons, Hayabusa, Chandrayaan, Curiosity, Galileo, Magellan, Mars Express, Parker Solar Probe, Kepler, Gaia, Dawn, Pathfinder, Venera, Tianwen, Artemis I, Apollo 11, Gemini 4, Soyuz T-5, Lunar Prospector, Akatsuki, BepiColombo, Ulysses, Skylab 2, Europa Clipper]
    called: [name, mission name]
    is: ["are named #", "flew/fly as #"]
  cospar:
    headings: [COSPAR ID, Intl Designator, cospar_id, NSSDC]
    values: code 9999-999A
    called: [cospar id, designator]
    ask: [how is @ catalogued, what is @ tracked as, which international code did @ get]
    is: ["are designated #", "are catalogued as #"]
  agency:
    headings: [Agency, Operator, org, Run By]
    values: [NASA, ESA=European Space Agency, Roscosmos, JAXA, ISRO, CNSA, SpaceX, Rocket Lab]
    before: true
    called: [agency, operator, organisation]
    ask: [who flew @, whose mission was @, who was behind @]
    is: ["were run by #", "were flown by #", "belong to #"]
  rocket:
    headings: [Launch Vehicle, Rocket, LV, booster]
    values: [Saturn V, Falcon 9, Ariane 5, Atlas V, Soyuz-FG, Long March 5, Delta II, Titan IV, Proton, PSLV, Electron]
    before: true
    called: [rocket, launch vehicle, launcher]
    ask: [what did @ ride on, what carried @ up, which booster lifted @]
    is: ["flew/fly on #", "were launched by a #", "rode/ride a #"]
  site:
    headings: [Launch Site, Spaceport, pad_loc, From]
    values: [Cape Canaveral=the Cape, Baikonur, Kourou, Vandenberg, Tanegashima, Sriharikota, Wenchang, Kennedy Space Center=KSC]
    called: [launch site, spaceport]
    ask: [where did @ lift off, where did @ leave from, which base sent up @]
    is: ["lifted/lift off from #", "left/leave from #"]
  target:
    headings: [Destination, Target, target_body, Bound For]
    values: [Moon=lunar, Mars=Martian, Venus, Jupiter, Saturn, Low Earth Orbit=LEO, Sun=solar, Asteroid Belt, Mercury, Space Station=ISS]
    before: true
    called: [destination, target]
    ask: [where was @ headed, where did @ go, what was @ sent to visit]
    is: ["went/go to #", "were bound for #", "were aimed at #"]
  launched:
    headings: [Launch Date, Launched, T0, liftoff_utc]
    values: date 1962 2024
    called: [launch date, liftoff date]
    ask: [when did @ blast off, when did @ go up, what day did @ leave Earth]
    is: ["launched/launch ~", "lifted/lift off ~", "went/go up ~"]
    more: ["launched/launch later than #"]
    less: ["went/go up earlier than #"]
    most: [most recent, newest]
    least: [earliest, first]
  ended:
    headings: [End Date, Mission End, eom_date, Last Contact]
    values: date 1965 2025
    called: [end date, end of mission]
    ask: [when did @ finish, when did @ go silent, when was @ wound up]
    is: ["ended/end ~", "went/go silent ~"]
    is_not: [are still going, have not ended]
    more: ["ended/end later than #"]
    less: ["finished/finish earlier than #"]
    most: [=ended/end most recently]
    least: [=ended/end first]
  outcome:
    headings: [Outcome, Status, mission_result]
    values: [Success=successful=succeeded, Partial Success, Launch Failure, Lost in Transit, Crashed=crash, Aborted=abort]
    called: [outcome, result, status]
    ask: [how did @ go, what became of @, how did things turn out for @]
    is: ["ended/end in #", "are recorded as #"]
  crewed:
    headings: [Crewed, is_crewed, Manned]
    values: flag
    before: [crewed, manned]
    called: [crewed flag, crew status]
    ask: [was @ crewed or robotic, were there people on @ or not, was @ manned or unmanned]
    is: [carried/carry astronauts, had/have people on board]
    is_not: [were robotic, were uncrewed]
  mass:
    headings: [Launch Mass (kg), Mass, wet_mass_kg]
    values: number 80 48000 kg
    called: [mass, launch mass, weight]
    ask: [how heavy was @, what did @ weigh at liftoff, how many kilos was @]
    is: ["weighed/weigh ~ kg", "had/have a mass of ~"]
    more: ["were heavier than #"]
    less: ["were lighter than #"]
    most: [heaviest, most massive]
    least: [lightest]
    total: [how much did * weigh together, how many kilos went up on *]
  cost:
    headings: [Cost ($M), Budget, cost_musd, Price Tag]
    values: number 7 9800
    called: [cost, budget, price tag]
    ask: [how much was spent on @, what was the bill for @, how expensive was @]
    is: ["cost/cost ~ million", "came/come in at ~ million dollars"]
    is_not: [have no published cost]
    more: ["were more expensive than #"]
    less: ["were cheaper than #"]
    most: [costliest, most expensive]
    least: [cheapest]
    total: [how much was spent on *, what was the bill for *]
  kit:
    headings: [Instruments, Payload, instr_list, Science Kit]
    values: [Camera, Spectrometer, Magnetometer, Radar, Laser Altimeter, Seismometer, Dust Detector, Drill, Telescope]
    many: true
    called: [instruments, payload, equipment]
    ask: [what did @ carry, what gear was aboard @, what was @ fitted with]
    is: ["carried/carry a #", "were fitted with a #", "had/have a # aboard"]
absent:
  - when did @ arrive at its destination
  - what was the planned launch date of @
  - where did @ land
  - what was the dry mass of @
  - who built the rocket for @
  - what did @ cost in euros
  - who commanded @
  - how far did @ travel
  - how was @ powered
  - which mission sent back the most data
  - how many spacewalks were made on @
  - what did @ discover
questions:
  - "when did {mission} launch | list launched"
  - "{mission} rocket | list rocket"
  - "My son wants to know where {mission} was going | list target"
  - "What instruments were on board {mission}? | list kit"
  - "identify {cospar} | list mission"
  - "what was {agency}'s {launched year} mission to {target} called | list mission"
  - "price tag on {mission} | list cost"
  - "how did the {rocket} flight on {launched day} turn out | list outcome"
  - "which spaceport did {mission} leave from | list site"
  - "{target} missions | list mission"
  - "Everything {agency} has launched from {site} | list mission"
  - "who has sent something to {target}, agencies I mean | list agency"
  - "probes with a {kit} that went to {target} or {or target} | list mission"
  - "rockets used for {crewed yes: manned} flights | list rocket"
  - "what wrapped up in {ended year} | list mission"
  - "how many times has {rocket} flown | count"
  - "launches in {launched year}: how many | count"
  - "How many {outcome: successful} {target: lunar} missions have there been? | count"
  - "how many {agency} flights {crewed yes: carried astronauts} | count"
  - "count {outcome: launch failures} at {site} | count"
  - "how many took a {kit} along | count"
  - "number of missions costing upwards of ${cost >}M | count"
  - "how many left {site: the Cape} before {launched < year} | count"
  - "spacecraft lighter than {mass <} kg | list mission"
  - "what went up between {launched >= year} and {launched <= year} | list mission"
  - "which cost more, {mission} or {or mission} | top mission by cost"
  - "{mass >=} kg or heavier on a budget below {cost <} million | list mission"
  - "launched before {launched < year} and ended after {ended > year} | list mission"
  - "which missions have no {ended empty: end date} | list mission"
  - "how many trips to {target} were not a {outcome !=: success} | count"
  - "non-{agency !=} missions to {target} | list mission"
  - "heaviest one without a {crewed no: crew} | top mission by mass"
  - "{agency} missions where the {cost empty: cost} isn't given | list mission"
  - "first mission to {target} | bottom mission by launched"
  - "which launch site is the busiest | top site by count"
  - "Which agency has spent the most all in? | top agency by sum cost"
  - "the {top} cheapest {outcome: successful} missions | bottom mission by cost"
  - "what rocket lifted the {nth} heaviest spacecraft | top rocket by mass"
  - "least visited destination | bottom target by count"
  - "total kg {rocket} has lofted | sum mass"
  - "what does going to {target} cost on average | average cost"
  - "how many kinds of rocket has {agency} used | distinct rocket"
  - "date of the latest launch from {site} | max launched"
  - "money spent on missions that {outcome: crashed} | sum cost"
  - "has {agency} ever aimed for {target} | yesno"
  - "was {mission} {crewed yes: crewed} | yesno"
  - "Did {mission} have a {kit}? | yesno"
  - "overall {outcome: success} rate | share"
  - "how much heavier was {mission} than {or mission} | difference mass"
  - "when will humans get to {target} | cannot"
