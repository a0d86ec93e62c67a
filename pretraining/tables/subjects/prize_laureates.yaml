tables: [nobel, nobel_winners, laureate, prize archive, complete_laureates, medallists]
rows: [laureate/laureates, winner/winners, prizewinner/prizewinners, awardee/awardees, person/people]
who: true
columns:
  given:
    headings: [firstname, Given Name, givenName, First Name, forename]
    values: given
    called: [first name, given name]
  family:
    headings: [surname, Family Name, familyName, Last Name]
    values: family
    called: [surname, last name, family name]
  category:
    headings: [category, Prize Category, prize.category, Subject]
    values: [Physics=physicist, Chemistry=chemist, Medicine=physiology, Literature, Peace, Economics=economist=economic sciences]
    called: [category, subject, field, discipline, branch]
    ask: [what did @ win in, which prize did @ get, in what subject was @ honoured, which of the awards went to @, what area was @ recognised in]
    is: ["won/win in #", "got/get the # prize", "were honoured in #", "took/take home the # award"]
    before: true
  year:
    headings: [prize_year, awardYear, Year, Year Won, yr]
    values: year 1901 2024
    called: [prize year, award year, year, year of the win]
    ask: [when did @ win, what year did @ get it, when was @ honoured, when did the prize go to @, when did @ pick up the medal]
    is: ["won/win ~", "got/get the prize ~", "were honoured ~", "received/receive the award ~"]
    more: ["won/win later than #", "were honoured after #"]
    less: ["won/win earlier than #", "were honoured before #"]
    most: [latest, most recent, =won/win most recently]
    least: [earliest, =won/win first]
  motivation:
    headings: [motivation, Citation, overallMotivation, Awarded For, Rationale]
    values: [discovery of the neutron, work on radioactivity, synthesis of ammonia, structure of DNA, lyric poetry, famine relief, game theory, discovery of insulin, gene editing, banning landmines, superconductivity, lithium batteries, historical novels]
    called: [motivation, citation, achievement, contribution]
    ask: [what did @ win for, what was @ recognised for, what work earned @ the prize, what did the committee cite for @]
    is: ["won/win for #", "were cited for #", "were recognised for #"]
  born:
    headings: [birth_date, born, Date of Birth, birth.date, DOB]
    values: date 1850 1985
    called: [birth date, date of birth, birthday]
    ask: [when was @ born, what day was @ born, when is the birthday of @, on what date did @ come into the world]
    is: ["were born ~", "came/come into the world ~", "have a birthday ~"]
    more: ["were born later than #"]
    less: ["were born earlier than #"]
    most: [=were born last, =were born most recently]
    least: [earliest born, =were born first]
  died:
    headings: [death_date, died, Date of Death, death.date, DOD]
    values: date 1910 2024
    called: [death date, date of death, date of passing]
    ask: [when did @ die, when did @ pass away, when did we lose @, what day did @ pass, until when did @ live]
    is: ["died/die ~", "passed/pass away ~", "passed/pass ~"]
    is_not: [are still alive, are living]
    more: ["died/die later than #"]
    less: ["died/die earlier than #"]
    most: [=died/die most recently, =passed/pass away last]
    least: [=died/die first]
  birthland:
    headings: [bornCountry, birth_country, Country of Birth, birth.countryNow]
    values: country
    twin: deathland
    either: ["were born or died in #", "have # as country of birth or death"]
    called: [birth country, country of birth, native country, homeland]
    ask: [where was @ born, where is @ originally from, what country does @ come from, where does @ hail from]
    is: ["were born in #", "come from #", "are originally from #", "are natives of #"]
  deathland:
    headings: [diedCountry, death_country, Country of Death, death.countryNow]
    values: country
    called: [death country, country of death, place of death]
    ask: [where did @ die, in which country did @ pass away, where did the life of @ end, what country was @ in at death]
    is: ["died/die in #", "passed/pass away in #", "ended/end their days in #"]
  institution:
    headings: [organization_name, Affiliation, affiliation_1, Institution at time of award, Org]
    values: [Harvard University=Harvard, University of Cambridge=Cambridge, MIT, Caltech, Stanford University=Stanford, Max Planck Institute, Institut Pasteur, Bell Labs, Kyoto University, Karolinska Institutet, ETH Zurich, CERN, Rockefeller University]
    called: [institution, affiliation, organisation, employer]
    ask: [where did @ work, who employed @, which lab was @ at, what university was @ attached to, who was @ working for at the time]
    is: ["worked/work at #", "were at #", "were employed by #", "were affiliated with #"]
    is_not: [were unaffiliated, had/have no institution]
    before: true
  city:
    headings: [organization_city, Affiliation City, orgCity, Institution Location]
    values: city
    belongs: institution
    called: [institution city, affiliation city, city of work]
    ask: [which city did @ work in, what town is the lab of @ in, in what city was @ based, where is the employer of @ located]
    is: ["were based in #", "did/do their work in #", "worked/work for an institution in #"]
  gender:
    headings: [gender, Sex, laureate_sex]
    values: [female=woman=women, male=man=men]
    called: [gender, sex]
    ask: [is @ a man or a woman, is @ male or female, is @ a he or a she]
    is: ["are #", "were #", "are recorded as #"]
    before: true
  age:
    headings: [age_at_award, Age When Awarded, winning_age, ageAtPrize]
    values: number 17 97
    called: [age at award, winning age, age]
    ask: [how old was @ on winning, at what age did @ win, how old was @ at the ceremony, what age was @ when the call came]
    is: ["won/win aged ~", "were ~ years old when they won", "were honoured at an age of ~"]
    more: ["were older than # when they won"]
    less: ["were younger than # when they won"]
    most: [oldest, =won/win latest in life]
    least: [youngest, =won/win at the youngest age]
  amount:
    headings: [prizeAmount, Prize Amount (SEK), prize_sek, Nominal Amount]
    values: number 115000 11000000
    called: [prize amount, prize money, cash award, payout]
    ask: [how much did @ get, how much money did @ receive, how big was the cheque for @, what was @ paid at the time]
    is: ["received/receive ~ kronor", "were paid ~", "took/take home ~ kronor"]
    more: ["got/get more money than #"]
    less: ["got/get less money than #"]
    most: [best paid, =got/get the biggest cheque]
    least: [=got/get the least money]
    total: [how much was paid out to *, how much money went to * altogether]
  adjusted:
    headings: [prizeAmountAdjusted, Amount in 2024 SEK, prize_real_sek, Inflation-Adjusted Amount]
    values: number 2400000 13000000
    called: [adjusted amount, real value, inflation-adjusted prize, present-day value]
    ask: [what is the prize of @ worth in today's money, how much did @ get after inflation, what did @ receive in real terms, what does the cheque of @ come to at current prices]
    is: ["got/get ~ in today's money", "received/receive ~ in real terms", "won/win ~ after inflation"]
    more: ["got/get more than # in real terms"]
    less: ["got/get less than # in real terms"]
    most: [=got/get the most in real terms]
    least: [=got/get the least after inflation]
    total: [how much did * get in today's money altogether]
  shared:
    headings: [shared, is_shared_prize, "Joint?", Prize was shared with others]
    values: flag
    called: [shared status, joint award]
    is: [shared/share the prize, won/win jointly, split/split the award]
    is_not: [won/win alone, were sole winners]
    before: [joint]
absent:
  - which city was @ born in
  - what did @ die of
  - where did @ get a doctorate
  - how many times was @ nominated
  - when was the institution of @ founded
  - how much tax did @ pay on the prize
  - who nominated @
  - what was the title of the lecture by @
  - which laureate published the most papers
  - is @ married
questions:
  - "{given} {family} won when? | list year"
  - "what did {given} {family} get it for | list motivation"
  - "I'm writing an obituary index, when did {given} {family} pass away | list died"
  - "country {family} was born in | list birthland"
  - "Who got the {category} prize in {year}? | list given"
  - "how many kronor did {given} {family} take home | list amount"
  - "what's {family}'s first name | list given"
  - "where was the {year} {category} winner working | list institution"
  - "which {category: chemists} worked at {institution} | list given"
  - "name the {gender: women} who won for {category} | list given"
  - "who's still {died empty: alive} | list given"
  - "years in which someone from {institution} won | list year"
  - "Show laureates born or deceased in {birthland either} | list given"
  - "{category} or {or category} winners based in {city} | list given"
  - "how many {category: physicists} | count"
  - "How many prizes has {institution} picked up? | count"
  - "{gender: women} since {year >=}, how many | count"
  - "how many were born in {birthland} but died in {deathland} | count"
  - "number of {died empty: living} {category: economists} | count"
  - "how many had to {shared yes: split the prize} | count"
  - "how many have a birthday in {born monthname} | count"
  - "prizes per subject | each category by count"
  - "who won before turning {age <} | list given"
  - "{category} winners from {year >=} through {year <=} | list given"
  - "In today's money, who got over {adjusted >}? | list given"
  - "who won first, {given} or {or given} | bottom given by year"
  - "laureates with no {institution empty: affiliation} listed | list given"
  - "who in {category} didn't {shared no: share it} | list given"
  - "how many {institution} winners weren't born in {birthland !=} | count"
  - "all the {gender: women} apart from the {category !=: peace} ones | list given"
  - "count those who are {died filled: dead} | count"
  - "youngest ever {category} laureate | bottom given by age"
  - "what's the lowest age anybody won at | min age"
  - "Who was the first {gender: woman} to win? | bottom given by year"
  - "which university has the most winners | top institution by count"
  - "biggest payout ever (the nominal figure) | max amount"
  - "the {top} who died most recently | top given by died"
  - "how much money was handed out in {year} | sum amount"
  - "mean age of {gender: male} winners in {category} | average age"
  - "from how many countries do the {category} laureates originally come | distinct birthland"
  - "typical prize after inflation, median please | median adjusted"
  - "is {given} {family} still {died empty: alive} | yesno"
  - "has anyone born in {birthland} ever won for {category} | yesno"
  - "Did {given} {family} {shared yes: win jointly}? | yesno"
  - "why have so few {gender: women} won | cannot"
