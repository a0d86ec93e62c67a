tables: [world_cities, cities, worldcities, urban areas, city gazetteer]
rows: [city/cities, town/towns, place/places]
columns:
  name:
    headings: [City, city_ascii, Name, placeName, Settlement]
    values: city
    called: [name, city name]
    is: ["are named #", "are known as #"]
  geoid:
    headings: [GeoName ID, geonameid, city_id, GID]
    values: code 9999999
    called: [id, geoname id, gazetteer number]
    ask: [what number is @ filed under, how is @ keyed in the gazetteer, which identifier goes with @]
    is: ["have the id #", "are filed under #"]
  country:
    headings: [Country, cntry_name, Nation, ADM0NAME]
    values: country
    called: [country, nation]
    ask: [where is @, whose territory is @ in, which flag flies over @]
    is: ["are in #", "belong to #", "are located in #"]
  continent:
    headings: [Continent, world_region, CONT]
    values: [Europe=European, Asia=Asian, Africa=African, North America, South America, Oceania]
    called: [continent, world region]
    ask: [what part of the globe is @ in, which landmass is @ on, what corner of the world is @ in]
    is: ["are in #", "are somewhere in #"]
    before: true
    belongs: country
  population:
    headings: [City Population, pop_proper, Population (city limits), cityPop]
    values: number 20000 9000000
    called: [city population, population, population within city limits]
    ask: [how many people live in @ proper, how many residents does @ itself have, how many live inside the limits of @]
    is: ["have ~ residents", "have ~ people within city limits", "have a city population of ~"]
    more: ["have more residents than #"]
    less: ["have fewer residents than #"]
    most: [most populous, =have the most residents]
    least: [least populous, =have the fewest residents]
    total: [how many residents do * have between them, how many people live within the limits of *]
  metro:
    headings: [Metro Population, pop_metro, Urban Agglomeration, metroPop]
    values: number 90000 36000000
    called: [metro population, metropolitan population, agglomeration size]
    ask: [how many people live in greater @, how big is @ with its suburbs, how many live in and around @]
    is: ["have a metro population of ~", "have ~ people including the suburbs"]
    more: ["have a bigger metro population than #"]
    less: ["have a smaller agglomeration than #"]
    most: [=have the biggest agglomeration, =have the most people counting suburbs]
    least: [=have the smallest metro population]
    total: [how many people live in the metro areas of *]
  lat:
    headings: [Latitude, lat, LAT_DD, Lat (deg)]
    values: number -54.00 69.00
    called: [latitude, lat]
    ask: [how far north is @, which parallel is @ on, how far north or south does @ lie]
    is: ["lie at a latitude of ~", "have a lat of ~"]
    more: ["are further north than #"]
    less: ["are further south than #"]
    most: [northernmost, most northerly]
    least: [southernmost, =lie furthest south]
  lon:
    headings: [Longitude, lng, LON_DD, Long]
    values: number -170.00 178.00
    called: [longitude, lng]
    ask: [how far east is @, which meridian runs through @, how far east or west does @ lie]
    is: ["lie at a longitude of ~", "have a longitude of ~"]
    more: ["are further east than #"]
    less: ["are further west than #"]
    most: [easternmost]
    least: [westernmost]
  elevation:
    headings: [Elevation (m), elev, Altitude, dem, masl]
    values: number 0 3700 m
    called: [elevation, altitude, height above sea level]
    ask: [how high up is @, how far above the sea does @ sit, how many metres up is @]
    is: ["sit ~ metres above sea level", "are at an altitude of ~"]
    more: ["sit higher than #"]
    less: ["lie lower than #"]
    most: [highest, highest lying]
    least: [lowest lying, =are closest to sea level]
  timezone:
    headings: [Time Zone, tz, timezone, TZ_ABBR]
    values: [GMT, CET=Central European Time, EET, IST, JST, EST=Eastern Time, PST=Pacific Time, AEST, BRT, WAT]
    called: [time zone, tz]
    ask: [what time does @ keep, what are the clocks set to in @, what do I set my watch to in @]
    is: ["are on #", "keep # time", "set their clocks to #"]
  capital:
    headings: [Capital, is_capital, "National Capital?", ADM0CAP]
    values: flag
    called: [capital status, capital flag]
    ask: [is @ a capital or an ordinary city, what is the standing of @ as a seat of government, is @ marked capital or non-capital]
    is: [are capitals, host a national government, serve as the capital]
    is_not: [are non-capitals]
    before: [capital]
  founded:
    headings: [Founded, year_founded, Est., inception]
    values: year 1050 1965
    called: [founding year, year founded]
    ask: [when was @ established, how far back does @ go, when was @ first settled]
    is: ["were founded ~", "were established ~", "were first settled ~"]
    more: ["were settled later than #"]
    less: ["go back further than #"]
    most: [newest, most recently founded]
    least: [oldest, most ancient]
  mayor:
    headings: [Mayor, mayor_name, City Leader, headOfGovt]
    values: person
    called: [mayor, city leader]
    ask: [who runs @, who is in charge of @, who heads city hall in @]
    is: ["are run by #", "have # as mayor"]
    is_not: [have no mayor listed]
  transit:
    headings: [Public Transport, transit_modes, Transit, pt_modes]
    values: [Subway=underground, Tram=streetcar, Bus, Ferry, Commuter Rail, Cable Car, Monorail, Bike Share]
    many: true
    called: [public transport, transit options, transport modes]
    ask: [how do you get around @, what can I ride in @, how do locals travel in @ without a car]
    is: ["have a # system", "are served by #", "run a # network"]
