tables: [daily_weather, weather log, station_obs, climate_daily, met data]
rows: [day/days, observation/observations, daily record/daily records]
events: true
columns:
  date:
    headings: [Date, obs_date, DATE, Day, localDate]
    values: date 2015 2025
    called: [date, observation date]
    ask: [when was @, when was @ logged, what date does @ fall on]
    is: ["were logged ~", "fell/fall ~", "were observed ~"]
    more: ["came/come later than #"]
    less: ["came/come earlier than #"]
    most: [latest, most recent]
    least: [earliest]
  station:
    headings: [Station, station_name, Site, STN, Location]
    values: [Heathrow, Central Park, Valley Farm, Harbour Point, North Ridge, City Airport, Kew Gardens, Lakeside, Eskdalemuir, Cape Wrath, Observatory Hill, Mill Creek]
    called: [station, site, weather station, location]
    ask: [where was @ measured, where does @ come from, which place logged @]
    is: ["were recorded at #", "come from #", "were measured at #"]
    before: true
  wmo:
    headings: [Station ID, wmo_id, STN_NO, stationCode]
    values: code A99999
    called: [station id, WMO number, station code]
    ask: [what is the site behind @ numbered, which identifier does the site of @ use, how is the source of @ coded]
    is: ["come from station number #", "carry the station code #"]
    belongs: station
  high:
    headings: [Max Temp, TMAX, High (°C), temp_max, Daytime High]
    values: number -4.0 41.0
    called: [high, daytime high, tmax, top temperature]
    ask: [how hot did it get on @, how warm was the afternoon on @, what did the mercury climb to on @]
    is: ["had/have a high of ~", "reached/reach ~ degrees", "peaked/peak at ~ degrees"]
    more: ["were hotter than #", "were warmer than #"]
    less: ["stayed/stay cooler than #"]
    most: [hottest, warmest]
    least: [=had/have the coolest afternoon]
  low:
    headings: [Min Temp, TMIN, Low (°C), temp_min, Overnight Low]
    values: number -19.0 24.0
    called: [low, overnight low, tmin, night temperature]
    ask: [how cold did it get on @, what did it drop to overnight on @, how chilly was the night on @]
    is: ["had/have a low of ~", "dropped/drop to ~ overnight"]
    more: ["had/have a milder night than #"]
    less: ["got/get colder than #"]
    most: [=had/have the mildest night]
    least: [coldest, =had/have the coldest night]
  rain:
    headings: [Rainfall (mm), PRCP, precip, rain_mm, Rain]
    values: number 0.0 85.0 mm
    called: [rainfall, rain, precipitation]
    ask: [how wet was @, how much came down on @, what did the gauge collect on @]
    is: ["had/have ~ of rain", "got/get ~ mm of rain", "saw/see rainfall of ~"]
    more: ["were wetter than #"]
    less: ["were drier than #"]
    most: [wettest, rainiest]
    least: [driest]
    total: [how much rain fell over *, how much did it rain across *]
  snow:
    headings: [Snowfall (cm), SNOW, new_snow, snowCm]
    values: number 0 45 cm
    called: [snowfall, snow, fresh snow]
    ask: [how much did it snow on @, how snowy was @, how many cm of powder fell on @]
    is: ["had/have ~ of snow", "brought/bring ~ cm of fresh snow"]
    more: ["were snowier than #"]
    less: ["had/have less snow than #"]
    most: [snowiest]
    least: [least snowy]
    total: [how much snow came down over *]
  wind:
    headings: [Wind Speed, AWND, wind_kmh, Sustained Wind]
    values: number 0 70
    called: [wind speed, wind, sustained wind]
    ask: [how windy was @, how hard did it blow through @, how breezy was it on @]
    is: ["had/have winds of ~", "blew/blow at ~ km/h"]
    more: ["were windier than #"]
    less: ["were calmer than #"]
    most: [windiest, breeziest]
    least: [calmest, stillest]
  gust:
    headings: [Peak Gust, gust_kmh, WSFG, Gust]
    values: number 10 150
    called: [gust, peak gust, gust speed]
    ask: [how gusty was @, what was it gusting to on @, how fast was the sharpest blast on @]
    is: ["gusted/gust ~", "had/have gusts of ~"]
    more: ["were gustier than #"]
    less: ["had/have weaker gusts than #"]
    most: [gustiest]
    least: [least gusty]
  direction:
    headings: [Wind Direction, wind_dir, WDIR, Wind From]
    values: [North=northerly, Northeast=northeasterly, East=easterly, Southeast, South=southerly, Southwest=southwesterly, West=westerly, Northwest]
    called: [wind direction, direction]
    ask: [which way was it blowing on @, where did the breeze come from on @, where did the vane point on @]
    is: ["had/have wind from the #", "blew/blow from the #"]
  humidity:
    headings: [Humidity (%), RH, rel_hum, humidityPct]
    values: number 15 100 %
    called: [humidity, relative humidity, RH]
    ask: [how muggy was @, how damp was the air on @, how sticky did @ feel]
    is: ["had/have a humidity of ~", "were ~ humid"]
    more: ["were muggier than #"]
    less: ["were less humid than #"]
    most: [muggiest, most humid]
    least: [least humid]
  sun:
    headings: [Sunshine Hours, sun_hrs, TSUN, Sunshine]
    values: number 0.0 15.5
    called: [sunshine, hours of sun, sunshine hours]
    ask: [how long was the sun out on @, how bright a day was @, how much sun did we get on @]
    is: ["had/have ~ hours of sun", "got/get ~ hours of sunshine"]
    more: ["were sunnier than #"]
    less: ["were duller than #"]
    most: [sunniest, brightest]
    least: [dullest, gloomiest]
    total: [how many hours did the sun shine over *]
  sky:
    headings: [Conditions, summary, Weather, wx_desc]
    values: [Clear, Partly Cloudy, Overcast, Fog=foggy, Drizzle=drizzly, Showers=showery, Thunderstorm=thundery, Sleet, Haze=hazy]
    called: [conditions, weather, summary]
    ask: [what was it like outside on @, how did the sky look on @, what kind of day was @]
    is: ["were described as #", "had/have # conditions"]
    before: true
  frost:
    headings: [Ground Frost, frost, "Frost?", grnd_frost_flg]
    values: flag
    called: [ground frost, frost flag]
    ask: [was @ frosty or frost free, what is noted about frost on @, was the grass frozen or thawed on @]
    is: [had/have a frost, were frosty, started/start with frost on the ground]
    is_not: [were frost free]
    before: [frosty]
  observer:
    headings: [Observer, logged_by, OBS_NAME, Recorded By]
    values: person
    called: [observer, recorder]
    ask: [who took the readings on @, who wrote up @, who was on duty for @]
    is: ["were logged by #", "were written up by #"]
