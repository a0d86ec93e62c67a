tables: [collection, objects, accession_register, TMS export, museum inventory]
rows: [object/objects, piece/pieces, artefact/artefacts, item/items]
columns:
  object:
    headings: [Object, Title, object_name, ObjTitle]
    values: [Bronze Ritual Bell, Portrait of a Merchant, Blue Dragon Vase, Ceremonial Mask, Silver Teapot, Harvest Tapestry, Ivory Chess Queen, Astrolabe, Samurai Helmet, View of the Harbour, Wedding Kimono, Pocket Sundial, Seated Buddha, Book of Hours, Mourning Brooch, Ship's Figurehead, Lacquer Writing Box, Dancing Girl, Flintlock Pistol, Prayer Rug, Glass Goblet, Longcase Clock, Jade Pendant, Still Life with Lemons, Beaded Crown, Celestial Globe, Apothecary Jar]
    called: [name, title, object name]
    is: ["are titled #", "are described as #"]
  accession:
    headings: [Accession No., acc_num, Object Number, Inv. Nr.]
    values: code A9999.99
    called: [accession number, inventory number, object number]
    ask: [what is @ registered as, what is on the tag of @, how is @ numbered in the register]
    is: ["are numbered #", "were accessioned as #"]
  maker:
    headings: [Maker, Artist, creator, Attributed To]
    values: person
    called: [maker, artist, creator]
    ask: [who made @, whose hand is @ by, who is @ attributed to]
    is: ["were made by #", "are attributed to #", "are by #"]
    is_not: [are anonymous, have no known maker]
  donor:
    headings: [Donor, Gift Of, credit_line, Source]
    values: person
    called: [donor, benefactor]
    ask: [who gave us @, who do we have to thank for @, from whom did we get @]
    is: ["were donated by #", "were given by #", "came/come to us from #"]
    is_not: [have no donor recorded]
  origin:
    headings: [Place of Origin, Country, prod_place, Made In]
    values: country
    called: [origin, country of origin, place of manufacture]
    ask: [where is @ from, where was @ made, what part of the world does @ come from]
    is: ["come from #", "were made in #", "originate in #"]
  materials:
    headings: [Materials, Medium, material_list, Mat.]
    values: [Bronze, Silver, Oak, Porcelain, Silk, Ivory, Oil Paint, Glass, Gold Leaf, Wool, Jade, Mother of Pearl]
    many: true
    before: true
    called: [materials, medium]
    ask: [what is @ made of, what went into @, what does @ consist of]
    is: ["are made of #", "contain #", "have # in them"]
  made:
    headings: [Date Made, Year, prod_date, Created]
    values: year 1350 1960
    called: [date made, year of creation, production date]
    ask: [when was @ made, when does @ date from, what year was @ created]
    is: ["were made ~", "were created ~", "date from #"]
    more: ["are newer than #"]
    less: ["are older than #", "predate #"]
    most: [most modern, =were made most recently]
    least: [oldest, most ancient]
  acquired:
    headings: [Acquired, Accession Year, acq_yr, Year Received]
    values: year 1890 2024
    called: [acquisition year, accession year]
    ask: [when did we get @, since when have we had @, when did @ enter the collection]
    is: ["were acquired ~", "entered/enter the collection ~", "came/come to us ~"]
    more: ["were acquired later than #"]
    less: ["have been with us longer than #"]
    most: [most recently acquired]
    least: [=were acquired first]
  location:
    headings: [Location, Current Location, loc_code, Room]
    values: [East Wing, Long Gallery, Great Hall, Basement Store, Conservation Lab, Asia Gallery, Print Room, Offsite Store, Rotunda]
    called: [location, room, whereabouts]
    ask: [where is @ kept, where can I find @, where have we put @]
    is: ["are in the #", "are kept in the #", "are housed in the #"]
  display:
    headings: [On Display, is_on_view, "On View?"]
    values: flag
    before: [displayed, exhibited]
    called: [display status, on view flag]
    ask: [is @ out or put away, can visitors see @ or not, what is the display status of @]
    is: [are on display, are on view, are on show to the public]
    is_not: [are off display]
  height:
    headings: [Height (cm), H, dim_h, Ht]
    values: number 1.5 240.0 cm
    called: [height, vertical size]
    ask: [how tall is @, how high does @ stand, what headroom does @ need]
    is: ["stand ~ cm tall", "are ~ cm high"]
    more: ["are taller than #"]
    less: ["are shorter than #"]
    most: [tallest]
    least: [shortest]
  width:
    headings: [Width (cm), W, dim_w]
    values: number 1.0 310.0 cm
    called: [width, breadth]
    ask: [how wide is @, what does @ measure across, how broad is @]
    is: ["are ~ cm wide", "measure ~ across"]
    more: ["are wider than #"]
    less: ["are narrower than #"]
    most: [widest, broadest]
    least: [narrowest]
    total: [how wide are * side by side]
  value:
    headings: [Insurance Value, ins_val, Valuation (£), Insured For]
    values: number 150 900000 £
    called: [insurance value, valuation, value]
    ask: [what is @ worth, how much is @ covered for, what would we claim if @ were lost]
    is: ["are worth ~", "are insured for ~", "are valued at ~"]
    more: ["are more valuable than #"]
    less: ["are worth less than #"]
    most: [most valuable, most precious]
    least: [least valuable]
    total: [what are * worth altogether, how much cover do we need for *]
  condition:
    headings: [Condition, cond, State, Condition Grade]
    values: [Excellent, Good, Fair, Poor, Fragile, Needs Treatment]
    called: [condition, state, condition grade]
    ask: [what shape is @ in, how well preserved is @, how is @ holding up]
    is: ["are in # condition", "are graded #"]
absent:
  - how deep is @
  - how much does @ weigh
  - what did we pay for @
  - where was @ kept before
  - when was @ last cleaned
  - where was the maker of @ born
  - what is the address of the donor of @
  - which curator looks after @
  - what does the inscription on @ say
  - which objects have been photographed
  - what light level does @ need
  - who is borrowing @ next
questions:
  - "Visitor at the desk is looking for the {object}, where do I send them? | list location"
  - "what's {accession} | list object"
  - "{object} made of what | list materials"
  - "Who gave us the {object}? | list donor"
  - "ins. value {accession} | list value"
  - "the plinth people need the height of the {object} | list height"
  - "what year does the {materials} piece from {origin} date to | list made"
  - "inventory no. of the {maker} work in the {location} | list accession"
  - "since when have we owned the {object} | list acquired"
  - "contents of the {location} | list object"
  - "Anything with {materials: ivory} in it needs a permit. Can you list them? | list object"
  - "gifts from {donor} | list object"
  - "which {origin} pieces are {display yes: on show} | list object"
  - "accession numbers of things graded {condition} or {or condition} | list accession"
  - "What countries do our {materials} objects come from? | list origin"
  - "how many works by {maker} do we hold | count"
  - "objects {display yes: on view} in the {location}: count | count"
  - "How many acquisitions in {acquired}? | count"
  - "how many pieces are {condition: fragile} | count"
  - "number of items from {origin} made before {made <} | count"
  - "how many things did {donor} donate in {acquired} | count"
  - "how many are insured above £{value >} | count"
  - "count how many have a named {maker filled: artist} | count"
  - "what would go in a case, max {height <=} cm high and max {width <=} cm wide | list object"
  - "pieces dating between {made >=} and {made <=} | list object"
  - "which is older, the {object} or the {or object} | bottom object by made"
  - "List whatever came into the collection after {acquired >} and is worth {value >=} or more | list object"
  - "taller than {height >}cm in the {location} | list object"
  - "works with no {maker empty: maker} recorded | list object"
  - "what from {donor} isn't {display no: on display}? the family are visiting | list object"
  - "how many {materials} items are somewhere other than the {location !=} | count"
  - "provenance check: from {origin}, {donor empty: donor} unknown | list object"
  - "how many objects have never been given a {value empty: valuation} | count"
  - "our most precious object | top object by value"
  - "Who has donated the greatest number of pieces? | top donor by count"
  - "where's the oldest item kept | bottom location by made"
  - "{top} latest acquisitions | top object by acquired"
  - "which room holds the most value in total | top location by sum value"
  - "widest thing that's {display yes: on view} | top object by width"
  - "For the insurers: total valuation of everything in the {location} | sum value"
  - "from how many countries do we have objects | distinct origin"
  - "earliest date of manufacture for anything from {origin} | min made"
  - "average height of the {materials} pieces | average height"
  - "what's the highest valuation among those in {condition: poor} condition | max value"
  - "is the {object} {display yes: out on display} | yesno"
  - "do we own anything by {maker} | yesno"
  - "Is there {materials} in the {object}? | yesno"
  - "how much of the collection is {display yes: on view}, percentage-wise | share"
  - "condition breakdown for the {location} | each condition by count"
  - "which {origin} objects are subject to a restitution claim | missing"
