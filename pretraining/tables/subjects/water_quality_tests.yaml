tables: [water_quality, sample_results, River Monitoring, WQ_lab_export, bathing water tests]
rows: [sample/samples, test/tests, reading/readings, measurement/measurements, check/checks, bottle/bottles]
events: true
columns:
  id:
    headings: [Sample ID, sample_no, LabRef, ActivityIdentifier, SAMP.NUM]
    values: code WQ-99999
    called: [sample id, lab reference, sample number]
    ask: [what is written on the label of @, what was @ booked in as, what number did @ get, how do I quote @ to the lab]
    is: ["are labelled #", "were booked in as #", "have the reference #"]
  site:
    headings: [Site, station_name, Sampling Point, MonitoringLocation, LOC]
    values: [Mill Weir, Town Bridge, North Beach, Harbour Mouth, Abbey Well, Cedar Intake, Ferry Steps, Otter Creek, Park Lido, Quarry Spring, Sluice Gate, West Outfall]
    called: [site, station, location, sampling point]
    ask: [where was @ taken, where did @ come from, which spot is @ from, where did they fill @]
    is: ["were taken at #", "came/come from #", "were drawn at #"]
    before: true
  source:
    headings: [Water Type, source_type, Waterbody Category, MEDIUM]
    values: [River, Lake, Well=groundwater=borehole, Tap=mains, Sea=coastal, Reservoir, Canal, Estuary]
    called: [water type, source, kind of water]
    ask: [what kind of water is @, what sort of place was @ drawn from, is @ from a river or a tap, what type of supply is @]
    is: ["are # water", "were drawn from a #", "are from # sites"]
    before: true
    belongs: site
  taken:
    headings: [Sample Date, collected_on, Date Sampled, ActivityStartDate, SAMP_DT]
    values: date 2018 2025
    called: [sample date, collection date, sampling day]
    ask: [when was @ taken, when did they collect @, what day was @ drawn, when did they go out for @]
    is: ["were taken ~", "were collected ~", "were drawn ~"]
    more: ["were taken later than #"]
    less: ["were collected earlier than #"]
    most: [latest, most recent]
    least: [earliest, oldest]
  analysed:
    headings: [Analysis Date, analyzed_on, Date Analysed, ANLYS_DT, labDate]
    values: date 2018 2025
    called: [analysis date, lab date, processing date]
    ask: [when did the lab run @, when was @ processed, what day did @ go through the lab, when did the lab get round to @]
    is: ["went/go through the lab ~", "were processed ~", "were analysed ~"]
    is_not: [are still waiting for the lab, are unprocessed]
    more: ["were processed later than #"]
    less: ["were processed earlier than #"]
    most: [=went/go through the lab last]
    least: [=went/go through the lab first]
  sampler:
    headings: [Sampled By, collector, Field Technician, samplerName]
    values: person
    called: [sampler, collector, technician, field officer]
    ask: [who took @, who collected @, who went out for @, who filled @]
    is: ["were taken by #", "were collected by #", "were brought in by #"]
  ph:
    headings: [pH, ph_value, PH_FIELD, pH (standard units)]
    values: number 5.2 9.4
    called: [pH, acidity, pH level]
    ask: [how acidic was @, how alkaline was @, was @ acid or alkaline, where was @ on the acid scale]
    is: ["read/read ~ for acidity", "came/come out at pH ~", "were ~ on the pH scale"]
    more: ["were more alkaline than #"]
    less: ["were more acidic than #"]
    most: [most alkaline]
    least: [most acidic]
  water_temp:
    headings: [Water Temp (°C), water_temp_c, WTEMP, Temperature.Water]
    values: number 1.0 27.0
    called: [water temperature, sample temperature, water temp]
    ask: [how warm was the water in @, how cold was the water for @, what did the thermometer read in the water for @, how many degrees was the water in @]
    is: ["had/have water at ~ degrees", "were ~ degrees in the water", "came/come from water of ~ °C"]
    more: ["had/have warmer water than #"]
    less: ["had/have colder water than #"]
    most: [=had/have the warmest water]
    least: [=had/have the coldest water]
  air_temp:
    headings: [Air Temp (°C), air_temp_c, ATEMP, Ambient]
    values: number -5.0 36.0
    called: [air temperature, outside temperature, ambient temperature]
    ask: [how warm was it outside for @, how hot was the day of @, how cold was the weather during @, how many degrees was the air at @]
    is: ["were taken when it was ~ degrees out", "had/have air at ~ °C", "were drawn on a day of ~ degrees"]
    more: ["were taken on a hotter day than #"]
    less: ["were taken on a colder day than #"]
    most: [=were taken on the hottest day]
    least: [=were taken on the coldest day]
  oxygen:
    headings: [Dissolved Oxygen (mg/L), DO_mgl, DO, dissolvedOxygen]
    values: number 1.5 14.0 mg/L
    called: [dissolved oxygen, oxygen, oxygen level]
    ask: [how much oxygen was in @, how well aerated was @, how much was there for fish to breathe in @, how oxygenated was @]
    is: ["held/hold ~ mg of oxygen", "were aerated to ~", "showed/show ~ for oxygen"]
    more: ["were better aerated than #"]
    less: ["had/have less oxygen than #"]
    most: [best aerated, =held/hold the most oxygen]
    least: [=held/hold the least oxygen]
  turbidity:
    headings: [Turbidity (NTU), turbidity, TURB, turb.ntu]
    values: number 0.1 180.0 NTU
    called: [turbidity, cloudiness, murkiness]
    ask: [how cloudy was @, how murky was @, how clear was @, how muddy did @ look]
    is: ["measured/measure ~ NTU", "scored/score ~ for cloudiness", "had/have a murkiness of ~"]
    more: ["were cloudier than #", "were murkier than #"]
    less: ["were clearer than #"]
    most: [cloudiest, murkiest]
    least: [clearest]
  nitrate:
    headings: [Nitrate (mg/L), NO3, nitrate_mgl, Nitrates]
    values: number 0.1 70.0 mg/L
    called: [nitrate, nitrate level, nitrate concentration]
    ask: [how much nitrate was in @, how high was nitrate in @, what did @ show for nitrate, how loaded with nitrates was @]
    is: ["contained/contain ~ mg of nitrate", "showed/show ~ for nitrate", "carried/carry ~ mg/L of nitrates"]
    more: ["had/have more nitrate than #"]
    less: ["had/have less nitrate than #"]
    most: [=had/have the most nitrate]
    least: [=had/have the least nitrate]
  nitrite:
    headings: [Nitrite (mg/L), NO2, nitrite_mgl, Nitrites]
    values: number 0.01 1.50 mg/L
    called: [nitrite, nitrite level, nitrite concentration]
    ask: [how much nitrite was in @, how high was nitrite in @, what did @ show for nitrite, how loaded with nitrites was @]
    is: ["contained/contain ~ mg of nitrite", "showed/show ~ for nitrite", "carried/carry ~ mg/L of nitrites"]
    more: ["had/have more nitrite than #"]
    less: ["had/have less nitrite than #"]
    most: [=had/have the most nitrite]
    least: [=had/have the least nitrite]
  ecoli:
    headings: [E. coli (cfu/100ml), ecoli_count, EC_MPN, Escherichia coli]
    values: number 0 9000
    called: [E. coli, bacteria, germs, colonies]
    ask: [how many germs were in @, how much bacteria did @ have, how many bugs grew from @, how bad was @ for bacteria]
    is: ["grew/grow ~ colonies", "had/have ~ germs", "showed/show ~ for bacteria"]
    more: ["had/have more bacteria than #"]
    less: ["had/have fewer germs than #"]
    most: [=had/have the most bacteria]
    least: [=had/have the fewest germs]
    total: [how many colonies grew from * in all]
  rating:
    headings: [Rating, classification, Quality Class, WQ_STATUS]
    values: [Excellent, Good, Fair=sufficient, Poor, Unsafe=hazardous]
    called: [rating, grade, verdict, quality class]
    ask: [how did @ score, how was @ judged, how good was the water in @, what grade did @ get]
    is: ["were rated #", "came/come back #", "were judged #"]
    before: true
  retest:
    headings: [Retest Required, resample_flag, RETEST, "Repeat needed?"]
    values: flag
    called: [retest flag, repeat flag, resample status]
    is: [require a retest, must be redone, are due for a repeat]
