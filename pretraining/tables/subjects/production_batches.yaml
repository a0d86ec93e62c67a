tables: [batches, production_runs, Lot Register, mes_batch_report, factory output]
rows: [batch/batches, lot/lots, run/runs]
columns:
  batch:
    headings: [Batch, Lot No, batch_id, CHARG, lotCode]
    values: code A9999-99
    called: [batch number, lot number, lot code]
    is: ["have the lot code #", "are stamped #"]
  product:
    headings: [Product, Item, material_desc, Recipe]
    values: [Tomato Ketchup=ketchup, Mayonnaise=mayo, Wholegrain Mustard=mustard, BBQ Sauce, Sweet Chilli Dip, Caesar Dressing, Green Pesto=pesto, Mango Chutney, Strawberry Jam=jam, Peanut Butter]
    called: [product, item, recipe]
    ask: [what was made in @, what's in @, what did we run for @]
    is: ["are #", "made/make #"]
    before: true
  sku:
    headings: [SKU, Item Code, MATNR, product_code]
    values: code AB-9999
    called: [sku, item code, material number]
    ask: [what article number is @ booked to, which stock code goes with @, what code does the product in @ have]
    is: ["are booked to #", "have the item code #"]
    belongs: product
  line:
    headings: [Line, Production Line, work_center, LN]
    values: [Line A, Line B, Line C, Pilot Plant, Jar Line, Sachet Line]
    called: [line, work centre]
    ask: [where was @ made, which equipment ran @, where in the factory did @ come off]
    is: ["ran/run on #", "came/come off #"]
    before: true
  operator:
    headings: [Operator, Made By, run_by, OPR]
    values: person
    called: [operator, line lead]
    ask: [who made @, who was running the line for @, who mixed @]
    is: ["were made by #", "were run by #"]
    twin: tester
    either: ["were made or tested by #", "passed/pass through #'s hands"]
  tester:
    headings: [QC Analyst, Tested By, qa_inspector, QC_USR]
    values: person
    called: [QC analyst, tester]
    ask: [who checked @, who in the lab looked at @, who sampled @]
    is: ["were tested by #", "were sampled by #"]
    is_not: [have no tester]
  made:
    headings: [Production Date, Made On, mfg_date, MFD]
    values: date 2023 2025
    called: [production date, manufacturing date]
    ask: [when was @ made, what day did we run @, when did @ come off the line]
    is: ["were made ~", "were produced ~"]
    more: ["are fresher than #"]
    less: ["were made before #"]
    most: [freshest, most recently made]
    least: [oldest]
  expiry:
    headings: [Best Before, Expiry, exp_date, BBE]
    values: date 2025 2028
    called: [best before date, expiry date]
    ask: [how long does @ keep, when does @ go off, until when can we sell @]
    is: ["expire ~", "go out of date ~"]
    more: ["keep longer than #"]
    less: ["expire sooner than #"]
    most: [=keep the longest]
    least: [shortest dated, =expire first]
  planned:
    headings: [Planned Qty, Target, qty_plan, orderQty]
    values: number 500 40000
    called: [planned quantity, target]
    ask: [how many were we supposed to make in @, what was the goal for @, how big was @ meant to be]
    is: ["were planned at ~ units", "had/have a target of ~"]
    more: ["had/have a higher target than #"]
    less: ["were planned smaller than #"]
    most: [=had/have the highest target]
    least: [=had/have the lowest target]
    total: [how many units were scheduled for *]
  good:
    headings: [Good Units, Actual Qty, qty_produced, Output]
    values: number 400 39000
    called: [output, good units, actual quantity]
    ask: [how many did we get out of @, what did @ yield, how many saleable units came from @]
    is: ["yielded/yield ~ units", "produced/produce ~ good units"]
    more: ["yielded/yield more than #"]
    less: ["produced/produce less than #"]
    most: [biggest, =yielded/yield the most]
    least: [smallest]
    total: [how many units came out of *, what did * yield in all]
  scrap:
    headings: [Scrap, Rejects, scrap_qty, Waste Units]
    values: number 0 1800
    called: [scrap, rejects, waste]
    ask: [how many did we bin from @, how much of @ was thrown away, how many duds were in @]
    is: ["had/have ~ rejects", "wasted/waste ~ units"]
    more: ["wasted/waste more than #"]
    less: ["had/have fewer rejects than #"]
    most: [most wasteful]
    least: [least wasteful]
    total: [how many units were binned from *]
  ph:
    headings: [pH, ph_value, Lab pH]
    values: number 3.10 6.40
    called: [pH, pH reading]
    ask: [how acidic is @, what did the lab measure for acidity in @, what did the probe read on @]
    is: ["have a pH of ~", "tested/test at pH ~"]
    more: ["are less acidic than #"]
    less: ["are more acidic than #"]
    most: [least acidic]
    least: [most acidic]
  status:
    headings: [QC Status, Disposition, release_status, UD_CODE]
    values: [Released=cleared, Quarantined=on hold=in quarantine, Rejected=failed, Reworked, Awaiting Test, Recalled]
    called: [QC status, disposition]
    ask: [what did quality decide on @, where does @ stand with the lab, what's the verdict on @]
    is: ["are #", "were marked # by quality"]
    before: true
  allergens:
    headings: [Allergens, Contains, allergen_list]
    values: [egg, milk, nuts, soy, celery, gluten, sulphites, sesame]
    many: true
    called: [allergens, allergen declaration]
    ask: [what must the label of @ warn about, what could people react to in @, what do we have to declare for @]
    is: ["contain #", "have # in them"]
    is_not: [are allergen free]
absent:
  - when was @ released
  - what was the scrap on @ worth
  - what's the target pH for @
  - who supervised the shift for @
  - when was @ planned to run
  - how many kilos did @ weigh
  - which customer got @
  - what temperature was @ cooked at
  - how long did the changeover before @ take
  - who supplied the raw materials for @
  - where is @ stored
  - how much energy did production use
questions:
  - "customer complaint quotes lot {batch}, when was it made | list made"
  - "can {batch} ship? what's QC saying | list status"
  - "lot no for the {product} we ran on {made day} | list batch"
  - "BBE {batch} | list expiry"
  - "Who was on {line} on {made day}? | list operator"
  - "what's {sku} | list product"
  - "how many did we bin on {operator}'s {product} run | list scrap"
  - "what were we aiming for with {batch} | list planned"
  - "lab person for {batch} | list tester"
  - "everything sitting {status: in quarantine} | list batch"
  - "Trace exercise: lots off {line} containing {allergens}. | list batch"
  - "what products does {line} run | list product"
  - "{product} going out of date in {expiry month} | list batch"
  - "lot codes ending {batch ends} | list batch"
  - "batches {operator either} had a hand in, making or testing | list batch"
  - "how many runs of {product} in {made year} | count"
  - "{status: failed} lots on {line}, count | count"
  - "how many batches did we knock out on {made day} | count"
  - "How many has {tester} {status: cleared}? | count"
  - "lots with {allergens: nuts}, how many | count"
  - "number of batches under {sku} | count"
  - "how many were {status: reworked} or {or status: rejected} | count"
  - "{operator}, {line}, {made month} - how many runs | count"
  - "out of spec: pH below {ph <} or above {or ph >} | list batch"
  - "{status: released} stock expiring before {expiry < day} | list batch"
  - "how many runs made at least {good >=} good units with under {scrap <} rejects | count"
  - "use up which first, {batch} or {or batch}? earliest expiry | bottom batch by expiry"
  - "products with a target over {planned >} | list product"
  - "which {product} lots are not {status !=: released} | list batch"
  - "who made the batches with no {ph empty: pH reading} | list operator"
  - "products with no {allergens empty: allergens} declared | list product"
  - "scrap on all lines bar {line !=} | sum scrap"
  - "how many from {made month} lack a {tester empty: QC analyst} | count"
  - "which line throws away the most in total | top line by sum scrap"
  - "biggest {product} batch we ever got out | top batch by good"
  - "what gets {status: rejected} most often | top product by count"
  - "{top} operators with the least average waste | bottom operator by average scrap"
  - "what was the last thing {line} made | top product by made"
  - "Most acidic lot? | bottom batch by ph"
  - "total {product} output {made month} | sum good"
  - "what pH does {product} average | average ph"
  - "how many SKUs go through {line} | distinct sku"
  - "earliest best-before on any {status} lot | min expiry"
  - "planned units for {line}, added up | sum planned"
  - "is there {allergens} in {batch} | yesno"
  - "have we ever had {product} {status: recalled} | yesno"
  - "did {line} run on {made day} | yesno"
  - "good units by product for {made year} | each product by sum good"
  - "why did {batch} fail | cannot"
  - "viscosity of {batch} | missing"
