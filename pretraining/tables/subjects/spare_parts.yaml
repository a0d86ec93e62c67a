tables: [spare_parts, parts_master, MRO stores, Spares list, tblParts, workshop parts]
rows: [part/parts, spare/spares, spare part/spare parts, component/components, replacement part/replacement parts]
columns:
  name:
    headings: [Part Name, description, partDesc, Spare, MAT_DESC]
    values: [Drive Belt, Oil Filter, Air Filter, Fuel Pump, Water Pump, Ball Bearing, Needle Bearing, Shaft Seal, Head Gasket, Brake Disc, Brake Caliper, Clutch Plate, Starter Motor, Alternator, Glow Plug, Relief Valve, Solenoid Valve, Hydraulic Hose, Lift Cylinder, Idler Pulley, Chain Sprocket, Limit Switch, Pressure Sensor, Cooling Fan, Thermostat, Radiator Cap, Coupling Hub, Impeller, Carbon Brush, Tension Spring]
    called: [name, part name, description]
  number:
    headings: [Part No, part_number, P/N, MATNR, partNum]
    values: code PN-99999
    called: [part number, part code, reference, stock code]
    ask: [what do I quote to order @, what code does @ go by, what is @ listed under, which number do I key in for @]
    is: ["have the code #", "are listed under #", "go by the number #"]
  kind:
    headings: [Part Type, part_class, Category, matGroup, Commodity]
    values: [Consumable, Fastener, Wear Part, Assembly, Rotable, Accessory, Repair Kit=kit]
    called: [type, class, category, kind]
    ask: [what sort of part is @, what is @ classed as, what does @ count as, which group does @ come under]
    is: ["are classed as #", "come under #", "count as a #"]
    before: true
  fits:
    headings: [Fits, compatible_with, Used On, equipmentList, Machines this part is used in]
    values: [Forklift, Excavator, Compressor, Generator, Conveyor, Tractor, Wheel Loader, Lathe, Crane]
    many: true
    called: [machines, compatible equipment, applications]
    ask: [what does @ go in, which machines take @, what can I use @ on, what is @ for]
    is: ["go in the #", "are used on the #", "work with the #", "fit the #"]
  maker:
    headings: [Manufacturer, mfr, Make, brandName, MFG]
    values: [Bosch, SKF, Parker, Gates, Denso, Siemens, Festo, Timken, Donaldson, Eaton, Danfoss]
    called: [manufacturer, maker, brand, make]
    ask: [who makes @, who produces @, what brand is @, whose factory does @ come out of]
    is: ["are made by #", "are produced by #", "are branded #"]
    before: true
  vendor:
    headings: [Supplier, vendor_name, Bought From, prefVendor, Distributor]
    values: company
    called: [supplier, vendor, dealer, distributor]
    ask: [who do we buy @ from, who sells us @, where do we order @, who do we get @ from]
    is: ["are bought from #", "are ordered from #", "are sold to us by #"]
  phone:
    headings: [Supplier Phone, vendor_tel, orderLine, Vendor Contact No.]
    values: phone
    called: [supplier phone, phone number, order line]
    ask: [what number do I ring to order @, how do I call the dealer about @, what do I dial to chase @, how can I phone the people who sell @]
    is: ["can be ordered by calling #", "have the supplier phone #", "are ordered on #"]
    belongs: vendor
  onhand:
    headings: [On Hand, qty_on_hand, QOH, currentStock, Units in store]
    values: number 0 240
    called: [quantity on hand, stock, units in store, current stock]
    ask: [how many of @ do we have, how many of @ are left, how many of @ are on the shelf, what have we got left of @]
    is: [have ~ left, have ~ on the shelf, have ~ in store]
    more: ["have more left than #"]
    less: ["have fewer on the shelf than #"]
    most: [best stocked, =have the most left]
    least: [scarcest, =have the fewest left]
    total: [how many pieces of * are on the shelves, how many units do we hold of *]
  minimum:
    headings: [Min Qty, min_stock, Reorder Point, ROP, minLevel]
    values: number 1 40
    called: [minimum stock, reorder point, reorder level, safety stock]
    ask: [how low can @ go before we reorder, how many of @ must we always keep, at what level do we buy more of @, what is the floor for @]
    is: [get reordered at ~, have a floor of ~, need a safety stock of ~]
    more: ["have a higher reorder point than #"]
    less: ["get reordered at a lower level than #"]
    most: [=have the highest reorder point]
    least: [=have the lowest reorder point]
  maximum:
    headings: [Max Qty, max_stock, Order Up To, maxLevel, MAXBAL]
    values: number 50 400
    called: [maximum stock, stock ceiling, upper limit, top-up level]
    ask: [how many of @ are we allowed to hold, what do we top @ up to, what is the cap on @, how many of @ do we have room for]
    is: [are capped at ~, get topped up to ~, have a ceiling of ~]
    more: ["have a higher cap than #"]
    less: ["have a lower ceiling than #"]
    most: [=have the highest cap]
    least: [=have the lowest ceiling]
  price:
    headings: [Unit Cost, price_eur, Price (€), stdCost, Each]
    values: number 1.50 1800.00 €
    called: [price, cost, unit cost, price each]
    ask: [how much is @, what do we pay for @, what does @ go for, what would a new @ set us back]
    is: [cost ~, go for ~, are priced at ~, come to ~ each]
    more: ["are dearer than #", "cost more than #"]
    less: ["are cheaper than #"]
    most: [most expensive, dearest, priciest]
    least: [cheapest, =cost the least]
  lead:
    headings: [Lead Time (days), lead_days, leadTime, Delivery Days, PLIFZ]
    values: number 1 90
    called: [lead time, delivery time, wait]
    ask: [how long does @ take to arrive, how soon can we get @, how long do we wait for @, how many days until @ shows up once ordered]
    is: [take ~ days to arrive, need ~ days to get here, have a wait of ~ days]
    more: ["take longer to arrive than #"]
    less: ["get here faster than #"]
    most: [=take the longest to arrive, =have the longest wait]
    least: [=arrive the quickest]
  length:
    headings: [Length (mm), length_mm, Len, dim.L]
    values: number 12 1400 mm
    called: [length, length in mm, end-to-end size]
    ask: [how long is @, what does @ measure end to end, how many millimetres long is @, how far is it from tip to tip on @]
    is: [are ~ mm long, measure ~ mm end to end, run ~ mm from tip to tip]
    more: ["are longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest]
  width:
    headings: [Width (mm), width_mm, Wd, dim.W]
    values: number 4 380 mm
    called: [width, breadth, size across]
    ask: [how wide is @, what does @ measure across, how broad is @, how big is @ from side to side]
    is: [are ~ mm wide, measure ~ mm across, are ~ mm from side to side]
    more: ["are wider than #"]
    less: ["are narrower than #"]
    most: [widest, broadest]
    least: [narrowest]
  genuine:
    headings: [OEM, is_oem, "Genuine?", originalPart]
    values: flag
    called: [OEM status, genuine flag, original part mark]
    ask: [is @ an original part, is @ genuine, is @ the real thing, is @ factory original]
    is: [are genuine, are original parts, are OEM]
    is_not: [are aftermarket, are third party copies]
    before: [genuine, OEM, original]
  successor:
    headings: [Superseded By, replaced_by, newPartNo, Successor]
    values: code RX-9999
    called: [successor, replacement number, new part number]
    ask: [what replaces @, what took over from @, what do I order instead of @, what is the newer version of @]
    is: ["were replaced by #", "gave/give way to #", "were superseded by #"]
    is_not: [have no successor, are still current]
absent:
  - how tall is @
  - what does @ cost in dollars
  - how many of @ are on order
  - what is the email of the supplier of @
  - how many of @ did we use last year
  - how much does @ weigh
  - which shelf is @ on
  - what is @ made of
  - how long is the warranty on @
  - which part fails most often
questions:
  - "{name} part no | list number"
  - "how many {name} have we got left? | list onhand"
  - "Fitter is waiting on a {name}, how long does it take to get one | list lead"
  - "what is {number} | list name"
  - "who do i ring for the {name}, just the phone number | list phone"
  - "{name}: how wide? | list width"
  - "at what level do we reorder {number} | list minimum"
  - "which machines does the {maker} {name} go in | list fits"
  - "what do we carry for the {fits} | list name"
  - "list the {kind: consumables} we get from {vendor} | list name"
  - "which spares have a {successor filled: successor} | list name"
  - "{genuine yes: genuine} {maker} stuff, codes only | list number"
  - "who sells us {maker} or {or maker}? | list vendor"
  - "Going out to a {fits} tomorrow. Which {kind: kits} fit it? | list name"
  - "how many {kind: fasteners} are on the list | count"
  - "how many different spares does {maker} make | count"
  - "count {genuine no: aftermarket} parts | count"
  - "number of components bought from {vendor} | count"
  - "for the {fits}, how many {kind: wear parts} are listed? | count"
  - "how many part names have {name contains} in them | count"
  - "{maker}, {genuine yes: original}, via {vendor} - how many lines | count"
  - "what share of the spares are {genuine yes: OEM} | share"
  - "running low: anything with fewer than {onhand <} left | list name"
  - "parts between €{price >=} and €{price <=} | list name"
  - "need something at least {length >=} mm long and no wider than {width <=} mm | list name"
  - "how many take more than {lead >} days to arrive? | count"
  - "which {fits} parts aren't {genuine no: genuine} | list name"
  - "spares with the {minimum empty: reorder point} left blank | list name"
  - "how many {kind: assemblies} are not made by {maker !=} | count"
  - "all but {vendor !=}: what costs over {price >} euros | list name"
  - "how many have no {vendor empty: supplier} on file | count"
  - "cheapest {maker} part | bottom name by price"
  - "what's the highest price of any {kind: rotable} | max price"
  - "{top} spares we have the fewest of | bottom name by onhand"
  - "which dealer is slowest to deliver on average? | top vendor by average lead"
  - "which is longer, the {name} or the {or name} | top name by length"
  - "who makes the {nth} dearest component | top maker by price"
  - "how many {maker} pieces are on the shelves, all units added up | sum onhand"
  - "typical wait for stuff from {vendor} (mean) | average lead"
  - "how many brands do we stock | distinct maker"
  - "price gap between {name} and {or name} | difference price"
  - "will the {name} fit a {fits}? | yesno"
  - "is {number} an {genuine yes: original part} | yesno"
  - "do we have more than {onhand >} of the {name} | yesno"
  - "why does the {name} keep breaking | cannot"
