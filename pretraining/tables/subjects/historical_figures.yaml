tables: [historical_figures, pantheon, notable people, biographies, famous_lives, people_in_history]
rows: [figure/figures, person/people, historical figure/historical figures, individual/individuals, notable/notables]
who: true
columns:
  name:
    headings: [Name, full_name, Person, personLabel, Historical Figure]
    values: person
    called: [name, full name]
  id:
    headings: [wikidata_code, article_id, QID, Bio Ref]
    values: code Q999999
    called: [id, article id, reference, wikidata code]
    is: ["have the id #", "are filed under #"]
  occupation:
    headings: [Occupation, profession, level3_main_occ, Known As A, main.activity]
    values: [Philosopher=thinker, Painter, Politician, Explorer, Physicist, Mathematician, Poet, Inventor, Soldier, Physician=doctor, Astronomer, Architect, Novelist, Economist, Pirate, Chemist]
    called: [occupation, profession, job, line of work, trade]
    ask: [what did @ do, what did @ do for a living, what did @ work as, how did @ earn a living, what was @ by trade]
    is: ["worked/work as a #", "were a # by trade", "made/make a living as a #", "were a #"]
    before: true
  domain:
    headings: [Domain, field, industry, Sphere of Activity]
    values: [Arts, Science, Humanities, Government, Exploration, Business, Military]
    belongs: occupation
    called: [domain, field, area, sphere]
    ask: [what area was @ active in, in what walk of life did @ make a mark, which broad heading does @ come under, what sphere does @ belong to]
    is: ["were active in #", "come under #", "made/make their mark in #"]
  sex:
    headings: [Sex, gender, M/F]
    values: [Female=woman=women, Male=man=men]
    called: [sex, gender]
    ask: [was @ a man or a woman, is @ a he or a she, was @ male or female]
    is: ["were #", "are #", "are listed as #"]
    before: true
  born:
    headings: [Birth Year, birthyear, Born, yr.birth, YOB]
    values: year 1400 1900
    called: [birth year, year of birth, birth]
    ask: [when was @ born, what year was @ born, when did @ come into the world, in which year did the life of @ start]
    is: ["were born ~", "came/come into the world ~", "began/begin life ~"]
    more: ["were born after #", "were born later than #"]
    less: ["were born before #", "were born earlier than #"]
    most: [most recently born, =were born last]
    least: [earliest born, =were born first]
  died:
    headings: [Death Year, deathyear, Died, yr.death, YOD]
    values: year 1450 1990
    called: [death year, year of death, death]
    ask: [when did @ die, when did @ pass away, what year did @ pass, until when did @ live, when did the life of @ end]
    is: ["died/die ~", "passed/pass away ~", "met/meet their end ~"]
    more: ["died/die later than #", "passed/pass away later than #"]
    less: ["died/die earlier than #", "were dead before #"]
    most: [=died/die most recently, =passed/pass away last]
    least: [=died/die first, =passed/pass away earliest]
  age:
    headings: [Age at Death, age_of_death, Lifespan, ageAtDeath, Years Lived]
    values: number 19 101
    called: [age at death, lifespan, age, length of life]
    ask: [how long did @ live, how old did @ get, at what age did @ die, what age did @ reach, how old was @ at the end]
    is: ["lived/live ~ years", "died/die aged ~", "reached/reach an age of ~"]
    more: ["lived/live longer than #", "died/die older than #"]
    less: ["died/die younger than #", "had/have a shorter life than #"]
    most: [longest lived, =lived/live the longest, =died/die oldest]
    least: [shortest lived, =died/die youngest]
    total: [how many years did * live between them]
  birthplace:
    headings: [Birthplace, bplace_name, Place of Birth, birthCity, Born In]
    values: city
    twin: deathplace
    either: ["were born or died in #", "began/begin or end life in #"]
    called: [birthplace, place of birth, home town, native city]
    ask: [where was @ born, what town did @ come from, which city is @ a native of, where did @ start life]
    is: ["were born in #", "came/come from #", "were natives of #", "hailed/hail from #"]
  deathplace:
    headings: [Place of Death, dplace_name, deathCity, Died In]
    values: city
    called: [place of death, death place, city of death]
    ask: [where did @ die, where did @ pass away, in which town did the life of @ end, what city was @ in at the end]
    is: ["died/die in #", "passed/pass away in #", "ended/end their days in #"]
  nationality:
    headings: [Nationality, citizenship, Country, countryName]
    values: [France=French, Italy=Italian, Germany=German, United Kingdom=British, Spain=Spanish, China=Chinese, India=Indian, Russia=Russian, Netherlands=Dutch, United States=American, Japan=Japanese, Egypt=Egyptian]
    called: [nationality, country, citizenship, nation]
    ask: [what country was @ from, which nation claims @, what was @ a citizen of, which country did @ belong to]
    is: ["were from #", "were citizens of #", "belonged/belong to #"]
    before: true
  cause:
    headings: [Cause of Death, manner_of_death, causeOfDeath, COD]
    values: [Tuberculosis=TB=consumption, Stroke, Pneumonia, Plague, Cancer, Execution=executed, Homicide=murdered=murder, Drowning=drowned, Heart Failure, Smallpox, Cholera]
    called: [cause of death, manner of death, cause]
    ask: [how did @ die, what killed @, what did @ die of, what did @ succumb to, what carried @ off]
    is: ["died/die of #", "were killed by #", "succumbed/succumb to #", "died/die from #"]
  languages:
    headings: [article_languages, Wiki Editions, n_langs, Number of language editions]
    values: number 14 220
    called: [language editions, translations, editions, article languages]
    ask: [in how many languages can I read about @, how many wikipedias cover @, how widely translated is the page on @, how many versions of the article on @ exist]
    is: ["appear in ~ languages", "are covered by ~ wikipedias", "have articles in ~ languages"]
    more: ["appear in more languages than #"]
    less: ["appear in fewer languages than #"]
    most: [most translated, =appear in the most languages]
    least: [least translated, =appear in the fewest languages]
  views:
    headings: [Page Views, page_views, TotalPageViews, wiki_readers]
    values: number 20000 9000000
    called: [page views, views, hits, visits, readers]
    ask: [how often is @ looked up, how much traffic does the page on @ get, how many people read about @, how many clicks did @ get]
    is: ["got/get ~ hits", "were looked up ~ times", "drew/draw ~ readers"]
    more: ["are looked up more than #", "got/get more hits than #"]
    less: ["got/get fewer hits than #"]
    most: [most viewed, most read about, =get looked up the most]
    least: [least viewed, =get the fewest hits]
    total: [how many hits did * get altogether, how much traffic do * draw in all]
  noble:
    headings: [Noble, is_noble, "Aristocrat?", nobility]
    values: flag
    called: [nobility, noble status]
    is: [were nobles, were aristocrats, belonged/belong to the nobility, were of noble birth]
    is_not: [were commoners]
    before: [noble, aristocratic]
