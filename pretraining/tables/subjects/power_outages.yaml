tables: [outages, Grid_Disruptions, power cuts 2023, interruption_log, Major Outage Events]
rows: [outage/outages, power cut/power cuts, blackout/blackouts, interruption/interruptions, event/events]
events: true
columns:
  id:
    headings: [Outage ID, event_id, INCIDENT_REF, Ticket, outageNo]
    values: code OUT-99999
    called: [outage id, incident reference, ticket number]
    ask: [what is @ logged as, what number did @ get, what reference do I quote for @, how is @ filed]
    is: ["have the reference #", "are logged as #", "were given the number #"]
  began:
    headings: [Date Event Began, OUTAGE.START.DATE, start_time, Off Date, outageStart]
    values: date 2018 2025
    called: [start date, outage date, date it began]
    ask: [when did the lights go out in @, when did @ start, when did @ hit, when did the power go off in @]
    is: ["began/begin ~", "started/start ~", "hit/hit ~", "happened/happen ~"]
    more: ["started/start later than #"]
    less: ["began/begin earlier than #"]
    most: [latest, most recent]
    least: [earliest, =began/begin first]
  restored:
    headings: [Date of Restoration, OUTAGE.RESTORATION.DATE, restored_at, On Date, outageEnd]
    values: date 2018 2026
    called: [restoration date, end date, date restored]
    ask: [when did the power come back after @, when was @ fixed, when did @ end, when were the lights back on after @]
    is: ["were fixed ~", "ended/end ~", "were restored ~", "were over ~"]
    is_not: [are still ongoing, have not been fixed]
    more: ["ended/end later than #"]
    less: ["were fixed earlier than #"]
    most: [most recently fixed]
    least: [=were fixed first]
  town:
    headings: [Area Affected, Town, locality, MUNICIPALITY, Geographic Areas]
    values: city
    called: [town, area, locality, place]
    ask: [where was @, which town went dark in @, where did the lights go out in @, what place did @ hit]
    is: ["hit/hit #", "were in #", "left/leave # in the dark", "affected/affect #"]
    before: true
  utility:
    headings: [Utility, Respondent, network_operator, DNO, utilityName]
    values: [Duke Energy, Con Edison=ConEd, Entergy, Xcel Energy, Dominion, National Grid, Hydro One, Northern Powergrid, Ameren, Ausgrid]
    called: [utility, power company, provider, network operator]
    ask: [whose network was @ on, which power company had @, who was responsible for fixing @, who supplies the area of @]
    is: ["were on the # network", "were reported by #", "hit/hit the grid of #"]
    before: true
  hotline:
    headings: [Utility Phone, emergency_line, Hotline, UTIL_TEL]
    values: phone
    belongs: utility
    called: [hotline, emergency number, utility phone number]
    ask: [what number do I ring about @, how do I reach the power company about @, which line should customers call for @, how can I phone someone about @]
    is: ["have the hotline #", "can be reported on #", "list # as the number to ring"]
  cause:
    headings: [Cause, CAUSE.CATEGORY, Event Type, cause_desc, Reason for interruption]
    values: [Storm=severe weather, Lightning=lightning strike, Fallen Tree=tree, Equipment Failure=breakdown, Animal Contact=wildlife, Vandalism=sabotage, Vehicle Collision=car crash, Overload, Wildfire, Ice, Flood=flooding]
    called: [cause, reason, event type]
    ask: [what knocked the power out in @, what was behind @, what set off @, what was @ blamed on]
    is: ["were caused by #", "were down to #", "were blamed on #"]
    is_not: [are unexplained, have no known cause]
    before: true
  equipment:
    headings: [Equipment, failed_asset, Component, ASSET_TYPE]
    values: [Transformer, Overhead Line=power line, Underground Cable=buried cable, Circuit Breaker=breaker, Fuse, Pole, Insulator, Switchgear]
    called: [equipment, component, asset, part]
    ask: [what broke in @, which part failed in @, what had to be repaired after @, what got damaged in @]
    is: ["involved/involve a #", "damaged/damage a #", "took/take out a #"]
  homes:
    headings: [Residential Customers Affected, RES.CUSTOMERS, homes_off, Households Affected, resCustOut]
    values: number 5 240000
    called: [homes affected, households, residential customers]
    ask: [how many homes lost power in @, how many households were cut off by @, how many houses went dark in @, how many families did @ hit]
    is: ["cut/cut off ~ homes", "left/leave ~ households in the dark", "hit/hit ~ houses"]
    more: ["cut/cut off more homes than #"]
    less: ["hit/hit fewer households than #"]
    most: [=cut/cut off the most homes]
    least: [=hit/hit the fewest households]
    total: [how many homes lost power in *]
  firms:
    headings: [Commercial Customers Affected, COM.CUSTOMERS, businesses_off, Businesses Affected, comCustOut]
    values: number 0 18000
    called: [businesses affected, commercial customers, firms]
    ask: [how many businesses lost power in @, how many shops and offices were cut off by @, how many firms went dark in @, how many workplaces did @ hit]
    is: ["cut/cut off ~ businesses", "left/leave ~ firms in the dark", "hit/hit ~ shops and offices"]
    more: ["cut/cut off more businesses than #"]
    less: ["hit/hit fewer firms than #"]
    most: [=cut/cut off the most businesses]
    least: [=hit/hit the fewest firms]
    total: [how many businesses lost power in *]
  hours:
    headings: [Duration (h), OUTAGE.DURATION, actual_hours, Hours Off, durationHrs]
    values: number 0.2 140.0 h
    called: [duration, hours off, downtime, length]
    ask: [how long did @ last, how long was the power off in @, how long were people in the dark in @, how many hours did @ go on]
    is: ["lasted/last ~ hours", "went/go on for ~ hours", "kept/keep the lights off ~ hours"]
    more: ["lasted/last longer than #"]
    less: ["were shorter than #"]
    most: [longest, =went/go on the longest]
    least: [shortest, briefest]
    total: [how many hours was the power off in *]
  estimate:
    headings: [Estimated Duration (h), ETR_hours, est_hrs, Expected Hours]
    values: number 1 72 h
    called: [estimated duration, estimate, expected hours]
    ask: [how long was @ expected to last, how long did we tell people @ would take, how many hours were predicted for @, how long was @ supposed to go on]
    is: ["were expected to last ~ hours", "were estimated at ~ hours", "were supposed to take ~ hours"]
    more: ["were expected to last longer than #"]
    less: ["had/have a shorter estimate than #"]
    most: [=were expected to last the longest]
    least: [=had/have the shortest estimate]
  load:
    headings: [Demand Loss (MW), DEMAND.LOSS.MW, load_lost_mw, MW Lost]
    values: number 1 4200 MW
    called: [demand loss, load lost, megawatts]
    ask: [how much load was dropped in @, how many megawatts did @ take out, how much supply was lost in @, how much power went off the grid in @]
    is: ["dropped/drop ~ megawatts", "took/take out ~ MW", "shed/shed ~ MW of load"]
    more: ["dropped/drop more load than #"]
    less: ["shed/shed less load than #"]
    most: [=dropped/drop the most load]
    least: [=shed/shed the least load]
    total: [how many megawatts were lost in *]
  lead:
    headings: [Crew Lead, foreman, repaired_by, CREW_CHIEF]
    values: person
    called: [crew lead, foreman, engineer in charge]
    ask: [who fixed @, who led the repair of @, whose crew went out to @, which engineer attended @]
    is: ["were fixed by #", "were attended by #", "had/have # leading the crew"]
    is_not: [have no crew assigned]
  planned:
    headings: [Planned, is_scheduled, "Planned Outage?", PLND_FLG]
    values: flag
    called: [planned flag, scheduled status, planned status]
    ask: [was @ planned or a surprise, was @ scheduled or not, did we know about @ beforehand or not, was @ arranged in advance or not]
    is: [were planned, were scheduled, were arranged in advance]
    is_not: [were unplanned, were unexpected]
    before: [planned, scheduled]
