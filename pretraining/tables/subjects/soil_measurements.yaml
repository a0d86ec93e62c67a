tables: [soil_samples, soil tests, field_cores, SoilLabResults, soil survey 2023]
rows: [sample/samples, core/cores, soil test/soil tests, measurement/measurements]
events: true
columns:
  date:
    headings: [Sample Date, sampled_on, Collected, SAMP_DT]
    values: date 2018 2025
    called: [sample date, collection date, sampling day]
    ask: [when was @ taken, when did we dig @, what day was @ collected]
    is: ["were taken ~", "were collected ~", "were dug ~"]
    more: ["were taken later than #"]
    less: ["were collected earlier than #"]
    most: [latest, freshest]
    least: [earliest, oldest]
  analysed:
    headings: [Analysis Date, analysed_on, Lab Date, RPT_DT]
    values: date 2018 2025
    called: [analysis date, lab date, report date]
    ask: [when did the lab run @, when did results come back for @, when was @ processed]
    is: ["were analysed ~", "went/go through the lab ~"]
    is_not: [are still waiting for analysis]
    more: ["were analysed later than #"]
    less: ["were processed sooner than #"]
    most: [most recently analysed]
    least: [=were analysed first]
  ref:
    headings: [Lab No, sample_id, Bag Label, labRef]
    values: code SL-9999
    called: [lab number, sample id, bag label]
    ask: [what is written on the bag of @, how is @ labelled, what reference did @ get]
    is: ["are labelled #", "have the lab number #"]
  field:
    headings: [Field, paddock, Plot Name, FLD, site_name]
    values: [Long Acre, Top Meadow, River Flat, North Paddock, Church Piece, Home Close, Gravel Pit, Far Bank, Mill Ground, Windy Ridge, Pond Bottom]
    called: [field, paddock, plot, site]
    ask: [where was @ taken, where is @ from, which bit of the farm did @ come out of]
    is: ["come from #", "were taken in #"]
    before: true
  crop:
    headings: [Crop, current_crop, Land Use, CROP_CD]
    values: [Winter Wheat=wheat, Spring Barley=barley, Maize=corn, Oilseed Rape=canola, Potatoes, Sugar Beet=beet, Permanent Pasture=pasture, Soybeans=soy, Fallow]
    called: [crop, land use]
    ask: [what was growing where @ was taken, what is planted over @, what was the ground of @ used for]
    is: ["were taken under #", "come from land in #"]
    before: true
  texture:
    headings: [Texture, soil_type, Texture Class, TEXCL]
    values: [Clay, Sandy Loam, Silt Loam, Clay Loam, Loamy Sand, Peat, Silty Clay, Chalk]
    called: [texture, soil type]
    ask: [what kind of soil is @, what sort of ground is @, how was @ classed by feel]
    is: ["are #", "are classed as #"]
    before: true
  depth:
    headings: [Depth (cm), depth_cm, Core Depth, DEPTH]
    values: number 5 90 cm
    called: [depth, sampling depth]
    ask: [how far down was @ taken, how deep did we dig for @, how deep did the auger go for @]
    is: ["were taken at ~ cm", "go ~ deep"]
    more: ["were taken deeper than #"]
    less: ["are shallower than #"]
    most: [deepest]
    least: [shallowest]
  ph:
    headings: [pH, ph_water, Soil pH, PH_H2O]
    values: number 4.2 8.6
    called: [pH, pH level, soil reaction]
    ask: [how acidic is @, how sour or sweet is @, how alkaline is @]
    is: ["have a pH of ~", "tested/test at pH ~"]
    more: ["are more alkaline than #"]
    less: ["are more acidic than #"]
    most: [most alkaline]
    least: [most acidic, sourest]
  nitrate:
    headings: [Nitrate (ppm), NO3_N, nitrogen_ppm, Nitrate-N]
    values: number 1 80 ppm
    called: [nitrate, nitrogen, N]
    ask: [how much N is in @, how nitrogen rich is @, what did @ read for available N]
    is: ["have ~ of nitrate", "show nitrogen of ~"]
    more: ["hold more nitrogen than #"]
    less: ["have less nitrate than #"]
    most: [=are richest in nitrogen]
    least: [=are poorest in nitrogen]
  phosphorus:
    headings: [Phosphorus (ppm), P_olsen, P, phos_mgkg]
    values: number 3 120 ppm
    called: [phosphorus, P, phosphate]
    ask: [how much phosphate is in @, what is the Olsen figure for @, how well supplied with P is @]
    is: ["have ~ of phosphorus", "read ~ for P"]
    more: ["hold more phosphate than #"]
    less: ["are lower in P than #"]
    most: [=have the most phosphate]
    least: [=are shortest of phosphorus]
  potassium:
    headings: [Potassium (ppm), K_exch, K, potash_mgkg]
    values: number 40 480 ppm
    called: [potassium, K, potash]
    ask: [how much potash is in @, how is @ off for K, what did @ read for exchangeable K]
    is: ["have ~ of potassium", "read ~ for potash"]
    more: ["hold more potash than #"]
    less: ["are lower in K than #"]
    most: [=are richest in potash]
    least: [=have the least potassium]
  om:
    headings: [Organic Matter %, OM, som_pct, LOI]
    values: number 0.8 14.0 %
    called: [organic matter, OM, humus]
    ask: [how much humus is in @, how organic is @, what did @ lose on ignition]
    is: ["contain ~ organic matter", "have an OM of ~"]
    more: ["have more humus than #"]
    less: ["have less organic matter than #"]
    most: [=are richest in humus]
    least: [=have the least organic matter]
  moisture:
    headings: [Moisture (%), vwc, Water Content, moisturePct]
    values: number 4 48 %
    called: [moisture, water content]
    ask: [how wet was @, how damp was @, how dry was @]
    is: ["held/hold ~ water", "had/have a moisture of ~"]
    more: ["were wetter than #"]
    less: ["were drier than #"]
    most: [wettest]
    least: [driest]
  irrigated:
    headings: [Irrigated, irrig, "Irrigated?", is_irrigated]
    values: flag
    called: [irrigation, irrigation status]
    ask: [is @ from irrigated or rainfed ground, how is the land of @ watered, is @ off watered land or dryland]
    is: [come from irrigated land, were taken on watered ground]
    is_not: [come from rainfed land]
    before: [irrigated]
  sampler:
    headings: [Sampled By, technician, Collector, TECH]
    values: person
    called: [sampler, technician, collector]
    ask: [who took @, who dug @, who was on the auger for @]
    is: ["were taken by #", "were collected by #"]
