tables: [laureates, prize_winners, award recipients, honours roll, medal_awardees]
rows: [winner/winners, laureate/laureates, recipient/recipients, honouree/honourees]
who: true
columns:
  name:
    headings: [Laureate, Winner, full_name, Recipient, Awardee]
    values: person
    called: [name, full name]
    is: ["are named #", "are called #"]
  field:
    headings: [Category, Field, prize_cat, Discipline]
    values: [Physics, Chemistry, Medicine, Literature, Peace, Economics=econ, Mathematics=maths=math, Earth Sciences, Computer Science]
    before: true
    called: [category, field, discipline]
    ask: [which prize did @ get, what subject was @ honoured in, what area did @ win in]
    is: ["won/win for #", "were honoured in #", "took/take the # prize"]
  year:
    headings: [Year, Award Year, yr_awarded, awardYear]
    values: year 1950 2024
    called: [award year, year, prize year]
    ask: [when did @ win, when was @ honoured, when did @ get the call]
    is: ["won/win ~", "were honoured ~", "got/get the prize ~"]
    more: ["won/win later than #"]
    less: ["were honoured earlier than #"]
    most: [most recent, latest]
    least: [earliest, =won/win first]
  work:
    headings: [Citation, Motivation, awarded_for, Winning Work]
    values: [discovery of pulsars, work on gene editing, lyric poetry, mediation in civil wars, theory of auctions, research on superconductors, malaria treatments, climate modelling, public-key cryptography, historical novels, organic catalysis, campaign against landmines]
    called: [citation, motivation, winning work]
    ask: [what was @ recognised for, what did @ do to earn it, what achievement got @ the prize]
    is: ["were cited for #", "were recognised for #"]
  born:
    headings: [Born, Date of Birth, dob, birthDate]
    values: date 1890 1975
    called: [date of birth, birthday, birth date]
    ask: [when was @ born, when did @ come into the world, what day is the birthday of @]
    is: ["were born ~", "have a birth date ~"]
    more: ["were born later than #"]
    less: ["were born earlier than #"]
    most: [most recently born, =were born last]
    least: [earliest born, =were born first]
  died:
    headings: [Died, Date of Death, dod, deathDate]
    values: date 1976 2025
    called: [date of death, death date]
    ask: [when did @ die, when did @ pass away, when did we lose @]
    is: ["died/die ~", "passed/pass away ~"]
    is_not: [are still alive, are living]
    more: ["died/die later than #"]
    less: ["died/die earlier than #"]
    most: [=died/die most recently]
    least: [=died/die first]
  birthland:
    headings: [Country of Birth, born_country, Birthplace]
    values: country
    twin: citizen
    either: ["were born in or are citizens of #", "have ties to # by birth or passport"]
    called: [birth country, country of birth, birthplace]
    ask: [where was @ born, what is the native land of @, which country did @ start life in]
    is: ["were born in #", "are natives of #"]
  citizen:
    headings: [Citizenship, Nationality, citizen_of, Nat.]
    values: country
    called: [citizenship, nationality]
    ask: [what passport does @ hold, which country is @ a national of, what country can claim @ as a citizen]
    is: ["are citizens of #", "hold a passport from #"]
  institution:
    headings: [Affiliation, Institution, org_name, University]
    values: [Harvard University=Harvard, MIT, University of Cambridge=Cambridge, ETH Zurich=ETH, Max Planck Society, Kyoto University, Institut Pasteur, Stanford, Bell Labs, CERN, Karolinska Institute]
    before: true
    called: [affiliation, institution, university]
    ask: [where did @ work, who employed @ at the time, which lab or college was @ with]
    is: ["worked/work at #", "were affiliated with #", "were based at #"]
    is_not: [are unaffiliated]
  sex:
    headings: [Gender, Sex, gndr]
    values: [Female=woman=women, Male=man=men]
    before: true
    called: [gender, sex]
    ask: [is @ male or female, is @ a woman or a man, what gender is recorded for @]
    is: ["are #", "are listed as #"]
  age:
    headings: [Age at Award, age_won, Age]
    values: number 25 92
    called: [age at award, age, winning age]
    ask: [how old was @ on winning, at what age was @ honoured, how old was @ at the ceremony]
    is: ["were ~ years old when they won", "won/win aged ~"]
    more: ["won/win at an older age than #"]
    less: ["won/win younger than #"]
    most: [oldest, =won/win latest in life]
    least: [youngest]
  money:
    headings: [Prize Money, Amount, purse_sek, Award (kr)]
    values: number 50000 11000000
    called: [prize money, amount, purse]
    ask: [how much did @ receive, what did @ take home, how big was the cheque for @]
    is: ["received/receive ~", "took/take home ~"]
    more: ["got/get more money than #"]
    less: ["received/receive less than #"]
    most: [best rewarded, =got/get the biggest cheque]
    least: [=got/get the smallest sum]
    total: [how much was paid out to *, what did * collect between them]
  shared:
    headings: [Shared, is_joint, Joint Award]
    values: flag
    before: [joint]
    called: [shared flag, joint status]
    ask: [did @ win alone or jointly, was the prize of @ split or not, was @ a sole or joint winner]
    is: [shared/share the prize, won/win jointly]
    is_not: [won/win alone, were sole winners]
