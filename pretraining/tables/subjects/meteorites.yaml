tables: [Meteorite_Landings, meteorites, metbull_export, Meteorite Collection, falls and finds]
rows: [meteorite/meteorites, specimen/specimens, space rock/space rocks, rock/rocks, sample/samples]
columns:
  name:
    headings: [name, Meteorite, Official Name, met_name, MeteoriteName]
    values: [Allende, Murchison, Hoba, Chelyabinsk, Sikhote-Alin, Campo del Cielo, Gibeon, Canyon Diablo, Willamette, Cape York, Nakhla, Zagami, Tissint, Orgueil, Ensisheim, Winchcombe, Tagish Lake, Peekskill, Esquel, Imilac, Brenham, Fukang, Muonionalusta, Jilin, Barwell, Pultusk, Holbrook, Mundrabilla, Seymchan, Aguas Zarcas]
    called: [name, official name]
  catalogue:
    headings: [Catalogue No, id, specimen_no, AccessionNumber]
    values: code MT9999
    called: [catalogue number, id, accession number]
    ask: [what is @ registered as, what number is on the label of @, how is @ indexed, what do I quote to request @]
    is: ["are registered as #", "are labelled #", "carry the number #"]
  class:
    headings: [recclass, Classification, Type, met_class, Group]
    values: [Chondrite, Achondrite, Iron, Pallasite, Mesosiderite, Eucrite, Ureilite, Shergottite, Diogenite, Aubrite]
    called: [class, type, kind, classification]
    ask: [what kind of meteorite is @, what sort of rock is @, what group does @ fall into, how was @ typed]
    is: ["are a #", "are classed as #", "belong to the # group"]
    before: true
  parent:
    headings: [Parent Body, origin_body, Source, parentBody]
    values: [Mars=Martian, Moon=lunar, Vesta, Asteroid Belt, Comet=cometary, Hebe, Psyche]
    called: [parent body, source body, origin in space]
    ask: [where in space did @ come from, what did @ break off, which world is @ a piece of, what was @ once part of]
    is: ["broke/break off #", "are pieces of #", "originated/originate on #"]
    before: true
    belongs: class
  country:
    headings: [Country, country_found, Place of Recovery, FindCountry]
    values: country
    called: [country, country of recovery, landing place]
    ask: [where did @ land, where was @ picked up, where did @ come down, in what country did @ turn up]
    is: ["landed/land in #", "came/come down in #", "were picked up in #", "turned/turn up in #"]
    twin: held_in
    either: ["landed/land or are kept in #"]
  held_in:
    headings: [Repository Country, held_in, Main Mass Location, storedIn]
    values: country
    called: [repository country, holding country, current location]
    ask: [where is @ now, where is @ kept, which country has @ today, where did @ end up]
    is: ["are kept in #", "are held in #", "are now in #", "are stored in #"]
  finder:
    headings: [Finder, found_by, Discoverer, Collector]
    values: person
    called: [finder, discoverer, collector]
    ask: [who found @, who picked @ up, who came across @, who gets the credit for @]
    is: ["were found by #", "were picked up by #", "were discovered by #"]
  found:
    headings: [year, Year Found, recovery_year, YrFound]
    values: year 1800 2023
    called: [year found, recovery year, year of discovery]
    ask: [when was @ picked up, when did @ turn up, when was @ discovered, what year did someone come across @]
    is: ["were found ~", "turned/turn up ~", "were picked up ~", "were discovered ~"]
    more: ["were found later than #"]
    less: ["were found earlier than #"]
    most: [most recently found, =turned/turn up last]
    least: [=were found first]
  approved:
    headings: [Year Approved, approval_year, Bulletin Year, yrClassified]
    values: year 1957 2025
    called: [approval year, year approved, bulletin year]
    ask: [when was @ made official, when did the committee accept @, when was @ formally recognised, what year was the name of @ signed off]
    is: ["were made official ~", "were accepted ~", "were formally recognised ~"]
    is_not: [are still provisional, are awaiting approval]
    more: ["were accepted later than #"]
    less: ["were accepted earlier than #"]
    most: [=were made official most recently]
    least: [=were made official first]
  mass:
    headings: [mass (g), Total Known Weight, TKW, mass_g, Mass]
    values: number 2 900000 g
    called: [mass, total weight, weight]
    ask: [how heavy is @, what does @ weigh, how big is @, how many grams of @ are there]
    is: ["weigh ~", "come to ~ grams", "tip the scales at ~"]
    more: ["are heavier than #", "weigh more than #"]
    less: ["are lighter than #"]
    most: [heaviest, biggest, largest]
    least: [lightest, smallest]
    total: [what do * weigh together, how many grams do * come to]
  pieces:
    headings: [Pieces, n_fragments, Fragment Count, PCS]
    values: number 1 400
    called: [pieces, fragments, bits]
    ask: [how many bits did @ break into, how many chunks of @ are there, how many parts is @ in, how broken up is @]
    is: ["broke/break into ~ bits", "are in ~ pieces", "come in ~ chunks"]
    more: ["broke/break into more bits than #"]
    less: ["are in fewer pieces than #"]
    most: [most fragmented, =broke/break into the most bits]
    least: [=are in the fewest pieces]
    total: [how many chunks do * make up in all]
  iron:
    headings: [Fe (wt%), iron_pct, Iron Content, FE]
    values: number 5.0 94.0 %
    called: [iron content, iron percentage, Fe]
    ask: [how much iron is in @, how iron-rich is @, what part of @ is iron, how much Fe does @ contain]
    is: ["contain ~ percent iron", "are ~ % iron", "hold ~ percent Fe"]
    more: ["are richer in iron than #"]
    less: ["have less iron than #"]
    most: [most iron-rich, =contain the most iron]
    least: [=contain the least iron]
  nickel:
    headings: [Ni (wt%), nickel_pct, Nickel Content, NI]
    values: number 0.1 25.0 %
    called: [nickel content, nickel percentage, Ni]
    ask: [how much nickel is in @, how nickel-rich is @, what part of @ is nickel, how much Ni does @ contain]
    is: ["contain ~ percent nickel", "are ~ % nickel", "hold ~ percent Ni"]
    more: ["are richer in nickel than #"]
    less: ["have less nickel than #"]
    most: [most nickel-rich, =contain the most nickel]
    least: [=contain the least nickel]
  lat:
    headings: [reclat, Latitude, lat, decimalLatitude]
    values: number -85.00 75.00
    called: [latitude, lat, north-south position]
    ask: [how far north did @ land, how far from the equator was @, what parallel did @ come down on, how far south was @ found]
    is: ["landed/land at latitude ~", "came/come down at a latitude of ~", "lay/lie at lat ~"]
    more: ["landed/land further north than #"]
    less: ["landed/land further south than #"]
    most: [northernmost]
    least: [southernmost]
  lon:
    headings: [reclong, Longitude, long, decimalLongitude]
    values: number -165.00 175.00
    called: [longitude, lon, east-west position]
    ask: [how far east did @ land, how far from Greenwich was @, what meridian did @ come down on, how far west was @ found]
    is: ["landed/land at longitude ~", "came/come down at a longitude of ~", "lay/lie at lon ~"]
    more: ["landed/land further east than #"]
    less: ["landed/land further west than #"]
    most: [easternmost]
    least: [westernmost]
  seen:
    headings: [Observed Fall, fall_witnessed, isFall, "Seen to fall?"]
    values: flag
    called: [observed fall flag, witnessed flag, fall status]
    is: [were seen falling, had/have eyewitnesses, were witnessed]
    is_not: [fell/fall unseen, were unwitnessed]
    before: [witnessed]
