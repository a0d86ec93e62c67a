tables: [weapons, weapon_stats, armory, item_db_weapons, balance sheet v12, loot table]
rows: [weapon/weapons, item/items, armament/armaments, piece of gear/pieces of gear]
columns:
  weapon:
    headings: [Weapon, Name, item_name, displayName, Weapon.Name]
    values: [Moonveil, Frostbite, Dawnbreaker, Widowmaker, Stormcaller, Rusty Cleaver, Night's Edge, Dragon Tooth, Sunfire, Bonecrusher, Whisper, Thornlash, Gravedigger, Starfall, Oathkeeper, Viper's Kiss, Ashbringer, Tidebreaker, Wolfsbane, Skullsplitter, Last Word, Emberfang, Soul Reaver, Kingslayer, Old Faithful, Mistral, Hollow Point, Grim Harvest]
    called: [name, weapon name, item name]
  id:
    headings: [Item ID, item_id, Key, internalId]
    values: code WPN_9999
    called: [item id, code, internal id, key]
    ask: [what code spawns @, what is @ called internally, what do I type in the console for @, what is the reference for @]
    is: ["have the code #", "are keyed #", "spawn with the id #"]
  type:
    headings: [Type, weapon_class, Category, weaponType]
    values: [Sword=blade, Axe, Bow, Dagger=knife=knives, Staff=staves, Spear, Hammer, Crossbow]
    called: [type, kind, category, weapon class]
    ask: [what kind of weapon is @, is @ a sword or an axe, what sort of thing is @, what family is @ in]
    is: ["are #", "count as a #", "fall under #"]
  rarity:
    headings: [Rarity, Tier, quality, rarityLevel]
    values: [Common, Uncommon, Rare, Epic, Legendary, Exotic]
    before: true
    called: [rarity, tier, quality, grade]
    ask: [how rare is @, how hard is @ to come by, what tier is @, how scarce is @]
    is: ["are #", "are # quality", "sit in the # tier"]
  element:
    headings: [Element, damage_type, Affinity, Elem]
    values: [Fire=flame, Ice=frost, Lightning=shock, Poison, Holy, Shadow]
    before: true
    called: [element, damage type, affinity]
    ask: [what kind of damage does @ do, what is @ infused with, is @ fire or ice, what magic is on @]
    is: ["deal # damage", "are infused with #", "hit with #"]
  mindmg:
    headings: [Min Damage, dmg_min, MinDmg, Damage (low)]
    values: number 2 90
    called: [minimum damage, low roll, damage floor, min damage]
    ask: [what is the least @ hits for, what is @'s weakest hit, how low can @ roll, what damage is guaranteed with @]
    is: ["have a low roll of ~", "do ~ on their weakest hit", "have a damage floor of ~"]
    more: ["have a better low roll than #"]
    less: ["have a worse low roll than #"]
    most: [=have the best low roll]
    least: [=have the worst low roll]
  maxdmg:
    headings: [Max Damage, dmg_max, MaxDmg, Damage (high)]
    values: number 40 420
    called: [maximum damage, high roll, damage ceiling, max damage]
    ask: [what is the most @ hits for, what is @'s biggest hit, how high can @ roll, how hard can @ hit]
    is: ["have a high roll of ~", "do ~ on their best hit", "peak at ~ damage"]
    more: ["can hit harder than #"]
    less: ["have a lower peak hit than #"]
    most: [hardest hitting, =land the biggest hit]
    least: [=have the lowest high roll]
  speed:
    headings: [Attack Speed, attacks_per_sec, APS, Rate]
    values: number 0.4 3.2
    called: [attack speed, speed, swing rate, attacks per second]
    ask: [how fast is @, how quickly does @ swing, how often does @ strike, how many hits a second does @ get]
    is: ["swing ~ times a second", "strike ~ times per second", "attack at a rate of ~"]
    more: ["are faster than #", "swing quicker than #"]
    less: ["are slower than #"]
    most: [fastest, quickest]
    least: [slowest]
  weight:
    headings: [Weight, Wgt, weight_units, Encumbrance]
    values: number 0.5 26.0
    called: [weight, encumbrance, heft, load]
    ask: [how heavy is @, what does @ weigh, how much does @ slow me down to carry, how light is @]
    is: ["weigh ~", "add ~ to your load", "have a heft of ~"]
    more: ["are heavier than #"]
    less: ["are lighter than #"]
    most: [heaviest]
    least: [lightest]
    total: [what do * weigh together]
  level:
    headings: [Required Level, req_lvl, Lvl, levelRequirement]
    values: number 1 60
    called: [required level, level, level requirement, unlock level]
    ask: [when can I equip @, what level do I need for @, when does @ unlock, how far must I level to use @]
    is: ["unlock at level #", "need a level of ~", "have a level requirement of ~"]
    more: ["unlock later than #"]
    less: ["unlock earlier than #"]
    most: [=unlock last]
    least: [=unlock first]
  buy:
    headings: [Buy Price, buy_gold, Shop Cost, buyPrice]
    values: number 20 50000
    called: [buy price, cost, shop price, purchase price]
    ask: [what does @ cost, how much gold do I need for @, what does the shop charge for @, how much is it to buy @]
    is: ["cost ~ gold", "can be bought for ~ gold", "set you back ~ coins"]
    more: ["cost more than #"]
    less: ["are cheaper than #"]
    most: [most expensive, priciest]
    least: [cheapest]
    total: [how much gold would it take to buy *]
  sell:
    headings: [Sell Price, sell_gold, Resale, sellValue]
    values: number 5 12000
    called: [sell price, resale value, trade-in value, selling price]
    ask: [what do I get for @, how much will a merchant pay for @, what can I sell @ for, how much gold do I get back for @]
    is: ["can be sold for ~ gold", "fetch ~ gold from a merchant", "trade in for ~ coins"]
    more: ["resell for more than #"]
    less: ["fetch less than #"]
    most: [=fetch the most gold]
    least: [=fetch the least gold]
    total: [how much would I get for selling *]
  boss:
    headings: [Dropped By, drop_source, Boss, droppedBy]
    values: [Lich King, Goblin Chief, Cave Troll, Red Wyrm, Bandit Queen, Kraken, Stone Sentinel, Plague Doctor, Headless Rider]
    called: [boss, source, enemy that drops it]
    ask: [who drops @, what do I have to beat for @, which enemy carries @, who do I farm for @]
    is: ["drop from the #", "are looted from the #", "are carried by the #"]
  zone:
    headings: [Zone, boss_area, Location, Region]
    values: [Frozen Wastes, Sunken Temple, Darkwood, Ash Valley, Old Mines, Crystal Caves, Royal Crypt]
    belongs: boss
    called: [zone, area, location, region]
    ask: [where do I find @, where on the map is @, where should I go for @, which area has @]
    is: ["are found in #", "turn up in #", "can be picked up in #"]
  classes:
    headings: [Usable By, allowed_classes, Classes, equipClasses]
    values: [Warrior, Rogue, Mage=wizard, Paladin, Ranger=hunter, Cleric=priest]
    many: true
    called: [classes, allowed classes, characters]
    ask: [who can use @, who is @ for, which characters can equip @, who can wield @]
    is: ["can be used by a #", "suit a #", "are open to the # class"]
  craftable:
    headings: [Craftable, can_craft, "Craftable?", isCraftable]
    values: flag
    before: [craftable, forgeable]
    called: [crafting status, craftable flag, craftability]
    is: [can be crafted, can be forged, have a recipe, can be made at the smithy]
absent:
  - what is the crit damage of @
  - how much does it cost to repair @
  - how much strength do I need for @
  - what is the drop chance for @
  - what materials do I need to craft @
  - how far does @ reach
  - how durable is @
  - which patch added @
  - which weapons are two-handed
  - how many players use @
questions:
  - "who do I need to beat to get {weapon} | list boss"
  - "{weapon} lvl req | list level"
  - "My bags are full. What will a merchant give me for {weapon}? | list sell"
  - "how many swings a second for {weapon} | list speed"
  - "what item is {id} | list weapon"
  - "where does the {boss} hang out | list zone"
  - "what's the low end of the damage on {weapon} | list mindmg"
  - "how many coins to buy {weapon} | list buy"
  - "{rarity: legendary} {type: bows} | list weapon"
  - "what does the {boss} drop | list weapon"
  - "playing a {classes}, which {element} weapons can I use | list weapon"
  - "List the {type: daggers} I can {craftable yes: forge} | list weapon"
  - "ids for all {type: hammers} and {or type: axes} | list id"
  - "which bosses have {rarity: epics} | list boss"
  - "how many {type: swords} in the game | count"
  - "how many items are found in {zone} | count"
  - "{rarity} {element} gear, count | count"
  - "How many {type: spears} can a {classes} equip? | count"
  - "number of weapons that {craftable yes: have a recipe} | count"
  - "how many unlock at level {level} | count"
  - "how many have an {element filled: element} | count"
  - "split the items by tier | each rarity by count"
  - "under {buy <} gold, level {level <=} or lower, usable by {classes} | list weapon"
  - "max hit over {maxdmg >} but lighter than {weight <} | list weapon"
  - "what unlocks from level {level >=} to {level <=} | list weapon"
  - "how much heavier is {weapon} than {or weapon} | difference weight"
  - "which {rarity: exotics} can't be {craftable no: crafted} | list weapon"
  - "fastest thing that's not a {type !=: dagger} | top weapon by speed"
  - "items where the {sell empty: sell price} isn't filled in | list weapon"
  - "how many {type: staves} have no {element empty: element} | count"
  - "anything a {classes !=} can't use | list weapon"
  - "cheapest {type: crossbow} | bottom weapon by buy"
  - "lowest shop price on any {rarity: rare} | min buy"
  - "give me the {top} hardest hitting {element} weapons | top weapon by maxdmg"
  - "which enemy drops the most stuff | top boss by count"
  - "What kind of weapon is slowest on average? | bottom type by average speed"
  - "better resale, {weapon} or {or weapon} | top weapon by sell"
  - "if I sold everything from the {boss} how much gold is that | sum sell"
  - "mean max damage per rarity | each rarity by average maxdmg"
  - "how many zones have {type: axes} | distinct zone"
  - "average weight of {rarity} {type: hammers} | average weight"
  - "can a {classes} wield {weapon} | yesno"
  - "is there a {element} {type} at all | yesno"
  - "{weapon} {craftable yes: craftable}? | yesno"
  - "why did they nerf {weapon} | cannot"
