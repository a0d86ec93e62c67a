tables: [billionaires, Billionaires Statistics Dataset, rich_list, forbes_2024, richest people, wealth index]
rows: [billionaire/billionaires, person/people, tycoon/tycoons, rich person/rich people, magnate/magnates]
who: true
columns:
  name:
    headings: [Name, personName, full_name, Billionaire, PERSON]
    values: person
    called: [name, full name, person]
  worth:
    headings: [Net Worth, finalWorth, wealth.worth, net_worth_usd, Current Fortune ($)]
    values: number 1000000000 220000000000 $
    called: [net worth, fortune, wealth, current worth]
    ask: [how rich is @, how much money does @ have, what is @ worth, how wealthy is @, how big is the fortune of @]
    is: [are worth ~, have a fortune of ~, have ~ to their name]
    more: ["are richer than #", "have more money than #"]
    less: ["are poorer than #", "are worth less than #"]
    most: [richest, wealthiest, =have the most money]
    least: [poorest, least wealthy]
    total: [what are * worth together, how much money do * have between them]
  previous:
    headings: [Previous Net Worth, prev_worth, estWorthPrev, Worth on prior list]
    values: number 1000000000 200000000000 $
    called: [previous net worth, earlier fortune, prior wealth]
    ask: [how rich was @ on the previous list, what was @ worth before, how much did @ use to have, what was the earlier figure for @]
    is: [were previously worth ~, had/have ~ on the previous list, were worth ~ last time]
    is_not: [have no previous figure]
    more: ["were richer last time than #"]
    less: ["were previously worth less than #"]
    most: [=were richest on the previous list]
    least: [=were poorest last time]
    total: [what were * previously worth together]
  given:
    headings: [Lifetime Giving, philanthropy_usd, Donated, totalGiven]
    values: number 1000000 9000000000 $
    called: [giving, donations, philanthropy, amount donated]
    ask: [how much has @ given away, how generous is @, what has @ handed to charity, how much went to good causes from @]
    is: [gave/give away ~, donated/donate ~, handed/hand ~ to charity]
    more: ["gave/give away more than #"]
    less: ["donated/donate less than #"]
    most: [most generous, =gave/give away the most]
    least: [stingiest, least generous]
    total: [how much have * given away, what did * hand to charity]
  company:
    headings: [Source, organization, company.name, Source of Wealth, mainCompany]
    values: company
    called: [company, source of wealth, business, firm]
    ask: [which company made @ rich, what firm is @ behind, what business does @ own, which firm does the money of @ come from]
    is: ["own #", "got/get rich from #", "are behind #", "owe their fortune to #"]
  industry:
    headings: [Industry, category, company.sector, wealth.how.industry, SECTOR]
    values: [Technology=tech, Finance=banking, Real Estate=property, Retail, Energy=oil and gas, Manufacturing, Healthcare=pharma, Media, Mining, Food & Beverage=food, Fashion, Shipping]
    called: [industry, sector, field, line of business]
    ask: [what field is @ in, what line of work made @ rich, what kind of business is @ in, what trade did @ make a fortune in]
    is: ["are in #", "made/make their money in #", "work in #"]
    before: true
    belongs: company
  role:
    headings: [Title, company.relationship, Position, roleInCompany]
    values: [Founder, Chairman=chair, CEO=chief executive, Investor, Heir, President, Board Member=director]
    called: [role, title, position, job]
    ask: [what does @ do at the firm, what post does @ hold, how is @ connected to the company, what does @ serve as]
    is: ["serve as #", "are listed as #", "hold the post of #"]
    before: true
  citizenship:
    headings: [Citizenship, countryOfCitizenship, location.citizenship, Nationality, Passport]
    values: country
    called: [citizenship, nationality, passport]
    ask: [what passport does @ hold, which country is @ a citizen of, where is @ from, what nation does @ belong to]
    is: ["are citizens of #", "hold a passport from #", "are from #"]
    twin: residence
    either: ["live in or are citizens of #", "have ties to #"]
  residence:
    headings: [Residence, country_of_residence, livesIn, Resident Country]
    values: country
    called: [residence, country of residence, place of living]
    ask: [where does @ live, where is @ based, where has @ settled, which country does @ reside in]
    is: ["live in #", "are based in #", "reside in #"]
  gender:
    headings: [Gender, demographics.gender, sex, M/F]
    values: [Female=women=woman, Male=men=man]
    called: [gender, sex, male or female]
    ask: [is @ a man or a woman, is @ male or female, what sex is @, is @ a he or a she]
    is: ["are #", "are listed as #", "identify as #"]
    before: true
  born:
    headings: [Birth Year, birthYear, yob, Born]
    values: year 1925 1995
    called: [birth year, year of birth, year born]
    ask: [when was @ born, what year was @ born in, when did @ come into the world, which year does the birth of @ fall in]
    is: [were born ~, came/come into the world ~, have a birth year ~]
    more: ["are younger than #", "were born later than #"]
    less: ["are older than #"]
    most: [youngest]
    least: [oldest, =were born first]
  died:
    headings: [Death Year, year_of_death, yod, Died]
    values: year 2000 2025
    called: [year of death, death year, year of passing]
    ask: [when did @ die, when did @ pass away, what year did we lose @, when did the life of @ end]
    is: [died/die ~, passed/pass away ~, passed/pass on ~]
    is_not: [are still alive, are still living]
    more: ["died/die later than #"]
    less: ["passed/pass away earlier than #"]
    most: [=died/die most recently]
    least: [=passed/pass away first]
  children:
    headings: [Children, num_children, Kids, nChildren]
    values: number 0 11
    called: [children, kids, offspring]
    ask: [how many kids does @ have, how many sons and daughters has @ got, how big a family did @ raise, how many times did @ become a parent]
    is: [have ~ kids, raised/raise ~ children, have ~ sons and daughters]
    is_not: [have no kids]
    more: ["have more kids than #"]
    less: ["have fewer kids than #"]
    most: [=have the most kids]
    least: [=have the fewest kids]
    total: [how many kids do * have between them]
  school:
    headings: [Education, alma_mater, University, schoolAttended]
    values: [Harvard, Stanford, MIT, Oxford, Cambridge, Wharton, Yale, Princeton, Tsinghua, INSEAD, Columbia, ETH Zurich]
    called: [university, alma mater, college, school]
    ask: [where did @ study, which college did @ go to, where was @ educated, where did @ get a degree]
    is: ["studied/study at #", "went/go to #", "graduated/graduate from #"]
    before: true
  selfmade:
    headings: [selfMade, self_made, "Self-made?", Built own fortune]
    values: flag
    called: [self-made status, self-made flag, self-made mark]
    ask: [is @ self-made, did @ start from nothing, did @ build the fortune alone, did @ earn it all]
    is: [are self-made, started/start from scratch, built/build their own fortune]
    is_not: [inherited/inherit their money, were born rich]
    before: [self-made]
