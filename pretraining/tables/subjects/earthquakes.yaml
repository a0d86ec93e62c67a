tables: [earthquakes, quake_catalog, seismic events, eq_query, significant earthquakes]
rows: [earthquake/earthquakes, quake/quakes, tremor/tremors, event/events]
events: true
columns:
  date:
    headings: [Date, origin_time, Event Date, eqDate, DT_UTC]
    values: date 1995 2025
    called: [date, day, origin date]
    ask: [when did @ strike, when did @ happen, what day did @ hit]
    is: ["struck/strike ~", "happened/happen ~", "were recorded ~", "hit/hit ~"]
    more: ["struck/strike later than #"]
    less: ["happened/happen earlier than #"]
    most: [latest, most recent]
    least: [earliest, =struck/strike first]
  id:
    headings: [Event ID, eventid, EVID, quake_ref]
    values: code AA9999AA
    called: [event id, id, catalogue number]
    ask: [what is @ logged as, how is @ referenced in the catalogue, which identifier did @ get]
    is: ["are logged as #", "have the id #"]
  country:
    headings: [Country, country_name, CTRY, Territory]
    values: [Japan, Chile, Indonesia, Turkey, Mexico, Iran, New Zealand=NZ, Italy, Peru, Greece, Papua New Guinea=PNG, Philippines, Nepal, Taiwan]
    called: [country, territory]
    ask: [which nation did @ hit, whose soil did @ shake, in what land did @ occur]
    is: ["hit/hit #", "shook/shake #", "occurred/occur in #"]
    before: true
  town:
    headings: [Nearest Town, place, near_city, Epicentre Near]
    values: city
    called: [nearest town, epicentre, closest city]
    ask: [where was @ centred, what was @ closest to, which settlement was next to @]
    is: ["were centred near #", "struck/strike close to #"]
  mag:
    headings: [Magnitude, mag, Mw, EQ_PRIMARY, Richter]
    values: number 2.5 9.1
    called: [magnitude, mag, size, strength]
    ask: [how strong was @, how big was @, what did @ measure on the Richter scale]
    is: ["measured/measure ~", "had/have a magnitude of ~", "registered/register ~ on the Richter scale"]
    more: ["were stronger than #", "were bigger than #"]
    less: ["were weaker than #"]
    most: [strongest, biggest, most powerful]
    least: [weakest, smallest]
  intensity:
    headings: [Max Intensity, mmi, Mercalli, shakeIntensity]
    values: number 1 12
    called: [intensity, Mercalli intensity, MMI, shaking level]
    ask: [how hard did the ground shake in @, how violent was the shaking from @, where did @ rank on the Mercalli scale]
    is: ["reached/reach intensity ~", "had/have an MMI of ~"]
    more: ["shook/shake harder than #"]
    less: ["shook/shake less than #"]
    most: [=caused/cause the worst shaking]
    least: [=caused/cause the mildest shaking]
  depth:
    headings: [Depth (km), depth, focal_depth, HYPO_Z]
    values: number 1.0 650.0 km
    called: [depth, focal depth]
    ask: [how deep was @, how far underground did @ start, how far down was the focus of @]
    is: ["were ~ deep", "started/start ~ km down", "had/have a depth of ~"]
    more: ["were deeper than #"]
    less: ["were shallower than #"]
    most: [deepest]
    least: [shallowest, =were closest to the surface]
  fault:
    headings: [Fault Type, mechanism, focal_mech, Faulting]
    values: [Strike-slip, Thrust=reverse, Normal, Oblique, Megathrust, Volcanic]
    called: [fault type, mechanism, faulting style]
    ask: [how did the ground slip in @, what kind of rupture was @, what sort of movement caused @]
    is: ["were caused by # faulting", "had/have a # mechanism"]
    before: true
  tsunami:
    headings: [Tsunami, tsunami_flag, "Tsunami?", TSU]
    values: flag
    called: [tsunami flag, tsunami status]
    ask: [was @ with or without a tsunami, what did the sea do after @, what is noted about a tidal wave for @]
    is: [triggered/trigger a tsunami, caused/cause a tsunami, set/set off a tidal wave]
    is_not: [left/leave the sea calm]
    before: [tsunamigenic]
  deaths:
    headings: [Deaths, fatalities, TOTAL_DEATHS, Killed]
    values: number 0 9000
    called: [deaths, death toll, fatalities]
    ask: [how many people died in @, how many lives did @ take, how deadly was @]
    is: ["killed/kill ~ people", "left/leave ~ dead"]
    more: ["killed/kill more people than #"]
    less: ["took/take fewer lives than #"]
    most: [deadliest, =killed/kill the most people]
    least: [least deadly]
    total: [how many people did * kill, how many lives were lost to *]
  injured:
    headings: [Injured, injuries, n_injured, Wounded]
    values: number 0 30000
    called: [injuries, number injured, wounded]
    ask: [how many were hurt in @, how many people needed treatment after @, how many did @ wound]
    is: ["injured/injure ~ people", "left/leave ~ hurt"]
    more: ["hurt/hurt more people than #"]
    less: ["injured/injure fewer than #"]
    most: [=hurt/hurt the most people]
    least: [=caused/cause the fewest injuries]
    total: [how many people were hurt in *]
  damage:
    headings: [Damage ($M), damage_musd, Economic Loss, lossMillions]
    values: number 0.1 9500.0
    called: [damage, economic loss, losses]
    ask: [what did @ cost, how expensive was @, how big was the repair bill after @]
    is: ["cost/cost ~ million", "did/do ~ million in damage"]
    more: ["were costlier than #"]
    less: ["did/do less damage than #"]
    most: [costliest, most damaging]
    least: [least costly]
    total: [what did * cost in all, how much damage did * do]
  alert:
    headings: [Alert Level, alert, PAGER, alertColor]
    values: [Green, Yellow, Orange, Red, Pending]
    called: [alert level, alert, alert colour]
    ask: [what warning colour did @ get, how was @ colour coded, what level was raised for @]
    is: ["got/get a # alert", "were flagged #"]
    is_not: [got/get no alert]
  network:
    headings: [Network, net, Reporting Agency, src_agency]
    values: [USGS, EMSC, JMA, GeoNet, INGV, GFZ Potsdam=GFZ, BMKG]
    called: [network, agency, reporting agency]
    ask: [who reported @, whose instruments picked up @, who located @]
    is: ["were reported by #", "were picked up by #", "come from #"]
    before: true
