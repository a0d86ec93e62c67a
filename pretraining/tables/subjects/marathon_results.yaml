tables: [marathon_results, finishers, race results 2024, chip_times, city marathon]
rows: [runner/runners, finisher/finishers, athlete/athletes, participant/participants]
who: true
columns:
  given:
    headings: [First Name, Forename, fname, Given]
    values: given
    called: [first name, forename, given name]
    is: ["have the first name #", "go by #"]
  family:
    headings: [Last Name, Surname, lname, Family Name]
    values: family
    called: [surname, last name, family name]
    is: ["have the surname #", "have the last name #"]
  bib:
    headings: [Bib, Race No, bib_number, Start Nr]
    values: code 99999
    called: [bib, race number, bib number]
    ask: [what number did @ wear, what was pinned to the vest of @, how do I spot @ in the photos]
    is: ["wore/wear bib #", "ran/run with number #"]
  sex:
    headings: [Gender, Sex, M/F]
    values: [F=women=woman=female=ladies, M=men=man=male]
    before: true
    called: [gender, sex]
    ask: [is @ male or female, did @ run in the men's or women's race, is @ a man or a woman]
    is: ["are #", "entered/enter as #"]
  age:
    headings: [Age, age_on_day, Yrs]
    values: number 18 79
    called: [age, race-day age]
    ask: [how old is @, what age was @ on the day, how many years old is @]
    is: ["are aged ~", "are ~ years old"]
    more: ["are older than #"]
    less: ["are younger than #"]
    most: [oldest, most senior]
    least: [youngest]
  club:
    headings: [Club, Team, running_club, Affiliation]
    values: [City Striders, Valley Harriers, Road Runners, Serpentine, Hill Hoppers AC, Tri Force, Dawn Patrol, Lakeside Joggers, University AC]
    before: true
    called: [club, team, running club]
    ask: [who does @ run for, whose vest does @ wear, which group does @ train with]
    is: ["run for #", "are members of #", "represent #"]
    is_not: [are unattached, have no club]
  nation:
    headings: [Country, Nat, nationality, CTZ]
    values: country
    called: [country, nationality]
    ask: [where is @ from, what flag is next to @, which nation is @ a citizen of]
    is: ["are from #", "come from #"]
  wave:
    headings: [Wave, Start Pen, corral, Start Group]
    values: [Elite, Championship, Red, Blue, Green, Good for Age, Yellow]
    before: true
    called: [wave, pen, corral, start group]
    ask: [where did @ line up, which group did @ set off with, what start was @ given]
    is: ["started/start in the # wave", "set/set off from the # pen"]
  place:
    headings: [Place, Overall Pos, pos_overall, Rank]
    values: number 1 9000
    called: [place, overall position, rank]
    ask: [where did @ come, where did @ finish overall, how did @ place]
    is: ["finished/finish in place #", "came/come in at number #"]
    more: ["placed/place worse than #"]
    less: ["placed/place better than #"]
    most: [lowest placed, =came/come last]
    least: [best placed, =came/come first]
  time:
    headings: [Finish Time (min), Chip Time, net_mins, Result]
    values: number 125.0 410.0 min
    called: [finish time, chip time, time]
    ask: [how long did @ take, what did @ clock, how fast did @ get round]
    is: ["finished/finish in ~ minutes", "ran/run ~ mins", "clocked/clock ~"]
    more: ["were slower than #", "took/take longer than #"]
    less: ["were faster than #", "were quicker than #"]
    most: [slowest]
    least: [fastest, quickest]
    total: [how many minutes did * spend on the course]
  half:
    headings: [Half Split (min), Halfway, split_21k, HALF]
    values: number 61.0 195.0 min
    called: [half split, halfway time]
    ask: [how long did @ take to reach halfway, what was @ on at the midpoint, how quick was the first half for @]
    is: ["reached/reach halfway in ~ minutes", "had/have a half split of ~"]
    is_not: [have no halfway split]
    more: ["were slower to halfway than #"]
    less: ["got/get to halfway quicker than #"]
    most: [=were slowest to halfway]
    least: [=went/go out fastest, =were quickest to halfway]
  raised:
    headings: [Raised, Charity Total, fundraising_gbp, Sponsorship]
    values: number 0 12000 £
    called: [amount raised, sponsorship, fundraising total]
    ask: [how much did @ collect for charity, what did @ bring in for good causes, how much was @ sponsored]
    is: ["raised/raise ~", "collected/collect ~ for charity"]
    more: ["raised/raise more than #"]
    less: ["collected/collect less than #"]
    most: [top fundraising, =raised/raise the most]
    least: [=raised/raise the least]
    total: [how much did * raise, what did * collect for charity]
  debut:
    headings: [First Marathon, is_debut, First Timer]
    values: flag
    before: [first-time, debut]
    called: [debut flag, first timer status]
    ask: [is @ a first-timer or a veteran, was this a debut for @ or not, is @ new to the distance or experienced]
    is: [are first-timers, ran/run their first marathon, made/make their debut]
    is_not: [have run a marathon before]
