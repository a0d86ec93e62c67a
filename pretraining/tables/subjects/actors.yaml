tables: [actors, film_stars, talent roster, casting_database, top actors, performers]
rows: [actor/actors, performer/performers, star/stars, person/people, artist/artists]
who: true
columns:
  name:
    headings: [Actor, primaryName, Name, stage_name, Performer]
    values: person
    called: [name, stage name]
  id:
    headings: [nconst, actor_id, Talent No., personId]
    values: code nm9999999
    called: [id, actor id, talent number, reference]
    is: ["have the id #", "are listed under #"]
  gender:
    headings: [Gender, sex, M/F]
    values: [Female=woman=women=actress, Male=man=men]
    called: [gender, sex]
    ask: [is @ a man or a woman, is @ male or female, is @ a he or a she]
    is: ["are #", "are listed as #", "identify as #"]
    before: true
  nationality:
    headings: [Nationality, country, Citizenship, countryOfOrigin]
    values: [United States=American, United Kingdom=British=Brit, Australia=Australian=Aussie, Ireland=Irish, India=Indian, France=French, South Korea=Korean, Canada=Canadian, Mexico=Mexican, Nigeria=Nigerian]
    called: [nationality, country, citizenship, home country]
    ask: [where is @ from, what passport does @ hold, which country does @ come from, where does @ hail from]
    is: ["are from #", "come from #", "hold a passport from #"]
    before: true
  age:
    headings: [Age, age_yrs, Current Age]
    values: number 12 93
    called: [age, years of age, current age]
    ask: [how old is @, what age is @, how young is @, how many years old is @]
    is: ["are aged ~", "are ~ years old", "are ~ years of age"]
    more: ["are older than #"]
    less: ["are younger than #"]
    most: [oldest, eldest]
    least: [youngest]
  height:
    headings: [Height (cm), height, ht_cm, heightCm]
    values: number 148 201 cm
    called: [height, stature, height in cm]
    ask: [how tall is @, what does @ stand at, how short is @, how many centimetres is @]
    is: ["are ~ tall", "stand ~", "measure ~"]
    more: ["are taller than #"]
    less: ["are shorter than #"]
    most: [tallest]
    least: [shortest]
  debut:
    headings: [Debut Year, first_credit, Active From, careerStart]
    values: year 1950 2020
    called: [debut year, debut, first credit, career start]
    ask: [when did @ start acting, when did @ first appear on screen, when did @ break in, since when has @ been in films, when did @ get started]
    is: ["started/start acting ~", "debuted/debut ~", "made/make their first film ~", "broke/break into films ~"]
    more: ["started/start later than #"]
    less: ["started/start earlier than #"]
    most: [newest, =debuted/debut most recently]
    least: [=started/start acting first, =debuted/debut earliest]
  latest:
    headings: [Latest Credit, last_film_year, Active To, lastSeen]
    values: year 1985 2025
    called: [latest credit, last film year, last appearance]
    ask: [when did @ last work, when was @ last on screen, when did the last film of @ come out, until when was @ acting]
    is: ["were last on screen ~", "made/make their last film ~", "were last seen ~"]
    more: ["worked/work more recently than #"]
    less: ["were last on screen before #"]
    most: [=worked/work most recently]
    least: [=stopped/stop appearing first]
  films:
    headings: [Number of Movies, n_films, Credits, filmCount]
    values: number 1 160
    called: [films, movies, credits, roles]
    ask: [how many pictures has @ been in, how many movies has @ made, how long is the filmography of @, how many parts has @ played]
    is: ["appeared/appear in ~ films", "made/make ~ movies", "have ~ credits"]
    more: ["made/make more films than #"]
    less: ["made/make fewer films than #"]
    most: [most prolific, busiest, =made/make the most movies]
    least: [least prolific, =have the fewest credits]
    total: [how many credits do * have between them]
  gross:
    headings: [Total Gross, career_box_office, Lifetime Gross (USD), totalGross]
    values: number 2000000 6000000000 $
    called: [total gross, career box office, lifetime takings, box office]
    ask: [how much have the films of @ made, what has @ brought in at the box office, how much have the movies of @ taken, what is @ worth in ticket sales]
    is: ["grossed/gross ~", "brought/bring in ~ at the box office", "have career takings of ~"]
    more: ["grossed/gross more than #"]
    less: ["grossed/gross less than #"]
    most: [highest grossing, most bankable, =brought/bring in the most at the box office]
    least: [lowest grossing]
    total: [how much have the films of * taken altogether, what did * gross between them]
  fee:
    headings: [Fee per Film, quote_usd, Asking Price, salaryPerPicture]
    values: number 20000 25000000 $
    called: [fee, quote, asking price, pay, rate]
    ask: [what does @ charge, how much does @ cost, what would it take to hire @, how much does @ get per picture, what is @ paid]
    is: ["charge ~", "cost ~", "ask ~ a film", "are paid ~"]
    more: ["cost more than #", "charge more than #"]
    less: ["are cheaper than #", "charge less than #"]
    most: [most expensive, best paid, priciest, =charge the most]
    least: [cheapest, most affordable, =charge the least]
    total: [what would it cost to hire *, how much do * charge in total]
  nominations:
    headings: [Nominations, oscar_noms, Times Nominated, awardNoms]
    values: number 0 21
    called: [nominations, nods, noms]
    ask: [how many times has @ been nominated, how often was @ up for an award, how many nods has @ had, how often was @ shortlisted]
    is: ["were nominated ~ times", "have ~ nods", "were up for ~ awards"]
    more: ["were nominated more often than #"]
    less: ["have fewer nods than #"]
    most: [most nominated, =were up for the most awards]
    least: [least nominated]
    total: [how many nods do * have in all]
  wins:
    headings: [Wins, oscars_won, Awards Won, awardWins]
    values: number 0 6
    called: [wins, awards, Oscars, trophies]
    ask: [how many times has @ won, how many statuettes does @ have, how many prizes did @ take home, how many trophies has @ picked up]
    is: ["won/win ~ times", "took/take home ~ awards", "have ~ trophies"]
    more: ["won/win more often than #"]
    less: ["won/win fewer awards than #"]
    most: [most decorated, most awarded, =won/win the most]
    least: [least decorated]
    total: [how many awards did * win between them]
  known:
    headings: [Known For, knownForTitles, "#1 Movie", Signature Film]
    values: title
    called: [best known film, signature film, biggest hit, top movie]
    ask: [what is @ famous for, what would I have seen @ in, which film made @ a name, what do people know @ from]
    is: ["are famous for #", "starred/star in #", "are best known for #"]
  agency:
    headings: [Agency, represented_by, Talent Agency, Rep]
    values: [CAA, WME, UTA, Gersh, Paradigm, Curtis Brown, Independent Talent, United Agents, Hamilton Hodell]
    called: [agency, representation, agent, talent agency]
    ask: [who represents @, who is @ signed with, who handles @, who do I go through to book @]
    is: ["are signed with #", "are represented by #", "are on the books at #", "are with #"]
    is_not: [are unrepresented, have no agent]
  union:
    headings: [SAG Member, is_union, "Union?", equity_card]
    values: flag
    called: [union status, union membership]
    is: [are in the union, hold a union card, are union members]
    before: [union, unionised]
