tables: [heroes_information, superheroes, comic_characters, character roster, comics-wikia-data]
rows: [character/characters, super/supers, comic character/comic characters, figure/figures]
who: true
columns:
  name:
    headings: [name, Character, hero_name, Alias, Code Name]
    values: [Spider-Man, Batman, Wonder Woman, Storm, Wolverine, Black Panther, Hellboy, Spawn, Aquaman, Magneto, Catwoman, Daredevil, Green Lantern, Thor, Loki, Raven, Cyborg, Rogue, Hulk, Supergirl, Invincible, Deadpool, Harley Quinn, Doctor Strange, Nightwing, Mystique, Groot, Zatanna, Judge Dredd, Bloodshot]
    called: [name, alias, code name]
  identity:
    headings: [Real Name, full_name, Alter Ego, secretIdentity, biography.fullName]
    values: person
    called: [real name, alter ego, secret identity, civilian name]
    ask: [who is @ really, who is behind the mask of @, what is @ called out of costume, who is @ by day]
    is: ["are really #", "are secretly #", "go by # out of costume"]
  publisher:
    headings: [Publisher, publisher_name, Comics House, Imprint]
    values: [Marvel Comics=Marvel, DC Comics=DC, Dark Horse, Image Comics=Image, Valiant, IDW, Rebellion, Shueisha]
    called: [publisher, comics company, imprint, label]
    ask: [who publishes @, who owns @, whose comics is @ in, which company puts out @]
    is: ["are published by #", "belong to #", "are owned by #", "appear in # titles"]
    before: true
  parent:
    headings: [Parent Company, publisher_owner, Corporate Parent, parentCo]
    values: [Disney, Warner Bros. Discovery=Warner, Embracer, DMG Entertainment, Hitotsubashi Group, Skybound]
    belongs: publisher
    called: [parent company, corporate parent, conglomerate]
    ask: [which corporation is behind the publisher of @, who owns the publisher of @, what conglomerate does @ fall under, which media group has @]
    is: ["fall under #", "are part of the # empire", "have a publisher owned by #"]
  side:
    headings: [Alignment, ALIGN, Side, moral_alignment]
    values: [Good=hero=good guy, Bad=villain=bad guy=evil, Neutral, Antihero, Reformed]
    called: [alignment, side, allegiance, morality]
    ask: [is @ good or bad, whose side is @ on, is @ a hero or a villain, where does @ stand morally]
    is: ["are #", "are on the # side", "count as #"]
    before: true
  species:
    headings: [Race, species, appearance.race, Kind of Being]
    values: [Human, Mutant, Alien, Android=robot, God=deity, Demon, Amazon, Atlantean, Vampire, Symbiote]
    called: [species, race, kind of being]
    ask: [what kind of creature is @, what sort of being is @, what life form is @, what people does @ belong to]
    is: ["are #", "belong to the # race", "were born #"]
    before: true
  gender:
    headings: [Gender, SEX, appearance.gender]
    values: [Female=woman=women, Male=man=men, Genderless=agender]
    called: [gender, sex]
    ask: [is @ a man or a woman, is @ male or female, is @ a he or a she]
    is: ["are #", "are drawn as #", "are listed as #"]
    before: true
  eyes:
    headings: [Eye color, EYE, eye_colour, eyeColor]
    values: [Blue, Brown, Green, Red, Yellow, Hazel, Violet, White]
    called: [eye colour, eyes, eye color]
    ask: [what colour are the eyes of @, what eyes does @ have, what shade are the irises of @, what do the eyes of @ look like]
    is: ["have # eyes", "are # eyed", "are drawn with # eyes"]
  hair:
    headings: [Hair color, HAIR, hair_colour, hairColor]
    values: [Black, Blond=blonde, Brown=brunette, Red=redhead=ginger, White, Silver, Green, Auburn]
    called: [hair colour, hair, hair color]
    ask: [what colour is the hair of @, what hair does @ have, is @ dark or fair haired, what shade are the locks of @]
    is: ["have # hair", "are # haired", "are drawn with # hair"]
  height:
    headings: [Height, height_cm, Ht (cm), appearance.height]
    values: number 120 300 cm
    called: [height, stature, height in cm]
    ask: [how tall is @, what does @ stand at, how short is @, how many centimetres is @]
    is: ["are ~ tall", "stand ~", "measure ~"]
    more: ["are taller than #"]
    less: ["are shorter than #"]
    most: [tallest]
    least: [shortest]
  weight:
    headings: [Weight, weight_kg, Wt (kg), Mass]
    values: number 40 640 kg
    called: [weight, mass, body weight]
    ask: [how heavy is @, what does @ weigh, how many kilos is @, what does @ tip the scales at]
    is: ["weigh ~", "tip the scales at ~", "weigh in at ~"]
    more: ["are heavier than #"]
    less: ["are lighter than #"]
    most: [heaviest, =weigh the most]
    least: [lightest, =weigh the least]
    total: [what do * weigh together]
  powers:
    headings: [Powers, super_powers, Abilities, powerList]
    values: [Flight=flying, Telepathy=mind reading, Super Strength, Invisibility, Healing, Shapeshifting, Magic, Teleportation, Super Speed, Weather Control]
    many: true
    called: [powers, abilities, superpowers, gifts]
    ask: [what can @ do, what is @ capable of, what makes @ special, what tricks does @ have]
    is: ["have #", "are capable of #", "can use #", "have the power of #"]
    is_not: [are powerless, have no powers]
  team:
    headings: [Team, group_affiliation, Member Of, Affiliation]
    values: [Avengers=Avenger, Justice League=JLA, X-Men, Teen Titans, Suicide Squad, Defenders, Guardians of the Galaxy, Birds of Prey]
    called: [team, group, affiliation, squad]
    ask: [who does @ fight alongside, which group is @ in, what crew does @ run with, what is @ a member of]
    is: ["are in the #", "fight with the #", "are members of the #"]
    is_not: [work alone, have no team]
  debut:
    headings: [First Appearance, YEAR, debut_year, Introduced, firstSeen]
    values: year 1938 2020
    called: [first appearance, debut, debut year]
    ask: [when did @ come out, when did @ first show up, when was @ created, since when has @ been around, when did readers meet @]
    is: ["debuted/debut ~", "were introduced ~", "came/come out ~", "showed/show up for the first time ~"]
    more: ["are newer than #", "debuted/debut later than #"]
    less: ["debuted/debut earlier than #"]
    most: [newest, =debuted/debut last]
    least: [earliest, =came/come out first]
  issues:
    headings: [APPEARANCES, issue_count, Issues, Number of comic appearances]
    values: number 1 4100
    called: [appearances, issues, comics, outings]
    ask: [how many comics is @ in, how often has @ appeared, how many times has @ turned up, how many books feature @]
    is: ["appear in ~ comics", "turned/turn up ~ times", "feature in ~ issues"]
    more: ["appear more often than #"]
    less: ["appear less often than #"]
    most: [most featured, =appear most often, =are in the most comics]
    least: [least seen, =are in the fewest comics]
    total: [how many appearances do * have between them]
  alive:
    headings: [ALIVE, is_alive, "Living?", stillAlive]
    values: flag
    called: [living status, survival]
    is: [are alive, are still living, are still around]
    is_not: [are dead, were killed off, are deceased]
    before: [living, surviving]
