tables: [volcanoes, volcano, GVP_Volcano_List, Holocene Volcanoes, volcano_db]
rows: [volcano/volcanoes, peak/peaks, mountain/mountains, volcanic site/volcanic sites]
columns:
  name:
    headings: [Volcano Name, volcano_name, Name, V_Name, Volcano]
    values: [Etna, Vesuvius, Stromboli, Hekla, Katla, Krakatau, Tambora, Merapi, Pinatubo, Mayon, Taal, Fuji, Sakurajima, Kilauea, Mauna Loa, St. Helens, Rainier, Popocatepetl, Colima, Fuego, Arenal, Cotopaxi, Nevado del Ruiz, Villarrica, Nyiragongo, Erta Ale, Teide, Erebus, Ruapehu, Yasur, Shiveluch]
    called: [name, volcano name]
  number:
    headings: [Volcano Number, volcano_number, VNUM, GVP ID]
    values: code V999999
    called: [volcano number, catalogue number, id]
    ask: [how is @ catalogued, what is @ listed under, what reference does @ have, what code identifies @]
    is: ["are catalogued as #", "are listed under #", "have the reference #"]
  country:
    headings: [Country, country_name, Nation, CNTRY]
    values: country
    called: [country, nation, location]
    ask: [where is @, where would I find @, whose territory is @ on, where do I travel to see @]
    is: ["are in #", "lie in #", "stand in #", "are located in #"]
    before: true
  region:
    headings: [Region, volcanic_region, World.Region, REG]
    values: [Mediterranean, East Africa, Southeast Asia, Northwest Pacific, Central America, Andes, North Atlantic, Melanesia, Caribbean]
    called: [region, part of the world, area]
    ask: [what part of the world is @ in, which corner of the globe has @, what wider area is @ in, which zone of the world does @ belong to]
    is: ["are in the #", "belong to the # area", "are found in the #"]
    before: true
    belongs: country
  type:
    headings: [Type, primary_volcano_type, Morphology, Landform, volcType]
    values: [Stratovolcano=composite volcano, Shield=shield volcano, Caldera, Lava Dome=dome, Cinder Cone=scoria cone, Fissure Vent=fissure, Maar, Submarine=seamount]
    called: [type, kind, shape, landform]
    ask: [what kind of volcano is @, what shape is @, what sort is @, what form does @ take]
    is: ["are a #", "are classed as #", "take the form of a #"]
    before: true
  rock:
    headings: [Dominant Rock Type, major_rock_1, Lithology, Rock]
    values: [Basalt=basaltic, Andesite=andesitic, Dacite, Rhyolite, Trachyte, Phonolite, Foidite]
    called: [rock, rock type, stone, lava type]
    ask: [what is @ made of, what sort of lava does @ produce, what stone is @ built from, what does @ mostly consist of]
    is: ["are made of #", "consist of #", "produce # lava"]
    before: true
  status:
    headings: [Status, activity_status, Activity, CurrentState]
    values: [Erupting, Active, Dormant=sleeping, Extinct=dead, Restless]
    called: [status, activity, state]
    ask: [how active is @, what is @ doing these days, is @ alive or dead, what state is @ in]
    is: ["are #", "are considered #", "count as #"]
    before: true
  elevation:
    headings: [Elevation (m), elevation, Elev, Summit Height, alt_m]
    values: number 120 6800 m
    called: [elevation, height, altitude]
    ask: [how tall is @, how high is @, how far above the sea is the top of @, how many metres does @ rise]
    is: ["are ~ metres tall", "rise ~ m", "stand ~ metres high"]
    more: ["are taller than #", "are higher than #"]
    less: ["are lower than #"]
    most: [tallest, highest]
    least: [lowest, shortest]
  crater_width:
    headings: [Crater Diameter (m), crater_diam, CraterWidth, CRAT_W]
    values: number 50 9000 m
    called: [crater width, crater diameter, width]
    ask: [how wide is the crater of @, how far across is the hole at the top of @, how broad is the mouth of @, how far is it from rim to rim on @]
    is: ["have a crater ~ metres across", "are ~ m from rim to rim", "have a mouth ~ m wide"]
    more: ["have a wider crater than #"]
    less: ["have a narrower crater than #"]
    most: [=have the widest crater]
    least: [=have the narrowest crater]
  crater_depth:
    headings: [Crater Depth (m), crater_depth, CraterDepth, CRAT_D]
    values: number 10 900 m
    called: [crater depth, depth, drop from the rim]
    ask: [how deep is the crater of @, how far down does the hole in @ go, what is the drop from the rim of @, how far would you fall into @]
    is: ["have a crater ~ metres deep", "drop ~ m from the rim", "go down ~ m inside"]
    more: ["have a deeper crater than #"]
    less: ["have a shallower crater than #"]
    most: [=have the deepest crater]
    least: [=have the shallowest crater]
  first:
    headings: [First Recorded Eruption, first_eruption_year, FirstErupt, Earliest Activity]
    values: year 1500 1900
    called: [first eruption, earliest eruption, first recorded eruption]
    ask: [when did @ first blow, when was @ first seen erupting, how far back do the eruptions of @ go, what year did @ go off for the first time]
    is: ["erupted/erupt for the first time ~", "were first seen erupting ~", "blew/blow for the first time ~"]
    more: ["began/begin erupting later than #"]
    less: ["began/begin erupting earlier than #"]
    most: [=began/begin erupting latest]
    least: [=began/begin erupting earliest]
  last:
    headings: [Last Known Eruption, last_eruption_year, LastErupt, Latest Activity]
    values: year 1850 2025
    called: [last eruption, latest eruption, most recent eruption]
    ask: [when did @ last blow, when did @ last go off, since when has @ been quiet, what year was @ last erupting]
    is: ["erupted/erupt for the last time ~", "were last erupting ~", "went/go off most recently ~"]
    more: ["erupted/erupt more recently than #"]
    less: ["fell/fall quiet earlier than #"]
    most: [=erupted/erupt most recently]
    least: [=fell/fall quiet longest ago]
  eruptions:
    headings: [Eruptions, eruption_count, N_ERUPT, Number of confirmed eruptions]
    values: number 1 190
    called: [eruptions, eruption count, outbursts]
    ask: [how many times has @ blown, how often has @ gone off, how many times did @ erupt, how many blasts has @ had]
    is: ["erupted/erupt ~ times", "blew/blow ~ times", "went/go off ~ times"]
    more: ["erupted/erupt more often than #"]
    less: ["erupted/erupt less often than #"]
    most: [=erupted/erupt most often]
    least: [=erupted/erupt the fewest times]
    total: [how many times have * erupted between them]
  deaths:
    headings: [Fatalities, total_deaths, DEATHS, Lives Lost]
    values: number 0 60000
    called: [deaths, fatalities, death toll, victims]
    ask: [how many people has @ killed, how many died because of @, how many lives has @ taken, how deadly has @ been]
    is: ["killed/kill ~ people", "took/take ~ lives", "left/leave ~ dead"]
    more: ["are deadlier than #"]
    less: ["killed/kill fewer people than #"]
    most: [deadliest, =killed/kill the most people]
    least: [least deadly]
    total: [how many people have * killed, how many died because of *]
  nearby:
    headings: [Population Nearby, population_within_30_km, PopExposed, Residents at risk]
    values: number 0 4000000
    called: [nearby population, residents, people at risk, neighbours]
    ask: [how many people live near @, how many live in the shadow of @, how crowded is it around @, how many people does @ threaten]
    is: ["have ~ people living nearby", "threaten ~ people", "have ~ living around them"]
    more: ["have more people living nearby than #"]
    less: ["threaten fewer people than #"]
    most: [=have the most people living nearby]
    least: [=have the fewest people around]
    total: [how many people live near *]
  monitored:
    headings: [Monitored, is_monitored, HasSensors, "Instrumented?"]
    values: flag
    called: [monitoring, monitoring status, instrumentation]
    is: [are monitored, are being watched, have sensors]
    is_not: [are unmonitored, go unwatched]
    before: [monitored]
