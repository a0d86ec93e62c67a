tables: [sightings, occurrences, wildlife_observations, Ranger Log, nature survey 2024]
rows: [sighting/sightings, observation/observations, record/records, encounter/encounters, report/reports]
events: true
columns:
  id:
    headings: [Record ID, occurrenceID, obs_no, Sighting Ref]
    values: code OB99999
    called: [record id, reference, observation number]
    ask: [what is @ logged under, what number does @ have, how do I refer to @, what was @ saved as]
    is: ["are logged under #", "have the reference #", "were saved as #"]
  species:
    headings: [Species, common_name, vernacularName, Animal, What did you see]
    values: [Red Fox=fox, Badger, Otter, Roe Deer=deer, Barn Owl=owl, Kingfisher, Grey Heron=heron, Red Squirrel=squirrel, Brown Hare=hare, Adder, Hedgehog, Golden Eagle=eagle, Grey Seal=seal, Pine Marten=marten, Beaver]
    called: [species, animal, creature]
    ask: [what was seen in @, what did they spot in @, what animal was @, what turned up in @]
    is: ["were of a #", "involved/involve a #", "feature a #"]
    before: true
  group:
    headings: [Taxon Group, class, iconic_taxon_name, AnimalGroup]
    values: [Mammal, Bird, Reptile, Amphibian, Insect, Fish]
    called: [animal group, class, taxon group]
    ask: [what broad kind of creature was @, was @ fur or feather, which class of animal is @ about, what branch of wildlife is @]
    is: ["were of some kind of #", "fall in the # group", "count as # records"]
    before: true
    belongs: species
  site:
    headings: [Site, locality, Location, place_guess, RESERVE]
    values: [Alder Marsh, North Wood, Mill Pond, Heather Moor, Long Meadow, Gull Point, Old Quarry, River Bend, Beacon Hill, Willow Carr, Salt Flats]
    called: [site, place, location, spot]
    ask: [where was @, where did @ happen, whereabouts was @ made, which reserve was @ on]
    is: ["were at #", "happened/happen at #", "came/come from #", "were made around #"]
    before: true
  seen:
    headings: [Date Seen, eventDate, observed_on, Date, OBS_DT]
    values: date 2018 2025
    called: [date seen, observation date, sighting date]
    ask: [when was @, when did @ happen, what day was the animal in @ spotted, when did they see @]
    is: ["happened/happen ~", "were made ~", "took/take place ~"]
    more: ["happened/happen later than #"]
    less: ["happened/happen earlier than #"]
    most: [latest, most recent]
    least: [earliest]
  submitted:
    headings: [Date Submitted, created_at, Uploaded, dateEntered]
    values: date 2018 2025
    called: [submission date, upload date, entry date]
    ask: [when was @ sent in, when did we receive @, when was @ typed up, what day did @ reach us]
    is: ["were sent in ~", "were uploaded ~", "reached/reach us ~"]
    more: ["were sent in later than #"]
    less: ["were uploaded earlier than #"]
    most: [=were sent in last]
    least: [=were sent in first]
  observer:
    headings: [Observer, recordedBy, user_name, Seen By]
    values: person
    called: [observer, spotter, recorder, witness]
    ask: [who saw @, who spotted @, who reported @, whose sighting is @]
    is: ["were made by #", "were spotted by #", "were reported by #"]
    twin: verifier
    either: ["were made or checked by #", "have # as spotter or checker"]
  verifier:
    headings: [Verified By, identifiedBy, checker, Determiner]
    values: person
    called: [verifier, checker, expert]
    ask: [who checked @, who confirmed @, who vouched for @, who signed off @]
    is: ["were checked by #", "were confirmed by #", "were signed off by #"]
    is_not: [are unverified, are waiting to be checked]
  number:
    headings: [Count, individualCount, Number Seen, qty, How many]
    values: number 1 80
    called: [individuals, group size, number seen, animals seen]
    ask: [how many animals were there in @, how big was the group in @, how many did they see in @, how large a herd or flock was @]
    is: ["had/have ~ animals", "were of a group of ~", "involved/involve ~ individuals"]
    more: ["had/have more animals than #"]
    less: ["had/have fewer animals than #"]
    most: [=had/have the biggest group, =had/have the most animals]
    least: [=had/have the smallest group]
    total: [how many animals were seen across *, how many individuals do * add up to]
  males:
    headings: [Males, n_male, MaleCount, M]
    values: number 0 30
    called: [males, male count, male animals]
    ask: [how many in @ were male, how many bucks or drakes were in @, how many males turned up in @, how many boys were among the animals in @]
    is: ["included/include ~ males", "had/have ~ male animals", "counted/count ~ males"]
    more: ["had/have more males than #"]
    less: ["had/have fewer males than #"]
    most: [=had/have the most males]
    least: [=had/have the fewest males]
    total: [how many males were seen across *]
  females:
    headings: [Females, n_female, FemaleCount, F]
    values: number 0 30
    called: [females, female count, female animals]
    ask: [how many in @ were female, how many hinds or hens were in @, how many females turned up in @, how many girls were among the animals in @]
    is: ["included/include ~ females", "had/have ~ female animals", "counted/count ~ females"]
    more: ["had/have more females than #"]
    less: ["had/have fewer females than #"]
    most: [=had/have the most females]
    least: [=had/have the fewest females]
    total: [how many females were seen across *]
  young:
    headings: [Juveniles, n_juv, Young, JUV]
    values: number 0 14
    called: [juveniles, young, youngsters]
    ask: [how many babies were in @, how many cubs or chicks did @ include, how many little ones were there in @, how many in @ were not yet grown]
    is: ["included/include ~ babies", "had/have ~ young with them", "counted/count ~ little ones"]
    more: ["had/have more young than #"]
    less: ["had/have fewer young than #"]
    most: [=had/have the most babies]
    least: [=had/have the fewest young]
    total: [how many babies were seen across *]
  behaviour:
    headings: [Behaviour, behavior, Activity, obs.activity]
    values: [Feeding=eating, Resting=sleeping, Hunting, Swimming, Flying, Nesting, Calling=singing, Crossing Road, Playing]
    many: true
    called: [behaviour, activity, action]
    ask: [what was the animal doing in @, what were they up to in @, how was the animal acting in @, what was going on in @]
    is: ["show animals #", "caught/catch them #", "were of animals #"]
  distance:
    headings: [Distance (m), dist_m, Range, DistanceFromObserver]
    values: number 2 600 m
    called: [distance, range, viewing distance]
    ask: [how far away was @, how close did they get in @, how near was the animal in @, from how many metres was @ made]
    is: ["were ~ metres away", "were made from ~ m", "were ~ m off"]
    more: ["were further away than #"]
    less: ["were closer than #"]
    most: [most distant, furthest]
    least: [closest, nearest]
  photo:
    headings: [Photo, has_image, PHOTO_YN, "Photo taken?"]
    values: flag
    called: [photo, picture, image]
    is: [have a photo, were photographed, come with a picture, were caught on camera]
    before: [photographed]
  notes:
    headings: [Notes, occurrenceRemarks, Comments, description]
    values: notes
    called: [notes, comments, remarks]
    ask: [what did they write about @, what else was said about @, what was jotted down for @, what details came with @]
