tables: [shelter_animals, intake register, rescue_residents, adoptables, kennel list]
rows: [animal/animals, pet/pets, rescue/rescues, resident/residents]
columns:
  name:
    headings: [Name, Pet Name, animal_name, AnimalNm]
    values: [Biscuit, Luna, Rocky, Mr Whiskers, Pepper, Daisy, Milo, Shadow, Peanut, Nala, Bruno, Clover, Ziggy, Mabel, Tank, Pickles, Willow, Captain Jack, Smudge, Roxy, Gizmo, Hazel, Otis, Marmalade, Bean, Lady Bug, Thumper]
    called: [name, pet name]
    is: ["are called #", "answer to #"]
  id:
    headings: [Animal ID, Case No, animal_id, ARN]
    values: code A999999
    called: [animal id, case number, id]
    ask: [what is @ booked in as, what goes on the paperwork for @, what number is the file on @]
    is: ["have case number #", "are booked in as #"]
  species:
    headings: [Species, Animal Type, pet_type, SPP]
    values: [Dog, Cat, Rabbit=bunny, Guinea Pig, Ferret, Parrot, Hamster]
    called: [species, animal type]
    ask: [what kind of creature is @, is @ a cat or a dog, what is @ exactly]
    is: ["are of the # species", "are recorded as a #"]
  sex:
    headings: [Sex, Gender, sex_upon_intake, SX]
    values: [Male=boy, Female=girl]
    called: [sex, gender]
    ask: [is @ a boy or a girl, is @ a he or a she, what gender is @]
    is: ["are #", "were sexed as #"]
    before: true
  age:
    headings: [Age (yrs), Est Age, age_years, AGE]
    values: number 1 16
    called: [age, estimated age]
    ask: [how old is @, how many years do we reckon @ is, how far on in years is @]
    is: ["are ~ years old", "are aged ~"]
    more: ["are older than #"]
    less: ["are younger than #"]
    most: [oldest, most senior]
    least: [youngest]
  weight:
    headings: [Weight (lb), Wt, weight_lbs, lastWeight]
    values: number 0.5 95.0 lb
    called: [weight, last weigh-in]
    ask: [how heavy is @, what did the scales say for @, how many pounds is @]
    is: ["weigh ~", "are ~ pounds"]
    more: ["outweigh #"]
    less: ["are lighter than #"]
    most: [heaviest, chunkiest]
    least: [lightest, tiniest]
  reason:
    headings: [Intake Type, Source, intake_reason, IN_TYP]
    values: [Stray, Owner Surrender=surrender, Transfer, Cruelty Case, Born in Care, Abandoned]
    called: [intake type, intake reason]
    ask: [how did @ end up here, what's the backstory on @, how did @ come to us]
    is: ["came/come in as #", "were logged as #"]
  intake:
    headings: [Intake Date, Arrived, date_in, IN_DT]
    values: date 2022 2025
    called: [intake date, arrival date]
    ask: [when did @ get here, when was @ brought in, since when have we had @]
    is: ["were brought in ~", "arrived/arrive ~"]
    more: ["arrived/arrive later than #"]
    less: ["were brought in earlier than #"]
    most: [most recently admitted, =arrived/arrive last]
    least: [=were brought in first]
  jabbed:
    headings: [Last Vaccinated, Vacc Date, last_vax, VAX_DT]
    values: date 2023 2025
    called: [vaccination date, last shots]
    ask: [when did @ last have shots, when was @ jabbed, when was the last booster for @]
    is: ["were vaccinated ~", "had/have their shots ~"]
    is_not: [have not been vaccinated]
    more: ["were vaccinated more recently than #"]
    less: ["had/have their shots earlier than #"]
    most: [most recently vaccinated]
    least: [=had/have their shots longest ago]
  status:
    headings: [Status, Stage, adoption_status, STAT]
    values: [Available=up for adoption, Reserved, Adopted=rehomed, In Foster=fostered, Medical Hold, Quarantine]
    called: [status, adoption status, stage]
    ask: [where are things at with @, what's happening with @, how far along is rehoming @]
    is: ["are marked #", "have the status #"]
  pen:
    headings: [Location, Kennel Block, housing_unit, LOC]
    values: [North Wing, South Wing, Annex, Main Hall, Quiet Room, Garden Runs, Clinic]
    called: [location, block, housing]
    ask: [where is @ kept, where do I find @, which part of the building is @ in]
    is: ["are housed in the #", "are kept in #"]
  carer:
    headings: [Key Worker, Carer, assigned_to, handlerName]
    values: person
    called: [key worker, carer, handler]
    ask: [who looks after @, who knows @ best, who is responsible for @]
    is: ["are looked after by #", "are assigned to #"]
    is_not: [have no key worker]
  neutered:
    headings: [Neutered, Spay/Neuter, is_altered, SN]
    values: flag
    called: [neuter status, spay status]
    ask: [is @ fixed or intact, what's the neutering position with @, where are we with spaying @]
    is: [are neutered, have been fixed]
    is_not: [are intact]
    before: [neutered, fixed]
  good_with:
    headings: [Good With, Suitable For, compat, OK_WITH]
    values: [Children=kids, Teenagers=teens, Seniors, Other Pets, Strangers, First-time Owners, Livestock]
    many: true
    called: [compatibility, suitability]
    ask: [who does @ get along with, what household would suit @, who can @ live with]
    is: ["are good with #", "get on with #"]
  fee:
    headings: [Adoption Fee, Fee ($), adopt_fee, DONATION]
    values: number 15 350 $
    called: [adoption fee, fee]
    ask: [what does it cost to take @ home, how much to adopt @, what do we ask for @]
    is: ["cost ~ to adopt", "carry a fee of ~"]
    more: ["cost more to adopt than #"]
    less: ["have a lower fee than #"]
    most: [=cost the most to adopt]
    least: [=have the lowest fee]
    total: [what would the fees for * bring in]
absent:
  - what breed is @
  - when is the next vaccination for @ due
  - what is the target weight for @
  - when was @ neutered
  - who adopted @
  - what's the microchip number of @
  - how much have the vet bills for @ been
  - what colour is @
  - what medication is @ on
  - which street was @ found on
  - which animal has had the most enquiries
  - what food does @ eat
questions:
  - "a family's here to meet {name}, where do I take them | list pen"
  - "{name} age? | list age"
  - "working out a worming dose, weight for {id} please | list weight"
  - "Who's key worker for the {species} in the {pen}? | list carer"
  - "when were {name}'s last shots | list jabbed"
  - "what would someone pay to adopt {name} | list fee"
  - "how did we come by {name} | list reason"
  - "whats the name of the {species} that came in on {intake day} | list name"
  - "latest on {name}, available or reserved or what | list status"
  - "{status: available} {species: cats} | list name"
  - "Caller wants a {species: dog} that's good with {good_with: kids}. Names? | list name"
  - "{carer} is off sick, which animals need covering | list name"
  - "who's in {status: quarantine} or on {or status: medical hold} | list name"
  - "case numbers for all {reason: strays} | list id"
  - "what species are housed in the {pen} | list species"
  - "how many {species: rabbits} have we got | count"
  - "intakes {intake month} | count"
  - "how many {sex: female} {species: cats} are {neutered yes: spayed} | count"
  - "mouths to feed in the {pen}, how many | count"
  - "Trustees want the number of {reason: surrenders} for {intake year} | count"
  - "how many are {status: in foster} | count"
  - "{species: dogs} aged {age >=} and over, how many | count"
  - "how many does {carer} have on their plate | count"
  - "golden oldies post: anyone older than {age >} and still {status: available} | list name"
  - "landlord allows pets up to {weight <=} lbs, who'd qualify | list name"
  - "last jab before {jabbed < month} | list name"
  - "arrivals from {intake >= day} to {intake <= day} | list name"
  - "who can go home for under ${fee <} | list name"
  - "vet's coming, which {sex: males} haven't been {neutered no: fixed} | list name"
  - "no {jabbed empty: vaccination date} recorded | list name"
  - "how many are yet to be {status !=: adopted} | count"
  - "everyone that isn't a {species !=: dog} | list name"
  - "{species: cats} without a {carer empty: carer} | list name"
  - "which {status: available} pet has been waiting longest | bottom name by intake"
  - "our oldest {species} | top name by age"
  - "what's the main reason animals come in | top reason by count"
  - "which block is emptiest, fewest animals | bottom pen by count"
  - "{top} newest arrivals for the facebook page | top name by intake"
  - "who handles the heaviest {species: dog} | top carer by weight"
  - "fees from everyone {status: adopted}, totalled | sum fee"
  - "how old are the {species: cats} on average | average age"
  - "least any {species} weighs | min weight"
  - "how many kinds of animal does {carer} look after | distinct species"
  - "median adoption fee for a {species} | median fee"
  - "has {name} been {neutered yes: neutered} | yesno"
  - "is {name} ok around {good_with} | yesno"
  - "any {species: ferrets} {status: up for adoption} at the mo? | yesno"
  - "what % came in as {reason: strays} | share"
  - "numbers for each species | each species by count"
  - "which {species: dogs} are house trained | missing"