absent:
  - what colour is the costume of @
  - what skin colour does @ have
  - when did @ last appear
  - how many films is @ in
  - what is the weakness of @
  - when did @ join the team
  - who created @
  - who is the arch enemy of @
  - which city does @ protect
  - who has the highest IQ
questions:
  - "who's under the mask of {name} | list identity"
  - "{identity} is which character? | list name"
  - "what can {name} actually do | list powers"
  - "How many comics has {name} been in? | list issues"
  - "I'm making a costume, what colour hair has {name} got | list hair"
  - "{name} eyes | list eyes"
  - "when did {name} first turn up | list debut"
  - "settle an argument: is {name} a goodie or a baddie | list side"
  - "{publisher: Marvel} {side: villains} | list name"
  - "which {species: mutants} are in the {team} | list name"
  - "Who has both {powers} and {powers}? | list name"
  - "{hair: redheads} with {eyes} eyes | list name"
  - "what teams have {species: aliens} in them | list team"
  - "name everybody who's been {alive no: killed off} | list name"
  - "how many {species: gods} | count"
  - "How many {side: bad guys} does {publisher} have? | count"
  - "how big is the {team} | count"
  - "how many {gender: women} are capable of {powers: flying} | count"
  - "count characters introduced in {debut} | count"
  - "{alive yes: living} {species: humans} in the {team}, how many | count"
  - "characters per publisher | each publisher by count"
  - "what percentage fall under {parent} | share"
  - "taller than {height >} cm but under {weight <} kg | list name"
  - "who came out between {debut >=} and {debut <=} | list name"
  - "obscure {side: antiheroes}, say {issues <=} issues at most | list name"
  - "Who's heavier, {name} or {or name}? | top name by weight"
  - "who isn't on any {team empty: team} | list name"
  - "non-{species !=: human} members of the {team} | list name"
  - "how many {side: heroes} are no longer {alive no: alive} | count"
  - "characters from neither {publisher !=: Marvel} nor {publisher !=: DC} | list name"
  - "whose {identity empty: real name} is unknown | list name"
  - "tallest {side: villain} | top name by height"
  - "what's the top weight among {species: robots} | max weight"
  - "the {top} {gender: women} who appear most | top name by issues"
  - "commonest superpower | top powers by count"
  - "Which {publisher} character has been around longest? | bottom name by debut"
  - "which species is heaviest on average | top species by average weight"
  - "if the whole {team} got in a lift what would they weigh | sum weight"
  - "average height of a {gender: male} {species: mutant} | average height"
  - "how many species are there at {publisher} | distinct species"
  - "how much taller is {name} than {or name} | difference height"
  - "is {name} {alive no: dead} | yesno"
  - "Does {name} have {powers}? | yesno"
  - "any {species: vampires} among the {side: good guys} | yesno"
  - "why did {name} turn evil | cannot"
