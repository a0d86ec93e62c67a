tables: [mammals, msleep, PanTHERIA, mammal_traits, Mammals of the World]
rows: [mammal/mammals, animal/animals, species/species, creature/creatures]
columns:
  name:
    headings: [Common Name, name, Animal, vernacularName, english_name]
    values: [Red Fox, Grey Wolf, Cheetah, Snow Leopard, Giant Panda, Polar Bear, Sea Otter, Honey Badger, African Elephant, Giraffe, Okapi, Moose, Reindeer, Wild Boar, Black Rhino, Plains Zebra, Capybara, Beaver, Chinchilla, Arctic Hare, Koala, Wombat, Platypus, Chimpanzee, Orangutan, Ring-tailed Lemur, Aardvark, Pangolin, Hedgehog, Vampire Bat, Walrus, Meerkat]
    called: [name, common name, English name]
  latin:
    headings: [Scientific Name, binomial, MSW05_Binomial, sciName, Latin.name]
    values: [Vulpes vulpes, Canis lupus, Acinonyx jubatus, Panthera uncia, Ursus maritimus, Enhydra lutris, Loxodonta africana, Alces alces, Sus scrofa, Castor fiber, Pan troglodytes, Lemur catta, Orycteropus afer, Suricata suricatta, Diceros bicornis, Equus quagga]
    called: [scientific name, Latin name, binomial]
    ask: [what do scientists call @, what is @ in Latin, what is @ formally known as, what name do biologists use for @]
    is: ["are known to science as #", "are called # in Latin", "go by the Latin name #"]
  order:
    headings: [Order, taxon_order, MSW05_Order, Group]
    values: [Carnivora=carnivoran, Rodentia=rodent, Primates=primate, Chiroptera=bat, Artiodactyla=even-toed ungulate, Cetacea=cetacean=whale, Lagomorpha=lagomorph, Diprotodontia, Perissodactyla]
    called: [order, group, taxonomic order]
    ask: [what kind of mammal is @, how is @ classified, what group does @ fall in, which branch of the mammals is @ on]
    is: ["belong to #", "are classed as #", "fall under #"]
    before: true
  order_code:
    headings: [Order Code, ord_abbr, ORDCD]
    values: [CAR, ROD, PRI, CHI, ART, CET, LAG, DIP, PER]
    called: [order code, group code, order abbreviation]
    ask: [how is the group of @ abbreviated, what letters stand for the order of @, what is the short form of @'s order, how is the order of @ coded]
    is: ["are coded #", "carry the code #", "have their group abbreviated #"]
    belongs: order
  diet:
    headings: [Diet, vore, trophic_level, Feeding Type]
    values: [Carnivore=meat eater, Herbivore=plant eater, Omnivore, Insectivore=insect eater, Frugivore=fruit eater, Piscivore=fish eater]
    called: [diet, food, feeding type, eating habit]
    ask: [what does @ eat, what does @ live on, what kind of food does @ go for, how does @ feed]
    is: ["are #", "count as a #", "eat like a #"]
    before: true
  range:
    headings: [Continents, native_range, Distribution, continentDistribution, Found In]
    values: [Africa, Asia, Europe, North America, South America, Australia, Antarctica]
    many: true
    called: [range, continents, distribution, homeland]
    ask: [where does @ come from, where in the world is @ found, what part of the world does @ live in, where is @ native]
    is: ["live in #", "are found in #", "are native to #", "come from #"]
  status:
    headings: [Conservation Status, iucn_status, RedListCategory, conservation]
    values: [Least Concern, Near Threatened, Vulnerable, Endangered, Critically Endangered, Data Deficient, Extinct in the Wild]
    called: [conservation status, threat level, red list category, extinction risk]
    ask: [how threatened is @, how close to dying out is @, how much danger is @ in, how does the IUCN rate @]
    is: ["are #", "are listed as #", "are considered #"]
    is_not: [are unassessed]
    before: true
  male_mass:
    headings: [Male Mass (kg), male_weight_kg, BodyMassM, wt.male]
    values: number 0.1 900.0 kg
    called: [male weight, male mass, weight of males]
    ask: [how heavy is a male @, what do the males of @ weigh, how big does a male @ get in kilos, how many kilos is a male @]
    is: ["have males weighing ~", "weigh ~ as males", "reach ~ kilos in males"]
    more: ["have heavier males than #"]
    less: ["have lighter males than #"]
    most: [=have the heaviest males]
    least: [=have the lightest males]
  female_mass:
    headings: [Female Mass (kg), female_weight_kg, BodyMassF, wt.female]
    values: number 0.1 700.0 kg
    called: [female weight, female mass, weight of females]
    ask: [how heavy is a female @, what do the females of @ weigh, how big does a female @ get in kilos, how many kilos is a female @]
    is: ["have females weighing ~", "weigh ~ as females", "reach ~ kilos in females"]
    more: ["have heavier females than #"]
    less: ["have lighter females than #"]
    most: [=have the heaviest females]
    least: [=have the lightest females]
  life_wild:
    headings: [Lifespan (wild), longevity_wild_yr, WildYears, Years lived in the wild]
    values: number 1 60
    called: [wild lifespan, life expectancy in the wild, natural lifespan]
    ask: [how long does @ live in the wild, how old does @ get in nature, how many years does a wild @ last, how long does @ survive in the wild]
    is: ["live ~ years in the wild", "survive ~ years in nature", "reach an age of ~ in the wild"]
    more: ["live longer in the wild than #"]
    less: ["die younger in the wild than #"]
    most: [=live longest in the wild]
    least: [=die youngest in the wild]
  life_zoo:
    headings: [Lifespan (captivity), longevity_captive_yr, CaptiveYears, Years lived in captivity]
    values: number 2 75
    called: [captive lifespan, life expectancy in zoos, lifespan in captivity]
    ask: [how long does @ live in a zoo, how old does @ get in human care, how many years does a captive @ last, what age can @ reach in zoos]
    is: ["live ~ years in zoos", "last ~ years in human care", "reach an age of ~ in captivity"]
    more: ["live longer in zoos than #"]
    less: ["die younger in captivity than #"]
    most: [=live longest in zoos]
    least: [=die youngest in captivity]
  gestation:
    headings: [Gestation (days), gestation_d, GestationLen, gest]
    values: number 16 650 days
    called: [gestation period, pregnancy length, gestation]
    ask: [how long is @ pregnant, how long does @ carry its young, how many days until @ gives birth, how long does a pregnancy last for @]
    is: ["are pregnant for ~ days", "carry their young ~ days", "give birth after ~ days"]
    more: ["are pregnant for longer than #"]
    less: ["have a shorter pregnancy than #"]
    most: [=have the longest pregnancy]
    least: [=have the shortest pregnancy]
  litter:
    headings: [Litter Size, litter_size, offspring_n, YoungPerBirth]
    values: number 1 12
    called: [litter size, young per birth, offspring]
    ask: [how many babies does @ have, how many young does @ have at a time, how many pups are born to @ at once, how big a brood does @ have]
    is: ["have ~ babies at a time", "give birth to ~ young", "produce ~ young at once"]
    more: ["have more babies than #"]
    less: ["have fewer young than #"]
    most: [=have the most babies]
    least: [=have the fewest young]
  sleep:
    headings: [Sleep (h/day), sleep_total, TotalSleep, Hours asleep]
    values: number 2.0 20.0
    called: [sleep time, daily sleep, hours of sleep]
    ask: [how long does @ sleep, how much rest does @ get, how much of the day is @ asleep, how many hours does @ doze]
    is: ["sleep ~ hours", "are asleep ~ hours a day", "get ~ hours of rest"]
    more: ["sleep longer than #"]
    less: ["get less rest than #"]
    most: [sleepiest, =sleep the most]
    least: [=sleep the least]
  population:
    headings: [Wild Population, est_population, N_mature, Individuals]
    values: number 60 2000000
    called: [population, individuals, wild population]
    ask: [how many of @ are left, how many of @ remain in the wild, how numerous is @, what do the numbers of @ stand at]
    is: ["number ~ in the wild", "have ~ individuals left", "have ~ remaining"]
    more: ["are more numerous than #"]
    less: ["are rarer than #"]
    most: [most numerous, most abundant]
    least: [rarest, scarcest]
    total: [how many individuals of * are left altogether]
  nocturnal:
    headings: [Nocturnal, is_nocturnal, NightActive, "Active at night?"]
    values: flag
    called: [nocturnality, night activity, nocturnal flag]
    is: [are nocturnal, come out at night, are active after dark]
    is_not: [are day-active]
    before: [nocturnal, night-active]
absent:
  - how much does a newborn @ weigh
  - how heavy is the brain of @
  - how many litters a year does @ have
  - at what age is @ weaned
  - how much REM sleep does @ get
  - how many of @ are kept in zoos
  - how fast can @ run
  - what hunts @
  - which animal has the longest tail
  - who first described @
questions:
  - "how many babies does a {name} have in a go | list litter"
  - "{latin} is what in plain English | list name"
  - "My daughter wants to know what the {name} eats | list diet"
  - "how many of the {name} are still out there | list population"
  - "{name}, weight of the female | list female_mass"
  - "In a zoo, how old would a {name} get? | list life_zoo"
  - "where do you find {name} | list range"
  - "how long the {name} is pregnant for | list gestation"
  - "which {order: rodents} {nocturnal yes: come out at night} | list name"
  - "name the {diet: meat eaters} of {range} | list name"
  - "Latin names for everything that's {status: vulnerable} | list latin"
  - "animals living in both {range} and {range} | list name"
  - "anything with {name contains} in its name | list name"
  - "what do the {order: primates} in {range} eat | list diet"
  - "how many {order: bats} | count"
  - "How many {diet: herbivores} are {status: endangered}? | count"
  - "number of species native to {range} | count"
  - "{nocturnal yes: nocturnal} {diet: insect eaters} from {range}, count them | count"
  - "how many creatures have exactly {litter} young per birth | count"
  - "for the quiz: how many mammals does this cover | count"
  - "how many have a {population filled: population estimate} on record | count"
  - "species tally for each threat level | each status by count"
  - "who sleeps more than {sleep >} hours | list name"
  - "{diet: omnivores} whose males weigh {male_mass >=} to {male_mass <=} kg | list name"
  - "Which lasts longer in the wild, a {name} or a {or name}? | top name by life_wild"
  - "by how many days do the pregnancies of {name} and {or name} differ | difference gestation"
  - "which {range} animals aren't {nocturnal no: active at night} | list name"
  - "where is the {status empty: conservation status} missing | list name"
  - "apart from {order !=: whales}, what has the heaviest females | top name by female_mass"
  - "how many {order: primates} don't occur in {range !=} | count"
  - "fewer than {population <} left but not classed {status !=: critically endangered} - which | list name"
  - "rarest animal in {range} | bottom name by population"
  - "what's the longest any of them sleeps, in hours | max sleep"
  - "the {top} shortest pregnancies belong to which animals | bottom name by gestation"
  - "{nth} longest-lived {diet: carnivore} in captivity | top name by life_zoo"
  - "which order has the most species | top order by count"
  - "what does the sleepiest animal eat | top diet by sleep"
  - "Add up the individuals left across all {status: endangered} {order: primates}. | sum population"
  - "typical number of young for {order: rodents} (mean) | average litter"
  - "how many orders are represented in {range} | distinct order"
  - "median male weight | median male_mass"
  - "is the {name} a {diet: plant eater} | yesno"
  - "does a {name} {nocturnal yes: come out after dark}? | yesno"
  - "are there {order: bats} that make it past {life_wild >} years in the wild | yesno"
  - "why does the {name} sleep so much | cannot"
