tables: [cards, card_collection, tcg_inventory, binder, all_cards_export]
rows: [card/cards, single/singles, trading card/trading cards, printing/printings]
columns:
  card:
    headings: [Card Name, name, Card, cardName, Product Name]
    values: [Ember Drake, Tidal Serpent, Grove Warden, Lightning Strike, Shadow Assassin, Iron Golem, Healing Spring, Frost Giant, Goblin Scout, Ancient Lotus, Storm Crow, Mind Twist, Royal Paladin, Sand Wurm, Crystal Tower, Bog Witch, Phoenix Reborn, Silver Knight, Wild Growth, Night Stalker, Sun Priestess, Thunder Hawk, Cursed Mirror, Moss Troll, Dark Ritual, Sky Captain, Bone Dragon, Fire Imp]
    called: [name, card name, title]
  set:
    headings: [Set, set_name, Expansion, Edition, setName]
    values: [Base Set, Jungle, Fossil, Dark Ascension, Ice Age, Lost Origin, Silver Tempest, Mirage, Stronghold, Neo Genesis]
    before: true
    called: [set, expansion, edition, series]
    ask: [which expansion is @ from, what packs does @ come in, where was @ printed, what series does @ belong to]
    is: ["are from #", "come in # packs", "were printed in #", "belong to #"]
  setcode:
    headings: [Set Code, set_id, setCode, Abbr]
    values: [BS, JU, FO, DKA, ICE, LOR, SIT, MIR, STH, NEO]
    belongs: set
    called: [set code, set abbreviation, expansion code]
    ask: [what letters stand for the set of @, how is @'s expansion abbreviated, what is the short form of @'s set, which code marks the set on @]
    is: ["carry the code #", "are marked #", "have the abbreviation #"]
  released:
    headings: [Release Date, released_at, Set Released, releaseDate]
    values: date 1995 2024
    belongs: set
    called: [release date, launch date, print date]
    ask: [when did @ come out, when was @ first sold, how far back does @ date, when did @ hit the shops]
    is: ["came/come out ~", "were released ~", "hit/hit the shops ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, latest]
    least: [oldest, =came/come out first]
  type:
    headings: [Type, type_line, Card Type, supertype]
    values: [Creature=monster, Spell, Trap, Artifact, Enchantment, Land, Hero=heroes]
    before: true
    called: [type, kind, card type, category]
    ask: [what kind of card is @, is @ a creature or a spell, what sort of thing is @, what does @ count as]
    is: ["are #", "count as a #", "are played as a #"]
  rarity:
    headings: [Rarity, rarity_name, Rar., scarcity]
    values: [Common, Uncommon, Rare, Mythic, Secret Rare, Promo]
    before: true
    called: [rarity, scarcity, rarity tier]
    ask: [how rare is @, how hard is @ to pull, how scarce is @, how hard to find is @]
    is: ["are #", "are printed at #", "are in the # tier"]
  mana:
    headings: [Mana Cost, cmc, Energy Cost, manaValue]
    values: number 0 10
    called: [mana cost, casting cost, mana, energy cost]
    ask: [how much mana does @ need, what does it take to cast @, how much energy does @ use, what does @ cost to play]
    is: ["need ~ mana", "take ~ energy to play", "cost ~ to cast"]
    more: ["need more mana than #"]
    less: ["need less mana than #"]
    most: [=need the most mana]
    least: [=need the least mana]
  attack:
    headings: [ATK, Attack, power, attackPoints]
    values: number 0 300
    called: [attack, power, damage, offence]
    ask: [how hard does @ hit, how much damage does @ do, how strong is @, what does @ swing for]
    is: ["hit for ~", "deal ~ damage", "have ~ power"]
    more: ["hit harder than #", "are stronger than #"]
    less: ["are weaker than #"]
    most: [strongest, hardest hitting]
    least: [weakest]
    total: [how much damage do * deal together]
  defence:
    headings: [DEF, Defense, toughness, defensePoints]
    values: number 0 300
    called: [defence, toughness, armour, defense]
    ask: [how tough is @, how much can @ take, how well does @ block, how sturdy is @]
    is: ["block ~", "can take ~ damage", "have ~ toughness"]
    more: ["are tougher than #"]
    less: ["are more fragile than #"]
    most: [toughest, sturdiest]
    least: [most fragile, flimsiest]
  artist:
    headings: [Artist, illustrator, Illus., artistName]
    values: person
    called: [artist, illustrator, painter]
    ask: [who drew @, who did the picture on @, whose art is on @, who painted @]
    is: ["were drawn by #", "have art by #", "were painted by #"]
  condition:
    headings: [Condition, cond, Wear, cardCondition]
    values: [Near Mint=NM, Lightly Played=LP, Moderately Played=MP, Heavily Played=HP, Damaged]
    before: true
    called: [condition, state, wear, shape]
    ask: [what shape is @ in, how worn is @, what state is @ in, how well kept is @]
    is: ["are #", "are in # shape", "are in a # state"]
  copies:
    headings: [Quantity, Qty, count_owned, Copies, Have]
    values: number 1 24
    called: [quantity, copies, number owned]
    ask: [how many of @ do I have, how many copies of @ are there, how many of @ are in the binder, how many times do I own @]
    is: ["have ~ copies", "are owned ~ times", "are in the binder ~ times"]
    more: ["have more copies than #"]
    less: ["have fewer copies than #"]
    most: [most duplicated, =have the most copies]
    least: [=have the fewest copies]
    total: [how many copies of * do I own in all]
  paid:
    headings: [Purchase Price, price_paid, Bought For, Paid ($), costBasis]
    values: number 0.10 400.00 $
    called: [purchase price, price paid, buying price, outlay]
    ask: [what did I pay for @, how much did @ set me back, what did I buy @ for, how much did I spend on @]
    is: ["were bought for ~", "set/set me back ~", "cost/cost me ~"]
    more: ["cost/cost me more than #"]
    less: ["were bought for less than #"]
    most: [=cost/cost me the most]
    least: [=cost/cost me the least]
    total: [how much did I spend on *]
  market:
    headings: [Market Price, market_usd, Current Value, Trend ($), marketValue]
    values: number 0.05 900.00 $
    called: [market price, value, worth, going rate]
    ask: [what is @ worth, what does @ go for now, how much could I sell @ for, what would @ fetch]
    is: ["are worth ~", "go for ~", "would fetch ~"]
    more: ["are worth more than #"]
    less: ["are worth less than #"]
    most: [most valuable, =are worth the most]
    least: [least valuable, =are worth the least]
    total: [what are * worth together]
  foil:
    headings: [Foil, is_holo, "Foil?", hasFoil]
    values: flag
    before: [foil, shiny, holo]
    called: [foil finish, holo status, foiling]
    is: [are shiny, are holographic, have a foil finish]
  formats:
    headings: [Legal In, legal_formats, Formats, legalities]
    values: [Standard, Modern, Legacy, Vintage, Commander, Pauper, Expanded]
    many: true
    called: [formats, legal formats, legality]
    ask: [where can I play @, which formats allow @, what is @ legal in, where is @ allowed]
    is: ["are legal in #", "can be played in #", "are allowed in #"]
absent:
  - when did I buy @
  - who did I buy @ from
  - what was @ worth last year
  - how many of @ were printed worldwide
  - what is the collector number of @
  - what does the flavour text on @ say
  - what language is @ in
  - which deck is @ in
  - which cards are signed
  - what element is @ weak against
questions:
  - "how many {card} have I got | list copies"
  - "what's {card} going for | list market"
  - "Who did the artwork for {card}? | list artist"
  - "{card} mana | list mana"
  - "when did {set} come out | list released"
  - "I forget what I gave for {card}, can you check | list paid"
  - "{setcode} stands for which expansion | list set"
  - "how much of a beating can {card} take | list defence"
  - "{rarity: mythics} from {set} | list card"
  - "which {type: traps} can I play in {formats} | list card"
  - "pull up the {foil yes: shiny} {type: creatures} drawn by {artist} | list card"
  - "every card with {card contains} in its name | list card"
  - "who illustrated the {rarity: promos} | list artist"
  - "{condition} or {or condition} singles | list card"
  - "how many {rarity: rares} are listed | count"
  - "how many cards did {artist} paint | count"
  - "count the {type: spells} that need {mana} mana | count"
  - "{foil yes: holo} printings in {set}, how many | count"
  - "How many entries are {condition: damaged}? | count"
  - "number of cards that came out in {released year} | count"
  - "what fraction are legal in {formats} | share"
  - "cards by rarity, just the counts | each rarity by count"
  - "bought for under ${paid <} and now worth over ${market >} | list card"
  - "Building a deck: {type: monsters} with attack above {attack >} for at most {mana <=} mana | list card"
  - "which ones have between {copies >=} and {copies <=} copies | list card"
  - "value gap between {card} and {or card} | difference market"
  - "what in {set} isn't {condition !=: near mint} | list card"
  - "most valuable non-{foil no: foil} | top card by market"
  - "where is the {paid empty: purchase price} left blank | list card"
  - "how many cards can't be played in {formats !=} | count"
  - "ignoring {rarity !=: commons}, what did I spend | sum paid"
  - "hardest hitter among the {type: heroes} | top card by attack"
  - "what's the most I ever paid | max paid"
  - "which expansion is worth most in total | top set by sum market"
  - "who drew the {nth} oldest card | bottom artist by released"
  - "my {top} least valuable {rarity: uncommons} | bottom card by market"
  - "is {card} or {or card} tougher | top card by defence"
  - "how many copies do I own from {set}, duplicates and all | sum copies"
  - "avg casting cost of {type: artifacts} | average mana"
  - "how many artists worked on {set} | distinct artist"
  - "typical (median) value of a {rarity: secret rare} | median market"
  - "can I use {card} in {formats} | yesno"
  - "is my {card} {foil yes: shiny} | yesno"
  - "got any {type: lands} from before {released < year}? | yesno"
  - "why has {card} gone up so much | cannot"