absent:
  - what time of day was @
  - on what date was @ verified
  - what is the email address of the observer of @
  - how heavy was the animal in @
  - what camera was used for @
  - how many people were present at @
  - what was the weather like for @
  - how long did @ last
  - which way was the animal in @ heading
  - which animals were wearing a tag
questions:
  - "who saw the {species} at {site} | list observer"
  - "how many animals in {id} | list number"
  - "{id} was checked by who | list verifier"
  - "What was the {species} doing when {observer} saw it? | list behaviour"
  - "when did {id} actually get sent in | list submitted"
  - "how close did {observer} get on {seen day} | list distance"
  - "read me the comments on {id} | list notes"
  - "how many babies with the {species} at {site} on {seen day} | list young"
  - "Visitors keep asking where to see {species: otters} | list site"
  - "which {group: birds} have been seen at {site} | list species"
  - "dates of {species: badger} sightings {photo yes: with a picture} | list seen"
  - "what's been spotted {behaviour: nesting} in {seen monthname} | list species"
  - "refs for anything {observer either} either saw or verified | list id"
  - "records that have {notes filled: comments} entered | list id"
  - "how many times has a {species} been seen | count"
  - "tally of encounters at {site} in {seen year} | count"
  - "How many reports has {observer} made? | count"
  - "{group: reptile} observations that were {photo yes: caught on camera}, how many | count"
  - "number uploaded in {submitted month} | count"
  - "how often were {species: foxes} seen {behaviour: hunting} at {site} | count"
  - "what proportion {photo yes: have a photo} | share"
  - "sightings site by site | each site by count"
  - "where were groups of {number >=} or more seen | list site"
  - "more than {females >} females and fewer than {males <} males: which records | list id"
  - "count {species} sightings between {seen >= month} and {seen <= month} | count"
  - "which gets reported more often, {species} or {or species} | top species by count"
  - "which records still have no {verifier empty: verifier} | list id"
  - "how many of {observer}'s came without a {photo no: photo} | count"
  - "what's been seen at {site} that isn't a {group !=: mammal} | list species"
  - "{species: eagles} anywhere other than {site !=}, how many reports | count"
  - "Whose entries are missing the {distance empty: distance}? | list observer"
  - "when was a {species} last seen | max seen"
  - "keenest spotter (most records) | top observer by count"
  - "where was the biggest group of {species: seals} | top site by number"
  - "closest anyone got to an {species: adder}, in metres | min distance"
  - "{top} species by total individuals | top species by sum number"
  - "what animal was the very first sighting | bottom species by seen"
  - "how many individual {species: hares} were counted in {seen year} in total | sum number"
  - "how many kinds of animal has {observer} seen | distinct species"
  - "average group size for {species: deer} | average number"
  - "all the youngsters at {site} added together | sum young"
  - "has anyone ever seen a {species} at {site} | yesno"
  - "is there a {photo yes: picture} for {id}? | yesno"
  - "Did {verifier} check any {group: amphibians} | yesno"
  - "why have the {species: hedgehogs} disappeared | cannot"
