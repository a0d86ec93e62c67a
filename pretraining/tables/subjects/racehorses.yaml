tables: [horses, racehorses, horses_in_training, stable list, thoroughbreds 2024]
rows: [horse/horses, racehorse/racehorses, runner/runners, thoroughbred/thoroughbreds, animal/animals]
columns:
  horse:
    headings: [Horse, horse_name, Name, Runner, horseName]
    values: title
    called: [name, horse name, racing name]
  sex:
    headings: [Sex, horse_type, Gender, sexCode]
    values: [Colt, Filly, Gelding, Mare, Stallion]
    called: [sex, gender, sex type]
    ask: [is @ male or female, is @ a colt or a filly, is @ a boy or a girl, what gender is @]
    is: ["are #", "race as a #", "are registered as a #"]
  colour:
    headings: [Colour, Color, coat, Col.]
    values: [Bay, Chestnut, Grey=gray, Black, Brown, Roan]
    before: true
    called: [colour, coat, coat colour]
    ask: [what does @ look like, what shade is @, what coat does @ have, is @ a bay or a grey]
    is: ["are #", "have a # coat", "are # in colour"]
  foaled:
    headings: [Foaled, YOB, foal_year, Year of Birth, birthYear]
    values: year 2010 2022
    called: [foaling year, birth year, year of birth]
    ask: [when was @ born, what year does @ date from, which crop is @ from, what is @'s birth year]
    is: ["were born ~", "were foaled ~", "have a birth year ~"]
    more: ["were born later than #"]
    less: ["were born earlier than #"]
    most: [youngest]
    least: [oldest]
  sire:
    headings: [Sire, father, sire_name, By]
    values: [Galileo, Frankel, Dubawi, Kingman, Sea The Stars, Dark Angel, Tapit, Into Mischief, Deep Impact, Lope De Vega, Kodiac]
    called: [sire, father, dad]
    ask: [who is @'s father, who fathered @, who is @ by, who is the dad of @]
    is: ["are by #", "were fathered by #", "have # as their dad", "were sired by #"]
  dam:
    headings: [Dam, mother, dam_name, Out Of]
    values: [Urban Sea, Kind, Zenda, Midday, Ouija Board, Hasili, Snow Fairy, Dar Re Mi, Attraction, Lillie Langtry, Concentric, Winter Rose]
    called: [dam, mother, mum]
    ask: [who is @'s mother, who is @ out of, who gave birth to @, who is the mum of @]
    is: ["are out of #", "have # as their mother", "were born to #"]
  trainer:
    headings: [Trainer, trainer_name, Trained By, trainerName]
    values: person
    called: [trainer, handler, yard]
    ask: [who trains @, whose yard is @ in, who prepares @, who handles @]
    is: ["are trained by #", "are in #'s yard", "are in training with #"]
  base:
    headings: [Training Centre, trainer_location, Based, Stable Location]
    values: [Newmarket, Lambourn, Middleham, Malton, Epsom, The Curragh, Chantilly, Saratoga]
    belongs: trainer
    before: true
    called: [training centre, base, location, town]
    ask: [where is @ stabled, where is @ kept, where does @ live, where is @ trained]
    is: ["are stabled in #", "are kept at #", "are based in #"]
  owner:
    headings: [Owner, owner_name, Owned By, Registered Owner]
    values: person
    called: [owner, proprietor, registered owner]
    ask: [who owns @, whose horse is @, who does @ belong to, whose colours does @ run in]
    is: ["belong to #", "are owned by #", "run in the colours of #"]
    twin: breeder
    either: ["are owned or bred by #", "have # as owner or breeder"]
  breeder:
    headings: [Breeder, bred_by, breederName, Bred By]
    values: person
    called: [breeder, breeder's name, person who bred it]
    ask: [who bred @, whose stud produced @, who raised @ as a foal, who was @ bred by]
    is: ["were bred by #", "came/come from #'s stud", "were raised by #"]
  starts:
    headings: [Starts, Runs, career_starts, Sts, numRaces]
    values: number 1 58
    called: [starts, runs, races, outings]
    ask: [how many times has @ raced, how often has @ run, how many races has @ been in, how many outings has @ had]
    is: ["raced/race ~ times", "ran/run in ~ races", "had/have ~ outings"]
    more: ["raced/race more often than #"]
    less: ["raced/race less often than #"]
    most: [most experienced, =raced/race the most]
    least: [least raced, =ran/run the fewest times]
    total: [how many times have * raced in all]
  wins:
    headings: [Wins, 1sts, career_wins, W, Firsts]
    values: number 0 19
    called: [wins, victories, first places]
    ask: [how many races has @ won, how often did @ come first, how many times has @ won, how many victories does @ have]
    is: ["won/win ~ races", "came/come first ~ times", "have ~ victories"]
    more: ["won/win more races than #"]
    less: ["won/win fewer races than #"]
    most: [winningest, =won/win the most races]
    least: [=won/win the fewest races]
    total: [how many races have * won between them]
  earnings:
    headings: [Earnings, Prize Money, total_prize_gbp, Earnings (£), careerEarnings]
    values: number 500 4000000 £
    called: [earnings, prize money, winnings, purse money]
    ask: [how much has @ earned, how much money has @ won, what has @ brought in, what has @ made on the track]
    is: ["earned/earn ~", "brought/bring in ~", "won/win ~ in prize money"]
    more: ["earned/earn more than #"]
    less: ["brought/bring in less than #"]
    most: [top earning, =won/win the most money]
    least: [lowest earning, =earned/earn the least]
    total: [how much have * earned altogether, how much money did * bring in]
  price:
    headings: [Sale Price, purchase_price, Yearling Price, auctionPrice, Cost]
    values: number 3000 1500000 £
    called: [sale price, purchase price, cost, auction price]
    ask: [what did @ cost, how much was paid for @, what did @ fetch at auction, how much did @ sell for]
    is: ["cost/cost ~", "were bought for ~", "sold/sell for ~", "fetched/fetch ~"]
    more: ["cost/cost more than #"]
    less: ["were cheaper than #"]
    most: [most expensive, dearest]
    least: [cheapest]
    total: [how much was spent buying *]
  rating:
    headings: [OR, Official Rating, rating, Handicap Mark, officialRating]
    values: number 45 135
    called: [rating, handicap mark, mark, official rating]
    ask: [what is @ rated, what mark is @ on, how good is @, what has the handicapper given @]
    is: ["are rated ~", "are on a mark of ~", "run off ~"]
    more: ["are rated higher than #"]
    less: ["are rated lower than #"]
    most: [top rated, highest rated]
    least: [lowest rated]
  retired:
    headings: [Retired, is_retired, "Retired?", outOfTraining]
    values: flag
    before: [retired]
    called: [retirement status, retired flag, racing status]
    is: [are retired, are out to grass, stopped/stop racing]
    is_not: [are still racing, are active]
absent:
  - who is @'s grandfather
  - how many times did @ come second
  - when did @ last win
  - what is @'s stud fee
  - which country was @ bred in
  - who rides @
  - how many hands is @
  - what odds is @
  - which horses like soft ground
  - what is @'s best distance
questions:
  - "who's {horse}'s dad | list sire"
  - "{horse} is out of which mare? | list dam"
  - "how many races has {horse} won so far | list wins"
  - "what did they pay for {horse} | list price"
  - "Where's {trainer} based? | list base"
  - "{horse} winnings | list earnings"
  - "Doing the racecard notes (nearly done), who bred {horse}? | list breeder"
  - "how many times {horse} has run | list starts"
  - "which {sex: fillies} does {trainer} have | list horse"
  - "offspring of {sire} and {dam} | list horse"
  - "name the {colour: greys} stabled in {base} | list horse"
  - "everything {owner either} owns or bred | list horse"
  - "who trains for {owner} | list trainer"
  - "of the {foaled} crop, which are {retired yes: retired} | list horse"
  - "how many {sex: geldings} | count"
  - "size of {trainer}'s string | count"
  - "how many runners has {sire} fathered | count"
  - "How many {colour: chestnut} {sex: mares} belong to {owner}? | count"
  - "count up the horses {retired no: still racing} | count"
  - "how many thoroughbreds won exactly {wins} races | count"
  - "{sex: colts} born {foaled}, number | count"
  - "how many animals did {breeder} breed | count"
  - "bargains: cost under £{price <} but earned over £{earnings >} | list horse"
  - "rated {rating >=} to {rating <=} and trained in {base} | list horse"
  - "how much more has {horse} earned than {or horse} | difference earnings"
  - "which have raced at least {starts >=} times with fewer than {wins <} victories | list horse"
  - "{owner}'s horses that aren't with {trainer !=} | list horse"
  - "any without a {rating empty: handicap mark}? list them | list horse"
  - "how many are by something other than {sire !=} | count"
  - "best rated horse that hasn't {retired no: retired} | top horse by rating"
  - "for how many is the {price empty: sale price} unknown | count"
  - "cheapest {sex: filly} | bottom horse by price"
  - "what's the top price paid for a horse by {sire} | max price"
  - "whose yard has won the most prize money | top trainer by sum earnings"
  - "Who owns the {nth} biggest earner? | top owner by earnings"
  - "{top} most common fathers | top sire by count"
  - "which is older, {horse} or {or horse} | bottom horse by foaled"
  - "how much has {owner} spent on horses | sum price"
  - "how many victories for the {trainer} yard all told | sum wins"
  - "mean rating per sire | each sire by average rating"
  - "how many owners use {trainer} | distinct owner"
  - "is {horse} a {sex: gelding} | yesno"
  - "has {horse} {retired yes: stopped racing}? | yesno"
  - "does {trainer} have anything rated above {rating >} | yesno"
  - "why was {horse} so expensive | cannot"