absent:
  - who is the deputy mayor of @
  - who was the previous mayor of @
  - what is the projected population of @ for 2050
  - how many people live in the old town of @
  - what did @ use to be called
  - how much is a subway ticket in @
  - which river runs through @
  - what is the airport code of @
  - how much rain does @ get
  - what is @ twinned with
  - which city has the most tourists
  - what is the average rent
questions:
  - "{name}, {country} elevation | list elevation"
  - "Setting up a call with the {name} office - what tz are they on? | list timezone"
  - "who's running city hall in {name} these days | list mayor"
  - "{mayor} is mayor of what | list name"
  - "If you include the suburbs, how many live in {name}? | list metro"
  - "what's the {capital yes: capital} of {country} | list name"
  - "need the lng for geoname {geoid} | list lon"
  - "{name} is in which country again | list country"
  - "the {name} that's on {timezone}, when was it founded | list founded"
  - "cities with {transit} in {continent} | list name"
  - "Show me everything we've got for {country}, city names only | list name"
  - "mayors of {continent: European} {capital yes: capitals} | list mayor"
  - "place names having {name contains} in them | list name"
  - "I want to ride a {transit} or a {or transit}. Where can I go? | list name"
  - "latitudes for the towns on {timezone} pls | list lat"
  - "{country} has how many cities in here | count"
  - "how many {capital yes: capitals} run a {transit: tram} | count"
  - "number of places above {elevation >} m | count"
  - "Count towns on {timezone} founded before {founded <}. | count"
  - "big ones, metro over {metro >}: how many of those in {continent}? | count"
  - "how many rows is this gazetteer | count"
  - "cities sharing the name {name}, how many are there | count"
  - "qty of {continent} cities w/ {transit} and {population >=}+ residents | count"
  - "what lies north of latitude {lat >} | list name"
  - "mid-size towns, say {population >=}-{population <=} inside city limits, in {country} | list name"
  - "{name} vs {or name}: which is further south | bottom name by lat"
  - "Which was settled first, {name} or {or name}? | bottom name by founded"
  - "altitude no higher than {elevation <=} m and established after {founded >} | list name"
  - "cities over {population >} residents that are not {capital no: capitals} | list name"
  - "Where in {country} are we lacking the {mayor empty: mayor}? | list name"
  - "how many places have no {transit !=} | count"
  - "leave out {country !=} and list the rest of {continent} | list name"
  - "how many towns keep a time other than {timezone !=} | count"
  - "highest-altitude {capital yes: capital} | top name by elevation"
  - "rank the {top} largest agglomerations in {continent} | top name by metro"
  - "what country shows up most often | top country by count"
  - "In which country is the westernmost city? | bottom country by lon"
  - "{nth} oldest town in {country} | bottom name by founded"
  - "On which continent do cities sit highest on average? | top continent by average elevation"
  - "residents of all {country} cities combined, city proper | sum population"
  - "how many time zones does {country} span | distinct timezone"
  - "mean metro size for cities that have a {transit: subway} | average metro"
  - "what's the earliest founding year on the sheet | min founded"
  - "median altitude, {continent} | median elevation"
  - "can you take a {transit} in {name} | yesno"
  - "Does {country} have any city higher than {elevation >} metres? | yesno"
  - "{name} is on {timezone}, right? | yesno"
  - "what fraction of the cities are in {continent} | share"
  - "how far is it from {name} to {or name} | cannot"
  - "crime rate {name} | missing"