absent:
  - which city does @ live in
  - where was @ born
  - how many grandchildren does @ have
  - what subject did @ study
  - when was the company of @ founded
  - who is @ married to
  - how much tax does @ pay
  - what did @ die of
  - who has the biggest yacht
  - how many billionaires own a football club
questions:
  - "{name} net worth | list worth"
  - "what was {name} worth on the list before this one? | list previous"
  - "where does {name} live these days | list residence"
  - "how many kids has {name} got | list children"
  - "when did {name} pass away | list died"
  - "Settling a bet: which passport does {name} hold? | list citizenship"
  - "who got rich off {company} | list name"
  - "{name} went to which college | list school"
  - "which {gender: women} are in {industry} | list name"
  - "{role: founders} living in {residence} | list name"
  - "name the {selfmade yes: self-made} ones who studied at {school} | list name"
  - "anybody who lives in or is a citizen of {citizenship either}, list them | list name"
  - "companies behind the {industry} or {or industry} fortunes | list company"
  - "who has a {died filled: year of death} filled in | list name"
  - "how many {role: investors} made the list | count"
  - "how many billionaires live in {residence}? | count"
  - "{gender: men} from {citizenship}, count | count"
  - "how many {selfmade no: inherited their money} | count"
  - "number of {school} grads in {industry: tech} | count"
  - "citizens of {citizenship} who reside in {residence} - how many are there | count"
  - "how many tycoons died in {died} | count"
  - "what share of the list is {gender: female} | share"
  - "who's worth more than ${worth >} | list name"
  - "born between {born >=} and {born <=}, {selfmade yes: self-made} | list name"
  - "how many have {children >=} or more kids | count"
  - "people with over {worth >} who gave away under {given <} | list name"
  - "which {role: CEOs} are not {selfmade no: self-made} | list name"
  - "who has no {children empty: kids} | list name"
  - "richest person outside {industry !=} | top name by worth"
  - "how many {citizenship} citizens don't live in {residence !=} | count"
  - "for whom is the {school empty: university} unknown | list name"
  - "wealthiest {gender: woman} | top name by worth"
  - "how big is the largest fortune in {industry} | max worth"
  - "{top} most generous | top name by given"
  - "which country has the most of them living there? | top residence by count"
  - "who is the {nth} youngest | top name by born"
  - "what sector holds the most wealth in total | top industry by sum worth"
  - "combined fortune of everyone based in {residence} | sum worth"
  - "how many children do {role: heirs} have on average | average children"
  - "how many nationalities are there | distinct citizenship"
  - "how much richer is {name} than {or name}? | difference worth"
  - "is {name} {selfmade yes: self-made} | yesno"
  - "did {name} go to {school}? | yesno"
  - "are there any {gender: women} born after {born >} | yesno"
  - "why did {name} move to {residence} | cannot"
