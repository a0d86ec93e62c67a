tables: [stations, Subway Stations, tube_stations, metro_ridership, rapid transit stops]
rows: [station/stations, stop/stops, metro station/metro stations, subway stop/subway stops]
columns:
  name:
    headings: [Station, Station Name, stop_name, STN_NAME, stationName]
    values: [Baker Street, Bank, Angel, Canary Wharf, Holborn, Pimlico, Bastille, Pigalle, Opera, Alexanderplatz, Union Square, Fulton Street, Astor Place, Dupont Circle, Foggy Bottom, Embarcadero, Harvard, Kenmore, Spadina, Lavapies, Termini, Shibuya, Ueno, Slussen, Karlsplatz, Syntagma, Taksim, Town Hall, Riverside, Olympic Park]
    called: [name, station name, stop name]
  code:
    headings: [Station Code, stop_id, NLC, STN_CD]
    values: code AB99
    called: [station code, stop id, code]
    ask: [what is @ coded as, what's the short form for @, how does @ appear in the timetable feed, which id does @ go by]
    is: ["have the code #", "go by the id #", "are coded #"]
  lines:
    headings: [Lines, "Line(s)", daytime_routes, Served By, routeNames]
    values: [Red, Blue, Green, Yellow, Orange, Purple, Circle, Northern, Jubilee, Airport Express]
    many: true
    called: [lines, routes, services]
    ask: [which trains stop at @, what can I catch from @, what runs through @, what can I change to at @]
    is: ["are on the # line", "are served by the #", "get # trains"]
    before: true
  borough:
    headings: [Borough, Local Authority, district, Arrondissement, boroName]
    values: [Camden, Westminster, Brooklyn, Queens, Southwark, Mitte, Hackney, Old Town, Harbourside, Northfield, Lambeth]
    called: [borough, district, area, neighbourhood]
    ask: [where is @, what part of town is @ in, which area does @ serve, which council is @ under]
    is: ["are in #", "serve #", "lie in #"]
    before: true
  borough_people:
    headings: [Borough Population, district_pop, Area Residents, BORO_POP]
    values: number 40000 2600000
    belongs: borough
    called: [borough population, district population, local residents]
    ask: [how many people live in the borough of @, how populous is the district around @, how many residents has the area of @ got, how many live in the same borough as @]
    is: ["are in a borough of ~ people", "serve a district with ~ residents", "lie in an area with ~ inhabitants"]
    more: ["are in a more populous borough than #"]
    less: ["are in a less populous borough than #"]
    most: [=are in the most populous borough]
    least: [=are in the least populous borough]
  zone:
    headings: [Zone, Fare Zone, zone_id, tariffZone]
    values: number 1 7
    called: [zone, fare zone, ticket zone]
    ask: [which fare band is @ in, what travelcard do I need for @, which ticket ring is @ in, what zone does @ count as]
    is: ["are in zone #", "fall in fare band #", "have a zone of ~"]
    more: ["are in a higher zone than #"]
    less: ["are in a lower zone than #"]
    most: [=are in the outermost zone]
    least: [=are in the innermost zone]
  structure:
    headings: [Structure, station_type, Layout, Grade]
    values: [Underground=below ground, Elevated=raised, At Grade=street level, Open Cut=trench, Embankment]
    called: [structure, layout, station type]
    ask: [is @ above or below ground, how is @ built, what kind of station is @, is @ in a tunnel or in the open]
    is: ["are #", "were built #", "have the # layout"]
    before: true
  opened:
    headings: [Opened, Opening Date, date_opened, OPEN_DT]
    values: date 1900 2024
    called: [opening date, first day of service, date opened]
    ask: [when did @ open, when did trains first stop at @, how long has @ been there, when did @ come into service]
    is: ["opened/open ~", "came/come into service ~", "got/get their first trains ~"]
    more: ["are newer than #", "opened/open later than #"]
    less: ["are older than #"]
    most: [newest, =opened/open last]
    least: [oldest, =opened/open first]
  renovated:
    headings: [Last Renovated, refurb_year, Rebuilt, yearModernised]
    values: year 1975 2025
    called: [renovation year, last refurbishment, year rebuilt]
    ask: [when was @ last done up, when did @ get a makeover, when was @ modernised, what year was @ refurbished]
    is: ["were done up ~", "were refurbished ~", "got/get a makeover ~"]
    is_not: [were never refurbished, have not been done up]
    more: ["were done up more recently than #"]
    less: ["were refurbished earlier than #"]
    most: [most recently refurbished]
    least: [=were done up the longest ago]
  weekday:
    headings: [Avg Weekday Ridership, weekday_entries, Weekday Boardings, WKDY_AVG]
    values: number 400 190000
    called: [weekday ridership, weekday passengers, weekday footfall]
    ask: [how busy is @ during the week, how many people use @ on a working day, how many get on at @ midweek, how crowded is @ Monday to Friday]
    is: ["get ~ passengers on a weekday", "see ~ people on a working day", "handle ~ riders midweek"]
    more: ["are busier on weekdays than #"]
    less: ["are quieter during the week than #"]
    most: [=are the busiest on weekdays, =get the biggest crowds midweek]
    least: [=are the quietest during the week]
    total: [how many people use * on a working day altogether]
  weekend:
    headings: [Avg Weekend Ridership, weekend_entries, Weekend Boardings, WKND_AVG]
    values: number 150 120000
    called: [weekend ridership, weekend passengers, weekend footfall]
    ask: [how busy is @ at the weekend, how many people use @ on Saturday and Sunday, how many get on at @ on weekends, how crowded does @ get at weekends]
    is: ["get ~ passengers at the weekend", "see ~ people on Saturday and Sunday", "handle ~ weekend riders"]
    more: ["are busier at weekends than #"]
    less: ["are quieter at the weekend than #"]
    most: [=are the busiest at weekends]
    least: [=are the quietest at the weekend]
    total: [how many people use * at the weekend altogether]
  platforms:
    headings: [Platforms, platform_count, No. of platforms, N_PLAT]
    values: number 1 10
    called: [platforms, number of platforms, platform count]
    ask: [how many platforms has @ got, how many places to board are there at @, how many boarding areas does @ have, what's the platform count at @]
    is: ["have ~ platforms", "were built with ~ platforms", "use ~ platforms"]
    more: ["have more platforms than #"]
    less: ["have fewer platforms than #"]
    most: [=have the most platforms]
    least: [=have the fewest platforms]
    total: [how many platforms do * have between them]
  length:
    headings: [Platform Length (m), platform_len, PLAT_LEN_M, platformLength]
    values: number 60 240 m
    called: [platform length, length, length of the platforms]
    ask: [how long are the platforms at @, how long a train fits at @, how far is it end to end at @, how many metres long is @]
    is: ["have platforms ~ metres long", "fit trains of ~ m", "are ~ metres end to end"]
    more: ["have longer platforms than #"]
    less: ["have shorter platforms than #"]
    most: [=have the longest platforms]
    least: [=have the shortest platforms]
  depth:
    headings: [Depth (m), depth_m, Metres below street, DPTH]
    values: number 0 75 m
    called: [depth, depth below street, metres down]
    ask: [how deep is @, how far down is @, how far below the street is @, how far do you go down at @]
    is: ["are ~ metres deep", "lie ~ m below the street", "are ~ metres down"]
    more: ["are deeper than #"]
    less: ["are shallower than #"]
    most: [deepest, =lie furthest down]
    least: [shallowest]
  accessible:
    headings: [Step-free, ADA, wheelchair_boarding, "Accessible?", isAccessible]
    values: flag
    called: [step-free access, accessibility, wheelchair access]
    ask: [is @ step-free or not, can a wheelchair get into @ or not, is @ accessible or not, can I avoid the stairs at @ or not]
    is: [are step-free, have wheelchair access, are accessible, can take a wheelchair]
    before: [step-free, accessible, wheelchair-friendly]
  former:
    headings: [Former Name, previous_name, Opened As, oldName]
    values: [Post Office, Dover Street, Gasworks, Tram Depot, Corn Exchange, Mill Road, Eastcheap, Cattle Market, North End, Brewery Lane, Racecourse, Docks]
    called: [former name, old name, previous name]
    ask: [what did @ use to be called, what was @ known as before, what name did @ open under, what was @ originally]
    is: ["were once called #", "used/use to be #", "were renamed from #"]
    is_not: [were never renamed]
absent:
  - how wide are the platforms at @
  - how many escalators does @ have
  - when was @ renamed
  - how many people use @ during the morning rush hour
  - how much did the renovation of @ cost
  - when is the last train from @
  - who designed @
  - does @ have toilets
  - which station has the most parking spaces
  - how many staff work at @
questions:
  - "what zone's {name} | list zone"
  - "what can i catch at {name} | list lines"
  - "How many people go through {name} on a working day? | list weekday"
  - "{name} depth | list depth"
  - "My gran calls it {former}. What's it called now? | list name"
  - "when was {name} last done up | list renovated"
  - "how many platforms does {code} have | list platforms"
  - "how many people live in {borough} | list borough_people"
  - "{lines} line stops in {borough} | list name"
  - "where can I change between the {lines} and the {lines} | list name"
  - "I've got a pushchair, so which zone {zone} stations are {accessible yes: step-free}? | list name"
  - "boroughs that the {lines: Circle} runs through | list borough"
  - "show stations that have an {former filled: old name} | list name"
  - "{structure: elevated} or {or structure: street level} ones please | list name"
  - "how many stops on the {lines} line | count"
  - "{borough}: number of stations | count"
  - "how many opened in {opened year} | count"
  - "how many {structure: underground} stations have {accessible yes: wheelchair access} | count"
  - "count stops with {platforms} platforms | count"
  - "in zone {zone}, on the {lines}, how many | count"
  - "how many got a makeover in {renovated} | count"
  - "what % of the network is {structure: below ground} | share"
  - "deeper than {depth >} metres and opened before {opened < year} | list name"
  - "how many see fewer than {weekend <} people at weekends | count"
  - "stations in zones {zone >=} to {zone <=} | list name"
  - "which is busier midweek, {name} or {or name}? | top name by weekday"
  - "which {lines} line stations aren't {accessible no: accessible} | list name"
  - "how many have never had a {renovated empty: refurbishment} | count"
  - "{borough} stops that are not on the {lines !=} | list name"
  - "deepest station outside {borough !=} | top name by depth"
  - "where is the {length empty: platform length} not filled in | list name"
  - "quietest stop at the weekend | bottom name by weekend"
  - "how deep is the deepest one on the {lines} line | max depth"
  - "the {top} oldest stations | bottom name by opened"
  - "which borough has the fewest stops | bottom borough by count"
  - "what's the shortest platform length we have | min length"
  - "which borough moves the most people on weekdays, all its stations together | top borough by sum weekday"
  - "total weekend footfall in zone {zone} | sum weekend"
  - "how long are platforms on the {lines} line on average | average length"
  - "how many boroughs have a {accessible yes: step-free} station | distinct borough"
  - "stations per structure type | each structure by count"
  - "does the {lines} stop at {name} | yesno"
  - "can I get a {accessible yes: wheelchair} into {name}? | yesno"
  - "is there anything {structure: elevated} in {borough} | yesno"
  - "why is {name} so deep | cannot"
