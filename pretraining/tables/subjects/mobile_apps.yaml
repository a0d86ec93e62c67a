tables: [apps, googleplaystore, AppleStore, app_catalog, store listings]
rows: [app/apps, application/applications, listing/listings, mobile app/mobile apps, title/titles]
columns:
  app:
    headings: [App, track_name, App Name, appTitle, Name]
    values: [PocketBudget, Sleepwell, Photo Lab, RunMate, Word Garden, ChatterBox, SkyCast, MealPlanr, Focus Timer, Lingo Owl, Tiny Farm, ScanIt, Metro Maps, BeatMaker, Daily Yoga, Coin Jar, Pixel Quest, NoteNest, Star Finder, Baby Tracker, ParkPal, Sudoku Master, VPN Shield, Recipe Box, Habit Hero, Bubble Pop, TripSplit, Guitar Tuner]
    called: [name, app name, title]
  category:
    headings: [Category, prime_genre, Genre, appCategory]
    values: [Game, Finance=money, Health & Fitness=fitness, Education=learning, Photography=photo, Social, Travel, Music, Productivity, Utility=tool, Weather]
    before: true
    called: [category, genre, section, kind]
    ask: [what kind of app is @, what is @ for, which section is @ in, what is @ filed under]
    is: ["are filed under #", "are in the # section", "are # apps"]
  developer:
    headings: [Developer, developer_id, Seller, Publisher, offeredBy]
    values: company
    called: [developer, maker, publisher, studio]
    ask: [who makes @, who is behind @, who built @, which company put out @]
    is: ["are made by #", "come from #", "were built by #", "are published by #"]
  website:
    headings: [Developer Website, dev_url, sellerUrl, Website]
    values: url
    called: [website, site, homepage, link]
    ask: [where can I read about @ online, what is the link for @, what is the web address for @, which site belongs to @]
    is: ["link to #", "have their site at #", "point to #"]
  country:
    headings: [Developer Country, dev_country, HQ, sellerCountry]
    values: country
    belongs: developer
    called: [country, developer's country, country of origin]
    ask: [where is @ made, where is the maker of @ based, which country does @ come from, where was @ developed]
    is: ["are made in #", "have a maker based in #", "were developed in #"]
  rating:
    headings: [Rating, user_rating, Stars, averageUserRating, Score]
    values: number 1.0 5.0
    called: [rating, stars, score, star rating]
    ask: [how many stars does @ have, how good is @, what do users give @, how well liked is @]
    is: ["have ~ stars", "are rated ~", "score ~"]
    more: ["are better rated than #", "have more stars than #"]
    less: ["are rated worse than #"]
    most: [best rated, top rated, best liked]
    least: [worst rated, =have the fewest stars]
  reviews:
    headings: [Reviews, rating_count_tot, Rating Count, numReviews]
    values: number 3 2500000
    called: [reviews, review count, number of ratings, votes]
    ask: [how many people rated @, how many users reviewed @, how much feedback has @ had, how many votes does @ have]
    is: ["were rated by ~ people", "have ~ reviews", "got/get ~ votes"]
    more: ["have more reviews than #"]
    less: ["were rated by fewer people than #"]
    most: [most reviewed, =were rated by the most people]
    least: [least reviewed]
    total: [how many reviews have * had in all]
  installs:
    headings: [Installs, Downloads, install_count, totalInstalls]
    values: number 100 500000000
    called: [installs, downloads, install base]
    ask: [how many people downloaded @, how popular is @, how many phones is @ on, how often has @ been installed]
    is: ["were downloaded ~ times", "are on ~ phones", "have ~ downloads"]
    more: ["are more popular than #", "were downloaded more than #"]
    less: ["are less popular than #"]
    most: [most popular, most downloaded]
    least: [least popular, least downloaded]
    total: [how many times were * downloaded altogether]
  price:
    headings: [Price, price_usd, Cost ($), listPrice]
    values: number 0.00 19.99 $
    called: [price, cost, charge]
    ask: [how much is @, what does @ cost, what do they charge for @, what would I pay for @]
    is: ["cost ~", "sell for ~", "charge ~"]
    more: ["cost more than #"]
    less: ["are cheaper than #"]
    most: [most expensive, priciest]
    least: [cheapest]
    total: [what would it cost to buy *]
  size:
    headings: [Size, size_mb, Size (MB), fileSizeMB]
    values: number 2 1900 MB
    called: [size, file size, storage, space]
    ask: [how much space does @ take, how big is @, how much room do I need for @, how many megabytes is @]
    is: ["take up ~", "need ~ of space", "use ~ of storage"]
    more: ["take more space than #", "are bigger than #"]
    less: ["are smaller than #"]
    most: [biggest, =take the most space]
    least: [smallest, =take the least room]
    total: [how much space would * take up]
  audience:
    headings: [Content Rating, cont_rating, Age Group, maturity]
    values: [Everyone=all ages, Kids=children, Teen=teenager, Mature, Adults only]
    called: [content rating, age group, audience, maturity level]
    ask: [who is @ suitable for, what ages is @ meant for, how old should you be to use @, what audience is @ aimed at]
    is: ["are suitable for #", "are meant for #", "are aimed at #"]
  released:
    headings: [Released, release_date, First Published, launchDate]
    values: date 2010 2022
    called: [release date, launch date, first publication]
    ask: [when did @ come out, when did @ launch, since when has @ been in the store, when did @ first appear]
    is: ["came/come out ~", "launched/launch ~", "went/go live ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, =came/come out last]
    least: [oldest, =came/come out first]
  updated:
    headings: [Last Updated, updated_at, Latest Version Date, lastUpdate]
    values: date 2020 2025
    called: [last update, update date, latest patch date]
    ask: [when was @ last patched, when did @ last get a new version, how fresh is the current build of @, when was @ last changed]
    is: ["were last patched ~", "got/get their latest version ~", "were last changed ~"]
    more: ["were patched more recently than #"]
    less: ["were last patched earlier than #"]
    most: [most recently updated, =were patched last]
    least: [stalest, =went/go longest without an update]
  platforms:
    headings: [Platforms, supported_os, Runs On, Devices]
    values: [iOS=iPhone, Android, iPadOS=iPad, watchOS=Apple Watch, Wear OS, Fire OS]
    many: true
    before: true
    called: [platforms, devices, operating systems]
    ask: [what does @ run on, which phones can use @, what can I install @ on, what does @ work with]
    is: ["run on #", "work on #", "are available for #"]
  ads:
    headings: [Ad Supported, contains_ads, "Ads?", hasAds]
    values: flag
    before: [ad-supported]
    called: [ads, adverts, advertising]
    is: [show adverts, have ads, carry advertising, play commercials]
    is_not: [are ad-free]
  iap:
    headings: [In App Purchases, offers_iap, IAP, inAppPurchases]
    values: flag
    called: [in-app purchases, microtransactions, paid extras]
    is: [sell extras, have microtransactions, offer in-app purchases, have paid add-ons]
absent:
  - how many one star reviews does @ have
  - how many people uninstalled @
  - how much is the monthly subscription for @
  - what version number is @ on
  - what is the support email for @
  - how many daily active users does @ have
  - which languages is @ in
  - what permissions does @ need
  - which app makes the most money
  - does @ work offline
questions:
  - "how many downloads has {app} had | list installs"
  - "{app} stars | list rating"
  - "Phone's nearly full, how much room does {app} need? | list size"
  - "who's the company behind {app} | list developer"
  - "when did {app} last get patched | list updated"
  - "what ages is {app} ok for | list audience"
  - "where's {developer} based | list country"
  - "how many people left a rating on {app} | list reviews"
  - "which {category: games} run on {platforms} | list app"
  - "everything by {developer} | list app"
  - "Show {category} apps meant for {audience} that {iap yes: sell extras} | list app"
  - "what launched in {released month} | list app"
  - "which ones have a {website filled: website} | list app"
  - "makers of {category: tools} from {country} | list developer"
  - "how many {category: games} | count"
  - "how many apps has {developer} put out | count"
  - "{platforms} titles with {ads yes: adverts}, how many | count"
  - "count listings last patched in {updated year} | count"
  - "How many applications have {rating >=} stars or better? | count"
  - "number of {category} or {or category} apps | count"
  - "what proportion have {iap yes: microtransactions} | share"
  - "how many apps in each section | each category by count"
  - "hidden gems: above {rating >} stars, fewer than {installs <} downloads | list app"
  - "priced ${price >=} to ${price <=} | list app"
  - "came out before {released < year} but patched since {updated >= year} | list app"
  - "how many more installs has {app} got than {or app} | difference installs"
  - "{category} apps without {ads no: ads} and without {iap no: paid extras} | list app"
  - "what doesn't work on {platforms !=} | list app"
  - "how many have no {rating empty: rating} recorded | count"
  - "most downloaded, {category !=: games} aside | top app by installs"
  - "developers of apps with no {website empty: site} | list developer"
  - "priciest {category} app | top app by price"
  - "what's the highest price anyone charges | max price"
  - "the {top} worst rated with over {reviews >} reviews | bottom app by rating"
  - "which studio has most downloads overall | top developer by sum installs"
  - "When did the {nth} most reviewed app come out? | top released by reviews"
  - "smaller download size: {app} or {or app} | bottom app by size"
  - "how many installs do {developer}'s apps have combined | sum installs"
  - "average stars for apps that {ads yes: show ads} | average rating"
  - "how many developers make {category} apps | distinct developer"
  - "median file size by the way, for {platforms} | median size"
  - "will {app} work on {platforms} | yesno"
  - "does {app} have {ads yes: commercials} | yesno"
  - "any {category} app under {size <} MB? | yesno"
  - "why do people hate {app} | cannot"
