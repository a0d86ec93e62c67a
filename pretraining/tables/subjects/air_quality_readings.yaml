tables: [air_quality, aq_readings, pollution log, daily_aqi, MonitorData]
rows: [reading/readings, measurement/measurements, record/records]
events: true
columns:
  date:
    headings: [Date, date_local, Reading Date, sampleDate, DT]
    values: date 2019 2025
    called: [date, day, reading date]
    ask: [when was @ taken, what day is @ from, when did the monitor log @]
    is: ["were taken ~", "were logged ~", "were measured ~"]
    more: ["were logged later than #"]
    less: ["were taken earlier than #"]
    most: [latest, most recent]
    least: [earliest]
  hour:
    headings: [Hour, hr, Hour of Day, HH]
    values: number 0 23
    called: [hour, hour of day]
    ask: [what time was @ taken, how late in the day was @, at what o'clock was @ logged]
    is: ["were taken at hour #", "have an hour of ~"]
    more: ["came/come later in the day than #"]
    less: ["came/come earlier in the day than #"]
    most: [=came/come latest in the day]
    least: [=came/come earliest in the day]
  site:
    headings: [Site, station_name, Monitoring Station, location]
    values: [Marylebone Road, Town Hall, Ring Road East, Harbour Gate, Victoria Park, Steelworks Lane, Airport Perimeter, Central Library, Bus Depot, Hilltop School, Riverside Walk]
    called: [site, station, monitoring location]
    ask: [where was @ measured, which spot is @ from, whereabouts was @ picked up]
    is: ["were measured at #", "come from #"]
    before: true
  sensor:
    headings: [Sensor ID, device_id, Monitor No, instrumentSN]
    values: code AQ-999
    called: [sensor id, device, monitor number]
    ask: [which unit produced @, what instrument logged @, which box sent @]
    is: ["came/come off sensor #", "were logged by device #"]
  city:
    headings: [City, municipality, Town, CBSA_NAME]
    values: city
    called: [city, town, municipality]
    ask: [which urban area is @ from, whose council covers @, what town does @ concern]
    is: ["were taken in #", "are for #"]
    before: true
    belongs: site
  setting:
    headings: [Site Type, environment, Setting, locType]
    values: [Roadside=kerbside, Urban Background, Suburban, Industrial, Rural]
    called: [site type, setting, environment]
    ask: [what sort of surroundings is @ from, what kind of place was @ taken in, what is around the monitor for @]
    is: ["come from # sites", "were taken in a # setting"]
    before: true
    belongs: site
  fine:
    headings: [PM2.5, pm25, Fine Particles (ug/m3), PM2_5_CONC]
    values: number 1.0 180.0
    called: [PM2.5, fine particles, fine particulates, pm25]
    ask: [how much fine dust was in @, how sooty was the air in @, what was the level of tiny particles in @]
    is: ["show PM2.5 of ~", "have fine particles at ~"]
    more: ["have more fine particles than #"]
    less: ["show less PM2.5 than #"]
    most: [=have the most fine particles]
    least: [=have the lowest PM2.5]
  coarse:
    headings: [PM10, pm10, Coarse Particles (ug/m3), PM10_CONC]
    values: number 3.0 320.0
    called: [PM10, coarse particles, coarse dust]
    ask: [how much coarse dust was in @, how gritty was the air in @, what was the level of larger particles in @]
    is: ["show PM10 of ~", "have coarse particles at ~"]
    more: ["have more coarse dust than #"]
    less: ["show less PM10 than #"]
    most: [=have the most coarse dust]
    least: [=have the lowest PM10]
  nitrogen:
    headings: [NO2, no2_ppb, Nitrogen Dioxide, NO2 (ppb)]
    values: number 2 140 ppb
    called: [NO2, nitrogen dioxide]
    ask: [how bad were the traffic fumes in @, how much exhaust gas did @ pick up, what was the nitrogen level in @]
    is: ["show NO2 of ~", "have ~ of nitrogen dioxide"]
    more: ["have more NO2 than #"]
    less: ["show less nitrogen dioxide than #"]
    most: [=have the worst NO2]
    least: [=have the least nitrogen dioxide]
  ozone:
    headings: [Ozone, O3, o3_ppb, Ozone (ppb)]
    values: number 4 125 ppb
    called: [ozone, O3]
    ask: [how much summer smog was in @, what did @ show for O3, how high was ground level ozone in @]
    is: ["show ozone of ~", "have ~ of O3"]
    more: ["have more ozone than #"]
    less: ["show less O3 than #"]
    most: [=have the most ozone]
    least: [=have the least ozone]
  aqi:
    headings: [AQI, aqi_value, Air Quality Index, DAILY_AQI]
    values: number 8 340
    called: [AQI, air quality index, index]
    ask: [how polluted was @ overall, how bad was the air in @, what did @ score]
    is: ["have an AQI of ~", "scored/score ~ on the index"]
    more: ["were more polluted than #"]
    less: ["were cleaner than #"]
    most: [most polluted, dirtiest, worst]
    least: [cleanest]
  band:
    headings: [Category, aqi_band, Health Level, AQI_CAT]
    values: [Good, Moderate, Unhealthy for Sensitive Groups, Unhealthy, Very Unhealthy, Hazardous]
    called: [category, band, health level]
    ask: [how was @ classed, what health label did @ get, how safe to breathe was @]
    is: ["were classed as #", "fall in the # band"]
    before: true
  exceeded:
    headings: [Limit Exceeded, exceedance, "Over Limit?", EXC_FLG]
    values: flag
    called: [exceedance flag, limit status]
    ask: [was @ over or under the legal limit, was @ a breach or compliant, how does @ stand against the legal standard]
    is: [broke/break the legal limit, were exceedances, breached/breach the standard]
    is_not: [stayed/stay within the limit, were compliant]
  verified:
    headings: [Verified, ratified, "QA Passed?", is_validated]
    values: flag
    called: [verification status, QA status]
    ask: [is @ ratified or provisional, is @ checked or raw, what is the quality control state of @]
    is: [are verified, have been ratified, passed/pass QA]
    is_not: [are provisional]
    before: [verified, validated]
  notes:
    headings: [Notes, operator_remarks, Comment, qualifier_txt]
    values: notes
    called: [notes, remarks, comment]
    ask: [what did the operator write about @, what was jotted down for @, what caveat comes with @]
    is: ["carry the note #", "are annotated #"]
absent:
  - what was the sulphur dioxide level in @
  - how much carbon monoxide was in @
  - what AQI had been forecast for @
  - when was the sensor behind @ last calibrated
  - who verified @
  - what was the indoor level during @
  - how windy was it during @
  - what was the temperature for @
  - which site is the noisiest
  - what is the average traffic count
  - which manufacturer made the most sensors
  - how high was the pollen
questions:
  - "aqi {site} {date day} | list aqi"
  - "What was the ozone at {site} at hour {hour} on {date day}? | list ozone"
  - "where's sensor {sensor} installed | list site"
  - "My asthma was awful on {date day}. What band was {city} in? | list band"
  - "what sort of surroundings is {site} in | list setting"
  - "fine particulates off {sensor}, {date day} | list fine"
  - "what did the operator note for {site} on {date day} | list notes"
  - "when did the index hit exactly {aqi} | list date"
  - "{site} is in which town | list city"
  - "dates {site} {exceeded yes: broke the limit} | list date"
  - "nitrogen dioxide series for {site}, {date month} | list nitrogen"
  - "Which stations have gone {band: hazardous}? | list site"
  - "device ids at {setting} locations in {city} | list sensor"
  - "days with {notes contains} somewhere in the remarks | list date"
  - "coarse dust numbers from {site} or {or site} | list coarse"
  - "{exceeded yes: exceedances} in {date year}: how many | count"
  - "How many readings has {sensor} sent? | count"
  - "how many times was {city} rated {band} | count"
  - "The regulator wants the number of {verified yes: ratified} {exceeded yes: breaches} at {site}. | count"
  - "# records at hour {hour} | count"
  - "how often did ozone pass {ozone >} ppb | count"
  - "how much data have we for {date month}, in rows | count"
  - "{setting: roadside} measurements with AQI {aqi >=} or worse, total count | count"
  - "where has fine dust gone above {fine >} | list site"
  - "Is the air dirtier on average at {site} or {or site}? | top site by average aqi"
  - "school run, hours {hour >=} to {hour <=}: nitrogen dioxide values please | list nitrogen"
  - "dates with coarse particles over {coarse >} while fine stayed under {fine <} | list date"
  - "index values for {city} up to and including {date <= day} | list aqi"
  - "how many from {date month} haven't been {verified no: verified} | count"
  - "which sensors returned no {ozone empty: ozone} | list sensor"
  - "When was {site} anything other than {band !=: good}? | list date"
  - "avg nitrogen dioxide once you take out the {setting !=: industrial} sites | average nitrogen"
  - "dates of readings that come with {notes filled: remarks} | list date"
  - "worst day for air in {city} | top date by aqi"
  - "Which station {exceeded yes: goes over the limit} most often? | top site by count"
  - "at what hour is ozone highest on average | top hour by average ozone"
  - "{top} cleanest towns by mean AQI | bottom city by average aqi"
  - "what's the newest AQI from {site} | top aqi by date"
  - "where was the {nth} highest fine particle reading | top site by fine"
  - "annual mean nitrogen dioxide, {site}, {date year} | average nitrogen"
  - "How high did coarse dust peak in {date month}? | max coarse"
  - "how many sensors are reporting from {city} | distinct sensor"
  - "median index in {date monthname} | median aqi"
  - "floor value for ozone at {setting} stations | min ozone"
  - "was the {exceeded yes: legal limit breached} on {date day} | yesno"
  - "Has {city} ever reached {band}? | yesno"
  - "anything from {sensor} after {date > day}? y/n | yesno"
  - "what proportion of the data is {verified yes: validated} | share"
  - "tally {date year} readings under each health band | each band by count"
  - "is it ok to go jogging near {site} this evening | cannot"