absent:
  - where did @ die
  - who nominated @
  - when was @ first nominated
  - where did @ get their doctorate
  - what is the prize of @ worth in today's money
  - which city was @ born in
  - who did @ share the prize with
  - what was the title of the lecture by @
  - who was @ married to
  - which winner has the most publications
  - who presented the medal to @
  - how many laureates attended the ceremony
questions:
  - "who won {field} in {year} | list name"
  - "What did {name} actually get it for? | list work"
  - "{name} award year | list year"
  - "Quiz night prep: which country was {name} born in? | list birthland"
  - "where was the {year} {field} winner working | list institution"
  - "how old was {name} at the time | list age"
  - "dob {name} | list born"
  - "size of the cheque {name} got | list money"
  - "Nationality of whoever won for {work}? | list citizen"
  - "class of {year} | list name"
  - "{sex: women} who've won {field} | list name"
  - "Our alumni office wants all laureates affiliated with {institution} | list name"
  - "who can {birthland either} claim, by birth or by citizenship | list name"
  - "in which years did a citizen of {citizen} win | list year"
  - "winners whose citation mentions {work contains} | list name"
  - "how many {field} laureates are there | count"
  - "{institution} prize tally | count"
  - "How many {sex: female} winners since {year >=}? | count"
  - "how many {shared yes: shared the award} in {field} | count"
  - "number born in {birthland} holding {citizen} citizenship | count"
  - "how many laureates passed away in {died year} | count"
  - "how many were born in {born monthname} | count"
  - "{field} and {or field} together make how many winners | count"
  - "who got it before turning {age <} | list name"
  - "recipients {year >=} to {year <=} inclusive | list name"
  - "who was honoured first, {name} or {or name} | bottom name by year"
  - "born after {born > year} and received more than {money >} | list name"
  - "how many were {age >=} or older when they won for {field} | count"
  - "{field} winners with no {died empty: death date} | list name"
  - "who didn't have to {shared no: share} in {year} | list name"
  - "citizens of {citizen} born outside {birthland !=} | list name"
  - "how many list no {institution empty: affiliation} | count"
  - "{sex: women} in any category bar {field !=: literature} | list name"
  - "youngest winner ever | bottom name by age"
  - "who was the first {sex: woman} to win | bottom name by year"
  - "which institution has produced the most laureates | top institution by count"
  - "In what field are winners oldest on average? | top field by average age"
  - "last {top} people to win {field} | top name by year"
  - "{nth} largest payout went to whom | top name by money"
  - "total handed out in {year} | sum money"
  - "mean age at award for {field: maths} | average age"
  - "how many nationalities have won {field} | distinct citizen"
  - "when did {institution} last have a winner | max year"
  - "what's the median purse | median money"
  - "Has anyone born in {birthland} ever won {field}? | yesno"
  - "was {name} a {shared yes: joint winner} | yesno"
  - "did any {sex: woman} win in {year} | yesno"
  - "what share of {field} winners are on the jury now | missing"
  - "percentage of laureates who are {sex: men} | share"
  - "who deserved it more, {name} or {or name} | cannot"