absent:
  - how much lead was in @
  - how much phosphate did @ contain
  - what is the enterococci count for @
  - who analysed @ in the lab
  - what time of day was @ taken
  - when is the retest of @ booked for
  - how deep was @ drawn from
  - how fast was the river flowing at @
  - which site has the most swimmers
  - what did the testing cost altogether
questions:
  - "how murky was {id} | list turbidity"
  - "pH at {site} on {taken day} | list ph"
  - "A swimmer rang about {site}. How did the {taken month} sample score? | list rating"
  - "how many germs in {id}? | list ecoli"
  - "when did the lab get to {id} | list analysed"
  - "who went out to {site} on {taken day} | list sampler"
  - "{id}: how warm was it outside | list air_temp"
  - "nitrite (in mg please) for the bottle {sampler} filled at {site} | list nitrite"
  - "which samples {retest yes: have to be redone} | list id"
  - "Spots that came back {rating: poor} or {or rating: unsafe} in {taken year} | list site"
  - "what are the {source: wells} called | list site"
  - "give me all the nitrate readings from {site} | list nitrate"
  - "days when {sampler} sampled a {source: lake} | list taken"
  - "everything the lab processed on {analysed day} | list id"
  - "how many tests at {site} | count"
  - "how many bottles did {sampler} bring in during {taken month} | count"
  - "{rating: excellent} {source: river} samples, how many | count"
  - "Count the checks {retest yes: due for a repeat} at {site}. | count"
  - "how many readings get taken in {taken monthname} | count"
  - "how many already have an {analysed filled: analysis date} entered | count"
  - "what percent of samples were rated {rating: good} | share"
  - "number of measurements under each grade | each rating by count"
  - "{source: tap} water with nitrate over {nitrate >}, which sites | list site"
  - "how many had a pH from {ph >=} to {ph <=} | count"
  - "water warmer than {water_temp >} and oxygen below {oxygen <} - sample numbers | list id"
  - "on average is {site} or {or site} cloudier | top site by average turbidity"
  - "which bottles have no {analysed empty: lab date} logged | list id"
  - "rated {rating: poor} but not marked for a {retest no: retest}, how many | count"
  - "mean bacteria level leaving out {site !=} | average ecoli"
  - "how many from {site} were anything other than {rating !=: excellent} | count"
  - "whose samples have the {oxygen empty: oxygen} missing | list sampler"
  - "where was the most acidic sample from | bottom site by ph"
  - "lowest pH we've recorded | min ph"
  - "{top} worst samples for bacteria in {taken year} | top id by ecoli"
  - "When was {site} last sampled? | max taken"
  - "which place is judged {rating: unsafe} most often | top site by count"
  - "clearest {source: sea} sample | bottom id by turbidity"
  - "how warm is the water at {site} in {taken monthname}, on average | average water_temp"
  - "how many locations does {sampler} cover | distinct site"
  - "median nitrate in {source: groundwater} | median nitrate"
  - "average oxygen for each kind of water | each source by average oxygen"
  - "does {id} {retest yes: need redoing} | yesno"
  - "has E. coli ever topped {ecoli >} at {site} | yesno"
  - "was {site} sampled at all in {taken month}? | yesno"
  - "why does {site} keep failing | cannot"
