tables: [wines, cellar book, wine_list, cellar_inventory, bin list]
rows: [wine/wines, label/labels]
columns:
  wine:
    headings: [Wine, Label, wine_name, cuvee, DESCR]
    values: [Clos des Ormes, Black Ridge Reserve, Vina Alta, Stony Creek, Les Terrasses, Old Vine Selection, Monte Rosso, Cloudy Hill, La Chapelle, Quinta do Vale, Heron's Flight, Castel Fiore, Red Kite, Cuvee Margot, Sonnenberg, Gran Lomas, Whistling Duck, Le Petit Prince, Iron Gate, Poggio Antico, Windfall, Les Amandiers, Shepherd's Block, Torre Vieja, Silver Fern, Belle Rive]
    called: [name, label]
    is: ["are labelled #", "are sold as #"]
  bin:
    headings: [Bin, Bin No, rack_slot, LOCN]
    values: code B-99
    called: [bin, bin number, rack slot]
    ask: [where in the cellar is @, where do we keep @, which slot do I pull @ from]
    is: ["are kept in #", "lie in bin #"]
  producer:
    headings: [Producer, Winery, estate, domaineName]
    values: [Domaine Laurent, Bodegas Ruiz, Weingut Keller, Tenuta San Marco, Hartley Estate, Chateau Belmont, Finca Luna, Redstone Cellars, Maison Perrin, Kauri Bay]
    called: [producer, winery, estate, maker]
    ask: [who makes @, which house is @ from, who bottled @]
    is: ["are made by #", "are produced by #"]
    before: true
  country:
    headings: [Country, Origin, country_of_origin, CTRY]
    values: [France=French, Italy=Italian, Spain=Spanish, Germany=German, Portugal=Portuguese, Chile=Chilean, Australia=Australian, New Zealand=NZ, South Africa]
    belongs: producer
    called: [country, origin]
    ask: [where is @ from, where was @ grown, where do we import @ from]
    is: ["come from #", "are from #", "were grown in #"]
  style:
    headings: [Style, Colour, wine_type, TYP]
    values: [Red, White, Rose=pink, Sparkling=fizz=bubbly, Dessert, Fortified]
    called: [style, colour, type]
    ask: [is @ red or white, what sort of wine is @, what does @ look like in the glass]
    is: ["are #", "are # wines"]
    before: true
  grapes:
    headings: [Grapes, Varietal, grape_blend, variety]
    values: [Merlot, Pinot Noir, Chardonnay, Sauvignon Blanc, Syrah=Shiraz, Riesling, Tempranillo, Malbec, Cabernet Sauvignon=cab sav, Grenache, Chenin Blanc]
    many: true
    called: [grapes, varietal, blend, grape variety]
    ask: [what is @ made from, what's in the blend of @, what fruit goes into @]
    is: ["are made from #", "have # in the blend", "contain #"]
  vintage:
    headings: [Vintage, Year, vint, harvest_year]
    values: year 1995 2023
    called: [vintage, year, harvest year]
    ask: [what year is @, when was @ harvested, when were the grapes for @ picked]
    is: ["were harvested ~", "were made ~"]
    is_not: [are non-vintage]
    more: ["are younger than #"]
    less: ["are older than #"]
    most: [youngest]
    least: [oldest]
  drink_by:
    headings: [Drink By, Best Before, drink_until, windowEnd]
    values: year 2024 2045
    called: [drink-by year, end of the drinking window]
    ask: [until when will @ keep, by when should we open @, when does @ go past its best]
    is: ["go past their best ~", "reach their drink-by year ~"]
    more: ["keep longer than #"]
    less: ["need drinking sooner than #"]
    most: [longest keeping]
    least: [=need drinking soonest]
  abv:
    headings: [ABV, Alcohol %, alc_pct, Vol]
    values: number 8.5 20.0 %
    called: [alcohol, ABV, strength]
    ask: [how strong is @, how boozy is @, what percentage is @]
    is: ["have ~ percent alcohol", "have an ABV of ~"]
    more: ["are stronger than #"]
    less: ["are lower in alcohol than #"]
    most: [strongest, booziest]
    least: [weakest]
  bottle:
    headings: [Bottle Price, Btl, price_btl, Per Bottle (GBP)]
    values: number 18 320 £
    called: [bottle price, price per bottle]
    ask: [how much is a bottle of @, what does a whole @ cost, what do we charge a table for a full bottle of @]
    is: ["cost ~ a bottle", "sell for ~ by the bottle"]
    more: ["cost more a bottle than #"]
    less: ["are cheaper by the bottle than #"]
    most: [most expensive, dearest]
    least: [cheapest]
  glass:
    headings: [Glass Price, Gls, price_175ml, BTG]
    values: number 4.50 24.00 £
    called: [glass price, price by the glass]
    ask: [how much is a glass of @, what does a single pour of @ cost, what's @ by the glass]
    is: ["cost ~ a glass", "are poured for ~ a glass"]
    is_not: [are not sold by the glass]
    more: ["cost more a glass than #"]
    less: ["are cheaper by the glass than #"]
    most: [=cost the most by the glass]
    least: [=are cheapest by the glass]
  stock:
    headings: [Bottles in Stock, On Hand, qty, btlCount]
    values: number 0 144
    called: [stock, bottles in stock, quantity]
    ask: [how much @ is left, how many bottles of @ have we got, how are we doing for @]
    is: ["have ~ bottles left", "have ~ in stock"]
    more: ["are better stocked than #"]
    less: ["have fewer bottles left than #"]
    most: [best stocked]
    least: [=have the fewest bottles left]
    total: [how many bottles of * are in the cellar, what's our total stock of *]
  points:
    headings: [Points, Critic Score, pts, WS_SCORE]
    values: number 80 100
    called: [points, critic score, score]
    ask: [what did the critics give @, how highly is @ thought of, how was @ judged]
    is: ["scored/score ~", "earned/earn ~ points"]
    more: ["scored/score better than #"]
    less: ["got/get fewer points than #"]
    most: [highest scoring, most acclaimed]
    least: [lowest scoring]
  organic:
    headings: [Organic, is_organic, Bio, ORG]
    values: flag
    called: [organic status, organic certification]
    ask: [is @ organic or conventional, how is @ farmed, what's the organic status of @]
    is: [are organic, are certified organic]
    is_not: [are conventionally farmed]
    before: [organic]
absent:
  - how much is a carafe of @
  - what did we pay the merchant for @
  - when did we buy @
  - which appellation is @
  - how many bottles of @ are on order
  - how much residual sugar does @ have
  - what food goes with @
  - how long was @ in oak
  - at what temperature do we serve @
  - is @ cork or screwcap
  - which wine sold best at Christmas
  - who is the importer of @
questions:
  - "table wants a glass of {wine}, what do I charge | list glass"
  - "where's the {wine} racked | list bin"
  - "bottles left of {producer} {vintage} | list stock"
  - "{wine} abv | list abv"
  - "Which grapes are in {wine}, a guest is asking | list grapes"
  - "how long can we hang on to the {wine}, till what year | list drink_by"
  - "bottle price for the {style} from {producer} | list bottle"
  - "what's living in {bin} | list wine"
  - "critics' verdict on {wine} in points | list points"
  - "{country: Italian} {style: reds} | list wine"
  - "she only drinks {grapes}, what can I offer her | list wine"
  - "Run through the {vintage} vintage for me | list wine"
  - "which estates do we carry from {country} | list producer"
  - "{organic yes: organic} {style: fizz}? | list wine"
  - "what can we pour that has a {glass filled: glass price} | list wine"
  - "how many {style: whites} on the list | count"
  - "labels from {producer}, number of | count"
  - "how many wines from {country} are {organic yes: certified organic} | count"
  - "how many lines are down to fewer than {stock <} bottles | count"
  - "{grapes} wines older than the {vintage <} vintage: how many | count"
  - "The inspector asked how many are over {abv >}% alcohol | count"
  - "how many hit their drink-by in {drink_by} | count"
  - "between {country} and {or country} how many wines is that | count"
  - "a {style} for no more than £{bottle <=} a bottle | list wine"
  - "{points >=} pts and above, bottle under {bottle <} quid | list wine"
  - "what needs drinking before {drink_by <} | list wine"
  - "vintages {vintage >=} through {vintage <=} | list wine"
  - "something gentle, below {abv <} percent | list wine"
  - "{style: sparkling} that isn't {country !=: French} | list wine"
  - "which have no {vintage empty: vintage} shown | list wine"
  - "{style: whites}, anything but {grapes !=: Chardonnay} | list wine"
  - "how many of {producer}'s are not {organic no: organic} | count"
  - "wines lacking a {points empty: critic score} | list wine"
  - "oldest wine down there | bottom wine by vintage"
  - "he's paying, so the dearest bottle from {country} | top wine by bottle"
  - "which country do we hold the most bottles from | top country by sum stock"
  - "most represented producer | top producer by count"
  - "{nth} cheapest {style} by the glass | bottom wine by glass"
  - "who makes our highest scoring wine | top producer by points"
  - "stocktake: total bottles | sum stock"
  - "how many bottles of {style} from {country} are we sitting on | sum stock"
  - "how strong is the average {grapes} | average abv"
  - "glasses start at what price | min glass"
  - "how many countries does the list span | distinct country"
  - "we don't stock {grapes} from {country}, do we | yesno"
  - "{wine} - {organic yes: organic}? | yesno"
  - "anything in the cellar from before {vintage <}, yes or no | yesno"
  - "what fraction of the list is {style} | share"
  - "how much extra is a bottle of {wine} over {or wine} | difference bottle"
  - "which {style: reds} are suitable for vegans | missing"
