tables: [wildfires, Fire_Incidents, fire perimeters, FPA_FOD, Bushfire History]
rows: [fire/fires, wildfire/wildfires, blaze/blazes, incident/incidents, burn/burns, bushfire/bushfires]
events: true
columns:
  id:
    headings: [Incident Number, FIRE_ID, inc_num, UniqueId]
    values: code WF-99999
    called: [incident number, fire id, reference]
    ask: [what was @ logged as, what number did dispatch give @, what is @ filed under, how do I cite @]
    is: ["were logged as #", "are filed under #", "have the number #"]
  name:
    headings: [Fire Name, FIRE_NAME, incident_name, Name]
    values: [Cedar Ridge, Bear Gulch, Dixie, Caldor, Pine Hollow, Rattlesnake, Eagle Creek, Mosquito, Black Butte, Woolsey, Sawmill, Coyote Flat, Lost Horse, Dry Lake, Tamarack, Bootleg, Elk Horn, Juniper]
    called: [name, fire name, incident name]
    ask: [what was @ called, what did they name @, what is @ known as, what did the news call @]
    is: ["were called #", "were named #", "are known as #"]
  county:
    headings: [County, county_name, FIPS_NAME, District]
    values: [Butte, Shasta, Plumas, Sonoma, Kern, Klamath, Deschutes, Okanogan, Larimer, Ravalli, Coconino, Elko]
    called: [county, district, local area]
    ask: [where was @, where did @ break out, what area did @ hit, whereabouts did @ burn]
    is: ["were in #", "broke/break out in #", "hit/hit #", "burned/burn in # county"]
    before: true
  agency:
    headings: [Agency, admin_unit, Responsible Agency, NWCG_REPORTING_AGENCY]
    values: [Forest Service=USFS, BLM=Bureau of Land Management, Cal Fire, Park Service=NPS, State Forestry, Tribal Fire Service, Rural Fire District]
    called: [agency, authority, fire service, lead agency]
    ask: [who fought @, who was in charge of @, who handled @, who responded to @]
    is: ["were fought by #", "were handled by #", "fell/fall to #"]
    before: true
    belongs: county
  cause:
    headings: [Cause, STAT_CAUSE_DESCR, ignition_source, General Cause]
    values: [Lightning, Arson=deliberate, Campfire, Debris Burning, Powerline=power line, Equipment Use=machinery, Smoking=cigarette, Fireworks, Railroad=train]
    called: [cause, ignition source, trigger]
    ask: [what started @, how did @ begin, what sparked @, what set @ off, what was to blame for @]
    is: ["were started by #", "were sparked by #", "were down to #", "were blamed on #"]
    is_not: [are unexplained]
    before: true
  fuel:
    headings: [Fuel Type, vegetation, PrimaryFuel, veg.class]
    values: [Grass=grassland, Timber=forest, Brush=scrub, Chaparral, Peat, Sagebrush, Cropland=farmland]
    called: [fuel, vegetation, land cover]
    ask: [what was burning in @, what kind of land did @ go through, what did @ feed on, what was growing where @ burned]
    is: ["burned/burn #", "went/go through #", "spread/spread through #"]
    before: true
  start:
    headings: [Start Date, DISCOVERY_DATE, alarm_date, Started, ignitionDate]
    values: date 2012 2025
    called: [start date, discovery date, ignition date]
    ask: [when did @ break out, when did @ begin, when was @ first spotted, what day did @ flare up]
    is: ["broke/break out ~", "began/begin ~", "were first spotted ~", "started/start ~"]
    more: ["broke/break out later than #"]
    less: ["began/begin earlier than #"]
    most: [most recent, latest]
    least: [earliest]
  out:
    headings: [Date Extinguished, FIRE_OUT_DATE, end_date, Extinguished]
    values: date 2012 2025
    called: [end date, date extinguished, out date]
    ask: [when was @ put out, when did @ end, when did @ stop burning, what day was @ finally over]
    is: ["were put out ~", "ended/end ~", "stopped/stop burning ~"]
    is_not: [are still burning, are ongoing]
    more: ["were put out later than #"]
    less: ["were put out earlier than #"]
    most: [=were put out last]
    least: [=were put out first]
  acres:
    headings: [Acres Burned, FIRE_SIZE, GIS_ACRES, area_acres, Size]
    values: number 1 400000 acres
    called: [size, acres, acreage, area burned]
    ask: [how big was @, how much land did @ burn, how far did @ spread, how much ground did @ cover]
    is: ["burned/burn ~ acres", "covered/cover ~ acres", "grew/grow to ~ acres"]
    more: ["were bigger than #", "burned/burn more land than #"]
    less: ["were smaller than #"]
    most: [biggest, largest, =burned/burn the most land]
    least: [smallest]
    total: [how much land did * burn, how many acres went up in *]
  destroyed:
    headings: [Structures Destroyed, StructuresDestroyed, bldg_lost, STR_DEST]
    values: number 0 1800
    called: [structures destroyed, buildings lost, buildings destroyed]
    ask: [how many buildings burned down in @, how many buildings did @ wipe out, how many properties were lost to @, how many buildings did @ level]
    is: ["burned/burn down ~ buildings", "wiped/wipe out ~ properties", "destroyed/destroy ~ structures"]
    more: ["burned/burn down more buildings than #"]
    less: ["destroyed/destroy fewer buildings than #"]
    most: [most destructive, =burned/burn down the most buildings]
    least: [least destructive]
    total: [how many buildings burned down in *]
  damaged:
    headings: [Structures Damaged, StructuresDamaged, bldg_damaged, STR_DMG]
    values: number 0 400
    called: [structures damaged, damaged buildings, buildings needing repair]
    ask: [how many buildings needed repair after @, how many properties did @ damage, how many buildings were partly burnt in @, how many buildings did @ scorch]
    is: ["damaged/damage ~ buildings", "left/leave ~ properties needing repair", "scorched/scorch ~ buildings"]
    more: ["damaged/damage more buildings than #"]
    less: ["damaged/damage fewer buildings than #"]
    most: [=damaged/damage the most buildings]
    least: [=damaged/damage the fewest buildings]
    total: [how many buildings needed repair after *]
  killed:
    headings: [Fatalities, deaths, N_KILLED, Lives Lost]
    values: number 0 30
    called: [deaths, fatalities, death toll]
    ask: [how many died in @, how many people did @ kill, how many lost their lives in @, how deadly was @]
    is: ["killed/kill ~ people", "left/leave ~ dead", "took/take ~ lives"]
    more: ["were deadlier than #"]
    less: ["killed/kill fewer people than #"]
    most: [deadliest]
    least: [least deadly]
    total: [how many people died in *]
  injured:
    headings: [Injuries, injured, N_INJ, People Injured]
    values: number 0 60
    called: [injuries, number injured, people hurt]
    ask: [how many got hurt in @, how many people did @ injure, how many needed treatment after @, how many were wounded in @]
    is: ["hurt/hurt ~ people", "left/leave ~ injured", "injured/injure ~ people"]
    more: ["hurt/hurt more people than #"]
    less: ["hurt/hurt fewer people than #"]
    most: [=hurt/hurt the most people]
    least: [=hurt/hurt the fewest people]
    total: [how many got hurt in *]
  crew:
    headings: [Personnel, PersonnelInvolved, total_staff, Firefighters Assigned]
    values: number 4 5000
    called: [personnel, firefighters, crew size, manpower]
    ask: [how many people fought @, how big was the crew on @, how many were sent to @, how many worked on @]
    is: ["took/take ~ firefighters", "were fought by ~ people", "had/have a crew of ~"]
    more: ["needed/need more firefighters than #"]
    less: ["had/have a smaller crew than #"]
    most: [=needed/need the most firefighters]
    least: [=had/have the smallest crew]
    total: [how many firefighters were sent to * in all]
  cost:
    headings: [Suppression Cost, est_cost_usd, Cost to Date, COST]
    values: number 2000 90000000 $
    called: [cost, suppression cost, bill, spend]
    ask: [how much was spent fighting @, what was the bill for @, how expensive was @, how much money did it take to stop @]
    is: ["cost/cost ~", "ran/run up a bill of ~", "took/take ~ to put out"]
    more: ["were more expensive than #"]
    less: ["were cheaper to fight than #"]
    most: [costliest, most expensive]
    least: [cheapest]
    total: [how much was spent fighting *, what was the bill for * altogether]
  evacuation:
    headings: [Evacuation Ordered, evac_order, EVAC, "Evacuations?"]
    values: flag
    called: [evacuation order, evacuation, evacuation status]
    is: [forced/force an evacuation, made/make people leave home, led/lead to evacuations]
