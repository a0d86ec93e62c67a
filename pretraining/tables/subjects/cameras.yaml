tables: [cameras, camera_dataset, digital cameras, camera_specs, bodies price list]
rows: [camera/cameras, model/models, body/bodies, digital camera/digital cameras, cam/cams]
columns:
  model:
    headings: [Model, model_name, Camera, Product, cameraModel]
    values: [EOS R6, EOS 90D, PowerShot G7 X, Alpha A7 IV, Alpha A6400, Cyber-shot RX100, Coolpix P950, Z fc, D850, D7500, X-T5, X100V, GFX 50S, Lumix GH6, Lumix FZ300, Lumix S5, OM-D E-M10, Tough TG-6, PEN-F, K-70, GR III, Q2, M11, Hero Black, FinePix XP140, ZV-E10, IXUS 285, fp L]
    called: [name, model name, product name]
  brand:
    headings: [Brand, Manufacturer, make, Mfr.]
    values: [Canon, Nikon, Sony, Fujifilm=Fuji, Panasonic, Olympus, Pentax, Leica, Ricoh, Sigma]
    before: true
    called: [brand, maker, manufacturer, make]
    ask: [who makes the @, whose camera is the @, which company sells the @, who is the @ by]
    is: ["are made by #", "come from #", "carry the # name"]
  type:
    headings: [Type, body_type, Category, formFactor]
    values: [Mirrorless, DSLR=SLR, Compact=point and shoot, Bridge=superzoom, Rangefinder, Action=action cam]
    before: true
    called: [type, kind, category, form factor]
    ask: [what kind of camera is the @, is the @ mirrorless or a DSLR, what sort of body is the @, what class is the @ in]
    is: ["are #", "are the # kind", "are sold as a #"]
  sensor:
    headings: [Sensor, sensor_format, Sensor Size, Format]
    values: [Full Frame=FF, APS-C, Micro Four Thirds=MFT, Medium Format, 1-inch, Super 35]
    before: true
    called: [sensor, sensor size, format, chip]
    ask: [what chip is in the @, how big is the sensor in the @, what format does the @ shoot, is the @ full frame or crop]
    is: ["have a # sensor", "use a # chip", "shoot #"]
  crop:
    headings: [Crop Factor, crop_factor, Crop, focalMultiplier]
    values: number 0.8 2.7
    belongs: sensor
    called: [crop factor, crop, focal length multiplier]
    ask: [how much does the @ crop, what do I multiply lenses by on the @, what is the multiplier on the @, how tight is the crop on the @]
    is: ["crop by ~", "have a multiplier of ~", "multiply focal lengths by ~"]
    more: ["crop more than #"]
    less: ["crop less than #"]
    most: [=crop the most]
    least: [=crop the least]
  mp:
    headings: [Megapixels, Effective pixels, resolution_mp, MP]
    values: number 10.0 102.0
    called: [megapixels, resolution, pixel count]
    ask: [how many pixels does the @ have, how detailed are photos from the @, what resolution does the @ shoot, how many MP is the @]
    is: ["shoot ~ megapixels", "have ~ MP", "take ~ megapixel pictures"]
    more: ["have more pixels than #"]
    less: ["have fewer pixels than #"]
    most: [highest resolution, =have the most pixels]
    least: [lowest resolution, =have the fewest pixels]
  isomin:
    headings: [Min ISO, iso_min, Base ISO, ISO (low)]
    values: number 50 200
    called: [minimum ISO, base ISO, lowest sensitivity]
    ask: [how low does the ISO go on the @, what ISO does the @ start at, what is the least sensitive setting on the @, where does the ISO range of the @ begin]
    is: ["start at ISO #", "go down to ISO #", "have a base ISO of ~"]
    more: ["start at a higher ISO than #"]
    less: ["go to a lower ISO than #"]
    most: [=start at the highest ISO]
    least: [=go down to the lowest ISO]
  isomax:
    headings: [Max ISO, iso_max, Top ISO, ISO (high)]
    values: number 3200 204800
    called: [maximum ISO, top ISO, highest sensitivity]
    ask: [how high does the ISO go on the @, what ISO does the @ top out at, how far can you push the sensitivity on the @, where does the ISO range of the @ end]
    is: ["top out at ISO #", "have a top ISO of ~", "can be pushed to an ISO of ~"]
    more: ["go to a higher ISO than #"]
    less: ["top out at a lower ISO than #"]
    most: [most sensitive, =reach the highest ISO]
    least: [=top out at the lowest ISO]
  burst:
    headings: [Burst (fps), continuous_fps, Continuous Shooting, burstRate]
    values: number 3 40
    called: [burst rate, shooting speed, continuous speed]
    ask: [how fast does the @ shoot, how many pictures a second can the @ take, how quick is the @ for action, how rapidly does the @ fire]
    is: ["shoot ~ frames a second", "fire at ~ fps", "take ~ pictures a second"]
    more: ["shoot faster than #"]
    less: ["shoot slower than #"]
    most: [fastest, fastest shooting]
    least: [slowest]
  battery:
    headings: [Battery Life (shots), cipa_shots, Battery, shotsPerCharge]
    values: number 180 1900
    called: [battery life, shots per charge, stamina]
    ask: [how long does the @ last on a charge, how many photos before the @ goes flat, how many shots do you get out of the @, how soon does the @ need charging]
    is: ["last ~ shots", "take ~ photos on a charge", "go flat after # shots"]
    more: ["last longer than #"]
    less: ["go flat sooner than #"]
    most: [longest lasting, =last longest on a charge]
    least: [=go flat soonest]
  weight:
    headings: [Weight, Weight (inc. batteries), weight_g, Mass]
    values: number 120 1400 g
    called: [weight, mass, heft]
    ask: [how heavy is the @, what does the @ weigh, how light is the @, how many grams is the @]
    is: ["weigh ~", "come in at ~", "tip the scales at ~"]
    more: ["are heavier than #"]
    less: ["are lighter than #"]
    most: [heaviest]
    least: [lightest]
    total: [what do * weigh together]
  new:
    headings: [Price New, msrp, RRP ($), listPrice, Retail]
    values: number 250 8500 $
    called: [new price, retail price, list price, RRP]
    ask: [how much is the @ new, what does the @ retail for, what do shops charge for a new @, what does a brand new @ cost]
    is: ["cost ~ new", "retail for ~", "list at ~"]
    more: ["cost more new than #"]
    less: ["retail for less than #"]
    most: [most expensive, =cost the most new]
    least: [cheapest, =cost the least new]
    total: [what would * cost to buy new]
  used:
    headings: [Price Used, used_price, Second-hand ($), resaleValue]
    values: number 80 5200 $
    called: [used price, second-hand price, resale value]
    ask: [how much is the @ second hand, what does a pre-owned @ go for, what could I sell my @ for, what does an old @ fetch]
    is: ["cost ~ second hand", "go for ~ used", "fetch ~ pre-owned"]
    more: ["fetch more used than #"]
    less: ["are cheaper second hand than #"]
    most: [=fetch the most second hand]
    least: [=are cheapest second hand]
    total: [what would * fetch second hand altogether]
  released:
    headings: [Release date, Announced, launch_date, releasedOn]
    values: date 2008 2025
    called: [release date, launch date, announcement date]
    ask: [when did the @ come out, when was the @ unveiled, when did the @ go on sale, how far back does the @ date]
    is: ["came/come out ~", "were unveiled ~", "launched/launch ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, latest]
    least: [oldest]
  sealed:
    headings: [Weather Sealed, weather_sealing, "Sealed?", isWeatherproof]
    values: flag
    before: [weatherproof, weather-sealed]
    called: [weather sealing, weatherproofing, sealing]
    is: [are weatherproof, can handle rain, are splash resistant, keep out the wet]
  links:
    headings: [Connectivity, connections, Interfaces, I/O]
    values: [Wi-Fi=wifi, Bluetooth, NFC, USB-C, HDMI, Ethernet, Mic Input=mic jack]
    many: true
    called: [connectivity, connections, interfaces]
    ask: [how does the @ connect, what can I plug into the @, how do I get photos off the @, what hookups does the @ have]
    is: ["have #", "come with #", "connect by #", "support #"]
absent:
  - what is the fastest shutter speed on the @
  - how much is the @ with a kit lens
  - how long does the @ take to charge
  - when was the @ discontinued
  - how wide is the @
  - how big is the screen on the @
  - how many focus points does the @ have
  - which cameras have a built-in flash
  - what memory cards does the @ take
  - which camera has the best reviews
questions:
  - "how many megapixels is the {model} | list mp"
  - "{model} second hand | list used"
  - "Going hiking with the {model}; how many shots will a charge give me? | list battery"
  - "what's the {brand} {model} weigh | list weight"
  - "multiplier for {sensor} | list crop"
  - "how far up does ISO go on a {model} | list isomax"
  - "when'd the {model} come out | list released"
  - "look up what the {model} retails at | list new"
  - "{brand} {type: compacts} | list model"
  - "which {sensor} bodies {sealed yes: can handle rain} | list model"
  - "who makes {type: DSLRs} with {links} | list brand"
  - "what was unveiled in {released year} | list model"
  - "give me cams that have {links} as well as {links} | list model"
  - "models containing {model contains} | list model"
  - "how many {type: rangefinders} | count"
  - "how many {brand: Nikons} do we list | count"
  - "{sensor} {type: mirrorless} count | count"
  - "How many cameras did {brand} bring out in {released year}? | count"
  - "number of {sealed yes: weatherproof} models with {links} | count"
  - "how many bodies go down to ISO {isomin} | count"
  - "what share is {brand} or {or brand} | share"
  - "tally by sensor size | each sensor by count"
  - "for birds I want {burst >=} fps or more, under {weight <} g, below ${new <} new | list model"
  - "used between ${used >=} and ${used <=} | list model"
  - "which came out after {released > year} with over {mp >} MP | list model"
  - "how much heavier is the {model} than the {or model} | difference weight"
  - "{sensor} cameras from anyone but {brand !=} | list model"
  - "how many {brand} models aren't {sealed no: splash resistant} | count"
  - "which lack {links !=} | list model"
  - "rows with {battery empty: battery life} left empty | list model"
  - "lightest one that's not an {type !=: action cam} | bottom model by weight"
  - "cheapest {sensor} camera new | bottom model by new"
  - "lowest used price for a {brand} | min used"
  - "{top} longest lasting on a charge | top model by battery"
  - "Which maker is dearest on average, at retail? | top brand by average new"
  - "what sensor is in the newest {brand} | top sensor by released"
  - "which shoots faster, {model} or {or model} | top model by burst"
  - "what would all the {brand: Leicas} fetch second hand | sum used"
  - "average resolution of {type: superzooms} | average mp"
  - "how many brands offer {sensor} | distinct brand"
  - "mean weight for each kind of camera | each type by average weight"
  - "has the {model} got {links} | yesno"
  - "is the {model} {sealed yes: weatherproof}? | yesno"
  - "does {brand} sell anything for less than ${new <} new | yesno"
  - "why does the {model} hold its value | cannot"