absent:
  - how many hospitals lost power in @
  - how long did the crew take to arrive at @
  - how many people were on the crew for @
  - how old was the equipment that failed in @
  - when were customers warned about @
  - what did the repairs for @ cost
  - how strong was the wind during @
  - how much compensation was paid for @
  - what voltage was the line in @
  - which outage got the most complaints
questions:
  - "what knocked out {town} on {began day} | list cause"
  - "how many homes did {id} hit | list homes"
  - "when'd the power come back for {id} | list restored"
  - "{id}: how long did we say it would take? | list estimate"
  - "how long did the {cause: wildfire} blackout in {town} really last | list hours"
  - "Lights are out again, what's the number for {utility}? | list hotline"
  - "whose crew went to {id} | list lead"
  - "what broke in the {town} outage | list equipment"
  - "towns hit by {cause: storms} in {began year} | list town"
  - "dates the power went off in {town} | list began"
  - "list {utility}'s {planned yes: scheduled} interruptions | list id"
  - "{equipment: transformer} or {or equipment: breaker} faults that {lead} fixed | list id"
  - "which power companies have had {cause: sabotage} | list utility"
  - "references for everything restored on {restored day} | list id"
  - "how many blackouts has {town} had | count"
  - "how many {cause: lightning strikes} | count"
  - "power cuts starting in {began monthname}, count | count"
  - "The regulator wants the number of {cause: equipment failures} at {utility} that began in {began year}. | count"
  - "how many times has a {cause: tree} brought down a {equipment: power line} | count"
  - "jobs {lead} attended, how many | count"
  - "how many got fixed in {restored month} | count"
  - "what percentage of outages are {planned yes: planned} | share"
  - "which cuts went over {hours >} hours when the estimate was under {estimate <} | list id"
  - "how many events left at least {firms >=} businesses dark | count"
  - "where did we drop between {load >=} and {load <=} MW | list town"
  - "who has more outages, {utility} or {or utility} | top utility by count"
  - "which ones are still {restored empty: ongoing} | list id"
  - "how many in {town} were not {planned no: scheduled} | count"
  - "events with the {cause empty: cause} left blank | list id"
  - "longest outage that wasn't down to a {cause !=: storm} | top id by hours"
  - "households cut off, all utilities bar {utility !=} | sum homes"
  - "what usually takes the power out, commonest cause | top cause by count"
  - "what's the most homes ever cut off at once | max homes"
  - "where was the shortest blackout | bottom town by hours"
  - "{top} towns that spent the most hours in the dark in total | top town by sum hours"
  - "when did the most recent {town} outage start | max began"
  - "which foreman gets it fixed quickest on average | bottom lead by average hours"
  - "how many businesses lost power to {cause: flooding} altogether | sum firms"
  - "avg downtime for {equipment: underground cable} faults | average hours"
  - "how many different towns did {utility} black out | distinct town"
  - "megawatts lost, total per cause | each cause by sum load"
  - "did {town} lose power in {began month} | yesno"
  - "was {id} {planned yes: arranged in advance}? | yesno"
  - "has {cause: ice} ever cut off more than {homes >} homes | yesno"
  - "why does {town} keep losing power | cannot"
