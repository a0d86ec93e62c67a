tables: [cafe_menu, menu, till items, pos_products, Spring Menu]
rows: [item/items, menu item/menu items, product/products]
columns:
  item:
    headings: [Item, Menu Item, product_name, itemDesc, BTN_TXT]
    values: [Flat White, Cappuccino, Americano, Chai Latte, Mocha, Cortado, Earl Grey, Matcha Latte, Cold Brew, Almond Croissant, Pain au Chocolat, Cinnamon Bun, Banana Bread, Carrot Cake, Lemon Drizzle, Brownie, Avocado Toast, Bacon Roll, Tuna Melt, Halloumi Wrap, Porridge, Granola Bowl, Tomato Soup, Cheese Scone, Berry Smoothie, Flapjack, Eggs Benedict]
    called: [item, name]
    is: ["are called #", "appear on the board as #"]
  plu:
    headings: [PLU, Till Code, item_no, posId]
    values: code 9999
    called: [PLU, till code, item number]
    ask: [what do I punch in for @, how do I ring up @, which button number is @]
    is: ["ring up as #", "have the PLU #"]
  section:
    headings: [Section, Category, menu_group, CAT]
    values: [Coffee, Tea, Cold Drinks, Pastries=pastry, Cakes=cake, Sandwiches=sandwich, Breakfast, Light Bites, Kids Menu]
    called: [section, category, menu group]
    ask: [where on the menu is @, what heading does @ come under, what is @ grouped with]
    is: ["come under #", "are in the # section", "are listed under #"]
    before: true
  eat_in:
    headings: [Eat In, Dine-in Price, price_in, PRC_IN]
    values: number 2.20 12.50 £
    called: [eat-in price, dine-in price, sit-in price]
    ask: [how much is @ to have here, what's @ if they sit down, what do we charge for @ at a table]
    is: ["cost ~ to eat in", "are ~ at the table"]
    more: ["cost more than # to eat in"]
    less: ["are cheaper than # to have in"]
    most: [=cost the most to eat in]
    least: [=are cheapest to eat in]
    total: [what would all * come to sitting in]
  takeaway:
    headings: [Takeaway, To Go Price, price_out, PRC_TA]
    values: number 1.80 11.00 £
    called: [takeaway price, to-go price, takeout price]
    ask: [how much is @ to go, what's @ if they take it with them, what do we charge for @ to carry out]
    is: ["cost ~ to take away", "are ~ to go"]
    is_not: [have no takeaway price]
    more: ["cost more than # to go"]
    less: ["are cheaper than # to take away"]
    most: [=cost the most to go]
    least: [=are cheapest to take away]
  cost:
    headings: [Cost to Make, Ingredient Cost, unit_cost, COGS]
    values: number 0.20 4.00 £
    called: [ingredient cost, cost price, cost to make]
    ask: [what does @ cost us, how much do we spend making @, what are we out of pocket on each @]
    is: ["cost us ~", "cost ~ to make"]
    more: ["cost us more than #"]
    less: ["are cheaper to make than #"]
    most: [=cost us the most]
    least: [=are cheapest to make]
  kcal:
    headings: [Calories, kcal, energy_kcal, Cals]
    values: number 5 850
    called: [calories, kcal, calorie count]
    ask: [how fattening is @, how much energy is in @, what does @ do to my diet]
    is: ["have ~ calories", "come in at ~ kcal"]
    more: ["are more fattening than #"]
    less: ["have fewer calories than #"]
    most: [most calorific, most fattening]
    least: [lowest calorie, lightest]
    total: [how many calories are in all * together]
  allergens:
    headings: [Allergens, Contains, allergen_list, ALRG]
    values: [Milk=dairy, Gluten, Eggs=egg, Nuts, Soya=soy, Sesame, Mustard, Celery, Fish]
    many: true
    called: [allergens, allergy info]
    ask: [what could someone react to in @, what do I warn customers about with @, what does @ contain]
    is: ["contain #", "have # in them", "carry a # warning"]
    is_not: [list no allergens]
  vegan:
    headings: [Vegan, VG, is_vegan, plantBased]
    values: flag
    called: [vegan status, vegan marker]
    ask: [is @ vegan or not, what do I tell vegans about @, is @ plant based or animal based]
    is: [are vegan, suit vegans, are plant based]
    is_not: [use animal products]
    before: [vegan, plant-based]
  sold:
    headings: [Weekly Sales (units), Sold per Week, qty_wk, unitsSold]
    values: number 3 900
    called: [weekly sales, units sold, sales]
    ask: [how well does @ sell, how many of @ do we shift a week, how popular is @]
    is: ["sell ~ a week", "shift ~ units"]
    more: ["outsell #", "sell better than #"]
    less: ["sell worse than #"]
    most: [best selling, most popular]
    least: [slowest selling, least popular]
    total: [how many * do we sell a week in all]
  supplier:
    headings: [Supplier, Sourced From, vendor, SUPP]
    values: company
    called: [supplier, vendor]
    ask: [who do we get @ from, where do we order @, who brings us @]
    is: ["come from #", "are supplied by #", "are bought from #"]
  added:
    headings: [On Menu Since, Launched, date_added, introDt]
    values: date 2018 2025
    called: [launch date, date added]
    ask: [when did we start doing @, since when have we served @, when did @ go on the board]
    is: ["were launched ~", "went/go on the menu ~"]
    more: ["were added later than #"]
    less: ["were introduced earlier than #"]
    most: [newest, latest]
    least: [longest running]
absent:
  - what's the Deliveroo price of @
  - how much is a large @
  - how much sugar is in @
  - how many of @ did we throw away
  - what was @ before the price rise
  - when does @ come off the menu
  - how much caffeine is in @
  - how long does @ take to make
  - what's the shelf life of @
  - which item gets the most complaints
  - how many of @ are left in the fridge
  - who came up with @
questions:
  - "{item} to go? | list takeaway"
  - "customer has allergies and wants the {item}, what's in it | list allergens"
  - "cant find {item} on the till whats the code | list plu"
  - "They're sitting in. {item} is how much? | list eat_in"
  - "cals {item} | list kcal"
  - "what are we paying to make a {item} | list cost"
  - "we're out of {item}, who do I ring to reorder | list supplier"
  - "that {section} thing from {supplier}, how many go in a week | list sold"
  - "PLU {plu} is what | list item"
  - "read me the {section} section | list item"
  - "{vegan yes: vegan} {section: cakes} | list item"
  - "Flag up everything with {allergens} or {or allergens} in | list item"
  - "{supplier} isn't delivering, so what's affected | list item"
  - "all the {item contains} variations | list item"
  - "what did we bring out in {added year} | list item"
  - "how many different {section: sandwiches} are on the menu | count"
  - "no. of {vegan yes: plant based} options | count"
  - "how many things contain {allergens} | count"
  - "{section} lines we buy from {supplier}, count | count"
  - "how many items can you take away for less than £{takeaway <} | count"
  - "since {added >= month} how many new items have gone on | count"
  - "Quick count of {section} items over {kcal >} kcal please | count"
  - "how many lines sell fewer than {sold <} a week | count"
  - "I've only got £{takeaway <=}, what can I get to go | list item"
  - "on a diet.. {section} under {kcal <} calories | list item"
  - "costs us over £{cost >} and sells under {sold <} a week | list item"
  - "eat in prices £{eat_in >=}–£{eat_in <=} | list item"
  - "what shifts {sold >=} or more weekly | list item"
  - "what can someone who can't have {allergens !=} order from {section} | list item"
  - "which {section: pastries} aren't {vegan no: vegan} | list item"
  - "labels are due and some have no {kcal empty: calories} entered, which? | list item"
  - "menu minus the {section !=} | list item"
  - "how many lack a {takeaway empty: takeaway price} | count"
  - "our bestseller | top item by sold"
  - "{top} slowest movers, thinking of dropping them | bottom item by sold"
  - "which part of the menu sells the most units overall | top section by sum sold"
  - "lightest {vegan yes: vegan} choice calorie-wise | bottom item by kcal"
  - "who supplies us with the most lines | top supplier by count"
  - "what's the sit-in price of the latest addition | top eat_in by added"
  - "how many units of {section} do we get through weekly, all told | sum sold"
  - "average to-go price for {section} | average takeaway"
  - "a {item} and a {or item} eating in, what's the bill | sum eat_in"
  - "how many suppliers are we using | distinct supplier"
  - "highest calorie count among the {section} stuff | max kcal"
  - "are there {allergens: nuts} in the {item} | yesno"
  - "the {item} is {vegan yes: vegan}, right? | yesno"
  - "do we do any {section} below £{eat_in <} sitting in | yesno"
  - "how many calories do I save with {item} instead of {or item} | difference kcal"
  - "how much of the menu has {allergens} in it, as a % | share"
  - "put the {item} up by 20p | cannot"
