tables: [clothing, apparel_range, AW collection, garments, shop floor stock]
rows: [garment/garments, style/styles, line/lines, piece/pieces]
columns:
  name:
    headings: [Style Name, Product, item_desc, garmentName]
    values: [Harbour Stripe Tee, Camden Trench, Luna Wrap, Oxford Classic, Fjord Parka, Willow Midi, Brooklyn Skinny, Aran Crew, Riviera Polo, Meadow Smock, Nomad Cargo, Chelsea Blazer, Cloud Hoodie, Sienna Maxi, Dockside Chino, Alpine Fleece, Ivy Cardigan, Weekend Jogger, Marlow Gilet, Poppy Pinafore, Ranger Overshirt, Soho Slip, Breton Knit, Utility Jumpsuit, Coast Short, Highland Kilt]
    called: [style name, name]
    is: ["are named #", "are ticketed as #"]
  sku:
    headings: [SKU, Style No, article_code, STYL_CD]
    values: code AA-9999
    called: [SKU, style number, article code]
    ask: [what's on the swing tag of @, what do I scan for @, what number do I reorder @ under]
    is: ["have the SKU #", "scan as #"]
  category:
    headings: [Category, Product Type, garment_type, CLASS]
    values: [Dresses=dress, Jeans, Knitwear, Coats=coat, Shirts=shirt, T-Shirts=tees, Skirts=skirt, Trousers=pants, Swimwear]
    called: [category, product type]
    ask: [what sort of garment is @, which rail does @ hang on, what is @ classed as]
    is: ["belong in #", "are filed under #"]
  dept:
    headings: [Department, Dept, gender, wearer]
    values: [Womenswear=women's=ladies, Menswear=men's, Girls, Boys, Baby, Unisex]
    called: [department, section]
    ask: [who is @ meant for, is @ for men or women, where in the shop is @]
    is: ["are in #", "are sold in the # department"]
    before: true
  colour:
    headings: [Colour, Colourway, color_name, CLR]
    values: [Navy, Black, Ivory, Olive, Burgundy, Dusty Pink, Charcoal, Mustard, Sky Blue, Camel]
    called: [colour, colourway, shade]
    ask: [what shade is @, what is @ dyed, which colourway is @ in]
    is: ["are #", "come in #"]
    before: true
  sizes:
    headings: [Sizes, Size Range, sizes_avail, SZ]
    values: [XS=extra small, Small, Medium, Large, XL=extra large, XXL, Petite, Tall]
    many: true
    called: [sizes, size range]
    ask: [what sizes is @ cut in, how big or small can I get @, what's the size run on @]
    is: ["come in size #", "are available in #"]
  fabric:
    headings: [Fabric, Material, main_fibre, COMP]
    values: [Cotton, Linen, Merino Wool=merino, Silk, Polyester, Denim, Cashmere, Viscose, Recycled Nylon]
    called: [fabric, material]
    ask: [what is @ made of, what cloth is @, what is @ woven from]
    is: ["are made of #", "are cut from #"]
    before: true
  full:
    headings: [Full Price, RRP, original_price, Was]
    values: number 12.00 240.00 £
    called: [full price, RRP, original price]
    ask: [what was @ before the markdown, what does @ normally cost, how much is @ without a discount]
    is: ["normally cost ~", "have an RRP of ~"]
    more: ["normally cost more than #"]
    less: ["have a lower RRP than #"]
    most: [=cost the most at full price]
    least: [=have the lowest RRP]
  sale:
    headings: [Sale Price, Now, markdown_price, PROMO_PRC]
    values: number 5.00 150.00 £
    called: [sale price, reduced price, markdown price]
    ask: [what is @ reduced to, how much is @ in the sale, what has @ been marked down to]
    is: ["are reduced to ~", "cost ~ in the sale"]
    is_not: [are not reduced]
    more: ["cost more in the sale than #"]
    less: ["are marked down lower than #"]
    most: [=cost the most in the sale]
    least: [=are cheapest in the sale]
  stock:
    headings: [Units in Stock, SOH, on_hand, qtyAvail]
    values: number 0 400
    called: [stock, units in stock, stock on hand]
    ask: [how many of @ are left, what are we holding of @, how deep are we on @]
    is: ["have ~ units left", "have ~ on hand"]
    more: ["have more left than #"]
    less: ["have less stock than #"]
    most: [=have the most stock]
    least: [=are closest to selling out]
    total: [how many units of * are we holding]
  returns:
    headings: [Units Returned, Returns, ret_qty, RTN]
    values: number 0 90
    called: [returns, units returned]
    ask: [how many of @ came back, how often has @ been sent back, how many of @ did customers bring back]
    is: ["have had ~ returns", "were sent back ~ times"]
    more: ["come back more often than #"]
    less: ["have had fewer returns than #"]
    most: [most returned]
    least: [least returned]
    total: [how many returns have * had in all]
  made_in:
    headings: [Made In, Country of Origin, coo, sourceCountry]
    values: [Portugal, Turkey, Bangladesh, Vietnam, India, China, Italy, Sri Lanka, Morocco]
    called: [country of origin, origin]
    ask: [where is @ sewn, where is @ manufactured, where's the factory for @]
    is: ["are made in #", "are sewn in #"]
  washable:
    headings: [Machine Washable, machine_wash, "Washable?", MW]
    values: flag
    called: [machine washability, wash care]
    ask: [is @ machine wash or not, what's the care label on @ say about the machine, how do I wash @]
    is: [are machine washable, go in the washing machine]
    is_not: [need specialist or hand cleaning]
    before: [machine-washable]
absent:
  - what's the wholesale price of @
  - what is the lining of @ made of
  - how many of @ have sold
  - how many of @ were exchanged for another size
  - what's the staff discount price on @
  - how many of @ are in transit
  - what's the inside leg on @
  - who designed @
  - when is the next delivery of @
  - which garment has the best reviews
  - what season is @ from
  - how much does @ weigh for postage
questions:
  - "lady at the till says the {name} is reduced, to what? | list sale"
  - "{name} sizes | list sizes"
  - "What's {sku} made from? | list fabric"
  - "units left in the {colour} {fabric} piece | list stock"
  - "customs form - origin of {sku} | list made_in"
  - "ticket's come off a {name}, whats the RRP | list full"
  - "style number for the {dept} {category} in {colour} | list sku"
  - "how many {name} got sent back | list returns"
  - "which shade did we buy the {name} in | list colour"
  - "{colour} {category: dresses} | list name"
  - "Doing a {fabric} window display, what can I pull | list name"
  - "what comes in {sizes} over in {dept} | list name"
  - "everything that's been given a {sale filled: sale price} | list name"
  - "where do we get our {category} made | list made_in"
  - "{fabric: cashmere} or {or fabric: merino} styles pls | list name"
  - "how many lines in {dept: menswear} | count"
  - "how many styles go up to {sizes: XXL} | count"
  - "{fabric} styles sewn in {made_in}: give me a number | count"
  - "how many {category: coats} styles are {washable yes: machine washable} | count"
  - "style count in {colour} | count"
  - "how many lines have more than {returns >} returns against them | count"
  - "how many {dept} styles are marked down to under £{sale <} | count"
  - "how many options are there in {category} altogether, styles not units | count"
  - "nearly sold out, {stock <=} units or fewer | list name"
  - "gift idea, full price somewhere between £{full >=} and £{full <=} | list name"
  - "was over £{full >} and now under £{sale <} | list name"
  - "overstocks in {category} (> {stock >} on hand) | list sku"
  - "lines with returns of {returns >=} or worse | list name"
  - "{category: knitwear} that can't {washable no: go in the machine} | list name"
  - "what hasn't got a {sale empty: markdown price} in {dept} | list name"
  - "{category: shirts} in something other than {fabric !=: polyester} | list name"
  - "how many styles are made outside {made_in !=} | count"
  - "which {category: jeans} don't come in {sizes !=} | list name"
  - "what keeps coming back? most returned style | top name by returns"
  - "biggest bargain in {dept}, meaning lowest sale price | bottom name by sale"
  - "which colour have we used on the most styles | top colour by count"
  - "category with the most units sitting in stock | top category by sum stock"
  - "our {top} highest RRPs | top name by full"
  - "which factory country racks up the most returned units | top made_in by sum returns"
  - "total units on hand, {dept} {category} | sum stock"
  - "what's the average ticket at full price for {fabric} | average full"
  - "how many colourways do we run in {category} | distinct colour"
  - "sale poster needs a from price, what's the lowest | min sale"
  - "all returned units for {category}, summed | sum returns"
  - "can I get the {name} in {sizes} | yesno"
  - "will the {name} survive, is it {washable yes: machine washable} | yesno"
  - "do we sell any {fabric: silk} in {dept} | yesno"
  - "units in stock dept by dept | each dept by sum stock"
  - "percent of styles made in {made_in} | share"
  - "which {category: trousers} are slim fit | missing"
