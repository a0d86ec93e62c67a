tables: [crop_yields, harvest records, Field Results 2024, crop_production, yield_df]
rows: [harvest/harvests, planting/plantings, crop record/crop records, result/results, field record/field records]
events: true
columns:
  year:
    headings: [Year, crop_year, Season, HarvestYr, YR]
    values: year 2005 2025
    called: [year, season, crop year]
    ask: [what season was @, which year is @ from, what year does @ belong to, which growing season does @ cover]
    is: ["were grown ~", "were recorded ~", "are for the # season"]
    more: ["are from a later season than #"]
    less: ["are from an earlier season than #"]
    most: [=are from the latest season]
    least: [=are from the earliest season]
  farm:
    headings: [Farm, farm_name, Holding, Grower, FARMNM]
    values: [Manor Farm, Oakridge, Willow Creek, Highfield, Three Rivers, Stonebrook, Larsen Brothers, Sunny Acres, Mill House, Red Barn, Prairie View, Glebe Farm]
    called: [farm, grower, holding, producer]
    ask: [who grew @, whose land was @ on, which grower is @ from, who farmed @]
    is: ["were grown at #", "came/come from #", "belong to #", "were farmed by #"]
    before: true
  state:
    headings: [State, state_name, Region, ST]
    values: state
    called: [state, region, part of the country]
    ask: [what part of the country is @ from, which region was @ in, whereabouts in the country was @ grown, what state did @ come out of]
    is: ["were grown in #", "are from #", "were on farms in #"]
    before: true
    belongs: farm
  crop:
    headings: [Crop, Commodity, Item, crop_name, CropType]
    values: [Wheat, Maize=corn, Barley, Soybeans=soy=soya, Rice, Oats, Canola=rapeseed, Sorghum, Sunflower, Potatoes=potato=spud, Lentils=lentil, Rye]
    called: [crop, commodity, plant, produce]
    ask: [what was grown in @, what did they plant for @, what was in the ground for @, what did they sow in @]
    is: ["were of #", "grew/grow #", "were planted with #", "were sown to #"]
    before: true
  previous:
    headings: [Previous Crop, prev_crop, Preceding crop in rotation, PRECROP]
    values: [Wheat, Maize=corn, Barley, Soybeans=soy=soya, Rice, Oats, Canola=rapeseed, Sorghum, Sunflower, Potatoes=potato=spud, Lentils=lentil, Rye]
    called: [previous crop, preceding crop, prior crop]
    ask: [what was on the land before @, what did @ follow, what came before @ in the rotation, what had been grown ahead of @]
    is: ["followed/follow #", "came/come after #", "went/go in after #"]
    twin: crop
    either: ["had/have # as the crop or the one before"]
  soil:
    headings: [Soil Type, soil, SoilTexture, soil.class]
    values: [Clay, Loam, Sand=sandy, Silt=silty, Peat=peaty, Chalk=chalky]
    called: [soil, ground, soil type, land type]
    ask: [what ground was @ on, what is the land like under @, what kind of earth did @ grow in, what sort of dirt was @ in]
    is: ["were on #", "grew/grow in # ground", "were on # land"]
  sown:
    headings: [Sowing Date, planted_on, PlantDate, Drilled, SOW_DT]
    values: date 2005 2025
    called: [sowing date, planting date, seeding date]
    ask: [when did @ go in, when was @ planted, what day did they seed @, when was @ put in the ground]
    is: ["were planted ~", "went/go in the ground ~", "were seeded ~", "were sown ~"]
    more: ["were planted later than #"]
    less: ["were sown earlier than #"]
    most: [=were planted last]
    least: [earliest sown, =went/go in the ground first]
  cut:
    headings: [Harvest Date, harvested_on, CutDate, HARV_DT]
    values: date 2005 2025
    called: [harvest date, cutting date, picking date]
    ask: [when was @ cut, when did they bring @ in, what day was @ gathered, when did @ come off the field]
    is: ["were cut ~", "were gathered ~", "came/come off the field ~"]
    is_not: [are still standing, are uncut]
    more: ["were cut later than #"]
    less: ["were cut earlier than #"]
    most: [=were cut last]
    least: [=were cut first]
  planted_area:
    headings: [Area Planted (ha), sown_area, PLANTED_HA, Hectares sown]
    values: number 2 900 ha
    called: [area planted, sown area, hectares planted]
    ask: [how much land was sown for @, how many hectares went in for @, how much ground did they seed for @, how big an area was drilled for @]
    is: ["were sown on ~ hectares", "had/have ~ hectares seeded", "were planted across ~ ha"]
    more: ["had/have more land sown than #"]
    less: ["had/have less land sown than #"]
    most: [=had/have the most land sown]
    least: [=had/have the least land sown]
    total: [how much land was sown for *, how many hectares were seeded for * in all]
  harvested_area:
    headings: [Area Harvested (ha), harv_area, HARVESTED_HA, Hectares cut]
    values: number 1 850 ha
    called: [area harvested, area cut, hectares harvested]
    ask: [how much land was cut for @, how many hectares did they get in from @, how much ground was reaped for @, how big an area did the combine cover for @]
    is: ["were cut from ~ hectares", "had/have ~ hectares reaped", "were gathered from ~ ha"]
    more: ["had/have more land cut than #"]
    less: ["had/have less land cut than #"]
    most: [=had/have the most land cut]
    least: [=had/have the least land cut]
    total: [how much land was cut for *]
  yield:
    headings: [Yield (t/ha), yield_t_ha, Yield, tonnesPerHectare, YLD]
    values: number 0.8 14.0
    called: [yield, output per hectare, productivity]
    ask: [how much did @ give per hectare, how productive was @, what did each hectare of @ produce, how many tonnes a hectare did @ do]
    is: ["gave/give ~ tonnes a hectare", "yielded/yield ~", "did/do ~ t/ha"]
    more: ["yielded/yield better than #"]
    less: ["gave/give less per hectare than #"]
    most: [highest yielding, most productive]
    least: [lowest yielding, least productive]
  production:
    headings: [Production (t), total_tonnes, Output, PROD_MT, Quantity produced]
    values: number 5 9000 t
    called: [production, output, tonnage, tonnes produced]
    ask: [how many tonnes came off @, how much did @ produce, how big was @ in tonnes, how much went into store from @]
    is: ["produced/produce ~ tonnes", "came/come to ~ tonnes", "put/put ~ tonnes in store"]
    more: ["produced/produce more tonnes than #"]
    less: ["produced/produce fewer tonnes than #"]
    most: [=produced/produce the most tonnes]
    least: [=produced/produce the fewest tonnes]
    total: [how many tonnes came off *, how much did * produce between them]
  nitrogen:
    headings: [Nitrogen (kg/ha), N_rate, Fertilizer, nitro]
    values: number 0 260
    called: [nitrogen rate, fertiliser, nitrogen]
    ask: [how much fertiliser went on @, how heavily was @ fed, how much N did @ get, what rate was @ fertilised at]
    is: ["got/get ~ kg of fertiliser", "were fed ~ kg of N", "were fertilised at ~"]
    more: ["got/get more fertiliser than #"]
    less: ["got/get less fertiliser than #"]
    most: [most heavily fertilised]
    least: [=got/get the least fertiliser]
  rain:
    headings: [Rainfall (mm), season_rain_mm, Precip, average_rain_fall]
    values: number 120 1400 mm
    called: [rainfall, rain, precipitation]
    ask: [how wet was it for @, how much rain did @ get, how many millimetres fell on @, how rainy was the season for @]
    is: ["got/get ~ mm of rain", "had/have ~ mm fall on them", "saw/see ~ mm of rain"]
    more: ["were wetter than #"]
    less: ["were drier than #"]
    most: [wettest]
    least: [driest]
  irrigated:
    headings: [Irrigated, is_irrigated, IRR, "Irrigation used?"]
    values: flag
    called: [irrigation, watering, irrigation status]
    is: [were irrigated, were watered, had/have irrigation]
    is_not: [were rain-fed, were dryland]
    before: [irrigated]
