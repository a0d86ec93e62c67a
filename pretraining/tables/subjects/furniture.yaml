tables: [furniture, showroom range, furniture_catalog, home collection, product dimensions]
rows: [piece/pieces, product/products, item/items, design/designs]
columns:
  name:
    headings: [Product Name, Name, item_title, modelName]
    values: [Aldous, Bergen Low, Carraway, Dalby, Elmstead, Farrow Nest, Greta, Holloway, Isla Corner, Jasper, Kendal Tall, Linnea, Marlborough, Nook, Oslo Wide, Pimlico, Quill, Rosedale, Sundby, Thatcher, Ulla, Vesper Duo, Whitby, Yarrow, Zeno Compact, Ashcombe Grand]
    called: [product name, name]
    is: ["are called #", "are catalogued as #"]
  article:
    headings: [Article No, Item Code, art_nr, PRODID]
    values: code 999.999.99
    called: [article number, item code]
    ask: [what do I give the warehouse to pick @, what number goes on the order form for @, what's the catalogue reference of @]
    is: ["have article number #", "are picked under #"]
  type:
    headings: [Type, Category, furniture_type, prodGroup]
    values: [Sofa=couch, Armchair, Dining Table, Coffee Table, Bookcase, Wardrobe, Desk, Bed Frame, Sideboard, Chest of Drawers, Bar Stool]
    called: [type, category, kind of furniture]
    ask: [what actually is @, what sort of piece is @, what would you use @ as]
    is: ["are sold as a #", "are in the # category"]
  room:
    headings: [Room, Room Set, intended_room, ZONE]
    values: [Living Room=lounge, Bedroom, Dining Room, Home Office=study, Hallway, Kitchen, Nursery]
    called: [room, room set]
    ask: [where in the house does @ go, what space is @ meant for, which showroom area has @]
    is: ["are for the #", "go in the #"]
    before: true
  material:
    headings: [Material, Made Of, main_material, MATL]
    values: [Oak, Walnut, Pine, Rattan, Steel, Velvet, Leather, Mango Wood, Birch Ply]
    called: [material, main material]
    ask: [what is @ built from, what is @ made out of, is @ wood or metal or what]
    is: ["are made of #", "are built from #"]
    before: true
  width:
    headings: [Width (cm), W, width_cm, DIM_W]
    values: number 35 280 cm
    called: [width, side to side measurement]
    ask: [how wide is @, how much wall does @ take up, what does @ measure across]
    is: ["are ~ cm wide", "measure ~ cm across"]
    more: ["are wider than #"]
    less: ["are narrower than #"]
    most: [widest]
    least: [narrowest]
    total: [how much wall would * take up side by side]
  depth:
    headings: [Depth (cm), D, depth_cm, DIM_D]
    values: number 25 210 cm
    called: [depth, front to back measurement]
    ask: [how deep is @, how far does @ stick out from the wall, what is @ front to back]
    is: ["are ~ cm deep", "stick out ~ cm"]
    more: ["are deeper than #"]
    less: ["are shallower than #"]
    most: [deepest]
    least: [shallowest]
  height:
    headings: [Height (cm), H, height_cm, DIM_H]
    values: number 30 236 cm
    called: [height, floor to top measurement]
    ask: [how tall is @, how high does @ stand, how much headroom does @ need]
    is: ["are ~ cm tall", "stand ~ cm high"]
    more: ["are taller than #"]
    less: ["stand lower than #"]
    most: [tallest]
    least: [shortest]
  weight:
    headings: [Weight (kg), Net Wt, weight_kg, KG]
    values: number 4 120 kg
    called: [weight, net weight]
    ask: [how heavy is @, what will the movers be lifting with @, how many kilos is @]
    is: ["weigh ~", "come to ~ kilos"]
    more: ["weigh more than #"]
    less: ["weigh less than #"]
    most: [heaviest]
    least: [lightest]
    total: [what load would * put on the van]
  price:
    headings: [Price, Retail Price, price_eur, sellPrice]
    values: number 39 2900 €
    called: [price, retail price]
    ask: [how much is @, what's the tag on @, what does @ retail at]
    is: ["cost ~", "retail at ~"]
    more: ["cost more than #"]
    less: ["come cheaper than #"]
    most: [most expensive, costliest]
    least: [cheapest, least expensive]
    total: [what would * cost as a set]
  lead:
    headings: [Lead Time (wks), Delivery Weeks, lead_time, LT]
    values: number 1 16
    called: [lead time, delivery time, wait]
    ask: [how long is the wait for @, how many weeks until @ would arrive, how soon can a customer have @]
    is: ["take ~ weeks to arrive", "ship in ~ weeks"]
    more: ["take longer to arrive than #"]
    less: ["arrive sooner than #"]
    most: [=have the longest wait]
    least: [=arrive the soonest]
  designer:
    headings: [Designer, Designed By, designer_name, DSGN]
    values: person
    called: [designer, creator]
    ask: [who came up with @, whose work is @, who drew @]
    is: ["were designed by #", "are the work of #"]
  flatpack:
    headings: [Flat Pack, Assembly Required, self_assembly, KD]
    values: flag
    called: [assembly, flat-pack status]
    ask: [does @ come built or in bits, is @ flat pack or ready made, what state does @ arrive in]
    is: [are flat pack, need assembling, have to be put together]
    is_not: [come ready built]
    before: [flat-pack, self-assembly]
absent:
  - what's the seat height of @
  - how wide is the box @ comes in
  - how much weight can @ hold
  - what's the delivery charge on @
  - how long does @ take to assemble
  - what is the trade price of @
  - what colour is @
  - how many of @ are in the warehouse
  - which country is @ made in
  - how many years is @ guaranteed for
  - which piece sells best
  - how many drawers has @ got
questions:
  - "worried about my doorway, how wide's the {name} | list width"
  - "{name} front to back? | list depth"
  - "If they order the {name} today what wait do I quote | list lead"
  - "price on the {material} {type} | list price"
  - "art. {article} height | list height"
  - "drivers want to know the kilos on the {name} | list weight"
  - "who's the {name} by | list designer"
  - "warehouse code for {designer}'s {type} | list article"
  - "is the {name} oak or something else | list material"
  - "let's see the {type: sofas} | list name"
  - "{room} range in {material} | list name"
  - "pieces credited to {designer} | list name"
  - "what materials can I have a {type} in? | list material"
  - "I need either a {type} or a {or type}, what have you got | list name"
  - "{flatpack yes: self assembly} {type: wardrobes} | list name"
  - "how many {type: desks} do we do | count"
  - "size of the {room} range, item count | count"
  - "how many {material} designs has {designer} done | count"
  - "how many arrive {flatpack yes: flat packed} | count"
  - "anything over {weight >} kg needs a second man. how many products is that | count"
  - "{type: armchairs} below €{price <}, how many | count"
  - "how many can be delivered inside {lead <=} weeks | count"
  - "Total number of {material} items? | count"
  - "alcove fits max {width <=} wide and {depth <=} deep, what goes in | list name"
  - "{type: bookcases} taller than {height >}cm | list name"
  - "mid range, say {price >=} to {price <=} euros | list name"
  - "which keep people waiting over {lead >} weeks | list name"
  - "I have to carry it upstairs alone so a {type} below {weight <} kilos | list name"
  - "{room} stuff I don't have to {flatpack no: put together} | list name"
  - "{type: dining tables}, not {material !=} though | list name"
  - "website rejects items with blank {depth empty: depth}, give me their article numbers | list article"
  - "how many products have no named {designer empty: designer} | count"
  - "all of {designer}'s apart from {type !=: bar stools} | list name"
  - "narrowest {type} you sell | bottom name by width"
  - "which {type: bed frame} can I get quickest | bottom name by lead"
  - "most prolific designer | top designer by count"
  - "which material works out costliest on average | top material by average price"
  - "the {top} heaviest for the lifting risk assessment | top name by weight"
  - "which stands higher, the {name} or the {or name} | top name by height"
  - "buying the {name} with the {or name} comes to what | sum price"
  - "usual wait for {type: sofas}, averaged | average lead"
  - "how tall do the {type: wardrobes} go | max height"
  - "how many designers worked on the {room} pieces | distinct designer"
  - "combined weight of the entire {room} set | sum weight"
  - "does the {name} {flatpack yes: need assembling} | yesno"
  - "do you make a {type} in {material}? | yesno"
  - "is the {name} less than {width <} cm across | yesno"
  - "how many cm deeper is {name} than {or name} | difference depth"
  - "average price for every furniture type | each type by average price"
  - "would the {name} look good in a small flat | cannot"
