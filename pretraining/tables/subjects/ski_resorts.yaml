tables: [ski_resorts, resorts, ski areas, European_Ski_Resorts, winter_guide_2025]
rows: [resort/resorts, ski resort/ski resorts, ski area/ski areas, destination/destinations, place/places]
columns:
  resort:
    headings: [Resort, resort_name, Ski Area, Name, ResortName]
    values: [Zermatt, Verbier, Val Thorens, Chamonix, St. Anton, Kitzbühel, Ischgl, Saalbach, Cortina, Livigno, Whistler, Vail, Aspen Snowmass, Park City, Jackson Hole, Niseko, Hakuba, Bansko, Hemsedal, Levi, Tignes, Les Arcs, La Plagne, Davos, Laax, Mayrhofen, Sölden, Baqueira, Lake Louise, Killington]
    called: [name, resort name, ski area name]
  country:
    headings: [Country, country_name, Nation, Ctry]
    values: [France=French, Austria=Austrian, Switzerland=Swiss, Italy=Italian, United States=USA=American, Canada=Canadian, Japan=Japanese, Norway=Norwegian, Bulgaria=Bulgarian, Andorra]
    before: true
    called: [country, nation, home country]
    ask: [where is @, which country is @ in, what nation does @ belong to, where in the world is @]
    is: ["are in #", "lie in #", "are located in #"]
  airport:
    headings: [Nearest Airport, airport, gateway_airport, Fly To]
    values: [Geneva, Innsbruck, Zurich, Salzburg, Turin, Denver, Vancouver, Sapporo, Grenoble, Munich]
    called: [airport, nearest airport, gateway]
    ask: [where do I fly to for @, where do you land for @, which airport serves @, how do I get to @ by plane]
    is: ["are reached from #", "are served by # airport", "are closest to # airport"]
  iata:
    headings: [IATA, airport_code, Airport Code, iataCode]
    values: [GVA, INN, ZRH, SZG, TRN, DEN, YVR, CTS, GNB, MUC]
    belongs: airport
    called: [airport code, IATA code, flight code]
    ask: [what code do I book flights to for @, which letters stand for the airport at @, what is the airport for @ abbreviated to, what code goes on my bag tag for @]
    is: ["use the airport code #", "have # as their flight code", "are served by the airport coded #"]
  base:
    headings: [Base Elevation, LowestPoint, base_m, Village Alt (m), min.altitude]
    values: number 450 2300 m
    called: [base elevation, village altitude, bottom height, lowest point]
    ask: [how high is the village at @, how high is the bottom of @, what altitude does @ start at, how low does @ go]
    is: ["start at ~", "have a village at ~", "have their bottom station at ~"]
    more: ["have a higher village than #"]
    less: ["start lower than #"]
    most: [=have the highest village]
    least: [=have the lowest village, =start lowest]
  summit:
    headings: [Summit Elevation, HighestPoint, summit_m, Top Alt (m), max.altitude]
    values: number 1400 3900 m
    called: [summit elevation, top altitude, peak height, highest point]
    ask: [how high is the top of @, how high does @ go, how far up can you ski at @, what altitude does @ reach]
    is: ["go up to ~", "top out at ~", "have a peak of ~"]
    more: ["go higher than #"]
    less: ["top out lower than #"]
    most: [=go the highest, =have the highest peak]
    least: [=have the lowest peak]
  pistes:
    headings: [Total Slopes (km), TotalSlope, piste_km, Pistes, skiableKm]
    values: number 15 600 km
    called: [total slopes, piste length, size, total terrain]
    ask: [how big is @, how much skiing is there at @, how many km can you ski at @, how large is the area at @]
    is: ["have ~ of pistes", "offer ~ of skiing", "cover ~ in all"]
    more: ["are bigger than #", "have more skiing than #"]
    less: ["are smaller than #"]
    most: [biggest, largest, =have the most skiing]
    least: [smallest]
    total: [how much skiing do * offer together]
  easy:
    headings: [Beginner Runs, easy_runs, Green/Blue Runs, nBeginner]
    values: number 2 90
    called: [beginner runs, easy runs, gentle slopes, blue runs]
    ask: [how many easy runs does @ have, how much is there for learners at @, how many gentle slopes are at @, how many runs at @ suit a novice]
    is: ["have ~ easy runs", "offer ~ slopes for learners", "have ~ gentle slopes"]
    more: ["have more easy runs than #"]
    less: ["have fewer gentle slopes than #"]
    most: [=have the most for learners, =have the most easy runs]
    least: [=have the fewest easy runs]
    total: [how many easy runs do * have in all]
  hard:
    headings: [Expert Runs, difficult_runs, Black Runs, nAdvanced]
    values: number 0 60
    called: [expert runs, black runs, hard runs, difficult slopes]
    ask: [how many blacks does @ have, how much is there for experts at @, how many tough slopes are at @, how many hard runs has @ got]
    is: ["have ~ blacks", "offer ~ hard runs", "have ~ tough slopes"]
    more: ["have more blacks than #"]
    less: ["have fewer hard runs than #"]
    most: [=have the most for experts, =have the most blacks]
    least: [=have the fewest hard runs]
    total: [how many blacks are there across *]
  lifts:
    headings: [Lifts, TotalLifts, lift_count, No. of lifts]
    values: number 3 170
    called: [lifts, lift count, number of lifts]
    ask: [how many lifts does @ run, how many ways up the hill does @ have, how many chairs and gondolas are at @, how big is the lift system at @]
    is: ["run ~ lifts", "operate ~ lifts", "have ~ chairs and gondolas"]
    more: ["run more lifts than #"]
    less: ["run fewer lifts than #"]
    most: [=run the most lifts]
    least: [=run the fewest lifts]
    total: [how many lifts do * operate in all]
  adult:
    headings: [Adult Day Pass, DayPassPriceAdult, price_adult_eur, Adult (€)]
    values: number 25 190 €
    called: [adult price, adult ticket, adult day pass, full fare]
    ask: [how much is a day at @, what does @ charge adults, what does a grown-up pay at @, what does it cost to ski @]
    is: ["charge adults ~", "cost ~ for a grown-up", "sell an adult ticket for ~"]
    more: ["charge adults more than #"]
    less: ["are cheaper for adults than #"]
    most: [most expensive, =charge adults the most]
    least: [cheapest, =charge adults the least]
  child:
    headings: [Child Day Pass, DayPassPriceChild, price_child_eur, Junior (€)]
    values: number 10 95 €
    called: [child price, kids' ticket, junior pass, child fare]
    ask: [what do kids pay at @, how much is @ for children, what does @ charge for a youngster, what would my little boy's ticket cost at @]
    is: ["charge kids ~", "cost ~ for a child", "sell a junior ticket for ~"]
    more: ["charge kids more than #"]
    less: ["are cheaper for children than #"]
    most: [=charge kids the most]
    least: [=are cheapest for children]
  opens:
    headings: [Season Start, opening_date, Opens, seasonFrom]
    values: date 2024 2024
    called: [opening date, season start, first day]
    ask: [when does @ open, when does the season begin at @, from when can I ski at @, when do the lifts start at @]
    is: ["open ~", "start the season ~", "get going ~"]
    more: ["open later than #"]
    less: ["open earlier than #"]
    most: [=open last]
    least: [=open first, =start the season earliest]
  closes:
    headings: [Season End, closing_date, Closes, seasonTo]
    values: date 2025 2025
    called: [closing date, season end, last day]
    ask: [when does @ shut, when does the season finish at @, until when can I ski at @, when do the lifts stop at @]
    is: ["shut ~", "finish the season ~", "wrap up ~"]
    more: ["stay open later than #"]
    less: ["shut earlier than #"]
    most: [=stay open latest, =shut last]
    least: [=shut first]
  night:
    headings: [Night Skiing, NightSki, has_night_ski, "Nightskiing?"]
    values: flag
    before: [floodlit]
    called: [night skiing, evening skiing, floodlit slopes]
    is: [offer night skiing, have floodlit slopes, stay open after dark, let you ski in the evening]
  passes:
    headings: [Pass Affiliation, season_passes, Passes Accepted, multiPass]
    values: [Epic, Ikon, Indy, Magic Pass, Mountain Collective, Snow Card Tirol, Dolomiti Superski]
    many: true
    called: [passes accepted, pass affiliation, pass schemes]
    ask: [which season tickets work at @, what passes does @ take, which schemes is @ part of, what cards are valid at @]
    is: ["accept #", "are covered by #", "are on the # scheme", "take the # card"]
    is_not: [are independent of any pass]
absent:
  - what do seniors pay at @
  - how many red runs does @ have
  - how long is the longest run at @
  - how long is the transfer to @
  - how much is ski hire at @
  - how much snow does @ get
  - does @ have a terrain park
  - how many hotels are in @
  - which resort gets the most visitors
  - who owns @
questions:
  - "how many lifts at {resort} | list lifts"
  - "{resort} kids ticket | list child"
  - "We're thinking of going at Easter. When does {resort} shut? | list closes"
  - "how high up is the village in {resort} | list base"
  - "where should I fly into for {resort} | list airport"
  - "what do they charge grown ups at {resort} | list adult"
  - "how many blacks has {resort} | list hard"
  - "{iata} is which airport | list airport"
  - "{country: Swiss} places with {night yes: floodlit slopes} | list resort"
  - "where can I use my {passes} | list resort"
  - "landing at {airport}, what are my options | list resort"
  - "Which ski areas take both {passes} and {passes}? | list resort"
  - "show opening dates for {country} | list opens"
  - "which destinations get going in {opens monthname} | list resort"
  - "how many resorts in {country} | count"
  - "how many let you {night yes: ski after dark} | count"
  - "{passes} resorts in {country} - how many | count"
  - "count the places reached from {airport} or {or airport} | count"
  - "How many ski areas run more than {lifts >} lifts? | count"
  - "number of {country: Austrian} resorts finishing in {closes monthname} | count"
  - "how many are on some {passes filled: pass scheme} | count"
  - "resort tally country by country | each country by count"
  - "adults under €{adult <}, kids under €{child <}, at least {easy >=} easy runs | list resort"
  - "which go above {summit >} m at the top | list resort"
  - "somewhere with {pistes >=} to {pistes <=} km of skiing | list resort"
  - "how much bigger is {resort} than {or resort} | difference pistes"
  - "biggest area that isn't in {country !=} | top resort by pistes"
  - "which near {airport} don't do {night no: night skiing} | list resort"
  - "places with no {child empty: child price} listed | list resort"
  - "how many won't accept {passes !=} | count"
  - "skip {country !=} and {country !=}, what's left | list resort"
  - "cheapest {country: French} resort for an adult | bottom resort by adult"
  - "what's the lowest adult price in {country} | min adult"
  - "who stays open the latest | top resort by closes"
  - "{top} best for learners, going by easy runs | top resort by easy"
  - "Which country is dearest on average for children? | top country by average child"
  - "which has the higher peak {resort} or {or resort} | top resort by summit"
  - "how many km of piste does {passes} get me in total | sum pistes"
  - "average village altitude, {country} | average base"
  - "how many countries does {passes} cover | distinct country"
  - "add up the lifts in {country} | sum lifts"
  - "can you {night yes: ski at night} in {resort} | yesno"
  - "is {resort} on {passes} | yesno"
  - "is there anywhere in {country} with a village above {base >} m? | yesno"
  - "why is {resort} so pricey | cannot"
