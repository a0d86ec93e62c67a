tables: [departures, train_log, Departure Board, rail punctuality, station_departures]
rows: [train/trains, departure/departures, service/services]
events: true
columns:
  date:
    headings: [Date, Service Date, run_date, OP_DAY]
    values: date 2023 2025
    called: [date, day, service date]
    ask: [what day did @ run, on which day was @, which day does @ belong to]
    is: ["ran/run ~", "left/leave ~"]
    more: ["ran/run on a later day than #"]
    less: ["ran/run on an earlier day than #"]
    most: [most recent]
    least: [=ran/run on the earliest date]
  time:
    headings: [Scheduled, Dep Time, sched_dep, STD, Timetabled]
    values: ["05:52", "06:15", "07:04", "07:38", "08:10", "09:27", "11:45", "13:02", "15:30", "16:48", "17:15", "18:06", "20:33", "23:10"]
    called: [departure time, scheduled time, time]
    ask: [what time does @ go, what time is @ meant to leave, what does the timetable say for @]
    is: ["are timetabled at #", "leave at #", "are due out at #"]
    before: true
  headcode:
    headings: [Train No, Headcode, train_id, svcCode]
    values: code 9A99
    called: [train number, headcode]
    ask: [what number does @ run under, how do signallers identify @, what's the code of @]
    is: ["run as #", "have the headcode #"]
  station:
    headings: [Station, From, dep_station, Origin]
    values: [Central, Kings Cross, Leeds, York, Bristol Temple Meads, Crewe, Reading, Edinburgh Waverley, Airport Parkway, Preston]
    called: [departure station, origin, starting point]
    ask: [where does @ start, where do I catch @, where did @ set off from]
    is: ["leave from #", "start at #", "pull out of #"]
    twin: dest
    either: ["start or finish at #", "run to or from #"]
  dest:
    headings: [Destination, To, terminus, finalStop]
    values: [Central, Kings Cross, Leeds, York, Bristol Temple Meads, Crewe, Reading, Edinburgh Waverley, Airport Parkway, Preston]
    called: [destination, terminus, final stop]
    ask: [where does @ terminate, where is @ bound, what's the end of the line for @]
    is: ["terminate at #", "are bound for #", "go to #"]
  stops:
    headings: [Calling At, Stops, via_stations, callingPoints]
    values: [Stevenage, Doncaster, Peterborough, Swindon, Darlington, Wigan, Stafford, Didcot Parkway, Newark, Berwick]
    many: true
    called: [calling points, stops, intermediate stations]
    ask: [where does @ stop on the way, where can I get off @ en route, which places does @ pass through]
    is: ["call at #", "stop at #", "go via #"]
    is_not: [run non-stop]
  operator:
    headings: [Operator, TOC, train_company, Run By]
    values: [Northern, LNER, CrossCountry, Great Western=GWR, Avanti, ScotRail, TransPennine]
    called: [operator, train company]
    ask: [who runs @, whose train is @, which firm is behind @]
    is: ["are run by #", "are operated by #"]
    before: true
  kind:
    headings: [Service Type, Category, train_class, CAT]
    values: [Intercity, Regional, Express=fast, Stopping=slow=local, Sleeper=night train, Charter]
    called: [service type, category]
    ask: [is @ a fast or a slow one, what sort of service is @, how is @ branded]
    is: ["are # services", "run as #"]
    before: true
  platform:
    headings: [Platform, Plat, track, PLT_NO]
    values: ["1", "2", "3", "4", "5", "6a", "6b", "7", "9", "12"]
    called: [platform, track]
    ask: [where do I stand for @, where in the station does @ board, which side of the station do I need for @]
    is: ["go from platform #", "use platform #"]
    is_not: [have no platform yet]
  delay:
    headings: [Delay (min), Mins Late, delay_minutes, LATENESS]
    values: number 0 95
    called: [delay, lateness, minutes late]
    ask: [how late was @, how far behind was @ running, how long was @ held up]
    is: ["were ~ minutes late", "ran/run ~ minutes behind"]
    more: ["were more delayed than #"]
    less: ["were more punctual than #"]
    most: [most delayed, =ran/run furthest behind]
    least: [most punctual]
    total: [how many minutes did * lose, how much delay did * rack up]
  cause:
    headings: [Delay Reason, Cause, delay_cause, RSN]
    values: [Signal failure=signalling, Crew shortage=no driver, Leaves on the line=leaves, Trespasser, Train fault=breakdown, Engineering works, Flooding, Late inbound train]
    called: [delay reason, cause]
    ask: [what held up @, what was blamed for @, what excuse was given for @]
    is: ["were held up by #", "were hit by #"]
    is_not: [have no reason recorded]
  coaches:
    headings: [Coaches, Cars, formation_len, nCarriages]
    values: number 2 12
    called: [number of coaches, carriages, train length]
    ask: [how many carriages has @ got, what is @ formed of, how many cars make up @]
    is: ["have ~ coaches", "are formed of ~ carriages"]
    more: ["have more carriages than #"]
    less: ["have fewer coaches than #"]
    most: [=have the most carriages]
    least: [=have the fewest coaches]
  boarded:
    headings: [Boardings, Passengers, pax_on, Load]
    values: number 4 780
    called: [boardings, passenger count]
    ask: [how many people got on @, how busy was @, how many travelled on @]
    is: ["carried/carry ~ people", "had/have ~ passengers"]
    more: ["were busier than #"]
    less: ["were quieter than #"]
    most: [busiest, most crowded]
    least: [quietest]
    total: [how many people rode on *, how many passengers boarded *]
  cancelled:
    headings: [Cancelled, is_cancelled, CANC, "Cancelled?"]
    values: flag
    called: [cancellation flag, cancellation status]
    ask: [did @ run or was it pulled, is @ on or off, was @ scrapped or not]
    is: [were cancelled, were called off]
    is_not: [went/go ahead]
    before: [cancelled]
absent:
  - what time does @ get in
  - which platform does @ arrive at
  - how many seats are there on @
  - how many people got off @
  - what platform was @ originally planned for
  - how many first class passengers did we carry
  - how much is a ticket for @
  - who was driving @
  - is there a buffet car on @
  - what's the top speed reached
  - how many bikes were carried
  - how many miles does @ cover
questions:
  - "which platform for the {time} to {dest} | list platform"
  - "my train was the {time} from {station} on {date day}, how late was it officially | list delay"
  - "where does {headcode} end up | list dest"
  - "What reason was given for {headcode} on {date day}? | list cause"
  - "stops on the {kind} to {dest} | list stops"
  - "who runs the {time} | list operator"
  - "{headcode} how many coaches | list coaches"
  - "what's that on platform {platform} at {time}, where's it going | list dest"
  - "how many got on {headcode} | list boarded"
  - "times {station} to {dest} | list time"
  - "I need to get off at {stops}. Which departure times work? | list time"
  - "headcodes of all {cancelled yes: cancellations} on {date day} | list headcode"
  - "on which days did {cause: flooding} cause trouble | list date"
  - "where do the {kind: sleepers} go | list dest"
  - "train companies starting or finishing at {station either} | list operator"
  - "how many trains did {operator} {cancelled yes: cancel} in {date month} | count"
  - "departures off platform {platform}, count | count"
  - "How many times was {cause} to blame? | count"
  - "how many {kind: fast} trains call at {stops} | count"
  - "how many services left {station} on {date day} | count"
  - "number of trains for {dest} or {or dest} | count"
  - "how many ran exactly {delay} min late | count"
  - "{operator} {kind} total trains | count"
  - "delay repay - train numbers {delay >=}+ mins late | list headcode"
  - "short formed, fewer than {coaches <} cars, with over {boarded >} on board: which trains | list headcode"
  - "how many were {delay >=} to {delay <=} minutes behind | count"
  - "was {operator} or {or operator} later on average | top operator by average delay"
  - "what's gone wrong since {date >= day}, list the causes | list cause"
  - "late by more than {delay >} but no {cause empty: reason} entered - headcodes | list headcode"
  - "how many to {dest} were not {cancelled no: cancelled} | count"
  - "times from {station} that aren't {operator !=} | list time"
  - "delay minutes in total, excluding {cause !=} | sum delay"
  - "how many haven't been given a {platform empty: platform} | count"
  - "main cause of delays by number of trains | top cause by count"
  - "what time is the most packed train out of {station} | top time by boarded"
  - "which operator {cancelled yes: cancels} most | top operator by count"
  - "{top} worst days for total delay minutes | top date by sum delay"
  - "least used platform at {station} | bottom platform by count"
  - "Where was the most delayed train of {date month} heading? | top dest by delay"
  - "how late is the {time} usually, on average | average delay"
  - "footfall: boardings at {station} in {date year} | sum boarded"
  - "record delay on {operator} | max delay"
  - "how many platforms does {operator} use | distinct platform"
  - "when did we last have a {cause: trespasser} | max date"
  - "does the {time} to {dest} stop at {stops} | yesno"
  - "Was {headcode} {cancelled yes: cancelled} on {date day}? | yesno"
  - "is there a {kind} from {station} | yesno"
  - "punctuality: proportion less than {delay <} minutes late | share"
  - "minutes lost per cause | each cause by sum delay"
  - "when's the next train to {dest} | cannot"