absent:
  - how many aftershocks followed @
  - how high was the tsunami wave after @
  - how many people went missing in @
  - what was the preliminary magnitude of @
  - what were the insured losses from @
  - how far was @ from the nearest town
  - how long did the shaking last in @
  - which tectonic plate was @ on
  - which quake destroyed the most houses
  - how many people were made homeless in total
  - how much foreign aid was sent
  - how many stations recorded @
questions:
  - "how big was the {country} quake on {date day} | list mag"
  - "{id} depth | list depth"
  - "When was it that a {mag} hit near {town}? | list date"
  - "death toll, {town}, {date year} | list deaths"
  - "Who reported event {id}? I want to chase the waveform data. | list network"
  - "the {date month} tremor in {country}, what town was it closest to | list town"
  - "what colour alert went out for {id} | list alert"
  - "mechanism behind the shock at {town} | list fault"
  - "how hard was the shaking on {date day}, Mercalli-wise | list intensity"
  - "dates of {tsunami yes: tsunami} quakes in {country} | list date"
  - "Pull the IDs of all {alert} alerts from {network}. | list id"
  - "which countries got shaken in {date month} | list country"
  - "magnitudes of everything near {town} or {or town} | list mag"
  - "towns hit by {fault} events | list town"
  - "event ids starting {id starts} | list id"
  - "quakes in {date year} how many | count"
  - "How often has {country} had a magnitude {mag >=} or greater? | count"
  - "how many set off a {tsunami yes: tidal wave} | count"
  - "{network} logged how many {fault} events? | count"
  - "I've a theory about seasons. How many struck in {date monthname}, any year? | count"
  - "number of {alert: red} alerts since the start of {date >= year} | count"
  - "how many times has the ground shaken near {town} | count"
  - "shallow (< {depth <} km), mag > {mag >}, {country}: count them | count"
  - "where were the ones deeper than {depth >} km, nearest town is fine | list town"
  - "ids for mag {mag >=} through {mag <=} | list id"
  - "Before {date < year}, which countries had a quake killing more than {deaths >}? | list country"
  - "which was stronger, {id} or {or id} | top id by mag"
  - "how many events topped ${damage >} million in losses with intensity only {intensity <=} or less | count"
  - "how many quakes over {mag >} did not cause a {tsunami no: tsunami} | count"
  - "events lacking an {alert empty: alert level}, by id | list id"
  - "Ignoring {country !=}, how many were there in {date year}? | count"
  - "dates of {country} tremors reported by someone other than {network !=} | list date"
  - "how many actually have a {damage filled: damage estimate} | count"
  - "when was the last quake in {country} | top date by date"
  - "country that gets hit most | top country by count"
  - "Give me the epicentre towns of the {top} strongest in {date year}. | top town by mag"
  - "what magnitude was the deadliest | top mag by deaths"
  - "which country has lost the most lives overall | top country by sum deaths"
  - "id of the {nth} shallowest | bottom id by depth"
  - "people hurt by earthquakes in {country} during {date year}, all added up | sum injured"
  - "avg focal depth for {fault: thrust} events | average depth"
  - "highest magnitude ever seen near {town} | max mag"
  - "How many countries have had a {tsunami yes: tsunami}? | distinct country"
  - "what's the damage bill from {date >= year} to {date <= year} | sum damage"
  - "was there a quake on {date day} | yesno"
  - "Has {country} ever gone above {mag >}? | yesno"
  - "did {id} trigger a {tsunami yes: tsunami} | yesno"
  - "event totals for each agency | each network by count"
  - "when is the next big one due in {country} | cannot"
  - "how many buildings collapsed near {town} | missing"
