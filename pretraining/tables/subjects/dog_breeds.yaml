tables: [dog_breeds, breed guide, kennel_club_breeds, breed traits, dogs]
rows: [breed/breeds, dog/dogs, dog breed/dog breeds]
columns:
  breed:
    headings: [Breed, Breed Name, breed_nm, dogBreed]
    values: [Labrador Retriever=Labrador, Beagle, Border Collie, Dachshund, German Shepherd=Alsatian, Pug, Whippet, Great Dane, Shiba Inu, Cocker Spaniel, Boxer, Samoyed, Chihuahua, Bernese Mountain Dog, Poodle, Rottweiler, Basenji, Irish Setter, Jack Russell Terrier=Jack Russell, Dalmatian, Shih Tzu, Vizsla, Newfoundland, French Bulldog=Frenchie, Papillon, Siberian Husky=Husky]
    called: [breed, breed name]
    is: ["are known as #", "go by #"]
  standard:
    headings: [FCI No, Standard No, std_number, breedId]
    values: code 999
    called: [standard number, FCI number]
    ask: [which breed standard covers @, what is @ numbered in the register, what's the official number of @]
    is: ["have standard number #", "are registered under #"]
  group:
    headings: [Group, Breed Group, akc_group, GRP]
    values: [Hound, Terrier, Toy, Working, Herding=pastoral, Gundog=sporting, Utility]
    called: [group, breed group, show group]
    ask: [what is @ shown under, which family of dogs is @ in, how does the kennel club class @]
    is: ["are in the # group", "compete as #"]
    before: true
  origin:
    headings: [Origin, Country, country_of_origin, ORIG]
    values: [England, Scotland, Germany, France, Japan, China, Mexico, Hungary, Switzerland, Ireland, Canada, Russia]
    called: [origin, country of origin, homeland]
    ask: [where does @ come from, where was @ first bred, what country gave us @]
    is: ["come from #", "originated/originate in #", "were first bred in #"]
  male_kg:
    headings: [Male Weight (kg), Dog Wt, weight_m, WT_M]
    values: number 2 80 kg
    called: [male weight, weight of males]
    ask: [how heavy is a male @, what does a boy @ weigh, how many kilos does a male @ reach]
    is: ["have males weighing ~", "reach ~ kg as males"]
    more: ["have heavier males than #"]
    less: ["have lighter males than #"]
    most: [=have the heaviest males]
    least: [=have the lightest males]
  female_kg:
    headings: [Female Weight (kg), Bitch Wt, weight_f, WT_F]
    values: number 2 65 kg
    called: [female weight, weight of females]
    ask: [how heavy is a female @, what does a girl @ weigh, how many kilos does a female @ get to]
    is: ["have females weighing ~", "reach ~ kg as females"]
    more: ["have heavier females than #"]
    less: ["have lighter females than #"]
    most: [=have the heaviest females]
    least: [=have the lightest females]
  height:
    headings: [Height (cm), Withers, shoulder_ht, HT]
    values: number 18 85 cm
    called: [height, shoulder height]
    ask: [how tall does @ get, what does @ stand at the shoulder, how high off the ground is @]
    is: ["stand ~ cm", "grow to ~ cm tall"]
    more: ["are taller than #"]
    less: ["are shorter than #"]
    most: [tallest]
    least: [shortest]
  life:
    headings: [Life Expectancy, Lifespan (yrs), life_yrs, longevity]
    values: number 7 17
    called: [lifespan, life expectancy, longevity]
    ask: [how long does @ live, how many years would we have with @, what age does @ usually reach]
    is: ["live ~ years", "reach ~ years of age"]
    more: ["outlive #", "live longer than #"]
    less: ["die younger than #"]
    most: [longest lived]
    least: [shortest lived]
  exercise:
    headings: [Exercise (min/day), Daily Walk, exercise_mins, EXER]
    values: number 20 150
    called: [exercise, daily exercise, walking time]
    ask: [how much walking does @ need, how active is @, how long must I take @ out each day]
    is: ["need ~ minutes of exercise", "want ~ minutes of walking a day"]
    more: ["need more walking than #"]
    less: ["need less exercise than #"]
    most: [most energetic, =need the most exercise]
    least: [laziest]
  coat:
    headings: [Coat, Coat Type, fur, COAT_TYP]
    values: [Smooth, Long, Wiry=wire, Curly, Double, Silky, Corded]
    called: [coat, coat type, fur]
    ask: [what is the hair like on @, what would I be brushing on @, how does @ feel to stroke]
    is: ["have a # coat", "have # fur"]
  temperament:
    headings: [Temperament, Traits, personality, TEMPER]
    values: [Friendly, Loyal, Stubborn, Playful, Gentle, Independent, Alert, Calm, Protective, Eager to Please]
    many: true
    called: [temperament, personality, character]
    ask: [what is @ like to live with, how does @ behave, what's the nature of @]
    is: ["are #", "tend to be #"]
    before: true
  hypo:
    headings: [Hypoallergenic, Allergy Friendly, is_hypo, HYPO]
    values: flag
    called: [allergy rating, hypoallergenic status]
    ask: [is @ good or bad for allergies, how is @ for allergy sufferers, is @ hypoallergenic or not]
    is: [are hypoallergenic, suit allergy sufferers]
    is_not: [set off allergies]
    before: [hypoallergenic]
  puppy:
    headings: [Puppy Price, Avg Price, pup_cost, PRICE_USD]
    values: number 500 4500 $
    called: [puppy price, price]
    ask: [what does a @ pup go for, how much would a breeder want for @, what does it cost to buy @]
    is: ["cost ~ as puppies", "sell for ~"]
    more: ["cost more than #"]
    less: ["are cheaper to buy than #"]
    most: [most expensive]
    least: [cheapest]
  recognised:
    headings: [Year Recognized, Recognised, akc_year, REC_YR]
    values: year 1878 2015
    called: [year of recognition, recognition year]
    ask: [when did @ become official, when did the kennel club accept @, since when has @ been on the register]
    is: ["were recognised ~", "became/become official ~"]
    more: ["were recognised later than #"]
    less: ["were accepted earlier than #"]
    most: [most recently recognised]
    least: [=were recognised first]
absent:
  - what does @ weigh at birth
  - what colours does the coat of @ come in
  - how much does @ cost to insure
  - how long is @ from nose to tail
  - how many hours of grooming does @ need
  - which country is @ most popular in
  - how big is a typical litter of @
  - what health problems does @ get
  - how much does @ bark
  - which breed is the fastest runner
  - how much food does @ eat a day
  - how many of @ were registered last year
questions:
  - "{breed} lifespan | list life"
  - "We're getting a girl {breed}, how heavy will she end up? | list female_kg"
  - "pub quiz: where's the {breed} originally from | list origin"
  - "how many mins walking a day for a {breed} | list exercise"
  - "describe the {breed} personality | list temperament"
  - "going rate for {breed} pups | list puppy"
  - "that {coat} coated dog from {origin}, what's it called | list breed"
  - "shoulder height of the {group} breed from {origin} | list height"
  - "adult male {breed} kg | list male_kg"
  - "name the {group: hounds} | list breed"
  - "my son wheezes so {hypo yes: hypoallergenic} and {temperament: gentle} please | list breed"
  - "dogs native to {origin} or {or origin} | list breed"
  - "which are both {temperament} and {temperament} | list breed"
  - "what coats turn up in the {group} group | list coat"
  - "breed names containing {breed contains} | list breed"
  - "how many breeds did {origin} produce | count"
  - "{group: terrier} group has how many members | count"
  - "How many are described as {temperament}? | count"
  - "{coat: curly} and {hypo yes: allergy friendly}, how many breeds | count"
  - "how many make it past {life >} years | count"
  - "breeds recognised before {recognised <} - a count will do | count"
  - "how many {group} dogs stand over {height >}cm | count"
  - "how many could I buy with ${puppy <=} or less | count"
  - "I work full time, what gets by on under {exercise <} minutes a day | list breed"
  - "medium sized, males {male_kg >=} to {male_kg <=} kilos | list breed"
  - "taller than {height >} cm but still living {life >=} years or more | list breed"
  - "females lighter than {female_kg <} kg | list breed"
  - "which only became official after {recognised >} | list breed"
  - "{group: toy} breeds that aren't {temperament !=: stubborn} | list breed"
  - "how many are not {hypo no: hypoallergenic} | count"
  - "{group: herding} dogs from outside {origin !=} | list breed"
  - "where's the {puppy empty: puppy price} unknown | list breed"
  - "can't face a {coat !=: long} coat, which others are {temperament: calm} | list breed"
  - "which dog lives longest | top breed by life"
  - "biggest couch potato, least exercise | bottom breed by exercise"
  - "country responsible for the most breeds | top origin by count"
  - "tallest group on average | top group by average height"
  - "{top} cheapest {hypo yes: hypoallergenic} pups | bottom breed by puppy"
  - "who needs more walking, a {breed} or a {or breed} | top breed by exercise"
  - "typical life expectancy of {group: working} dogs, mean | average life"
  - "what's the heaviest that males get | max male_kg"
  - "how many countries do the {group} breeds hail from | distinct origin"
  - "median cost of a puppy | median puppy"
  - "average daily exercise among {temperament: playful} breeds from {origin} | average exercise"
  - "is a {breed} {hypo yes: hypoallergenic} | yesno"
  - "did the {breed} originate in {origin}? | yesno"
  - "does any {group: hound} have a {coat: wiry} coat | yesno"
  - "how many years longer does a {breed} live than a {or breed} | difference life"
  - "which {group: gundogs} are good swimmers | missing"
  - "what's the cutest breed | cannot"