absent:
  - where is @ buried
  - what day of the week was @ born on
  - how old was @ on getting married
  - how many languages did @ speak
  - how many times has the page on @ been edited
  - what did the father of @ do for a living
  - who was @ married to
  - what religion did @ follow
  - who had the most children
  - where did @ go to school
questions:
  - "{name}, year of passing | list died"
  - "What was it that killed {name}? | list cause"
  - "quiz night tonight and I need to know where {name} was born | list birthplace"
  - "how many years did {name} live | list age"
  - "and {name} died where | list deathplace"
  - "how many hits does the {name} page have | list views"
  - "Whose record is {id}? | list name"
  - "the {nationality} {occupation} born in {born}, what did they die of | list cause"
  - "which {occupation: philosophers} are in here | list name"
  - "Give me the {nationality: Italian} {occupation: painters}. | list name"
  - "anybody who was born or died in {birthplace either}, names pls | list name"
  - "{occupation: poets} or {or occupation: novelists} that {cause: TB} carried off | list name"
  - "what jobs did the {sex: women} from {nationality} have | list occupation"
  - "list the {noble yes: aristocrats} | list name"
  - "how many {occupation: explorers} | count"
  - "How many people passed away in {deathplace}? | count"
  - "number of {sex: women} in {domain} | count"
  - "how many {occupation: politicians} were {cause: murdered} | count"
  - "born in {birthplace}, died in {deathplace}: how many | count"
  - "count the {noble yes: nobles} born before {born <} | count"
  - "how many individuals does the list cover all told | count"
  - "what share of them are {sex: men} | share"
  - "who made it past the age of {age >} | list name"
  - "born after {born >} and dead by {died <=} | list name"
  - "{occupation: inventors} who died between {died >=} and {died <=} | list name"
  - "Who lived longer, {name} or {or name}? | top name by age"
  - "whose {cause empty: cause of death} is unknown | list name"
  - "{occupation: mathematicians} who weren't {nationality !=: French} | list name"
  - "how many {occupation: soldiers} were not {noble no: of noble birth} | count"
  - "leave out {domain !=} and tell me who is left | list name"
  - "for how many is the {birthplace empty: birthplace} missing | count"
  - "the longest-lived {occupation: astronomer} | top name by age"
  - "what's the greatest age anyone reached | max age"
  - "which {sex: woman} was born earliest | bottom name by born"
  - "{top} most looked-up people from {nationality} (it's for a poster) | top name by views"
  - "what killed the most people | top cause by count"
  - "Which profession lives longest on average? | top occupation by average age"
  - "how long did {occupation: doctors} live, on average | average age"
  - "add up the hits for everyone in {domain} | sum views"
  - "how many countries are represented | distinct nationality"
  - "how many years apart were {name} and {or name} born | difference born"
  - "did {name} die in {deathplace} | yesno"
  - "Were there any {sex: female} {occupation: pirates}? | yesno"
  - "was {name} an {noble yes: aristocrat} | yesno"
  - "why is {name} so famous | cannot"