absent:
  - what is the personal best of @
  - what was the 10k split for @
  - where did @ come in their age group
  - what time did @ run last year
  - which charity did @ run for
  - what was the predicted time for @
  - what town does @ live in
  - what shoes did @ wear
  - who coaches @
  - what is the average heart rate
  - what size t-shirt did @ order
  - how much was the entry fee
questions:
  - "what time did {given} {family} do | list time"
  - "surname of bib {bib} | list family"
  - "My neighbour {given} {family} ran. Where did they come? | list place"
  - "{family}, {club} - race number? | list bib"
  - "halfway split {bib} | list half"
  - "Which club is {given} {family} with? | list club"
  - "how much has {family} from {nation} raised | list raised"
  - "what nationality finished in place {place} | list nation"
  - "which pen was number {bib} in | list wave"
  - "surnames of everyone from {club} | list family"
  - "bibs in the {wave} wave | list bib"
  - "For the newsletter, first names of our {club} {debut yes: first-timers} | list given"
  - "what clubs did the {nation} runners represent | list club"
  - "last names beginning with {family starts} | list family"
  - "finishing times of the {sex: women} in the {wave: elite} start | list time"
  - "how many {sex: ladies} ran | count"
  - "turnout from {club} | count"
  - "How many broke {time <} minutes? | count"
  - "{debut yes: debutants} aged {age >=} and over, how many | count"
  - "how many came over from {nation} or {or nation} | count"
  - "how many {club} runners made the top {place <=} | count"
  - "no. of {sex: men} starting in {wave} | count"
  - "how many people called {given} took part | count"
  - "bib numbers for times between {time >=} and {time <=} mins | list bib"
  - "who blew up? halfway under {half <} but finish over {time >}. surnames | list family"
  - "need last names of anyone who raised £{raised >=} or more, they get a thank-you card | list family"
  - "how many are in the {age >=}-{age <=} bracket | count"
  - "countries of those placed better than {place <} | list nation"
  - "how many ran without a {club empty: club} | count"
  - "The mat missed some people. Which bibs have no {half empty: half split}? | list bib"
  - "best time by somebody not from {nation !=} | min time"
  - "of the {club} lot, how many weren't {debut no: first-timers} | count"
  - "average finish, leaving out the {wave !=: elite} wave | average time"
  - "surname of the fastest {sex: woman} | bottom family by time"
  - "which club brought the most runners | top club by count"
  - "what time did the oldest finisher run | top time by age"
  - "{top} biggest fundraisers by last name | top family by raised"
  - "quickest country on average | bottom nation by average time"
  - "bib of the {nth} fastest from {club} | bottom bib by time"
  - "how much did {club} raise as a group | sum raised"
  - "median time for {sex: men} over {age >} | median time"
  - "How many nations took part? | distinct nation"
  - "how old was the youngest in the field | min age"
  - "slowest chip time among {debut yes: first timers} | max time"
  - "did {given} {family} get under {time <} minutes | yesno"
  - "was anybody older than {age >} running | yesno"
  - "is bib {bib} a {club} member | yesno"
  - "what portion of the field was {sex: female} | share"
  - "mean time per wave | each wave by average time"
  - "how many {club} runners needed medical help | missing"