absent:
  - how many people were evacuated from @
  - how many of the dead in @ were firefighters
  - what were the insured losses from @
  - how many buildings were threatened by @
  - what time of day did @ start
  - how many helicopters worked on @
  - how strong was the wind during @
  - who called in @
  - how much livestock was lost overall
  - which fire had the tallest flames
questions:
  - "what started the {name} fire | list cause"
  - "{name}: how many acres | list acres"
  - "When did they finally get {id} put out? | list out"
  - "how many buildings burned down in the {name} blaze of {start year} | list destroyed"
  - "A reporter's asking who was in charge of {name} | list agency"
  - "what was the one in {county} that broke out {start day} called | list name"
  - "how many firefighters on {id} | list crew"
  - "bill for the {cause} fire in {county} | list cost"
  - "names of the {cause: arsons} | list name"
  - "which counties had {fuel: grass} fires start in {start monthname} | list county"
  - "List incident numbers that {evacuation yes: forced people out} in {county}. | list id"
  - "what's been sparking the ones {agency} deals with | list cause"
  - "{cause: fireworks} or {or cause: campfires}, which fires were those | list name"
  - "fires put out in {out month} | list name"
  - "how many blazes in {start year} | count"
  - "how many {cause: lightning} fires has {county} had | count"
  - "wildfires handled by {agency}, number | count"
  - "How often did it come to an {evacuation yes: evacuation}? | count"
  - "{fuel: forest}, {county}, started {start year}. how many | count"
  - "in how many did exactly {killed} people die | count"
  - "what share were set off by {cause: power lines} | share"
  - "give me a fire count for every county | each county by count"
  - "anything over {acres >} acres that cost less than ${cost <} | list name"
  - "how many broke out between {start >= year} and {start <= year} | count"
  - "fires with at least {injured >=} hurt and {damaged >=}+ buildings damaged | list name"
  - "was {name} or {or name} bigger | top name by acres"
  - "which have no {out empty: end date} logged | list name"
  - "acres burned by everything other than {cause !=: lightning} | sum acres"
  - "bigger than {acres >} acres yet no {evacuation no: evacuation}, which ones | list name"
  - "how many in {county} where the {cause empty: cause} is unknown | count"
  - "count the fires {agency !=} didn't handle | count"
  - "costliest fire | top name by cost"
  - "most ever spent on a single fire | max cost"
  - "What starts the most fires in {county}? | top cause by count"
  - "{top} counties by land burned in total | top county by sum acres"
  - "when did the deadliest begin | top start by killed"
  - "{nth} biggest {fuel: brush} fire | top name by acres"
  - "how many people died in fires that began in {start year} | sum killed"
  - "usual crew size on {fuel} fires, on average | average crew"
  - "how many counties did {agency} work in | distinct county"
  - "total spend per agency | each agency by sum cost"
  - "was {name} {cause: deliberate}? | yesno"
  - "did {id} {evacuation yes: lead to evacuations} | yesno"
  - "has {county} ever lost more than {destroyed >} buildings to a single fire | yesno"
  - "why did {name} spread so fast | cannot"