absent:
  - how much does @ weigh
  - how many TV episodes has @ done
  - what is the net worth of @
  - what year did @ first win an award
  - what commission does the agency of @ take
  - what city does @ live in
  - who is @ married to
  - what colour are the eyes of @
  - who has the most Instagram followers
  - where did @ train
questions:
  - "what does {name} charge | list fee"
  - "How many movies has {name} done? | list films"
  - "{name} - I know the face, what film do I know them from | list known"
  - "how many times was {name} up for an award | list nominations"
  - "who reps {name} | list agency"
  - "{id} is who | list name"
  - "when did {name} last make a film | list latest"
  - "how tall is the star of {known} | list height"
  - "{nationality: Irish} {gender: actresses} | list name"
  - "Who's on the books at {agency}? | list name"
  - "casting brief says {gender: male}, {union yes: in the union}, from {nationality}. who fits | list name"
  - "which agencies have {nationality: Aussies} | list agency"
  - "people who got their start in {debut} | list name"
  - "find performers with {name contains} in the name | list name"
  - "how many {gender: actresses} | count"
  - "how many {nationality: Brits} does {agency} represent | count"
  - "How many actors have won exactly {wins} awards? | count"
  - "count everyone signed to {agency} or {or agency} | count"
  - "under {age <} and {union yes: unionised}, how many is that | count"
  - "how many stars were last on screen before {latest <} | count"
  - "number of clients per agency | each agency by count"
  - "what percentage have an {agency filled: agent} | share"
  - "{gender: women} aged {age >=}-{age <=} who are over {height >} cm | list name"
  - "our budget is ${fee <=} tops, who can we afford | list name"
  - "nominated more than {nominations >} times with fewer than {wins <} wins | list name"
  - "Who is cheaper, {name} or {or name}? | bottom name by fee"
  - "who doesn't have an {agency empty: agent} | list name"
  - "{gender: men} not in the {union no: union} | list name"
  - "how many aren't {nationality !=: American} | count"
  - "anybody from {nationality}, just not with {agency !=} | list name"
  - "whose {height empty: height} hasn't been filled in | list name"
  - "the cheapest {gender: actress} | bottom name by fee"
  - "lowest fee at {agency} | min fee"
  - "top {top} by box office | top name by gross"
  - "Which agency's clients have taken home the most awards? | top agency by sum wins"
  - "how old is the most nominated actor | top age by nominations"
  - "{nth} tallest {gender: man} | top name by height"
  - "how many awards have the {nationality: Koreans} won | sum wins"
  - "what do {gender: women} get per film on average | average fee"
  - "how many nationalities does {agency} have | distinct nationality"
  - "age gap between {name} and {or name} | difference age"
  - "is {name} a {union yes: union member} | yesno"
  - "Has {name} made more than {films >} films? | yesno"
  - "do we have a {nationality: French} actor older than {age >} | yesno"
  - "why is {name} so expensive | cannot"
