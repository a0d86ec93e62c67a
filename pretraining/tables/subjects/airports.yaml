tables: [airports, busiest_airports, Airport Traffic 2023, aerodromes, airport-codes]
rows: [airport/airports, airfield/airfields, aerodrome/aerodromes, facility/facilities]
columns:
  name:
    headings: [Airport, Airport Name, name, ARPT_NAME, facilityName]
    values: [Heathrow, Gatwick, Schiphol, Charles de Gaulle, Changi, Haneda, Narita, "O'Hare", LaGuardia, Logan, Hartsfield-Jackson, Pearson, Barajas, Fiumicino, Kastrup, Arlanda, Gardermoen, Incheon, Suvarnabhumi, Kingsford Smith, Tullamarine, Guarulhos, El Dorado, Jomo Kenyatta, Ben Gurion, Hamad, Keflavik, Dulles, Stansted, Malpensa]
    called: [name, airport name, airport]
  iata:
    headings: [IATA, iata_code, Code (IATA), IATACode]
    values: code ABC
    called: [IATA code, airport code, short code]
    ask: [what letters go on a bag tag for @, what is @ abbreviated to, how does @ appear on a boarding pass, what do I type to book a flight to @]
    is: ["have the code #", "go by #", "show as # on bag tags"]
  icao:
    headings: [ICAO, icao_code, gps_code, ICAO Ident]
    values: code ABCD
    called: [ICAO code, ICAO identifier, flight plan code]
    ask: [what do pilots file for @, how is @ written in a flight plan, what identifier do controllers use for @, what's the ICAO for @]
    is: ["have the ICAO code #", "are filed as # by pilots", "appear as # in flight plans"]
  city:
    headings: [City, municipality, City Served, servedCity, CITY_NM]
    values: city
    called: [city, town, city served]
    ask: [which city does @ serve, what town is @ near, what city do I land in at @, which town is @ for]
    is: ["serve #", "are near #", "are in #", "are just outside #"]
    before: true
  country:
    headings: [Country, country_name, CTRY, Nation]
    values: country
    called: [country, nation, home country]
    ask: [which country is @ in, what nation does @ belong to, where in the world is @, whose territory is @ on]
    is: ["are in #", "are located in #", "lie in #"]
    before: true
  kind:
    headings: [Type, airport_type, Category, FAC_TYPE]
    values: [Large Hub=major hub, Medium Hub, Regional, Air Base=military base, Heliport, Seaplane Base, Airstrip]
    called: [type, category, class]
    ask: [what kind of airport is @, what is @ classed as, what sort of place is @, which category does @ fall in]
    is: ["are classed as #", "count as a #", "are of the # type"]
    before: true
  operator:
    headings: [Operator, operated_by, Managing Company, OPR]
    values: company
    called: [operator, operating company, management company]
    ask: [who runs @, who manages @, which firm is in charge of @, who looks after @]
    is: ["are run by #", "are managed by #", "are operated by #"]
  operator_base:
    headings: [Operator HQ, operator_city, Operator Head Office, OPR_HQ]
    values: city
    belongs: operator
    called: [operator headquarters, "operator's head office", operator HQ]
    ask: [where is the firm that runs @ based, where does the operator of @ have its offices, where is the company behind @ headquartered, which city is the manager of @ from]
    is: ["are run by a firm based in #", "have an operator headquartered in #", "are managed from offices in #"]
  domestic:
    headings: [Domestic Passengers, dom_pax, Passengers.Domestic, domesticPassengers]
    values: number 20000 62000000
    called: [domestic passengers, domestic traffic, internal travellers]
    ask: [how many people fly within the country from @, how many domestic travellers use @, how busy is @ with internal flights, how many take home flights at @]
    is: ["handle ~ domestic passengers", "see ~ travellers on internal flights", "get ~ domestic flyers"]
    more: ["are busier domestically than #"]
    less: ["have less domestic traffic than #"]
    most: [=are the busiest for internal flights, =handle the most domestic travellers]
    least: [=have the least domestic traffic]
    total: [how many people fly domestically through *]
  international:
    headings: [International Passengers, intl_pax, Passengers.International, intlPassengers]
    values: number 5000 80000000
    called: [international passengers, international traffic, overseas travellers]
    ask: [how many people fly abroad from @, how many overseas travellers use @, how busy is @ with foreign flights, how many cross a border through @]
    is: ["handle ~ international passengers", "send ~ people abroad", "see ~ overseas travellers"]
    more: ["send more people abroad than #"]
    less: ["have less international traffic than #"]
    most: [=send the most people abroad, =are the busiest internationally]
    least: [=see the fewest overseas travellers]
    total: [how many people fly abroad through *]
  runways:
    headings: [Runways, runway_count, No. of Runways, N_RWY]
    values: number 1 8
    called: [runways, number of runways, runway count]
    ask: [how many runways has @ got, how many strips does @ have, how many landing strips are there at @, what's the number of strips at @]
    is: ["have ~ runways", "use ~ landing strips", "operate ~ runways"]
    more: ["have more runways than #"]
    less: ["have fewer runways than #"]
    most: [=have the most runways]
    least: [=have the fewest landing strips]
    total: [how many runways do * have between them]
  length:
    headings: [Runway Length (m), length_m, Longest Runway, RWY_LEN]
    values: number 600 5500 m
    called: [runway length, length, length of the runway]
    ask: [how long is the runway at @, how long is the main strip at @, how much room is there to take off at @, how far does the tarmac run at @]
    is: ["have a runway ~ metres long", "have a strip of ~ m in length", "offer a takeoff run of ~ metres"]
    more: ["have a longer runway than #"]
    less: ["have a shorter runway than #"]
    most: [=have the longest runway]
    least: [=have the shortest runway]
  width:
    headings: [Runway Width (m), width_m, RWY_WID, runwayWidth]
    values: number 18 80 m
    called: [runway width, width, breadth of the runway]
    ask: [how wide is the runway at @, how broad is the strip at @, how narrow is the runway at @, how many metres across is the runway at @]
    is: ["have a runway ~ metres wide", "have a strip ~ m across", "have a runway ~ metres broad"]
    more: ["have a wider runway than #"]
    less: ["have a narrower runway than #"]
    most: [=have the widest runway]
    least: [=have the narrowest runway]
  elevation:
    headings: [Elevation (ft), elevation_ft, alt, ELEV, Height above sea level]
    values: number 3 13000 ft
    called: [elevation, altitude, height]
    ask: [how high up is @, how far above sea level is @, what height does @ sit at, how high is @]
    is: ["sit ~ feet up", "are ~ ft above sea level", "lie at ~ feet"]
    more: ["are higher up than #"]
    less: ["lie lower than #"]
    most: [highest, =sit highest above sea level]
    least: [lowest lying]
  opened:
    headings: [Opened, year_opened, Activation Year, inServiceSince]
    values: year 1919 2020
    called: [opening year, year opened, first year]
    ask: [when did @ open, how long has @ been around, when did flights start at @, what year does @ date from]
    is: ["opened/open ~", "started/start operating ~", "came/come into use ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, =opened/open last]
    least: [oldest, =opened/open first]
  rail:
    headings: [Rail Link, has_train, "Train Station?", RAIL_ACCESS]
    values: flag
    called: [rail link, train connection, rail access]
    ask: [can you get to @ by train or not, is @ on the railway or not, does @ have a station or not, do trains run to @ or not]
    is: [have a rail link, can be reached by train, have a train station]
    before: [rail-connected]
absent:
  - how many terminals does @ have
  - what is the runway at @ made of
  - how many transit passengers does @ handle
  - how far is @ from the city centre
  - when was @ last expanded
  - how much cargo goes through @
  - what time zone is @ in
  - which airlines fly from @
  - how much is parking at @
  - which airport has the worst delays
questions:
  - "{iata} is which airport | list name"
  - "IATA for {name} | list iata"
  - "I'm filing a flight plan, what's the ICAO of {iata}? | list icao"
  - "how many runways at {name} | list runways"
  - "how high up is the {city} airport | list elevation"
  - "who runs {name} these days | list operator"
  - "how many people fly abroad from {name}? | list international"
  - "where's {operator} headquartered | list operator_base"
  - "{kind: heliports} in {country} | list name"
  - "which cities have an airport you can {rail yes: reach by train} | list city"
  - "name everything {operator} manages | list name"
  - "flying to {city} or {or city}, where can I land | list name"
  - "countries with a {kind: seaplane base} | list country"
  - "airports whose IATA code starts with {iata starts} | list name"
  - "how many airports does {country} have | count"
  - "how many {kind: airstrips} | count"
  - "number of airfields with exactly {runways} runways | count"
  - "{kind: major hubs} with a {rail yes: rail link}, how many | count"
  - "how many opened in {opened} | count"
  - "count {operator}'s sites in {country} | count"
  - "For a slide: how many serve {city}? | count"
  - "percentage that are {kind: regional} | share"
  - "We need a runway at least {length >=} m long and {width >=} m wide. Options? | list name"
  - "below {elevation <} ft and older than {opened <}, which | list name"
  - "how many handle between {domestic >=} and {domestic <=} domestic travellers | count"
  - "how much longer is the runway at {name} than at {or name} | difference length"
  - "which {country} airports have no {rail no: train station} | list name"
  - "fields with no {iata empty: IATA code} | list name"
  - "how many aren't {kind !=: air bases} | count"
  - "busiest for overseas travellers outside {country !=} | top name by international"
  - "in {country} but not run by {operator !=} | list name"
  - "how long is the longest runway | max length"
  - "which has the narrowest runway | bottom name by width"
  - "oldest airport, what country is it in | bottom country by opened"
  - "top {top} for internal flights by passengers | top name by domestic"
  - "which company runs the most airports | top operator by count"
  - "{nth} highest above sea level | top name by elevation"
  - "how many people fly domestically in {country} all told | sum domestic"
  - "average runway length of {kind: medium hubs} | average length"
  - "in how many countries does {operator} operate | distinct country"
  - "international passengers summed by country | each country by sum international"
  - "can I get a {rail yes: train} from {name} | yesno"
  - "is {name} in {country} | yesno"
  - "does {country} have anything with more than {runways >} runways? | yesno"
  - "why was {name} built so far out | cannot"
