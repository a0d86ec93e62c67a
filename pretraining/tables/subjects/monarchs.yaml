tables: [monarchs, rulers, kings_and_queens, regnal list, sovereigns]
rows: [monarch/monarchs, ruler/rulers, sovereign/sovereigns]
who: true
columns:
  name:
    headings: [Monarch, Name, regnal_name, Ruler]
    values: [Henry VIII, Elizabeth I, Louis XIV, Charles V, Philip II, Isabella I, Gustav Vasa, Christian IV, Maria Theresa, James VI, Richard III, Francis I, Catherine II, Peter I, Frederick II, Mary I, Edward III, Margaret I, John III, Casimir IV, Anne, Victoria, Manuel I, Sigismund, Christina, Robert II, William III, Ferdinand VII]
    called: [name, regnal name]
    is: ["reigned/reign as #", "are named #"]
  epithet:
    headings: [Epithet, Nickname, known_as, Byname]
    values: [the Great, the Bold, the Wise, the Fair, the Mad, the Pious, the Lion, the Unready, the Conqueror, the Navigator, the Sun King]
    called: [epithet, nickname, byname]
    ask: [what was @ known as, what did people dub @, by what tag is @ remembered]
    is: ["were known as #", "were nicknamed #"]
    is_not: [have no nickname]
  realm:
    headings: [Realm, Kingdom, country, Polity]
    values: [England=English, France=French, Scotland=Scottish, Spain=Spanish, Portugal=Portuguese, Sweden=Swedish, Denmark=Danish, Poland=Polish, Holy Roman Empire, Russia=Russian]
    called: [realm, kingdom, country]
    ask: [where did @ rule, what land did @ reign over, whose throne did @ sit on]
    is: ["ruled/rule #", "reigned/reign over #", "sat/sit on the throne of #"]
  house:
    headings: [House, Dynasty, royal_house, Line]
    values: [Tudor, Stuart, Habsburg, Bourbon, Valois, Plantagenet, Vasa, Romanov, Oldenburg, Orange-Nassau, Aviz]
    before: true
    called: [house, dynasty, family]
    ask: [which family was @ from, what line did @ belong to, what bloodline is @]
    is: ["were of the house of #", "belonged/belong to the # dynasty"]
  born:
    headings: [Born, Birth Year, b., yob]
    values: year 1280 1820
    called: [birth year, year of birth]
    ask: [when was @ born, what year did @ come into the world, when did the life of @ begin]
    is: ["were born ~", "have a birth year ~"]
    more: ["were born later than #"]
    less: ["were born earlier than #"]
    most: [=were born last]
    least: [=were born first]
  start:
    headings: [Reign Start, Accession, from_yr, Acceded]
    values: year 1300 1840
    called: [accession year, start of reign, accession]
    ask: [when did @ come to the throne, when did @ take power, when did the reign of @ begin]
    is: ["came/come to the throne ~", "acceded/accede ~", "took/take power ~"]
    more: ["acceded/accede later than #"]
    less: ["came/come to power earlier than #"]
    most: [latest, =came/come to the throne last]
    least: [earliest, =acceded/accede first]
  end:
    headings: [Reign End, Until, to_yr, Reigned To]
    values: year 1320 1901
    called: [end of reign, final year]
    ask: [when did @ stop ruling, until when did @ reign, when did @ leave the throne]
    is: ["left/leave the throne ~", "stopped/stop ruling ~"]
    more: ["left/leave the throne later than #"]
    less: ["left/leave the throne earlier than #"]
    most: [=left/leave the throne last]
    least: [=left/leave the throne first]
  years:
    headings: [Years Reigned, Reign Length, reign_yrs, Duration]
    values: number 1 72
    called: [reign length, years on the throne, length of reign]
    ask: [how long did @ rule, how long did @ last, for how many years did @ wear the crown]
    is: ["reigned/reign for ~ years", "lasted/last ~ years"]
    more: ["ruled/rule longer than #"]
    less: ["had/have a shorter reign than #"]
    most: [longest reigning, =ruled/rule the longest]
    least: [shortest reigning]
    total: [how many years did * rule in all]
  consort:
    headings: [Consort, Spouse, married_to]
    values: [Anne of Cleves, Catherine of Aragon, Eleanor of Austria, Margaret of Anjou, Philippa of Hainault, Mary of Guise, Prince Albert, George of Denmark, Sophie of Mecklenburg, Joanna of Castile, Francis of Lorraine]
    called: [consort, spouse]
    ask: [who did @ marry, who was @ wed to, who shared the throne with @ by marriage]
    is: ["married/marry #", "were wed to #"]
    is_not: [were unmarried, had/have no consort]
  children:
    headings: [Children, Issue, n_children, Offspring]
    values: number 0 16
    called: [children, number of children, offspring]
    ask: [how many kids did @ have, how big a brood did @ leave, how many sons and daughters had @]
    is: ["had/have ~ children", "produced/produce ~ offspring"]
    more: ["had/have more kids than #"]
    less: ["had/have fewer children than #"]
    most: [=had/have the most children]
    least: [=had/have the fewest children]
    total: [how many children did * have between them]
  fate:
    headings: [End of Reign Cause, Fate, how_ended, Exit]
    values: [Natural Death, Abdicated=abdication, Deposed=overthrown, Killed in Battle, Executed=beheaded, Assassinated=murdered]
    called: [fate, way the reign ended, exit]
    ask: [what became of @, how did it end for @, how did @ lose the crown]
    is: ["have the fate #", "ended/end up #"]
  buried:
    headings: [Burial Place, Buried, tomb_loc, Resting Place]
    values: [Westminster Abbey, Saint-Denis, El Escorial, Roskilde Cathedral, Windsor, Wawel Cathedral, Uppsala Cathedral, Imperial Crypt, Holyrood]
    called: [burial place, tomb, resting place]
    ask: [where does @ lie, where was @ laid to rest, where can I visit the grave of @]
    is: ["are buried at #", "lie in #", "were laid to rest at #"]
    is_not: [have no known grave]
