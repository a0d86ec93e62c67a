tables: [video_games, vgsales, steam library, backlog, game_catalog]
rows: [game/games, title/titles, video game/video games]
columns:
  game:
    headings: [Game, Title, app_name, Name]
    values: title
    called: [name, title, game title]
    is: ["are named #", "are listed as #"]
  appid:
    headings: [App ID, appid, Store ID, SKU]
    values: code G999999
    called: [app id, store id, sku]
    ask: [what is @ keyed as in the store, which product code does @ have, what do I type to find @ on the storefront]
    is: ["have app id #", "are under sku #"]
  dev:
    headings: [Developer, Studio, dev, developed_by]
    values: [Nintendo, Ubisoft, Capcom, Electronic Arts=EA, Square Enix, Sega, Devolver Digital=Devolver, Bandai Namco, Valve, Team Cherry, Paradox, Remedy]
    twin: pub
    either: ["were developed or published by #", "have # as studio or publisher"]
    called: [developer, studio, dev]
    ask: [who made @, which team built @, who coded @]
    is: ["were developed by #", "were made by #", "were built by #"]
  pub:
    headings: [Publisher, pub, published_by, Distributor]
    values: [Nintendo, Ubisoft, Capcom, Electronic Arts=EA, Square Enix, Sega, Devolver Digital=Devolver, Bandai Namco, Valve, Team Cherry, Paradox, Remedy]
    called: [publisher, distributor]
    ask: [who brought @ to market, who put @ out, which company distributes @]
    is: ["were published by #", "are distributed by #"]
  platforms:
    headings: [Platforms, Systems, platform_list, Runs On]
    values: [PC=Windows, PlayStation 5=PS5, PlayStation 4=PS4, Xbox Series X=Xbox, Switch, Mac, Linux, iOS, Android]
    many: true
    before: true
    called: [platforms, systems, consoles]
    ask: [what can I play @ on, which machines run @, what hardware is @ out for]
    is: ["run on #", "are out on #", "are playable on #"]
  genre:
    headings: [Genre, Type, primaryGenre]
    values: [Shooter=FPS, Role-Playing=RPG, Platformer, Racing, Puzzle, Strategy, Sports, Survival Horror, Fighting, Simulation=sim, Roguelike]
    before: true
    called: [genre, type, category]
    ask: [what sort of game is @, what style of gameplay does @ have, what would you class @ as]
    is: ["are # games", "fall into the # genre"]
  launch:
    headings: [Release Date, Launch, release_dt, Street Date]
    values: date 2008 2025
    called: [release date, launch date]
    ask: [when did @ ship, when did @ go on sale, since when has @ been out]
    is: ["launched/launch ~", "shipped/ship ~", "went/go on sale ~"]
    more: ["launched/launch later than #"]
    less: ["have been out longer than #"]
    most: [newest, latest]
    least: [oldest]
  price:
    headings: [Price, MSRP, price_usd, Store Price ($)]
    values: number 0.99 69.99 $
    called: [price, cost, msrp]
    ask: [how much is @, what does @ go for, what will @ set me back]
    is: ["cost ~", "are priced ~", "retail for ~"]
    more: ["are pricier than #"]
    less: ["are cheaper than #"]
    most: [priciest, most expensive]
    least: [cheapest]
    total: [what would it cost to buy all *, how much are * together]
  na:
    headings: [NA Sales, na_sales_m, North America (m), US/Canada Units]
    values: number 0.01 22.00
    called: [north american sales, NA sales]
    ask: [how did @ sell in North America, how many Americans and Canadians bought @, what did @ do stateside]
    is: ["sold/sell ~ million in North America", "have NA sales of ~"]
    more: ["sold/sell better in North America than #"]
    less: ["sold/sell less in NA than #"]
    most: [=sold/sell best in North America]
    least: [=sold/sell worst in North America]
    total: [how many copies did * sell in North America]
  jp:
    headings: [JP Sales, jp_sales_m, Japan (m)]
    values: number 0.01 9.00
    called: [japanese sales, JP sales]
    ask: [how did @ do in Japan, how many Japanese players bought @, how big was @ in Japan]
    is: ["sold/sell ~ million in Japan", "have JP sales of ~"]
    more: ["did/do better in Japan than #"]
    less: ["did/do worse in Japan than #"]
    most: [=were biggest in Japan]
    least: [=sold/sell the least in Japan]
    total: [how many units did * move in Japan]
  score:
    headings: [Metacritic, Review Score, critic_score, MC]
    values: number 31 98
    called: [score, metacritic, review score]
    ask: [how did @ review, what did reviewers give @, how well was @ received]
    is: ["scored/score ~", "sit at ~ on Metacritic"]
    is_not: [are unreviewed, have no score]
    more: ["reviewed/review better than #"]
    less: ["scored/score lower than #"]
    most: [best reviewed, highest scoring]
    least: [worst reviewed]
  hours:
    headings: [Hours to Beat, main_story_h, HLTB, Campaign Length]
    values: number 2 120 h
    called: [hours to beat, campaign length, length]
    ask: [how long does @ take to finish, how much of a time sink is @, how many hours until the credits roll in @]
    is: ["take ~ hours to beat", "last ~ hours"]
    more: ["take longer to finish than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest, =are quickest to finish]
    total: [how long would it take to clear *, how many hours of play are in *]
  multi:
    headings: [Multiplayer, has_mp, "MP?"]
    values: flag
    before: [multiplayer]
    called: [multiplayer support, multiplayer flag]
    ask: [is @ solo only or multiplayer, what is the multiplayer situation with @, can friends join in @ or not]
    is: [have multiplayer, support playing with friends]
    is_not: [are single-player only]
absent:
  - how did @ sell in Europe
  - what is the price of @ in euros
  - what user score does @ have
  - when was @ announced
  - how many hours have I put into @
  - who ported @
  - how big is the download for @
  - what engine does @ use
  - what age rating does @ have
  - which game has the most achievements
  - how much DLC is there for @
  - which games support VR
questions:
  - "how long to beat {game} | list hours"
  - "{game} metacritic | list score"
  - "what systems is {game} on? trying to work out if I can even run it | list platforms"
  - "Which studio developed {game}? | list dev"
  - "appid {appid} = ? | list game"
  - "how much is the {genre} game {dev} made | list price"
  - "japan numbers for {game} plz | list jp"
  - "Give me the launch date of {game}. | list launch"
  - "who published the {dev}-developed game from {launch year} | list pub"
  - "{platforms} {genre: RPGs} | list game"
  - "games {dev either} had a hand in, as dev or as publisher | list game"
  - "me and my brother want something with {multi yes: multiplayer} on {platforms}, show me what exists | list game"
  - "what shipped in {launch month} | list game"
  - "Studios that {pub} has published | list dev"
  - "anything w/ {game contains} in its title | list game"
  - "how many run on {platforms: PS5} | count"
  - "{genre: shooters} released in {launch year}, count | count"
  - "How many games has {dev} developed so far? | count"
  - "how many hit {score >=} on metacritic | count"
  - "# with {multi yes: online or local multiplayer} | count"
  - "how many {genre} titles does {pub} publish for {platforms} | count"
  - "how many launches happened in the month of {launch monthname} | count"
  - "{genre} or {or genre}, how many in all | count"
  - "under ${price <} and scoring {score >=}+ | list game"
  - "I don't have time for epics. {hours <=} hours tops. | list game"
  - "Who sold more in Japan, {game} or {or game}? | top game by jp"
  - "over {na >} million in NA but below {jp <} million in JP | list game"
  - "games priced ${price >=} - ${price <=} that came out after {launch > year} | list game"
  - "what {genre} games aren't on {platforms !=} | list game"
  - "how many have no {multi no: multiplayer} | count"
  - "titles still waiting on a {score empty: review score} | list game"
  - "developed by {dev} but published by someone other than {pub !=} | list game"
  - "ignore {genre !=: sports} games, what's the top seller in North America | top game by na"
  - "highest rated on {platforms} | top game by score"
  - "which genre is biggest in japan by total sales | top genre by sum jp"
  - "{top} cheapest {genre} games | bottom game by price"
  - "busiest developer, by number of games | top dev by count"
  - "who's to blame for developing the worst reviewed game | bottom dev by score"
  - "{nth} newest thing published by {pub} | top game by launch"
  - "cost of buying every {genre: sim} | sum price"
  - "how do games made by {dev} score on average | average score"
  - "{pub}-published, NA sales summed | sum na"
  - "longest campaign on {platforms} is how many hours | max hours"
  - "how many publishers released something in {launch year} | distinct pub"
  - "does {game} run on {platforms} | yesno"
  - "has {game} got {multi yes: multiplayer} | yesno"
  - "Are there any {genre} games for less than ${price <}? | yesno"
  - "mean price by genre | each genre by average price"
  - "what % are available on {platforms} | share"
  - "which {platforms} games have controller support | missing"
