tables: [laptops, notebook_specs, laptop comparison, hardware catalogue, approved devices]
rows: [laptop/laptops, machine/machines, model/models, notebook/notebooks]
columns:
  model:
    headings: [Model, Product, model_name, deviceName]
    values: [AeroBook Air, Zenith Pro, Vector Slim, Nimbus Go, Titan GX, Swiftline, Pavo Flex, Orion Studio, Latitude Edge, CoreBook Plus, Falcon Strike, Mistral Lite, Quantum Flip, Nomad Rugged, Vista Fold, Ember Max, Atlas Workstation, Breeze SE, Halo Carbon, Scholar Mini, Raptor Elite, Prism Touch, Summit Duo, Drift Ultra, Meridian X, Kestrel Neo]
    called: [model, model name]
    is: ["are sold as #", "have the model name #"]
  part:
    headings: [Part No, MPN, sku, mfr_part]
    values: code AA99-9999
    called: [part number, MPN, SKU]
    ask: [what do I put on the purchase order for @, what code do I order @ by, how does the reseller identify @]
    is: ["have part number #", "are ordered as #"]
  brand:
    headings: [Brand, Manufacturer, Company, OEM]
    values: [Dell, Lenovo, HP, Asus, Acer, MSI, Samsung, Framework, Dynabook]
    called: [brand, manufacturer, maker]
    ask: [who makes @, whose logo is on @, which company is behind @]
    is: ["are made by #", "come from #"]
    before: true
  cpu:
    headings: [Processor, CPU, cpu_family, chip]
    values: [Core i3=i3, Core i5=i5, Core i7=i7, Core Ultra, Ryzen 5, Ryzen 7, Snapdragon X, Celeron]
    called: [processor, CPU, chip]
    ask: [what's under the hood of @, what silicon does @ use, what is @ powered by]
    is: ["have a # processor", "are powered by #", "use a # chip"]
    before: true
  ram:
    headings: [RAM (GB), Memory, ram_gb, MEM]
    values: number 4 64 GB
    called: [RAM, memory]
    ask: [how much memory is in @, how many gigs of RAM does @ ship with, what has @ got for working memory]
    is: ["have ~ GB of RAM", "ship with ~ gigs of memory"]
    more: ["have more memory than #"]
    less: ["have less RAM than #"]
    most: [=have the most RAM]
    least: [=have the least memory]
  storage:
    headings: [Storage (GB), SSD, disk_gb, driveSize]
    values: number 128 2048 GB
    called: [storage, disk space, SSD size]
    ask: [how big is the drive in @, how much can I save on @, how much room for files does @ have]
    is: ["have ~ GB of storage", "come with a drive of ~ GB"]
    more: ["have a bigger drive than #"]
    less: ["have less disk space than #"]
    most: [=have the biggest drive]
    least: [=have the least storage]
    total: [how much disk space do * have combined]
  screen:
    headings: [Screen (in), Display Size, Inches, scr_diag]
    values: number 11.6 17.3
    called: [screen size, display size]
    ask: [how many inches is @, how large is the panel on @, what's the diagonal of @]
    is: ["have a screen of ~ inches", "measure ~ inches across the display"]
    more: ["have a bigger screen than #"]
    less: ["have a smaller display than #"]
    most: [=have the biggest screen]
    least: [=have the smallest display]
  weight:
    headings: [Weight (kg), Weight, wt_kg, MASS]
    values: number 0.85 3.40 kg
    called: [weight, mass]
    ask: [how heavy is @, what would I be lugging around with @, how many kilos is @]
    is: ["weigh ~", "tip the scales at ~ kg"]
    more: ["are heavier than #"]
    less: ["are lighter than #"]
    most: [heaviest]
    least: [lightest]
    total: [what do * weigh altogether]
  battery:
    headings: [Battery Life (h), Runtime, batt_hrs, BATT]
    values: number 4 22
    called: [battery life, runtime]
    ask: [how long does @ last unplugged, how many hours do you get out of @, how long can @ go between charges]
    is: ["last ~ hours", "run ~ hours on a charge"]
    more: ["outlast #", "run longer than #"]
    less: ["go flat sooner than #"]
    most: [longest lasting, =have the best battery life]
    least: [=go flat the fastest]
  msrp:
    headings: [MSRP, List Price, rrp_usd, launchPrice]
    values: number 329 3499 $
    called: [list price, MSRP, RRP]
    ask: [what does the maker ask for @, what's @ before any discount, what is the official price of @]
    is: ["list at ~", "have an MSRP of ~"]
    more: ["list higher than #"]
    less: ["list lower than #"]
    most: [=have the highest list price]
    least: [=have the lowest MSRP]
  quote:
    headings: [Quoted Price, Our Price, reseller_quote, NET_PRC]
    values: number 279 2999 $
    called: [quoted price, quote, our price]
    ask: [what would we actually pay for @, what did the reseller offer @ at, how much is @ after discount]
    is: ["were quoted at ~", "cost us ~"]
    is_not: [have no quote]
    more: ["cost us more than #"]
    less: ["were quoted lower than #"]
    most: [=cost us the most]
    least: [=have the lowest quote]
    total: [what do the quotes for * add up to]
  ports:
    headings: [Ports, Connectivity, io_ports, IO]
    values: [HDMI, Thunderbolt, USB-C, Ethernet=LAN, SD Card Reader, Headphone Jack, DisplayPort, USB-A]
    many: true
    called: [ports, connectors, sockets]
    ask: [what can I plug into @, what connections are on @, what's down the sides of @]
    is: ["have #", "offer a # connection"]
  touch:
    headings: [Touchscreen, Touch, is_touch, TS]
    values: flag
    called: [touchscreen, touch support]
    ask: [is @ touch or non-touch, what's the touch support on @, what does the spec say about touch for @]
    is: [have a touchscreen, support touch]
    is_not: [are non-touch]
    before: [touchscreen, touch]
  released:
    headings: [Released, Launch Date, release_dt, GA_DATE]
    values: date 2020 2025
    called: [release date, launch date]
    ask: [when did @ come out, when did @ go on sale, how recent is @]
    is: ["came/come out ~", "launched/launch ~"]
    more: ["came/come out later than #"]
    less: ["launched/launch earlier than #"]
    most: [latest, newest]
    least: [oldest]
absent:
  - what's the screen resolution of @
  - how much video memory does @ have
  - how long does @ take to charge
  - how thick is @
  - when will @ be discontinued
  - what's the refurbished price of @
  - which operating system does @ run
  - how long is the warranty on @
  - what colours does @ come in
  - which laptop has the best webcam
  - what keyboard layout does @ have
  - how many of @ have we ordered
questions:
  - "{model} ram | list ram"
  - "raising a PO for the {model}, need its part no | list part"
  - "What did the reseller quote on {part}? | list quote"
  - "how many hrs will the {model} go off the mains | list battery"
  - "which chip is in the {screen} inch {brand} | list cpu"
  - "what can i plug in to a {model} | list ports"
  - "weight of the {brand} with the {cpu} | list weight"
  - "ssd size, {model} | list storage"
  - "The {model} launched when? | list released"
  - "{brand} lineup | list model"
  - "the projector needs {ports: HDMI}, so which machines work | list model"
  - "{cpu} + {ram}GB memory | list model"
  - "who makes {touch yes: touchscreen} models | list brand"
  - "everything with {model contains} in the product name | list model"
  - "SKUs of the {brand} and {or brand} notebooks, thanks | list part"
  - "how many {brand} models made the sheet | count"
  - "how many run a {cpu}? | count"
  - "{touch yes: touch} + {ports: Thunderbolt}, how many tick both | count"
  - "models out in {released year} (count only) | count"
  - "How many were quoted below ${quote <}? | count"
  - "how many have upwards of {storage >=} gigs of disk | count"
  - "if I insist on {battery >=} hours minimum how many are left | count"
  - "# of {brand} under {weight <} kg | count"
  - "dev spec is RAM >= {ram >=} and storage >= {storage >=}, what qualifies | list model"
  - "I travel loads. Lighter than {weight <}kg with over {battery >} hours of battery? | list model"
  - "displays from {screen >=} to {screen <=} inches | list model"
  - "MSRP north of {msrp >} dollars | list model"
  - "released after {released > month} | list model"
  - "which are we still waiting on, no {quote empty: quote} entered | list model"
  - "{cpu} machines from someone other than {brand !=} | list model"
  - "I don't want a {touch no: touchscreen}. What's there from {brand}? | list model"
  - "how many lack {ports !=: Ethernet} | count"
  - "drop the {cpu !=: Celeron} models and show the rest | list model"
  - "battery champ | top model by battery"
  - "lowest quote with at least {ram >=} GB RAM | bottom model by quote"
  - "most widespread processor among these | top cpu by count"
  - "which maker's laptops are lightest on average | bottom brand by average weight"
  - "{top} most recent releases | top model by released"
  - "what's the list price of the heaviest | top msrp by weight"
  - "mean MSRP for {cpu} laptops | average msrp"
  - "max memory you can get from {brand} | max ram"
  - "if we buy the {model} and the {or model} at the quoted prices what's the total | sum quote"
  - "how many vendors' brands are we comparing | distinct brand"
  - "median runtime | median battery"
  - "does the {model} do {ports} | yesno"
  - "is there such a thing as a {touch yes: touch} {brand} listing under ${msrp <} | yesno"
  - "{model} has a {cpu}, correct? | yesno"
  - "how much lighter is the {model} than the {or model} | difference weight"
  - "which {brand} laptops have a backlit keyboard | missing"
  - "is the {model} any good for video editing | cannot"