absent:
  - how much cobalt is in @
  - what does the biggest single piece of @ weigh
  - who classified @
  - what time of day did @ fall
  - how many people saw @ fall
  - how fast was @ travelling
  - what is @ worth
  - how wide a crater did @ leave
  - which meteorite is the most weathered
  - how dense is @
questions:
  - "where did {name} come down | list country"
  - "and where's {name} kept nowadays? | list held_in"
  - "How many bits did {name} break into? | list pieces"
  - "{name} grams | list mass"
  - "I'm writing the label for {name} and need who picked it up | list finder"
  - "what did {name} break off of, out in space | list parent"
  - "when did the {class} that {finder} found become official | list approved"
  - "nickel in {catalogue} | list nickel"
  - "all the {class: pallasites} | list name"
  - "which {parent: Martian} rocks were {seen yes: seen falling} | list name"
  - "landed in {country} but kept in {held_in} | list name"
  - "What turned up in {found}? | list name"
  - "get me catalogue numbers for {class: eucrites} and {or class: diogenites} | list catalogue"
  - "countries where a {parent: lunar} sample has been picked up | list country"
  - "how many {class: irons} are there | count"
  - "how many space rocks hit {country} | count"
  - "{finder} found how many | count"
  - "of the {class: chondrites} held in {held_in}, how many {seen yes: had eyewitnesses} | count"
  - "how many were made official in {approved} | count"
  - "specimens with a known {finder filled: finder} - just the number | count"
  - "What percentage come from {parent: Vesta}? | share"
  - "how many of each kind | each class by count"
  - "anything heavier than {mass >} g found before {found <}, name them | list name"
  - "number with {nickel >=}% nickel or more and under {iron <}% iron | count"
  - "rocks between latitude {lat >=} and {lat <=} | list name"
  - "{name} vs {or name}, which was found first | bottom name by found"
  - "which ones from {country} were never {seen no: witnessed} | list name"
  - "how many lack a recorded {mass empty: mass} | count"
  - "heaviest that isn't an {class !=: iron} | top name by mass"
  - "found in {country} and not kept in {held_in !=} | list name"
  - "list the {class: achondrites} with the {approved empty: approval year} left blank | list name"
  - "smallest meteorite | bottom name by mass"
  - "what's the smallest mass | min mass"
  - "who has found the most | top finder by count"
  - "Which one landed furthest south? | bottom name by lat"
  - "{top} richest in nickel among the {class: irons} | top name by nickel"
  - "which country holds the most material by total weight | top held_in by sum mass"
  - "how many grams of {parent: Moon} do we have altogether | sum mass"
  - "how many fragments in total from finds in {country} | sum pieces"
  - "iron content of a {class: chondrite} on average | average iron"
  - "how many types have been found since {found >=} | distinct class"
  - "did anybody {seen yes: see it fall}, {name} I mean | yesno"
  - "is {name} from {parent: Mars} | yesno"
  - "Has a {class} ever landed in {country}? | yesno"
  - "why do so many turn up in deserts | cannot"
