tables: [foods_nutrition, nutrient_table, food composition, macros, nutrition facts]
rows: [food/foods, food item/food items, entry/entries]
columns:
  food:
    headings: [Food, Description, food_name, Shrt_Desc, Item]
    values: [Almonds, Avocado, Banana, Black Beans, Broccoli, Brown Rice, Cheddar, Chicken Breast, Chia Seeds, Cod, Cottage Cheese, Dark Chocolate, Dried Apricots, Greek Yogurt, Hummus, Kale, Lamb Chop, Red Lentils, Mango, Oats, Peanut Butter, Quinoa, Rye Bread, Salmon, Sweet Potato, Tofu, Watermelon]
    called: [food name, name, description]
    is: ["are described as #", "are entered as #"]
  code:
    headings: [Food Code, NDB_No, fdc_id, foodId]
    values: code 99-999
    called: [food code, database number, id]
    ask: [what do I log @ under, how is @ indexed, which record is @]
    is: ["are coded #", "have the food code #"]
  group:
    headings: [Food Group, Category, food_grp, FdGrp_Desc]
    values: [Fruit, Vegetables=veg=vegetable, Grains=cereals, Dairy, Meat, Fish and Shellfish=seafood, Legumes=pulses, Nuts and Seeds, Sweets]
    called: [food group, category, group]
    ask: [what does @ count as, where does @ sit in the food pyramid, how is @ classified]
    is: ["count as #", "fall under #", "are in the # group"]
    before: true
  kcal:
    headings: [Energy (kcal), Calories, Energ_Kcal, kcal_100g]
    values: number 12 720
    called: [calories, energy, kcal]
    ask: [how fattening is @, how energy dense is @, how many cals in @]
    is: ["have ~ calories", "provide ~ kcal"]
    more: ["are more calorific than #"]
    less: ["are lower in calories than #"]
    most: [most calorific, most energy dense]
    least: [lowest calorie]
    total: [how many calories do * come to]
  protein:
    headings: [Protein (g), Protein, prot_g, PROCNT]
    values: number 0.2 35.0 g
    called: [protein, protein content]
    ask: [how much protein do you get from @, how protein rich is @, how many grams of protein does @ pack]
    is: ["have ~ g of protein", "pack ~ grams of protein"]
    more: ["are richer in protein than #"]
    less: ["have less protein than #"]
    most: [highest protein, =pack the most protein]
    least: [=have the least protein]
    total: [how much protein do * give together]
  fat:
    headings: [Total Fat (g), Fat, Lipid_Tot, fat_g]
    values: number 0.1 55.0 g
    called: [fat, total fat, fat content]
    ask: [how fatty is @, how lean is @, how greasy is @]
    is: ["have ~ g of fat", "contain ~ grams of fat"]
    more: ["are fattier than #"]
    less: ["are leaner than #"]
    most: [fattiest]
    least: [leanest, lowest fat]
  sat:
    headings: [Saturated Fat (g), of which saturates, FA_Sat, satFat]
    values: number 0.0 20.0 g
    called: [saturated fat, saturates, sat fat]
    ask: [how much of the bad fat is in @, what are the saturates like in @, how much of the fat in @ is saturated]
    is: ["have ~ g of saturates", "contain ~ grams of saturated fat"]
    more: ["have more saturates than #"]
    less: ["are lower in sat fat than #"]
    most: [=have the most saturated fat]
    least: [=are lowest in saturates]
  carbs:
    headings: [Carbohydrate (g), Carbs, CHO, carb_g]
    values: number 0.0 80.0 g
    called: [carbs, carbohydrate, carb count]
    ask: [how carb heavy is @, how many carbs do I count for @, how carby is @]
    is: ["have ~ g of carbs", "supply ~ grams of carbohydrate"]
    more: ["are carbier than #"]
    less: ["have fewer carbs than #"]
    most: [highest carb]
    least: [lowest carb]
  sugar:
    headings: [Sugars (g), of which sugars, Sugar_Tot, sugar]
    values: number 0.0 55.0 g
    called: [sugar, sugars, sugar content]
    ask: [how sweet is @, how sugary is @, what's the sugar hit from @]
    is: ["have ~ g of sugar", "hold ~ grams of sugars"]
    more: ["are sweeter than #"]
    less: ["are less sugary than #"]
    most: [sweetest, most sugary]
    least: [least sugary]
  fibre:
    headings: [Fibre (g), Dietary Fiber, Fiber_TD, fib]
    values: number 0.0 30.0 g
    called: [fibre, fiber, roughage]
    ask: [how much roughage is in @, how fibrous is @, how does @ do for fiber]
    is: ["have ~ g of fibre", "give ~ grams of fiber"]
    more: ["have more fibre than #"]
    less: ["have less roughage than #"]
    most: [highest fibre]
    least: [=have the least fibre]
  sodium:
    headings: [Sodium (mg), Na, sodium_mg, SOD]
    values: number 1 1500 mg
    called: [sodium, sodium level]
    ask: [how salty is @, how much Na is in @, how heavy on salt is @]
    is: ["have ~ mg of sodium", "contain ~ milligrams of sodium"]
    more: ["are saltier than #"]
    less: ["are less salty than #"]
    most: [saltiest]
    least: [least salty]
  rich_in:
    headings: [Good Source Of, Rich In, micronutrients, keyVits]
    values: [Vitamin C, Iron, Calcium, Folate, Potassium, Vitamin D, Zinc, Magnesium, Iodine]
    many: true
    called: [micronutrients, vitamins and minerals]
    ask: [what is @ a good source of, which vitamins do you get from @, what minerals is @ known for]
    is: ["are rich in #", "are a good source of #"]
  gf:
    headings: [Gluten Free, GF, gluten_free, coeliacSafe]
    values: flag
    called: [gluten status, gluten-free marker]
    ask: [is @ safe or unsafe for coeliacs, where does @ stand on gluten, is @ GF or not]
    is: [are gluten free, suit coeliacs]
    is_not: [contain gluten]
    before: [gluten-free, GF]
absent:
  - how much trans fat is in @
  - what is the energy of @ in kilojoules
  - how much added sugar does @ have
  - how much cholesterol is in @
  - what's the polyunsaturated fat in @
  - how much lactose is there in @
  - what's the glycemic index of @
  - how much does @ cost per kilo
  - when is @ in season
  - which food has the highest carbon footprint
  - how should @ be stored
  - what is a typical portion of @
questions:
  - "protein in {food} | list protein"
  - "My patient eats a lot of {food}; what's its sodium? | list sodium"
  - "{food} kcal? | list kcal"
  - "saturates only, not the total, for {food} | list sat"
  - "need the carb figure on {food} to work out my insulin | list carbs"
  - "what nutrients is {food} rich in | list rich_in"
  - "look up {code} and tell me its sugars | list sugar"
  - "the {group} entry with {kcal} calories, which is it | list food"
  - "fibre values for {food} and {or food} | list fibre"
  - "I'm low on {rich_in}, what should be on my shopping list | list food"
  - "{gf yes: GF} {group: grains} | list food"
  - "Print the {group} foods | list food"
  - "which food groups give you {rich_in} | list group"
  - "{group: veg} that's a good source of {rich_in} | list food"
  - "foods beginning with {food starts} | list food"
  - "how many entries sit under {group} | count"
  - "how many are {gf yes: safe for coeliacs} | count"
  - "number of foods topping {protein >} g protein | count"
  - "{rich_in} sources, how many do we list | count"
  - "within {group}, how many stay below {kcal <} kcal | count"
  - "count: sugar > {sugar >} and fat > {fat >} | count"
  - "how many {group} foods have {fibre >=}g fibre or more | count"
  - "red label means over {sat >} g sat fat. how many get it | count"
  - "keto friendly, so carbs below {carbs <} and fat above {fat >} | list food"
  - "at least {protein >=}g protein for at most {kcal <=} cals | list food"
  - "sodium no higher than {sodium <=} mg | list food"
  - "which {group: fruits} land between {sugar >=} and {sugar <=} grams of sugar | list food"
  - "what exceeds {kcal >} calories | list food"
  - "non-{group !=: dairy} sources of {rich_in: calcium} | list food"
  - "which foods are not {gf no: gluten free} | list food"
  - "gaps in the {fibre empty: fibre} column - which codes | list code"
  - "over {protein >} g protein, and I don't eat {group !=: meat} | list food"
  - "for how many is {sodium empty: sodium} not recorded | count"
  - "saltiest thing in the table | top food by sodium"
  - "leanest of the {group} lot | bottom food by fat"
  - "top {top} for roughage | top food by fibre"
  - "Which group averages the most protein? | top group by average protein"
  - "less sugar: {food} or {or food} | bottom food by sugar"
  - "what comes {nth} for calories, counting from the highest | top food by kcal"
  - "mean carbohydrate of {group} | average carbs"
  - "calories of {food} + {or food} | sum kcal"
  - "where does saturated fat max out for {group} | max sat"
  - "median sodium over all {gf yes: gluten free} foods | median sodium"
  - "into how many categories is this divided | distinct group"
  - "would {food} be {gf yes: ok for a coeliac} | yesno"
  - "is {food} a decent source of {rich_in}? | yesno"
  - "does any {group} item reach {protein >=} grams of protein | yesno"
  - "by how much do {food} and {or food} differ in fat | difference fat"
  - "avg kcal by food group | each group by average kcal"
  - "is {food} going to make me put on weight | cannot"