absent:
  - which variety was sown for @
  - how much phosphate went on @
  - how much irrigation water did @ use
  - what is the pH of the soil under @
  - what was the forecast yield for @
  - what was planted after @
  - what price did @ sell for
  - how moist was the grain from @
  - which farm employs the most workers
  - how warm was the season for @
questions:
  - "{farm} {crop} {year} yield | list yield"
  - "What did {farm} grow in the {year} season? | list crop"
  - "when did the {crop} go in at {farm} | list sown"
  - "remind me which state {farm} is in | list state"
  - "what was on the ground before the {crop} at {farm} | list previous"
  - "how many hectares did {farm} seed on {sown day} | list planted_area"
  - "the {crop} cut on {cut day}, how many tonnes was it | list production"
  - "how much fertiliser {farm} put on their {crop} | list nitrogen"
  - "who grows {crop: potatoes} | list farm"
  - "crops that get grown on {soil} in {state} | list crop"
  - "Show the farms that put {crop} in after {previous}. | list farm"
  - "seasons in which {farm} {irrigated yes: watered} | list year"
  - "states with {crop: rice} or {or crop: sorghum} | list state"
  - "I'm booking the contractor - which farms cut in {cut monthname}? | list farm"
  - "how many harvests do we have for {state} | count"
  - "{crop} plantings on {soil}, how many | count"
  - "How many times has {farm} grown {crop}? | count"
  - "number of {irrigated yes: irrigated} results in the {year} season | count"
  - "how many went in the ground in {sown month} | count"
  - "records per crop | each crop by count"
  - "what fraction of plantings followed {previous} | share"
  - "count those with a {cut filled: harvest date} filled in | count"
  - "farms doing better than {yield >} tonnes a hectare with {crop} | list farm"
  - "under {rain <} mm of rain and still {production >=} tonnes or more: which crops | list crop"
  - "tonnes of {crop} over the seasons {year >=} to {year <=} | sum production"
  - "which yields better on average, {soil} or {or soil} | top soil by average yield"
  - "mean yield for {crop} that wasn't {irrigated no: irrigated} | average yield"
  - "farms with no {cut empty: harvest date} entered | list farm"
  - "besides {crop !=}, what does {farm} grow | list crop"
  - "how many {crop} harvests were outside {state !=} | count"
  - "how many records leave the {previous empty: previous crop} blank | count"
  - "best {crop} yield on record | max yield"
  - "who got the best {crop} yield | top farm by yield"
  - "Which crop takes up the most sown land overall? | top crop by sum planted_area"
  - "driest season at {farm} | bottom year by rain"
  - "{top} states by total tonnage of {crop} | top state by sum production"
  - "earliest anybody planted {crop} | min sown"
  - "how many hectares were actually cut in {state}, all farms together | sum harvested_area"
  - "how many different crops has {farm} tried | distinct crop"
  - "year by year, total tonnes | each year by sum production"
  - "how much N goes on {crop: maize} as a rule (median) | median nitrogen"
  - "does anybody in {state} grow {crop: lentils} | yesno"
  - "Was the {crop} at {farm} {irrigated yes: watered}? | yesno"
  - "ever had a yield below {yield <} on {soil} | yesno"
  - "why was {year} such a poor season | cannot"