absent:
  - how many people has @ injured
  - how long did the last eruption of @ go on
  - how wide is @ at its base
  - which observatory watches @
  - what is the nearest town to @
  - how hot is the lava at @
  - who first climbed @
  - how many tourists visit @
  - which volcano threw ash the highest
  - what tectonic plate is @ on
questions:
  - "{name} last went off when? | list last"
  - "how many people has {name} killed over the years | list deaths"
  - "Pub argument: how tall is {name} | list elevation"
  - "what's {name} made of | list rock"
  - "how many times {name} erupted | list eruptions"
  - "rim to rim, how big is {name} | list crater_width"
  - "look up {number} and tell me which it is | list name"
  - "the {type} in {country}, how many live around it | list nearby"
  - "{type: calderas} in {country} | list name"
  - "Which countries have a {status: dormant} {type: stratovolcano}? | list country"
  - "show me the {rock: basaltic} ones that {monitored yes: have sensors} | list name"
  - "I'm off to {country} and {or country}, what volcanoes are there to see | list name"
  - "names beginning with {name starts} | list name"
  - "what kinds do you get in the {region} | list type"
  - "how many {type: shields} | count"
  - "{country} has how many volcanoes | count"
  - "how many {status: active} {type: domes} in the {region} | count"
  - "count of peaks that are {monitored yes: being watched} | count"
  - "how many last blew in {last} | count"
  - "Number of {rock} mountains, please. | count"
  - "proportion that are {status: extinct} | share"
  - "volcanoes per country | each country by count"
  - "over {elevation >} m and erupted since {last >=} | list name"
  - "how many have craters {crater_depth >=} to {crater_depth <=} metres deep | count"
  - "which is taller: {name} or {or name} | top name by elevation"
  - "first seen erupting before {first <}, with {eruptions >=} or more eruptions - names | list name"
  - "More than {nearby >} people nearby and not {monitored no: monitored}. Which? | list name"
  - "how many in {country} aren't {status !=: extinct} | count"
  - "which have no {last empty: last eruption} on record | list name"
  - "deadliest outside the {region !=} | top name by deaths"
  - "everything in {country} except the {type !=: cinder cones} | list name"
  - "how high is the highest | max elevation"
  - "highest {type: stratovolcano} | top name by elevation"
  - "which country has lost the most lives to its volcanoes in total | top country by sum deaths"
  - "{top} that erupt most often | top name by eruptions"
  - "where's the one with the {nth} deepest crater, what country | top country by crater_depth"
  - "least common rock | bottom rock by count"
  - "how many eruptions has {country} had, all its volcanoes together | sum eruptions"
  - "mean height of {type: shield volcanoes} in the {region} | average elevation"
  - "how many countries have an {status: erupting} volcano | distinct country"
  - "what's the gap in height between {name} and {or name} | difference elevation"
  - "is {name} {status: dormant} | yesno"
  - "{name} is in {country}, isn't it? | yesno"
  - "any {type: maars} that have killed more than {deaths >} | yesno"
  - "why does {country} have so many | cannot"
