tables: [recipes, recipe_box, family cookbook, meal ideas, dishes]
rows: [recipe/recipes, dish/dishes]
columns:
  dish:
    headings: [Recipe, Dish, recipe_title, RecipeName]
    values: [Shepherd's Pie, Pad Thai, Chicken Korma, Minestrone, Shakshuka, Beef Bourguignon, Tiramisu, Apple Crumble, Mushroom Risotto, Fish Tacos, Ratatouille, Moussaka, Dal Tadka, Caesar Salad, Paella, French Onion Soup, Banoffee Pie, Falafel, Lasagne, Bibimbap, Coq au Vin, Pavlova, Gazpacho, Chilli con Carne, Focaccia, Sticky Toffee Pudding]
    called: [recipe name, title, name]
    is: ["are titled #", "are known as #"]
  course:
    headings: [Course, Meal Type, dish_type, CRS]
    values: [Starter=appetizer, Main=main course, Dessert=pudding, Side=side dish, Snack, Brunch]
    called: [course, meal type]
    ask: [at what point in the meal do you serve @, is @ a starter or a main, what is @ served as]
    is: ["are served as a #", "work as a #"]
    before: true
  cuisine:
    headings: [Cuisine, Origin, cuisine_tag, foodCulture]
    values: [Italian, French, Indian, Thai, Mexican, British, Middle Eastern, Spanish, Korean, Greek]
    called: [cuisine, origin]
    ask: [where in the world is @ from, what cooking tradition does @ belong to, what nationality is @]
    is: ["are #", "come from # cooking"]
    before: true
  ingredients:
    headings: [Key Ingredients, Ingredients, ingredient_list, INGR]
    values: [Chicken, Eggs, Tomatoes, Garlic, Coconut Milk, Mushrooms, Rice, Lentils, Double Cream, Spinach, Minced Beef, Lemon, Potatoes, Chickpeas]
    many: true
    called: [ingredients, key ingredients]
    ask: [what goes into @, what do I need to buy for @, what is @ made of]
    is: ["use #", "call for #", "are made with #"]
  prep:
    headings: [Prep Time (min), Prep, prep_mins, prepTime]
    values: number 5 60 min
    called: [prep time, preparation time]
    ask: [how much chopping time does @ need, how long to get @ ready for the stove, how long is the hands-on part of @]
    is: ["take ~ minutes to prepare", "need ~ minutes of prep"]
    more: ["need more prep than #"]
    less: ["are quicker to prep than #"]
    most: [=need the most prep]
    least: [=are quickest to prepare]
    total: [how long would it take to prep all *]
  cook:
    headings: [Cook Time (min), Cooking, cook_mins, cookTime]
    values: number 5 240 min
    called: [cooking time, cook time]
    ask: [how long does @ stay on the heat, what do I set the timer to for @, how long until @ is done]
    is: ["cook for ~ minutes", "take ~ minutes to cook"]
    more: ["cook for longer than #"]
    less: ["cook faster than #"]
    most: [slowest cooking, =take the longest to cook]
    least: [fastest cooking]
    total: [how many minutes of cooking do * need in all]
  serves:
    headings: [Serves, Servings, yield, PORTIONS]
    values: number 1 12
    called: [servings, portions, yield]
    ask: [how many does @ feed, how far does @ stretch, how many people is @ enough for]
    is: ["serve ~", "feed ~ people", "make ~ portions"]
    more: ["feed more people than #"]
    less: ["make fewer portions than #"]
    most: [=feed the most people]
    least: [=make the fewest portions]
    total: [how many portions would I get from all *]
  level:
    headings: [Difficulty, Skill Level, effort, DIFF]
    values: [Very Easy, Easy=simple, Medium, Hard=difficult, Expert]
    called: [difficulty, skill level]
    ask: [how tricky is @, how good a cook do you need to be for @, how much of a faff is @]
    is: ["are # to make", "are marked #"]
    before: true
  source:
    headings: [Source, From, contributed_by, author]
    values: person
    called: [source, author, contributor]
    ask: [who gave us @, whose recipe is @, who wrote down @]
    is: ["came/come from #", "were contributed by #"]
  freezes:
    headings: [Freezable, "Freezes?", freezer_ok, FRZ]
    values: flag
    called: [freezability, freezer status]
    ask: [is @ for the freezer or best fresh, what does it say about freezing @, what's the freezer advice on @]
    is: [freeze well, keep in the freezer, are freezable]
    is_not: [are no good frozen]
    before: [freezable, freezer-friendly]
  last_made:
    headings: [Last Made, Last Cooked, last_made_on, lastUsed]
    values: date 2021 2025
    called: [date last made, last cooked date]
    ask: [when did we last have @, when was @ last on the table, when did I last do @]
    is: ["were last made ~", "were last eaten ~"]
    is_not: [have never been made]
    more: ["were made more recently than #"]
    less: ["were last made earlier than #"]
    most: [most recently made]
    least: [=were last made longest ago]
  notes:
    headings: [Notes, Tips, cooks_notes, Comments]
    values: notes
    called: [notes, tips, comments]
    ask: [what did I scribble about @, what should I remember when making @, what's jotted down beside @]
    is: ["have the note #", "are annotated #"]
absent:
  - how long does @ need to marinate
  - how long should @ rest before serving
  - when did I first make @
  - what page of the book is @ on
  - how many months does @ keep in the freezer
  - how many grams is a portion of @
  - what oven temperature for @
  - how many calories in @
  - which wine goes with @
  - what does @ cost to make
  - which dish is the spiciest
  - what size tin do I need for @
questions:
  - "heading to the shop, what do I need for {dish} | list ingredients"
  - "timer for {dish}, how many mins does it cook | list cook"
  - "{dish} feeds how many | list serves"
  - "When did we last eat {dish}? Feels like ages. | list last_made"
  - "who did we get the {dish} recipe off | list source"
  - "prep time on {source}'s {cuisine} dish | list prep"
  - "did i leave myself any tips on {dish}, show them | list notes"
  - "how tough is the {course} with {ingredients} in it | list level"
  - "{dish} originates where | list cuisine"
  - "got {ingredients} to use up | list dish"
  - "{cuisine} {course} ideas | list dish"
  - "There's {ingredients} and {ingredients} in the fridge, what uses both? | list dish"
  - "batch cooking day! what {freezes yes: freezes well} | list dish"
  - "{level: easy} {course: desserts} the kids could help with | list dish"
  - "dishes ending in {dish ends} | list dish"
  - "how many {course: starters} in the collection | count"
  - "{source} has given us how many recipes | count"
  - "recipes using {ingredients}: how many? | count"
  - "how many {cuisine} dishes are rated {level} | count"
  - "count up the {freezes yes: freezable} {course: mains} | count"
  - "how many were last cooked back in {last_made year} | count"
  - "how many cook in {cook <=} min or less | count"
  - "just curious how many {cuisine} or {or cuisine} recipes I've saved | count"
  - "weeknight: prep under {prep <} mins, cooking under {cook <} | list dish"
  - "what feeds at least {serves >=} | list dish"
  - "slow stuff that cooks longer than {cook >} minutes | list dish"
  - "last made prior to {last_made < year}, time to revive them | list dish"
  - "a {course} serving {serves >=} to {serves <=} | list dish"
  - "{course: mains} without {ingredients !=}, my sister can't stand it | list dish"
  - "what can't go {freezes no: in the freezer} | list dish"
  - "recipes with nothing under {last_made empty: last made} | list dish"
  - "{cuisine} but nothing {level !=: hard} | list dish"
  - "how many have no {source empty: source} credited | count"
  - "fastest {course} to prep | bottom dish by prep"
  - "what did we cook most recently | top dish by last_made"
  - "which cuisine dominates the book | top cuisine by count"
  - "Which needs longer on the heat: {dish} or {or dish}? | top dish by cook"
  - "{top} dishes that make the most portions | top dish by serves"
  - "whose recipes average the longest prep | top source by average prep"
  - "doing {dish} plus {or dish}, how much prep is that together | sum prep"
  - "how long does a {cuisine} {course} usually cook, on average | average cook"
  - "how many people have contributed | distinct source"
  - "biggest yield of any {course} | max serves"
  - "shortest cooking time for something with {ingredients} | min cook"
  - "ok to {freezes yes: freeze} {dish}? | yesno"
  - "does {dish} call for {ingredients} | yesno"
  - "have I got a {cuisine} {course: dessert} anywhere | yesno"
  - "split the recipes by course and count them | each course by count"
  - "how much protein per serving in {dish} | missing"
  - "scale {dish} up for 20 people | cannot"