absent:
  - how much magnesium is in @
  - what is the target pH for @
  - what was the previous crop at @
  - who analysed @ in the lab
  - how much ammonium is in @
  - how deep is the water table under @
  - what was the soil temperature for @
  - how many earthworms were in @
  - which field has the highest yield
  - what is the average bulk density
  - how much did the testing cost in total
  - how many hectares is each field
questions:
  - "pH in {field} on {date day}? | list ph"
  - "{ref} potash | list potassium"
  - "Found a bag marked {ref} in the truck, which paddock's it from? | list field"
  - "who took the {depth} cm core in {field} | list sampler"
  - "when did the lab get round to {ref} | list analysed"
  - "what kind of dirt is {field} | list texture"
  - "OM result, {field}, {date year} | list om"
  - "how damp was the sample {sampler} pulled on {date day} | list moisture"
  - "What was growing when {ref} was dug? | list crop"
  - "all P readings under {crop} | list phosphorus"
  - "which fields did {sampler} do in {date month} | list field"
  - "lab numbers for {irrigated yes: irrigated} {texture} | list ref"
  - "Send me the dates {field} has been sampled. | list date"
  - "nitrate values from {field} and also {or field} | list nitrate"
  - "labels that end {ref ends} | list ref"
  - "how many cores have come out of {field} | count"
  - "Lab's invoicing us for {analysed month}. How many did they analyse then? | count"
  - "{sampler} sample tally | count"
  - "how many {crop: wheat} tests came in under pH {ph <} | count"
  - "no. of {texture: peat} samples | count"
  - "In {date year}, how many were off {irrigated yes: irrigated} ground? | count"
  - "how many measurements at {depth} cm | count"
  - "low on both, P below {phosphorus <} and K below {potassium <}: how many? | count"
  - "where do we need lime, i.e. fields reading less than {ph <} for pH | list field"
  - "samples with organic matter of {om >=}% to {om <=}% | list ref"
  - "is {field} or {or field} higher in potassium on average | top field by average potassium"
  - "N over {nitrate >} ppm at depths beyond {depth >} cm, which plots | list field"
  - "pH results from {date >= month} onwards | list ph"
  - "which bags haven't got an {analysed empty: analysis date} yet | list ref"
  - "moisture for the {crop} samples that aren't {irrigated no: irrigated} | list moisture"
  - "How many were collected by anyone but {sampler !=}? | count"
  - "fields with OM above {om >}, not counting {texture !=: peat} | list field"
  - "count of {date year} tests where {phosphorus empty: phosphorus} is blank | count"
  - "Where did the sourest sample come from? | bottom field by ph"
  - "most-tested paddock | top field by count"
  - "which crop has the best mean organic matter | top crop by average om"
  - "{top} driest cores by lab number | bottom ref by moisture"
  - "what pH did the newest {field} test show | top ph by date"
  - "who's done the fewest samples | bottom sampler by count"
  - "avg pH {field} | average ph"
  - "peak nitrate figure under {crop} in {date year} | max nitrate"
  - "How many separate fields did we get to in {date year}? | distinct field"
  - "median K on {texture} | median potassium"
  - "what's the lowest the moisture has been in {field} | min moisture"
  - "was {field} tested at all in {date year} | yesno"
  - "Any reading over {phosphorus >} ppm phosphate? | yesno"
  - "is {ref} one of {sampler}'s | yesno"
  - "average organic matter for every texture class | each texture by average om"
  - "lead and cadmium levels in {field} | missing"
  - "how much fertiliser should I put on {field} | cannot"