absent:
  - what high had been forecast for @
  - what was the wind chill on @
  - how deep was the snow already lying on @
  - what was the sea temperature on @
  - how many hours did it rain on @
  - what time did the peak gust come on @
  - what was the air pressure on @
  - when was sunrise on @
  - which day had the highest UV index
  - what is the average pollen count
  - how many lightning strikes were there
  - which station is highest above sea level
questions:
  - "what was it like out at {station} on {date day} | list sky"
  - "{date day} high | list high"
  - "Insurance are asking what the gusts were at {station} on {date day}. | list gust"
  - "how cold did it get overnight {date day} | list low"
  - "station number for {station}? | list wmo"
  - "who was taking readings at {wmo} on {date day} | list observer"
  - "which way was the wind blowing the day it gusted {gust} | list direction"
  - "We got married on {date day} - how many hours of sun were there? | list sun"
  - "when did {station} record exactly {rain} mm | list date"
  - "{sky: foggy} dates in {date year} | list date"
  - "daily rainfall figures for {station}, {date month} | list rain"
  - "which sites had {frost yes: frost} on {date day} | list station"
  - "List the dates {observer} covered. | list date"
  - "when have we had {sky} or {or sky} | list date"
  - "humidity readings whenever there's an {direction: easterly} | list humidity"
  - "how many {frost yes: frosty} mornings in {date month} | count"
  - "days over {high >}° at {station}: how many? | count"
  - "How many {sky: thunderstorms} did {date year} bring? | count"
  - "observations by {observer}, total number | count"
  - "how often is the wind from the {direction} | count"
  - "We can't run the crane when gusts exceed {gust >}. How many such days in {date year}? | count"
  - "# days w/ snow >= {snow >=} cm | count"
  - "in {date monthname}, how many days come out {sky} | count"
  - "nights that fell below {low <} degrees, give dates | list date"
  - "Beach weather = high above {high >}, wind under {wind <}, at least {sun >=} h sun. Which dates qualify? | list date"
  - "lows from {date >= day} until {date <= day} | list low"
  - "which was wetter overall, {station} or {or station} | top station by sum rain"
  - "stations where humidity went past {humidity >}% after {date > month} | list station"
  - "how many days in {date month} were free of {frost no: frost} | count"
  - "dates where the {rain empty: rainfall} wasn't filled in | list date"
  - "at {station}, how many days were not {sky !=} | count"
  - "who's logged readings anywhere except {station !=} | list observer"
  - "rows with no {observer empty: observer} in {date year}, how many | count"
  - "hottest day of {date year} | top date by high"
  - "where was the coldest night recorded | bottom station by low"
  - "prevailing wind direction at {station} | top direction by count"
  - "the {top} wettest dates on record please | top date by rain"
  - "Which site is sunniest on average? | top station by average sun"
  - "{nth} windiest day, when was that | top date by wind"
  - "how much did it rain in {date month} | sum rain"
  - "normal daytime high for {date monthname} at {station}, i.e. the mean | average high"
  - "record low temp | min low"
  - "snow total for {station} since {date >= month} | sum snow"
  - "how many people have been observers at {station} | distinct observer"
  - "was there {frost yes: frost} at {station} on {date day}? | yesno"
  - "did it ever top {high >} in {date year} | yesno"
  - "got any data for {date month}? | yesno"
  - "rain totals, station by station, for {date year} | each station by sum rain"
  - "how much of the time is it {sky}, in percent | share"
  - "will I need an umbrella tomorrow | cannot"