absent:
  - who succeeded @
  - who was the father of @
  - where was @ born
  - where was @ crowned
  - what year did @ marry
  - how many siblings did @ have
  - when was the consort of @ born
  - what religion was @
  - how tall was @
  - who fought the most wars
  - what was the motto of @
  - who was regent for @
questions:
  - "how long was {name} on the throne | list years"
  - "{name} dynasty | list house"
  - "Who took the throne of {realm} in {start}? | list name"
  - "my daughter's homework asks who {name} was married to | list consort"
  - "which {realm} ruler was called {epithet} | list name"
  - "where's {name} buried | list buried"
  - "what happened to {name} in the end | list fate"
  - "Year the reign of {name} finished? | list end"
  - "what kingdom did the husband or wife of {consort} rule | list realm"
  - "name all the {house: Tudors} | list name"
  - "{realm: French} monarchs | list name"
  - "We're visiting {buried} on Friday, whose tombs are there? | list name"
  - "who got {fate: beheaded} or {or fate: murdered} | list name"
  - "what countries did the {house} family rule | list realm"
  - "rulers whose name starts {name starts} | list name"
  - "how many sovereigns has {realm} had | count"
  - "How many {fate: abdicated}? | count"
  - "{house} rulers of {realm}, how many were there | count"
  - "how many earned the nickname {epithet} | count"
  - "count reigns longer than {years >} years | count"
  - "how many had exactly {children} kids | count"
  - "number of {realm: Scottish} rulers {fate: killed in battle} | count"
  - "how many {house} monarchs lie at {buried} | count"
  - "who acceded between {start >=} and {start <=} | list name"
  - "who reigned longer {name} or {or name} | top name by years"
  - "lasted less than {years <} years, and {fate: overthrown} | list name"
  - "monarchs born before {born <} with {children >=} or more children | list name"
  - "whose reign in {realm} ended after {end >} | list name"
  - "who never had a {consort empty: spouse} | list name"
  - "{realm} rulers not from the house of {house !=} | list name"
  - "How many reigns ended in something other than {fate !=: natural death}? | count"
  - "for whom is the {buried empty: burial place} unknown | list name"
  - "outside {realm !=}, who had the most kids | top name by children"
  - "shortest reign | bottom name by years"
  - "the last {house} to come to the throne | top name by start"
  - "Which dynasty clocked up the most years in power? | top house by sum years"
  - "commonest royal nickname | top epithet by count"
  - "who was the {nth} to accede in {realm} | bottom name by start"
  - "{top} longest-serving, please | top name by years"
  - "average reign in {realm} | average years"
  - "how many dynasties has {realm} gone through | distinct house"
  - "when did the {house} line first take a throne | min start"
  - "total offspring of all {house: Habsburgs} | sum children"
  - "longest any {fate: deposed} ruler held on, in years | max years"
  - "was {name} a {house} | yesno"
  - "Was any ruler of {realm} ever {fate: assassinated}? | yesno"
  - "did {name} have a {epithet filled: nickname} | yesno"
  - "years between the births of {name} and {or name} | difference born"
  - "how did reigns end, with numbers for each way | each fate by count"
  - "was {name} a good ruler | cannot"
